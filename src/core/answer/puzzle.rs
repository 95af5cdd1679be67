//! What an editor needs of a game to show a level's answer while the level is drawn.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Answer, Effort, Improved};
use crate::core::direction::Direction;
use crate::core::position::{Position, Size};
use crate::core::progress::Progress;
use crate::language::Text;

/// A level for one player, with all that decides its answer. Equal puzzles have equal answers.
pub trait Puzzle: Clone + PartialEq + Serialize + DeserializeOwned + Send + 'static {
    type Solution: Default + Serialize + DeserializeOwned + Send + 'static;

    fn board_size(&self) -> Size;

    fn solve(
        &self,
        effort: Effort,
        progress: Progress,
        improved: Improved<Self::Solution>,
    ) -> Answer<Self::Solution>;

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
