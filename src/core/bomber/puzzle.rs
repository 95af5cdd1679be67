//! A game as a puzzle, and where a plan takes its player.

use super::cell::Cell;
use super::{Action, Command, Event, Game, Solution, Status};
use crate::core::answer::{Answer, Effort, Failure, Improved, Need, Puzzle, Stride, Walk};
use crate::core::position::{Position, Size};
use crate::core::progress::Progress;
use crate::language::Argument;

impl Puzzle for Game {
    type Solution = Solution;

    const NEEDS: &'static [Need] = &[Need::Bomb, Need::Dash, Need::Throw];

    fn board_size(&self) -> Size {
        self.size
    }

    fn solve_without(
        &self,
        without: &[Need],
        effort: Effort,
        progress: Progress,
        improved: Improved<Solution>,
    ) -> Answer<Solution> {
        super::solve(&self.clone().solved_without(without), effort.into(), progress, improved)
    }

    fn uses(&self, solution: &Solution, need: Need) -> bool {
        solution.best.iter().flatten().any(|action| action.need() == Some(need))
    }

    fn pieces(&self) -> Vec<Position> {
        self.size.positions().filter(|&at| self.cell(at).has_piece()).collect()
    }

    fn holes(&self) -> Vec<Position> {
        let is_hole = |at: &Position| self.cell(*at) == Cell::Hole;
        let holes_beside = |at| self.size.neighbours(at).filter(is_hole);
        // A hole is alone or one of a pair if its neighbours are beside no third hole.
        let is_pit = |&at: &Position| {
            holes_beside(at).count() <= 1
                && holes_beside(at).flat_map(holes_beside).all(|it| it == at)
        };
        self.size.positions().filter(is_hole).filter(is_pit).collect()
    }

    fn without_piece(&self, at: Position) -> Self {
        let mut game = self.clone();
        game.set(at, self.cell(at).without_piece());
        game.bombs.retain(|bomb| bomb.at != at);
        game
    }

    /// The walk ends at the first action that is refused.
    fn walk(&self, solution: &Solution) -> Walk {
        let mut game = self.clone();
        let mut walk = Walk::default();
        for (number, &action) in (1..).zip(solution.best.iter().flatten()) {
            let command = Command::Act(self.player_to_solve_for(), action);
            if game.apply(command, &mut |event| note(&mut walk, &event, number, self.size)).is_err()
            {
                break;
            }
        }
        walk
    }

    fn failure(&self, solution: &Solution) -> Option<Failure> {
        let obstacle = solution.obstacle?;
        let (at, _) = self.player(obstacle.safe_player()?)?;
        Some(Failure { at, reason: obstacle.to_text() })
    }
}

impl Game {
    /// Returns how many of the actions it takes to win, if they win.
    pub(super) fn turns_to_win(&self, plan: &[Action]) -> Option<usize> {
        let mut game = self.clone();
        let hero = self.player_to_solve_for();
        for (turns, &action) in (1..).zip(plan) {
            game.apply(Command::Act(hero, action), &mut drop).ok()?;
            if game.status() == Status::Won(hero) {
                return Some(turns);
            }
        }
        None
    }
}

/// Adds to a walk what an event of the action with this number shows.
fn note(walk: &mut Walk, event: &Event, number: usize, size: Size) {
    match *event {
        Event::Moved { way, from: start, to: end, .. } => {
            let mut from = start;
            while from != end
                && let Some(to) = size.step(from, way)
            {
                let number = (from == start).then_some(number);
                walk.strides.push(Stride { from, to, way, number });
                from = to;
            }
        }
        Event::Planted { at, .. } | Event::Threw { to: at, .. } => walk.bombs.push((at, number)),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::game;
    use super::*;
    use crate::core::direction::Direction::{Down, Right};

    #[test]
    fn a_dash_has_a_stride_for_each_cell_and_a_blocked_step_has_none() {
        let skater = r#""players": [{"id": 1, "skates": 1, "throw": 1}]"#;
        let game = game("g1 g g g g / w w w g g2", skater);
        let plan = [Action::Move(Down), Action::Dash(Right), Action::Bomb, Action::Throw];
        let at = |col| Position::new(0, col);
        let stride = |col, number| Stride { from: at(col), to: at(col + 1), way: Right, number };
        let strides = vec![stride(0, Some(2)), stride(1, None)];
        let walk = game.walk(&Solution { best: Some(plan.into()), obstacle: None });
        assert_eq!(walk, Walk { strides, bombs: vec![(at(3), 3), (at(4), 4)] });
    }
}
