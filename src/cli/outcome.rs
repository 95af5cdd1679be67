//! How a command ends, and how its problems are printed.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::core::diagnostic::{Diagnostic, Severity};
use crate::core::words::printable;

pub type Outcome = Result<Answer, Failure>;

/// The end of a command that could read its input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// Exit status 0.
    Done,
    /// Exit status 1: the answer is no or unknown, and the command has said so.
    No,
}

#[derive(Debug)]
pub enum Failure {
    /// Exit status 1: a level breaks a rule and cannot be run. Its problems are already reported.
    BrokenRule,
    /// Exit status 2.
    Unreadable(PathBuf, Diagnostic),
    /// Exit status 2: one of several files is unreadable, and the command went on with the others.
    AlreadyReported,
    /// Exit status 2.
    Usage(String),
    /// Standard output failed: exit status 2, or a quiet 0 for a closed pipe.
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
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => tell(&format!("error: cannot write the output: {error}")),
        Err(Failure::Unreadable(path, problem)) => report(&path, &problem),
        Err(Failure::AlreadyReported) => {}
        Err(Failure::Usage(message)) => tell(&format!("error: {message}")),
    }
    ExitCode::from(2)
}

/// A path as messages show it.
pub fn file_name(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { printable(&path.to_string_lossy()) }
}

/// A problem in the form that compilers use, which editors can jump to.
pub fn describe(path: &Path, problem: &Diagnostic) -> String {
    let file = file_name(path);
    let place = match problem.span {
        Some(span) if span.len > 0 => format!(":{}:{}", span.line, span.column),
        Some(span) => format!(":{}", span.line),
        None => String::new(),
    };
    let severity = match problem.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
    };
    format!("{file}{place}: {severity}: {} [{}]", problem.message, problem.code)
}

/// Prints a problem of the file at `path` to standard error.
pub fn report(path: &Path, problem: &Diagnostic) {
    tell(&describe(path, problem));
}

/// Prints a line to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
