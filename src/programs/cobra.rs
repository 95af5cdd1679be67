//! Builds, runs and inspects a COBRA program.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use super::build::Executable;
use super::class::RunMonitor;
use super::process::{MOST_MEGABYTES, Stream, find};
use super::workspace::first_lines;
use super::{debugger, memory};
use crate::core::cobra::grade::{
    Game, GradeReport, MemoryReport, ProgramInspector, ProgramRunner, Scope, TestSuite,
};
use crate::core::cobra::inspect::Inspection;
use crate::core::grading::{Confinement, End, GradeError, Outcome, RunLimits, RunResult};
use crate::files::hand_in::Program;
use crate::language::tr;

/// `stdbuf` makes the C library flush each line, so that a crash loses no frame.
static STDBUF: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| find(&["stdbuf"]).filter(|_| cfg!(unix)));

struct Student<'a> {
    program: &'a Program,
    executable: &'a Executable,
    monitor: &'a RunMonitor<'a>,
    has_started: bool,
}

impl Student<'_> {
    /// Fails if it was the shell or the loader that ended a silent run, and not the program.
    fn check_start(&self, input: &str, limits: RunLimits) -> Result<(), GradeError> {
        let Executable { path, workspace, .. } = self.executable;
        let result =
            self.executable.run_by(path, Stream::Errors).run(input, limits, self.monitor)?;
        let log = workspace.shorten(&result.output);
        let is_refused = matches!(result.end, End::Exited(126 | 127)) && log.contains("program: ");
        if is_refused || log.contains("not found (required by ") {
            let error = first_lines(log.lines().next().unwrap_or_default());
            return Err(GradeError::Cannot(tr!("it cannot be started here: {error}", error)));
        }
        Ok(())
    }
}

impl ProgramRunner for Student<'_> {
    fn run(&mut self, input: &str, limits: RunLimits) -> Result<RunResult, GradeError> {
        let Executable { path, has_sanitizer, .. } = self.executable;
        let mut process = match STDBUF.as_ref().filter(|_| self.is_line_buffered()) {
            Some(stdbuf) => {
                self.executable.run_by(stdbuf, Stream::Output).args(["-oL"]).args([path])
            }
            None => self.executable.run_by(path, Stream::Output),
        };
        if *has_sanitizer {
            if self.monitor.confinement == Confinement::Confined {
                let cause = tr!("it was built with a sanitizer, which cannot start confined");
                return Err(GradeError::Unconfinable(cause));
            }
            let options = "abort_on_error=1:detect_leaks=0:symbolize=0:verify_asan_link_order=0";
            let options = format!("{options}:hard_rss_limit_mb={MOST_MEGABYTES}");
            process = process.with_any_memory().env("ASAN_OPTIONS", options);
        }
        self.monitor.count_run();
        let result = process.run(input, limits, self.monitor)?;
        if !self.has_started && result.output.is_empty() && matches!(result.end, End::Exited(1..)) {
            self.check_start(input, limits)?;
        }
        self.has_started = true;
        Ok(result)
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
        memory::check(self.program, self.executable, games, failed, self.monitor)
    }
}

/// A program that does not build gets a report too. `flags` are the course's own for the compiler.
pub fn grade(
    program: &Program,
    flags: &[String],
    suite: &TestSuite,
    scope: Scope,
    monitor: &RunMonitor,
) -> Result<GradeReport, GradeError> {
    let executable = match Executable::of(program, flags, monitor) {
        Err(GradeError::NoBuild(log)) => return Ok(suite.unbuilt(scope, log)),
        built => built?,
    };
    let mut student = Student { program, executable: &executable, monitor, has_started: false };
    let report = suite.examine(&mut student, scope)?;
    Ok(GradeReport { warnings: executable.warnings, ..report })
}

pub fn inspect(
    program: &Program,
    game: &Game,
    monitor: &RunMonitor,
) -> Result<Inspection, GradeError> {
    debugger::find_gdb().map_err(GradeError::Cannot)?;
    let executable = Executable::of(program, &[], monitor)?;
    let mut lists = debugger::inspect(&executable, &[game], TestSuite::USUAL_TIMEOUT, monitor)?;
    Ok(lists.swap_remove(1))
}
