//! One history for a whole file, in the order of time.
//!
//! Every step is a snapshot of all the file's levels. A step shares the levels that it leaves alone
//! with the step before it, so drawing in one level of a large pack costs little.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::next_revision;
use crate::core::history::History;
use crate::core::level::{AnyLevel, Content, Header, Pack};
use crate::language::{Text, tr};

/// Names one open level, wherever in its pack it is moved and however it is edited.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct LevelId(u64);

/// One level at one moment.
#[derive(Debug)]
pub struct LevelState {
    pub id: LevelId,
    pub level: AnyLevel,
    /// No other state of any level has the same revision, and later states have larger ones.
    pub revision: u64,
}

impl LevelState {
    /// The first state of a level that is new to its file.
    pub fn new(level: AnyLevel) -> Rc<Self> {
        Rc::new(Self { id: LevelId(next_revision()), level, revision: next_revision() })
    }

    /// The same level with other content, or this very state if the content is equal.
    pub fn changed_to(self: &Rc<Self>, level: AnyLevel) -> Rc<Self> {
        if level == self.level {
            return self.clone();
        }
        Rc::new(Self { id: self.id, level, revision: next_revision() })
    }
}

/// One file at one moment.
#[derive(Debug, Clone)]
pub struct FileState {
    /// A plain level has no header besides its own.
    pub pack_header: Option<Header>,
    /// There is always at least one.
    pub levels: Vec<Rc<LevelState>>,
}

impl FileState {
    pub fn new(content: Content) -> Self {
        let (pack_header, levels) = match content {
            Content::Level(level) => (None, vec![level]),
            Content::Pack(pack) => (Some(pack.header), pack.levels),
        };
        Self { pack_header, levels: levels.into_iter().map(LevelState::new).collect() }
    }

    pub fn content(&self) -> Content {
        let Some(header) = self.pack_header.clone() else {
            return self.levels[0].level.clone().into();
        };
        let levels = self.levels.iter().map(|state| state.level.clone()).collect();
        Content::Pack(Pack { header, levels })
    }

    pub fn index_of(&self, id: LevelId) -> Option<usize> {
        self.levels.iter().position(|state| state.id == id)
    }

    pub fn level(&self, id: LevelId) -> Option<&Rc<LevelState>> {
        self.levels.iter().find(|state| state.id == id)
    }

    pub fn set_level(&mut self, id: LevelId, level: AnyLevel) {
        if let Some(index) = self.index_of(id) {
            self.levels[index] = self.levels[index].changed_to(level);
        }
    }

    /// Returns the state that this one becomes when it takes on `content`.
    ///
    /// A level that is recognised keeps its id, and with it its tab, its selection and its view.
    pub fn updated(&self, content: &Content) -> Self {
        let new = content.levels();
        let is_same_count = self.levels.len() == new.len();
        let mut unclaimed: Vec<_> = self.levels.iter().enumerate().collect();
        let mut found: Vec<Option<Rc<LevelState>>> = vec![None; new.len()];
        let mut claim = |is_match: &dyn Fn(usize, &AnyLevel, usize, &AnyLevel) -> bool| {
            for (index, slot) in found.iter_mut().enumerate().filter(|(_, slot)| slot.is_none()) {
                let level = &new[index];
                let place = unclaimed.iter().position(|&(old_index, old)| {
                    old.level.kind() == level.kind()
                        && is_match(old_index, &old.level, index, level)
                });
                *slot = place.map(|place| unclaimed.remove(place).1.changed_to(level.clone()));
            }
        };
        claim(&|_, old, _, new| old == new);
        claim(&|_, old, _, new| !new.name().is_empty() && old.name() == new.name());
        claim(&|old_index, _, index, _| is_same_count && old_index == index);

        let state = |(found, level): (Option<_>, &AnyLevel)| {
            found.unwrap_or_else(|| LevelState::new(level.clone()))
        };
        let pack_header = self.pack_header.as_ref().map(|_| content.header().clone());
        Self { pack_header, levels: found.into_iter().zip(new).map(state).collect() }
    }

    fn revisions(&self) -> impl Iterator<Item = u64> {
        self.levels.iter().map(|state| state.revision)
    }

    fn is_same_as(&self, other: &Self) -> bool {
        self.pack_header == other.pack_header && self.revisions().eq(other.revisions())
    }

    /// About how much memory this state does not share with `other`.
    fn bytes_apart_from(&self, other: &Self) -> usize {
        let others: HashMap<_, _> = other.levels.iter().map(|state| (state.id, state)).collect();
        let level_bytes = self.levels.iter().map(|state| match others.get(&state.id) {
            Some(other) if other.revision == state.revision => 0,
            other => state.level.bytes_apart_from(other.map(|other| &other.level)),
        });
        size_of_val(self.levels.as_slice()) + level_bytes.sum::<usize>()
    }
}

/// What a step changed, so that Undo and Redo can show it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// The file as a whole, such as a pack's name.
    File,
    /// A level's card in its pack: the level was added, moved, replaced or removed.
    Card(LevelId),
    /// The inside of a level.
    Level(LevelId),
}

struct Step {
    state: FileState,
    target: Target,
    revision: u64,
    /// gridsmith made this step to show something, so it is none of the user's work.
    is_only_shown: bool,
}

struct Steps {
    list: History<Step>,
    /// Whether [`FileHistory::adjust`] may still add to the last step.
    is_adjusting: bool,
}

/// A handle on a file's history. The file and the documents of all its levels share it.
#[derive(Clone)]
pub struct FileHistory(Rc<RefCell<Steps>>);

