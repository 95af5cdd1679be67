//! Making packs, and bringing levels into them.

use std::path::PathBuf;

use super::file_purpose::FilePurpose;
use super::prompts::Prompt;
use super::reading::{Source, placed};
use super::{Desk, DocId, OpenFile, Start, file_name};
use crate::core::level::pack::check_count;
use crate::core::level::{AnyLevel, Content, Header, Pack};
use crate::core::limits::MAX_PACK_LEVELS;
use crate::files::{self, ImportError};
use crate::language::{Text, tr};
use crate::ui::background::Failure;
use crate::ui::document::{LevelState, Target};
use crate::ui::platform::disk;
use crate::ui::shell::Shell;
use crate::ui::widgets::full_sentence;

/// Only this many files get a remark of their own.
const MOST_NAMED: usize = 6;

impl Desk {
    /// Levels that have a file are copied, and those that were never saved move into the pack.
    /// With no file listed, it starts from the level on screen.
    pub(super) fn pack_open_levels(&mut self, shell: &mut Shell) {
        // A game that is only shown to explain a program's fault is nobody's level.
        let is_level = |file: &&OpenFile| {
            let is_borrowed = file.history().is_only_shown() && !file.is_unsaved();
            file.pack.is_none() && !is_borrowed
        };
        let mut files: Vec<_> = self.files.listed().filter(is_level).collect();
        let moved = files.iter().filter(|file| file.origin().is_none() && !file.is_being_saved);
        let moved: Vec<_> = moved.map(|file| file.id).collect();
        if files.is_empty() {
            files.push(self.files.front().0);
        }
        let levels = files.into_iter().flat_map(OpenFile::levels_with_names).collect();
        if self.take_levels(None, levels, "") {
            // The pack must be recoverable before the records of its levels go.
            self.keep_work_now();
            if !moved.is_empty() {
                shell.notify(tr!("{n} level had no file of its own, and has moved into the pack."
                    | "{n} levels had no file of their own, and have moved into the pack."
                        % moved.len()));
            }
            for id in moved {
                self.drop_file(id);
            }
        }
    }

    pub fn ask_for_open_level(&mut self, pack: DocId) {
        let others: Vec<_> = self.files.iter().filter(|file| file.id != pack).collect();
        let ids: Vec<_> = others.iter().map(|file| file.id).collect();
        let names = others.iter().map(|file| file.title()).collect();
        let text = tr!("The pack gets a copy, and the file stays as it is.");
        self.prompts.now(Prompt::list(
            tr!("Add an open level"),
            text,
            names,
            move |index, desk, _| {
                let levels = desk.files.get(ids[index]).map(OpenFile::levels_with_names);
                desk.take_levels(Some(pack), levels.unwrap_or_default(), "");
            },
        ));
    }

    pub fn ask_for_files_to_add(&mut self, pack: DocId) {
        self.choose_file(FilePurpose::Gather(Some(pack)), false);
    }

    /// Adds the level or the pack in pasted text. Text that needs a question opens by itself.
    pub fn paste_into_pack(&mut self, pack: DocId, text: String) {
        let source = Source::Pasted(text, self.files.foremost(None).1.kind);
        let pasted = source.clone();
        let work = async || pasted.read().await;
        self.reader.run(work, move |desk, _, read| match read {
            Ok(read) => {
                desk.take_levels(Some(pack), read.content.levels().to_vec(), "");
                if !read.notes.is_empty() {
                    desk.prompts.now(Prompt::left_out(read.notes.iter().map(placed)));
                }
            }
            Err(_) => desk.read(source),
        });
    }

    /// Reads files, or all those of a folder, in the order of their names.
    pub(super) fn gather(&mut self, pack: Option<DocId>, chosen: Vec<PathBuf>) {
        let folder = match &chosen[..] {
            [] => return,
            [one] => file_name(one),
            [first, ..] => disk::shown(first).parent().map(file_name).unwrap_or_default(),
        };
        let work = async || Ok::<_, Failure>(read_all(chosen).await);
        self.reader.run(work, move |desk, _, gathered| {
            let (levels, mut remarks) =
                gathered.unwrap_or_else(|it| (Vec::new(), vec![full_sentence(it)]));
            desk.take_levels(pack, levels, &folder);
            if let Some(rest @ 1..) = remarks.len().checked_sub(MOST_NAMED) {
                remarks.truncate(MOST_NAMED);
                remarks.push(tr!("There is a remark on {n} more file."
                    | "There are remarks on {n} more files." % rest));
            }
            if !remarks.is_empty() {
                desk.prompts.now(Prompt::left_out(remarks));
            }
        });
    }

    /// Shows a new level. It joins the pack of the level on screen, if that is in one.
    pub(super) fn add_level(&mut self, level: AnyLevel) {
        let file = self.files.foremost(None).0;
        if file.pack.is_some() {
            self.take_levels(Some(file.id), vec![level], "");
        } else {
            self.files.add_content(Content::Level(level), Start::Invented);
        }
    }

    /// Adds levels at the end of `pack`, or makes a new pack of that `name` of them. Returns
    /// whether there was room.
    pub(super) fn take_levels(
        &mut self,
        pack: Option<DocId>,
        levels: Vec<AnyLevel>,
        name: &str,
    ) -> bool {
        let file = pack.and_then(|id| self.files.get_mut(id));
        let before = file.as_ref().map_or(0, |file| file.levels().len());
        if let Err(refusal) = check_count(before + levels.len()) {
            self.prompts.now(Prompt::error(tr!("No level was added"), placed(&refusal)));
            return false;
        }
        if let Some(file) = file {
            let added: Vec<_> = levels.into_iter().map(LevelState::new).collect();
            let first = added.first().map_or(Target::File, |level| Target::Card(level.id));
            file.change(tr!("Add levels"), first, |pack| pack.levels.extend(added));
            let id = file.id;
            self.files.show_pack(id, Some(before));
        } else {
            let header = Header { name: name.into(), ..Header::default() };
            self.files.add_content(Content::Pack(Pack { header, levels }), Start::Packed);
        }
        true
    }
}

/// Returns the files' levels, and a remark on each file that did not come along whole.
async fn read_all(chosen: Vec<PathBuf>) -> (Vec<AnyLevel>, Vec<Text>) {
    let mut paths: Vec<_> = chosen.into_iter().flat_map(disk::files_at).collect();
    paths.sort_by_cached_key(|path| files::natural_order(&file_name(path)));
    let (mut levels, mut remarks) = (Vec::new(), Vec::new());
    for path in paths {
        let name = file_name(&path);
        remarks.extend(match Source::File(path.clone()).read().await {
            Ok(read) => {
                levels.extend_from_slice(files::named(read.content, Some(&path)).levels());
                read.notes
                    .first()
                    .map(|it| tr!("{name} was added. {remark}", name, remark = placed(it)))
            }
            Err(ImportError::Unreadable(problem)) => {
                Some(tr!("{name} was left out. {remark}", name, remark = placed(&problem)))
            }
            Err(_) => {
                Some(tr!("{name} was left out, since it needs a choice. Open it first.", name))
            }
        });
        if levels.len() > MAX_PACK_LEVELS {
            break;
        }
    }
    (levels, remarks)
}
