//! Buttons for commands, icons and plain text.

use egui::{
    Align2, Color32, FontId, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::Caption;
use super::{Sketch, key_cap, paint_sketch};
use crate::art::Colour;
use crate::language::Text;
use crate::ui::commands::Offer;
use crate::ui::theme::{self, Icon, RADIUS};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// The button has no frame until it is hovered.
    Quiet,
    Normal,
    Primary,
}

/// Shows a button that is not a command, such as a dialog's answer.
pub fn plain(ui: &mut Ui, text: impl Into<Text>, emphasis: Emphasis) -> Response {
    let text = &text.into();
    ButtonLook { icon: None, text, name: text, emphasis, is_on: None }.show(ui)
}

/// Shows an icon button that is not a command. `name` is its tooltip too.
pub fn icon(ui: &mut Ui, icon: Icon, name: impl Into<Text>, is_on: Option<bool>) -> Response {
    let name = &name.into();
    ButtonLook { icon: Some(icon), text: &Text::EMPTY, name, emphasis: Emphasis::Quiet, is_on }
        .show(ui)
        .on_hover_text(name)
}

/// Shows a square switch with the picture of a piece. `name` is its tooltip too.
pub fn sketch(ui: &mut Ui, sketch: Sketch, name: &Text, key: Text, is_on: bool) -> Response {
    let emphasis = Emphasis::Quiet;
    let response =
        ButtonLook { icon: None, text: &Text::EMPTY, name, emphasis, is_on: Some(is_on) }.show(ui);
    paint_sketch(ui, response.rect.shrink(6.0), sketch);
    response.on_hover_ui(|ui| name_and_key(ui, name, Some(key)))
}

fn name_and_key(ui: &mut Ui, name: &Text, key: Option<Text>) {
    ui.spacing_mut().interact_size.y = 18.0;
    ui.horizontal(|ui| {
        ui.label(name);
        if let Some(key) = key.filter(|key| *key != Text::EMPTY) {
            key_cap(ui, key);
        }
    });
}

/// Shows a command's button. Its tooltip gives the shortcut, or the reason that it is disabled.
pub fn command(ui: &mut Ui, offer: Offer, text: &Text, emphasis: Emphasis) -> Response {
    let Offer { command, availability, is_on } = offer;
    let face = ButtonLook { icon: Some(command.icon), text, name: &command.label, emphasis, is_on };
    let tooltip = |ui: &mut Ui| {
        name_and_key(ui, &command.label, command.chords().next().map(|_| command.shortcut()));
        if let Err(reason) = availability {
            ui.weak(reason);
        }
    };
    let response = ui.add_enabled(availability.is_ok(), |ui: &mut Ui| face.show(ui));
    response.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip)
}

/// Tells assistive technology about a button or, with `is_on`, a switch.
pub fn describe(response: &Response, name: impl Into<Text>, is_on: Option<bool>) {
    let (text, is_enabled) = (name.into(), response.enabled());
    response.widget_info(|| match is_on {
        Some(is_on) => WidgetInfo::selected(Role::Button, is_enabled, is_on, super::shown(&text)),
        None => WidgetInfo::labeled(Role::Button, is_enabled, super::shown(&text)),
    });
}

/// Draws the keyboard focus around a widget that paints itself.
pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        let ring = Stroke::new(1.5, theme::palette(ui).text_strong);
        ui.painter().rect_stroke(response.rect, RADIUS, ring, StrokeKind::Inside);
    }
}

struct ButtonLook<'a> {
    icon: Option<Icon>,
    text: &'a Text,
    name: &'a Text,
    emphasis: Emphasis,
    is_on: Option<bool>,
}

impl ButtonLook<'_> {
    fn show(&self, ui: &mut Ui) -> Response {
        let icon_width = if self.icon.is_some() { 22.0 } else { 0.0 };
        let (is_bare, height) = (*self.text == Text::EMPTY, theme::control(ui) + 2.0);
        let caption = Caption::new(self.text, FontId::proportional(13.0), Color32::PLACEHOLDER);
        let label =
            caption.fit(ui.painter(), vec2(ui.available_width() - icon_width - 12.0, height));
        if label.elided && !is_bare && self.icon.is_some() {
            // If both do not fit, the icon goes, since the label says more.
            return Self { icon: None, ..*self }.show(ui);
        }
        let content = icon_width + label.size().x;
        let padding = (ui.available_width() - content).clamp(12.0, 20.0);
        let size = vec2(if is_bare { height.max(30.0) } else { content + padding }, height);
        let (rect, response) = ui.allocate_at_least(size, Sense::click());
        // A justified layout gives the response more room than was asked for.
        let rect = rect.union(response.rect);
        describe(&response, self.name, self.is_on);

        let (fill, ink) = colours(ui, self.emphasis, self.is_on, response.hovered());
        ui.painter().rect_filled(rect, RADIUS, fill);
        focus_ring(ui, &response);
        let left = rect.center().x - content / 2.0;
        if let Some(icon) = self.icon {
            let (x, size) = if is_bare {
                (rect.center().x, if theme::is_narrow(ui) { 21.0 } else { 18.0 })
            } else {
                (left + 8.0, 16.0)
            };
            icon.paint(ui.painter(), pos2(x, rect.center().y), size, ink);
        }
        let place =
            Align2::LEFT_CENTER.anchor_size(pos2(left + icon_width, rect.center().y), label.size());
        ui.painter().galley(place.min, label, ink.into());
        response
    }
}

/// Returns a button's fill and its ink.
pub fn colours(
    ui: &Ui,
    emphasis: Emphasis,
    is_on: Option<bool>,
    is_hovered: bool,
) -> (Colour, Colour) {
    let palette = theme::palette(ui);
    match emphasis {
        Emphasis::Primary if ui.is_enabled() => (
            palette.accent.mix(palette.text_strong, if is_hovered { 0.15 } else { 0.0 }),
            palette.on_accent,
        ),
        _ if is_on == Some(true) => {
            (theme::selected_fill(palette), palette.accent.mix(palette.text_strong, 0.3))
        }
        _ if is_hovered => (palette.hovered, palette.text_strong),
        Emphasis::Quiet => (Colour::CLEAR, palette.text),
        Emphasis::Normal | Emphasis::Primary => (palette.raised, palette.text),
    }
}
