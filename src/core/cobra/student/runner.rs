//! Runs a program's games in the machine, and keeps what the grader does not ask for.

use std::sync::Arc;
use std::time::Duration;

use crate::c::{Ending, Fault, FaultKind, Limits, Machine, Program, SourceNote};
use crate::core::cobra::grade::{Game, ProgramRunner, TestRun, TestSuite};
use crate::core::grading::{End, GradeError, RunLimits, RunResult};
use crate::language::tr;

/// A time limit becomes this many steps a second, in which the program must read or print.
const STEPS_PER_SECOND: f64 = 25e6;
/// A longer run is left to the compiler, which is several times as fast.
const MOST_STEPS: u64 = 400_000_000;

pub fn machine_limits(limits: RunLimits) -> Limits {
    let quiet_steps = (limits.time.as_secs_f64() * STEPS_PER_SECOND) as u64;
    Limits {
        quiet_steps,
        steps: MOST_STEPS.max(quiet_steps.saturating_mul(2)),
        output_bytes: limits.output_bytes,
    }
}

pub struct MachineRunner<'a> {
    pub program: &'a Arc<Program>,
    /// This is called before each run, and returns whether to go on.
    pub goes_on: &'a dyn Fn() -> bool,
    /// Each script that was run has its faults.
    pub faults: Vec<(String, Vec<Fault>)>,
    pub refusal: Option<SourceNote>,
}

impl ProgramRunner for MachineRunner<'_> {
    fn run(&mut self, input: &str, limits: RunLimits) -> Result<RunResult, GradeError> {
        if !(self.goes_on)() {
            return Err(GradeError::Cancelled);
        }
        let mut machine =
            Machine::new(self.program, input.as_bytes().into(), machine_limits(limits));
        if let Ending::Refused(note) = machine.run() {
            self.refusal = Some(note.clone());
            return Err(GradeError::Cannot(note.message.clone()));
        }
        // A run that was cut short is tried again with more time, and only that one counts.
        self.faults.pop_if(|(script, _)| script == input);
        self.faults.push((input.to_owned(), machine.faults.clone()));
        Ok(result(&machine))
    }

    fn is_line_buffered(&self) -> bool {
        true
    }
}

/// Judges a machine that has played a game.
pub fn judge(suite: &TestSuite, game: &Game, machine: &Machine) -> TestRun {
    suite.judge(game, result(machine), true)
}

fn result(machine: &Machine) -> RunResult {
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
        Some(Ending::Stuck | Ending::Refused(_)) | None => End::TimedOut,
    };
    let took = Duration::from_secs_f64(machine.longest_quiet as f64 / STEPS_PER_SECOND);
    RunResult { output: machine.output.clone(), end, took }
}
