//! Makes a [`Replay`]: its steps, its checkpoints, and what each step read and printed.

use std::sync::Arc;

use super::{NO_STATEMENT, Replay, Step, Transfer};
use crate::c::limits::Limits;
use crate::c::machine::{Ending, Machine};
use crate::c::program::Program;

/// Only this many steps of a longer run are recorded.
const MOST_STEPS: usize = 4_000_000;
/// When the checkpoints take more than this, every second one is dropped.
const CHECKPOINT_BYTES: usize = 64 << 20;
const FIRST_SPACING: usize = 2048;
/// An endless loop is recorded for this many operations.
const STUCK_OPS: u64 = 100_000;
const OPS_AT_A_TIME: u64 = 500_000;

/// Records a run a part at a time, so that a page stays awake meanwhile.
pub struct Recorder {
    replay: Replay,
    /// The run is first tried without recording, to learn whether it gets stuck.
    trial: Option<(Arc<[u8]>, Limits)>,
    machine: Machine,
}

impl Recorder {
    pub fn new(program: &Arc<Program>, input: Arc<[u8]>, limits: Limits) -> Self {
        let mut beginnings = vec![NO_STATEMENT; program.ops.len()];
        for (index, statement) in (0..).zip(&program.statements) {
            beginnings[statement.ops.start] = index;
        }
        let machine = Machine::new(program, input.clone(), limits);
        let replay = Replay {
            program: program.clone(),
            beginnings,
            steps: Vec::new(),
            checkpoints: Vec::new(),
            spacing: FIRST_SPACING,
            reads: Vec::new(),
            prints: Vec::new(),
            last: machine.clone(),
        };
        Self { replay, trial: Some((input, limits)), machine }
    }

    /// Works for some milliseconds, and returns whether there is more to do.
    pub fn advance(&mut self) -> bool {
        let Self { replay, trial, machine } = self;
        let until = machine.steps() + OPS_AT_A_TIME;
        if trial.is_some() && machine.run_until(|it| it.steps() >= until) {
            return true;
        }
        if let Some((input, mut limits)) = trial.take() {
            if matches!(machine.ending, Some(Ending::Stuck { .. })) {
                limits.quiet_steps = limits.quiet_steps.min(machine.longest_quiet + STUCK_OPS);
            }
            *machine = Machine::new(&replay.program, input, limits);
            return true;
        }
        while machine.ending.is_none() && replay.steps.len() < MOST_STEPS {
            if machine.steps() >= until {
                return true;
            }
            replay.record_op(machine);
        }
        false
    }

    pub fn finish(mut self) -> Replay {
        while self.advance() {}
        Replay { last: self.machine, ..self.replay }
    }
}

impl Replay {
    fn record_op(&mut self, machine: &mut Machine) {
        let statement = self.beginnings[machine.next_op()];
        if statement != NO_STATEMENT {
            machine.begin_step(self.steps.len() as u32);
            if self.steps.len().is_multiple_of(self.spacing) {
                self.add_checkpoint(machine);
            }
            self.steps.push(Step { statement, depth: machine.depth() as u32 });
        }
        let (taken, printed) = (machine.input.taken, machine.output.len());
        machine.step_in(&self.program);
        for (transfers, before, end) in [
            (&mut self.reads, taken, machine.input.taken),
            (&mut self.prints, printed, machine.output.len()),
        ] {
            if end > before && transfers.last().is_none_or(|last| end as u32 > last.end) {
                transfers.push(Transfer { step: machine.here().step, end: end as u32 });
            }
        }
    }

    fn add_checkpoint(&mut self, machine: &Machine) {
        self.checkpoints.push(machine.clone());
        if self.checkpoints.len() > 2
            && self.checkpoints.len() * machine.weight() > CHECKPOINT_BYTES
        {
            self.checkpoints =
                std::mem::take(&mut self.checkpoints).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }
}
