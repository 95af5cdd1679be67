//! Undo and Redo in the file on screen, which also show where the change is.

use super::Desk;
use crate::language::tr;
use crate::ui::commands::general::{REDO, UNDO};
use crate::ui::commands::when;
use crate::ui::document::Target;
use crate::ui::shell::Shell;

impl Desk {
    pub fn history_commands(&mut self, shell: &mut Shell) {
        let history = self.files.front().0.history();
        let (position, last) = (history.position(), history.last());
        if shell.offer(&UNDO, when(position > 0, &tr!("There is nothing to undo"))) {
            self.go_to_step(position - 1, shell);
        }
        if shell.offer(&REDO, when(position < last, &tr!("There is nothing to redo"))) {
            self.go_to_step(position + 1, shell);
        }
    }

    /// Takes the file on screen to a step of its history.
    pub(super) fn go_to_step(&mut self, step: usize, shell: &mut Shell) {
        let file = self.files.front().0;
        let (id, history) = (file.id, file.history().clone());
        let position = history.position();
        if step == position || step > history.last() {
            return;
        }
        // Of the steps that are passed, the one next to the goal is the one to show.
        let passed = if step < position { step + 1 } else { step };
        let label = history.label(passed);
        let edited = self.files.foremost_pack().is_none().then(|| file.shown());
        let edited = edited.map(|level| (level.id, level.tab.document().revision()));
        let Some(file) = self.files.get_mut(id) else { return };
        file.go_to_step(step);

        let is_in_view = edited.is_some_and(|(level, revision)| {
            history.read(|file| file.level(level).is_some_and(|now| now.revision != revision))
        });
        if is_in_view || file.pack.is_none() {
            return;
        }
        match history.target(passed) {
            Target::Level(level) if edited.is_some() => self.files.show_level(level),
            _ => self.files.show_pack(id, history.index_of_target(passed)),
        }
        shell.notify(if step < position {
            tr!("Undid: {step}", step = label)
        } else {
            tr!("Redid: {step}", step = label)
        });
    }
}
