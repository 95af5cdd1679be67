//! One open file: a list of levels, where they came from, and whether they are saved.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::open_files::{MakeTab, Start};
use super::open_pack::OpenPack;
use super::reading::Read;
use crate::core::digest::Digest;
use crate::core::level::{AnyLevel, Content, Kind, shown_name};
use crate::files::{Format, Origin, Timestamp, name_or_stem, named, stem_of};
use crate::language::{Text, tr};
use crate::ui::document::{
    AnyDocument, FileHistory, FileState, LevelId, LevelTab, Target, next_revision,
};
use crate::ui::platform::fresh_seed;

/// Names one open file for as long as it is open, and never another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DocId(pub(super) u64);

pub struct OpenLevel {
    pub id: LevelId,
    pub tab: Box<dyn LevelTab>,
    pub kind: Kind,
    /// The larger it is, the more lately the level was brought to the front.
    pub shown_at: u64,
}

/// The file on disk that an open one belongs to.
#[derive(Debug, Clone)]
pub struct Home {
    pub origin: Origin,
    /// This path is the same for all the file's names.
    pub identity: PathBuf,
}

/// Changes whenever a file's content or its home does.
pub type FileRevision = (u64, u64);

pub struct OpenFile {
    pub id: DocId,
    /// Names it from one run to the next, for as long as it has no path.
    pub(super) key: u64,
    pub(super) start: Start,
    history: FileHistory,
    make_tab: MakeTab,
    /// The tabs of the levels in the history's present step. A plain level is a list of one.
    pub(super) levels: Vec<OpenLevel>,
    /// The index of the level that was last in front. Searching a large pack in every frame is slow.
    shown_index: usize,
    pub pack: Option<OpenPack>,
    /// Whether its file is gone, damaged or replaced, which may leave this the only copy.
    pub(super) is_only_copy: bool,
    pub(super) is_being_saved: bool,
    pub(super) has_lost_history: bool,
    home: Option<Home>,
    /// The name that it had when it came to that home.
    name_on_arrival: String,
    /// The file's bytes, if some of them were not UTF-8 and were read as a replacement character.
    misread: Option<Digest>,
    /// What can be had again, or `None` if closing would lose all of it.
    saved: Option<Content>,
    /// For restored work, the history's revision and the date of its last edit in an earlier run.
    pub(super) restored: Option<(u64, Timestamp)>,
    /// Changes with `home`, `saved` and `key`.
    settled_at: u64,
    /// The revision that was last compared with `saved`, and whether it differed.
    compared: Cell<Option<(FileRevision, bool)>>,
}

impl OpenFile {
    /// It has no home yet, and is unsaved unless its content can be had again.
    pub(super) fn new(content: Content, start: Start, make_tab: MakeTab) -> Self {
        let mut file = Self {
            id: DocId(next_revision()),
            key: fresh_seed(),
            start,
            pack: matches!(content, Content::Pack(_)).then(OpenPack::default),
            saved: start.can_be_had_again().then(|| content.clone()),
            history: FileHistory::new(start.label(), FileState::new(content)),
            make_tab,
            levels: Vec::new(),
            shown_index: 0,
            is_only_copy: false,
            is_being_saved: false,
            has_lost_history: false,
            home: None,
            name_on_arrival: String::new(),
            misread: None,
            restored: None,
            settled_at: 0,
            compared: Cell::new(None),
        };
        file.follow_history();
        if let Some(pack) = file.pack.as_mut().filter(|_| start.is_for_playing()) {
            pack.hand_over();
        }
        file
    }

    pub fn history(&self) -> &FileHistory {
        &self.history
    }

    /// Adds one undoable step that adds, moves, replaces or removes whole levels.
    pub fn change(&mut self, label: Text, target: Target, change: impl FnOnce(&mut FileState)) {
        self.history.record(label, target, change);
        self.follow_history();
    }

    /// Like [`Self::change`], but a run of typing in one field is one step.
    pub fn adjust(&mut self, label: Text, target: Target, change: impl FnOnce(&mut FileState)) {
        self.history.adjust(label, target, change);
        self.follow_history();
    }

    pub(super) fn go_to_step(&mut self, step: usize) {
        self.history.go_to(step);
        self.follow_history();
    }

