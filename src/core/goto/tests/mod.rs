mod brute_force;
mod editing;
mod explaining;
mod facts;
mod grading;
mod making;
mod slips;
mod solving;

use super::*;
use crate::core::direction::Direction;
use crate::core::editing::{Editable, Piece};
use crate::core::grid::Grid;
use crate::core::level::{GameLevel, json};
use crate::core::position::{Position, Size};
use crate::core::random::Random;

/// The path of the worked example, after both viruses.
const INFECTED: &str = ">>>v .>vv ^v.^ ^v>F";
const INFECTED_PATH: &str = "C = [(1,1),(1,2),(1,3),(2,3),(3,3),(3,2),(3,1),(4,1)]";
/// An erased start whose two neighbours are both on the path.
const HOOK: &str = "... >v. .>F";

/// Makes a board from rows with spaces between them, top row first.
fn board(rows: &str) -> Board {
    Board::new(Square::from_text(&rows.replace(' ', "\n")).unwrap())
}

fn rows(board: &Board) -> String {
    Square::to_text(board.grid()).replace('\n', " ")
}

fn at(board: &Board, x: usize, y: usize) -> Position {
    Xy { x, y }.position(board.grid().size()).unwrap()
}

fn explained(rows: &str) -> ExplainedSolution {
    let board = board(rows);
    let solution = solve(&board).unwrap();
    ExplainedSolution::new(board, solution)
}
