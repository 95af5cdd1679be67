//! How `cobra grade` and `goto grade` take a class from its hand-ins to its table and pages.

mod class_files;
mod print;

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;

use super::outcome::{file_name, tell};
use super::progress_meter::ProgressMeter;
use super::{Answer, Failure, Output, report};
use crate::core::diagnostic::Diagnostic;
use crate::core::grading::{Confinement, GradeError, Outcome, Weights};
use crate::core::words::printable;
use crate::files::class::{Report, Row};
use crate::files::hand_in::{self, Assignment, Entry, HandIn, Program};
use crate::language::{Text, tr};
use crate::programs::{Grader, RunMonitor, in_parallel};

/// A game's report, as the terminal shows it. A hand-in without one has the default one's keys.
pub trait PrintedReport: Report + Default {
    /// Prints what follows the first line, when a program is graded alone.
    fn print_details(&self, out: &mut Output) -> io::Result<()>;

    /// Returns the game's own keys.
    fn json(&self) -> impl Serialize;

    /// Returns what the teacher should hear once, however many programs it applies to.
    fn remarks(&self) -> Vec<Text>;
}

#[derive(clap::Args)]
pub struct GradingFlags {
    #[arg(help = tr!("The folder inside each hand-in that holds this assignment"))]
    #[arg(long, value_name = tr!("PATH"))]
    task: Option<String>,
    #[arg(help = tr!("Give a mark, with these points for each part, such as 7,2,1"))]
    #[arg(long, value_name = tr!("TESTS,LIST,MEMORY"))]
    weights: Option<Weights>,
    #[command(flatten)]
    files: class_files::Flags,
    #[arg(help = tr!("The time that each run may take"))]
    #[arg(long, default_value = "2", value_name = tr!("SECONDS"), value_parser = seconds)]
    pub timeout: Duration,
    #[command(flatten)]
    unconfined: Unconfined,
    #[arg(help = tr!("Print one line of JSON for each program"))]
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Unconfined {
    #[arg(help = tr!("Run programs with your own rights, so that they can reach all your files"))]
    #[arg(long = "unconfined")]
    is_unconfined: bool,
}

fn seconds(word: &str) -> Result<Duration, Text> {
    let seconds = word.parse().ok().filter(|it| (0.01..=3600.0).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or(tr!("give a number from 0.01 to 3600"))
}

/// `own_files` are the command's other inputs, which may lie in the class's folder.
pub fn run(
    grader: &impl Grader<Report: PrintedReport>,
    paths: &[PathBuf],
    own_files: &[PathBuf],
    flags: &GradingFlags,
    out: &mut Output,
) -> super::Outcome {
    let skipped = own_files.iter().chain(flags.files.paths()).cloned().collect();
    let assignment = Assignment { game: grader.game(), task: flags.task.clone(), skipped };
    let (hand_ins, all_were_found) = find(paths, &assignment);
    let files = flags.files.check(&hand_ins, flags.weights)?;
    let is_detailed = hand_ins.len() == 1 && !flags.json;

    let mut rows = Vec::new();
    let mut printed = Ok(());
    let work = |program: &Program, monitor: &RunMonitor| grader.grade(program, monitor);
    work_on(&hand_ins, flags.unconfined, work, |hand_in, report| {
        let row = Row { hand_in: hand_in.clone(), total: grader.total(), report };
        if flags.json && printed.is_ok() {
            printed = print::json(out, &row, flags.weights).and_then(|()| out.flush());
        }
        rows.push(row);
    });
    printed?;
    if is_detailed {
        print::alone(out, &rows[0], flags.weights)?;
    } else if !flags.json {
        print::table(out, &rows, flags.weights)?;
    }
    out.flush()?;
    print::notes(&rows, flags.weights, is_detailed);
    files.write(&rows)?;

    if !all_were_found || rows.iter().any(|row| row.outcome() == Outcome::NotRun) {
        return Err(Failure::AlreadyReported);
    }
    let all_pass = rows.iter().all(|row| row.outcome() == Outcome::Pass);
    Ok(if all_pass { Answer::Done } else { Answer::No })
}

/// Returns the hand-ins, and whether every path gave some. It says what is wrong with the others.
pub fn find(paths: &[PathBuf], assignment: &Assignment) -> (Vec<HandIn>, bool) {
    let mut hand_ins = Vec::new();
    let mut all_were_found = true;
    for path in paths {
        match Entry::on_disk(path).and_then(|given| hand_in::find(&given, assignment)) {
            Ok(found) => {
                if !found.left_out.is_empty() {
                    let files = printable(&found.left_out.join(", "));
                    let folder = file_name(path);
                    tell(&tr!(
                        "note: these files of {folder} are nobody's program: {files}",
                        folder,
                        files
                    ));
                }
                hand_ins.extend(found.hand_ins);
            }
            Err(cause) => {
                refuse(path, cause);
                all_were_found = false;
            }
        }
    }
    let mut seen = HashSet::new();
    hand_ins.retain(|it| seen.insert(it.path.canonicalize().unwrap_or_else(|_| it.path.clone())));
    // A lone folder without a program is a slip of the user's, and no student.
    if let [HandIn { path, student, program: None, notes, .. }] = &hand_ins[..]
        && student.id.is_none()
    {
        let causes = [assignment.game.nothing_found()].into_iter().chain(notes.iter().cloned());
        refuse(path, Text::join(causes, "; "));
        return (Vec::new(), false);
    }
    (hand_ins, all_were_found)
}

/// Does `work` on each hand-in's program, and passes the results to `take` in order. It says why a
/// program could not be run.
pub fn work_on<R: Send>(
    hand_ins: &[HandIn],
    Unconfined { is_unconfined }: Unconfined,
    work: impl Fn(&Program, &RunMonitor) -> Result<R, GradeError> + Sync,
    mut take: impl FnMut(&HandIn, Result<R, GradeError>),
) {
    let confinement = if is_unconfined { Confinement::Unconfined } else { Confinement::Confined };
    let meter = ProgressMeter::new(&tr!("Running"));
    let work = |hand_in: &HandIn, monitor: &RunMonitor| {
        work(hand_in.program.as_ref().ok_or(GradeError::NoProgram)?, monitor)
    };
    let take = |hand_in: &HandIn, result: Result<R, GradeError>| {
        meter.suspend(|| {
            match &result {
                Ok(_) | Err(GradeError::NoProgram) => {}
                Err(GradeError::Unconfinable(cause)) => refuse(
                    &hand_in.path,
                    tr!("{cause}. Add `--unconfined` to run it with your own rights", cause),
                ),
                Err(error) => refuse(&hand_in.path, error.cause()),
            }
            take(hand_in, result);
        });
    };
    let _: ControlFlow<()> =
        in_parallel(hand_ins, confinement, work, &mut |it| meter.show(it), take);
}

pub fn refuse(path: &Path, cause: Text) {
    report(path, &Diagnostic::error("cannot-run", cause));
}
