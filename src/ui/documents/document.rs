//! A level being edited: its history, where it came from, and whether it is saved.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::core::diagnostic::Diagnostic;
use crate::core::history::History;
use crate::core::level::{self, AnyLevel, GameLevel, Kind, json};
use crate::files::{Format, Stamp};

/// A number that no state of any level has had before.
pub fn next_revision() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

/// The file that a document was read from or saved to.
#[derive(Debug, Clone, PartialEq)]
pub struct Origin {
    pub path: PathBuf,
    pub format: Format,
    /// The one that was chosen from a Tiled map.
    pub layer: Option<String>,
    /// As the file was then.
    pub stamp: Option<Stamp>,
}

/// A level on its way into a document.
#[derive(Debug, Clone)]
pub struct Incoming {
    pub level: AnyLevel,
    pub origin: Option<Origin>,
    /// What an import could not carry over.
    pub notes: Vec<Diagnostic>,
    /// Whether it exists nowhere else, as pasted or recovered work does.
    pub is_unsaved: bool,
    /// The first step's name in the history.
    pub step: &'static str,
}

impl Incoming {
    /// A level that can be had again: a new one, or an example.
    pub fn replaceable(level: AnyLevel, step: &'static str) -> Self {
        Self { level, origin: None, notes: Vec::new(), is_unsaved: false, step }
    }
}

pub struct Document<L> {
    history: History<L>,
    /// What the file holds, or `None` if dropping the document would lose all of it.
    saved: Option<L>,
    origin: Option<Origin>,
    notes: Vec<Diagnostic>,
    revision: u64,
    load_count: u64,
    is_dirty: bool,
    /// Whether [`Self::adjust`] may still add to the last step.
    is_adjusting: bool,
}

/// The game's first example.
impl<L: GameLevel> Default for Document<L> {
    fn default() -> Self {
        let example: L = level::examples(L::KIND)
            .first()
            .and_then(|text| json::read(text).ok())
            .unwrap_or_default();
        Self {
            saved: Some(example.clone()),
            history: History::new("Open example", example),
            origin: None,
            notes: Vec::new(),
            revision: next_revision(),
            load_count: 0,
            is_dirty: false,
            is_adjusting: false,
        }
    }
}

impl<L: GameLevel> Document<L> {
    pub fn level(&self) -> &L {
        self.history.current()
    }

    pub fn history(&self) -> &History<L> {
        &self.history
    }

    /// What the import could not carry over.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.notes
    }

    /// One undoable step, unless `level` changes nothing.
    pub fn commit(&mut self, step: &str, level: L) {
        self.is_adjusting = false;
        if self.history.push(step, level) {
            self.changed();
        }
    }

    pub fn edit(&mut self, step: &str, change: impl FnOnce(&mut L)) {
        let mut level = self.level().clone();
        change(&mut level);
        self.commit(step, level);
    }

    /// An edit from typing or dragging a value: it joins the step before if that has the same name,
    /// until the next click, Enter or Tab.
    pub fn adjust(&mut self, step: &str, change: impl FnOnce(&mut L)) {
        let mut level = self.level().clone();
        change(&mut level);
        if level != *self.level() {
            let joins = self.is_adjusting && self.history.label(self.history.position()) == step;
            self.is_adjusting = if joins {
                self.history.amend(step, level)
            } else {
                self.history.push(step, level)
            };
            self.changed();
        }
    }

    fn changed(&mut self) {
        self.revision = next_revision();
        self.is_dirty = self.saved.as_ref() != Some(self.level());
    }
}

/// A document of any game, as the window handles it.
pub trait AnyDocument {
    fn kind(&self) -> Kind;
    fn snapshot(&self) -> AnyLevel;
    fn name(&self) -> &str;
    fn origin(&self) -> Option<&Origin>;
    /// Changes whenever the level does.
    fn revision(&self) -> u64;
    /// Changes when another level is opened in its place.
    fn load_count(&self) -> u64;
    fn is_dirty(&self) -> bool;
    /// Whether the file held something that the document does not.
    fn lost_in_import(&self) -> bool;
    /// Whether `level` is the one shown or the one last saved.
    fn knows(&self, level: &AnyLevel) -> bool;
    /// The current step of the history, and the last.
    fn steps(&self) -> (usize, usize);
    fn go_to(&mut self, step: usize);
    /// Makes the next adjustment a step of its own.
    fn end_adjustment(&mut self);
    fn load(&mut self, incoming: Incoming);
    /// Takes the file's new content as an undoable step.
    fn reload(&mut self, incoming: Incoming);
    /// Notes that the file now holds `level`, or with `None` that it holds nothing of use.
    fn set_saved(&mut self, level: Option<AnyLevel>, origin: Option<Origin>);

    /// The file's name, else the level's.
    fn title(&self) -> String {
        match self.origin().map(|origin| origin.path.as_path()).and_then(Path::file_name) {
            Some(name) => name.to_string_lossy().into_owned(),
            None if self.name().trim().is_empty() => "Untitled".to_owned(),
            None => {
                self.name().chars().take(60).filter(|character| !character.is_control()).collect()
            }
        }
    }
}

impl<L: GameLevel> AnyDocument for Document<L> {
    fn kind(&self) -> Kind {
        L::KIND
    }

    fn snapshot(&self) -> AnyLevel {
        self.level().clone().into()
    }

    fn name(&self) -> &str {
        &self.level().header().name
    }

    fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn load_count(&self) -> u64 {
        self.load_count
    }

    fn is_dirty(&self) -> bool {
        self.is_dirty
    }

    fn lost_in_import(&self) -> bool {
        !self.notes.is_empty()
    }

    fn knows(&self, level: &AnyLevel) -> bool {
        L::try_from(level.clone())
            .is_ok_and(|level| level == *self.level() || self.saved == Some(level))
    }

    fn steps(&self) -> (usize, usize) {
        (self.history.position(), self.history.last())
    }

    fn go_to(&mut self, step: usize) {
        self.history.go_to(step);
        self.is_adjusting = false;
        self.changed();
    }

    fn end_adjustment(&mut self) {
        self.is_adjusting = false;
    }

    fn load(&mut self, incoming: Incoming) {
        let Ok(level) = L::try_from(incoming.level) else { return };
        self.saved = (!incoming.is_unsaved).then(|| level.clone());
        self.history = History::new(incoming.step, level);
        (self.origin, self.notes) = (incoming.origin, incoming.notes);
        self.load_count += 1;
        self.go_to(0);
    }

    fn reload(&mut self, incoming: Incoming) {
        let Ok(level) = L::try_from(incoming.level.clone()) else { return };
        self.commit("Reload from disk", level);
        self.set_saved(Some(incoming.level), incoming.origin);
        self.notes = incoming.notes;
    }

    fn set_saved(&mut self, level: Option<AnyLevel>, origin: Option<Origin>) {
        self.saved = level.and_then(|level| L::try_from(level).ok());
        if self.origin.as_ref().map(|it| &it.path) != origin.as_ref().map(|it| &it.path) {
            self.notes.clear();
        }
        self.origin = origin;
        self.is_adjusting = false;
        self.is_dirty = self.saved.as_ref() != Some(self.level());
    }
}
