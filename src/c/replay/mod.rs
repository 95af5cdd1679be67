//! A whole run that can be visited in any order. A step is one statement, condition or clause.
//!
//! The run is recorded once, with checkpoints. The machine at any step is the checkpoint before it,
//! run forward.

mod inline;
mod recorder;
#[cfg(test)]
mod tests;
mod trace;

use std::sync::Arc;

use super::machine::{Location, Machine, Object, Purpose, Touch};
use super::program::{Body, Loop, Op, Program, Statement};
use super::source::Span;
pub use inline::{Inline, InlineResult};
pub use recorder::Recorder;
pub use trace::{Event, Trace};

const NO_STATEMENT: u32 = u32::MAX;

#[derive(Debug, Clone, Copy)]
struct Step {
    statement: u32,
    depth: u32,
}

/// One call of the library that read or printed.
#[derive(Debug, Clone, Copy)]
struct Transfer {
    step: u32,
    /// The input had been taken, or the output printed, up to here afterwards.
    end: u32,
}

pub struct Replay {
    program: Arc<Program>,
    /// Each operation that begins a statement has that statement's index.
    beginnings: Vec<u32>,
    steps: Vec<Step>,
    /// The first is at step 0, and the others follow at equal distances.
    checkpoints: Vec<Machine>,
    spacing: usize,
    reads: Vec<Transfer>,
    prints: Vec<Transfer>,
    last: Machine,
}

impl Replay {
    /// Counts the steps. The step with this number stands for the end of the run.
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Returns the machine after the last step. It has no `ending` if the run was too long to record.
    pub fn last(&self) -> &Machine {
        &self.last
    }

    /// Returns the index of a step's statement. The end of the run has that of the last step.
    pub fn statement_index(&self, step: usize) -> Option<usize> {
        self.steps.get(step).or(self.steps.last()).map(|it| it.statement as usize)
    }

    pub fn statement(&self, step: usize) -> Option<&Statement> {
        self.statement_index(step).map(|index| &self.program.statements[index])
    }

    pub fn span(&self, step: usize) -> Span {
        self.statement(step).map(|it| it.span).unwrap_or_default()
    }

    /// Counts the calls that have not returned at a step, `main` included.
    pub fn depth(&self, step: usize) -> usize {
        self.steps.get(step).map_or(1, |it| it.depth as usize)
    }

    /// Returns the machine just before a step.
    pub fn machine_at(&self, step: usize) -> Machine {
        if step >= self.len() {
            return self.last.clone();
        }
        let mut cursor = self.cursor(step / self.spacing);
        while cursor.step < step && cursor.advance(self) {}
        cursor.machine
    }

    /// Returns the machine when a step has run with all its calls, and the first step that has not
    /// run then. If such a call reads input or never returns, the step is taken as not yet run.
    pub fn machine_after(&self, step: usize) -> (Machine, usize) {
        let depth = self.depth(step);
        let end = self.end_of(step);
        let next_read = self.reads.get(self.reads.partition_point(|it| it.step as usize <= step));
        let is_cut_short = end == self.len() && end > step + 1 && self.last.depth() > depth;
        let Some(statement) = self.statement(step) else { return (self.machine_at(step), step) };
        let reads = next_read.is_some_and(|it| (it.step as usize) < end);
        if step >= self.len() || is_cut_short || reads {
            return (self.machine_at(step), step);
        }
        let mut machine = self.machine_at(end - 1);
        let mut has_begun = end > step + 1;
        loop {
            let op = machine.next_op();
            let is_over = matches!(self.program.ops[op], Op::Return { .. })
                || !statement.ops.contains(&op)
                || (has_begun && op == statement.ops.start);
            if (is_over && machine.depth() == depth) || !machine.step_in(&self.program) {
                return (machine, end);
            }
            has_begun = true;
        }
    }

    /// Returns the first step after this one and its calls.
    pub fn end_of(&self, step: usize) -> usize {
        let depth = self.depth(step);
        (step + 1..self.len()).find(|&it| self.depth(it) <= depth).unwrap_or(self.len())
    }

    /// Returns the step that called the function which a step is in.
    pub fn caller_of(&self, step: usize) -> Option<usize> {
        (0..step).rfind(|&it| self.depth(it) < self.depth(step))
    }

    fn cursor(&self, checkpoint: usize) -> Cursor {
        let machine = self.checkpoints[checkpoint].clone();
        Cursor { machine, step: checkpoint * self.spacing, left: 0 }
    }

    /// Returns the step that printed the byte at an offset of the output.
    pub fn step_that_printed(&self, offset: usize) -> Option<usize> {
        step_of(&self.prints, offset)
    }

    /// Returns the step that took the byte at an offset of the input.
    pub fn step_that_read(&self, offset: usize) -> Option<usize> {
        step_of(&self.reads, offset)
    }

    /// Returns the step during which the machine's count of operations was this.
    pub fn step_at_count(&self, count: u64) -> usize {
        let checkpoint = self.checkpoints.partition_point(|it| it.steps() <= count);
        let Some(checkpoint) = checkpoint.checked_sub(1) else { return 0 };
        let mut cursor = self.cursor(checkpoint);
        while cursor.machine.steps() < count && cursor.advance(self) {}
        cursor.step
    }

