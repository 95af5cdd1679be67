//! One-way lanes on a map: where each cell may lead.
//!
//! Two cells at opposite corners of a square may lead to its other two corners in either of two
//! ways. That is a *switch*. Every setting of the switches covers the map with loops, and turning
//! one switch between two loops joins them.

use serde::{Deserialize, Serialize};

use crate::core::snake::partition::Partition;
use crate::core::snake::terrain::Cell;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Layout {
    pub cells: Vec<Cell>,
    /// Each cell leads to these with its switch off and on. Without a switch the two are the same.
    pub exits: Vec<[Cell; 2]>,
    /// The other cell of each cell's switch.
    pub mates: Vec<Option<Cell>>,
    /// For each setting, the loop that a cell is on when every switch has the other setting.
    loops: Vec<[u16; 2]>,
    pub loop_count: usize,
}

impl Layout {
    pub fn new(cells: Vec<Cell>, exits: Vec<[Cell; 2]>, mates: Vec<Option<Cell>>) -> Self {
        let (mut loops, mut loop_count) = (vec![[u16::MAX; 2]; exits.len()], 0);
        for setting in 0..2 {
            for &origin in &cells {
                let (mut cell, label) = (origin, loop_count as u16);
                loop_count += usize::from(loops[origin][setting] == u16::MAX);
                while loops[cell][setting] == u16::MAX {
                    loops[cell][setting] = label;
                    cell = exits[cell][1 - setting];
                }
            }
        }
        Self { cells, exits, mates, loops, loop_count }
    }

    /// Returns the settings that a cell can have.
    pub fn settings(&self, cell: Cell) -> std::ops::Range<usize> {
        0..1 + usize::from(self.mates[cell].is_some())
    }

    /// Returns the setting that leads from one cell to the other.
    pub fn setting(&self, from: Cell, to: Cell) -> Option<usize> {
        self.exits[from].iter().position(|&exit| exit == to)
    }

    /// Returns the two loops that a cell's switch joins by having this setting.
    pub fn joint(&self, cell: Cell, setting: usize) -> Option<[u16; 2]> {
        Some([cell, self.mates[cell]?].map(|it| self.loops[it][setting]))
    }

    /// Returns the rest of a circuit that holds `body`, which is tail first: from the cell after
    /// the head round to the head. Switches go on only where that joins two loops.
    pub fn circuit(&self, body: &[Cell]) -> Option<Vec<Cell>> {
        let mut settings = vec![None; self.exits.len()];
        let mut joined = Partition::new(self.loop_count);
        let mut set = |cell: Cell, forced: Option<usize>| {
            let (Some(mate), Some([a, b])) = (self.mates[cell], self.joint(cell, 1)) else {
                return;
            };
            if settings[cell].is_none() {
                let is_on = forced != Some(0) && joined.join(a.into(), b.into());
                settings[cell] = forced.or(Some(is_on.into()));
                settings[mate] = settings[cell];
            }
        };
        for pair in body.windows(2) {
            set(pair[0], Some(self.setting(pair[0], pair[1])?));
        }
        self.cells.iter().for_each(|&cell| set(cell, None));
        let head = *body.last()?;
        let next = |cell: Cell| self.exits[cell][settings[cell].unwrap_or(0)];
        let onward = |&cell: &Cell| (cell != head).then(|| next(cell));
        let circuit: Vec<_> = std::iter::successors(Some(next(head)), onward).collect();
        (circuit.len() == self.cells.len()).then_some(circuit)
    }

    /// Returns the cells in groups, such that every step leads from one group to the next. Four
    /// groups spare a table over tick and cell three quarters of its work.
    pub fn phases(&self) -> Vec<Vec<Cell>> {
        let mut steps = vec![None; self.exits.len()];
        let (mut open, mut period) = (vec![(self.cells[0], 0)], 4);
        while let Some((cell, count)) = open.pop() {
            if let Some(known) = steps[cell] {
                while known % period != count % period {
                    period /= 2;
                }
            } else {
                steps[cell] = Some(count);
                open.extend(self.exits[cell].map(|exit| (exit, count + 1)));
            }
        }
        let mut phases = vec![Vec::new(); period];
        self.cells.iter().for_each(|&cell| phases[steps[cell].unwrap_or(0) % period].push(cell));
        phases
    }
}
