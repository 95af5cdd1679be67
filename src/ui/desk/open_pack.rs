//! What makes an open file a pack: its own name, and a history of the order of its levels.

use super::open_file::{LevelId, OpenFile, OpenLevel};
use crate::core::history::History;
use crate::core::level::Header;
use crate::language::Text;
use crate::ui::document::next_revision;

/// All of a pack but what is in its levels, which have histories of their own.
#[derive(Debug, Clone, PartialEq)]
pub struct Outline {
    pub header: Header,
    /// Never empty.
    pub order: Vec<LevelId>,
}

pub struct OpenPack {
    /// Each state with its revision.
    history: History<(Outline, u64)>,
    /// The levels that are not in the pack now, and that Undo or Redo may bring back.
    pub(super) absent: Vec<OpenLevel>,
    /// Like a level's: when the pack as a whole was last brought to the front.
    pub shown_at: u64,
    /// Whether it was handed over to be played, and so opens on its level select.
    pub is_for_playing: bool,
    /// The index of a level that has just come in, until its screen has shown it.
    pub added: Option<usize>,
}

impl OpenPack {
    pub(super) fn new(step: Text, header: Header, levels: &[OpenLevel]) -> Self {
        let outline = Outline { header, order: levels.iter().map(|level| level.id).collect() };
        let history = History::new(step, (outline, next_revision()));
        Self { history, absent: Vec::new(), shown_at: 0, is_for_playing: false, added: None }
    }

    pub fn outline(&self) -> &Outline {
        &self.history.current().0
    }

    pub fn history(&self) -> &History<(Outline, u64)> {
        &self.history
    }

    pub fn revision(&self) -> u64 {
        self.history.current().1
    }
}

impl OpenFile {
    /// One undoable step of a pack. With `joins`, as for typing, it replaces the step before.
    /// Says whether there is a step.
    pub fn rearrange(
        &mut self,
        step: Text,
        joins: bool,
        change: impl FnOnce(&mut Outline),
    ) -> bool {
        let Some(pack) = &mut self.pack else { return false };
        let mut outline = pack.outline().clone();
        change(&mut outline);
        if joins {
            pack.history.take_back();
        }
        let is_step = outline != *pack.outline() && !outline.order.is_empty();
        if is_step {
            let bytes = size_of_val(outline.order.as_slice());
            pack.history.push(step, (outline, next_revision()), bytes);
        }
        self.follow_outline();
        is_step
    }

    pub fn is_for_playing(&self) -> bool {
        self.pack.as_ref().is_some_and(|pack| pack.is_for_playing)
    }

    pub fn go_to_arrangement(&mut self, step: usize) {
        if let Some(pack) = &mut self.pack {
            pack.history.go_to(step);
            self.follow_outline();
        }
    }

    /// Keeps levels at hand for [`Self::rearrange`] to put into the order, and gives their ids.
    pub(super) fn stock(&mut self, levels: Vec<OpenLevel>) -> Vec<LevelId> {
        let ids = levels.iter().map(|level| level.id).collect();
        if let Some(pack) = &mut self.pack {
            pack.absent.extend(levels);
        }
        ids
    }

    fn follow_outline(&mut self) {
        let Some(pack) = &mut self.pack else { return };
        let all = self.levels.drain(..).chain(pack.absent.drain(..));
        let mut all: std::collections::HashMap<_, _> = all.map(|level| (level.id, level)).collect();
        self.levels = pack.outline().order.iter().filter_map(|id| all.remove(id)).collect();
        pack.absent = all.into_values().collect();
        self.find_shown();
    }
}