    /// Returns the last step before `step` that wrote any part of an object.
    pub fn last_writer(&self, object: Object, step: usize) -> Option<usize> {
        let size = u64::from(object.ty.size(&self.program.records).unwrap_or(1));
        let is_hit = |touch: &Touch| match (touch.location, object.location) {
            _ if !touch.is_write => false,
            (Location::Memory(start), Location::Memory(at)) => {
                start < at.saturating_add(size) && at < start.saturating_add(touch.size.into())
            }
            (one, other) => one == other,
        };
        (0..self.checkpoints.len().min(step / self.spacing + 1)).rev().find_map(|checkpoint| {
            let mut cursor = self.cursor(checkpoint);
            cursor.machine.list_touches();
            let end = step.min((checkpoint + 1) * self.spacing);
            let mut writer = None;
            while cursor.step < end {
                let is_return =
                    matches!(self.program.ops[cursor.machine.next_op()], Op::Return { .. });
                let before = cursor.machine.here().step;
                let goes_on = cursor.advance(self);
                if cursor.machine.touches().iter().any(is_hit) {
                    // A function's result is written by the statement that called it.
                    let is_mid_statement =
                        self.beginnings[cursor.machine.next_op()] == NO_STATEMENT;
                    let caller =
                        if is_mid_statement { cursor.machine.here().step } else { cursor.left };
                    writer = Some(if is_return { caller } else { before } as usize);
                }
                if !goes_on {
                    break;
                }
            }
            writer
        })
    }

    /// Returns the next step that is not inside a call of this one. A loop that only reads or
    /// prints is passed as a whole, unless `step` is already in its body.
    pub fn step_over(&self, step: usize) -> usize {
        let passed = self.transfer_loop(step, step.checked_sub(1));
        (step + 1..self.len()).find(|&it| self.is_beside(step, it, passed)).unwrap_or(self.len())
    }

    /// Undoes [`Self::step_over`].
    pub fn step_back_over(&self, step: usize) -> usize {
        let Some(before) = (0..step).rfind(|&it| self.is_beside(step, it, None)) else { return 0 };
        let Some(passed) = self.transfer_loop(before, Some(step)) else { return before };
        (0..before).rfind(|&it| self.is_beside(before, it, Some(passed))).map_or(0, |outside| {
            (outside + 1..before).find(|&it| self.depth(it) == self.depth(before)).unwrap_or(before)
        })
    }

    fn is_beside(&self, step: usize, other: usize, passed: Option<&Loop>) -> bool {
        self.depth(other) < self.depth(step)
            || (self.depth(other) == self.depth(step)
                && !passed.is_some_and(|it| self.is_in(other, it)))
    }

    fn is_in(&self, step: usize, around: &Loop) -> bool {
        let is_in_head = around.head.contains(self.span(step));
        step < self.len()
            && (is_in_head
                || self.statement(step).is_some_and(|it| around.ops.contains(&it.ops.start)))
    }

    /// Finds the widest loop around `step` that only reads or prints, and that `outside` is not in.
    fn transfer_loop(&self, step: usize, outside: Option<usize>) -> Option<&Loop> {
        let outside = outside.filter(|&other| self.depth(other) <= self.depth(step));
        let is_outside = |it: &Loop| outside.is_none_or(|other| !self.is_in(other, it));
        let around = self.program.loops.iter().filter(|it| self.is_in(step, it) && is_outside(it));
        around.filter(|it| self.only_transfers(it)).max_by_key(|it| it.ops.len())
    }

    /// Returns whether a loop either reads or prints, and neither it nor its calls store anything.
    fn only_transfers(&self, around: &Loop) -> bool {
        let mut purposes = Vec::new();
        let mut waiting = vec![around.ops.clone()];
        let mut seen = vec![];
        while let Some(ops) = waiting.pop() {
            for op in ops {
                match (self.program.ops[op], self.program.callee(op)) {
                    (Op::Store { .. } | Op::Copy { .. }, _) | (Op::Call { .. }, None) => {
                        return false;
                    }
                    (_, Some(Body::Library(function))) => {
                        purposes.push(function.purpose);
                    }
                    (_, Some(Body::Own(routine))) if !seen.contains(&routine.ops) => {
                        seen.push(routine.ops.clone());
                        waiting.push(routine.ops.clone());
                    }
                    _ => {}
                }
            }
        }
        purposes.contains(&Purpose::Reads) != purposes.contains(&Purpose::Prints)
            && !purposes.contains(&Purpose::CleansUp)
    }
}

fn step_of(transfers: &[Transfer], offset: usize) -> Option<usize> {
    let index = transfers.partition_point(|it| it.end as usize <= offset);
    transfers.get(index).map(|it| it.step as usize)
}

/// A machine that is run again from a checkpoint, and counts steps as the recording did.
struct Cursor {
    machine: Machine,
    /// This is the last step that has begun.
    step: usize,
    /// The current call was at this step before that one began.
    left: u32,
}

impl Cursor {
    /// Carries out one operation, and returns whether the run goes on.
    fn advance(&mut self, replay: &Replay) -> bool {
        if !self.machine.step_in(&replay.program) {
            return false;
        }
        if replay.beginnings[self.machine.next_op()] != NO_STATEMENT {
            self.step += 1;
            self.left = self.machine.here().step;
            self.machine.begin_step(self.step as u32);
        }
        true
    }
}
