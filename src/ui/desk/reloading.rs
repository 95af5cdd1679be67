//! Following the changes that other programs make to open files.

use super::open_file::{LevelId, OpenFile};
use super::prompts::Prompt;
use super::reading::{Read, placed};
use super::{Desk, DocId, Start};
use crate::core::digest::Digest;
use crate::core::level::{AnyLevel, Content};
use crate::files::{ImportError, Origin};
use crate::language::{Text, tr};
use crate::ui::document::Incoming;
use crate::ui::platform::disk::{self, Entry};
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
            if disk::entry(&path).await != Entry::File {
                return Ok(Found::Nothing);
            }
            let bytes = disk::read(&path).await?;
            if Some(Digest::of(&bytes)) == known {
                return Ok(Found::Same);
            }
            Read::of_file(path, &bytes, choices).map(Found::Other)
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
        self.prompts.withdraw_news_of(id);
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
            Ok(Found::Other(read)) => {
                let game = if let Content::Level(level) = &read.content {
                    Some(level.kind())
                } else {
                    None
                };
                if game == file.game() {
                    self.on_other_content(id, read, shell);
                } else {
                    shell.notify(unfit(tr!(
                        "It now holds another kind of level. Close it and open it again."
                    )));
                }
            }
            Err(ImportError::Unreadable(problem)) => shell.notify(unfit(placed(&problem))),
            Err(ImportError::ChooseLayer(_)) => {
                shell.notify(unfit(tr!("Close it and open it again to choose a layer.")));
            }
            Err(ImportError::ChooseWalls(_)) => {
                shell.notify(unfit(tr!("Close it and open it again to choose the barriers.")));
            }
        }
    }

    fn on_other_content(&mut self, id: DocId, read: Read, shell: &mut Shell) {
        let Some(file) = self.files.get_mut(id) else { return };
        let (name, content) = (file.title(), read.content.clone());
        let known = file.origin().and_then(|origin| origin.content);
        let is_as_read = known == read.home.as_ref().and_then(|home| home.origin.content);
        if is_as_read || file.was_saved_as(&content) || content == file.snapshot() {
            // Nothing that a level holds has changed.
            file.settle(read.home, Some(content));
        } else if !file.has_edits() {
            self.reload(id, read);
            shell.notify(tr!("{name} changed on disk, and was reloaded.", name));
        } else if known.is_some() {
            let text = tr!(
                "Another program changed {name}, and you have unsaved changes. Undo takes a reload back.",
                name,
            );
            let home = read.home.clone();
            let prompt = Prompt::question(tr!("The file has changed"), text)
                .answer(tr!("Keep mine"), move |desk, _| {
                    if let Some(file) = desk.files.get_mut(id) {
                        file.settle(home, Some(content));
                    }
                })
                .answer(tr!("Reload"), move |desk, _| desk.reload(id, read));
            self.prompts.later(prompt.news_of(id));
        }
    }

    /// Of a pack, the levels that have not changed keep their histories, and so does the one that
    /// is being edited.
    fn reload(&mut self, id: DocId, read: Read) {
        let is_edited = self.files.front().0.id == id && self.files.foremost_pack().is_none();
        let Some(file) = self.files.get_mut(id) else { return };
        file.settle(read.home, Some(read.content.clone()));
        let pack = match read.content {
            Content::Pack(pack) => pack,
            Content::Level(level) => {
                return file.levels[0]
                    .tab
                    .document_mut()
                    .reload(Incoming { level, notes: read.notes });
            }
        };
        let mut old: Vec<_> =
            file.levels.iter().map(|it| (it.id, it.tab.document().snapshot())).collect();
        let twin = |level: &AnyLevel| Some(old.remove(old.iter().position(|it| it.1 == *level)?).0);
        let mut twins: Vec<_> = pack.levels.iter().map(twin).collect();
        let (shown, place) = (file.shown().id, file.shown_index());
        if is_edited
            && !twins.contains(&Some(shown))
            && let Some(index) = successor(file, &pack.levels, &twins)
        {
            file.levels[place].tab.document_mut().reload(pack.levels[index].clone().into());
            twins[index] = Some(shown);
        }
        let mut order = Vec::new();
        for (level, twin) in pack.levels.into_iter().zip(twins) {
            match twin {
                Some(twin) => order.push(twin),
                None => order.extend(self.files.stock(id, vec![level], Start::Open)),
            }
        }
        let Some(file) = self.files.get_mut(id) else { return };
        let stays = order.contains(&shown);
        file.rearrange(tr!("Reload from disk"), false, |it| {
            (it.header, it.order) = (pack.header, order);
        });
        if is_edited && !stays {
            self.files.show_pack(id);
        }
    }
}

/// Which of the `levels` without a twin the shown one has become: by its place, or by its name.
fn successor(file: &OpenFile, levels: &[AnyLevel], twins: &[Option<LevelId>]) -> Option<usize> {
    let (shown, name) = (file.shown(), file.shown().tab.document().name());
    let fits = |&index: &usize| twins[index].is_none() && levels[index].kind() == shown.kind;
    let in_place = Some(file.shown_index()).filter(|_| levels.len() == file.levels.len());
    let namesakes = (0..levels.len()).filter(|&it| !name.is_empty() && levels[it].name() == name);
    namesakes.chain(in_place).find(fits)
}

/// What an open file's path leads to now.
#[allow(clippy::large_enum_variant, reason = "one is made for each change on disk")]
enum Found {
    Nothing,
    Same,
    Other(Read),
}
