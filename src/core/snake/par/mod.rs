//! The fewest ticks that win a course.
//!
//! Most of a body never gets in the way, so the searches look only at its front. One of them
//! finds real wins and the other proves a bound, and the front grows until the two meet.

mod distances;
mod search;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::circuit::Verdict;
use super::moves::Move;
use super::terrain::Cell;
use super::{Game, Status};
use crate::core::progress::Progress;
use crate::language::{Text, tr};
use distances::DistanceTable;
use search::{Ending, Rear, Search};

const FRONTS: [u32; 11] = [2, 4, 6, 8, 10, 12, 16, 22, 32, 46, 64];
/// Cells times fruits. The table of distances takes 16 bytes for each.
const LARGEST_TABLE: usize = 8 << 20;
const STEPS_BETWEEN_REPORTS: usize = 4096;

/// How many steps a search may take. Counting work, not time, gives every machine the same answer.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    in_all: usize,
    once_won: usize,
}

impl Budget {
    /// For a proof.
    pub const FULL: Self = Self { in_all: 6_000_000, once_won: 6_000_000 };
    /// For a good win.
    pub const ANY_WIN: Self = Self { once_won: 100_000, ..Self::FULL };
    /// For a good win between two ticks.
    pub const GLANCE: Self = Self { in_all: 30_000, once_won: 0 };
}

/// What is known of the shortest win. Ticks count from the game's present tick.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    /// `Found` means that `best` is proven to be shortest.
    pub verdict: Verdict,
    pub best: Option<Vec<Move>>,
    pub at_least: u64,
    /// Starts in lower case and has no full stop.
    pub summary: Text,
}

impl Par {
    /// The par, if it is proven.
    pub fn ticks(&self) -> Option<usize> {
        self.best.as_ref().filter(|_| self.verdict == Verdict::Found).map(Vec::len)
    }

    fn unknown(summary: Text) -> Self {
        Self { verdict: Verdict::Unknown, best: None, at_least: 0, summary }
    }

    /// `at_least` is past `limit` once it is proven that nothing wins.
    fn between(at_least: u64, best: Option<Vec<Move>>, limit: Option<u64>) -> Self {
        let (verdict, summary) = match (best.as_ref().map(Vec::len), limit) {
            (Some(ticks), _) if ticks as u64 == at_least => {
                (Verdict::Found, tr!("par is {n} tick" | "par is {n} ticks" % ticks))
            }
            (Some(ticks), _) => (
                Verdict::Unknown,
                tr!("a win in {ticks}; par is at least {at_least}", ticks, at_least),
            ),
            (None, Some(limit)) if at_least > limit => (
                Verdict::Impossible,
                tr!("it cannot be won within {n} tick"
                    | "it cannot be won within {n} ticks" % limit),
            ),
            (None, _) if at_least == u64::MAX => (
                Verdict::Impossible,
                tr!("it cannot be won: no moves lead through the whole course"),
            ),
            (None, _) => {
                (Verdict::Unknown, tr!("no win is known; par is at least {at_least}", at_least))
            }
        };
        Self { verdict, best, at_least, summary }
    }
}

/// `improved` hears of each better win or bound. A map that has chance in it gives `Unknown`.
pub fn solve(
    game: &Game,
    budget: Budget,
    progress: Progress,
    improved: &mut dyn FnMut(&Par),
) -> Par {
    match CourseSolver::new(game, progress) {
        Ok(solver) => solver.solve(game, budget, progress, improved),
        Err(reason) => Par::unknown(reason),
    }
}

/// What all searches on one map with one species share.
#[derive(Debug)]
pub struct CourseSolver {
    fruits: Vec<Cell>,
    distances: DistanceTable,
    /// The most cells that the snake has before it wins.
    longest: u32,
    /// Whether it might win sooner by filling the board.
    can_fill: bool,
}

impl CourseSolver {
    pub fn new(game: &Game, progress: Progress) -> Result<Self, Text> {
        let (map, terrain) = (game.map(), game.terrain());
        let count = map.fruits_to_par()?;
        if count.saturating_mul(terrain.size().area()) > LARGEST_TABLE {
            return Err(tr!("the course is too long to search on a map of this size"));
        }
        let fruits: Vec<_> = map.course.cells().take(count).map(|at| game.cell(at)).collect();
        let distances = DistanceTable::new(terrain, &fruits, progress)
            .ok_or(tr!("the search was cancelled"))?;
        let longest = map.start_length.saturating_add(count as u32 - 1);
        let can_fill = longest as usize >= game.cells_to_win();
        Ok(Self { fruits, distances, longest: longest.min(terrain.cells().len() as u32), can_fill })
    }

    pub fn solve(
        &self,
        game: &Game,
        budget: Budget,
        progress: Progress,
        improved: &mut dyn FnMut(&Par),
    ) -> Par {
        let limit =
            game.map().time_limit().map(|last| u64::from(last).saturating_sub(game.ticks()));
        match game.status() {
            Status::Won => return Par::between(0, Some(Vec::new()), limit),
            Status::Dead(_) => return Par::between(u64::MAX, None, None),
            Status::Running => {}
        }
        let mut work = Work { spent: 0, most: budget.in_all, next_report: 0, progress };
        let mut par = Par::between(self.first_bound(game), None, limit);
        for (front, rear) in
            FRONTS.into_iter().flat_map(|it| [(it, Rear::Solid), (it, Rear::Forgotten)])
        {
            let is_whole = front >= self.longest;
            if par.verdict != Verdict::Unknown || work.is_spent() {
                break;
            } else if rear == Rear::Forgotten && self.can_fill {
                continue;
            }
            let Par { mut best, mut at_least, .. } = par;
            let shorter = best.as_ref().map(|moves| moves.len() as u64 - 1);
            let ceiling = shorter.or(limit).unwrap_or(u64::MAX - 1);
            let ending = Search::new(self, game, front, rear, ceiling).run(&mut work);
            if is_whole || rear == Rear::Forgotten {
                at_least = at_least.max(match &ending {
                    Ending::Win(moves) => moves.len() as u64,
                    Ending::Exhausted => ceiling + 1,
                    Ending::Stopped(least) => *least,
                });
            }
            let is_stopped = matches!(ending, Ending::Stopped(_));
            if let (Ending::Win(moves), Rear::Solid) = (ending, rear) {
                (best, work.most) = (Some(moves), work.most.min(budget.once_won));
            }
            par = Par::between(at_least, best, limit);
            improved(&par);
            if is_stopped && (is_whole || rear == Rear::Forgotten) {
                break;
            }
        }
        par
    }

    fn first_bound(&self, game: &Game) -> u64 {
        let head = game.cell(game.body()[0].at);
        match self.distances.ticks(game.eaten() as usize, head, game.heading()) {
            _ if self.can_fill => 1,
            distances::NEVER => u64::MAX,
            ticks => ticks.into(),
        }
    }
}

struct Work<'a> {
    spent: usize,
    most: usize,
    next_report: usize,
    progress: Progress<'a>,
}

impl Work<'_> {
    /// False once the search must stop.
    fn spend(&mut self, steps: usize) -> bool {
        self.spent += steps;
        if self.spent >= self.next_report {
            self.next_report = self.spent + STEPS_BETWEEN_REPORTS;
            if (self.progress)((self.spent as f32 / self.most as f32).min(1.0)).is_break() {
                self.most = 0;
            }
        }
        !self.is_spent()
    }

    fn is_spent(&self) -> bool {
        self.spent >= self.most
    }
}
