//! The fewest ticks that win a course.
//!
//! Most of a body never gets in the way, so the searches look only at its front. One of them
//! finds real wins and the other proves a bound, and the front grows until the two meet.
//!
//! The first keeps the rest of the body solid, so its wins are real. The second forgets it, so no
//! real win is shorter than its answer.

mod beam;
mod distances;
mod search;
#[cfg(test)]
mod tests;
mod trap;
mod trial;

use super::moves::Move;
use super::terrain::Cell;
use super::{Game, Status};
use crate::core::progress::Progress;
use distances::DistanceTable;
use search::{Ending, Rear, Search};
pub use trap::has_trap;

const FRONTS: [u32; 11] = [2, 4, 6, 8, 10, 12, 16, 22, 32, 46, 64];
/// This limits the cells times the fruits. The table of distances takes 16 bytes for each.
const LARGEST_TABLE: usize = 8 << 20;
/// A snake longer than this has too many shapes for a search to tell them all apart.
const LONG_SNAKE: u32 = 22;
/// With a long snake, a proof is rare if the best win is more than this far above the bound.
const WIDE_GAP: u64 = 6;
const STEPS_BETWEEN_REPORTS: usize = 4096;

/// How many steps a search may take. Counting work, not time, gives every machine the same answer.
#[derive(Debug, Clone, Copy)]
pub struct Budget {
    in_all: usize,
    once_won: usize,
    /// This applies once a win is known, for as long as a proof looks out of reach.
    when_hopeless: usize,
}

impl Budget {
    /// This is enough to prove the par of a long course.
    pub const FULL: Self =
        Self { in_all: 6_000_000, once_won: 6_000_000, when_hopeless: 6_000_000 };
    /// This is as much, but only where a proof looks within reach.
    pub const WITHIN_REACH: Self = Self { when_hopeless: 500_000, ..Self::FULL };
    /// This is as much, but it ends as soon as a win is known.
    pub const UNTIL_A_WIN: Self = Self { once_won: 0, ..Self::FULL };
    /// This is enough for a good win of an ordinary course.
    pub const SHORT: Self = Self { in_all: 100_000, ..Self::FULL };
    /// This is little enough to spend between two ticks.
    pub const GLANCE: Self = Self { in_all: 30_000, ..Self::UNTIL_A_WIN };
}

/// What is known of the shortest win. Ticks count from the game's present tick.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bounds {
    pub best: Option<Vec<Move>>,
    pub at_least: u64,
}

impl Bounds {
    pub const NOTHING_KNOWN: Self = Self { best: None, at_least: 0 };
    pub const NO_WIN: Self = Self { best: None, at_least: u64::MAX };

    pub fn is_impossible(&self) -> bool {
        *self == Self::NO_WIN
    }

    /// Returns whether no win is known, though there may be one.
    pub fn needs_a_win(&self) -> bool {
        self.best.is_none() && !self.is_impossible()
    }

    fn ticks(&self) -> Option<u64> {
        self.best.as_ref().map(|moves| moves.len() as u64)
    }

    fn is_settled(&self) -> bool {
        self.is_impossible() || self.ticks() == Some(self.at_least)
    }

    /// Returns the most ticks that a new win may take.
    fn ceiling(&self, limit: Option<u64>) -> u64 {
        self.ticks().map(|ticks| ticks - 1).or(limit).unwrap_or(u64::MAX - 1)
    }

