//! A file's history, as a list of steps to click through.

use egui::{Align, Id, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};

use crate::language::tr;
use crate::ui::commands::general::{REDO, UNDO};
use crate::ui::document::FileHistory;
use crate::ui::shell::{Request, Shell};
use crate::ui::theme;
use crate::ui::widgets::{self, ListRow};

/// Shows a section that fills the rest of a column, with Undo and Redo beside its title.
pub fn history_list(ui: &mut Ui, shell: &mut Shell, history: &FileHistory, starts_open: bool) {
    let title_height = theme::finger_or(ui, 20.0);
    // The section's own arrow is at the end of its title.
    let beside_title = vec2(ui.available_width() - 18.0, title_height);
    let beside_title = Rect::from_min_size(ui.cursor().min, beside_title);
    // Undo may go to another level, where the list should be as open as it was here.
    let scope = UiBuilder::new().scope_id(Id::unique(("history", starts_open)));
    ui.scope_builder(scope, |ui| {
        widgets::section(ui, tr!("History"), starts_open, |ui| steps(ui, shell, history));
    });
    let row = Rect::from_center_size(
        beside_title.center(),
        vec2(beside_title.width(), theme::control(ui) + 2.0),
    );
    let layout = Layout::right_to_left(Align::Center);
    let buttons = &mut ui.new_child(UiBuilder::new().max_rect(row).layout(layout));
    buttons.spacing_mut().item_spacing.x = 1.0;
    shell.icon_button(buttons, &REDO);
    shell.icon_button(buttons, &UNDO);
}

/// The newest step is on top, so that it is in view.
fn steps(ui: &mut Ui, shell: &mut Shell, history: &FileHistory) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (position, last, dropped) = (history.position(), history.last(), history.dropped());
    let room = (ui.available_height() - 16.0).max(4.0 * ListRow::height(ui));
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
