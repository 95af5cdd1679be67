//! Legal boards on which a search that ignores the viruses' rules can go wrong.

use super::flat_grid::FlatGrid;
use super::search::first_detour;
use super::{Board, Solution, Verdict};
use crate::core::position::Position;
use crate::language::{Text, tr};

/// A second route, which follows the arrows and chooses freely at blanks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trap {
    /// The route leaves the path at this blank.
    pub leaves: Position,
    pub rejoins: Position,
}

impl Trap {
    pub fn of(board: &Board, solution: &Solution) -> Option<Self> {
        let Verdict::Legal { path } = &solution.verdict else { return None };
        let [leaves, rejoins] = first_detour(&FlatGrid::of(board.grid()), path)?;
        Some(Self { leaves, rejoins })
    }

    pub fn sentence(self, board: &Board) -> Text {
        tr!(
            "this board is a trap: a plain search can leave the path at the blank {leaves} and \
             join it again at {rejoins}, by a route that breaks the viruses' rules",
            leaves = board.xy(self.leaves),
            rejoins = board.xy(self.rejoins)
        )
    }
}
