//! What COBRA gives to the screen of a class.

#[cfg(test)]
mod tests;

use std::path::Path;

use crate::core::cobra::grade::TestSuite;
use crate::core::diagnostic::Diagnostic;
use crate::core::level::Kind;
use crate::files::class::course_tests::{self, Refusal};
use crate::language::{Text, tr};
use crate::programs::CobraGrader;
use crate::ui::commands::Command;
pub use crate::ui::panels::class::name_of_student;
use crate::ui::panels::class::{self, ClassGrader, Options, name_of};
use crate::ui::platform;
use crate::ui::tabs::cobra::table;

pub type Class = class::Class<CobraGrader>;

impl ClassGrader for CobraGrader {
    const KIND: Kind = Kind::Cobra;
    const IS_COMPILED: bool = true;
    const USUAL_POINTS: &'static [&'static str] = &["7", "2", "1"];

    fn commands() -> [&'static Command; 2] {
        [&table::RUN_AGAIN, &table::CLOSE_PROGRAM]
    }

    fn with_options(options: &Options, remarks: &mut Vec<Text>) -> Result<Self, Text> {
        let mut suite = TestSuite::new(options.thin, options.timeout());
        suite.accepts_first_frame = options.first_frame;
        if let Some(folder) = &options.tests {
            let report = |file: &Path, problem: &Diagnostic| {
                let line = problem.line().map(Text::verbatim);
                remarks.push(tr!(
                    "In {file}, {problem}.",
                    file = Text::join([name_of(file)].into_iter().chain(line), ":"),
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
        Ok(Self { suite, flags, checks_only_output: false, only_game: None })
    }
}
