use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::{course_tests, print_diagnosis, print_indented};
use crate::cli::grading::{self, GradingFlags, PrintedReport};
use crate::cli::{Failure, Outcome, Output, examples};
use crate::core::cobra::compare::Mistake;
use crate::core::cobra::grade::{GradeReport, GradedBy, TestSuite};
use crate::core::cobra::student::FaultCode;
use crate::core::grading::Remark;
use crate::language::{Text, tr};
use crate::programs::CobraGrader;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "gridsmith cobra grade snake.c",
    "gridsmith cobra grade class.zip --weights 7,2,1 --csv marks.csv --report feedback.zip",
]))]
pub struct Command {
    #[arg(help = tr!("`.c` files, executables, or folders or zips of them"))]
    #[arg(required = true, value_name = tr!("PROGRAM"))]
    programs: Vec<PathBuf>,
    #[arg(help = tr!("Add the `.in` files under this folder to the tests"))]
    #[arg(long, value_name = tr!("FOLDER"))]
    tests: Option<PathBuf>,
    #[arg(help = tr!("Add boards of one row or column"))]
    #[arg(long)]
    thin: bool,
    #[arg(help = tr!("Check only the output, and not the list or the memory"))]
    #[arg(long)]
    quick: bool,
    #[arg(help = tr!("Also accept a board that is printed before the first FRUTA"))]
    #[arg(long)]
    first_frame: bool,
    #[arg(help = tr!("Build with the course's own flags, such as \"-std=c99 -Wall -Werror\""))]
    #[arg(long, allow_hyphen_values = true, value_name = tr!("FLAGS"))]
    cflags: Option<String>,
    #[command(flatten)]
    common: GradingFlags,
}

pub fn run(command: &Command, out: &mut Output) -> Outcome {
    let mut suite = TestSuite::new(command.thin, command.common.timeout);
    suite.accepts_first_frame = command.first_frame;
    if let Some(folder) = &command.tests {
        let games = course_tests::read(folder, &suite)?;
        suite.games.extend(games);
    }
    let flags = shlex::split(command.cflags.as_deref().unwrap_or_default())
        .ok_or(Failure::Usage(tr!("a quotation mark in `--cflags` is not closed")))?;
    let grader = CobraGrader { suite, flags, checks_only_output: command.quick, only_game: None };
    grading::run(&grader, &command.programs, command.tests.as_slice(), &command.common, out)
}

impl PrintedReport for GradeReport {
    fn print_details(&self, out: &mut Output) -> io::Result<()> {
        print_text(out, self)
    }

    fn json(&self) -> impl Serialize {
        keys(self)
    }

    fn remarks(&self) -> Vec<Text> {
        let unchecked = self.list.as_ref().and_then(|list| list.unchecked.as_ref());
        let unchecked =
            unchecked.map(|reason| tr!("note: a list could not be checked: {reason}", reason));
        let first_frame = self.mistake().filter(|&it| it == Mistake::CobraFrame);
        let remedy = first_frame.map(|it| tr!("note: {note}", note = it.remedy()));
        unchecked.into_iter().chain(remedy).collect()
    }
}

fn print_text(out: &mut Output, report: &GradeReport) -> io::Result<()> {
    print_indented(out, report.build_log.iter().flat_map(|log| log.lines()))?;
    if let Some(failure) = &report.failure {
        writeln!(out, "\n{}:", tr!("The smallest game that fails"))?;
        print_script(out, failure.script.text(), failure.line)?;
        writeln!(out, "  {} [{}]", failure.headline(), failure.outcome)?;
        print_indented(out, failure.facts())?;
        print_diagnosis(out, &failure.diagnosis)?;
    }
    if let Some(list) = &report.list {
        writeln!(out, "\n{}", list.verdict())?;
        let is_shown =
            report.failure.as_ref().is_some_and(|it| it.script.text() == list.script.text());
        if let Some(fault) = list.first_fault().filter(|_| list.breaks() && !is_shown) {
            print_script(out, list.script.text(), fault.line)?;
        }
        writeln!(out, "{}", report.memory_verdict())?;
    }
    for (code, fault) in report.faults().unwrap_or_default() {
        let error = tr!("error: {cause}", cause = fault.message);
        writeln!(out, "{} [{}]", fault.place_before(&error), code.name())?;
    }
    for remark in &report.warnings {
        let warning = tr!("warning: {cause}", cause = remark.message);
        writeln!(out, "{}", remark.place_before(&warning))?;
    }
    let blame = report.blame();
    if blame.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n{}:", tr!("Where to look"))?;
    if let Some(finding) = report.findings.iter().flatten().next()
        && finding.code.is_none()
        && report.build_log.is_none()
        && let evidence = &finding.symptom.message
        && !blame.iter().any(|clue| clue.message.english().ends_with(&evidence.english()))
    {
        writeln!(out, "  {evidence}")?;
    }
    print_indented(out, blame.iter().map(|clue| clue.place_before(&clue.message)))
}

fn print_script(out: &mut Output, script: &str, marked: usize) -> io::Result<()> {
    for (line, number) in script.lines().zip(1..) {
        writeln!(out, "  {} {number:>2}  {line}", if number == marked { '>' } else { ' ' })?;
    }
    Ok(())
}

fn keys(report: &GradeReport) -> impl Serialize {
    #[derive(Serialize)]
    struct Keys<'a> {
        script: Option<Vec<&'a str>>,
        line: Option<usize>,
        mistake: Option<Mistake>,
        suspects: &'a [Mistake],
        list: Option<&'static str>,
        leaks: Option<bool>,
        invalid_access: Option<String>,
        faults: Option<Vec<serde_json::Value>>,
        blame: Vec<serde_json::Value>,
        warnings: Vec<serde_json::Value>,
        graded_by: Option<GradedBy>,
        unsure: bool,
    }
    let failure = report.failure.as_ref();
    let fault = |(code, remark): &(FaultCode, Remark)| {
        let mut keys = remark_keys(remark);
        keys["code"] = code.name().into();
        keys
    };
    Keys {
        script: failure.map(|it| it.script.text().lines().collect()),
        line: failure.filter(|it| it.is_placed()).map(|it| it.line),
        mistake: report.mistake(),
        suspects: failure.map_or(&[], |it| it.diagnosis.suspects()),
        list: report.list_code(),
        leaks: report.memory.leaks,
        invalid_access: report.memory.invalid_access.as_ref().map(String::from),
        faults: report.faults().map(|faults| faults.iter().map(fault).collect()),
        blame: report.blame().iter().map(remark_keys).collect(),
        warnings: report.warnings.iter().map(remark_keys).collect(),
        graded_by: report.graded_by,
        unsure: report.unsure.is_some(),
    }
}

fn remark_keys(Remark { file, line, message }: &Remark) -> serde_json::Value {
    serde_json::json!({"file": file, "line": line, "message": message.to_string()})
}
