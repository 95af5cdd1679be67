use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{class_files, print_diagnosis};
use crate::cli::grading::{self, GradingFlags, print_table};
use crate::cli::input::read_runnable;
use crate::cli::outcome::{file_name, tell};
use crate::cli::{Failure, Outcome, Output, examples};
use crate::core::cobra::compare::Mistake;
use crate::core::cobra::grade::{Game, GradeReport, Scope, TestSuite};
use crate::files::class;
use crate::language::{Text, tr};
use crate::programs::cobra::grade;
use crate::programs::{Submission, submissions};

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "gridsmith cobra grade snake.c",
    "gridsmith cobra grade class --tests course --csv marks.csv --report pages",
]))]
pub struct Command {
    #[arg(help = tr!("Executables, `.c` files, or folders of them. They are run with your rights"))]
    #[arg(required = true, value_name = tr!("PROGRAM"))]
    programs: Vec<PathBuf>,
    #[arg(help = tr!("Add the `.in` files of this folder to the tests"))]
    #[arg(long, value_name = tr!("FOLDER"))]
    tests: Option<PathBuf>,
    #[arg(help = tr!("Add boards of one row or column"))]
    #[arg(long)]
    thin: bool,
    #[arg(help = tr!("Check only the output, and not the list or the memory"))]
    #[arg(long)]
    quick: bool,
    #[command(flatten)]
    files: class_files::Flags,
    #[command(flatten)]
    common: GradingFlags,
}

pub fn run(command: &Command, out: &mut Output) -> Outcome {
    let mut suite = TestSuite::new(command.thin, command.common.timeout);
    if let Some(folder) = &command.tests {
        suite.games.extend(course_tests(folder)?);
    }
    let (mut programs, mut all_were_found) = (Vec::new(), true);
    for path in &command.programs {
        match submissions(path) {
            Ok(found) => programs.extend(found),
            Err(cause) => {
                grading::refuse(path, cause);
                all_were_found = false;
            }
        }
    }
    let names: Vec<_> = programs.iter().map(|it| it.path.to_string_lossy().into_owned()).collect();
    let files = command.files.check(&names)?;
    let scope = if command.quick { Scope::OutputOnly } else { Scope::Full };
    let is_alone = programs.len() == 1;
    let (rows, all_were_graded) = grading::grade_all(
        &programs,
        |it: &Submission| &it.path,
        |program, monitor| grade(program, &suite, scope, monitor),
        out,
        |out, name, report| match (command.common.json, is_alone) {
            (true, _) => print_json(out, name, report),
            (false, true) => print_text(out, name, report),
            (false, false) => Ok(()),
        },
    )?;
    if !command.common.json && !is_alone {
        let cells =
            rows.iter().map(|(name, report)| (name.as_str(), report.columns(), report.outcome()));
        print_table(out, &GradeReport::headings(), cells)?;
    }
    out.flush()?;
    if command.common.json || !is_alone {
        explain_unchecked(&rows);
    }
    files.write(&rows)?;
    grading::answer(
        all_were_found && all_were_graded,
        rows.iter().map(|(_, report)| report.outcome()),
    )
}

fn course_tests(folder: &Path) -> Result<Vec<Game>, Failure> {
    let unreadable = |error| {
        Failure::Usage(tr!("cannot read {folder}: {error}", folder = file_name(folder), error))
    };
    let entries = folder.read_dir().map_err(unreadable)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>().map_err(unreadable)?;
    paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in")));
    paths.sort();
    if paths.is_empty() {
        return Err(Failure::Usage(tr!(
            "{folder} holds no `.in` file",
            folder = file_name(folder)
        )));
    }
    paths.iter().map(|path| Game::of(read_runnable(path)?).ok_or(Failure::BrokenRule)).collect()
}

/// Prints each reason once, however many programs it applies to.
fn explain_unchecked(rows: &[class::Row]) {
    let mut reasons: Vec<&Text> = Vec::new();
    for reason in rows.iter().filter_map(|(_, report)| report.list.as_ref()?.unchecked.as_ref()) {
        if !reasons.contains(&reason) {
            tell(&tr!("note: a list could not be checked: {reason}", reason));
            reasons.push(reason);
        }
    }
}

fn print_text(out: &mut Output, name: &str, report: &GradeReport) -> io::Result<()> {
    writeln!(out, "{}: {}", file_name(Path::new(name)), report.standing())?;
    report
        .build_log
        .iter()
        .flat_map(|log| log.lines())
        .try_for_each(|line| writeln!(out, "  {line}"))?;
    if let Some(failure) = &report.failure {
        writeln!(out, "\n{}:", tr!("The smallest game that fails"))?;
        print_script(out, failure.script.text(), failure.line)?;
        writeln!(out, "  {} [{}]", failure.headline(), failure.outcome)?;
        failure.facts().iter().try_for_each(|fact| writeln!(out, "  {fact}"))?;
        print_diagnosis(out, &failure.diagnosis)?;
    }
    if let Some((list, verdict)) = report.list.as_ref().zip(report.list_verdict()) {
        writeln!(out, "\n{verdict}")?;
        if let Some(sight) = list.first_fault().filter(|_| list.breaks()) {
            print_script(out, list.script.text(), sight.line)?;
        }
    }
    let mut sentences = report.memory.all_clear().into_iter().chain(report.memory.faults());
    sentences.try_for_each(|sentence| writeln!(out, "{sentence}"))
}

fn print_script(out: &mut Output, script: &str, marked: usize) -> io::Result<()> {
    for (line, number) in script.lines().zip(1..) {
        writeln!(out, "  {} {number:>2}  {line}", if number == marked { '>' } else { ' ' })?;
    }
    Ok(())
}

fn print_json(out: &mut Output, program: &str, report: &GradeReport) -> io::Result<()> {
    #[derive(Serialize)]
    struct Graded<'a> {
        program: &'a str,
        passed: usize,
        total: usize,
        outcome: crate::core::grading::Outcome,
        script: Option<Vec<&'a str>>,
        line: Option<usize>,
        mistake: Option<Mistake>,
        suspects: &'a [Mistake],
        list: Option<&'static str>,
        leaks: Option<bool>,
        invalid_access: Option<String>,
    }
    let failure = report.failure.as_ref();
    let graded = Graded {
        program,
        passed: report.passed,
        total: report.total,
        outcome: report.outcome(),
        script: failure.map(|it| it.script.text().lines().collect()),
        line: failure.filter(|it| it.is_placed()).map(|it| it.line),
        mistake: report.mistake(),
        suspects: failure.map_or(&[], |it| it.diagnosis.suspects()),
        list: report.list_code(),
        leaks: report.memory.leaks,
        invalid_access: report.memory.invalid_access.as_ref().map(String::from),
    };
    writeln!(out, "{}", serde_json::to_string(&graded)?)
}
