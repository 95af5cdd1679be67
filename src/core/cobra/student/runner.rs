//! One run of a program in the machine, with all that it shows.

use std::sync::Arc;
use std::time::Duration;

use crate::c::{Ending, Fault, FaultKind, Limits, Machine, Program};
use crate::core::cobra::grade::{Game, TestRun, TestSuite};
use crate::core::cobra::inspect::{Inspection, Inspector};
use crate::core::grading::{End, RunResult};
use crate::language::tr;

/// A time limit becomes this many steps a second, in which the program must read or print.
const STEPS_PER_SECOND: f64 = 25e6;
/// A longer run is left to the compiler, which is several times as fast.
const MOST_STEPS: u64 = 400_000_000;

pub fn limits(game: &Game, time: Duration) -> Limits {
    let quiet_steps = (time.as_secs_f64() * STEPS_PER_SECOND) as u64;
    let steps = MOST_STEPS.max(quiet_steps.saturating_mul(2));
    Limits { quiet_steps, steps, output_bytes: game.most_output() }
}

/// Returns a machine that is about to play a game.
pub fn start(program: &Arc<Program>, game: &Game, time: Duration) -> Machine {
    Machine::new(program, game.script.text().as_bytes().into(), limits(game, time))
}

pub struct MachineRun {
    pub test_run: TestRun,
    pub faults: Vec<Fault>,
    /// The machine has proved that the run never ends.
    pub is_endless: bool,
    /// This is `None` unless the list was watched.
    pub list: Option<Inspection>,
}

impl MachineRun {
    /// Runs the machine to its end. An inspector watches the list meanwhile.
    pub fn of(
        suite: &TestSuite,
        game: &Game,
        machine: &mut Machine,
        inspector: Option<&Inspector>,
    ) -> Self {
        let list = inspector.map(|it| it.inspect(machine, game));
        let is_endless = *machine.run() == Ending::Stuck { is_proved: true };
        let test_run = judge(suite, game, machine);
        let list = list.map(|it| it.comparable_part(game, &test_run));
        Self { test_run, faults: machine.faults.clone(), is_endless, list }
    }

    pub fn is_stuck(&self) -> bool {
        self.faults.iter().any(|it| it.kind.is_stuck())
    }

    /// A program that plays wrongly may leave in haste, so what it leaves then does not count.
    pub fn can_show_leaks(&self) -> bool {
        let has_exited = matches!(self.test_run.end, End::Exited(_));
        self.list.is_some() && has_exited && self.test_run.plays_right()
    }
}

/// Judges a machine that has played a game.
pub fn judge(suite: &TestSuite, game: &Game, machine: &Machine) -> TestRun {
    let end = match &machine.ending {
        Some(Ending::Exited(status)) => End::Exited(*status),
        Some(Ending::Flooded(_)) => End::Flooded,
        Some(Ending::Aborted(_)) => End::Crashed(tr!("a call of `abort` or a false assertion")),
        Some(Ending::Crashed) => End::Crashed(match machine.faults.last().map(|it| it.kind) {
            Some(FaultKind::DivisionByZero) => tr!("a division by zero"),
            Some(FaultKind::StackOverflow) => tr!("a stack overflow"),
            Some(FaultKind::BadFree) => tr!("an invalid `free`"),
            _ => tr!("an invalid address"),
        }),
        Some(Ending::Stuck { .. } | Ending::Refused(_)) | None => End::TimedOut,
    };
    let took = Duration::from_secs_f64(machine.longest_quiet as f64 / STEPS_PER_SECOND);
    suite.judge(game, RunResult { output: machine.output.clone(), end, took }, true)
}
