//! Runs students' programs for the window.

use crate::core::cobra::grade::{Exam, Game};
use crate::core::grading::Halt;
use crate::language::tr;
use crate::programs::cobra::{Depth, grade, try_script};
use crate::programs::{Submission, Watch, in_parallel, submissions};
use crate::ui::platform::{Marked, Marks, Order, Reporter};

/// A class's rows are shared as they come.
pub fn examine(order: Order, reporter: &Reporter<Marks>) -> Marks {
    let programs = submissions(&order.path)?;
    let (exam, game) = (Exam::new(false, Exam::USUAL_TIMEOUT), order.script.and_then(Game::of));
    let work = |program: &Submission, watch: &Watch| match &game {
        Some(game) => try_script(program, &exam, game, watch),
        None => grade(program, &exam, Depth::Full, watch),
    };
    let mut rows = Vec::new();
    let _ = in_parallel(&programs, work, &mut |share| reporter.report(share), |program, report| {
        let report = report.map_err(|halt| match halt {
            Halt::Cannot(cause) => cause,
            Halt::Cancelled | Halt::NoBuild(_) => tr!("it was not run"),
        });
        rows.push(Marked { path: program.path.clone(), report });
        if programs.len() > 1 {
            let _ = reporter.share(Ok(rows.clone()));
        }
    });
    Ok(rows)
}
