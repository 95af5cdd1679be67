//! A request to run students' COBRA programs, which only a desktop can serve.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::core::cobra::Script;
use crate::core::cobra::grade::GradeReport;
use crate::core::grading::Confinement;
use crate::files::class::Row;
use crate::language::{Text, tr};
use crate::ui::background::{Reporter, Task};

pub static NO_PROGRAMS: Text = tr!("A page cannot run programs; use the desktop version");

#[derive(Serialize, Deserialize)]
pub struct GradeRequest {
    /// A program or a folder of them, which the user has chosen to run.
    pub path: PathBuf,
    /// If this is set, only the hand-in with this path is run.
    pub student: Option<PathBuf>,
    pub confinement: Confinement,
    /// If this is set, only this script is run, and not the test suite.
    pub script: Option<Script>,
}

pub type GradedProgram = Row<GradeReport>;

/// A row for each program, or why there is none.
pub type GradeResults = Result<Vec<GradedProgram>, Text>;

impl Task for GradeRequest {
    type Output = GradeResults;

    #[cfg(target_family = "wasm")]
    fn run(self, _reporter: &Reporter<GradeResults>) -> GradeResults {
        Err(NO_PROGRAMS.clone())
    }

    /// A class's rows are reported as they arrive.
    #[cfg(not(target_family = "wasm"))]
    fn run(self, reporter: &Reporter<GradeResults>) -> GradeResults {
        use crate::core::cobra::grade::{Game, Scope, TestSuite};
        use crate::core::grading::GradeError;
        use crate::files::hand_in::{Assignment, Entry, HandIn, find};
        use crate::programs::cobra::grade;
        use crate::programs::{RunMonitor, in_parallel};

        let mut hand_ins = find(&Entry::on_disk(&self.path)?, &Assignment::default())?.hand_ins;
        if let Some(student) = &self.student {
            hand_ins.retain(|it| it.path == *student);
        }
        if hand_ins.is_empty() {
            return Err(GradeError::NoProgram.cause());
        }
        let suite = TestSuite::new(false, TestSuite::USUAL_TIMEOUT);
        let game = self.script.and_then(Game::of);
        let scope = game.as_ref().map_or(Scope::Full, Scope::OneGame);
        let work = |hand_in: &HandIn, monitor: &RunMonitor| {
            grade(
                hand_in.program.as_ref().ok_or(GradeError::NoProgram)?,
                &[],
                &suite,
                scope,
                monitor,
            )
        };
        let mut rows = Vec::new();
        let take = |hand_in: &HandIn, report| {
            rows.push(Row { hand_in: hand_in.clone(), total: suite.games.len(), report });
            if hand_ins.len() > 1 {
                let _ = reporter.share(Ok(rows.clone()));
            }
        };
        let _ = in_parallel(&hand_ins, self.confinement, work, &mut |it| reporter.report(it), take);
        Ok(rows)
    }
}
