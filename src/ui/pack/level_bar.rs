//! The strip over a level's tab that leads back to its pack.

use egui::{Align, Label, Layout, Margin, Panel, Ui};

use super::table::{BACK_TO_PACK, NEXT_LEVEL, PREVIOUS_LEVEL};
use crate::language::{Text, tr};
use crate::ui::commands::{ALWAYS, when};
use crate::ui::desk::{OpenFile, OpenFiles};
use crate::ui::panels::level_name;
use crate::ui::shell::Shell;
use crate::ui::widgets::{Emphasis, layout};

/// Returns the pack of the foremost level, and that level's index in it.
fn place(files: &OpenFiles) -> Option<(&OpenFile, usize)> {
    let file = files.foremost(None).0;
    file.pack.is_some().then(|| (file, file.shown_index()))
}

pub fn level_commands(files: &mut OpenFiles, shell: &mut Shell) {
    let Some((file, index)) = place(files) else { return };
    let level = |index: Option<usize>| Some(file.levels().get(index?)?.id);
    let neighbours = [
        (&PREVIOUS_LEVEL, level(index.checked_sub(1)), &tr!("This is the first level")),
        (&NEXT_LEVEL, level(Some(index + 1)), &tr!("This is the last level")),
    ];
    let id = file.id;
    for (command, level, otherwise) in neighbours {
        if shell.offer(command, when(level.is_some(), otherwise))
            && let Some(level) = level
        {
            files.show_level(level);
        }
    }
    if shell.offer(&BACK_TO_PACK, ALWAYS) {
        files.show_pack(id, Some(index));
    }
}

pub fn level_bar(ui: &mut Ui, files: &OpenFiles, shell: &mut Shell) {
    let Some((file, index)) = place(files) else { return };
    let frame = layout::panel_frame(ui).inner_margin(Margin::symmetric(8, 3));
    Panel::top("level of a pack").resizable(false).frame(frame).show(ui, |ui| {
        ui.horizontal(|ui| {
            shell.labelled_button(ui, &BACK_TO_PACK, tr!("Pack"), Emphasis::Normal);
            ui.spacing_mut().item_spacing.x = 1.0;
            shell.icon_button(ui, &PREVIOUS_LEVEL);
            shell.icon_button(ui, &NEXT_LEVEL);
            ui.add_space(6.0);
            let (number, count) = (Text::verbatim(index + 1), file.levels().len());
            let text = tr!(
                "Level {number} of {count} in {pack}",
                number,
                count,
                pack = level_name(&file.name_or_stem())
            );
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(text).truncate())
            });
        });
    });
}
