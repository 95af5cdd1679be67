//! One open file: a list of levels, where they came from, and whether they are saved.

use std::borrow::Cow;
use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};

use rustc_hash::FxHasher;

use super::open_pack::OpenPack;
use crate::core::level::{AnyLevel, Content, Kind, Pack, shown_name};
use crate::files::{Format, Origin, name_or_stem, named, stem_of};
use crate::language::{Text, tr};
use crate::ui::document::{AnyDocument, LevelTab, next_revision};

/// Names one open file for as long as it is open, and never another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DocId(pub(super) u64);

/// Names one open level, wherever in its pack it is moved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct LevelId(pub(super) u64);

pub struct OpenLevel {
    pub id: LevelId,
    pub tab: Box<dyn LevelTab>,
    pub kind: Kind,
    /// The larger, the more lately it was brought to the front.
    pub shown_at: u64,
}

/// The file on disk that an open one belongs to.
#[derive(Debug, Clone)]
pub struct Home {
    pub origin: Origin,
    /// The same for all the file's names.
    pub identity: PathBuf,
}

#[expect(clippy::struct_excessive_bools, reason = "each can hold without the others")]
pub struct OpenFile {
    pub id: DocId,
    /// Never empty. A plain level is a list of one.
    pub(super) levels: Vec<OpenLevel>,
    /// Of the level that was last in front. A frame asks for it too often to search a large pack.
    shown_index: usize,
    pub pack: Option<OpenPack>,
    /// Whether it is an example that nobody needs to close.
    pub(super) is_example: bool,
    /// Whether its file is gone, damaged or replaced, which may leave this the only copy.
    pub(super) is_only_copy: bool,
    pub(super) is_being_saved: bool,
    pub(super) has_lost_history: bool,
    home: Option<Home>,
    /// Its own name when it came to that home.
    name_on_arrival: String,
    /// What can be had again, or `None` if closing would lose all of it.
    saved: Option<Content>,
    /// Changes with `home` and `saved`.
    settled_at: u64,
    /// The state that was last compared with `saved`, and whether it differed.
    compared: Cell<Option<(u64, bool)>>,
}

impl OpenFile {
    pub(super) fn new(levels: Vec<OpenLevel>, pack: Option<OpenPack>) -> Self {
        Self {
            id: DocId(next_revision()),
            levels,
            shown_index: 0,
            pack,
            is_example: false,
            is_only_copy: false,
            is_being_saved: false,
            has_lost_history: false,
            home: None,
            name_on_arrival: String::new(),
            saved: None,
            settled_at: 0,
            compared: Cell::new(None),
        }
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.home.as_ref().map(|home| &home.origin)
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.origin().map(|origin| &*origin.path)
    }

    pub(super) fn home(&self) -> Option<&Home> {
        self.home.as_ref()
    }

    pub fn levels(&self) -> &[OpenLevel] {
        &self.levels
    }

    /// The name that its author gave it, which may be empty.
    pub fn name(&self) -> &str {
        match &self.pack {
            Some(pack) => &pack.outline().header.name,
            None => self.levels[0].tab.document().name(),
        }
    }

