//! A request to grade one student's COBRA program, on a thread or in a web worker.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::core::cobra::Script;
use crate::core::cobra::grade::{Game, GradeReport, Scope, TestSuite};
use crate::core::grading::GradeError;
use crate::core::progress::Progress;
use crate::files::class::Row;
use crate::files::hand_in::{self, HandIn};
use crate::language::Text;
use crate::programs::{RunMonitor, cobra, in_parallel};
use crate::ui::background::{Reporter, Task};
use crate::ui::panels::class::Setup;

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
    /// The paths hold several students' work, and nothing was run.
    Class,
    Refused(Text),
}

impl Task for GradeRequest {
    type Output = GradeResults;

    fn files(&self) -> Vec<PathBuf> {
        self.setup.paths.clone()
    }

    fn run(self, reporter: &Reporter<GradeResults>) -> GradeResults {
        let mut hand_ins = match self.setup.hand_ins(hand_in::Game::Cobra) {
            Ok(hand_ins) => hand_ins,
            Err(cause) => return GradeResults::Refused(cause),
        };
        if hand_ins.len() > 1 {
            let Some(student) = &self.student else { return GradeResults::Class };
            hand_ins.retain(|it| it.path == *student);
        }
        let mut result = GradeResults::Refused(GradeError::NoProgram.cause());
        let take = |row| result = GradeResults::Program(Box::new(row));
        grade_all(&self.setup, &hand_ins, self.script, &mut |it| reporter.report(it), take);
        result
    }
}

/// Passes the rows to `take` in order.
pub fn grade_all(
    setup: &Setup,
    hand_ins: &[HandIn],
    script: Option<Script>,
    progress: Progress,
    mut take: impl FnMut(GradedProgram),
) {
    let suite = TestSuite::new(false, TestSuite::USUAL_TIMEOUT);
    let game = script.and_then(Game::of);
    let scope = game.as_ref().map_or(Scope::Full, Scope::OneGame);
    let take = |hand_in: &HandIn, report| {
        take(Row { hand_in: hand_in.clone(), total: suite.games.len(), report });
    };
    let work = |hand_in: &HandIn, monitor: &RunMonitor| {
        cobra::grade(setup.program(hand_in)?, &[], &suite, scope, monitor)
    };
    let _ = in_parallel(hand_ins, setup.confinement, work, progress, take);
}
