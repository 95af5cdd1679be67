//! The editor's tool column, and its part of the inspector.

use egui::{Ui, vec2};

use super::tools::Tool;
use super::{EditedLevel, Editor, table};
use crate::language::{Argument, tr};
use crate::ui::commands::Command;
use crate::ui::panels::{history_list, name_field};
use crate::ui::shell::Shell;
use crate::ui::theme;
use crate::ui::widgets::{self, Emphasis, ListRow, button, layout};

impl<L: EditedLevel> Editor<L> {
    /// The left column: tools, brushes and the history.
    pub fn tool_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        layout::footed_tools(ui, |ui| {
            if self.tool == Tool::Select || self.selection.is_some() || self.floating.is_some() {
                layout::foot(ui, |ui| selection_buttons(ui, shell));
            }
            layout::scrolling(ui, |ui| self.tool_sections(ui, shell));
        });
        layout::shelf(ui, |ui| self.shelf(ui, shell));
    }

    fn tool_sections(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::section(ui, tr!("Tools"), true, |ui| {
            icon_rows(ui, shell, Tool::all::<L>().map(Tool::command::<L>));
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 1.0;
                ui.add_sized(
                    vec2(61.0, theme::control(ui) + 2.0),
                    egui::Label::new(egui::RichText::new(tr!("Mirror")).weak()),
                );
                shell.icon_button(ui, &table::MIRROR_LEFT_RIGHT);
                shell.icon_button(ui, &table::MIRROR_TOP_BOTTOM);
            });
        });
        widgets::section(ui, tr!("Brushes"), true, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for info in L::BRUSHES {
                let row =
                    ListRow::new(&info.name).sketch(info.sketch).note(info.command.shortcut());
                if row.selected(self.paints_with(info.brush)).show(ui).clicked() {
                    shell.choose(info.command);
                }
            }
            ui.add_space(6.0);
        });
        self.stamp_section(ui, shell);
        history_list(ui, shell, &mut self.document);
    }

    fn paints_with(&self, brush: L::Brush) -> bool {
        self.brush == brush && self.tool.uses_brush() && self.stamp().is_none()
    }

    /// What painting needs while the column is folded away.
    fn shelf(&self, ui: &mut Ui, shell: &mut Shell) {
        for tool in Tool::all::<L>() {
            if matches!(tool, Tool::Own(_) | Tool::Pencil | Tool::Eraser) || tool == self.tool {
                shell.icon_button(ui, tool.command::<L>());
            }
        }
        for info in L::BRUSHES {
            let is_on = self.paints_with(info.brush);
            if button::sketch(ui, info.sketch, &info.name, is_on).clicked() {
                shell.choose(info.command);
            }
        }
    }

    /// The inspector's rows for the level's name and size.
    pub fn level_rows(&mut self, ui: &mut Ui, shell: &mut Shell) {
        name_field(ui, &mut self.document);
        widgets::row(ui, tr!("Size"), |ui| {
            shell.labelled_button(
                ui,
                &table::RESIZE,
                self.document.level().size().to_text(),
                Emphasis::Normal,
            );
        });
    }
}

/// For a narrow screen: the main thing to do with the level, and what fingers do on the board.
pub fn actions(ui: &mut Ui, shell: &mut Shell, main: &'static Command) {
    layout::wide_actions(ui, layout::BUTTON_COLUMN, |ui| {
        ui.vertical_centered_justified(|ui| shell.primary_button(ui, main));
        ui.vertical_centered(|ui| {
            widgets::note(ui, tr!("Drag to paint · Hold to erase · Two fingers zoom and pan"));
        });
    });
}

fn selection_buttons(ui: &mut Ui, shell: &mut Shell) {
    let moves = [&table::MAKE_STAMP, &table::CUT, &table::COPY, &table::PASTE, &table::DELETE];
    let turns = [
        &table::FLIP_LEFT_RIGHT,
        &table::FLIP_TOP_BOTTOM,
        &table::ROTATE_ANTICLOCKWISE,
        &table::ROTATE_CLOCKWISE,
    ];
    widgets::heading(ui, tr!("Selection"));
    icon_rows(ui, shell, moves.into_iter().chain(turns));
}

fn icon_rows(ui: &mut Ui, shell: &mut Shell, commands: impl Iterator<Item = &'static Command>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(1.0, 3.0);
        for command in commands {
            shell.icon_button(ui, command);
        }
    });
}
