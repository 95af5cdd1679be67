//! A request to run students' COBRA programs, which only a desktop can serve.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::core::cobra::Script;
use crate::core::cobra::grade::GradeReport;
use crate::language::{Text, tr};
use crate::ui::background::{Reporter, Task};

pub static NO_PROGRAMS: Text = tr!("A page cannot run programs; use the desktop version");

#[derive(Serialize, Deserialize)]
pub struct GradeRequest {
    /// A program or a folder of them, which the user has chosen to run.
    pub path: PathBuf,
    /// If this is set, only this script is run, and not the test suite.
    pub script: Option<Script>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct GradedProgram {
    pub path: PathBuf,
    /// The error says why the program could not be run.
    pub report: Result<GradeReport, Text>,
}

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
        use crate::programs::cobra::grade;
        use crate::programs::{RunMonitor, Submission, in_parallel, submissions};

        let programs = submissions(&self.path)?;
        let suite = TestSuite::new(false, TestSuite::USUAL_TIMEOUT);
        let game = self.script.and_then(Game::of);
        let scope = game.as_ref().map_or(Scope::Full, Scope::OneGame);
        let work =
            |program: &Submission, monitor: &RunMonitor| grade(program, &suite, scope, monitor);
        let mut rows = Vec::new();
        let _ =
            in_parallel(&programs, work, &mut |share| reporter.report(share), |program, report| {
                let report = report.map_err(|halt| match halt {
                    GradeError::Cannot(cause) => cause,
                    GradeError::Cancelled | GradeError::NoBuild(_) => tr!("it was not run"),
                });
                rows.push(GradedProgram { path: program.path.clone(), report });
                if programs.len() > 1 {
                    let _ = reporter.share(Ok(rows.clone()));
                }
            });
        Ok(rows)
    }
}
