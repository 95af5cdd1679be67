//! Opening the files that the user names, and text that is pasted.

use std::path::Path;

use super::prompts::Prompt;
use super::reading::{Read, Source, placed};
use super::{Desk, DocId, OpenFile, Start, walls_form};
use crate::core::level::Content;
use crate::files::{Choices, Format, ImportError};
use crate::language::{Text, tr};
use crate::ui::platform::disk::{self, PathKind};

impl Desk {
    pub fn open(&mut self, path: &Path) {
        self.read(Source::File(disk::absolute(path)), Choices::default());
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
            (Ok(Some(read)), Source::Pasted(..)) => desk.take_in(read, Start::Paste),
            (Ok(Some(read)), _) => desk.take_in(read, Start::Open),
            (Ok(None), Source::File(path)) => {
                desk.streams.push(super::Queue::new(&shell.ctx));
                desk.read(Source::Stream(path), choices);
            }
            (Ok(None), _) => {}
            (Err(ImportError::ChooseLayer(layers)), source) => {
                let names = layers.iter().map(Text::verbatim).collect();
                let text = tr!("Which layer of {name} holds the barriers?", name = source.name());
                desk.prompts.later(Prompt::list(
                    tr!("Choose a layer"),
                    text,
                    names,
                    move |index| {
                        Box::new(move |desk, _| {
                            desk.read(
                                source,
                                Choices { layer: Some(layers[index].clone()), ..choices },
                            );
                        })
                    },
                ));
            }
            (Err(ImportError::ChooseWalls(preview)), source) => {
                desk.prompts.later(walls_form::prompt(source.name(), *preview, |walls| {
                    Box::new(|desk, _| desk.read(source, Choices { walls: Some(walls), ..choices }))
                }));
            }
            (Err(ImportError::Unreadable(problem)), source) => {
                let title = tr!("Cannot open {name}", name = source.name());
                desk.prompts.later(Prompt::error(title, placed(&problem)));
            }
        });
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