    /// Brings the tabs into line with the history's present step.
    fn follow_history(&mut self) {
        let file = self.history.read(FileState::clone);
        let mut old: HashMap<_, _> = self.levels.drain(..).map(|level| (level.id, level)).collect();
        for state in &file.levels {
            let mut level = old.remove(&state.id).unwrap_or_else(|| OpenLevel {
                id: state.id,
                kind: state.level.kind(),
                tab: (self.make_tab)(&self.history, state),
                shown_at: 0,
            });
            level.tab.document_mut().follow(state);
            self.levels.push(level);
        }
        if let Some((pack, header)) = self.pack.as_mut().zip(file.pack_header) {
            pack.header = header;
        }
        self.find_shown();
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
            Some(pack) => &pack.header.name,
            None => self.levels[0].tab.document().name(),
        }
    }

    /// Returns its own name or, without one, its file's.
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

    pub fn shown_index(&self) -> usize {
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

    fn find_shown(&mut self) {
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

    /// Suggests a name for a new file: that of its own file, unless it has been renamed since.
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
        let revision = self.revision();
        let known = self.compared.get().filter(|&(compared, _)| compared == revision);
        // A file on the disk must show whatever Save would write into it.
        let content =
            || if self.path().is_some() { self.snapshot() } else { self.history.users_content() };
        let has_edits = known.map_or_else(|| !self.was_saved_as(&content()), |it| it.1);
        self.compared.set(Some((revision, has_edits)));
        has_edits
    }

    pub(super) fn knows_what_is_saved(&self) -> bool {
        self.saved.is_some()
    }

    pub(super) fn was_saved_as(&self, content: &Content) -> bool {
        self.saved.as_ref() == Some(content)
    }

    pub fn revision(&self) -> FileRevision {
        (self.history.revision(), self.settled_at)
    }

    pub fn snapshot(&self) -> Content {
        self.history.read(FileState::content)
    }

    /// When restored work was last edited, if that is known and it has not been edited since.
    pub(super) fn restored_date(&self) -> Option<Timestamp> {
        let (revision, date) = self.restored?;
        (revision == self.history.revision()).then_some(date)
    }

    /// Gives up its key, since another file is about to take that.
    pub(super) fn take_new_key(&mut self) {
        self.key = fresh_seed();
        self.settled_at = next_revision();
    }

    /// Notes what was read from its file. What the levels hold is left as it is.
    pub(super) fn settle_as_read(&mut self, read: &Read) {
        let is_misread = read.notes.iter().any(|note| note.code == "not-utf-8");
        self.misread = read.home.as_ref().filter(|_| is_misread).and_then(|it| it.origin.content);
        self.settle(read.home.clone(), Some(read.content.clone()));
    }

    /// Notes where the file lives, and what it holds there.
    pub(super) fn settle(&mut self, home: Option<Home>, saved: Option<Content>) {
        if home.as_ref().map(|it| &it.origin.path) != self.origin().map(|it| &it.path) {
            self.name_on_arrival = self.name().into();
        }
        (self.home, self.saved, self.is_only_copy) = (home, saved, false);
        self.settled_at = next_revision();
    }

    /// Returns the origin, if its format can hold all that both the file and the levels do.
    pub(super) fn origin_to_save_to(&self) -> Option<&Origin> {
        let is_plain = |it: &dyn AnyDocument| it.name().is_empty() && it.notes().is_empty();
        self.origin().filter(|origin| match origin.format {
            Format::Level => !self.would_save_misread_text(),
            Format::Script => self.documents().all(is_plain),
            _ => false,
        })
    }

    /// Whether saving would replace letters that were not UTF-8 by the mark that they were read as.
    pub(super) fn would_save_misread_text(&self) -> bool {
        self.misread.is_some()
            && self.misread == self.origin().and_then(|origin| origin.content)
            && self.snapshot().to_json().contains(char::REPLACEMENT_CHARACTER)
    }

    /// Whether it is an example that was only looked at, so that nobody needs to close it.
    pub(super) fn is_spare(&self) -> bool {
        matches!(self.start, Start::FirstScreen | Start::Example)
            && self.home.is_none()
            && self.pack.is_none()
            && self.history.last() == 0
    }

    pub fn is_for_playing(&self) -> bool {
        self.pack.as_ref().is_some_and(|pack| pack.is_for_playing)
    }

    /// Returns `None` for a pack, whose levels come and go, so that no tab can rely on them.
    pub fn game(&self) -> Option<Kind> {
        self.pack.is_none().then(|| self.levels[0].kind)
    }

    fn documents(&self) -> impl Iterator<Item = &dyn AnyDocument> {
        self.levels.iter().map(|level| level.tab.document())
    }
}

/// A path as the window names it.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
