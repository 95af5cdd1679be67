//! A student's own C in the built-in machine: its grade, its faults, and the lines that caused them.

mod blame;
mod examine;
mod explain;
mod finding;
mod runner;
pub mod stepping;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::grade::{Game, TestRun, TestSuite};
use super::inspect::{Inspection, Inspector, gentle_primer, primer};
use crate::c::{Clue, Program, Recorder};
use crate::core::grading::Outcome;
pub use examine::Grading;
pub use finding::{FaultCode, Finding};
use runner::{judge, limits, start};

pub struct Student {
    pub program: Arc<Program>,
    pub inspector: Inspector,
}

impl Student {
    pub fn new(program: Arc<Program>) -> Self {
        let learn = |primer: Game| {
            // A primer is short, and a program that is stuck in it has shown all that it will.
            Inspector::learn(start(&program, &primer, TestSuite::USUAL_TIMEOUT / 4), &primer)
        };
        let first = learn(primer());
        let second = first.reader.is_none().then(|| learn(gentle_primer()));
        Self { inspector: second.filter(|it| it.reader.is_some()).unwrap_or(first), program }
    }

    /// Begins to record a game for stepping. The steps of a [`Clue`] count in this recording.
    pub fn recorder(&self, game: &Game) -> Recorder {
        let input = game.script.text().as_bytes().into();
        Recorder::new(&self.program, input, limits(game, TestSuite::USUAL_TIMEOUT))
    }

    /// Returns the program's list after each instruction of a game.
    pub fn inspect(&self, game: &Game) -> Inspection {
        let mut machine = start(&self.program, game, TestSuite::USUAL_TIMEOUT);
        let mut list = self.inspector.inspect(&mut machine, game);
        machine.run();
        if judge(&TestSuite::empty(), game, &machine).outcome != Outcome::Pass {
            list.add_problems_of_failure(game);
        }
        list
    }

    /// Plays a game again, for its list as far as that can be compared with the right one.
    fn comparable_list(&self, game: &Game, test_run: &TestRun) -> Inspection {
        let is_stuck = test_run.outcome == Outcome::Timeout;
        let time = TestSuite::USUAL_TIMEOUT / if is_stuck { 8 } else { 1 };
        let list = self.inspector.inspect(&mut start(&self.program, game, time), game);
        list.comparable_part(game, test_run)
    }
}
