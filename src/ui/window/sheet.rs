//! The shortcuts sheet.

use egui::Context;

use crate::language::{Text, tr};
use crate::ui::commands::general::OVERRIDING;
use crate::ui::commands::{Command, Table};
use crate::ui::widgets::{self, dialog, layout};

/// Returns the commands that have a key, under their headings.
pub fn groups(tables: &[Table]) -> Vec<Vec<&'static Command>> {
    let keyed: Vec<_> = tables
        .iter()
        .flat_map(|table| table.iter().copied())
        .filter(|it| it.chords().next().is_some())
        .collect();
    keyed.chunk_by(|a, b| a.group == b.group).map(<[_]>::to_vec).collect()
}

/// Returns whether a lecture takes all the command's keys.
fn is_overridden(command: &Command) -> bool {
    let taken = || OVERRIDING.iter().flat_map(|it| it.keys);
    !OVERRIDING.contains(&command)
        && command.keys.iter().all(|key| taken().any(|&other| key.clashes_with(other)))
}

/// Returns whether it stays open.
pub fn show(
    ctx: &Context,
    tab: &Text,
    tables: &[Table],
    is_listed: impl Fn(&Command) -> bool,
) -> bool {
    let width = if layout::is_narrow(ctx) {
        dialog::width(ctx, 1020.0)
    } else {
        (ctx.content_rect().width() - 96.0).min(1020.0)
    };
    dialog::show(ctx, tr!("Keyboard shortcuts in {tab}", tab), width, |ui| {
        dialog::scrolling(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 28.0;
            ui.columns((width / 300.0).max(1.0) as usize, |columns| {
                for mut group in groups(tables) {
                    group.retain(|it| {
                        is_listed(it) && !(layout::is_lecture(ctx) && is_overridden(it))
                    });
                    let Some(first) = group.first() else { continue };
                    let by_height = |a: &&mut egui::Ui, b: &&mut egui::Ui| {
                        a.cursor().top().total_cmp(&b.cursor().top())
                    };
                    let Some(ui) = columns.iter_mut().min_by(by_height) else { return };
                    ui.spacing_mut().item_spacing = egui::vec2(4.0, 2.0);
                    widgets::heading(ui, &first.group);
                    for command in group {
                        widgets::key_row(ui, command);
                    }
                    ui.add_space(12.0);
                }
            });
        });
    })
    .is_some()
}
