//! Following the changes that other programs make to open files.

use super::prompts::{Prompt, Topic};
use super::reading::{Read, placed};
use super::{Desk, DocId};
use crate::core::digest::Digest;
use crate::core::level::Content;
use crate::files::{ImportError, Origin, Timestamp};
use crate::language::{Text, tr};
use crate::ui::document::Target;
use crate::ui::platform::{disk, recovery};
use crate::ui::shell::Shell;

impl Desk {
    pub(super) fn reread_changed_files(&mut self) {
        let paths = self.files.iter().filter_map(|file| Some(file.origin()?.path.as_path()));
        let changed = self.watcher.changes(paths);
        let has_changed = |origin: &Origin| changed.contains(&origin.path);
        let files = self.files.iter().filter(|file| file.origin().is_some_and(has_changed));
        for id in files.map(|file| file.id).collect::<Vec<_>>() {
            self.reread(id);
        }
    }

    pub(super) fn reread(&mut self, id: DocId) {
        let Some(file) = self.files.get(id) else { return };
        let Some(Origin { path, choices, content, .. }) = file.origin().cloned() else { return };
        // Restored work has yet to learn what its file holds.
        let known = content.filter(|_| file.knows_what_is_saved());
        let asked = path.clone();
        let work = async move || {
            if disk::stamp(&path).await.is_none() || disk::is_stream(&path) {
                return Ok(Found::Nothing);
            }
            let bytes = disk::read(&path).await?;
            if Some(Digest::of(&bytes)) == known {
                return Ok(Found::Same);
            }
            let modified_at = recovery::modified_at(&path).await;
            Ok(Found::Other(Read::of_file(path, &bytes, choices)?, modified_at))
        };
        self.keeper.run(work, move |desk, shell, found| {
            let origin = desk.files.get(id).and_then(|file| file.origin());
            match origin.filter(|origin| origin.path == asked) {
                Some(origin) if origin.content == content => desk.on_reread(id, found, shell),
                // It was saved meanwhile, so "the same" would be about older bytes.
                Some(_) => desk.reread(id),
                None => {}
            }
        });
    }

    fn on_reread(&mut self, id: DocId, found: Result<Found, ImportError>, shell: &mut Shell) {
        self.prompts.withdraw(|topic| topic == Topic::News(id));
        let Some(file) = self.files.get_mut(id) else { return };
        let name = file.title();
        // Taking in what the file now holds ends this.
        let was_only_copy =
            std::mem::replace(&mut file.is_only_copy, !matches!(found, Ok(Found::Same)));
        let unfit = |cause: Text| {
            tr!("{name} changed on disk, and cannot be reloaded. {cause}", name, cause)
        };
        match found {
            Ok(Found::Nothing) if !was_only_copy => {
                shell.notify(tr!(
                    "{name} is gone from the disk. The level is still here, unsaved.",
                    name
                ));
            }
            Ok(Found::Nothing | Found::Same) => {}
            Ok(Found::Other(read, modified_at)) => match (&read.content, file.game()) {
                (Content::Pack(_), None) => self.on_other_content(id, read, modified_at, shell),
                (Content::Level(level), Some(game)) if level.kind() == game => {
                    self.on_other_content(id, read, modified_at, shell);
                }
                _ => shell.notify(unfit(tr!(
                    "It now holds another kind of level. Close it and open it again."
                ))),
            },
            Err(ImportError::Unreadable(problem)) => shell.notify(unfit(placed(&problem))),
            Err(ImportError::Question(..)) => {
                shell.notify(unfit(tr!("It leaves a doubt now. Choose File > Adjust the import.")));
            }
        }
    }

    fn on_other_content(
        &mut self,
        id: DocId,
        read: Read,
        date: Option<Timestamp>,
        shell: &mut Shell,
    ) {
        let Some(file) = self.files.get_mut(id) else { return };
        let name = file.title();
        let known = file.origin().and_then(|origin| origin.content);
        let is_as_read = known == read.home.as_ref().and_then(|home| home.origin.content);
        if is_as_read || file.was_saved_as(&read.content) || read.content == file.snapshot() {
            // Nothing that a level holds has changed.
            file.settle_as_read(&read);
        } else if !file.knows_what_is_saved() {
            self.keep_both(id, read, date);
        } else if !file.has_edits() {
            self.reload(id, read);
            shell.notify(tr!("{name} changed on disk, and was reloaded.", name));
        } else {
            let text = tr!(
                "Another program changed {name}, and you have unsaved changes. Undo takes a reload back.",
                name,
            );
            let on_disk = read.clone();
            let prompt = Prompt::question(tr!("The file has changed"), text)
                .answer(tr!("Keep mine"), move |desk, _| {
                    if let Some(file) = desk.files.get_mut(id) {
                        file.settle_as_read(&on_disk);
                    }
                })
                .answer(tr!("Reload"), move |desk, _| desk.reload(id, read));
            self.prompts.later(prompt.about(Topic::News(id)));
        }
    }

    /// Takes on what the file now holds, as one undoable step.
    fn reload(&mut self, id: DocId, read: Read) {
        let is_in_a_level = self.files.front().0.id == id && self.files.foremost_pack().is_none();
        let Some(file) = self.files.get_mut(id) else { return };
        let shown = file.shown().id;
        let (state, target) = file.history().read(|old| {
            let new = old.updated(&read.content);
            let changed = new.levels.iter().find(|level| {
                old.level(level.id).is_none_or(|before| before.revision != level.revision)
            });
            let target = changed.map_or(Target::File, |level| Target::Card(level.id));
            (new, target)
        });
        let is_shown_level_gone = state.index_of(shown).is_none();
        file.change(tr!("Reload from disk"), target, |file| *file = state);
        file.settle_as_read(&read);
        if file.pack.is_none() {
            file.levels[0].tab.document_mut().set_notes(read.notes);
        } else if is_in_a_level && is_shown_level_gone {
            self.files.show_pack(id, None);
        }
    }
}

/// What an open file's path leads to now.
#[allow(clippy::large_enum_variant, reason = "one is made for each change on disk")]
enum Found {
    Nothing,
    Same,
    /// It comes with the time at which the file was written, if that is known.
    Other(Read, Option<Timestamp>),
}
