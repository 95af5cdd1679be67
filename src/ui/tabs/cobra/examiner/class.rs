//! What COBRA gives to the screen of a class.

#[cfg(test)]
mod tests;

use std::path::Path;

use crate::core::cobra::grade::{Game, GradeReport, Scope, TestSuite};
use crate::core::diagnostic::Diagnostic;
use crate::core::grading::GradeError;
use crate::core::level::Kind;
use crate::files::class::course_tests::{self, Refusal};
use crate::files::hand_in::{self, Program};
use crate::language::{Text, tr};
use crate::programs::{RunMonitor, cobra};
use crate::ui::commands::Command;
pub use crate::ui::panels::class::name_of_student;
use crate::ui::panels::class::{self, Grader, Options, name_of};
use crate::ui::platform;
use crate::ui::tabs::cobra::table;

pub type Class = class::Class<CobraGrader>;

pub struct CobraGrader {
    suite: TestSuite,
    /// The course's own flags for the compiler.
    flags: Vec<String>,
    /// If this is set, it is run in the place of the suite.
    pub only_game: Option<Game>,
}

impl Grader for CobraGrader {
    type Report = GradeReport;

    const KIND: Kind = Kind::Cobra;
    const IS_COMPILED: bool = true;
    const USUAL_POINTS: &'static [&'static str] = &["7", "2", "1"];

    fn commands() -> [&'static Command; 2] {
        [&table::RUN_AGAIN, &table::CLOSE_PROGRAM]
    }

    fn game(_options: &Options) -> hand_in::Game {
        hand_in::Game::Cobra
    }

    fn new(options: &Options, remarks: &mut Vec<Text>) -> Result<Self, Text> {
        let mut suite = TestSuite::new(options.thin, options.timeout());
        suite.accepts_first_frame = options.first_frame;
        if let Some(folder) = &options.tests {
            let report = |file: &Path, problem: &Diagnostic| {
                remarks.push(tr!(
                    "In {file}, {problem}.",
                    file = name_of(file),
                    problem = problem.message
                ));
            };
            let games = platform::given_entry(std::slice::from_ref(folder))
                .map_err(Refusal::Unreadable)
                .and_then(|entry| course_tests::read(&entry, &suite, report));
            suite.games.extend(games.map_err(|refusal| refusal.cause(&name_of(folder)))?);
        }
        let flags = shlex::split(&options.cflags)
            .ok_or(tr!("a quotation mark in the compiler's flags is not closed"))?;
        Ok(Self { suite, flags, only_game: None })
    }

    fn total(&self) -> usize {
        self.suite.games.len()
    }

    fn grade(&self, program: &Program, monitor: &RunMonitor) -> Result<GradeReport, GradeError> {
        let scope = self.only_game.as_ref().map_or(Scope::Full, Scope::OneGame);
        cobra::grade(program, &self.flags, &self.suite, scope, monitor)
    }
}
