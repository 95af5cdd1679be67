//! The buttons that jump back and forward to a pointer step, a meal or a breakpoint.

use egui::{Align, Layout, Ui, vec2};

use super::table;
use crate::language::{Text, tr};
use crate::ui::commands::Command;
use crate::ui::shell::Shell;
use crate::ui::theme;
use crate::ui::widgets;

/// A title, with the commands that go back and forward.
pub struct Jump(Text, &'static Command, &'static Command);

pub static POINTER_STEP: Jump =
    Jump(tr!("Pointer step"), &table::PREVIOUS_POINTER_STEP, &table::NEXT_POINTER_STEP);
pub static FRUIT: Jump = Jump(tr!("Fruit"), &table::PREVIOUS_MEAL, &table::NEXT_MEAL);
pub static BREAKPOINT: Jump = Jump(tr!("Breakpoint"), &table::RUN_BACK, &table::RUN);

impl Jump {
    /// Shows the pair as a row of the inspector.
    pub fn row(&self, ui: &mut Ui, shell: &mut Shell) {
        widgets::row(ui, &self.0, |ui| self.buttons(ui, shell));
    }

    fn buttons(&self, ui: &mut Ui, shell: &mut Shell) {
        ui.spacing_mut().item_spacing.x = 2.0;
        shell.icon_button(ui, self.1);
        shell.icon_button(ui, self.2);
    }
}

/// Shows the pairs that fit side by side, for a screen whose inspector is not in view.
pub fn strip(ui: &mut Ui, shell: &mut Shell) {
    let size = vec2(ui.available_width(), theme::control(ui) + 2.0);
    let count = if theme::is_sideways(ui) { 1 } else { 2 };
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for jump in &[&POINTER_STEP, &FRUIT][..count] {
            ui.add_space(6.0);
            ui.weak(&jump.0);
            ui.add_space(4.0);
            jump.buttons(ui, shell);
        }
    });
}
