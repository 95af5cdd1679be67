//! Grades a COBRA program, with the system's compiler wherever the C machine is not enough.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;

use super::build::{self, Executable};
use super::class::RunMonitor;
use super::process::{MOST_MEGABYTES, Stream, find};
use super::workspace::first_lines;
use crate::core::cobra::grade::{Game, GradeReport, GradedBy, ProgramRunner, Scope, TestSuite};
use crate::core::cobra::inspect::Inspection;
use crate::core::cobra::student::Grading;
use crate::core::grading::{Confinement, End, GradeError, RunLimits, RunResult};
use crate::files::hand_in::Program;
use crate::language::tr;

/// `stdbuf` makes the C library flush each line, so that a crash loses no frame.
static STDBUF: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| find(&["stdbuf"]).filter(|_| cfg!(unix)));

struct NativeRunner<'a> {
    executable: &'a Executable,
    monitor: &'a RunMonitor<'a>,
    has_started: bool,
}

impl NativeRunner<'_> {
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

impl ProgramRunner for NativeRunner<'_> {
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

/// A program that does not build gets a report too. `flags` are the course's own for the compiler.
pub fn grade(
    program: &Program,
    flags: &[String],
    suite: &TestSuite,
    scope: Scope,
    monitor: &RunMonitor,
) -> Result<GradeReport, GradeError> {
    let built = OnceCell::new();
    let executable = || built.get_or_init(|| Executable::of(program, flags, monitor));
    let compiler = |suspect: Option<&Game>| {
        let report = match executable() {
            Ok(executable) => {
                let mut runner = NativeRunner { executable, monitor, has_started: false };
                GradeReport {
                    warnings: executable.warnings.clone(),
                    ..suite.grade(&mut runner, scope, suspect)?
                }
            }
            Err(GradeError::NoBuild(log)) => GradeReport {
                total: suite.games_in(scope).len(),
                build_log: Some(log.clone()),
                ..GradeReport::default()
            },
            Err(error) => return Err(error.clone()),
        };
        Ok(GradeReport { graded_by: Some(GradedBy::Compiler), ..report })
    };
    let Program::Source(source) = program else {
        let reason = tr!("it is an executable, and this needs the source");
        let list = Inspection::unchecked(&suite.games_in(scope)[0].script, reason);
        let list = (!matches!(scope, Scope::OutputOnly)).then_some(list);
        return Ok(GradeReport { list, ..compiler(None)? });
    };
    // Flags that the compiler cannot use are the user's slip, and would make every grade unsure.
    if !flags.is_empty()
        && build::compiler().is_ok()
        && let Err(error @ GradeError::Cannot(_)) = executable()
    {
        return Err(error.clone());
    }
    let goes_on = || {
        monitor.count_run();
        !monitor.cancel.load(Relaxed)
    };
    // Only the compiler knows whether the course's flags let a program build, and what they define.
    let changes_meaning =
        |flag: &String| ["-D", "-U", "-f", "-m", "-include"].iter().any(|it| flag.starts_with(it));
    let needs_compiler =
        !flags.is_empty() && (flags.iter().any(changes_meaning) || executable().is_err());
    let mut report =
        Grading { suite, scope, goes_on: &goes_on, compiler: &compiler, needs_compiler }
            .of(source)?;
    if let (Some(Ok(executable)), [_, ..]) = (built.get(), flags) {
        report.warnings.clone_from(&executable.warnings);
    }
    Ok(report)
}
