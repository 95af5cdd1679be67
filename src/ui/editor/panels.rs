//! The editor's tool column, and its part of the inspector.

use egui::{Ui, vec2};

use super::tools::Tool;
use super::{EditedLevel, Editor, table};
use crate::language::{Argument, tr};
use crate::ui::commands::Command;
use crate::ui::panels::{history_list, name_field};
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Emphasis, ListRow, layout};

impl<L: EditedLevel> Editor<L> {
    /// The left column: tools, brushes and the history.
    pub fn tool_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        layout::tools(ui, |ui| {
            widgets::section(ui, tr!("Tools"), true, |ui| {
                icon_rows(ui, shell, Tool::all::<L>().map(Tool::command::<L>));
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 1.0;
                    ui.add_sized(
                        vec2(61.0, 28.0),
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
                    if row
                        .selected(
                            self.brush == info.brush
                                && self.tool.uses_brush()
                                && self.stamp().is_none(),
                        )
                        .show(ui)
                        .clicked()
                    {
                        shell.choose(info.command);
                    }
                }
                ui.add_space(6.0);
            });
            if self.tool == Tool::Select || self.selection.is_some() || self.floating.is_some() {
                let turns = [
                    &table::FLIP_LEFT_RIGHT,
                    &table::FLIP_TOP_BOTTOM,
                    &table::ROTATE_ANTICLOCKWISE,
                    &table::ROTATE_CLOCKWISE,
                ];
                let moves =
                    [&table::MAKE_STAMP, &table::CUT, &table::COPY, &table::PASTE, &table::DELETE];
                widgets::section(ui, tr!("Selection"), true, |ui| {
                    icon_rows(ui, shell, moves.into_iter().chain(turns));
                });
            }
            self.stamp_section(ui, shell);
            history_list(ui, shell, &mut self.document);
        });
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

fn icon_rows(ui: &mut Ui, shell: &mut Shell, commands: impl Iterator<Item = &'static Command>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(1.0, 3.0);
        for command in commands {
            shell.icon_button(ui, command);
        }
    });
}
