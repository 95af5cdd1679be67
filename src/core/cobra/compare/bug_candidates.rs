//! Simulates programs with known bugs, to find those that reproduce a wrong output.

use serde::{Deserialize, Serialize};

use super::buggy_program::{BuggyProgram, as_verdict};
use super::stream_matcher::StreamMatcher;
use super::{Bug, Diagnosis};
use crate::core::cobra::Program;
use crate::core::cobra::transcript::{Printer, Spacing, Transcript};

/// A bug that reproduces the first wrong frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct BugMatch {
    pub bug: Bug,
    /// The bug reproduces this many symbols of the output, counting whole frames only.
    pub agreed: u64,
    /// The bug also reproduces the rest of the output, as far as that can be predicted.
    pub explains_all: bool,
    /// The bug's output also ends where this one does.
    is_exact: bool,
}

pub struct BugCandidates(Vec<StreamMatcher<BuggyProgram>>);

impl BugCandidates {
    /// Keeps the bugs that do not show in the first `agreed` symbols of the right output. They are
    /// simulated only once an output is wrong, so a right output costs nothing.
    pub fn after(program: &Program, agreed: u64) -> Self {
        let caught_up = Bug::all().into_iter().filter_map(|bug| {
            let mut buggy = StreamMatcher::new(BuggyProgram::new(program, bug));
            let mut right = Transcript::new(program, Spacing::Bare);
            while buggy.agreed < agreed && !buggy.has_diverged && right.advance() {
                let length = (agreed - buggy.agreed).min(right.piece().len() as u64);
                buggy.follow(&right.piece()[..length as usize]);
            }
            (!buggy.has_diverged).then_some(buggy)
        });
        Self(caught_up.collect())
    }

    pub fn follow(&mut self, symbols: &[u8]) {
        for buggy in &mut self.0 {
            buggy.follow(symbols);
        }
    }

    pub fn has_diverged(&self) -> bool {
        self.0.iter().all(|buggy| buggy.has_diverged)
    }

    /// Returns the bugs that match more than the `agreed` symbols that the right program matched.
    pub fn finish(self, agreed: u64) -> Vec<BugMatch> {
        let fit = |mut buggy: StreamMatcher<BuggyProgram>| {
            buggy.finish();
            let is_exact = !buggy.has_diverged;
            let gets_further = buggy.agreed_in_whole_pieces() > agreed;
            (gets_further || (is_exact && !buggy.printer.gave_up())).then(|| BugMatch {
                bug: buggy.printer.bug(),
                agreed: buggy.agreed_in_whole_pieces(),
                explains_all: is_exact || buggy.printer.is_stranded(),
                is_exact,
            })
        };
        self.0.into_iter().filter_map(fit).collect()
    }
}

/// Blames the mistakes whose bugs reproduce the most output.
pub fn diagnose(fits: &[BugMatch]) -> Diagnosis {
    let worth = |fit: &BugMatch| (fit.is_exact, fit.agreed, fit.explains_all);
    let Some(best) = fits.iter().map(worth).max() else { return Diagnosis::default() };
    Diagnosis::of(fits.iter().filter(|fit| worth(fit) == best).map(|fit| fit.bug.mistake()), best.2)
}

impl Bug {
    /// Predicts the output of a program with this bug, with one line for each frame.
    pub fn output(self, program: &Program) -> Vec<u8> {
        let (mut buggy, mut output) = (BuggyProgram::new(program, self), Vec::new());
        while buggy.advance() {
            match as_verdict(buggy.piece()) {
                Some(verdict) => output.extend(verdict.bytes()),
                None => output.extend(buggy.piece().iter().flat_map(|&cell| [cell, b' '])),
            }
            output.push(b'\n');
        }
        output
    }

    /// Returns the first frame that this bug gets wrong, counted from 1, if it can be predicted.
    pub fn first_wrong_frame(self, program: &Program) -> Option<usize> {
        self.first_divergence(program).filter(|&(_, gave_up)| !gave_up).map(|(frame, _)| frame)
    }

    /// Returns whether this bug first shows at `frame`, with output that cannot be predicted.
    pub fn is_unpredictable_at(self, program: &Program, frame: usize) -> bool {
        self.first_divergence(program) == Some((frame, true))
    }

    /// Returns the first frame that differs, and whether the simulation gave up there.
    fn first_divergence(self, program: &Program) -> Option<(usize, bool)> {
        let mut buggy = BuggyProgram::new(program, self);
        let mut right = Transcript::new(program, Spacing::Bare);
        let mut frame = 0;
        while buggy.advance() | right.advance() {
            frame += 1;
            if buggy.piece() != right.piece() {
                return Some((frame, buggy.gave_up()));
            }
        }
        None
    }
}
