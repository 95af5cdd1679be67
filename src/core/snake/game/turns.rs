//! What turn-based play adds to the rules: a move that would end the snake is not made.

use super::{Cause, Game};
use crate::core::direction::Direction;

/// Why a key makes no tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Backwards,
    Fatal(Cause),
}

impl Game {
    pub fn refusal(&self, way: Direction) -> Option<Refusal> {
        if way == self.heading.opposite() {
            return Some(Refusal::Backwards);
        }
        self.destination(way).err().map(|death| Refusal::Fatal(death.cause))
    }

    /// Returns whether a turn-based game is lost because every move is refused.
    pub fn is_trapped(&self) -> bool {
        self.map.turn_based
            && self.is_running()
            && Direction::ALL.into_iter().all(|way| self.refusal(way).is_some())
    }
}
