//! Gathers what is wrong in one game, and finds where its output goes wrong.

use super::super::{Clue, FaultCode};
use super::trial::is_small_overflow;
use super::{Hint, Investigation};
use crate::c::program::Op;
use crate::c::{Ending, Event, Fault, Mismatch};
use crate::core::grading::Outcome;
use crate::core::words::quoted;
use crate::language::{Text, tr};

pub struct Symptom {
    pub code: Option<FaultCode>,
    pub at: Clue,
    /// These events of the trace hold the first values that are known to be wrong.
    pub seeds: Vec<usize>,
    pub hints: Vec<Hint>,
    /// The hints name the cause for certain.
    pub is_settled: bool,
}

impl Investigation<'_> {
    /// Returns the symptoms in the order in which they arose, except that harmless ones come last.
    pub(super) fn symptoms(&self, counts: impl Fn(&Fault) -> bool) -> Vec<Symptom> {
        let faults = self.replay.last().faults.iter().filter(|it| counts(it));
        let (minor, serious): (Vec<_>, Vec<_>) = faults.partition(|it| {
            it.kind.is_left_at_end() || is_small_overflow(&self.student.program, it)
        });
        let mut symptoms: Vec<_> = serious.into_iter().map(|it| self.of_fault(it)).collect();
        symptoms.extend(self.list.first_fault().and_then(|it| self.of_list(it)));
        if self.test_run.outcome != Outcome::Pass && symptoms.iter().all(|it| it.code.is_some()) {
            symptoms.extend(self.of_output().or_else(|| self.of_ending()));
        }
        symptoms.sort_by_key(|it| it.at.step);
        if let Some(mismatch) = self.of_mismatch()
            && symptoms.first().is_some_and(|first| mismatch.at.step <= first.at.step)
        {
            symptoms.retain(|it| it.code.is_some());
            symptoms.insert(0, mismatch);
        }
        symptoms.extend(minor.into_iter().map(|it| self.of_fault(it)));
        symptoms
    }

    pub(super) fn clue(&self, step: usize, message: Text) -> Clue {
        Clue { span: self.replay.span(step), step: Some(step), message }
    }

    pub(super) fn hint(&self, weight: f64, event: &Event, message: Text) -> Hint {
        (weight, self.clue(event.step as usize, message))
    }

    /// The place where it shows is its first hint, with this weight.
    pub(super) fn symptom(&self, code: Option<FaultCode>, at: Clue, weight: f64) -> Symptom {
        let seeds = Vec::from_iter(at.step.and_then(|step| self.last_event_of(step)));
        Symptom { code, hints: vec![(weight, at.clone())], at, seeds, is_settled: false }
    }

    pub(super) fn last_event_of(&self, step: usize) -> Option<usize> {
        self.trace.events.iter().rposition(|it| it.step as usize == step)
    }

    pub(super) fn op_of(&self, event: &Event) -> Op {
        self.student.program.ops[event.op as usize]
    }

    fn wrong_output(&self, step: usize, weight: f64) -> Symptom {
        self.symptom(None, self.clue(step, self.test_run.headline()), weight)
    }

    /// Finds the first printed byte that is wrong.
    fn of_output(&self) -> Option<Symptom> {
        let output = self.suite.graded_part(self.game, self.replay.last().output.clone());
        let expected = self.game.right_output();
        let mut right = symbols(&expected).map(|it| it.1);
        let (offset, _) = symbols(&output).find(|it| right.next() != Some(it.1))?;
        Some(self.wrong_output(self.replay.step_that_printed(offset)?, 0.1))
    }

    /// Explains a run whose output is right as far as it goes, unless a fault has ended it.
    fn of_ending(&self) -> Option<Symptom> {
        let last = self.replay.len().checked_sub(1)?;
        match self.replay.last().ending.as_ref()? {
            Ending::Aborted(note) => {
                Some(self.symptom(None, self.clue(last, note.message.clone()), 1.0))
            }
            Ending::Flooded(at) => Some(self.wrong_output(at.step as usize, 0.5)),
            Ending::Exited(_) => {
                // What is missing was left out by one of the last decisions that followed a read.
                let instruction = &self.game.program.instructions()[self.test_run.step];
                let read = self.replay.step_that_read(instruction.offset());
                let decisions = self.trace.events.iter().enumerate().filter(|(_, it)| {
                    matches!(self.op_of(it), Op::JumpIf { .. }) && Some(it.step as usize) >= read
                });
                let mut symptom = self.wrong_output(last, 0.0);
                symptom.seeds.extend(decisions.map(|it| it.0).take(200));
                Some(symptom)
            }
            Ending::Crashed | Ending::Stuck { .. } | Ending::Refused(_) => None,
        }
    }

    /// Finds a `scanf` that could not read on, if nothing was read after it.
    fn of_mismatch(&self) -> Option<Symptom> {
        let input = &self.replay.last().input;
        let Mismatch { at, expected } = input.mismatch.as_ref()?;
        let met = quoted(String::from_utf8_lossy(input.unread()).split_whitespace().next()?);
        let expected = expected.as_ref().map_or(tr!("a number"), |it| Text::verbatim(quoted(it)));
        let message = tr!(
            "This `scanf` expects {expected} and meets {met}, so it reads no further.",
            expected,
            met
        );
        let mut symptom = self.symptom(None, self.clue(at.step as usize, message), 2.0);
        symptom.is_settled = input.taken == 0;
        Some(symptom)
    }
}

/// Returns each byte that is no white space, with its offset and whether it begins a word.
fn symbols(text: &[u8]) -> impl Iterator<Item = (usize, (u8, bool))> {
    let bytes = text.iter().enumerate().filter(|it| !it.1.is_ascii_whitespace());
    bytes.map(|(offset, &byte)| {
        (offset, (byte, text[..offset].last().is_none_or(u8::is_ascii_whitespace)))
    })
}
