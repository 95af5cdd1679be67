//! Saving open files. Every write names the bytes that it may replace.

use std::io;
use std::path::{Path, PathBuf};

use super::closing::Next;
use super::file_purpose::FilePurpose;
use super::open_file::{Home, OpenFile};
use super::prompts::{Prompt, Topic};
use super::{Desk, DocId, file_name};
use crate::core::diagnostic::Diagnostic;
use crate::core::digest::Digest;
use crate::core::level;
use crate::files::{self, Choices, Format, Origin, Replaces, WriteError};
use crate::language::{Argument, Text, tr};
use crate::ui::background::Failure;
use crate::ui::platform::disk;
use crate::ui::shell::Shell;

/// One attempt to put a file on disk.
#[derive(Clone)]
pub(super) struct Save {
    pub id: DocId,
    pub path: PathBuf,
    pub format: Format,
    pub replaces: Replaces,
    pub next: Option<Next>,
}

enum Refusal {
    Write(WriteError),
    /// The bytes would not open as the same levels again.
    Unfit(Diagnostic),
}

impl From<Failure> for WriteError {
    fn from(failure: Failure) -> Self {
        io::Error::other(Text::from(failure)).into()
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        Self::Write(failure.into())
    }
}

impl Desk {
    /// Saves to its own file if that can hold it, and else under a name that the user is asked for.
    pub(super) fn save(&mut self, id: DocId, next: Option<Next>, shell: &mut Shell) {
        let Some(file) = self.files.get(id) else { return };
        if file.is_being_saved {
            // Only the end of that save tells which bytes this one may replace.
            let wait = async || Ok::<_, Failure>(());
            return self.keeper.run(wait, move |desk, shell, _| desk.save(id, next, shell));
        }
        if let Some(Origin { path, format, content, .. }) = file.origin_to_save_to().cloned() {
            let replaces = content.map_or(Replaces::Nothing, Replaces::Only);
            return self.write(Save { id, path, format, replaces, next });
        }
        if file.would_save_misread_text() {
            shell.notify(tr!(
                "{name} is not UTF-8, and some of its letters were read as “\u{FFFD}”. Type them again, or save under another name.",
                name = file.title(),
            ));
        }
        self.choose_file(FilePurpose::Save(id, next), false);
    }

    pub(super) fn save_all(&mut self, shell: &mut Shell) {
        let has_place = |it: &&OpenFile| it.is_unsaved() && it.origin_to_save_to().is_some();
        for id in self.files.iter().filter(has_place).map(|it| it.id).collect::<Vec<_>>() {
            self.save(id, None, shell);
        }
        self.attempt(Next::NameTheRest, shell);
    }

    /// Saves to a path that the user has just chosen.
    pub(super) fn save_as(
        &mut self,
        id: DocId,
        next: Option<Next>,
        path: PathBuf,
        replaces: Replaces,
        shell: &mut Shell,
    ) {
        let is_own = |file: &OpenFile| file.id == id && file.origin_to_save_to().is_some();
        if self.files.at(&disk::identity(&path)).any(is_own) {
            return self.save(id, next, shell);
        }
        self.write_if_allowed(path, replaces, move |desk, path, replaces| {
            desk.write(Save { id, path, format: Format::Level, replaces, next });
        });
    }

    pub(super) fn write(&mut self, save: Save) {
        let Some(file) = self.files.get_mut(save.id) else { return };
        file.is_being_saved = true;
        let (snapshot, path) = (file.snapshot(), save.path.clone());
        let Save { format, replaces, .. } = save;
        let work = async move || {
            let bytes = files::to_save(&snapshot, format).map_err(Refusal::Unfit)?;
            let written = disk::write(&path, replaces, |file| file.write_all(&bytes)).await;
            written.map_err(Refusal::Write)?;
            Ok((home_of(path, format, &bytes), snapshot))
        };
        self.keeper.run(work, |desk, shell, result| desk.on_written(save, result, shell));
    }

    fn on_written(
        &mut self,
        save: Save,
        result: Result<(Home, level::Content), Refusal>,
        shell: &mut Shell,
    ) {
        if let Some(file) = self.files.get_mut(save.id) {
            file.is_being_saved = false;
        }
        match result {
            Ok((home, snapshot)) => self.on_saved(save.id, home, snapshot, save.next, shell),
            Err(Refusal::Write(WriteError::Changed(found))) => self.ask_to_overwrite(save, found),
            Err(Refusal::Write(WriteError::Io(error))) => {
                self.cannot_write(&save.path, &error.to_text());
            }
            Err(Refusal::Unfit(_)) if save.format == Format::Script => {
                self.choose_file(FilePurpose::Save(save.id, save.next), false);
                shell.notify(tr!(
                    "As a plain script this would not open again, so it needs a .json file."
                ));
            }
            Err(Refusal::Unfit(problem)) => {
                self.cannot_write(&save.path, &would_not_open(&problem));
            }
        }
    }

    /// Notes that `home` now holds `snapshot`, and goes on with what waited for that.
    pub(super) fn on_saved(
        &mut self,
        id: DocId,
        home: Home,
        snapshot: level::Content,
        next: Option<Next>,
        shell: &mut Shell,
    ) {
        self.remember(&home.origin.path);
        shell.notify(saved(&home.origin.path));
        if let Some(file) = self.files.get_mut(id) {
            for level in &mut file.levels {
                level.tab.document_mut().set_notes(Vec::new());
            }
            file.settle(Some(home), Some(snapshot));
        }
        self.prompts.withdraw(|topic| topic == Topic::News(id));
        if let Some(next) = next {
            self.attempt(next, shell);
        }
    }

    fn ask_to_overwrite(&mut self, save: Save, found: Digest) {
        let (id, next, name) = (save.id, save.next.clone(), file_name(&save.path));
        let text = if save.replaces == Replaces::Nothing {
            tr!(
                "{name} holds something that this window has not read. Saving over it would lose that.",
                name
            )
        } else {
            tr!(
                "Another program changed {name} after it was read. Saving over it would lose those changes.",
                name
            )
        };
        let prompt = Prompt::question(tr!("Save over the changed file?"), text)
            .answer(tr!("Save as…"), move |desk, _| {
                desk.choose_file(FilePurpose::Save(id, next), false);
            })
            .answer(tr!("Overwrite"), move |desk, _| {
                desk.write(Save { replaces: Replaces::Only(found), ..save });
            });
        self.prompts.now(prompt.dismissal(tr!("Cancel")).about(Topic::File(id)));
    }

    pub(super) fn cannot_write(&mut self, path: &Path, cause: &Text) {
        let text = tr!(
            "{cause}.\n\nNothing was written to {path}. Your work is still here.",
            cause,
            path = disk::shown(path).display(),
        );
        let text = text.capitalised();
        self.prompts.now(Prompt::error(tr!("Cannot save {name}", name = file_name(path)), text));
    }
}

/// Describes the file to which `bytes` have just been written.
pub(super) fn home_of(path: PathBuf, format: Format, bytes: &[u8]) -> Home {
    let identity = disk::identity(&path);
    let content = Some(Digest::of(bytes));
    Home { origin: Origin { path, format, choices: Choices::default(), content }, identity }
}

pub(super) fn would_not_open(problem: &Diagnostic) -> Text {
    tr!("the file would not open again: {cause}", cause = &problem.message)
}

/// The notice that follows a write.
pub(super) fn saved(path: &Path) -> Text {
    let name = file_name(path);
    if disk::was_downloaded(path) {
        tr!("Saved {name} among the browser's downloads.", name)
    } else {
        tr!("Saved {name}.", name)
    }
}
