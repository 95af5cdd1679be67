//! A student's own C in the built-in machine: its grade, its faults, and the lines that caused them.

mod blame;
mod examine;
mod finding;
mod runner;
pub mod stepping;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use super::grade::{Game, TestRun, TestSuite, limits};
use super::inspect::{Cell, Inspection, Inspector, Problem, primer};
use crate::c::{Limits, Machine, Program, Replay};
use crate::core::grading::Outcome;
pub use examine::Grading;
pub use finding::{Clue, FaultCode, Finding};

pub struct Student {
    pub program: Arc<Program>,
    pub inspector: Inspector,
}

impl Student {
    pub fn new(program: Arc<Program>) -> Self {
        let primer = primer();
        // The primer is short, and a program that is stuck in it has shown all that it will.
        let machine = start(&program, &primer, TestSuite::USUAL_TIMEOUT / 4);
        Self { inspector: Inspector::learn(machine, &primer), program }
    }

    /// Records a game for stepping. The steps of a [`Clue`] count in this recording.
    pub fn replay(&self, game: &Game) -> Replay {
        Replay::record(&self.program, game.script.text().as_bytes().into(), usual_limits(game))
    }

    /// Returns the program's list after each instruction of a game.
    pub fn inspect(&self, game: &Game) -> Inspection {
        let suite = TestSuite::empty();
        let mut machine = start(&self.program, game, TestSuite::USUAL_TIMEOUT);
        machine.run();
        let has_failed = runner::judge(&suite, game, &machine).outcome != Outcome::Pass;
        self.list(game, has_failed, TestSuite::USUAL_TIMEOUT)
    }

    /// Returns the list as far as it can be compared with the right one.
    fn comparable_list(&self, game: &Game, test_run: &TestRun) -> Inspection {
        let is_stuck = test_run.outcome == Outcome::Timeout;
        let time = TestSuite::USUAL_TIMEOUT / if is_stuck { 8 } else { 1 };
        let mut list = self.list(game, test_run.outcome != Outcome::Pass, time);
        list.sights.retain(|it| it.step <= test_run.last_comparable_step());
        list
    }

    fn list(&self, game: &Game, has_failed: bool, time: Duration) -> Inspection {
        let mut list = self.inspector.inspect(start(&self.program, game, time), game);
        for state in list.sights.iter_mut().filter(|it| has_failed && it.stale_end.is_some()) {
            state.problem.get_or_insert(Problem::StaleEnd);
        }
        // The list may be in any state once the game is over, unless the program has missed that.
        let size = game.trace.size();
        let is_outside = |(row, col): Cell| {
            !(0..size.rows as i64).contains(&row) || !(0..size.cols as i64).contains(&col)
        };
        if let Some(last) = list.sights.last_mut()
            && has_failed
            && last.cells().is_some_and(|cells| cells.into_iter().any(is_outside))
        {
            last.problem.get_or_insert(Problem::WrongCells);
        }
        list
    }
}

fn usual_limits(game: &Game) -> Limits {
    runner::machine_limits(limits(game, TestSuite::USUAL_TIMEOUT))
}

fn start(program: &Arc<Program>, game: &Game, time: Duration) -> Machine {
    Machine::new(
        program,
        game.script.text().as_bytes().into(),
        runner::machine_limits(limits(game, time)),
    )
}
