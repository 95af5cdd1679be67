//! The cells where the first simple fruits appear, one after another.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;
use std::sync::Arc;

use super::terrain::Terrain;
use crate::core::limits::MAX_COURSE;
use crate::core::position::Position;

/// The ranks from here on belong to no course, so fruit that has one always joins the end.
const UNPLACED: u64 = 1 << 32;

/// Each fruit has a rank, which only orders them. A fruit that is taken out leaves its rank vacant,
/// so fruit that is moved, or cut and pasted, keeps its place in the course.
#[derive(Debug, Clone, Default, Eq)]
pub struct Course {
    by_rank: Arc<BTreeMap<u64, Position>>,
    by_cell: Arc<BTreeSet<(Position, u64)>>,
    /// Every rank that this course has ever given out is below it.
    next_rank: u64,
    /// This has the [`row_bit`] of each row that has held a fruit, so a large edit skips most
    /// lookups.
    rows: u128,
}

fn row_bit(at: Position) -> u128 {
    1 << (at.row % u128::BITS as usize)
}

/// The ranks of the fruit on one cell. It is one word, since a selection holds one for every cell.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Ranks(Option<Arc<Vec<u64>>>);

impl Ranks {
    pub fn iter(&self) -> impl Iterator<Item = u64> {
        self.0.iter().flat_map(|ranks| ranks.iter().copied())
    }

    /// Adds a fruit from the clipboard, where it is the one with this index. `number` is what
    /// [`Self::number`] gave for it.
    pub fn add(&mut self, index: usize, number: Option<NonZeroU32>) {
        let rank = number.map_or(UNPLACED + index as u64, |it| u64::from(it.get() - 1));
        Arc::make_mut(self.0.get_or_insert_default()).push(rank);
    }

    /// Returns how the clipboard names a rank, if it is a place in a course.
    pub fn number(rank: u64) -> Option<u64> {
        (rank < UNPLACED).then_some(rank + 1)
    }

    /// Returns new fruit in the same order, which has no place in any course yet.
    pub fn unplaced(&self) -> Self {
        Self(self.0.as_ref().map(|_| Arc::new(self.iter().map(|rank| rank + UNPLACED).collect())))
    }
}

impl Course {
    pub fn len(&self) -> usize {
        self.by_rank.len()
    }

    pub fn is_empty(&self) -> bool {
        self.by_rank.is_empty()
    }

    /// Returns the cells in the order of eating. A cell may occur more than once.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        self.by_rank.values().copied()
    }

    /// Returns the index of the first fruit that the snake cannot reach. All must lie on the board.
    pub(super) fn first_sealed(&self, terrain: &Terrain) -> Option<usize> {
        self.cells().position(|at| !terrain.reaches(terrain.size().index(at)))
    }

    /// Does nothing on the last fruit's cell, which a stroke paints again and again.
    pub fn extend_to(&mut self, at: Position) {
        if self.by_rank.values().next_back() != Some(&at) && self.len() < MAX_COURSE {
            self.insert(self.next_rank, at);
        }
    }

    /// Returns the index of the last fruit on a cell.
    pub fn last_index_at(&self, at: Position) -> Option<usize> {
        self.by_rank.values().rposition(|&cell| cell == at)
    }

    /// Makes the fruit at index `from` the one at index `to`. Those in between shift by one.
    pub(super) fn renumber(&mut self, from: usize, to: usize) {
        self.rearrange(|cells| {
            let cell = cells.remove(from);
            cells.insert(to, cell);
        });
    }

    pub(super) fn move_fruit(&mut self, index: usize, to: Position) {
        self.rearrange(|cells| cells[index] = to);
    }

    /// The same ranks stay in use, so fruit that was cut still finds its own vacant.
    fn rearrange(&mut self, change: impl FnOnce(&mut Vec<Position>)) {
        let mut cells: Vec<_> = self.cells().collect();
        change(&mut cells);
        let mut course = self.emptied();
        for (&rank, at) in self.by_rank.keys().zip(cells) {
            course.insert(rank, at);
        }
        *self = course;
    }

    #[inline]
    pub(super) fn ranks_at(&self, at: Position) -> Ranks {
        if self.rows & row_bit(at) == 0 { Ranks::default() } else { self.look_up(at) }
    }

    fn look_up(&self, at: Position) -> Ranks {
        let mut ranks = self.by_cell.range((at, 0)..=(at, u64::MAX)).map(|it| it.1).peekable();
        Ranks(ranks.peek().is_some().then(|| Arc::new(ranks.collect())))
    }

    /// Returns a course without fruit, in which the ranks of this one are vacant.
    pub(super) fn emptied(&self) -> Self {
        Self { next_rank: self.next_rank, ..Self::default() }
    }

    #[inline]
    pub(super) fn clear_cell(&mut self, at: Position) {
        for rank in self.ranks_at(at).iter() {
            Arc::make_mut(&mut self.by_rank).remove(&rank);
            Arc::make_mut(&mut self.by_cell).remove(&(at, rank));
        }
    }

    /// Adds the fruits of one edit. They take their ranks back if all of those are vacant. Otherwise
    /// they are copies, and join the end in their own order, one copy of a stamp after another.
    pub(super) fn add_all(&mut self, fruits: &[(u64, Position)]) {
        let mut copies_of_rank = BTreeMap::new();
        let mut ordered = Vec::new();
        for &(rank, at) in fruits {
            let copies = copies_of_rank.entry(rank).or_insert(0_usize);
            *copies += 1;
            ordered.push((*copies, rank, at));
        }
        ordered.sort_unstable();
        let are_returning = ordered.iter().all(|&(copy, rank, _)| {
            copy == 1 && rank < self.next_rank && !self.by_rank.contains_key(&rank)
        });
        for (_, rank, at) in ordered.into_iter().take(MAX_COURSE.saturating_sub(self.len())) {
            self.insert(if are_returning { rank } else { self.next_rank }, at);
        }
    }

    fn insert(&mut self, rank: u64, at: Position) {
        self.rows |= row_bit(at);
        self.next_rank = self.next_rank.max(rank + 1);
        Arc::make_mut(&mut self.by_rank).insert(rank, at);
        Arc::make_mut(&mut self.by_cell).insert((at, rank));
    }

    /// Estimates the memory that it does not share with `other`.
    pub(super) fn bytes_apart_from(&self, other: &Self) -> usize {
        let own = if Arc::ptr_eq(&self.by_rank, &other.by_rank) { 0 } else { self.len() };
        own * 3 * size_of::<(Position, u64)>()
    }
}

impl FromIterator<Position> for Course {
    fn from_iter<I: IntoIterator<Item = Position>>(cells: I) -> Self {
        let mut course = Self::default();
        (0..).zip(cells).for_each(|(rank, at)| course.insert(rank, at));
        course
    }
}

impl PartialEq for Course {
    fn eq(&self, other: &Self) -> bool {
        self.cells().eq(other.cells())
    }
}
