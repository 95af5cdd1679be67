//! How a command ends, and how its problems are printed.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::core::diagnostic::{Diagnostic, Severity};
use crate::core::words::printable;
use crate::language::{Text, tr};

pub type Outcome = Result<Answer, Failure>;

/// How a command ends once it has read its input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// The exit status is 0.
    Done,
    /// Exit status 1: the answer is no or unknown, and the command has said so.
    No,
}

#[derive(Debug)]
pub enum Failure {
    /// Exit status 1: a level breaks a rule and cannot be run. Its problems are already reported.
    BrokenRule,
    /// The exit status is 2.
    Unreadable(PathBuf, Diagnostic),
    /// Exit status 2: one of several files is unreadable, and the command went on with the others.
    AlreadyReported,
    /// The exit status is 2.
    Usage(Text),
    /// Exit status 2: standard output failed. A closed pipe is no failure.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn exit_code(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(Answer::Done) => return ExitCode::SUCCESS,
        Ok(Answer::No) | Err(Failure::BrokenRule) => return ExitCode::FAILURE,
        Err(Failure::Output(error)) => tell(&tr!("error: cannot write the output: {error}", error)),
        Err(Failure::Unreadable(path, problem)) => report(&path, &problem),
        Err(Failure::AlreadyReported) => {}
        Err(Failure::Usage(cause)) => tell(&tr!("error: {cause}", cause)),
    }
    ExitCode::from(2)
}

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| Failure::Usage(tr!("cannot write {file}: {error}", file = file_name(path), error))
}

/// Formats a path for a message.
pub fn file_name(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { printable(&path.to_string_lossy()) }
}

/// Formats a problem as compilers do, so that editors can jump to it.
pub fn describe(path: &Path, problem: &Diagnostic) -> Text {
    let file = file_name(path);
    let place = match problem.span {
        Some(span) if span.len > 0 => format!(":{}:{}", span.line, span.column),
        Some(span) => format!(":{}", span.line),
        None => String::new(),
    };
    let cause = &problem.message;
    let message = match problem.severity {
        Severity::Error => tr!("error: {cause}", cause),
        Severity::Warning => tr!("warning: {cause}", cause),
    };
    let [place, code] =
        [format!("{file}{place}:"), format!("[{}]", problem.code)].map(Text::verbatim);
    Text::join([place, message, code], " ")
}

/// Prints a problem of the file at `path` to standard error.
pub fn report(path: &Path, problem: &Diagnostic) {
    tell(&describe(path, problem));
}

/// Prints a line to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn tell(line: &Text) {
    let _ = writeln!(io::stderr(), "{line}");
}
