//! Few cells to switch between barrier and free, so that a map has a circuit.
//!
//! It counts the links that the cells lack, and makes the change that lowers the count most until
//! none is lacking. If there is still no circuit, it opens a barrier near the fault and goes on.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::matching::{LinkMatching, Shortfall};
use super::{BUDGET, Existence, Proof, prove_along};
use crate::core::diagnostic::Diagnostic;
use crate::core::position::Position;
use crate::core::progress::{Progress, unwatched};
use crate::core::random::Random;
use crate::core::snake::terrain::{Cell, Terrain};
use crate::core::snake::{Map, Species, Tile, checks};
use crate::language::{Text, tr};

/// These limit the visits to cells before it gives up, and before it stops seeking fewer edits.
const WORK: usize = 400_000_000;
const WORK_ONCE_MENDED: usize = 8_000_000;
const TRIES_ONCE_MENDED: usize = 12;
const MOST_TRIES: usize = 200;
const MOST_CANDIDATES: usize = 24;
/// The prover's budget for each cell. A map that takes longer is as good as one without a circuit.
const PROOF_A_CELL: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mending {
    /// The cells are in reading order. This is `None` if no way to mend the map was found.
    pub edits: Option<Vec<Position>>,
    /// Fewer edits cannot do it.
    pub at_least: usize,
}

impl Mending {
    /// The text starts in lower case and has no full stop.
    pub fn summary(&self) -> Text {
        let at_least = self.at_least;
        match self.edits.as_ref().map(Vec::len) {
            None => tr!("no way to mend the map was found"),
            Some(0) => tr!("the map has a circuit as it is"),
            Some(count) if count == at_least => tr!("{n} change gives it a circuit"
                | "{n} changes give it a circuit, and no fewer can" % count),
            Some(count) => tr!(
                "{n} change gives it a circuit; it needs at least {at_least}"
                    | "{n} changes give it a circuit; it needs at least {at_least}" % count,
                at_least
            ),
        }
    }

    pub fn apply(&self, map: &mut Map) {
        self.edits.iter().flatten().for_each(|&at| toggle(map, at));
    }
}

fn toggle(map: &mut Map, at: Position) {
    map.grid.set(at, if map.grid[at] == Tile::Free { Tile::Barrier } else { Tile::Free });
}

/// The start and the course stay free, and no cell gets sealed off. Fails with the map's first error.
pub fn mend(map: &Map, progress: Progress) -> Result<Mending, Diagnostic> {
    checks::playable(map)?;
    let reached = Terrain::new(map, Species::Simple);
    let board = Terrain::new(map, Species::Kitty).without_repeated_links();
    let mut matching = LinkMatching::new(&board, reached.cells());
    let missing = matching.fill().links;
    let budget = (PROOF_A_CELL * reached.cells().len()) as u64;
    let verdict = prove_within(map, budget.max(BUDGET / 100), &mut |_| progress(0.0)).verdict;
    if verdict == Existence::Found {
        return Ok(Mending { edits: Some(Vec::new()), at_least: 0 });
    }
    // One edit takes away a cell's need for two links, or brings a cell that can take two. Only
    // a ring of two cells, round a side that wraps, escapes that count.
    let is_thin = map.grid.size().rows.min(map.grid.size().cols) <= 2;
    let spared = if is_thin { missing.min(2) } else { 0 };
    let at_least = (missing - spared).div_ceil(2).max((verdict == Existence::Impossible).into());
    let is_fixed = fixed_cells(map, &board, &reached);
    let mut mender =
        Mender { map, board: &board, is_fixed, random: Random::new(0), work: 0, progress };
    let mut best: Option<BTreeSet<Cell>> = None;
    for attempt in 0..MOST_TRIES {
        let is_enough = attempt >= TRIES_ONCE_MENDED || mender.work > WORK_ONCE_MENDED;
        if mender.work > WORK || best.as_ref().is_some_and(|it| it.len() <= at_least || is_enough) {
            break;
        }
        let (edits, pinned) = (BTreeSet::new(), BTreeSet::new());
        let found = mender.attempt(
            Draft { map: map.clone(), matching: matching.clone(), edits, pinned },
            at_least,
        );
        best = best.into_iter().chain(found).min_by_key(BTreeSet::len);
    }
    Ok(Mending { edits: best.map(|cells| board.positions(cells)), at_least })
}

fn prove_within(map: &Map, budget: u64, progress: Progress) -> Proof {
    let start = map.grid.size().index(map.start.at);
    prove_along(Terrain::new(map, Species::Simple), &[start], map.start.heading, budget, progress)
}

/// Returns the start, the course, and the rooms that are sealed off already, with their walls.
fn fixed_cells(map: &Map, board: &Terrain, reached: &Terrain) -> Vec<bool> {
    let (size, tiles) = (board.size(), map.grid.to_vec());
    let is_sealed = |cell: Cell| tiles[cell] == Tile::Free && !reached.reaches(cell);
    let is_near = |cell| is_sealed(cell) || board.neighbours(cell).any(|(_, it)| is_sealed(it));
    let mut is_fixed: Vec<_> = (0..size.area()).map(is_near).collect();
    map.course.cells().chain([map.start.at]).for_each(|at| is_fixed[size.index(at)] = true);
    is_fixed
}

