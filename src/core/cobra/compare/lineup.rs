//! Simulates programs with known bugs, to find those that reproduce a wrong output.

use serde::{Deserialize, Serialize};

use super::follower::Follower;
use super::student::{Student, as_verdict};
use super::{Bug, Diagnosis};
use crate::core::cobra::Program;
use crate::core::cobra::transcript::{Printer, Spacing, Transcript};

/// A bug that reproduces the first wrong frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fit {
    pub bug: Bug,
    /// The bug reproduces this many symbols of the output, counting whole frames only.
    pub agreed: u64,
    /// The bug also reproduces the rest of the output, as far as that can be predicted.
    pub explains_all: bool,
    /// The bug's output also ends where this one does.
    is_exact: bool,
}

pub struct Lineup(Vec<Follower<Student>>);

impl Lineup {
    /// Keeps the bugs that do not show in the first `agreed` symbols of the right output. They are
    /// simulated only once an output is wrong, so a right output costs nothing.
    pub fn after(program: &Program, agreed: u64) -> Self {
        let caught_up = Bug::all().into_iter().filter_map(|bug| {
            let mut student = Follower::new(Student::new(program, bug));
            let mut right = Transcript::new(program, Spacing::Bare);
            while student.agreed < agreed && !student.has_parted && right.advance() {
                let length = (agreed - student.agreed).min(right.piece().len() as u64);
                student.follow(&right.piece()[..length as usize]);
            }
            (!student.has_parted).then_some(student)
        });
        Self(caught_up.collect())
    }

    pub fn follow(&mut self, symbols: &[u8]) {
        for student in &mut self.0 {
            student.follow(symbols);
        }
    }

    pub fn has_parted(&self) -> bool {
        self.0.iter().all(|student| student.has_parted)
    }

    /// Returns the bugs that match more than the `agreed` symbols that the right program matched.
    pub fn finish(self, agreed: u64) -> Vec<Fit> {
        let fit = |mut student: Follower<Student>| {
            student.finish();
            let is_exact = !student.has_parted;
            let gets_further = student.agreed_in_whole_pieces() > agreed;
            (gets_further || (is_exact && !student.printer.gave_up())).then(|| Fit {
                bug: student.printer.bug(),
                agreed: student.agreed_in_whole_pieces(),
                explains_all: is_exact || student.printer.is_stranded(),
                is_exact,
            })
        };
        self.0.into_iter().filter_map(fit).collect()
    }
}

/// Blames the mistakes whose bugs reproduce the most output.
pub fn diagnose(fits: &[Fit]) -> Diagnosis {
    let worth = |fit: &Fit| (fit.is_exact, fit.agreed, fit.explains_all);
    let Some(best) = fits.iter().map(worth).max() else { return Diagnosis::default() };
    Diagnosis::of(fits.iter().filter(|fit| worth(fit) == best).map(|fit| fit.bug.mistake()), best.2)
}

impl Bug {
    /// Predicts the output of a program with this bug, with one line for each frame.
    pub fn output(self, program: &Program) -> Vec<u8> {
        let (mut student, mut output) = (Student::new(program, self), Vec::new());
        while student.advance() {
            match as_verdict(student.piece()) {
                Some(verdict) => output.extend(verdict.bytes()),
                None => output.extend(student.piece().iter().flat_map(|&cell| [cell, b' '])),
            }
            output.push(b'\n');
        }
        output
    }

    /// Returns the first frame that this bug gets wrong, counted from 1, if it can be predicted.
    pub fn first_wrong_frame(self, program: &Program) -> Option<usize> {
        self.parting(program).filter(|&(_, gave_up)| !gave_up).map(|(frame, _)| frame)
    }

    /// Returns whether this bug first shows at `frame`, with output that cannot be predicted.
    pub fn derails_at(self, program: &Program, frame: usize) -> bool {
        self.parting(program) == Some((frame, true))
    }

    fn parting(self, program: &Program) -> Option<(usize, bool)> {
        let mut student = Student::new(program, self);
        let mut right = Transcript::new(program, Spacing::Bare);
        let mut frame = 0;
        while student.advance() | right.advance() {
            frame += 1;
            if student.piece() != right.piece() {
                return Some((frame, student.gave_up()));
            }
        }
        None
    }
}
