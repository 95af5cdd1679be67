//! Laying arrows with the pointer.

use std::collections::HashSet;

use super::solve::arrows_along;
use super::{Board, Square};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::position::Position;

/// Applies a drag through neighbouring squares. A drag within one square turns its arrow.
pub fn draw(board: &mut Board, dragged: &[Position]) {
    match *dragged {
        [] => {}
        [at] => turn_arrow(board, at),
        _ => lay_path(board, &without_loops(dragged)),
    }
}

/// Removes loops: returning to a square of the stroke undoes everything drawn since.
fn without_loops(dragged: &[Position]) -> Vec<Position> {
    let (mut path, mut on_path) = (Vec::new(), HashSet::new());
    for &at in dragged {
        while on_path.contains(&at) {
            on_path.remove(&path.pop().unwrap_or(at));
        }
        on_path.insert(at);
        path.push(at);
    }
    path
}

/// Points each square at the next. A path stops at the finish, and one that starts there carries
/// the finish along. Its last square keeps an arrow that leads on.
fn lay_path(board: &mut Board, path: &[Position]) {
    let is_finish = |at: &Position| board.piece(*at) == Square::Finish;
    let carries_finish = is_finish(&path[0]);
    let length = path[1..].iter().position(is_finish).map_or(path.len(), |index| index + 2);
    let mut heading = None;
    for (at, direction) in arrows_along(&path[..length]) {
        board.put(at, Square::Arrow(direction));
        heading = Some(direction);
    }
    let (Some(heading), last) = (heading, path[length - 1]) else { return };
    if carries_finish {
        board.put(last, Square::Finish);
    } else if [Square::Blank, Square::Arrow(heading.opposite())].contains(&board.piece(last)) {
        board.put(last, Square::Arrow(heading));
    }
}

/// Makes a square point in `direction`, unless it is the finish.
pub fn point_arrow(board: &mut Board, at: Position, direction: Direction) {
    if board.piece(at) != Square::Finish {
        board.put(at, Square::Arrow(direction));
    }
}

fn turn_arrow(board: &mut Board, at: Position) {
    match board.piece(at) {
        Square::Blank => board.put(at, Square::Arrow(Direction::Up)),
        Square::Arrow(direction) => board.put(at, Square::Arrow(direction.clockwise())),
        Square::Finish => {}
    }
}
