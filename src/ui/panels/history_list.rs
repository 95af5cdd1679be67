//! A file's history, as a list of steps to click through.

use egui::{Align, Layout, ScrollArea, Ui, vec2};

use crate::language::tr;
use crate::ui::commands::general::{REDO, UNDO};
use crate::ui::document::FileHistory;
use crate::ui::shell::{Request, Shell};
use crate::ui::theme;
use crate::ui::widgets::{self, ListRow};

/// Fills the rest of a column. The newest step is on top, so that it is in view.
pub fn history_list(ui: &mut Ui, shell: &mut Shell, history: &FileHistory) {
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
    let (position, last, dropped) = (history.position(), history.last(), history.dropped());
    let room = (ui.available_height() - 1.0).max(4.0 * ListRow::height(ui));
    let area = ScrollArea::vertical().id_salt("history").max_height(room).min_scrolled_height(room);
    area.show_rows(ui, ListRow::height(ui), last + 1 + usize::from(dropped > 0), |ui, rows| {
        for row in rows {
            let Some(step) = last.checked_sub(row) else {
                let text = tr!("{n} step dropped" | "{n} steps dropped" % dropped);
                ListRow::new(&text).faint(true).show(ui);
                continue;
            };
            let row =
                ListRow::new(history.label(step)).selected(step == position).faint(step > position);
            if row.show(ui).clicked() {
                shell.request(Request::GoToStep(step));
            }
        }
    });
}
