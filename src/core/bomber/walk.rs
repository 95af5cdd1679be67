//! Where a plan takes its player, for a picture of it.

use super::{Action, Command, Event, Game, PlayerId};
use crate::core::direction::Direction;
use crate::core::position::{Position, Size};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Walk {
    /// This lists each cell that is left, and the direction out of it. A dash leaves several.
    pub moves: Vec<(Position, Direction)>,
    /// Each entry is where a bomb is planted or lands, and the action's number from 1.
    pub bombs: Vec<(Position, usize)>,
}

impl Walk {
    /// The walk ends at the first action that is refused.
    pub fn of(mut game: Game, hero: PlayerId, plan: &[Action]) -> Self {
        let (mut walk, size) = (Self::default(), game.size);
        let _ = (1..).zip(plan).try_for_each(|(number, &action)| {
            game.apply(Command::Act(hero, action), &mut |event| walk.note(&event, number, size))
        });
        walk
    }

    fn note(&mut self, event: &Event, number: usize, size: Size) {
        match *event {
            Event::Moved { way, from, to, .. } => {
                let cells = std::iter::successors(Some(from), |&at| size.step(at, way));
                self.moves.extend(cells.take_while(|&at| at != to).map(|at| (at, way)));
            }
            Event::Planted { at, .. } | Event::Threw { to: at, .. } => {
                self.bombs.push((at, number));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::game;
    use super::*;
    use crate::core::direction::Direction::{Down, Right};

    #[test]
    fn a_dash_has_a_move_for_each_cell_and_a_blocked_step_has_none() {
        let skater = r#""players": [{"id": 1, "skates": 1, "throw": 1}]"#;
        let game = game("g1 g g g g / w w w g g2", skater);
        let plan = [Action::Move(Down), Action::Dash(Right), Action::Bomb, Action::Throw];
        let at = |col| Position::new(0, col);
        let (moves, bombs) = (vec![(at(0), Right), (at(1), Right)], vec![(at(3), 3), (at(4), 4)]);
        assert_eq!(Walk::of(game, 1, &plan), Walk { moves, bombs });
    }
}
