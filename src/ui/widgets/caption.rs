//! Words that fit their room in any language.

use crate::language::Text;
use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, FontId, Galley, Painter, Rect, Vec2};

/// A font may shrink by this many points to keep its text on one line.
const MOST_SHRINKING: f32 = 1.5;
/// Two lines of this size are as high as a control.
const WRAPPED_SIZE: f32 = 11.0;

/// A short text that shrinks a little if it must, then wraps if its room is high enough, and only
/// then is cut.
#[must_use]
pub struct Caption {
    text: String,
    font: FontId,
    ink: Color32,
    align: Align,
    wrapped_size: f32,
}

impl Caption {
    pub fn new(text: impl Into<Text>, font: FontId, ink: impl Into<Color32>) -> Self {
        Self {
            text: super::shown(text),
            font,
            ink: ink.into(),
            align: Align::Min,
            wrapped_size: WRAPPED_SIZE,
        }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Sets the font size that is used once the text wraps.
    pub fn wrapping_at(self, wrapped_size: f32) -> Self {
        Self { wrapped_size, ..self }
    }

    /// Returns the width of the text on one line at full size.
    pub fn width(&self, painter: &Painter) -> f32 {
        self.lay_out(painter, self.font.size, TextWrapping::no_max_width()).size().x
    }

    pub fn fit(&self, painter: &Painter, room: Vec2) -> Arc<Galley> {
        let whole = self.lay_out(painter, self.font.size, TextWrapping::no_max_width());
        if whole.size().x <= room.x + 0.5 {
            return whole;
        }
        // Every font size takes room in the atlas, so sizes are rounded to half points.
        let fitting = (2.0 * self.font.size * room.x / whole.size().x).floor() / 2.0;
        let smallest = self.font.size - MOST_SHRINKING;
        if fitting >= smallest {
            return self.lay_out(painter, fitting, TextWrapping::no_max_width());
        }
        let size = smallest.min(self.wrapped_size);
        let rows = ((room.y + 2.0) / (whole.size().y * size / self.font.size)) as usize;
        if rows < 2 || !self.text.contains(' ') {
            return self.lay_out(painter, smallest, TextWrapping::truncate_at_width(room.x));
        }
        self.lay_out(
            painter,
            size,
            TextWrapping { max_rows: rows, ..TextWrapping::wrap_at_width(room.x) },
        )
    }

    /// Paints it centred vertically in `room`. Returns its rectangle, and whether it was cut.
    pub fn paint(&self, painter: &Painter, room: Rect) -> (Rect, bool) {
        let galley = self.fit(painter, room.size());
        let place = Align2([self.align, Align::Center]).align_size_within_rect(galley.size(), room);
        let is_cut = galley.elided;
        painter.galley(place.min - galley.rect.min.to_vec2(), galley, self.ink);
        (place, is_cut)
    }

    fn lay_out(&self, painter: &Painter, size: f32, wrap: TextWrapping) -> Arc<Galley> {
        let font = FontId::new(size, self.font.family.clone());
        let job = LayoutJob::simple_singleline(self.text.clone(), font, self.ink);
        painter.layout_job(LayoutJob { wrap, halign: self.align, ..job })
    }
}
