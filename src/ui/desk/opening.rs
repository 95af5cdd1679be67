//! Opening the files that the user names, and text that is pasted.

use std::path::Path;

use super::prompts::Prompt;
use super::reading::{Read, Source, placed};
use super::{Desk, DocId, OpenFile, Start, preview};
use crate::core::level::Content;
use crate::files::{Choices, Format, ImportError, Preview};
use crate::language::tr;
use crate::ui::platform::disk::{self, PathKind};

impl Desk {
    pub fn open(&mut self, path: &Path) {
        self.open_all([path.to_owned()]);
    }

    pub(super) fn open_level(&mut self, path: &Path) {
        self.read(Source::File(path.to_owned()), Choices::default());
    }

    pub(super) fn read(&mut self, source: Source, choices: Choices) {
        let (is_stream, wanted) = (matches!(source, Source::Stream(_)), source.clone());
        let queue = match self.streams.last_mut() {
            Some(own) if is_stream => own,
            _ => &mut self.reader,
        };
        let chosen = choices.clone();
        let work = async move || read_unless_stream(wanted, chosen).await;
        queue.run(work, move |desk, shell, read| match (read, source) {
            (Ok(Some(read)), source) => desk.take_in(read, start_of(&source)),
            (Ok(None), Source::File(path)) => {
                desk.streams.push(super::Queue::new(&shell.ctx));
                desk.read(Source::Stream(path), choices);
            }
            (Ok(None), _) => {}
            (Err(error), source) => desk.ask_or_refuse(source, error),
        });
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
        self.prompts.later(preview::prompt(&source.name(), preview, move |bytes, choices| {
            let (wanted, chosen) = (source.clone(), choices.clone());
            let work = async move || wanted.read_bytes(&bytes, chosen);
            let is_spare = move |file: &&OpenFile| {
                !file.has_edits() && file.origin().is_some_and(|it| it.choices != choices)
            };
            Box::new(move |desk, _| {
                desk.reader.run(work, move |desk, _, read| match read {
                    Ok(read) => {
                        let spare = replaced
                            .and_then(|id| desk.files.get(id))
                            .filter(is_spare)
                            .map(|it| it.id);
                        desk.take_in(read, start_of(&source));
                        if let Some(id) = spare {
                            desk.drop_file(id);
                        }
                    }
                    Err(error) => desk.ask_or_refuse(source, error),
                });
            })
        }));
    }

    /// Shows what was read. A file is never open twice.
    pub(super) fn take_in(&mut self, read: Read, start: Start) {
        match (read.recorded_game, read.format, &read.home) {
            (Some(code), ..) => return self.recorded_game = Some(code),
            (None, Format::ShareCode, None) => {
                return self.files.add_once(read.content, Start::Shared);
            }
            (None, _, Some(home)) => self.remember(&home.origin.path),
            (None, _, None) => {}
        }
        let read = Read { recorded_game: None, ..read };
        if let Some(id) = self.already_open(&read) {
            return self.files.show(id);
        }
        // A level shows these among its problems. A pack has no such list.
        if matches!(read.content, Content::Pack(_)) && !read.notes.is_empty() {
            self.prompts.later(Prompt::left_out(read.notes.iter().map(placed)));
        }
        self.files.add(self.file_of(read, start));
    }

    /// The open file that came from the same file on disk, read in the same way.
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

/// `None` for a file that turns out to be a stream.
pub(super) async fn read_unless_stream(
    source: Source,
    choices: Choices,
) -> Result<Option<Read>, ImportError> {
    match &source {
        Source::File(path) if disk::entry(path).await == PathKind::Stream => Ok(None),
        _ => source.read(choices).await.map(Some),
    }
}
