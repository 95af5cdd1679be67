//! The cells where fruit may land.

use crate::core::random::Random;
use crate::core::snake::terrain::Cell;

const ABSENT: u32 = u32::MAX;

/// A set with constant-time insertion, removal and uniform choice. Its order decides where a seed
/// puts fruit, so saved moves depend on it.
#[derive(Debug, Clone)]
pub struct EmptyCells {
    cells: Vec<u32>,
    slots: Vec<u32>,
}

impl EmptyCells {
    pub fn new(area: usize, cells: impl Iterator<Item = Cell>) -> Self {
        let mut empty = Self { cells: Vec::new(), slots: vec![ABSENT; area] };
        cells.for_each(|cell| empty.insert(cell));
        empty
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.slots[cell] != ABSENT
    }

    pub fn insert(&mut self, cell: Cell) {
        self.slots[cell] = self.cells.len() as u32;
        self.cells.push(cell as u32);
    }

    /// Does nothing if the cell is not in the set.
    pub fn remove(&mut self, cell: Cell) {
        let slot = std::mem::replace(&mut self.slots[cell], ABSENT);
        if slot != ABSENT {
            self.cells.swap_remove(slot as usize);
            if let Some(&moved) = self.cells.get(slot as usize) {
                self.slots[moved as usize] = slot;
            }
        }
    }

    pub fn take(&mut self, random: &mut Random) -> Option<Cell> {
        if self.cells.is_empty() {
            return None;
        }
        let cell = self.cells[random.below(self.cells.len())] as Cell;
        self.remove(cell);
        Some(cell)
    }
}
