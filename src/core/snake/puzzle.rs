//! A map as a puzzle, for its own species.

use super::course::Ranks;
use super::what_if::must_eat;
use super::{Game, Map, Solution, Tile};
use crate::core::answer::{Answer, Effort, Failure, Improved, Need, Puzzle, Stride, Walk};
use crate::core::position::{Position, Size};
use crate::core::progress::Progress;
use crate::language::tr;

/// A snake moves on every tick, so a number on each of its moves would only be clutter.
const TICKS_BETWEEN_NUMBERS: usize = 5;

impl Puzzle for Map {
    type Solution = Solution;

    const NEEDS: &'static [Need] = &[Need::Wrap];

    fn board_size(&self) -> Size {
        self.grid.size()
    }

    fn solve_without(
        &self,
        without: &[Need],
        effort: Effort,
        progress: Progress,
        improved: Improved<Solution>,
    ) -> Answer<Solution> {
        let game = match Game::new(self, self.species, 0) {
            Ok(game) if without.contains(&Need::Wrap) => game.without_wrapping(),
            Ok(game) => game,
            Err(error) => return Answer::unplayable(&error),
        };
        super::solve::solve_from(&game, effort, progress, improved)
    }

    fn uses(&self, solution: &Solution, need: Need) -> bool {
        let wraps = |stride: &Stride| self.board_size().step(stride.from, stride.way).is_none();
        need == Need::Wrap && self.walk(solution).strides.iter().any(wraps)
    }

    fn pieces(&self) -> Vec<Position> {
        self.grid.iter().filter(|(_, tile)| **tile == Tile::Barrier).map(|(at, _)| at).collect()
    }

    fn without_piece(&self, at: Position) -> Self {
        let mut map = self.clone();
        map.grid.set(at, Tile::Free);
        map
    }

    /// A win by eating stays one when barriers are taken away. A win by filling the board does not.
    fn is_never_harder_without_pieces(&self) -> bool {
        self.course_start().is_some_and(|(start, fruits)| must_eat(&start, fruits))
    }

    /// The head's way follows from the moves alone, since a win runs into nothing.
    fn walk(&self, solution: &Solution) -> Walk {
        let moves = solution.best.iter().flat_map(|win| &win.moves);
        let is_bare = |at| at != self.start.at && self.course.ranks_at(at) == Ranks::default();
        let mut from = self.start.at;
        let mut way = self.start.heading;
        let mut walk = Walk::default();
        let mut is_number_due = false;
        for (tick, turn) in (1_usize..).zip(moves) {
            way = turn.filter(|&turn| turn != way.opposite()).unwrap_or(way);
            let Some(to) = self.step(from, way) else { break };
            is_number_due |= tick.is_multiple_of(TICKS_BETWEEN_NUMBERS);
            // The start or a fruit would cover a number beside it, so that one waits.
            let has_room = is_bare(from) && is_bare(to);
            let number = (has_room && std::mem::take(&mut is_number_due)).then_some(tick);
            walk.strides.push(Stride { from, to, way, number });
            from = to;
        }
        walk
    }

    fn failure(&self, solution: &Solution) -> Option<Failure> {
        let index = solution.failing_fruit?;
        let at = self.course.cells().nth(index)?;
        let number = index + 1;
        let reason = match self.time_limit() {
            Some(limit) => tr!(
                "fruit {number}, at {at}, cannot be eaten within {n} tick"
                    | "fruit {number}, at {at}, cannot be eaten within {n} ticks" % limit,
                number,
                at
            ),
            // The cause may lie with the fruit before, such as a dead end that it leads into.
            None if index > 0 => tr!(
                "fruit {number}, at {at}, cannot be eaten after fruit {before}",
                number,
                at,
                before = index
            ),
            None => tr!("fruit {number}, at {at}, cannot be eaten", number, at),
        };
        Some(Failure { at, reason })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::progress::unwatched;
    use crate::core::snake::testing::{any_map, course};
    use crate::core::testing::seeded;

    #[test]
    fn a_number_that_a_fruit_would_cover_moves_on() {
        let map = course(">............", &[(0, 5), (0, 12)]);
        let solution = map.solve(Effort::Normal, &mut unwatched, &mut drop).solution;
        let strides = map.walk(&solution).strides;
        assert_eq!(strides.iter().filter_map(|it| it.number).collect::<Vec<_>>(), [7, 10]);
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_walk_goes_where_the_head_goes_in_the_game(mut map in any_map(6)) {
            let free = map.grid.iter().filter(|(_, tile)| **tile == Tile::Free).map(|(at, _)| at);
            map.course = free.step_by(7).take(3).collect();
            map.make_course_the_goal();
                let solution = map.solve(Effort::Quick, &mut unwatched, &mut drop).solution;
            let mut game = Game::new(&map, map.species, 0).unwrap();
            let mut heads = Vec::new();
            for &turn in solution.best.iter().flat_map(|win| &win.moves) {
                game.tick(turn);
                heads.push(game.body()[0].at);
            }
            let walked: Vec<_> = map.walk(&solution).strides.iter().map(|it| it.to).collect();
            prop_assert_eq!(walked, heads);
        }
    }
}
