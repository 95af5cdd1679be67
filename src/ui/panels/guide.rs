//! A tab's card with its rules, legend and keys.

use egui::{Context, Id, Sense, Ui, vec2};

use crate::language::{Text, tr};
use crate::ui::commands::Command;
use crate::ui::widgets::{Sketch, key_row, note, paint_sketch, section};

pub struct Guide {
    pub rules: &'static [Text],
    pub legend: &'static [(Sketch, Text)],
    pub keys: &'static [&'static Command],
}

impl Guide {
    /// Says whether the user is in the tab on screen for the first time. Only then is its guide open.
    pub fn set_first_visit(ctx: &Context, is_first_visit: bool) {
        ctx.data_mut(|data| data.insert_temp(Id::unique("first visit"), is_first_visit));
    }

    pub fn show(&self, ui: &mut Ui) {
        let is_first_visit = ui.data(|data| data.get_temp(Id::unique("first visit"))) == Some(true);
        // A section remembers whether it is open, so later visits get a section of their own.
        ui.push_id(is_first_visit, |ui| self.section(ui, is_first_visit));
    }

    fn section(&self, ui: &mut Ui, starts_open: bool) {
        section(ui, tr!("How it works"), starts_open, |ui| {
            for rule in self.rules {
                note(ui, rule);
            }
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.spacing_mut().interact_size.y = 20.0;
            for &(sketch, ref meaning) in self.legend {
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
