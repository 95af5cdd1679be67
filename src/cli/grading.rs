//! What the commands that run students' programs share.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::progress_meter::ProgressMeter;
use super::{Answer, Failure, Output, report};
use crate::core::diagnostic::Diagnostic;
use crate::core::grading::{GradeError, Outcome};
use crate::core::words::printable;
use crate::language::{Text, tr};
use crate::programs::{RunMonitor, in_parallel};

#[derive(clap::Args)]
pub struct GradingFlags {
    #[arg(help = tr!("The time that each run may take"))]
    #[arg(long, default_value = "2", value_name = tr!("SECONDS"), value_parser = seconds)]
    pub timeout: Duration,
    #[arg(help = tr!("Print one line of JSON for each program"))]
    #[arg(long)]
    pub json: bool,
}

fn seconds(word: &str) -> Result<Duration, Text> {
    let seconds = word.parse().ok().filter(|it| (0.01..=3600.0).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or(tr!("give a number from 0.01 to 3600"))
}

pub fn refuse(path: &Path, cause: Text) {
    report(path, &Diagnostic::error("cannot-run", cause));
}

/// Returns each program's name and result in order, and whether all got one. `print` is called with
/// each as it arrives.
pub fn grade_all<P: Sync, R: Send>(
    programs: &[P],
    path: impl Fn(&P) -> &PathBuf,
    work: impl Fn(&P, &RunMonitor) -> Result<R, GradeError> + Sync,
    out: &mut Output,
    mut print: impl FnMut(&mut Output, &str, &R) -> io::Result<()>,
) -> io::Result<(Vec<(String, R)>, bool)> {
    let (meter, mut rows, mut printed) = (ProgressMeter::new(&tr!("Running")), Vec::new(), Ok(()));
    let take = |program: &P, result| {
        let path = path(program);
        meter.suspend(|| match result {
            Ok(result) => {
                let name = path.to_string_lossy().into_owned();
                if printed.is_ok() {
                    printed = print(out, &name, &result).and_then(|()| out.flush());
                }
                rows.push((name, result));
            }
            Err(GradeError::Cannot(cause)) => refuse(path, cause),
            Err(GradeError::NoBuild(log)) => refuse(path, tr!("it does not build:\n{log}", log)),
            Err(GradeError::Cancelled) => {}
        });
    };
    let _: ControlFlow<()> = in_parallel(programs, work, &mut |share| meter.show(share), take);
    let is_whole = rows.len() == programs.len();
    printed.map(|()| (rows, is_whole))
}

/// Prints a row for each program, and how many passed.
pub fn print_table<'a, const N: usize>(
    out: &mut Output,
    headings: &[Text],
    rows: impl Iterator<Item = (&'a str, [Text; N], Outcome)>,
) -> io::Result<()> {
    let mut lines = vec![headings.iter().map(Text::to_string).collect::<Vec<_>>()];
    let mut passed = 0_usize;
    for (name, cells, outcome) in rows {
        lines.push([printable(name)].into_iter().chain(cells.map(String::from)).collect());
        passed += usize::from(outcome == Outcome::Pass);
    }
    if lines.len() == 1 {
        return Ok(());
    }
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max();
    let widths: Vec<_> = (0..=N).filter_map(width).collect();
    for line in &lines {
        let cells: Vec<_> =
            line.iter().zip(&widths).map(|(cell, width)| format!("{cell:<width$}")).collect();
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    writeln!(out, "{}", Outcome::tally(passed, lines.len() - 1))
}

pub fn answer(is_whole: bool, mut outcomes: impl Iterator<Item = Outcome>) -> super::Outcome {
    if !is_whole {
        return Err(Failure::AlreadyReported);
    }
    Ok(if outcomes.all(|outcome| outcome == Outcome::Pass) { Answer::Done } else { Answer::No })
}
