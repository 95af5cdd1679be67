//! One short search that tells all snakes apart, for trying out thousands of small courses.

use super::search::{Ending, Rear, Search};
use super::{Bounds, CourseSolver, LONG_SNAKE, Work};
use crate::core::progress::unwatched;
use crate::core::snake::Game;

impl CourseSolver {
    /// Finds a shortest win, unless that takes over `most_steps`. Also returns the steps taken.
    pub fn search_briefly(&self, game: &Game, most_steps: usize) -> (Bounds, usize) {
        if self.can_fill || self.longest > LONG_SNAKE {
            return (Bounds::NOTHING_KNOWN, 0);
        }
        let progress = &mut unwatched;
        let mut work = Work::new(most_steps, progress);
        let search = Search::new(self, game, self.longest.max(2), Rear::Solid, u64::MAX - 1);
        let bounds = match search.run(&mut work) {
            Ending::Win(moves) => Bounds { at_least: moves.len() as u64, best: Some(moves) },
            Ending::Exhausted => Bounds::NO_WIN,
            Ending::Stopped(at_least) => Bounds { best: None, at_least },
        };
        (bounds, work.spent)
    }

    /// Returns the ticks that the course would take if the snake's body were never in its way.
    pub fn plain_distance(&self, game: &Game) -> usize {
        self.first_bound(game) as usize
    }
}
