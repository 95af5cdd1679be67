//! Follows places in a script, such as its breakpoints, through edits, Undo and Redo.

mod change;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub use change::Edit;
use change::{Change, Place};

/// A byte of one revision of the script. It means the same instruction in every other revision.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bookmark {
    pub revision: u64,
    pub offset: usize,
}

/// Every revision that has been shown, with what changed since the one that it was made from.
///
/// A bookmark is always carried from the revision in which it was made. So when Undo brings back a
/// deleted instruction, its bookmark is back too.
#[derive(Default)]
pub struct Revisions {
    seen: HashMap<u64, Revision>,
}

struct Revision {
    /// This counts its ancestors. A revision without any is its own parent.
    depth: usize,
    parent: u64,
    changes: Vec<Change>,
}

impl Revisions {
    /// Notes that `new` follows `old` on screen. Each is a revision with its text. A revision that
    /// is already known has come back through Undo or Redo, and keeps its origin.
    pub fn note(&mut self, old: (u64, &str), new: (u64, &str), edit: Edit) {
        let ((parent, old_text), (revision, new_text)) = (old, new);
        let first = || Revision { depth: 0, parent, changes: Vec::new() };
        let depth = self.seen.entry(parent).or_insert_with(first).depth + 1;
        self.seen.entry(revision).or_insert_with(|| Revision {
            depth,
            parent,
            changes: Change::between(old_text, new_text, edit),
        });
    }

    /// Returns the offset of a bookmark's instruction in `revision`, if it is in that text.
    pub fn find(&self, bookmark: Bookmark, revision: u64) -> Option<usize> {
        let place = self.carry(bookmark, revision);
        place.has_survived.then_some(place.offset)
    }

    /// Like [`Self::find`], but an instruction that is gone gives the offset where it stood.
    pub fn nearest(&self, bookmark: Bookmark, revision: u64) -> usize {
        self.carry(bookmark, revision).offset
    }

    /// Goes back to the two revisions' common ancestor, and from there forward to `target`.
    fn carry(&self, bookmark: Bookmark, mut target: u64) -> Place {
        let mut place = Place { offset: bookmark.offset, has_survived: true };
        let mut source = bookmark.revision;
        let mut forward = Vec::new();
        while source != target {
            let (from, to) = (&self.seen[&source], &self.seen[&target]);
            if from.depth > to.depth {
                place = place.before(&from.changes);
                source = from.parent;
            } else {
                forward.push(&to.changes);
                target = to.parent;
            }
        }
        forward.into_iter().rfold(place, |place, changes| place.after(changes))
    }
}
