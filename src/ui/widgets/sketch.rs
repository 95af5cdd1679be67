//! A small picture of one piece.

use egui::{Rect, Ui};

use super::ScreenPen;
use crate::art::{Palette, Pen};
use crate::ui::theme;

/// Draws a piece in the square from (0, 0) to (1, 1).
pub type Sketch = fn(&mut dyn Pen, &Palette);

/// Draws a piece on a square of floor.
pub fn paint_sketch(ui: &Ui, square: Rect, sketch: impl FnOnce(&mut dyn Pen, &Palette)) {
    let palette = theme::palette(ui);
    ui.painter().rect(square, 3, palette.floor, (1.0, palette.border), egui::StrokeKind::Inside);
    sketch(&mut ScreenPen::new(ui.painter().clone(), square.min, square.width()), palette);
}
