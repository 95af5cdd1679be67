//! Opening the files that the user names, and text that is pasted.

use std::path::Path;

use super::prompts::Prompt;
use super::reading::{Read, Source, placed};
use super::{Desk, DocId, OpenFile, Queue, Start, preview};
use crate::core::level::Content;
use crate::files::{Choices, Format, ImportError, Preview};
use crate::language::tr;
use crate::ui::platform::disk;

impl Desk {
    pub fn open(&mut self, path: &Path) {
        self.open_all([path.to_owned()]);
    }

    pub(super) fn open_level(&mut self, path: &Path) {
        let source = if disk::is_stream(path) { Source::Stream } else { Source::File };
        self.read(source(path.to_owned()));
    }

    pub(super) fn read(&mut self, source: Source) {
        let queue = match source {
            Source::Stream(_) => self.streams.push_mut(Queue::new(&self.ctx)),
            _ => &mut self.reader,
        };
        let wanted = source.clone();
        queue.run(
            async || wanted.read().await,
            |desk, _, read| match read {
                Ok(read) => desk.take_in(read, start_of(&source)),
                Err(error) => desk.ask_or_refuse(source, error),
            },
        );
    }

    fn ask_or_refuse(&mut self, source: Source, error: ImportError) {
        let problem = match error {
            ImportError::Question(_, preview) => return self.show_preview(source, *preview, None),
            ImportError::Unreadable(problem) => problem,
        };
        let title = tr!("Cannot open {name}", name = source.name());
        let mut prompt = Prompt::error(title, placed(&problem));
        let may_hold_board =
            matches!(problem.code, "unknown-format" | "choose-format" | "bad-array");
        if may_hold_board && !matches!(source, Source::Stream(_)) {
            let choices = Choices { from: Some(Format::TextGrid), ..Choices::default() };
            prompt = prompt.answer(tr!("Mark a board in it…"), |desk, _| {
                desk.open_preview(source, choices, None);
            });
        }
        self.prompts.later(prompt);
    }

    /// Shows the preview, even of a file that leaves no doubt.
    pub(super) fn open_preview(
        &mut self,
        source: Source,
        choices: Choices,
        replaced: Option<DocId>,
    ) {
        let wanted = source.clone();
        let work =
            async move || Ok::<_, ImportError>(Preview::open(&wanted.bytes().await?, choices)?);
        self.reader.run(work, move |desk, _, preview| match preview {
            Ok(preview) => desk.show_preview(source, preview, replaced),
            Err(error) => desk.ask_or_refuse(source, error),
        });
    }

    /// The result takes the place of the open file `replaced`, unless that has been edited.
    fn show_preview(&mut self, source: Source, preview: Preview, replaced: Option<DocId>) {
        let name = source.name();
        self.prompts.later(preview::prompt(&name, preview, move |desk, bytes, choices| {
            let (wanted, chosen) = (source.clone(), choices.clone());
            let work = async move || wanted.read_bytes(&bytes, chosen);
            desk.reader.run(work, move |desk, shell, read| {
                let read = match read {
                    Ok(read) => read,
                    Err(error) => return desk.ask_or_refuse(source, error),
                };
                let old = replaced.and_then(|id| desk.files.get(id));
                let old = old.filter(|file| file.origin().is_some_and(|it| it.choices != choices));
                let old = old.map(|file| (file.id, file.has_edits()));
                desk.take_in(read, start_of(&source));
                match old {
                    Some((_, true)) => shell.notify(tr!(
                        "Your edits are still in the other copy of {name}.",
                        name = source.name()
                    )),
                    Some((id, false)) => desk.drop_file(id),
                    None => {}
                }
            });
        }));
    }

    /// Shows what was read. A file is never open twice.
    pub(super) fn take_in(&mut self, read: Read, start: Start) {
        if read.recorded_game.is_some() {
            return self.recorded_game = read.recorded_game;
        }
        if let Some(home) = &read.home {
            self.remember(&home.origin.path);
        } else if read.format == Format::ShareCode {
            return self.files.add_once(read.content, Start::Shared);
        }
        if let Some(id) = self.already_open(&read) {
            return self.files.show(id);
        }
        // A level shows these among its problems. A pack has no such list.
        if matches!(read.content, Content::Pack(_)) && !read.notes.is_empty() {
            self.prompts.later(Prompt::left_out(read.notes.iter().map(placed)));
        }
        self.files.add(self.file_of(read, start));
    }

    /// Finds the open file that came from the same file on disk, read in the same way.
    pub(super) fn already_open(&self, read: &Read) -> Option<DocId> {
        let home = read.home.as_ref()?;
        let is_twin =
            |file: &&OpenFile| file.origin().is_some_and(|it| it.choices == home.origin.choices);
        self.files.at(&home.identity).find(is_twin).map(|file| file.id)
    }

    /// Makes a file of what was read, which is not in the list yet.
    pub(super) fn file_of(&self, read: Read, start: Start) -> OpenFile {
        let mut file = self.files.make(read.content.clone(), start);
        if read.home.is_some() {
            file.settle_as_read(&read);
        }
        match &mut file.pack {
            Some(pack) if read.format == Format::ShareCode => pack.hand_over(),
            Some(_) => {}
            None => file.levels[0].tab.document_mut().set_notes(read.notes),
        }
        file
    }
}

fn start_of(source: &Source) -> Start {
    if matches!(source, Source::Pasted(..)) { Start::Paste } else { Start::Open }
}
