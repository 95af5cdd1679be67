//! The look of the window: colours, fonts, spacing and icons.

mod fonts;
mod icon;
mod screen;
mod splitters;

use egui::style::{HandleShape, ScrollStyle, Selection, WidgetVisuals};
use egui::{
    Color32, Context, CornerRadius, FontFamily, FontId, Margin, Shadow, Stroke, Style, TextStyle,
    Theme, vec2,
};

use crate::art::{Colour, Palette};
pub use fonts::bold;
pub use icon::Icon;
pub use screen::{
    control, finger_or, fit_controls, is_lecture, is_narrow, is_sideways, is_small, set_lecture,
};

/// This is the space between items.
pub const GAP: f32 = 8.0;
/// This is the space inside a panel's edge.
pub const PADDING: i8 = 12;
/// Buttons and fields are this high when a mouse is used.
pub const CONTROL: f32 = 26.0;
pub const RADIUS: u8 = 5;

impl From<Colour> for Color32 {
    fn from(Colour([red, green, blue, opacity]): Colour) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, opacity)
    }
}

pub fn palette(ctx: &Context) -> &'static Palette {
    palette_of(ctx.theme())
}

fn palette_of(theme: Theme) -> &'static Palette {
    match theme {
        Theme::Dark => &Palette::DARK,
        Theme::Light => &Palette::LIGHT,
    }
}

/// Returns the background of a selected row or a switch that is on.
pub fn selected_fill(palette: &Palette) -> Colour {
    palette.panel.mix(palette.accent, 0.2)
}

pub fn install(ctx: &Context) {
    ctx.add_plugin(splitters::SplitterNames);
    ctx.set_fonts(fonts::definitions());
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| {
            set_measures(style);
            set_colours(style, palette_of(theme));
        });
    }
    // The command table has its own entries for these.
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
    });
}

fn set_measures(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(11.5)),
        (TextStyle::Body, FontId::proportional(13.0)),
        (TextStyle::Button, FontId::proportional(13.0)),
        (TextStyle::Heading, bold(17.0)),
        (TextStyle::Monospace, FontId::new(12.5, FontFamily::Monospace)),
    ]
    .into();
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(9.0, 4.0);
    spacing.interact_size = vec2(44.0, CONTROL);
    spacing.window_margin = Margin::same(PADDING);
    spacing.menu_margin = Margin::same(6);
    spacing.slider_rail_height = 4.0;
    spacing.icon_width = 16.0;
    spacing.icon_spacing = 6.0;
    spacing.tooltip_width = 320.0;
    spacing.scroll =
        ScrollStyle { bar_width: 8.0, dormant_handle_opacity: 0.35, ..ScrollStyle::floating() };
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
}

fn set_colours(style: &mut Style, palette: &Palette) {
    let visuals = &mut style.visuals;
    let widget = |fill: Colour, edge: Colour, text: Colour| WidgetVisuals {
        bg_fill: fill.into(),
        weak_bg_fill: fill.into(),
        bg_stroke: Stroke::new(1.0, edge),
        corner_radius: CornerRadius::same(RADIUS),
        fg_stroke: Stroke::new(1.5, text),
        expansion: 0.0,
    };
    visuals.widgets.noninteractive = widget(palette.panel, palette.border, palette.text);
    visuals.widgets.inactive = widget(palette.raised, palette.border, palette.text);
    visuals.widgets.inactive.bg_fill = palette.hovered.into();
    visuals.widgets.hovered = widget(palette.hovered, palette.hovered, palette.text_strong);
    visuals.widgets.active = widget(palette.hovered, palette.accent, palette.text_strong);
    visuals.widgets.open = widget(palette.raised, palette.border, palette.text_strong);
    let selected = palette.panel.mix(palette.accent, 0.35);
    visuals.selection =
        Selection { bg_fill: selected.into(), stroke: Stroke::new(1.0, palette.text_strong) };
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.accent);
    // A blinking cursor would repaint an idle window.
    visuals.text_cursor.blink = false;
    visuals.weak_text_color = Some(palette.text_weak.into());
    visuals.hyperlink_color = palette.accent.into();
    visuals.faint_bg_color = palette.raised.into();
    visuals.extreme_bg_color = palette.sunken.into();
    visuals.warn_fg_color = palette.warning.into();
    visuals.error_fg_color = palette.error.into();
    visuals.panel_fill = palette.panel.into();
    visuals.window_fill = palette.panel.into();
    visuals.window_stroke = Stroke::new(1.0, palette.hovered);
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(8);
    let shade = Color32::from_black_alpha(if visuals.dark_mode { 110 } else { 40 });
    visuals.window_shadow = Shadow { offset: [0, 8], blur: 28, spread: 0, color: shade };
    visuals.popup_shadow = Shadow { offset: [0, 4], blur: 14, spread: 0, color: shade };
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Rect { aspect_ratio: 0.5 };
    visuals.indent_has_left_vline = false;
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the contrast ratio of WCAG 2.
    fn contrast(a: Colour, b: Colour) -> f32 {
        let luminance = |colour: Colour| {
            let linear = egui::Rgba::from(Color32::from(colour));
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn every_text_colour_is_readable_on_every_surface() {
        for it in [&Palette::DARK, &Palette::LIGHT] {
            for text in
                [it.text_strong, it.text, it.text_weak, it.accent, it.error, it.warning, it.success]
            {
                for surface in [it.panel, it.raised, it.sunken] {
                    assert!(contrast(text, surface) >= 4.5, "{text:?} on {surface:?}");
                }
            }
            assert!(contrast(it.on_accent, it.accent) >= 4.5);
        }
    }
}
