//! Runs students' programs for the window.

use crate::core::cobra::grade::{Game, Scope, TestSuite};
use crate::core::grading::GradeError;
use crate::language::tr;
use crate::programs::cobra::grade;
use crate::programs::{RunMonitor, Submission, in_parallel, submissions};
use crate::ui::platform::{GradeRequest, GradeResults, GradedProgram, Reporter};

/// A class's rows are reported as they arrive.
pub fn examine(order: GradeRequest, reporter: &Reporter<GradeResults>) -> GradeResults {
    let programs = submissions(&order.path)?;
    let suite = TestSuite::new(false, TestSuite::USUAL_TIMEOUT);
    let game = order.script.and_then(Game::of);
    let scope = game.as_ref().map_or(Scope::Full, Scope::OneGame);
    let work = |program: &Submission, monitor: &RunMonitor| grade(program, &suite, scope, monitor);
    let mut rows = Vec::new();
    let _ = in_parallel(&programs, work, &mut |share| reporter.report(share), |program, report| {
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
