//! A level being edited, with its history. It knows nothing of files.

use std::any::Any;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::core::diagnostic::Diagnostic;
use crate::core::history::History;
use crate::core::level::{AnyLevel, GameLevel};
use crate::language::{Text, tr};
use crate::ui::shell::Tab;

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

/// A level on its way into a document.
#[derive(Debug, Clone)]
pub struct Incoming<L = AnyLevel> {
    pub level: L,
    /// What an import could not carry over.
    pub notes: Vec<Diagnostic>,
}

impl<L> From<L> for Incoming<L> {
    fn from(level: L) -> Self {
        Self { level, notes: Vec::new() }
    }
}

pub struct Document<L> {
    /// Each state has its revision, which comes back with it.
    history: History<(L, u64)>,
    notes: Vec<Diagnostic>,
    /// Whether [`Self::adjust`] may still add to the last step.
    is_adjusting: bool,
}

impl<L: GameLevel> Document<L> {
    /// `step` names the start of the history.
    pub fn new(step: Text, level: L, notes: Vec<Diagnostic>) -> Self {
        Self { history: History::new(step, (level, next_revision())), notes, is_adjusting: false }
    }

    pub fn level(&self) -> &L {
        &self.history.current().0
    }

    pub fn history(&self) -> &History<(L, u64)> {
        &self.history
    }

    /// One undoable step, unless `level` changes nothing.
    pub fn commit(&mut self, step: impl Into<Text>, level: L) {
        self.is_adjusting = false;
        self.push(step.into(), level);
    }

    pub fn edit(&mut self, step: impl Into<Text>, change: impl FnOnce(&mut L)) {
        let mut level = self.level().clone();
        change(&mut level);
        self.commit(step, level);
    }

    /// An edit from typing or dragging a value: it joins the step before if that has the same name,
    /// until the next click, Enter or Tab.
    pub fn adjust(&mut self, step: impl Into<Text>, change: impl FnOnce(&mut L)) {
        let mut level = self.level().clone();
        change(&mut level);
        if level != *self.level() {
            let step = step.into();
            if self.is_adjusting && *self.history.label(self.history.position()) == step {
                self.history.take_back();
            }
            self.is_adjusting = self.push(step, level);
        }
    }

    /// Says whether it changed anything.
    fn push(&mut self, step: Text, level: L) -> bool {
        let is_change = level != *self.level();
        if is_change {
            let left_behind = self.level().bytes_apart_from(&level);
            let added = level.bytes_apart_from(self.level());
            self.history.push(step, (level, next_revision()), left_behind.max(added));
        }
        is_change
    }
}

/// A document of any game, as the desk and the window see it.
pub trait AnyDocument {
    fn snapshot(&self) -> AnyLevel;
    fn name(&self) -> &str;
    /// What the import could not carry over.
    fn notes(&self) -> &[Diagnostic];
    /// Stands for the present state. No other state of any level has the same.
    fn revision(&self) -> u64;
    /// The current step of the history, and the last.
    fn steps(&self) -> (usize, usize);
    fn go_to(&mut self, step: usize);
    /// Makes the next adjustment a step of its own.
    fn end_adjustment(&mut self);
    /// Takes the file's new content, which must be of the same game, as an undoable step.
    fn reload(&mut self, incoming: Incoming);
    /// The notes were about a file that the level has now left.
    fn forget_notes(&mut self);
    /// The memory that Undo and Redo take.
    fn history_bytes(&self) -> usize;
    /// Drops the step that is least likely to be missed.
    fn forget_a_step(&mut self);
}

impl<L: GameLevel> AnyDocument for Document<L> {
    fn snapshot(&self) -> AnyLevel {
        self.level().clone().into()
    }

    fn name(&self) -> &str {
        &self.level().header().name
    }

    fn notes(&self) -> &[Diagnostic] {
        &self.notes
    }

    fn revision(&self) -> u64 {
        self.history.current().1
    }

    fn steps(&self) -> (usize, usize) {
        (self.history.position(), self.history.last())
    }

    fn go_to(&mut self, step: usize) {
        self.history.go_to(step);
        self.is_adjusting = false;
    }

    fn end_adjustment(&mut self) {
        self.is_adjusting = false;
    }

    fn reload(&mut self, incoming: Incoming) {
        if let Ok(level) = L::try_from(incoming.level) {
            self.commit(tr!("Reload from disk"), level);
            self.notes = incoming.notes;
        }
    }

    fn forget_notes(&mut self) {
        self.notes.clear();
    }

    fn history_bytes(&self) -> usize {
        self.history.bytes()
    }

    fn forget_a_step(&mut self) {
        self.history.forget_one();
        self.is_adjusting &= self.history.position() > 0;
    }
}