struct Mender<'a> {
    map: &'a Map,
    /// This terrain has every cell, barrier or not.
    board: &'a Terrain,
    is_fixed: Vec<bool>,
    random: Random,
    work: usize,
    progress: Progress<'a>,
}

/// A map on its way to being mended.
struct Draft<'a> {
    map: Map,
    matching: LinkMatching<'a>,
    edits: BTreeSet<Cell>,
    /// Barriers that were opened to widen a way, which the count of links would close again.
    pinned: BTreeSet<Cell>,
}

impl Draft<'_> {
    fn toggle(&mut self, cell: Cell) {
        let at = self.map.grid.size().position(cell);
        toggle(&mut self.map, at);
        self.matching.toggle(cell);
        if !self.edits.remove(&cell) {
            self.edits.insert(cell);
        }
    }
}

impl Mender<'_> {
    /// Evens out the links, and then widens the way wherever the prover still gets stuck.
    fn attempt(&mut self, mut draft: Draft, at_least: usize) -> Option<BTreeSet<Cell>> {
        let area = self.board.size().area();
        for _ in 0..3 * at_least + 12 + area / 16 {
            self.work += area;
            if self.work > WORK || (self.progress)(self.work as f32 / WORK as f32).is_break() {
                self.work = usize::MAX;
                return None;
            }
            let shortfall = draft.matching.fill();
            if shortfall.links > 0 {
                let cell = self.best_edit(&draft, &shortfall)?;
                draft.toggle(cell);
                continue;
            }
            let budget = PROOF_A_CELL * area;
            let proof = prove_within(&draft.map, budget as u64, &mut unwatched);
            self.work += if proof.verdict == Existence::Unknown { budget } else { 16 * area };
            if proof.verdict == Existence::Found {
                return Some(draft.edits);
            }
            let stuck = self.map.grid.size().index(self.random.pick(&proof.cells)?);
            let cell = self.barrier_near(&draft, stuck)?;
            draft.toggle(cell);
            draft.pinned.insert(cell);
        }
        None
    }

    /// Picks a group that is short of links, and returns the edit in or beside it that helps most.
    fn best_edit(&mut self, draft: &Draft, shortfall: &Shortfall) -> Option<Cell> {
        let (board, matching) = (self.board, &draft.matching);
        let mut is_short = vec![false; board.size().area()];
        shortfall.groups.iter().flatten().for_each(|&cell| is_short[cell] = true);
        let group = &shortfall.groups[self.random.below(shortfall.groups.len())];
        let beside = group.iter().flat_map(|&cell| board.neighbours(cell)).map(|(_, it)| it);
        let mut cells: Vec<_> =
            beside.filter(|&it| !matching.is_free(it)).chain(group.iter().copied()).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|cell| !self.is_fixed[*cell] && !draft.pinned.contains(cell));
        self.random.shuffle(&mut cells);
        // Edits that reshape a barrier come before those that make a new one on open ground.
        cells.sort_by_cached_key(|&cell| {
            let count = |test: &dyn Fn(Cell) -> bool| {
                board.neighbours(cell).filter(|it| test(it.1)).count()
            };
            if matching.is_free(cell) {
                count(&|it| matching.is_free(it)) == 4
            } else {
                count(&|it| is_short[it]) < 2
            }
        });
        let mut best = None;
        for cell in cells.into_iter().take(MOST_CANDIDATES) {
            let mut tried = matching.clone();
            tried.toggle(cell);
            let links = tried.fill().links;
            self.work += 2 * is_short.len();
            if best.is_none_or(|(least, _)| links < least) && self.is_whole(&tried) {
                best = Some((links, cell));
                if links + 2 <= shortfall.links {
                    break;
                }
            }
        }
        best.map(|(_, cell)| cell)
    }

    /// Returns whether every free cell can be reached from the start.
    fn is_whole(&self, matching: &LinkMatching) -> bool {
        let mut unseen: Vec<_> =
            self.board.cells().iter().map(|&it| matching.is_free(it)).collect();
        let mut open = vec![self.board.size().index(self.map.start.at)];
        while let Some(cell) = open.pop() {
            if std::mem::take(&mut unseen[cell]) {
                open.extend(self.board.neighbours(cell).map(|(_, it)| it).filter(|&it| unseen[it]));
            }
        }
        !unseen.contains(&true)
    }

    /// Returns one of the nearest barriers that would open a new way between two free cells.
    fn barrier_near(&mut self, draft: &Draft, origin: Cell) -> Option<Cell> {
        let (board, matching) = (self.board, &draft.matching);
        let links = |cell| board.neighbours(cell).filter(|&(_, it)| matching.is_free(it)).count();
        let can_open =
            |&cell: &Cell| !matching.is_free(cell) && !self.is_fixed[cell] && links(cell) > 0;
        let distances = board.distances(origin);
        let barriers = board.cells().iter().copied().filter(can_open);
        barriers.min_by_key(|&cell| {
            distances[cell] as usize + usize::from(links(cell) < 2) + self.random.below(2)
        })
    }
}
