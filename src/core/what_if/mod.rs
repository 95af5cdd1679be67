//! What small changes do to a puzzle's par.
//!
//! The changed puzzles are much alike, so their searches share what they learn. A win that still
//! works is an upper bound, and the par of a puzzle that is no harder is a lower bound. Where the
//! two meet, no search is needed.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::answer::{Answer, Effort, Existence, Puzzle, Verdict};
use super::position::Position;
use super::progress::Progress;
use crate::language::{Text, tr};

/// Only the latest wins and pars are kept, since each is tried on every change.
const MOST_WINS: usize = 48;
const MOST_PARS: usize = 8;
/// This stands for the par of a puzzle that cannot be won.
const ENDLESS: usize = usize::MAX;

/// A puzzle whose search can use what is known of similar ones.
pub trait Changeable: Puzzle<Solution: Clone + PartialEq> {
    /// A board with more cells has too many changes to search.
    const LARGEST_AREA: usize;

    /// Returns what each brush for the terrain would make of a cell, with the new cell as a grid
    /// writes it. A cell with a player, the start or a fruit of the course has no changes.
    fn changes_at(&self, at: Position) -> Vec<(String, Self)>;

    /// Plays the wins of similar puzzles, and returns the shortest that wins this one.
    fn shortest_replay(&self, wins: &[Self::Solution]) -> Option<Win<Self::Solution>>;

    /// Returns a test that passes only puzzles that are sure to be won as quickly as this one.
    fn no_harder_test(&self) -> impl Fn(&Self) -> bool;

    /// Tries a proof that starts from `bounds`, and spends nothing on looking for a good win first.
    fn prove(&self, bounds: Bounds<Self::Solution>, progress: Progress) -> Outcome<Self::Solution>;
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win<S> {
    pub length: usize,
    pub solution: S,
}

/// What is known of a puzzle before its own search.
pub struct Bounds<S> {
    pub best: Option<Win<S>>,
    pub at_least: usize,
}

/// What is proven of a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome<S> {
    Shortest(Win<S>),
    NoWin,
    Unknown,
}

impl<S: Clone> Outcome<S> {
    pub fn of(answer: &Answer<S>) -> Self {
        match answer.par() {
            Some(length) => Self::Shortest(Win { length, solution: answer.solution.clone() }),
            None if answer.verdict == Verdict::Impossible => Self::NoWin,
            None => Self::Unknown,
        }
    }

    pub const fn win(&self) -> Existence {
        match self {
            Self::Shortest(_) => Existence::Found,
            Self::NoWin => Existence::Impossible,
            Self::Unknown => Existence::Unknown,
        }
    }

    pub const fn par(&self) -> Option<usize> {
        if let Self::Shortest(win) = self { Some(win.length) } else { None }
    }

    pub const fn is_proven(&self) -> bool {
        !matches!(self, Self::Unknown)
    }
}

/// Says why a puzzle's changes are not searched, if its board is too large.
pub fn check_size<P: Changeable>(puzzle: &P) -> Result<(), Text> {
    let size = puzzle.board_size();
    if size.area() <= P::LARGEST_AREA {
        return Ok(());
    }
    Err(tr!(
        "a {size} board is too large to try every cell; the limit is {limit} cells",
        size,
        limit = P::LARGEST_AREA
    ))
}

/// Solves the changes of one puzzle, and remembers what may help with the next.
#[derive(Clone)]
pub struct WhatIf<P: Changeable> {
    /// In both lists the unchanged puzzle's entry comes first, and always stays.
    wins: Vec<P::Solution>,
    pars: Vec<(P, usize)>,
}

impl<P: Changeable> WhatIf<P> {
    pub fn new(unchanged: &P, outcome: &Outcome<P::Solution>) -> Self {
        let mut what_if = Self { wins: Vec::new(), pars: Vec::new() };
        what_if.remember(unchanged, outcome);
        what_if
    }

    /// Returns what follows from the earlier results alone.
    pub fn deduce(&self, changed: &P) -> Outcome<P::Solution> {
        self.bounds(changed).outcome()
    }

    /// Also tries a proof, which is enough for nearly every change of a small puzzle.
    pub fn prove(&mut self, changed: &P, progress: Progress) -> Outcome<P::Solution> {
        let bounds = self.bounds(changed);
        let deduced = bounds.outcome();
        if deduced.is_proven() {
            return deduced;
        }
        let outcome = changed.prove(bounds, progress);
        self.remember(changed, &outcome);
        outcome
    }

    /// Runs the whole search, for a change that [`Self::prove`] has left unknown.
    pub fn search(
        &mut self,
        changed: &P,
        effort: Effort,
        progress: Progress,
    ) -> Outcome<P::Solution> {
        let outcome = Outcome::of(&changed.solve(effort, progress, &mut drop));
        self.remember(changed, &outcome);
        outcome
    }

    fn bounds(&self, changed: &P) -> Bounds<P::Solution> {
        let is_no_harder = changed.no_harder_test();
        let pars = self.pars.iter().filter(|(other, _)| is_no_harder(other));
        let at_least = pars.map(|(_, par)| *par).max().unwrap_or(0);
        Bounds { best: changed.shortest_replay(&self.wins), at_least }
    }

    fn remember(&mut self, puzzle: &P, outcome: &Outcome<P::Solution>) {
        if let Outcome::Shortest(win) = outcome
            && !self.wins.contains(&win.solution)
        {
            keep(&mut self.wins, win.solution.clone(), MOST_WINS);
        }
        if outcome.is_proven() {
            keep(&mut self.pars, (puzzle.clone(), outcome.par().unwrap_or(ENDLESS)), MOST_PARS);
        }
    }
}

impl<S: Clone> Bounds<S> {
    fn outcome(&self) -> Outcome<S> {
        match &self.best {
            Some(win) if win.length == self.at_least => Outcome::Shortest(win.clone()),
            None if self.at_least == ENDLESS => Outcome::NoWin,
            _ => Outcome::Unknown,
        }
    }
}

/// Adds an entry to a list. A full list loses its oldest entry but one.
fn keep<T>(list: &mut Vec<T>, entry: T, most: usize) {
    if list.len() == most {
        list.remove(1);
    }
    list.push(entry);
}
