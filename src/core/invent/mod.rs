//! Invents puzzles. One search serves every game, which only proposes, changes and rates drafts.
//!
//! It counts work and not time, and its scores are whole numbers, so a seed gives the same puzzle on
//! every machine.

mod order;
mod search;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::answer::Need;
use super::level::{AnyLevel, GameLevel};
use super::random::Random;
use super::study::Needs;
use crate::language::{Text, tr};
pub use order::Order;
pub use search::invent;

/// A puzzle with a proven par and no spare piece.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Invention {
    pub level: AnyLevel,
    pub par: usize,
    pub needs: Needs,
}

impl Invention {
    pub fn summary(&self) -> Text {
        tr!("Par {par}. {needs}", par = self.par, needs = self.needs.sentence())
    }
}

/// What a game can be asked to invent.
#[derive(Debug)]
pub struct Scope {
    /// The cells along a side. Larger boards take too long to search.
    pub sides: RangeInclusive<usize>,
    /// The highest par that may be asked for.
    pub highest_par: usize,
    pub needs: &'static [Need],
}

/// A puzzle in the making, in a form that is quick to change.
pub trait Draft: Clone + PartialEq + 'static {
    type Level: GameLevel;

    const SCOPE: Scope;

    /// Chooses a theme that suits the order. The theme stays through all changes.
    fn new(order: &Order, random: &mut Random) -> Self;

    /// What the theme wants a win to need. It includes all that was ordered.
    fn aims(&self) -> &[Need];

    /// Starts again with a random board.
    fn scramble(&mut self, random: &mut Random);

    /// Makes one small random change.
    fn mutate(&mut self, random: &mut Random);

    /// Looks briefly for a shortest win that uses none of `without`, and adds the cost of that to
    /// `work`. A unit of work is about a microsecond on a desktop computer.
    fn try_out(&self, without: &[Need], work: &mut usize) -> Trial;

    /// Returns each draft that has one thing less.
    fn simplified(&self) -> Vec<Self>;

    fn level(&self) -> Self::Level;
}

/// What a short search has found out about a draft.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trial {
    /// The par is proven. The higher the appeal, the better the game likes the puzzle.
    Won {
        par: usize,
        appeal: i32,
    },
    Lost,
    Undecided,
}

/// Returns the points for `count` things, of which only the first `most` are worth `each`.
pub fn points(count: usize, most: usize, each: i32) -> i32 {
    count.min(most) as i32 * each
}

/// Returns the points that are lost for each thing beyond the first `free`.
pub fn penalty(count: usize, free: usize, each: i32) -> i32 {
    count.saturating_sub(free) as i32 * each
}
