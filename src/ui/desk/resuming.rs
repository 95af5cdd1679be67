//! Starting where the last run ended: with the same files open, and the same level on screen.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::prompts::Prompt;
use super::reading::{Read, Source, placed};
use super::{Desk, OpenFile, PackMode, Start, file_name};
use crate::core::digest::fnv;
use crate::core::level::Kind;
use crate::files::{Choices, ImportError, Origin};
use crate::language::{Text, tr};
use crate::ui::platform::{self, disk};

/// A file to open again at the next start.
#[derive(Debug, Clone, PartialEq)]
pub struct LastOpen {
    pub path: PathBuf,
    pub choices: Choices,
    /// Whether its tab shows it.
    pub is_in_front: bool,
}

/// The file that is on screen, and the place in it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OnScreen {
    file: FileKey,
    /// The index of the level that is being edited, or of the selected card.
    level: usize,
    /// The pack's screen, unless a level is being edited.
    pack_mode: Option<PackMode>,
    is_for_playing: bool,
}

/// How one run names a file to the next.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FileKey {
    /// No file was on screen, or only the example that a tab shows by itself.
    Nothing,
    Path(PathBuf),
    Key(u64),
}

impl FileKey {
    fn of(file: &OpenFile) -> Self {
        // JSON cannot hold a path that is not Unicode.
        let path = file.path().filter(|path| path.to_str().is_some());
        path.map_or(Self::Key(file.key), |path| Self::Path(path.to_owned()))
    }
}

#[derive(Default)]
pub(super) struct Resuming {
    /// What was on screen when the last run ended.
    last_screen: Option<OnScreen>,
    unread: Vec<LastOpen>,
    unread_links: usize,
    /// Whether the links that came with the page have been taken. Later ones are the user's doing.
    has_followed_links: bool,
    /// The names of the files that could not be opened again.
    failed: Vec<String>,
}

impl Desk {
    /// Opens the files of the last run again, without asking anything.
    pub fn resume(&mut self, files: impl Iterator<Item = LastOpen>, screen: Option<OnScreen>) {
        self.resuming.last_screen = screen;
        for last in files {
            self.reopen(last);
        }
    }

    /// The files that the next start is to open again.
    pub fn last_open(&self) -> Vec<LastOpen> {
        let open = self.files.iter().filter_map(|file| {
            let front =
                file.game().map_or(self.files.front().0, |game| self.files.foremost(Some(game)).0);
            let Origin { path, choices, .. } = file.origin()?.clone();
            Some(LastOpen { path, choices, is_in_front: front.id == file.id })
        });
        open.chain(self.resuming.unread.iter().cloned()).collect()
    }

    /// Whether files of the last run may still come back, so that the screen is not yet as it was.
    pub fn is_resuming(&self) -> bool {
        let Resuming { unread, unread_links, .. } = &self.resuming;
        !self.recovery.has_searched || !unread.is_empty() || *unread_links > 0
    }

    /// `has_file` is false while a tab is shown that belongs to no file.
    pub fn on_screen(&self, has_file: bool) -> OnScreen {
        let file = self.files.front().0;
        let is_named = has_file && !(file.start == Start::FirstScreen && file.is_spare());
        let pack = self.files.foremost_pack().and_then(|file| file.pack.as_ref());
        OnScreen {
            file: if is_named { FileKey::of(file) } else { FileKey::Nothing },
            level: pack.map_or(file.shown_index(), |pack| pack.selected),
            pack_mode: pack.map(|pack| pack.mode),
            is_for_playing: file.is_for_playing(),
        }
    }

    /// Opens the share codes that have come in the page or in its address.
    pub(super) fn follow_links(&mut self) {
        // They wait for the work of the last run, which may be what became of them.
        if self.recovery.has_searched {
            let is_first = !std::mem::replace(&mut self.resuming.has_followed_links, true);
            for code in platform::take_shared_codes() {
                self.open_link(code, is_first && platform::is_reload());
            }
        }
    }

    pub(super) fn open_link(&mut self, code: String, is_reload: bool) {
        self.resuming.unread_links += 1;
        let work = async || Source::Pasted(code, Kind::Snake).read().await;
        self.reader.run(work, move |desk, _, read| {
            desk.resuming.unread_links -= 1;
            match read {
                Ok(read) => desk.take_in_link(read, is_reload),
                Err(ImportError::Unreadable(problem)) => {
                    desk.prompts
                        .later(Prompt::error(tr!("Cannot open the link"), placed(&problem)));
                }
                // A share code leaves nothing to choose.
                Err(_) => {}
            }
        });
    }

    /// Adds a file of the last run, and shows it only if it was on screen then.
    pub(super) fn bring_back(&mut self, mut file: OpenFile, is_preferred: bool) {
        let screen = self.resuming.last_screen.clone();
        let Some(screen) = screen.filter(|screen| screen.file == FileKey::of(&file)) else {
            return self.files.add_behind(file, is_preferred);
        };
        if let Some(pack) = &mut file.pack {
            pack.mode = screen.pack_mode.unwrap_or_default();
            pack.is_for_playing = screen.is_for_playing;
        }
        // The file may have lost levels since.
        let index = screen.level.min(file.levels().len() - 1);
        let (id, level) = (file.id, file.levels()[index].id);
        let shows_pack = file.pack.is_some() && screen.pack_mode.is_some();
        self.files.add_behind(file, is_preferred);
        if shows_pack {
            self.files.show_pack(id, Some(index));
        } else {
            self.files.show_level(level);
        }
    }

    fn reopen(&mut self, last: LastOpen) {
        let (path, choices) = (last.path.clone(), last.choices.clone());
        self.resuming.unread.push(last.clone());
        let work = async move || {
            // A pipe may have taken the file's place, and might never end.
            if disk::is_stream(&path) {
                return Ok(None);
            }
            let bytes = disk::read(&path).await?;
            Read::of_file(path, &bytes, choices).map(Some)
        };
        self.reader.run(work, move |desk, shell, read| {
            desk.resuming.unread.retain(|it| *it != last);
            match read {
                Ok(Some(read)) if desk.already_open(&read).is_some() => {}
                Ok(Some(read)) => {
                    desk.bring_back(desk.file_of(read, Start::Open), last.is_in_front);
                }
                _ => desk.resuming.failed.push(file_name(&last.path)),
            }
            let Resuming { unread, failed, .. } = &desk.resuming;
            if unread.is_empty() && !failed.is_empty() {
                shell.notify(tr!(
                    "{names} was open last time, but cannot be reopened."
                        | "{names} were open last time, but cannot be reopened." % failed.len(),
                    names = Text::join(failed, ", "),
                ));
            }
        });
    }

    /// A link's file has a key that follows from its content, and keeps that key when it is edited.
    /// So a reload can tell that the work which it has restored is what became of this link.
    fn take_in_link(&mut self, read: Read, is_reload: bool) {
        if read.recorded_game.is_some() {
            return self.take_in(read, Start::Link);
        }
        let key = fnv(read.content.to_json().bytes());
        let twin = self.files.iter().find(|file| file.key == key).map(|file| file.id);
        match twin.and_then(|id| self.files.get_mut(id)) {
            Some(_) if is_reload => return,
            Some(twin) if twin.snapshot() == read.content => {
                let id = twin.id;
                return self.files.show(id);
            }
            Some(twin) => twin.take_new_key(),
            None => {}
        }
        let mut file = self.files.make(read.content, Start::Link);
        file.key = key;
        if is_reload && self.resuming.last_screen.is_some() {
            self.bring_back(file, false);
        } else {
            self.files.add(file);
        }
    }
}