    /// Its own name or, without one, its file's.
    pub fn name_or_stem(&self) -> Cow<'_, str> {
        name_or_stem(self.name(), self.path())
    }

    /// All that it holds, under its file's name if it has none.
    pub fn named_snapshot(&self) -> Content {
        named(self.snapshot(), self.path())
    }

    pub fn levels_with_names(&self) -> Vec<AnyLevel> {
        self.named_snapshot().levels().to_vec()
    }

    /// The level that was last in front.
    pub fn shown(&self) -> &OpenLevel {
        &self.levels[self.shown_index]
    }

    pub(super) fn shown_index(&self) -> usize {
        self.shown_index
    }

    pub(super) fn bring_forward(&mut self, index: usize) {
        (self.levels[index].shown_at, self.shown_index) = (next_revision(), index);
    }

    /// Sends a level behind all others, and gives the place that it had.
    pub(super) fn send_back(&mut self, index: usize) -> u64 {
        let shown_at = std::mem::take(&mut self.levels[index].shown_at);
        self.find_shown();
        shown_at
    }

    pub(super) fn find_shown(&mut self) {
        let indices = (0..self.levels.len()).rev();
        self.shown_index = indices.max_by_key(|&it| self.levels[it].shown_at).unwrap_or(0);
    }

    /// The file's name, else its own.
    pub fn title(&self) -> Text {
        const LONGEST: usize = 60;
        if let Some(origin) = self.origin() {
            return Text::verbatim(file_name(&origin.path));
        }
        let start = self.name().chars().take(LONGEST);
        let name: String = start.filter(|character| !character.is_control()).collect();
        if name.trim().is_empty() { tr!("Untitled") } else { shown_name(&name) }
    }

    /// What to call a new file of it: as its file is called, unless it has been renamed since.
    pub(super) fn stem(&self) -> String {
        let of_file =
            self.path().and_then(Path::file_stem).map(|stem| stem.to_string_lossy().into_owned());
        let of_name = stem_of(&shown_name(self.name()).to_string());
        let is_renamed = self.name() != self.name_on_arrival;
        let stem = if is_renamed { of_name.or(of_file) } else { of_file.or(of_name) };
        stem.unwrap_or_else(|| match self.pack {
            Some(_) => tr!("a file's name" => "pack").into(),
            None => tr!("a file's name" => "level").into(),
        })
    }

    /// Whether closing it would lose anything.
    pub fn is_unsaved(&self) -> bool {
        self.is_only_copy || self.has_edits()
    }

    pub(super) fn has_edits(&self) -> bool {
        let state = self.state();
        let known = self.compared.get().filter(|&(compared, _)| compared == state);
        let has_edits = known.map_or_else(|| !self.was_saved_as(&self.snapshot()), |it| it.1);
        self.compared.set(Some((state, has_edits)));
        has_edits
    }

    pub(super) fn knows_what_is_saved(&self) -> bool {
        self.saved.is_some()
    }

    pub(super) fn was_saved_as(&self, content: &Content) -> bool {
        self.saved.as_ref() == Some(content)
    }

    /// Differs whenever a level or the file's home does.
    pub fn state(&self) -> u64 {
        let mut hasher = FxHasher::default();
        (self.settled_at, self.pack.as_ref().map(OpenPack::revision)).hash(&mut hasher);
        self.documents().for_each(|document| document.revision().hash(&mut hasher));
        hasher.finish()
    }

    pub fn snapshot(&self) -> Content {
        let Some(pack) = &self.pack else { return self.levels[0].tab.document().snapshot().into() };
        let levels = self.documents().map(AnyDocument::snapshot).collect();
        Content::Pack(Pack { header: pack.outline().header.clone(), levels })
    }

    /// Notes where the file lives, and what it holds there.
    pub(super) fn settle(&mut self, home: Option<Home>, saved: Option<Content>) {
        if home.as_ref().map(|it| &it.origin.path) != self.origin().map(|it| &it.path) {
            self.name_on_arrival = self.name().into();
        }
        (self.home, self.saved, self.is_only_copy) = (home, saved, false);
        self.settled_at = next_revision();
    }

    /// The origin, if its format can hold all that both the file and the levels do.
    pub(super) fn origin_to_save_to(&self) -> Option<&Origin> {
        let is_plain = |it: &dyn AnyDocument| it.name().is_empty() && it.notes().is_empty();
        self.origin().filter(|origin| match origin.format {
            Format::Level => true,
            Format::Script => self.documents().all(is_plain),
            _ => false,
        })
    }

    /// An example that was only looked at.
    pub(super) fn is_spare(&self) -> bool {
        self.is_example
            && self.home.is_none()
            && self.pack.is_none()
            && self.documents().all(|it| it.steps() == (0, 0))
    }

    /// `None` for a pack, whose levels come and go, so that no tab can rely on them.
    pub fn game(&self) -> Option<Kind> {
        self.pack.is_none().then(|| self.levels[0].kind)
    }

    /// With those that only the pack's Undo or Redo would bring back.
    pub(super) fn all_levels(&self) -> impl Iterator<Item = &OpenLevel> {
        self.levels.iter().chain(self.pack.iter().flat_map(|pack| &pack.absent))
    }

    pub(super) fn all_levels_mut(&mut self) -> impl Iterator<Item = &mut OpenLevel> {
        self.levels.iter_mut().chain(self.pack.iter_mut().flat_map(|pack| &mut pack.absent))
    }

    fn documents(&self) -> impl Iterator<Item = &dyn AnyDocument> {
        self.levels.iter().map(|level| level.tab.document())
    }
}

/// A path as the window names it.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
