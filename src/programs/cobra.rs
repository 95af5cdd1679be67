//! Grades a COBRA program, with the system's compiler wherever the C machine is not enough.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;

use super::build::{self, Executable};
use super::class::RunMonitor;
use super::process::{MOST_MEGABYTES, Stream, find};
use super::workspace::first_lines;
use crate::core::cobra::grade::{Forecast, GradeReport, GradedBy, Scope, TestSuite};
use crate::core::cobra::inspect::Inspection;
use crate::core::cobra::student::Grading;
use crate::core::grading::{Confinement, End, GradeError, RunLimits};
use crate::files::hand_in::Program;
use crate::language::tr;

/// `stdbuf` makes the C library flush each line, so that a crash loses no frame.
static STDBUF: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| find(&["stdbuf"]).filter(|_| cfg!(unix)));

impl Executable {
    fn grade(
        &self,
        suite: &TestSuite,
        scope: Scope,
        forecast: &Forecast,
        monitor: &RunMonitor,
    ) -> Result<GradeReport, GradeError> {
        let stdbuf = STDBUF.as_ref().filter(|_| self.is_dynamic);
        let mut process = match stdbuf {
            Some(stdbuf) => self.run_by(stdbuf, Stream::Output).args(["-oL"]).args([&self.path]),
            None => self.run_by(&self.path, Stream::Output),
        };
        if self.has_sanitizer {
            if monitor.confinement == Confinement::Confined {
                let cause = tr!("it was built with a sanitizer, which cannot start confined");
                return Err(GradeError::Unconfinable(cause));
            }
            let options = "abort_on_error=1:detect_leaks=0:symbolize=0:verify_asan_link_order=0";
            let options = format!("{options}:hard_rss_limit_mb={MOST_MEGABYTES}");
            process = process.with_any_memory().env("ASAN_OPTIONS", options);
        }
        let mut has_started = false;
        let report = suite.grade(scope, forecast, &mut |game, time| {
            monitor.count_run();
            let limits = RunLimits { time, output_bytes: game.most_output() };
            let result = process.run(game.script.text(), limits, monitor)?;
            if !has_started && result.output.is_empty() && matches!(result.end, End::Exited(1..)) {
                self.check_start(game.script.text(), limits, monitor)?;
            }
            has_started = true;
            Ok(suite.judge(game, result, stdbuf.is_some()))
        })?;
        Ok(GradeReport { warnings: self.warnings.clone(), ..report })
    }

    /// Fails if it was the shell or the loader that ended a silent run, and not the program.
    fn check_start(
        &self,
        input: &str,
        limits: RunLimits,
        monitor: &RunMonitor,
    ) -> Result<(), GradeError> {
        let result = self.run_by(&self.path, Stream::Errors).run(input, limits, monitor)?;
        let log = self.workspace.shorten(&result.output);
        let is_refused = matches!(result.end, End::Exited(126 | 127)) && log.contains("program: ");
        if is_refused || log.contains("not found (required by ") {
            let error = first_lines(log.lines().next().unwrap_or_default());
            return Err(GradeError::Cannot(tr!("it cannot be started here: {error}", error)));
        }
        Ok(())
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
    let compiler = |forecast: &Forecast| {
        let report = match executable() {
            Ok(executable) => executable.grade(suite, scope, forecast, monitor)?,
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
        return Ok(GradeReport { list, ..compiler(&Forecast::default())? });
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