    /// A bound past the time limit proves that nothing wins.
    fn raise(&mut self, at_least: u64, limit: Option<u64>) {
        let is_late = limit.is_some_and(|limit| at_least > limit);
        self.at_least = if is_late { u64::MAX } else { self.at_least.max(at_least) };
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
    /// Prepares to search for the first `count` fruits of the course. Returns `None` if it is
    /// cancelled, or if the course is too long to search on a map of this size.
    pub fn new(game: &Game, count: usize, progress: Progress) -> Option<Self> {
        let (map, terrain) = (game.map(), game.terrain());
        if count.saturating_mul(terrain.size().area()) > LARGEST_TABLE {
            return None;
        }
        let fruits: Vec<_> = map.course.cells().take(count).map(|at| game.cell(at)).collect();
        let distances = DistanceTable::new(terrain, &fruits, progress)?;
        let meals = map.course.first_sealed(terrain).unwrap_or(count).min(count - 1);
        let longest = map.start_length.saturating_add(meals as u32);
        let can_fill = longest as usize >= game.cells_to_win();
        let longest = longest.min(terrain.cells().len() as u32);
        Some(Self { fruits, distances, longest, can_fill })
    }

    /// Searches for a better win and a higher bound, and tells `improved` after each search.
    pub fn narrow(
        &self,
        bounds: &mut Bounds,
        game: &Game,
        budget: Budget,
        progress: Progress,
        improved: &mut dyn FnMut(&Bounds),
    ) {
        let limit = ticks_left(game);
        match game.status() {
            Status::Won => *bounds = Bounds { best: Some(Vec::new()), at_least: 0 },
            Status::Dead(_) => *bounds = Bounds::NO_WIN,
            Status::Running => bounds.raise(self.first_bound(game), limit),
        }
        let mut work = Work::new(budget.in_all, progress);
        for (front, rear) in
            FRONTS.into_iter().flat_map(|it| [(it, Rear::Solid), (it, Rear::Forgotten)])
        {
            work.most = budget.in_all;
            if let Some(ticks) = bounds.ticks() {
                work.most = work.most.min(budget.once_won);
                if self.longest > LONG_SNAKE && ticks - bounds.at_least > WIDE_GAP {
                    work.most = work.most.min(budget.when_hopeless);
                }
            }
            if bounds.is_settled() || work.is_spent() {
                break;
            } else if rear == Rear::Forgotten && self.can_fill {
                continue;
            }
            let ceiling = bounds.ceiling(limit);
            let ending = Search::new(self, game, front, rear, ceiling).run(&mut work);
            let gives_a_bound = front >= self.longest || rear == Rear::Forgotten;
            if gives_a_bound {
                let at_least = match &ending {
                    Ending::Win(moves) => moves.len() as u64,
                    Ending::Exhausted => ceiling + 1,
                    Ending::Stopped(least) => *least,
                };
                bounds.raise(at_least, limit);
            }
            let is_stopped = matches!(ending, Ending::Stopped(_));
            if let (Ending::Win(moves), Rear::Solid) = (ending, rear) {
                bounds.best = Some(moves);
            }
            improved(bounds);
            if is_stopped && gives_a_bound {
                break;
            }
        }
    }

    /// Looks for a win, or a better one, on a course where [`Self::narrow`] is slow to find any.
    pub fn improve_by_beam(&self, bounds: &mut Bounds, game: &Game, progress: Progress) {
        if !self.can_fill && !bounds.is_settled() {
            let shorter = beam::search(self, game, bounds.ceiling(ticks_left(game)), progress);
            bounds.best = shorter.or(bounds.best.take());
        }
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

fn ticks_left(game: &Game) -> Option<u64> {
    game.map().time_limit().map(|last| u64::from(last).saturating_sub(game.ticks()))
}

/// Counts the steps of the searches against their budget, and reports the progress.
struct Work<'a> {
    spent: usize,
    most: usize,
    is_cancelled: bool,
    next_report: usize,
    progress: Progress<'a>,
}

impl<'a> Work<'a> {
    fn new(most: usize, progress: Progress<'a>) -> Self {
        Self { spent: 0, most, is_cancelled: false, next_report: 0, progress }
    }

    /// Returns false once the search must stop.
    fn spend(&mut self, steps: usize) -> bool {
        self.spent += steps;
        if self.spent >= self.next_report {
            self.next_report = self.spent + STEPS_BETWEEN_REPORTS;
            let share = (self.spent as f32 / self.most as f32).min(1.0);
            self.is_cancelled |= (self.progress)(share).is_break();
        }
        !self.is_spent()
    }

    fn is_spent(&self) -> bool {
        self.is_cancelled || self.spent >= self.most
    }
}
