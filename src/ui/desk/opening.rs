//! Opening files: those that the user names, those of the last run, and work that a crash left.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::open_file::Home;
use super::prompts::Prompt;
use super::reading::{Read, Source, placed};
use super::{Desk, Start, file_name, walls_form};
use crate::core::level::Content;
use crate::files::{Choices, Format, ImportError, Work};
use crate::language::{Text, tr};
use crate::ui::platform::disk::{self, Entry};
use crate::ui::platform::recovery::{ASKS_BEFORE_RESTORING, Orphan};
use crate::ui::shell::Shell;

/// A file to open again at the next start.
#[derive(Debug, Clone, PartialEq)]
pub struct LastOpen {
    pub path: PathBuf,
    pub choices: Choices,
    /// Whether its tab shows it.
    pub is_in_front: bool,
}

#[derive(Default)]
pub(super) struct Resuming {
    unread: Vec<LastOpen>,
    failed: Vec<String>,
}

impl Desk {
    pub fn open(&mut self, path: &Path) {
        self.read(Source::File(disk::absolute(path)), Choices::default());
    }

    /// Opens a file of the last run again, without changing the tab or asking anything.
    pub fn resume(&mut self, last: LastOpen) {
        let (path, choices) = (last.path.clone(), last.choices.clone());
        self.resuming.unread.push(last.clone());
        let work = async move || read_unless_stream(Source::File(path), choices).await;
        self.reader.run(work, move |desk, shell, read| {
            desk.resuming.unread.retain(|it| *it != last);
            match read {
                Ok(Some(read)) => desk.take_in(read, Start::Open, Some(last.is_in_front)),
                _ => desk.resuming.failed.push(file_name(&last.path)),
            }
            let Resuming { unread, failed } = &desk.resuming;
            if unread.is_empty() && !failed.is_empty() {
                shell.notify(tr!(
                    "{names} was open last time, but cannot be reopened."
                        | "{names} were open last time, but cannot be reopened." % failed.len(),
                    names = Text::join(failed, ", "),
                ));
            }
        });
    }

    /// What the next start is to bring back.
    pub fn last_open(&self) -> Vec<LastOpen> {
        let open = self.files.iter().filter_map(|file| {
            let front =
                file.game().map_or(self.files.front().0, |game| self.files.foremost(Some(game)).0);
            let is_in_front = front.id == file.id;
            let origin = file.origin()?;
            Some(LastOpen {
                path: origin.path.clone(),
                choices: origin.choices.clone(),
                is_in_front,
            })
        });
        open.chain(self.resuming.unread.iter().cloned()).collect()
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
            (Ok(Some(read)), Source::Pasted(..)) => desk.take_in(read, Start::Paste, None),
            (Ok(Some(read)), _) => desk.take_in(read, Start::Open, None),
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

    /// With `is_preferred` it goes behind the tab that is shown. A file is never open twice.
    fn take_in(&mut self, read: Read, start: Start, is_preferred: Option<bool>) {
        match (read.replay, read.format, &read.home) {
            (Some(replay), ..) => return self.replay = Some(replay),
            (None, Format::ShareCode, None) => {
                return self.files.add_once(read.content, Start::Shared);
            }
            _ => {}
        }
        let twin = read.home.as_ref().and_then(|home| {
            let mut twins = self.files.at(&home.identity);
            twins.find(|it| it.origin().is_some_and(|it| it.choices == home.origin.choices))
        });
        let twin = twin.map(|file| file.id);
        if let (Some(home), None) = (&read.home, is_preferred) {
            self.remember(&home.origin.path);
        }
        match (twin, is_preferred) {
            (Some(id), None) => return self.files.show(id),
            (Some(_), Some(_)) => return,
            (None, _) => {}
        }
        // A level shows these among its problems. A pack has no such list.
        if matches!(read.content, Content::Pack(_))
            && !read.notes.is_empty()
            && is_preferred.is_none()
        {
            self.prompts.later(Prompt::left_out(read.notes.iter().map(placed)));
        }
        let saved = read.home.is_some().then(|| read.content.clone());
        let mut file = self.files.make(read.content, read.notes, start);
        file.settle(read.home, saved);
        if let Some(pack) = &mut file.pack {
            pack.is_for_playing = read.format == Format::ShareCode;
        }
        match is_preferred {
            Some(true) if file.pack.is_some() => self.files.add(file),
            Some(is_preferred) => self.files.add_behind(file, is_preferred),
            None => self.files.add(file),
        }
    }

    pub(super) fn offer_back(&mut self, orphan: Orphan, shell: &mut Shell) {
        let orphan = Rc::new(orphan);
        let discarded = orphan.clone();
        let prompt = match orphan.work.clone() {
            Ok(work) if !ASKS_BEFORE_RESTORING => return self.restore(work, orphan, shell),
            Ok(work) => {
                let text = tr!(
                    "gridsmith ended while {name} had unsaved changes. Restoring them changes no file.",
                    name = title(&work),
                );
                Prompt::question(tr!("Restore unsaved work?"), text)
                    .answer(tr!("Restore"), |desk, shell| desk.restore(work, orphan, shell))
                    .answer(tr!("Discard"), move |_, _| discarded.discard())
                    .dismissal(tr!("Ask next time"))
            }
            Err(cause) => {
                let text = tr!(
                    "An earlier run left unsaved work in {place}, but it cannot be read: {cause}. You may be able to mend it in a text editor.",
                    place = orphan.place(),
                    cause,
                );
                Prompt::question(tr!("Unsaved work cannot be restored"), text)
                    .dismissal(tr!("Keep it"))
                    .answer(tr!("Delete it"), move |_, _| discarded.discard())
            }
        };
        self.prompts.later(prompt);
    }

    /// The work takes the place of its own file. If that has new edits, both stay, and the restored
    /// work needs a new name.
    fn restore(&mut self, work: Work, orphan: Rc<Orphan>, shell: &mut Shell) {
        let home =
            work.origin.map(|origin| Home { identity: disk::identity(&origin.path), origin });
        let twin = home.as_ref().and_then(|home| self.files.at(&home.identity).next());
        let twin = twin.map(|file| (file.id, file.has_edits()));
        let mut file = self.files.make(work.content, Vec::new(), Start::Restore);
        file.settle(home.filter(|_| twin.is_none_or(|(_, has_edits)| !has_edits)), None);
        let id = file.id;
        if ASKS_BEFORE_RESTORING {
            self.files.add(file);
        } else {
            self.files.add_behind(file, true);
        }
        if let Some((twin, false)) = twin {
            self.drop_file(twin);
        }
        self.recovery.adopt(id, orphan);
        self.reread(id);
        shell.ctx.request_repaint();
    }
}

/// `None` for a file that turns out to be a stream.
async fn read_unless_stream(source: Source, choices: Choices) -> Result<Option<Read>, ImportError> {
    match &source {
        Source::File(path) if disk::entry(path).await == Entry::Stream => Ok(None),
        _ => source.read(choices).await.map(Some),
    }
}

fn title(work: &Work) -> Text {
    match (&work.origin, work.content.header().name.trim()) {
        (Some(origin), _) => Text::verbatim(file_name(&origin.path)),
        (None, "") => tr!("a level"),
        (None, name) => Text::verbatim(format!("“{}”", name.chars().take(60).collect::<String>())),
    }
}
