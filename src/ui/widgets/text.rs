//! Text in its different roles.

use std::borrow::Cow;

use egui::{
    Align, Color32, FontId, Frame, Label, Layout, Margin, RichText, Sense, Stroke, StrokeKind, Ui,
    WidgetText, vec2,
};

use super::Caption;
use crate::art::{Colour, Palette};
use crate::language::{Argument, Language, Text, tr};
use crate::ui::commands::Command;
use crate::ui::theme::{self, Icon, RADIUS};

const MOST_BYTES: usize = 1000;

/// Cuts a text to what a widget could show, so that a huge one is cheap to lay out.
pub fn clipped(text: &str) -> Cow<'_, str> {
    match &text[..text.floor_char_boundary(MOST_BYTES)] {
        start if start.len() < text.len() => format!("{start}…").into(),
        _ => text.into(),
    }
}

/// Returns a text in the window's language, [`clipped`].
pub fn shown(text: impl Into<Text>) -> String {
    // Four spare bytes hold one more character, from which `clipped` sees that the text was cut.
    clipped(&text.into().start(Language::current(), MOST_BYTES + 4)).into_owned()
}

impl From<&Text> for RichText {
    fn from(text: &Text) -> Self {
        Self::new(shown(text))
    }
}

impl From<Text> for RichText {
    fn from(text: Text) -> Self {
        Self::from(&text)
    }
}

impl From<&Text> for WidgetText {
    fn from(text: &Text) -> Self {
        shown(text).into()
    }
}

impl From<Text> for WidgetText {
    fn from(text: Text) -> Self {
        Self::from(&text)
    }
}

/// Replaces a message's backticks, which suit a terminal, with quotation marks. It also keeps the
/// font from joining C's `->` into an arrow.
pub fn prose(message: impl Into<Text>) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    shown(message)
        .replace("->", "-\u{200c}>")
        .chars()
        .map(|it| if it == '`' { marks.next().unwrap_or(it) } else { it })
        .collect()
}

/// Turns a message from `core` into a sentence, with a capital and a full stop.
pub fn full_sentence(cause: impl Into<Text>) -> Text {
    tr!("{cause}.", cause = cause.into()).capitalised()
}

/// Formats a share of 1 as a whole percentage.
pub fn percent(share: f32) -> Text {
    tr!("{number} %", number = Text::decimal(share * 100.0, 0))
}

pub fn heading(ui: &mut Ui, title: impl Into<Text>) {
    ui.label(
        RichText::new(shown(title)).font(theme::bold(12.5)).color(theme::palette(ui).text_strong),
    );
}

/// Shows a remark in small, quiet text.
pub fn note(ui: &mut Ui, text: impl Into<Text>) {
    ui.add(
        Label::new(RichText::new(prose(text)).size(12.0).color(theme::palette(ui).text_weak))
            .wrap(),
    );
}

pub fn key_cap(ui: &mut Ui, keys: Text) {
    let palette = theme::palette(ui);
    let text =
        ui.painter().layout_no_wrap(keys.into(), FontId::proportional(11.0), Color32::PLACEHOLDER);
    let (rect, response) =
        ui.allocate_exact_size(vec2((text.size().x + 10.0).max(19.0), 18.0), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, text.text()));
    ui.painter().rect(
        rect,
        4,
        palette.raised,
        Stroke::new(1.0, palette.border),
        StrokeKind::Inside,
    );
    ui.painter().galley(rect.center() - text.size() / 2.0, text, palette.text.into());
}

/// Shows a command's label, with its keys at the right.
pub fn key_row(ui: &mut Ui, command: &Command) {
    let size = vec2(ui.available_width(), 20.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for chord in command.chords().rev() {
            key_cap(ui, chord.to_text());
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let label =
                Caption::new(&command.label, FontId::proportional(13.0), theme::palette(ui).text);
            ui.label(label.fit(ui.painter(), vec2(ui.available_width(), theme::CONTROL)));
        });
    });
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Info,
    Success,
    Warning,
    Error,
}

impl Tone {
    pub fn look(self, palette: &Palette) -> (Icon, Colour) {
        match self {
            Self::Info => (Icon("info"), palette.accent),
            Self::Success => (Icon("check-circle"), palette.success),
            Self::Warning => (Icon("warning"), palette.warning),
            Self::Error => (Icon("x-circle"), palette.error),
        }
    }
}

/// Shows a result or an explanation in a tinted box.
pub fn callout(ui: &mut Ui, tone: Tone, text: impl Into<Text>) {
    let palette = theme::palette(ui);
    let (icon, colour) = tone.look(palette);
    let frame = Frame::new().fill(palette.panel.mix(colour, 0.13).into()).corner_radius(RADIUS);
    let shown = frame.inner_margin(Margin { left: 32, ..Margin::same(8) }).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.vertical(|ui| {
            ui.add(Label::new(RichText::new(prose(text)).color(palette.text_strong)).wrap())
        });
    });
    icon.paint(ui.painter(), shown.response.rect.min + vec2(17.0, 16.0), 16.0, colour);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_argument_is_cut_with_a_mark() {
        let long = Text::verbatim("é".repeat(MOST_BYTES));
        assert_eq!(shown(&long), "é".repeat(MOST_BYTES / 2) + "…");
        assert_eq!(long.capitalised().start(Language::ENGLISH, 5), "Éé");
    }
}
