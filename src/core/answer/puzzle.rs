//! What an editor needs of a game to show a level's answer while the level is drawn.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Answer, Effort, Improved, Need};
use crate::core::direction::Direction;
use crate::core::position::{Position, Size};
use crate::core::progress::Progress;
use crate::language::Text;

/// A level for one player, with all that decides its answer. Equal puzzles have equal answers.
pub trait Puzzle: Clone + PartialEq + Serialize + DeserializeOwned + Send + 'static {
    type Solution: Clone + Default + Serialize + DeserializeOwned + Send + 'static;

    /// The actions of this game that a puzzle may need, in alphabetical order.
    const NEEDS: &'static [Need];

    fn board_size(&self) -> Size;

    fn solve(
        &self,
        effort: Effort,
        progress: Progress,
        improved: Improved<Self::Solution>,
    ) -> Answer<Self::Solution> {
        self.solve_without(&[], effort, progress, improved)
    }

    /// Looks only at the wins that use none of the actions in `without`.
    fn solve_without(
        &self,
        without: &[Need],
        effort: Effort,
        progress: Progress,
        improved: Improved<Self::Solution>,
    ) -> Answer<Self::Solution>;

    /// Returns whether the best win uses an action.
    fn uses(&self, solution: &Self::Solution, need: Need) -> bool;

    /// Returns the cells that hold a stone, wall, gift, bomb or barrier, in reading order.
    fn pieces(&self) -> Vec<Position>;

    /// Returns the holes that are alone or in a pair, in reading order. They may be spare, as a piece
    /// may. A larger group of holes is the shape of the board, which nobody wants filled in.
    fn holes(&self) -> Vec<Position> {
        Vec::new()
    }

    /// Returns the puzzle without the top piece of one of [`Self::pieces`], or with a hole filled.
    fn without_piece(&self, at: Position) -> Self;

    /// Returns whether every win stays one when pieces are taken away.
    fn is_never_harder_without_pieces(&self) -> bool {
        false
    }

    /// Returns where the best win takes the player. It is empty if no win is known.
    fn walk(&self, solution: &Self::Solution) -> Walk;

    /// Returns the place where a puzzle that cannot be won fails, if the search has proven one.
    fn failure(&self, solution: &Self::Solution) -> Option<Failure>;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Failure {
    pub at: Position,
    /// It starts in lower case and has no full stop.
    pub reason: Text,
}

/// Where a win takes its player, for a picture of it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Walk {
    pub strides: Vec<Stride>,
    /// Each entry is where a bomb is planted or lands, and the action's number from 1.
    pub bombs: Vec<(Position, usize)>,
}

/// A step to a neighbouring cell, which may lie across a border that wraps. A dash has several.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stride {
    pub from: Position,
    pub to: Position,
    pub way: Direction,
    /// The number of the move, counted from 1, if a picture should show it here.
    pub number: Option<usize>,
}
