//! The history, as a list of steps to click through.

use egui::{Align, Layout, ScrollArea, Ui, vec2};

use crate::core::level::GameLevel;
use crate::language::tr;
use crate::ui::commands::general::{REDO, UNDO};
use crate::ui::document::{AnyDocument, Document};
use crate::ui::shell::Shell;
use crate::ui::theme;
use crate::ui::widgets::{self, ListRow};

/// Fills the rest of a column. The newest step is on top, so that it is in view.
pub fn history_list<L: GameLevel>(ui: &mut Ui, shell: &mut Shell, document: &mut Document<L>) {
    ui.spacing_mut().item_spacing = vec2(1.0, 0.0);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), theme::control(ui) + 2.0),
        Layout::left_to_right(Align::Center),
        |ui| {
            widgets::heading(ui, tr!("History"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                shell.icon_button(ui, &REDO);
                shell.icon_button(ui, &UNDO);
            });
        },
    );
    ui.add_space(2.0);
    let (position, last) = document.steps();
    let room = (ui.available_height() - 1.0).max(4.0 * ListRow::height(ui));
    let area = ScrollArea::vertical().id_salt("history").max_height(room).min_scrolled_height(room);
    let dropped = document.history().forgotten();
    area.show_rows(ui, ListRow::height(ui), last + 1 + usize::from(dropped > 0), |ui, rows| {
        for row in rows {
            let Some(step) = last.checked_sub(row) else {
                let text = tr!("{n} step dropped" | "{n} steps dropped" % dropped);
                ListRow::new(&text).faint(true).show(ui);
                continue;
            };
            let row = ListRow::new(document.history().label(step))
                .selected(step == position)
                .faint(step > position);
            if row.show(ui).clicked() {
                document.go_to(step);
                ui.request_repaint();
            }
        }
    });
}
