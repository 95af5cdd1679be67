//! What a way to the fruit costs, and a table of the cost that is left from each tick and cell.

use std::collections::VecDeque;

use super::layout::Layout;
use crate::core::snake::terrain::Cell;

const STEP: u32 = 4;
/// These are the costs of fixing a switch, off or on, that the body has not fixed yet. A snake that
/// fixes few keeps more ways open for the fruit to come.
const NEW_SWITCH: [u32; 2] = [12, 10];
/// Each step beyond the table's last tick costs this much.
const FAR_STEP: u32 = 15;
const MOST_TICKS: usize = 200;
pub const NO_WAY: u32 = u32::MAX / 2;

/// Returns the cost of leaving `cell` on `tick`. `frees` has the tick from which each cell may be
/// entered.
pub fn step_cost(layout: &Layout, frees: &[u16], cell: Cell, setting: usize, tick: u16) -> u32 {
    let is_new = layout.mates[cell].is_some_and(|mate| frees[mate] < tick);
    STEP + if is_new { NEW_SWITCH[setting] } else { 0 }
}

/// It knows the body as it is now, and nothing of the way that the head will take.
pub struct Estimate {
    costs: Vec<u32>,
    area: usize,
    last_tick: usize,
}

impl Estimate {
    pub fn new(
        layout: &Layout,
        phases: &[Vec<Cell>],
        body: &[Cell],
        frees: &[u16],
        fruit: Cell,
    ) -> Self {
        let area = layout.exits.len();
        let last_tick = (body.len() + 2).min(layout.cells.len() - body.len() + 8).min(MOST_TICKS);
        let mut costs = vec![NO_WAY; last_tick * area];
        costs.extend(far_costs(layout, fruit));
        let head = body[body.len() - 1];
        let first = phases.iter().position(|cells| cells.contains(&head)).unwrap_or(0);
        for tick in (1..last_tick).rev() {
            let ((row, after), now) = (costs[tick * area..].split_at_mut(area), tick as u16);
            for &cell in
                phases[(first + tick) % phases.len()].iter().filter(|&&it| frees[it] <= now)
            {
                for setting in layout.settings(cell) {
                    let exit = layout.exits[cell][setting];
                    if frees[exit] <= now + 1 {
                        let cost = step_cost(layout, frees, cell, setting, now + 1) + after[exit];
                        row[cell] = row[cell].min(cost);
                    }
                }
            }
            row[fruit] = 0;
        }
        Self { costs, area, last_tick }
    }

    pub fn left(&self, tick: u16, cell: Cell) -> u32 {
        self.costs[usize::from(tick).min(self.last_tick) * self.area + cell]
    }
}

/// Sums the costs from every cell to a sample of the cells, ignoring the body.
pub fn total_distance(layout: &Layout) -> u64 {
    let to = |&goal: &Cell| {
        let costs = far_costs(layout, goal);
        layout.cells.iter().map(|&cell| u64::from(costs[cell])).sum::<u64>()
    };
    layout.cells.iter().step_by(7).map(to).sum()
}

/// Returns the cost from each cell to the fruit, ignoring the body.
fn far_costs(layout: &Layout, fruit: Cell) -> Vec<u32> {
    let mut entries = vec![[fruit; 2]; layout.exits.len()];
    for &cell in &layout.cells {
        (0..2).for_each(|setting| entries[layout.exits[cell][setting]][setting] = cell);
    }
    let (mut costs, mut open) = (vec![NO_WAY; entries.len()], VecDeque::from([fruit]));
    costs[fruit] = 0;
    while let Some(cell) = open.pop_front() {
        for before in entries[cell] {
            if costs[before] == NO_WAY {
                costs[before] = costs[cell] + FAR_STEP;
                open.push_back(before);
            }
        }
    }
    costs
}
