//! Runs a goto solver in SWI-Prolog, afresh for each board.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::RunMonitor;
use super::build::first_lines;
use super::process::{Process, Stream, find};
use crate::core::goto::facts::Dialect;
use crate::core::goto::grade::{GradeReport, Reply, TestSuite};
use crate::core::grading::{End, GradeError, RunLimits, RunResult};
use crate::core::words::quoted;
use crate::files;
use crate::language::{Text, tr};

const DRIVER: &str = include_str!("ask.pl");
const MOST_OUTPUT: usize = 1 << 20;

pub fn find_swipl() -> Result<PathBuf, Text> {
    find(&["swipl"])
        .ok_or(tr!("SWI-Prolog is missing; install it, as with `sudo apt install swi-prolog-nox`"))
}

pub fn grade(
    solver: &Path,
    predicate: &str,
    suite: &TestSuite,
    timeout: Duration,
    monitor: &RunMonitor,
) -> Result<GradeReport, GradeError> {
    let cannot = |error| GradeError::Cannot(tr!("cannot be read: {error}", error));
    let bytes = files::read_bytes(solver).map_err(|problem| GradeError::Cannot(problem.message))?;
    let dialect = Dialect::of(&files::decode(&bytes).0);
    let folder = tempfile::tempdir().map_err(cannot)?;
    let driver = folder.path().join("ask.pl");
    std::fs::write(&driver, DRIVER).map_err(cannot)?;
    let process = Process::new(&find_swipl().map_err(GradeError::Cannot)?, Stream::Both)
        .args([
            "-q",
            "-f",
            "none",
            "--no-packs",
            "--stack-limit=64m",
            "-g",
            "gridsmith_ask:main",
            "-t",
            "halt",
        ])
        .args([driver])
        .args(["--"])
        .args([std::path::absolute(solver).map_err(cannot)?])
        .args([predicate])
        // In the C locale, SWI-Prolog refuses a path with an accent.
        .env("LC_ALL", "C.UTF-8");
    let (mut time, mut slowest) = (timeout, Duration::ZERO);
    let mut syntax_error = None;
    let mut report = suite.grade(|board| {
        monitor.count_run();
        let limits =
            RunLimits { time: time.max(5 * slowest).min(timeout), output_bytes: MOST_OUTPUT };
        let result = process.run(&dialect.list(board), limits, monitor.cancel)?;
        // A solver that loops would take its whole time on every board.
        if result.end == End::TimedOut {
            time = timeout / 8;
        } else {
            slowest = slowest.max(result.took);
        }
        syntax_error = syntax_error.take().or_else(|| first_syntax_error(&result, solver));
        reply(result)
    })?;
    // Prolog loads the rest of such a file, so the query fails for no fault in its logic.
    if let Some((failure, error)) = report.boards.failure.as_mut().zip(syntax_error) {
        let cause = failure.cause.clone();
        failure.cause =
            tr!("{cause}, and Prolog skips a clause of the file: {error}", cause, error);
    }
    Ok(report)
}

/// Returns Prolog's first syntax error, starting at the file's name.
fn first_syntax_error(result: &RunResult, solver: &Path) -> Option<String> {
    let (output, name) = (String::from_utf8_lossy(&result.output), solver.file_name()?.to_str()?);
    let line = output.lines().find(|line| line.contains(": Syntax error: "))?;
    Some(first_lines(&line[line.rfind(name)?..]))
}

fn reply(result: RunResult) -> Result<Reply, GradeError> {
    let output = String::from_utf8_lossy(&result.output);
    let (log, last) = output.trim_end().rsplit_once('\n').unwrap_or(("", output.trim_end()));
    let said = last.strip_prefix("gridsmith ").and_then(|it| it.split_once(' '));
    let crashed = |cause| Reply::Stopped(End::Crashed(cause));
    Ok(match said.filter(|_| matches!(result.end, End::Exited(_))) {
        Some(("answer", path)) => Reply::Answer(path.into()),
        Some(("failed", _)) => Reply::Failed,
        Some(("undefined", _)) => return Err(GradeError::NoBuild(first_lines(log))),
        Some(("overflow", _)) => crashed(tr!("a stack overflow")),
        Some((_, error)) => crashed(tr!("the error {error}", error = quoted(error))),
        None => Reply::Stopped(result.end),
    })
}
