//! Runs a goto solver in SWI-Prolog, afresh for each board.

use std::borrow::Cow;
use std::path::PathBuf;
use std::time::Duration;

use super::RunMonitor;
use super::process::{Process, Stream, find};
use super::workspace::{Workspace, first_lines};
use crate::core::goto::facts::Dialect;
use crate::core::goto::grade::{GradeReport, Reply, TestSuite};
use crate::core::grading::{End, GradeError, RunLimits};
use crate::core::words::quoted;
use crate::files::hand_in::{File, Source};
use crate::language::{Text, tr};

const DRIVER: &str = include_str!("ask.pl");
/// The driver prints this before it loads the student's file.
const STARTED: &str = "gridsmith started\n";
const MOST_OUTPUT: usize = 1 << 20;

pub fn find_swipl() -> Result<PathBuf, Text> {
    find(&["swipl"])
        .ok_or(tr!("SWI-Prolog is missing; install it, as with `sudo apt install swi-prolog-nox`"))
}

pub fn grade(
    source: &Source,
    predicate: &str,
    suite: &TestSuite,
    timeout: Duration,
    monitor: &RunMonitor,
) -> Result<GradeReport, GradeError> {
    let (workspace, drivers) = (Workspace::new()?, Workspace::new()?);
    let copy = |file: &File| workspace.add(&file.name, text_of(file).as_bytes());
    source.included.iter().try_for_each(|file| copy(file).map(drop))?;
    let solver = copy(&source.units[0])?;
    let texts: Vec<_> = source.units.iter().chain(&source.included).map(text_of).collect();
    let dialect = Dialect::of(&texts.join("\n"));
    let driver = drivers.add("ask.pl", DRIVER.as_bytes())?;
    let process = Process::new(&find_swipl().map_err(GradeError::Cannot)?, Stream::Both)
        .reading(workspace.path())
        .reading(drivers.path())
        .args(["-q", "-f", "none", "--no-packs", "--stack-limit=64m"])
        .args(["-g", "gridsmith_ask:main", "-t", "halt"])
        .args([driver])
        .args(["--"])
        .args([workspace.path(), &solver])
        .args([predicate])
        // In the C locale, SWI-Prolog refuses a path with an accent.
        .env("LC_ALL", "C.UTF-8");
    let (mut time, mut slowest) = (timeout, Duration::ZERO);
    let mut syntax_error = None;
    let mut report = suite.grade(|board| {
        monitor.count_run();
        let limits =
            RunLimits { time: time.max(5 * slowest).min(timeout), output_bytes: MOST_OUTPUT };
        let result = process.run(&dialect.list(board), limits, monitor)?;
        // A solver that loops would take its whole time on every board.
        if result.end == End::TimedOut {
            time = timeout / 8;
        } else {
            slowest = slowest.max(result.took);
        }
        let output = workspace.shorten(&result.output);
        syntax_error = syntax_error.take().or_else(|| first_syntax_error(&output));
        reply(&output, result.end)
    })?;
    report.predicate = predicate.into();
    for failure in report.boards.failure.iter_mut().chain(&mut report.traps.failure) {
        let facts = dialect.facts(&failure.board);
        failure.facts = facts.into_iter().map(|fact| fact + ".").collect();
    }
    // Prolog loads the rest of such a file, so the query fails for no fault in its logic.
    if let Some((failure, error)) = report.boards.failure.as_mut().zip(syntax_error) {
        let cause = failure.cause.clone();
        failure.cause =
            tr!("{cause}, and Prolog skips a clause of the file: {error}", cause, error);
    }
    Ok(report)
}

/// SWI-Prolog on Windows saves and reads Windows-1252, so a file that is not Unicode is that.
fn text_of(file: &File) -> Cow<'_, str> {
    str::from_utf8(&file.bytes)
        .map_or_else(|_| encoding_rs::WINDOWS_1252.decode(&file.bytes).0, Cow::from)
}

fn first_syntax_error(output: &str) -> Option<String> {
    let line = output.lines().find(|line| line.contains(": Syntax error: "))?;
    Some(first_lines(line.trim_start_matches("ERROR:").trim_start()))
}

fn reply(output: &str, end: End) -> Result<Reply, GradeError> {
    let output = match output.split_once(STARTED) {
        Some((_, rest)) => rest,
        None if end == End::TimedOut => "",
        None => {
            let error = first_lines(output);
            return Err(GradeError::Cannot(tr!("SWI-Prolog does not start: {error}", error)));
        }
    };
    let (log, last) = output.trim_end().rsplit_once('\n').unwrap_or(("", output.trim_end()));
    let said = last.strip_prefix("gridsmith ").and_then(|it| it.split_once(' '));
    let crashed = |cause| Reply::Stopped(End::Crashed(cause));
    Ok(match said.filter(|_| matches!(end, End::Exited(_))) {
        Some(("answer", path)) => Reply::Answer(path.into()),
        Some(("failed", _)) => Reply::Failed,
        Some(("undefined", _)) => return Err(GradeError::NoBuild(first_lines(log))),
        Some(("missing", name)) => {
            crashed(tr!("a call to {predicate}, which is not defined", predicate = quoted(name)))
        }
        Some(("overflow", _)) => crashed(tr!("a stack overflow")),
        Some((_, error)) => crashed(tr!("the error {error}", error = quoted(error))),
        None => Reply::Stopped(end),
    })
}
