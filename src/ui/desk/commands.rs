//! The commands of files and of their histories.

use egui::ViewportCommand;

use super::closing::Next;
use super::file_purpose::{FilePurpose, Output};
use super::reading::Source;
use super::{Desk, OpenFile, Start};
use crate::core::level::pack::{FIRST_STEPS, THINK_TWICE};
use crate::core::level::{Content, Kind, shown_name};
use crate::files::{Export, share_code};
use crate::language::tr;
use crate::ui::commands::general::{
    self, CLOSE, DUPLICATE, NEW, NEXT_FILE, OPEN, OPEN_TYPED, PASTE_LEVEL, PREVIOUS_FILE, QUIT,
    SAVE, SAVE_ALL, SAVE_AS, SAVE_TYPED,
};
use crate::ui::commands::{ALWAYS, Availability, Command, when};
use crate::ui::platform::IS_BROWSER;
use crate::ui::shell::Shell;

impl Desk {
    /// Runs before the tab's commands, which would otherwise paste the text into their board.
    pub fn take_pasted_level(&mut self, shell: &mut Shell) {
        let code = |text: &str| share_code::find(text).map(|_| text.to_owned());
        if let Some(text) = shell.offers.take_paste(code) {
            self.open_shared(text);
        } else if self.awaits_pasted_level {
            self.paste_level(shell);
        }
    }

    /// `shown` is the game of the level on screen, if there is one. A pack is a file without one.
    pub fn commands(&mut self, shown: Option<Kind>, has_file: bool, shell: &mut Shell) {
        if shell.offer(&NEW, ALWAYS) {
            self.ask_for_new_level(shown.unwrap_or(Kind::Snake), None);
        }
        for (command, is_typed) in [(&OPEN, false), (&OPEN_TYPED, true)] {
            if shell.offer(command, can_ask(is_typed)) {
                self.choose_file(FilePurpose::Open, is_typed);
            }
        }
        if shell.offer(&PASTE_LEVEL, ALWAYS) {
            self.awaits_pasted_level = true;
            shell.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        self.paste_level(shell);
        let is_shown = when(has_file, &tr!("A game has no file: go to the Snake map"));
        self.file_commands(is_shown, shell);
        self.switching_commands(shell);
        self.pack_commands(shell);
        self.sharing_commands(shown, is_shown, shell);
        if has_file {
            self.printing_commands(shown, shell);
        }
        if shown.is_some() {
            self.history_commands(shell);
        }
    }

    /// Offers to write the level on screen in each of these formats.
    pub fn export_commands(&mut self, formats: Vec<(&'static Command, Export)>, shell: &mut Shell) {
        for (command, format) in formats {
            if shell.offer(command, ALWAYS) {
                let level = self.files.tab(None).document().snapshot();
                let output = Output::Level(Box::new(level.into()), format);
                self.choose_file(FilePurpose::Export(output), false);
            }
        }
    }

    pub fn offer_quit(&mut self, shell: &mut Shell) {
        if shell.offer(&QUIT, when(!IS_BROWSER, &tr!("Close the browser's tab instead"))) {
            self.attempt(Next::Quit(Vec::new()), shell);
        }
    }

    fn file_commands(&mut self, is_shown: Availability, shell: &mut Shell) {
        let id = self.files.front().0.id;
        if shell.offer(&SAVE, is_shown) {
            self.save(id, None, shell);
        }
        for (command, is_typed) in [(&SAVE_AS, false), (&SAVE_TYPED, true)] {
            if shell.offer(command, can_ask(is_typed).and(is_shown)) {
                self.choose_file(FilePurpose::Save(id, None), is_typed);
            }
        }
        let maze = self.files.front().0.origin().filter(|it| it.format.is_drawing()).cloned();
        let is_maze = when(maze.is_some(), &tr!("This level was not imported from a maze file"));
        if shell.offer(&general::ADJUST_IMPORT, is_shown.and(is_maze))
            && let Some(origin) = maze
        {
            self.open_preview(Source::File(origin.path), origin.choices, Some(id));
        }
        let has_work = self.files.iter().any(OpenFile::is_unsaved)
            || self.files.tab(None).floating_paste().is_some();
        if shell.offer(&SAVE_ALL, when(has_work, &tr!("Everything is saved"))) {
            self.save_all(shell);
        }
        if shell.offer(&DUPLICATE, is_shown) {
            self.duplicate();
        }
        let is_listed = self.files.listed().any(|file| file.id == id);
        if shell
            .offer(&CLOSE, is_shown.and(when(is_listed, &tr!("This tab shows only its example"))))
        {
            self.close_file(id, shell);
        }
    }

    fn switching_commands(&mut self, shell: &mut Shell) {
        let ids: Vec<_> = self.files.listed().map(|file| file.id).collect();
        let here = ids.iter().position(|&id| id == self.files.front().0.id);
        let has_other =
            when(ids.len() > usize::from(here.is_some()), &tr!("No other file is open"));
        for (command, step) in [(&NEXT_FILE, 1), (&PREVIOUS_FILE, ids.len().saturating_sub(1))] {
            if shell.offer(command, has_other) {
                self.files.show(ids[here.map_or(0, |index| (index + step) % ids.len())]);
            }
        }
    }

    fn pack_commands(&mut self, shell: &mut Shell) {
        if shell.offer(&general::PACK_OPEN_LEVELS, ALWAYS) {
            self.pack_open_levels(shell);
        }
        if shell.offer(&general::PACK_FOLDER, ALWAYS) {
            self.choose_file(FilePurpose::Gather(None), false);
        }
        for (command, json) in
            [(&general::FIRST_STEPS, FIRST_STEPS), (&general::THINK_TWICE, THINK_TWICE)]
        {
            if shell.offer(command, ALWAYS) {
                let pack = Content::from_json_to_edit(json).expect("a test reads it");
                self.files.add_once(pack, Start::Example);
            }
        }
    }

    fn duplicate(&mut self) {
        let original = self.files.front().0;
        let name =
            if original.name().is_empty() { original.title() } else { shown_name(original.name()) };
        let mut copy = original.snapshot();
        copy.header_mut().name = tr!("{name} (copy)", name).to_string().into();
        self.files.add_content(copy, Start::Duplicate);
    }

    fn paste_level(&mut self, shell: &mut Shell) {
        if let Some(text) = shell.offers.take_paste(|text| Some(text.to_owned())) {
            self.awaits_pasted_level = false;
            self.read(Source::Pasted(text, self.files.foremost(None).1.kind));
        }
    }
}

fn can_ask(is_typed: bool) -> Availability {
    when(!(is_typed && IS_BROWSER), &tr!("A browser does not let a page reach a file by its path"))
}
