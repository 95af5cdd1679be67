//! A level being edited. Its edits go into the history of its file. It knows nothing of the disk.

mod file_history;

use std::any::Any;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::core::diagnostic::Diagnostic;
use crate::core::level::{AnyLevel, Content, GameLevel};
use crate::language::Text;
use crate::ui::shell::Tab;
pub use file_history::{FileHistory, FileState, LevelId, LevelState, Target};

/// A number that is larger than every one before it.
pub fn next_revision() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

/// A tab on one level. Every open level has its own, and with it its own selection and view.
pub trait LevelTab: Tab + Any {
    fn document(&self) -> &dyn AnyDocument;
    fn document_mut(&mut self) -> &mut dyn AnyDocument;
}

pub struct Document<L> {
    history: FileHistory,
    id: LevelId,
    /// A copy of what the history's present step holds, in the game's own type.
    level: L,
    revision: u64,
    notes: Vec<Diagnostic>,
}

impl<L: GameLevel> Document<L> {
    /// A document on one level of `history`. That level must be of this game.
    pub fn new(history: &FileHistory, state: &LevelState) -> Self {
        Self {
            history: history.clone(),
            id: state.id,
            level: Self::level_of(state),
            revision: state.revision,
            notes: Vec::new(),
        }
    }

    /// A document that belongs to no file.
    pub fn detached(level: L) -> Self {
        let file = FileState::new(Content::Level(level.into()));
        let state = file.levels[0].clone();
        Self::new(&FileHistory::new(Text::EMPTY, file), &state)
    }

    pub fn level(&self) -> &L {
        &self.level
    }

    pub fn history(&self) -> &FileHistory {
        &self.history
    }

    /// Whether Undo or Redo can reach the edit that gave this revision.
    pub fn has_edit(&self, revision: u64) -> bool {
        self.history.has_edit(self.id, revision)
    }

    /// Adds one undoable step, unless `level` changes nothing.
    pub fn commit(&mut self, step: impl Into<Text>, level: L) {
        let id = self.id;
        self.history.record(step.into(), Target::Level(id), |it| it.set_level(id, level.into()));
        self.catch_up();
    }

    pub fn edit(&mut self, step: impl Into<Text>, change: impl FnOnce(&mut L)) {
        let mut level = self.level.clone();
        change(&mut level);
        self.commit(step, level);
    }

    /// An edit from typing or dragging a value: it joins the step before if that has the same name,
    /// until the next click, Enter or Tab.
    pub fn adjust(&mut self, step: impl Into<Text>, change: impl FnOnce(&mut L)) {
        let mut level = self.level.clone();
        change(&mut level);
        if level != self.level {
            let id = self.id;
            let set = |file: &mut FileState| file.set_level(id, level.into());
            self.history.adjust(step.into(), Target::Level(id), set);
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        if let Some(state) = self.history.read(|file| file.level(self.id).map(Rc::clone)) {
            self.follow(&state);
        }
    }

    fn level_of(state: &LevelState) -> L {
        L::try_from(state.level.clone()).expect("a level never changes its game")
    }
}

/// A document of any game, as the desk and the window see it.
pub trait AnyDocument {
    fn snapshot(&self) -> AnyLevel;
    fn name(&self) -> &str;
    /// What the import could not carry over.
    fn notes(&self) -> &[Diagnostic];
    fn set_notes(&mut self, notes: Vec<Diagnostic>);
    /// Stands for the present state. No other state of any level has the same.
    fn revision(&self) -> u64;
    /// Takes over the state that its level has in the history now.
    fn follow(&mut self, state: &LevelState);
}

impl<L: GameLevel> AnyDocument for Document<L> {
    fn snapshot(&self) -> AnyLevel {
        self.level.clone().into()
    }

    fn name(&self) -> &str {
        &self.level.header().name
    }

    fn notes(&self) -> &[Diagnostic] {
        &self.notes
    }

    fn set_notes(&mut self, notes: Vec<Diagnostic>) {
        self.notes = notes;
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn follow(&mut self, state: &LevelState) {
        if state.revision != self.revision {
            self.level = Self::level_of(state);
            self.revision = state.revision;
        }
    }
}
