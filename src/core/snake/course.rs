//! The cells where the first simple fruits appear, one after another.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::core::limits::MAX_COURSE;
use crate::core::position::Position;

/// Puts a fruit after all that have a place already.
const LATE: u64 = 1 << 32;

/// Each fruit has a rank, which only orders them. Ranks outlast the removal of other fruit, so
/// fruit that a selection lifts and puts down again keeps its place in the course.
#[derive(Debug, Clone, Default, Eq)]
pub struct Course {
    by_rank: Arc<BTreeMap<u64, Position>>,
    by_cell: Arc<BTreeSet<(Position, u64)>>,
    /// The [`row_bit`] of each row that has held a fruit. It spares a large edit most searches.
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

    /// Adds the fruit with this index among some that come from elsewhere.
    pub fn add_new(&mut self, index: usize) {
        Arc::make_mut(self.0.get_or_insert_default()).push(LATE + index as u64);
    }
}

impl Course {
    pub fn len(&self) -> usize {
        self.by_rank.len()
    }

    pub fn is_empty(&self) -> bool {
        self.by_rank.is_empty()
    }

    /// In the order of eating. A cell may come more than once.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        self.by_rank.values().copied()
    }

    /// Does nothing on the last fruit's cell, which a stroke paints again and again.
    pub fn extend_to(&mut self, at: Position) {
        match self.by_rank.last_key_value() {
            Some((_, &last)) if last == at || self.len() >= MAX_COURSE => {}
            last => self.insert(last.map_or(0, |(rank, _)| rank + 1), at),
        }
    }

    #[inline]
    pub(super) fn ranks_at(&self, at: Position) -> Ranks {
        if self.rows & row_bit(at) == 0 { Ranks::default() } else { self.look_up(at) }
    }

    fn look_up(&self, at: Position) -> Ranks {
        let mut ranks = self.by_cell.range((at, 0)..=(at, u64::MAX)).map(|it| it.1).peekable();
        Ranks(ranks.peek().is_some().then(|| Arc::new(ranks.collect())))
    }

    /// Replaces the fruit on a cell. A copy of a fruit that is still elsewhere goes to the end.
    #[inline]
    pub(super) fn put(&mut self, at: Position, ranks: &Ranks) {
        if self.rows & row_bit(at) != 0 || ranks.0.is_some() {
            self.replace(at, ranks);
        }
    }

    fn replace(&mut self, at: Position, ranks: &Ranks) {
        for rank in self.look_up(at).iter() {
            Arc::make_mut(&mut self.by_rank).remove(&rank);
            Arc::make_mut(&mut self.by_cell).remove(&(at, rank));
        }
        for mut rank in ranks.iter().take(MAX_COURSE.saturating_sub(self.len())) {
            while self.by_rank.contains_key(&rank) {
                rank += LATE;
            }
            self.insert(rank, at);
        }
    }

    fn insert(&mut self, rank: u64, at: Position) {
        self.rows |= row_bit(at);
        Arc::make_mut(&mut self.by_rank).insert(rank, at);
        Arc::make_mut(&mut self.by_cell).insert((at, rank));
    }

    /// About how much memory it does not share with `other`.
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
