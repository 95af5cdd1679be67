//! Builds, runs and inspects a COBRA program.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use super::build::Executable;
use super::class::RunMonitor;
use super::process::{MOST_MEGABYTES, Process, Stream, find};
use super::{Submission, debugger, memory};
use crate::core::cobra::grade::{
    Game, GradeReport, MemoryReport, ProgramInspector, ProgramRunner, Scope, TestSuite,
};
use crate::core::cobra::inspect::Inspection;
use crate::core::grading::{GradeError, Outcome, RunLimits, RunResult};

/// `stdbuf` makes the C library flush each line, so that a crash loses no frame.
static STDBUF: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| find(&["stdbuf"]).filter(|_| cfg!(unix)));

struct Student<'a> {
    submission: &'a Submission,
    executable: &'a Executable,
    monitor: &'a RunMonitor<'a>,
}

impl ProgramRunner for Student<'_> {
    fn run(&mut self, input: &str, limits: RunLimits) -> Result<RunResult, GradeError> {
        let Executable { path, has_sanitizer, .. } = self.executable;
        let mut process = match STDBUF.as_ref().filter(|_| self.is_line_buffered()) {
            Some(stdbuf) => Process::new(stdbuf, Stream::Output).args(["-oL"]).args([path]),
            None => Process::new(path, Stream::Output),
        };
        if *has_sanitizer {
            let options = "abort_on_error=1:detect_leaks=0:symbolize=0:verify_asan_link_order=0";
            let options = format!("{options}:hard_rss_limit_mb={MOST_MEGABYTES}");
            process = process.with_any_memory().env("ASAN_OPTIONS", options);
        }
        self.monitor.count_run();
        process.run(input, limits, self.monitor.cancel)
    }

    fn is_line_buffered(&self) -> bool {
        STDBUF.is_some() && self.executable.is_dynamic
    }
}

impl ProgramInspector for Student<'_> {
    fn lists(&self, games: &[&Game], timeout: Duration) -> Result<Vec<Inspection>, GradeError> {
        debugger::inspect(self.executable, games, timeout, self.monitor)
    }

    fn memory(
        &self,
        failed: Option<(&Game, Outcome)>,
        games: &[&Game],
    ) -> Result<(MemoryReport, Vec<MemoryReport>), GradeError> {
        memory::check(self.submission, self.executable, games, failed, self.monitor)
    }
}

/// A program that does not build gets a report too.
pub fn grade(
    submission: &Submission,
    suite: &TestSuite,
    scope: Scope,
    monitor: &RunMonitor,
) -> Result<GradeReport, GradeError> {
    let executable = match Executable::of(submission, &[], monitor.cancel) {
        Err(GradeError::NoBuild(log)) => return Ok(suite.unbuilt(scope, log)),
        built => built?,
    };
    suite.examine(&mut Student { submission, executable: &executable, monitor }, scope)
}

pub fn inspect(
    submission: &Submission,
    game: &Game,
    monitor: &RunMonitor,
) -> Result<Inspection, GradeError> {
    debugger::find_gdb().map_err(GradeError::Cannot)?;
    let executable = Executable::of(submission, &[], monitor.cancel)?;
    let mut lists = debugger::inspect(&executable, &[game], TestSuite::USUAL_TIMEOUT, monitor)?;
    Ok(lists.swap_remove(1))
}
