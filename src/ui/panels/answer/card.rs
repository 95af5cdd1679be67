//! The card that pins a puzzle's verdict to the top of an editor.

use egui::text::LayoutJob;
use egui::{
    Align, Frame, Label, Layout, Margin, Panel, Rect, RichText, TextFormat, Ui, lerp, vec2,
};

use crate::core::answer::{Answer, Verdict};
use crate::language::{Argument, Text, tr};
use crate::ui::commands::Command;
use crate::ui::shell::Shell;
use crate::ui::theme::{self, RADIUS};
use crate::ui::widgets::{self, Tone, layout};

const FIGURE_SIZE: f32 = 19.0;
const STRIP_HEIGHT: f32 = 34.0;

/// An answer in a word or a number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Par(usize),
    /// A win of this length is known, and a shorter one may exist.
    AtMost(usize),
    NoWin,
    Unknown,
    /// The level is not a puzzle, or it breaks a rule.
    NoPar,
    Pending,
}

impl Figure {
    pub fn of<S>(answer: &Answer<S>) -> Self {
        match (answer.verdict, answer.length) {
            (Verdict::Shortest, Some(par)) => Self::Par(par),
            (Verdict::Winnable, Some(length)) => Self::AtMost(length),
            (Verdict::Impossible, _) => Self::NoWin,
            _ => Self::Unknown,
        }
    }

    fn text(self) -> Text {
        match self {
            Self::Par(par) => par.to_text(),
            Self::AtMost(length) => Text::join([Text::verbatim('≤'), length.to_text()], " "),
            Self::NoWin => tr!("No win"),
            Self::Unknown => Text::verbatim('?'),
            Self::NoPar => tr!("No par"),
            Self::Pending => Text::verbatim('…'),
        }
    }
}

/// A tab may change what the card says before it shows it.
pub struct Card {
    pub tone: Tone,
    /// What the figure was before the last edit, if that changed it.
    pub before: Option<Figure>,
    pub figure: Figure,
    pub sentence: Text,
    /// What a win needs. It is empty while that is searched for, so that the card keeps its height.
    pub needs: Option<Text>,
    /// Something about the last edit that the designer should not miss.
    pub alert: Option<Text>,
    pub offers_spare: bool,
    /// These further sentences stand under the first, each on its own line.
    pub lines: Vec<Text>,
    /// While a search runs, this is the share of its budget that is used.
    pub progress: Option<f32>,
}

impl Card {
    pub fn new(tone: Tone, figure: Figure, sentence: Text) -> Self {
        Self {
            tone,
            before: None,
            figure,
            sentence,
            needs: None,
            alert: None,
            offers_spare: false,
            lines: Vec::new(),
            progress: None,
        }
    }

    /// The card of a level whose answer is not known yet.
    pub(super) fn waiting(before: Option<Figure>) -> Self {
        let had_win = matches!(before, Some(Figure::Par(_) | Figure::AtMost(_)));
        let card = Self::new(Tone::Info, Figure::Pending, tr!("Looking for the best win…"));
        Self { before, needs: had_win.then_some(Text::EMPTY), ..card }
    }

    /// If a win is known, the card has a button for `watch`.
    pub fn show(&self, ui: &mut Ui, shell: &mut Shell, watch: &'static Command) {
        let palette = theme::palette(ui);
        let (_, colour) = self.tone.look(palette);
        let frame = Frame::new().fill(palette.panel.mix(colour, 0.13).into()).corner_radius(RADIUS);
        let shown = frame.inner_margin(Margin::same(8)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let size = vec2(ui.available_width(), theme::control(ui) + 2.0);
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                if matches!(self.figure, Figure::Par(_) | Figure::AtMost(_)) {
                    shell.icon_button(ui, watch);
                }
                if self.offers_spare {
                    shell.icon_button(ui, &super::DIM_SPARE);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.show_figure(ui));
            });
            let sentence = RichText::new(widgets::prose(&self.sentence)).color(palette.text_strong);
            ui.add(Label::new(sentence).wrap());
            if let Some(line) = self.alert.as_ref().or(self.needs.as_ref()) {
                let ink = if self.alert.is_some() { palette.text_strong } else { palette.text };
                ui.add(Label::new(RichText::new(widgets::prose(line)).color(ink)).wrap());
            }
            for line in &self.lines {
                widgets::note(ui, line);
            }
        });
        if let Some(share) = self.progress {
            let track = shown.response.rect.shrink2(vec2(8.0, 0.0));
            let done = track.left()..=lerp(track.x_range(), share.clamp(0.0, 1.0));
            let bar = Rect::from_x_y_ranges(done, track.bottom() - 2.0..=track.bottom());
            ui.painter().rect_filled(bar, 1, colour);
        }
    }

    /// A narrow screen folds the inspector away, so there the verdict is a strip above the board.
    pub fn show_strip(&self, ui: &mut Ui) {
        if !layout::is_narrow(ui) || layout::is_lecture(ui) {
            return;
        }
        let frame = layout::panel_frame(ui).inner_margin(Margin::symmetric(10, 0));
        let strip = Panel::top("verdict").resizable(false).exact_size(STRIP_HEIGHT).frame(frame);
        strip.show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                self.show_figure(ui);
                // There is room for one sentence. The needs are on the card, in its drawer.
                let sentence = self.alert.as_ref().unwrap_or(&self.sentence);
                ui.add(Label::new(widgets::prose(sentence)).truncate());
            });
        });
    }

    fn show_figure(&self, ui: &mut Ui) {
        let palette = theme::palette(ui);
        let (icon, colour) = self.tone.look(palette);
        let (place, _) = ui.allocate_exact_size(vec2(18.0, 18.0), egui::Sense::hover());
        icon.paint(ui.painter(), place.center(), 18.0, colour);
        let mut job = LayoutJob::default();
        let format = |ink| TextFormat::simple(theme::bold(FIGURE_SIZE), ink);
        if let Some(before) = self.before {
            let text = format!("{} → ", widgets::shown(before.text()));
            job.append(&text, 0.0, format(palette.text_weak.into()));
        }
        job.append(&widgets::shown(self.figure.text()), 0.0, format(palette.text_strong.into()));
        ui.add(Label::new(job).truncate());
    }
}
