//! One clickable line of a list.

use egui::{Align, Context, FontId, Rect, Response, Sense, Ui, pos2, vec2};

use super::Caption;
use super::button::{describe, focus_ring};
use super::{Sketch, paint_sketch};
use crate::language::Text;
use crate::ui::theme::{self, Icon, RADIUS};

#[derive(Default)]
#[must_use]
pub struct ListRow {
    label: Text,
    icon: Option<Icon>,
    sketch: Option<Sketch>,
    note: Text,
    is_selected: bool,
    is_faint: bool,
}

impl ListRow {
    pub fn height(ctx: &Context) -> f32 {
        theme::control(ctx)
    }

    pub fn new(label: impl Into<Text>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn sketch(self, sketch: Sketch) -> Self {
        Self { sketch: Some(sketch), ..self }
    }

    /// Adds small text at the right end, such as a shortcut.
    pub fn note(self, note: impl Into<Text>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    pub fn faint(self, is_faint: bool) -> Self {
        Self { is_faint, ..self }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), Self::height(ui)), Sense::click());
        describe(&response, &self.label, Some(self.is_selected));
        let (palette, painter) = (theme::palette(ui), ui.painter());
        if self.is_selected || response.hovered() {
            let fill =
                if self.is_selected { theme::selected_fill(palette) } else { palette.raised };
            painter.rect_filled(rect, RADIUS, fill);
        }
        focus_ring(ui, &response);
        let ink = match (self.is_faint, self.is_selected) {
            (true, _) => palette.text_weak,
            (false, true) => palette.text_strong,
            (false, false) => palette.text,
        };
        let picture =
            Rect::from_center_size(pos2(rect.left() + 14.0, rect.center().y), vec2(20.0, 20.0));
        if let Some(sketch) = self.sketch {
            paint_sketch(ui, picture, sketch);
        } else if let Some(icon) = self.icon {
            icon.paint(painter, picture.center(), 16.0, ink);
        }
        let left =
            rect.left() + if self.icon.is_some() || self.sketch.is_some() { 31.0 } else { 8.0 };
        let line = Rect::from_x_y_ranges(left..=rect.right() - 8.0, rect.y_range());
        let label = Caption::new(&self.label, FontId::proportional(13.0), ink);
        let note = Caption::new(self.note, FontId::proportional(11.5), palette.text_weak);
        let kept = (label.width(painter) + 8.0).min(line.width() * 0.6);
        let (note, _) = note.aligned(Align::Max).paint(painter, line.with_min_x(left + kept));
        let (_, is_cut) = label.paint(painter, line.with_max_x(note.left() - 4.0));
        if is_cut { response.on_hover_text(self.label) } else { response }
    }
}