impl FileHistory {
    /// `label` says how the file came to be open.
    pub fn new(label: Text, state: FileState) -> Self {
        let first =
            Step { state, target: Target::File, revision: next_revision(), is_only_shown: false };
        Self(Rc::new(RefCell::new(Steps { list: History::new(label, first), is_adjusting: false })))
    }

    /// Reads the present state of the file.
    pub fn read<T>(&self, read: impl FnOnce(&FileState) -> T) -> T {
        read(&self.0.borrow().list.current().state)
    }

    /// Stands for the present state of the whole file, and comes back with it on Undo.
    pub fn revision(&self) -> u64 {
        self.0.borrow().list.current().revision
    }

    /// The number of the present step. Step 0 is the oldest state that Undo can reach.
    pub fn position(&self) -> usize {
        self.0.borrow().list.position()
    }

    /// The number of the newest step.
    pub fn last(&self) -> usize {
        self.0.borrow().list.last()
    }

    /// How many old steps were dropped to save memory.
    pub fn dropped(&self) -> usize {
        self.0.borrow().list.forgotten()
    }

    /// The memory that Undo and Redo take.
    pub fn bytes(&self) -> usize {
        self.0.borrow().list.bytes()
    }

    pub fn target(&self, step: usize) -> Target {
        self.0.borrow().list.state(step).map_or(Target::File, |step| step.target)
    }

    /// Where the level of a step stands now or, if it is gone, where it stood at that step.
    pub fn index_of_target(&self, step: usize) -> Option<usize> {
        let (Target::Card(id) | Target::Level(id)) = self.target(step) else { return None };
        let list = &self.0.borrow().list;
        let moments = [list.position(), step, step.saturating_sub(1)];
        moments.into_iter().find_map(|moment| list.state(moment)?.state.index_of(id))
    }

    /// The name of a step. In a pack, an edit within a level says which level.
    pub fn label(&self, step: usize) -> Text {
        let label = self.0.borrow().list.label(step).clone();
        let is_pack = self.read(|file| file.pack_header.is_some());
        match (self.target(step), self.index_of_target(step)) {
            // Its number may belong to another level by now.
            (Target::Level(id), _)
                if step <= self.position() && self.read(|it| it.level(id).is_none()) =>
            {
                tr!("Removed level: {step}", step = label)
            }
            (Target::Level(_), Some(index)) if is_pack => {
                tr!("Level {number}: {step}", number = Text::verbatim(index + 1), step = label)
            }
            _ => label,
        }
    }

    /// Whether Undo or Redo can reach the edit that gave a level this revision.
    pub fn has_edit(&self, id: LevelId, revision: u64) -> bool {
        let list = &self.0.borrow().list;
        let steps = (0..=list.last()).filter_map(|step| list.state(step));
        let mut edits = steps.filter(|step| step.target == Target::Level(id));
        edits.any(|step| step.state.level(id).is_some_and(|level| level.revision == revision))
    }

    /// Adds one undoable step, unless `change` changes nothing.
    pub fn record(&self, label: Text, target: Target, change: impl FnOnce(&mut FileState)) {
        self.end_adjustment();
        self.push(label, target, change);
    }

    /// Records an edit from typing or from dragging a value. It replaces the step before if that
    /// was the same adjustment, until [`Self::end_adjustment`].
    pub fn adjust(&self, label: Text, target: Target, change: impl FnOnce(&mut FileState)) {
        let position = self.position();
        let is_same = self.target(position) == target;
        let mut steps = self.0.borrow_mut();
        if steps.is_adjusting && is_same && *steps.list.label(position) == label {
            steps.list.take_back();
        }
        drop(steps);
        let is_step = self.push(label, target, change);
        self.0.borrow_mut().is_adjusting = is_step;
    }

    /// Says that the present step only shows something, and is none of the user's work.
    pub fn mark_as_only_shown(&self) {
        self.0.borrow_mut().list.current_mut().is_only_shown = true;
    }

    pub fn is_only_shown(&self) -> bool {
        self.0.borrow().list.current().is_only_shown
    }

    /// Returns the file as the user last left it.
    pub fn users_content(&self) -> Content {
        let list = &self.0.borrow().list;
        let mut steps = (0..=list.position()).rev().filter_map(|step| list.state(step));
        steps.find(|step| !step.is_only_shown).unwrap_or(list.current()).state.content()
    }

    /// Makes the next adjustment a step of its own.
    pub fn end_adjustment(&self) {
        self.0.borrow_mut().is_adjusting = false;
    }

    /// The file's documents must then be told, by [`super::AnyDocument::follow`].
    pub fn go_to(&self, step: usize) {
        self.0.borrow_mut().list.go_to(step);
        self.end_adjustment();
    }

    /// Drops the step that is least likely to be missed.
    pub fn drop_a_step(&self) {
        let steps = &mut *self.0.borrow_mut();
        steps.list.forget_one();
        steps.is_adjusting &= steps.list.position() > 0;
    }

    /// Returns whether `change` changed anything.
    fn push(&self, label: Text, target: Target, change: impl FnOnce(&mut FileState)) -> bool {
        let before = self.read(FileState::clone);
        let mut state = before.clone();
        change(&mut state);
        let is_change = !state.is_same_as(&before);
        if is_change {
            let bytes = before.bytes_apart_from(&state).max(state.bytes_apart_from(&before));
            let step = Step { state, target, revision: next_revision(), is_only_shown: false };
            self.0.borrow_mut().list.push(label, step, bytes);
        }
        is_change
    }
}
