//! A tab's card with its rules, legend and keys.

use egui::{Rect, Sense, Ui, vec2};

use super::{key_row, note, section};
use crate::art::{Palette, Pen};
use crate::ui::canvas::ScreenPen;
use crate::ui::commands::Command;
use crate::ui::theme;

/// Draws a piece in the square from (0, 0) to (1, 1).
pub type Sketch = fn(&mut dyn Pen, &Palette);

pub struct Guide {
    /// A few short paragraphs.
    pub rules: &'static [&'static str],
    pub legend: &'static [(Sketch, &'static str)],
    pub keys: &'static [&'static Command],
}

impl Guide {
    pub fn show(&self, ui: &mut Ui) {
        section(ui, "How it works", true, |ui| {
            for rule in self.rules {
                note(ui, *rule);
            }
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.spacing_mut().interact_size.y = 20.0;
            for &(sketch, meaning) in self.legend {
                ui.horizontal(|ui| {
                    let (rect, _) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::hover());
                    paint_sketch(ui, rect, sketch);
                    ui.add(egui::Label::new(meaning).wrap());
                });
            }
            ui.add_space(2.0);
            for command in self.keys {
                key_row(ui, command);
            }
        });
    }
}

/// Draws a piece on a square of floor.
pub fn paint_sketch(ui: &Ui, square: Rect, sketch: impl FnOnce(&mut dyn Pen, &Palette)) {
    let palette = theme::palette(ui);
    ui.painter().rect(square, 3, palette.floor, (1.0, palette.border), egui::StrokeKind::Inside);
    sketch(&mut ScreenPen::new(ui.painter().clone(), square.min, square.width()), palette);
}
