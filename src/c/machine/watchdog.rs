//! Ends a run that is stuck or too long, and finds the loop that it is stuck in.

use super::{Ending, FaultKind, Machine, Moment, Running};
use crate::c::program::Op;
use crate::c::source::{Refusal, Span};
use crate::language::tr;

/// The limits are checked at least this often.
pub const CHECK_INTERVAL: u64 = 20_000;

impl Machine {
    /// Notes that the program has read or printed something.
    pub(super) fn note_progress(&mut self) {
        self.longest_quiet = self.longest_quiet.max(self.steps - self.progress_at);
        self.progress_at = self.steps;
    }

    pub(super) fn check_limits(&mut self) -> Running<()> {
        let quiet = self.steps - self.progress_at;
        self.next_check = self.steps + CHECK_INTERVAL;
        let mut repeats = false;
        if quiet >= self.next_proof {
            // A program that is rightly quiet for long pays for ever fewer attempts.
            self.next_proof *= 2;
            repeats = self.repeats_exactly();
        }
        if repeats || quiet >= self.limits.quiet_steps {
            let (at, head) = self.current_loop();
            let code = self.program.quote(head);
            let message = if repeats {
                tr!(
                    "The loop {code} never ends: it comes back to where it was, and nothing has changed.",
                    code
                )
            } else {
                tr!(
                    "The loop {code} goes on and on without reading or printing, and was stopped.",
                    code
                )
            };
            self.report_at(at, FaultKind::EndlessLoop, 0, |_, _| (message, None));
            return self.end(Ending::Stuck { is_proved: repeats });
        }
        if self.steps > self.limits.steps {
            let feature = tr!("a run of over {steps} steps", steps = self.limits.steps);
            return self.refuse(|span| Refusal::unsupported(span, feature));
        }
        Ok(())
    }

    fn unlimited_copy(&self) -> Self {
        let mut copy = self.clone();
        copy.next_check = u64::MAX;
        copy.limits.output_bytes = usize::MAX;
        copy.touches = None;
        copy
    }

    /// Returns whether the run comes back to this very state, which proves that it never ends.
    fn repeats_exactly(&self) -> bool {
        let mut copy = self.unlimited_copy();
        for _ in 0..CHECK_INTERVAL / 4 {
            let op = self.program.ops[copy.op];
            let writes = matches!(op, Op::Store { .. } | Op::Copy { .. } | Op::Clear { .. });
            if writes || copy.next_library_call().is_some() || !copy.step() {
                return false;
            }
            if (copy.op, copy.top) == (self.op, self.top)
                && copy.calls.iter().map(|it| it.from).eq(self.calls.iter().map(|it| it.from))
                && copy.registers[..copy.top] == self.registers[..self.top]
            {
                return true;
            }
        }
        false
    }

    /// Runs a little further, to find the outermost loop that the program stays in.
    pub(super) fn current_loop(&self) -> (Moment, Span) {
        let mut copy = self.unlimited_copy();
        let mut depth = copy.calls.len();
        let mut range = [copy.op; 2];
        while copy.steps < self.steps + CHECK_INTERVAL && copy.step() {
            if copy.calls.len() < depth {
                depth = copy.calls.len();
                range = [copy.op; 2];
            } else if copy.calls.len() == depth {
                range = [range[0].min(copy.op), range[1].max(copy.op)];
            }
        }
        let around =
            self.program.loops.iter().filter(|it| range.iter().all(|op| it.ops.contains(op)));
        let step = self.calls[depth - 1].step;
        match around.filter(|it| !it.head.is_standard()).min_by_key(|it| it.ops.len()) {
            Some(found) => (Moment { op: found.ops.end as u32 - 1, step }, found.head),
            None => (self.here(), self.span_of(self.here())),
        }
    }
}
