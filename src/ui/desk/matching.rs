//! Which levels of a file's new content are the ones that are already open.

use std::rc::Rc;

use crate::core::level::{AnyLevel, Content};
use crate::ui::document::{FileState, LevelState};

/// The state that `old` becomes when it takes on `content`.
///
/// A level that is recognised keeps its id, and with it its tab, its selection and its view.
pub fn updated(old: &FileState, content: &Content) -> FileState {
    let new = content.levels();
    let is_same_count = old.levels.len() == new.len();
    let mut unclaimed: Vec<_> = old.levels.iter().enumerate().collect();
    let mut found: Vec<Option<Rc<LevelState>>> = vec![None; new.len()];
    let mut claim = |is_match: &dyn Fn(usize, &AnyLevel, usize, &AnyLevel) -> bool| {
        for (index, slot) in found.iter_mut().enumerate().filter(|(_, slot)| slot.is_none()) {
            let level = &new[index];
            let place = unclaimed.iter().position(|&(old_index, old)| {
                old.level.kind() == level.kind() && is_match(old_index, &old.level, index, level)
            });
            *slot = place.map(|place| unclaimed.remove(place).1.changed_to(level.clone()));
        }
    };
    claim(&|_, old, _, new| old == new);
    claim(&|_, old, _, new| !new.name().is_empty() && old.name() == new.name());
    claim(&|old_index, _, index, _| is_same_count && old_index == index);

    let levels = found.into_iter().zip(new);
    FileState {
        pack_header: old.pack_header.as_ref().map(|_| content.header().clone()),
        levels: levels
            .map(|(found, level)| found.unwrap_or_else(|| LevelState::new(level.clone())))
            .collect(),
    }
}
