//! The search for a circuit: cover the cells with loops, merge them, and branch on what is left.

use super::cover::{Cover, Link, Stuck};
use super::loops::{Loops, walk};
use crate::core::progress::Progress;
use crate::core::random::Random;
use crate::core::snake::terrain::Cell;

const WORK_BETWEEN_REPORTS: u64 = 100_000;
const CONFLICTS_BEFORE_FIRST_RESTART: u64 = 16;

pub enum Ending {
    Found(Vec<Cell>),
    /// There is none, and it took no guess to see that these cells cannot be served.
    Refuted(Vec<Cell>),
    /// There is none. The last guess failed at these cells.
    Exhausted(Vec<Cell>),
    OutOfBudget,
    Cancelled,
}

struct Search<'a> {
    cover: Cover<'a>,
    random: Random,
    /// The links forced on trial, each with the mark from before it.
    guesses: Vec<(usize, Link)>,
    /// Links to try before the loops are looked at again, which takes a pass over the map.
    planned: Vec<Link>,
    conflicts: u64,
    next_restart: u64,
}

/// Each guess forces a link and, if that fails, bans it, so no circuit is passed over.
pub fn search(cover: Cover, budget: u64, progress: Progress) -> Ending {
    let mut search = Search {
        cover,
        random: Random::new(0),
        guesses: Vec::new(),
        planned: Vec::new(),
        conflicts: 0,
        next_restart: CONFLICTS_BEFORE_FIRST_RESTART,
    };
    let mut next_report = 0;
    while search.cover.work < budget {
        if search.cover.work >= next_report {
            next_report = search.cover.work + WORK_BETWEEN_REPORTS;
            if progress(search.cover.work as f32 / budget as f32).is_break() {
                return Ending::Cancelled;
            }
        }
        let mut outcome = search.step();
        if let Err(Stuck::Seam(seam)) = outcome {
            outcome = search.guess(seam).map(|()| None);
        }
        match outcome {
            Ok(Some(circuit)) => return Ending::Found(circuit),
            Err(Stuck::Conflict(cells)) if !search.backtrack() => {
                let has_guessed = search.conflicts > 0;
                return if has_guessed { Ending::Exhausted(cells) } else { Ending::Refuted(cells) };
            }
            _ => {}
        }
    }
    Ending::OutOfBudget
}

impl Search<'_> {
    fn step(&mut self) -> Result<Option<Vec<Cell>>, Stuck> {
        if !self.cover.mend()? {
            return Ok(None);
        }
        if let Some((cell, way)) = self.planned.pop() {
            if self.cover.unused(cell).has(way) {
                self.guess((cell, way))?;
            }
            return Ok(None);
        }
        let mut loops = Loops::merged(&mut self.cover);
        if loops.is_single() {
            return Ok(Some(walk(&self.cover, self.cover.terrain.cells()[0]).collect()));
        }
        let exits = loops.exits(&self.cover, &mut self.random);
        if exits[0].count < 2 {
            return Err(Stuck::Conflict(walk(&self.cover, exits[0].sample.0).collect()));
        }
        let tightest = &exits[..exits.len().div_ceil(4)];
        self.planned = tightest.iter().rev().map(|exits| exits.sample).collect();
        Ok(None)
    }

    fn guess(&mut self, link: Link) -> Result<(), Stuck> {
        self.guesses.push((self.cover.mark(), link));
        self.cover.force(link)
    }

    /// Returns false if no guess is left to take back.
    fn backtrack(&mut self) -> bool {
        let Some((mark, link)) = self.guesses.pop() else { return false };
        self.planned.clear();
        self.conflicts += 1;
        if self.conflicts >= self.next_restart
            && let Some(&(first, _)) = self.guesses.first()
        {
            // An early guess may be to blame. The merged loops outlive the restart, and restarts
            // grow rarer, so that a search can still run to its end.
            self.next_restart =
                self.conflicts + self.conflicts / 4 + CONFLICTS_BEFORE_FIRST_RESTART;
            self.guesses.clear();
            self.cover.undo(first);
        } else {
            self.cover.undo(mark);
            self.cover.ban(link);
        }
        true
    }
}
