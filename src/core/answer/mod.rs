//! What is known about winning a level, in one form for every game.

mod need;
mod puzzle;

use serde::{Deserialize, Serialize};

use super::diagnostic::Diagnostic;
use super::named::named_enum;
use crate::language::{Text, tr};
pub use need::Need;
pub use puzzle::{Failure, Puzzle, Stride, Walk};

/// How hard to search. Each effort first does all that the one before it does, so it may add to an
/// answer and never contradicts it. Efforts count work and not time, so all machines agree.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Effort {
    /// Looks for a good win, as a hint needs.
    Quick,
    /// Also proves the par, where that looks within reach. Everything that shows a par without
    /// being asked uses this effort, so that a level has the same par everywhere.
    Normal,
    /// Goes on until the whole budget is spent, unless a proof looks hopeless.
    Exhaustive,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// No win is known, and none is ruled out.
    Unknown,
    /// It is proven that nothing wins.
    Impossible,
    /// A win is known, and a shorter one may exist.
    Winnable,
    /// A win is known, and it is proven that none is shorter.
    Shortest,
}

named_enum! {
    /// Whether something that was searched for exists, such as a circuit or a win.
    pub enum Existence {
        Found = "found",
        Impossible = "none",
        Unknown = "unknown",
    }
}

impl Verdict {
    /// Returns whether there is a win of any length.
    pub const fn any_win(self) -> Existence {
        match self {
            Self::Winnable | Self::Shortest => Existence::Found,
            Self::Impossible => Existence::Impossible,
            Self::Unknown => Existence::Unknown,
        }
    }

    /// Returns whether a win has been found that is proven to be the shortest.
    pub const fn shortest_win(self) -> Existence {
        if matches!(self, Self::Winnable) { Existence::Unknown } else { self.any_win() }
    }
}

/// `S` is the game's own part of the answer, such as the moves of the best win.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer<S = ()> {
    pub verdict: Verdict,
    /// The ticks, turns or blanks of the best win known. A Snake circuit wins without a length.
    pub length: Option<usize>,
    /// No win is shorter than this. It is `None` when there is no win.
    pub at_least: Option<usize>,
    /// Says what is established, and no more. It starts in lower case and has no full stop.
    pub summary: Text,
    pub solution: S,
}

/// Is given the answer so far, whenever a search has improved it.
pub type Improved<'a, S> = &'a mut dyn FnMut(Answer<S>);

impl<S: Default> Answer<S> {
    /// An answer that has no moves to show.
    pub fn new(verdict: Verdict, summary: Text) -> Self {
        let at_least = (verdict != Verdict::Impossible).then_some(0);
        Self { verdict, length: None, at_least, summary, solution: S::default() }
    }

    pub fn unplayable(error: &Diagnostic) -> Self {
        Self::new(Verdict::Unknown, tr!("it cannot be played: {cause}", cause = error.message))
    }
}

impl Answer {
    /// What follows from a best win and a lower bound. `par_sentence` states a par in the game's unit.
    pub fn between(
        length: Option<usize>,
        at_least: usize,
        par_sentence: fn(usize) -> Text,
    ) -> Self {
        let (verdict, summary) = match length {
            Some(par) if par == at_least => (Verdict::Shortest, par_sentence(par)),
            Some(ticks) => (
                Verdict::Winnable,
                tr!("a win in {ticks}; par is at least {at_least}", ticks, at_least),
            ),
            None => {
                (Verdict::Unknown, tr!("no win is known; par is at least {at_least}", at_least))
            }
        };
        Self { verdict, length, at_least: Some(at_least), summary, solution: () }
    }
}

impl<S> Answer<S> {
    /// The fewest moves that win, once that is proven.
    pub fn par(&self) -> Option<usize> {
        self.length.filter(|_| self.verdict == Verdict::Shortest)
    }

    /// Returns whether more effort could add nothing.
    pub fn is_settled(&self) -> bool {
        matches!(self.verdict, Verdict::Shortest | Verdict::Impossible)
    }

    /// Returns whether it agrees with all that `other` has established.
    pub fn includes(&self, other: &Self) -> bool {
        let is_won = self.verdict.any_win() == Existence::Found;
        let keeps_verdict = match other.verdict {
            Verdict::Unknown => true,
            Verdict::Winnable => is_won,
            Verdict::Impossible | Verdict::Shortest => self.verdict == other.verdict,
        };
        let or_endless = |moves: Option<usize>| moves.unwrap_or(usize::MAX);
        keeps_verdict
            && or_endless(self.length) <= or_endless(other.length)
            && or_endless(self.at_least) >= or_endless(other.at_least)
    }

    pub fn map<T>(self, convert: impl FnOnce(S) -> T) -> Answer<T> {
        let Self { verdict, length, at_least, summary, solution } = self;
        Answer { verdict, length, at_least, summary, solution: convert(solution) }
    }
}

#[cfg(test)]
mod tests;
