//! The editor's tool column, and its part of the inspector.

use egui::{Ui, vec2};

use super::tools::Tool;
use super::{EditedLevel, Editor, table};
use crate::language::{Argument, tr};
use crate::ui::commands::general::{REDO, UNDO};
use crate::ui::commands::{ALWAYS, Command};
use crate::ui::panels::answer::WHAT_IF;
use crate::ui::panels::{history_list, name_field};
use crate::ui::shell::Shell;
use crate::ui::theme;
use crate::ui::widgets::{self, Emphasis, ListRow, button, layout};

static SELECTION_BUTTONS: [&Command; 9] = [
    &table::MAKE_STAMP,
    &table::CUT,
    &table::COPY,
    &table::PASTE,
    &table::DELETE,
    &table::FLIP_LEFT_RIGHT,
    &table::FLIP_TOP_BOTTOM,
    &table::ROTATE_ANTICLOCKWISE,
    &table::ROTATE_CLOCKWISE,
];

impl<L: EditedLevel> Editor<L> {
    /// Shows the left column: tools, brushes and the history. On a small screen it is a rail of
    /// icons.
    pub fn tool_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let selects =
            self.tool == Tool::Select || self.selection.is_some() || self.floating.is_some();
        if is_rail(shell) {
            layout::rail(ui, |ui| self.rail(ui, shell, selects));
            return;
        }
        layout::footed_tools(ui, |ui| {
            if selects {
                layout::foot(ui, |ui| {
                    widgets::heading(ui, tr!("Selection"));
                    icon_rows(ui, shell, SELECTION_BUTTONS);
                });
            }
            layout::scrolling(ui, |ui| self.tool_sections(ui, shell));
        });
        layout::shelf(ui, |ui| self.shelf(ui, shell));
    }

    fn rail(&mut self, ui: &mut Ui, shell: &mut Shell, selects: bool) {
        icon_rows(ui, shell, Self::unfolded_tools(shell));
        if self.shows_brushes() {
            ui.separator();
            rows(ui, |ui| self.brush_buttons(ui, shell));
        }
        ui.separator();
        icon_rows(ui, shell, [&UNDO, &REDO, &table::WIDE_TOOLS]);
        if selects {
            ui.separator();
            icon_rows(ui, shell, SELECTION_BUTTONS);
        }
        self.stamp_rail(ui, shell);
    }

    fn tool_sections(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::section(ui, tr!("Tools"), true, |ui| {
            let narrowing = theme::is_small(ui).then_some(&table::WIDE_TOOLS);
            icon_rows(ui, shell, Self::unfolded_tools(shell).into_iter().chain(narrowing));
        });
        widgets::section(ui, tr!("More tools"), false, |ui| {
            icon_rows(ui, shell, L::RARE_TOOLS.iter().copied());
        });
        if self.shows_brushes() {
            self.brush_section(ui, shell);
        }
        self.stamp_section(ui, shell);
        history_list(ui, shell, self.document.history(), false);
    }

    fn shows_brushes(&self) -> bool {
        !L::HIDES_IDLE_BRUSHES || self.tool.uses_brush()
    }

    fn brush_section(&self, ui: &mut Ui, shell: &mut Shell) {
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
            if shell.offers.find(&WHAT_IF).is_some() {
                ui.vertical_centered_justified(|ui| {
                    shell.labelled_button(ui, &WHAT_IF, tr!("What if?"), Emphasis::Normal)
                });
                ui.add_space(6.0);
            }
        });
    }

    /// Returns the tools and mirrors to show. A rare one is among them while it is in use.
    fn unfolded_tools(shell: &Shell) -> Vec<&'static Command> {
        let mirrors = [&table::MIRROR_LEFT_RIGHT, &table::MIRROR_TOP_BOTTOM];
        let is_on = |command| shell.offers.find(command).is_some_and(|it| it.is_on == Some(true));
        let all = Tool::all::<L>().map(Tool::command::<L>).chain(mirrors);
        all.filter(|&command| !L::RARE_TOOLS.contains(&command) || is_on(command)).collect()
    }

    fn paints_with(&self, brush: L::Brush) -> bool {
        self.brush == brush && self.tool.uses_brush() && self.stamp().is_none()
    }

    /// Shows the painting tools while the column is folded away.
    fn shelf(&self, ui: &mut Ui, shell: &mut Shell) {
        for tool in Tool::all::<L>() {
            if matches!(tool, Tool::Own(_) | Tool::Pencil | Tool::Eraser) || tool == self.tool {
                shell.icon_button(ui, tool.command::<L>());
            }
        }
        self.brush_buttons(ui, shell);
    }

    fn brush_buttons(&self, ui: &mut Ui, shell: &mut Shell) {
        for info in L::BRUSHES {
            let (is_on, key) = (self.paints_with(info.brush), info.command.shortcut());
            if button::sketch(ui, info.sketch, &info.name, key, is_on).clicked() {
                shell.choose(info.command);
            }
        }
        if shell.offers.find(&WHAT_IF).is_some() {
            shell.icon_button(ui, &WHAT_IF);
        }
    }

    /// Shows the inspector's rows for the level's name and size.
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

/// On a narrow screen, shows the level's main command and what fingers do on the board.
pub fn actions(ui: &mut Ui, shell: &mut Shell, main: &'static Command) {
    layout::wide_actions(ui, layout::BUTTON_COLUMN, |ui| {
        ui.vertical_centered_justified(|ui| shell.primary_button(ui, main));
        ui.vertical_centered(|ui| {
            widgets::note(ui, tr!("Drag to paint · Hold to erase · Two fingers zoom and pan"));
        });
    });
}

/// Offers the choice between the whole tool column and the rail.
pub(super) fn offer_width(shell: &mut Shell) {
    let is_wide = !is_rail(shell);
    if !theme::is_narrow(&shell.ctx) && shell.offer_switch(&table::WIDE_TOOLS, ALWAYS, is_wide) {
        // A choice that matches the screen's default is not stored, so the screen decides again.
        shell.wide_tools = Some(!is_wide).filter(|&wide| wide == theme::is_small(&shell.ctx));
    }
}

fn is_rail(shell: &Shell) -> bool {
    let ctx = &shell.ctx;
    !theme::is_narrow(ctx) && shell.wide_tools.map_or(theme::is_small(ctx), |is_wide| !is_wide)
}

fn icon_rows(ui: &mut Ui, shell: &mut Shell, commands: impl IntoIterator<Item = &'static Command>) {
    rows(ui, |ui| commands.into_iter().for_each(|command| _ = shell.icon_button(ui, command)));
}

fn rows(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(1.0, 3.0);
        buttons(ui);
    });
}
