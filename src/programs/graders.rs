//! Each game's tests with a course's options, for the command line and the window alike.

use std::time::Duration;

use super::{RunMonitor, cobra, prolog};
use crate::core::cobra::grade::{self as cobra_tests, Scope};
use crate::core::goto::grade as goto_tests;
use crate::core::grading::GradeError;
use crate::files::class::Report;
use crate::files::hand_in::{Game, Program};

pub trait Grader: Sync {
    type Report: Report;

    /// Says what to look for in a hand-in.
    fn game(&self) -> Game;

    /// Counts the tests.
    fn total(&self) -> usize;

    fn grade(&self, program: &Program, monitor: &RunMonitor) -> Result<Self::Report, GradeError>;
}

pub struct CobraGrader {
    pub suite: cobra_tests::TestSuite,
    /// These are the course's own flags for the compiler.
    pub flags: Vec<String>,
    pub checks_only_output: bool,
    /// If this is set, it is run in the place of the suite.
    pub only_game: Option<cobra_tests::Game>,
}

impl Grader for CobraGrader {
    type Report = cobra_tests::GradeReport;

    fn game(&self) -> Game {
        Game::Cobra
    }

    fn total(&self) -> usize {
        self.suite.games.len()
    }

    fn grade(&self, program: &Program, monitor: &RunMonitor) -> Result<Self::Report, GradeError> {
        let scope = match &self.only_game {
            Some(game) => Scope::OneGame(game),
            None if self.checks_only_output => Scope::OutputOnly,
            None => Scope::Full,
        };
        cobra::grade(program, &self.flags, &self.suite, scope, monitor)
    }
}

pub struct PrologGrader {
    suite: goto_tests::TestSuite,
    predicate: String,
    timeout: Duration,
}

impl PrologGrader {
    pub fn new(predicate: &str, timeout: Duration) -> Self {
        Self { suite: goto_tests::TestSuite::default(), predicate: predicate.into(), timeout }
    }
}

impl Grader for PrologGrader {
    type Report = goto_tests::GradeReport;

    fn game(&self) -> Game {
        Game::Goto { predicate: self.predicate.clone() }
    }

    fn total(&self) -> usize {
        self.suite.total()
    }

    fn grade(&self, program: &Program, monitor: &RunMonitor) -> Result<Self::Report, GradeError> {
        let Program::Source(source) = program else { return Err(GradeError::NoProgram) };
        prolog::grade(source, &self.predicate, &self.suite, self.timeout, monitor)
    }
}
