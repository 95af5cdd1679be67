//! The mistake of writing Y before X.

use super::Board;
use super::flat_grid::FlatGrid;
use super::legality::legal_path;
use super::square::Square;
use crate::core::diagnostic::Diagnostic;
use crate::core::editing::Editable;
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::language::tr;

/// The facts in which X and Y change places. The arrows stay as they are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Swapped {
    Finish,
    AllFacts,
}

/// A swap that makes a board legal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Swap {
    pub swapped: Swapped,
    pub board: Board,
    pub path: Vec<Position>,
}

impl Swap {
    /// Finds the swaps that would make a square board legal. `finish` is its only finish.
    pub fn find(board: &Board, finish: Position) -> Vec<Self> {
        let last = board.size().rows - 1;
        let mirror = |at: Position| Position::new(last - at.col, last - at.row);
        // A finish that landed on an arrow would give that square two facts.
        let finish_moved = (board.piece(mirror(finish)) == Square::Blank).then(|| {
            let mut moved = board.clone();
            moved.put(mirror(finish), Square::Finish);
            (Swapped::Finish, moved)
        });
        let all_moved = board.with_grid(Grid::from_fn(board.size(), |at| board.piece(mirror(at))));
        let candidates = finish_moved.into_iter().chain([(Swapped::AllFacts, all_moved)]);
        candidates
            .filter_map(|(swapped, board)| {
                legal_path(&FlatGrid::of(board.grid())).map(|path| Self { swapped, board, path })
            })
            .collect()
    }

    pub fn hint(&self) -> Diagnostic {
        let finish = self.path[self.path.len() - 1];
        match self.swapped {
            Swapped::Finish => {
                let right = self.board.xy(finish);
                let message = tr!(
                    "the board would be legal with X and Y swapped in the finish: \
                     at {right}, not {wrong}",
                    right,
                    wrong = right.swapped()
                );
                let wrong = right.swapped().position(self.board.size());
                Diagnostic::warning("finish-swapped", message)
                    .at_cells(wrong.into_iter().chain([finish]))
            }
            Swapped::AllFacts => Diagnostic::warning(
                "axes-swapped",
                tr!("the board would be legal with X and Y swapped in all facts"),
            ),
        }
    }
}
