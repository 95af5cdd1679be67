//! Adding, removing and ordering a pack's levels.

use egui::{Ui, ViewportCommand};

use super::cards::{self, Action};
use super::renaming::Renaming;
use super::table::{
    ADD_FILES, ADD_NEW, ADD_OPEN, COPY, DUPLICATE, EARLIER, EDIT, LATER, PASTE, PLAY, REMOVE,
    RENAME,
};
use super::{PackTab, Screen, card_facts};
use crate::core::limits::MAX_PACK_LEVELS;
use crate::core::report::Extra;
use crate::language::{Text, tr};
use crate::ui::commands::general;
use crate::ui::commands::{ALWAYS, Availability, when};
use crate::ui::document::{LevelState, Target};
use crate::ui::panels::{header_fields, history_list, level_name};
use crate::ui::platform::IS_BROWSER;
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, Emphasis, layout};

impl PackTab<'_> {
    pub(super) fn arrange_commands(&mut self, shell: &mut Shell) {
        let id = self.id;
        let count = self.file().levels().len();
        self.screen.cards.commands(shell, count);
        let index = self.screen.cards.selected();
        if shell.offer(&EDIT, ALWAYS) {
            self.edit(index);
        }
        let has_room = when(count < MAX_PACK_LEVELS, &tr!("The pack is full"));
        if shell.offer(&ADD_NEW, has_room) {
            self.desk.ask_for_new_level(self.file().levels()[index].kind, Some(id));
        }
        let has_other = self.desk.files.iter().any(|file| file.id != id);
        if shell.offer(&ADD_OPEN, has_room.and(when(has_other, &tr!("No other file is open")))) {
            self.desk.ask_for_open_level(id);
        }
        if shell.offer(&ADD_FILES, has_room) {
            self.desk.ask_for_files_to_add(id);
        }
        if shell.offer(&DUPLICATE, has_room) {
            let mut copy = self.file().levels()[index].tab.document().snapshot();
            copy.header_mut().name =
                tr!("{name} (copy)", name = level_name(copy.name())).to_string().into();
            let copy = LevelState::new(copy);
            self.file_mut().change(DUPLICATE.label.clone(), Target::Card(copy.id), |pack| {
                pack.levels.insert(index + 1, copy);
            });
            self.screen.cards.select(index + 1);
        }
        if shell.offer(&RENAME, ALWAYS) {
            self.start_renaming();
        }
        self.clipboard_commands(shell, has_room);
        if shell.offer(&REMOVE, when(count > 1, &tr!("A pack keeps at least one level"))) {
            let card = Target::Card(self.file().levels()[index].id);
            self.file_mut()
                .change(REMOVE.label.clone(), card, |pack| _ = pack.levels.remove(index));
            self.screen.cards.select_within(count - 1);
        }
        if shell.offer(&EARLIER, when(index > 0, &tr!("This is the first level"))) {
            self.move_level(index, index - 1);
        }
        if shell.offer(&LATER, when(index + 1 < count, &tr!("This is the last level"))) {
            self.move_level(index, index + 1);
        }
    }

    /// A level is copied as the text of its file, so it can also be pasted into another window.
    fn clipboard_commands(&mut self, shell: &mut Shell, has_room: Availability) {
        if shell.offer(&COPY, ALWAYS) {
            let level = &self.file().levels()[self.screen.cards.selected()];
            shell.ctx.copy_text(level.tab.document().snapshot().to_json());
            shell.notify(tr!("The level is copied. Paste it into any pack."));
        }
        if shell.offer(&PASTE, has_room) {
            shell.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        if let Some(text) = shell.offers.take_paste(|text| Some(text.to_owned())) {
            self.desk.paste_into_pack(self.id, text);
        }
    }

    fn start_renaming(&mut self) {
        let index = self.screen.cards.selected();
        self.screen.cards.select(index);
        self.screen.renaming = Some(Renaming::start(&self.file().levels()[index]));
    }

    pub(super) fn edit(&mut self, index: usize) {
        self.screen.cards.select(index);
        self.desk.files.show_level(self.file().levels()[index].id);
    }

    fn move_level(&mut self, from: usize, to: usize) {
        let card = Target::Card(self.file().levels()[from].id);
        self.file_mut().change(tr!("Move a level"), card, |pack| {
            let level = pack.levels.remove(from);
            pack.levels.insert(to, level);
        });
        self.screen.cards.select(to);
    }

    pub(super) fn show_arrangement(&mut self, ui: &mut Ui, shell: &mut Shell) {
        layout::inspector(ui, None, |ui| self.inspector(ui, shell));
        layout::tools(ui, |ui| history_list(ui, shell, self.file().history(), true));
        layout::actions(ui, |ui| {
            shell.labelled_button(ui, &EDIT, tr!("a button" => "Edit"), Emphasis::Primary);
        });
        let Some(file) = self.desk.files.get(self.id) else { return };
        let Screen { cards, facts, renaming, .. } = &mut *self.screen;
        facts.advance(cards.in_view(file.levels()), Extra::Needs, ui);
        let action = layout::centre(ui, |ui| {
            cards.show(ui, file.levels(), true, |ui, card, level| {
                if let Some(assessment) = facts.of(level) {
                    card_facts::show(ui, cards::footer(card), assessment);
                }
                if let Some(renaming) = renaming.as_mut().filter(|it| it.level == level.id) {
                    renaming.show(ui, cards::name_strip(card));
                }
            })
        });
        if let Some(mut renaming) = self.screen.renaming.take() {
            let is_in_use = renaming.apply(ui, self.file_mut());
            self.screen.renaming = is_in_use.then_some(renaming);
        }
        let Some(action) = action else {
            return shell
                .hint(tr!("Drag a level to move it · A double click edits it · Del removes it"));
        };
        match action {
            Action::Click(index) => self.screen.cards.select(index),
            Action::ClickName => self.start_renaming(),
            Action::DoubleClick(index) => self.edit(index),
            Action::Move { from, to } => self.move_level(from, to),
        }
        ui.request_repaint();
    }

    fn inspector(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::section(ui, tr!("Pack"), true, |ui| {
            self.header(ui);
            ui.vertical_centered_justified(|ui| shell.primary_button(ui, &PLAY));
        });
        let number = Text::verbatim(self.screen.cards.selected() + 1);
        widgets::heading(ui, tr!("Level {number}", number));
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            shell.labelled_button(ui, &EDIT, tr!("a button" => "Edit"), Emphasis::Normal);
            ui.add_space(4.0);
            for command in [&EARLIER, &LATER, &RENAME, &DUPLICATE, &REMOVE] {
                shell.icon_button(ui, command);
            }
        });
        ui.separator();
        widgets::section(ui, tr!("Add"), true, |ui| {
            for command in [&ADD_NEW, &ADD_OPEN, &ADD_FILES] {
                shell.wide_button(ui, command);
            }
        });
        widgets::section(ui, tr!("Hand over"), true, |ui| {
            let link = IS_BROWSER.then_some(&general::COPY_LINK);
            let paper = [&general::EXPORT_SHEET, &general::EXPORT_KEY];
            for command in
                [&general::PUBLISH, &general::COPY_CODE].into_iter().chain(link).chain(paper)
            {
                shell.wide_button(ui, command);
            }
        });
    }

    fn header(&mut self, ui: &mut Ui) {
        if let Some((step, header)) = header_fields(ui, self.pack_mut().header(), true) {
            self.file_mut().adjust(step, Target::File, |pack| pack.pack_header = Some(header));
        }
    }
}
