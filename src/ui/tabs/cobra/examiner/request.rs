//! A request to grade one student's COBRA program, on a thread or in a web worker.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::core::cobra::Script;
use crate::core::cobra::grade::{Game, GradeReport};
use crate::core::grading::GradeError;
use crate::files::class::Row;
use crate::files::hand_in;
use crate::language::Text;
use crate::programs::CobraGrader;
use crate::ui::background::{Reporter, Task};
use crate::ui::panels::class::{ClassGrader, Setup};

#[derive(Serialize, Deserialize)]
pub struct GradeRequest {
    pub setup: Setup,
    /// In a class, this is the path of the hand-in to grade.
    pub student: Option<PathBuf>,
    /// If this is set, only this script is run, and not the test suite.
    pub script: Option<Script>,
}

pub type GradedProgram = Row<GradeReport>;

#[derive(Serialize, Deserialize)]
pub enum GradeResults {
    Program(Box<GradedProgram>),
    /// The program was run on the user's script alone.
    Tried(Box<GradedProgram>),
    /// The paths hold several students' work, and nothing was run.
    Class,
    /// The path holds a course's tests, and no program.
    Tests,
    Refused(Text),
}

impl Task for GradeRequest {
    type Output = GradeResults;

    fn files(&self) -> Vec<PathBuf> {
        self.setup.files()
    }

    fn run(self, reporter: &Reporter<GradeResults>) -> GradeResults {
        self.grade(reporter).unwrap_or_else(GradeResults::Refused)
    }
}

impl GradeRequest {
    fn grade(self, reporter: &Reporter<GradeResults>) -> Result<GradeResults, Text> {
        let found = self.setup.find(hand_in::Game::Cobra).map(|found| found.hand_ins);
        if found.iter().flatten().all(|it| it.program.is_none()) && self.setup.holds_tests() {
            return Ok(GradeResults::Tests);
        }
        let mut hand_ins = found?;
        if hand_ins.len() > 1 {
            let Some(student) = &self.student else { return Ok(GradeResults::Class) };
            hand_ins.retain(|it| it.path == *student);
        }
        let mut grader = CobraGrader::with_options(&self.setup.options, &mut Vec::new())?;
        let kind = if self.script.is_some() { GradeResults::Tried } else { GradeResults::Program };
        grader.only_game = self.script.and_then(Game::of);
        let mut results = None;
        let take = |row| results = Some(kind(Box::new(row)));
        grader.grade_all(&self.setup, &hand_ins, &mut |it| reporter.report(it), take);
        results.ok_or(GradeError::NoProgram.cause())
    }
}
