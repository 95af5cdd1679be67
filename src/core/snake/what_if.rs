//! Snake's part in [`crate::core::what_if`].

use super::moves::Move;
use super::par::{self, Budget, CourseSolver, has_trap};
use super::{Brush, Game, Map, Solution, Status, Tile};
use crate::core::answer::Puzzle;
use crate::core::editing::Editable;
use crate::core::position::Position;
use crate::core::progress::Progress;
use crate::core::what_if::{Bounds, Changeable, Outcome, Win};

impl Changeable for Map {
    const LARGEST_AREA: usize = 40 * 40;

    fn changes_at(&self, at: Position) -> Vec<(String, Self)> {
        let brush = match self.brush_at(at) {
            Brush::Barrier => Brush::Floor,
            Brush::Floor => Brush::Barrier,
            Brush::Start | Brush::Course => return Vec::new(),
        };
        let mut changed = self.clone();
        changed.paint(at, brush);
        vec![(changed.grid[at].symbol().to_string(), changed)]
    }

    fn shortest_replay(&self, wins: &[Solution]) -> Option<Win<Solution>> {
        let (start, _) = self.course_start()?;
        let replays = wins.iter().filter_map(|win| winning_part(&start, &win.best.as_ref()?.moves));
        replays.min_by_key(|moves| moves.len()).map(|moves| win_of(moves.to_vec()))
    }

    fn no_harder_test(&self) -> impl Fn(&Self) -> bool {
        let is_never_harder = self.is_never_harder_without_pieces();
        move |other| {
            let mut same_barriers = other.clone();
            same_barriers.grid = self.grid.clone();
            let mut tiles = self.grid.iter();
            is_never_harder
                && same_barriers == *self
                && tiles.all(|(at, tile)| {
                    *tile == Tile::Barrier || other.grid.get(at) == Some(&Tile::Free)
                })
        }
    }

    fn prove(&self, bounds: Bounds<Solution>, progress: Progress) -> Outcome<Solution> {
        let Some((start, fruits)) = self.course_start() else { return Outcome::Unknown };
        if bounds.best.is_none() && must_eat(&start, fruits) && has_trap(&start, fruits) {
            return Outcome::NoWin;
        }
        let Some(solver) = CourseSolver::new(&start, fruits, progress) else {
            return Outcome::Unknown;
        };
        let best = bounds.best.and_then(|win| win.solution.best).map(|win| win.moves);
        // The whole search has quicker ways to a first win of a hard course.
        let budget = if best.is_some() { Budget::WITHIN_REACH } else { Budget::SHORT };
        let mut found = par::Bounds { best, at_least: bounds.at_least as u64 };
        solver.narrow(&mut found, &start, budget, progress, &mut |_| ());
        if found.is_impossible() {
            return Outcome::NoWin;
        }
        let shortest = found.best.filter(|moves| moves.len() as u64 == found.at_least);
        shortest.map_or(Outcome::Unknown, |moves| Outcome::Shortest(win_of(moves)))
    }
}

impl Map {
    /// Returns the game at its start and the number of fruits to eat, if the map has a par.
    pub(super) fn course_start(&self) -> Option<(Game, usize)> {
        Game::new(self, self.species, 0).ok().zip(self.fruits_to_par().ok())
    }
}

/// Returns whether the snake stays too short to win by filling the board.
pub(super) fn must_eat(start: &Game, fruits: usize) -> bool {
    start.length().saturating_add(fruits) <= start.cells_to_win()
}

/// Returns the moves up to the one that wins, if they win.
fn winning_part<'a>(start: &Game, moves: &'a [Move]) -> Option<&'a [Move]> {
    let game = start.after(moves);
    (game.status() == Status::Won).then(|| &moves[..game.ticks() as usize])
}

fn win_of(moves: Vec<Move>) -> Win<Solution> {
    let length = moves.len();
    let best = Some(super::Win { seed: 0, moves });
    Win { length, solution: Solution { best, ..Solution::default() } }
}
