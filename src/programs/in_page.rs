//! Stands in for `programs` in the page, which can start no process and no thread. Only the C
//! machine runs anything there.

mod graders;

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

use crate::core::grading::{Confinement, GradeError};
use crate::core::progress::Progress;
use crate::language::tr;
pub use graders::{CobraGrader, Grader, PrologGrader};

/// Grading one program takes about this many runs.
const USUAL_RUNS: f32 = 32.0;

pub struct RunMonitor<'a> {
    count_run: &'a dyn Fn(),
}

/// Does `work` for each item in turn. It is cancelled by the end of its web worker.
pub fn in_parallel<I, R>(
    items: &[I],
    _confinement: Confinement,
    work: impl Fn(&I, &RunMonitor) -> R,
    progress: Progress,
    mut take: impl FnMut(&I, R),
) -> ControlFlow<()> {
    let progress = RefCell::new(progress);
    for (index, item) in items.iter().enumerate() {
        let share = Cell::new(0.0_f32);
        let count_run = || {
            share.set((share.get() + 1.0 / USUAL_RUNS).min(1.0));
            let _ = progress.borrow_mut()((index as f32 + share.get()) / items.len() as f32);
        };
        take(item, work(item, &RunMonitor { count_run: &count_run }));
    }
    ControlFlow::Continue(())
}

fn needs_desktop() -> GradeError {
    GradeError::Cannot(tr!("that needs the desktop version of gridsmith"))
}

mod cobra {
    use super::{GradeError, RunMonitor, needs_desktop};
    use crate::core::cobra::grade::{GradeReport, Scope, TestSuite};
    use crate::core::cobra::student::Grading;
    use crate::files::hand_in::Program;

    pub fn grade(
        program: &Program,
        flags: &[String],
        suite: &TestSuite,
        scope: Scope,
        monitor: &RunMonitor,
    ) -> Result<GradeReport, GradeError> {
        let Program::Source(source) = program else { return Err(needs_desktop()) };
        let goes_on = || {
            (monitor.count_run)();
            true
        };
        let needs_compiler = !flags.is_empty();
        let compiler = &|_: &_| Err(needs_desktop());
        Grading { suite, scope, goes_on: &goes_on, compiler, needs_compiler }.of(source)
    }
}

mod prolog {
    use std::time::Duration;

    use super::{GradeError, RunMonitor, needs_desktop};
    use crate::core::goto::grade::{GradeReport, TestSuite};
    use crate::files::hand_in::Source;

    pub fn grade(
        _source: &Source,
        _predicate: &str,
        _suite: &TestSuite,
        _timeout: Duration,
        _monitor: &RunMonitor,
    ) -> Result<GradeReport, GradeError> {
        Err(needs_desktop())
    }
}
