use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;

use crate::cli::grading::{self, Grader, GradingFlags};
use crate::cli::{Failure, Outcome, Output, examples};
use crate::core::goto::grade::{self, GradeReport, TestSuite};
use crate::core::grading::GradeError;
use crate::files::hand_in::{Game, Program};
use crate::language::{Text, tr};
use crate::programs::{RunMonitor, prolog};

static OTHER_NAME: Text = tr!("If the predicate has another name, give that with `--predicate`.");

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "gridsmith goto grade solver.pl --predicate path",
    "gridsmith goto grade class.zip --weights 10 --csv marks.csv --report feedback.zip",
]))]
pub struct Command {
    #[arg(help = tr!("Prolog files, or folders or zips of them"))]
    #[arg(required = true, value_name = tr!("SOLVER"))]
    solvers: Vec<PathBuf>,
    #[arg(help = tr!("The predicate whose one argument is the path"))]
    #[arg(long, default_value = "caminho", value_name = tr!("NAME"))]
    predicate: String,
    #[command(flatten)]
    common: GradingFlags,
}

pub fn run(command: &Command, out: &mut Output) -> Outcome {
    prolog::find_swipl().map_err(Failure::Usage)?;
    let grader = GotoGrader { command, suite: TestSuite::default() };
    grading::run(&grader, &command.solvers, &[], &command.common, out)
}

struct GotoGrader<'a> {
    command: &'a Command,
    suite: TestSuite,
}

impl Grader for GotoGrader<'_> {
    type Report = GradeReport;

    fn game(&self) -> Game {
        Game::Goto { predicate: self.command.predicate.clone() }
    }

    fn total(&self) -> usize {
        self.suite.total()
    }

    fn grade(&self, program: &Program, monitor: &RunMonitor) -> Result<GradeReport, GradeError> {
        let Program::Source(source) = program else { return Err(GradeError::NoProgram) };
        let Command { predicate, common, .. } = self.command;
        prolog::grade(source, predicate, &self.suite, common.timeout, monitor)
    }

    fn print_details(&self, out: &mut Output, report: &GradeReport) -> io::Result<()> {
        if let Some(log) = &report.load_log {
            log.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
            return writeln!(out, "{OTHER_NAME}");
        }
        writeln!(out, "{}", report.standing_on_traps())?;
        let Some((title, failure)) = report.shown_failure() else { return Ok(()) };
        writeln!(out, "\n{title}:")?;
        failure.grid().iter().try_for_each(|row| writeln!(out, "    {row}"))?;
        writeln!(out, "  {}. [{}]", failure.cause.capitalised(), failure.outcome)?;
        writeln!(out, "  {}", failure.right_answer())?;
        writeln!(out, "\n{}:", tr!("The board as facts"))?;
        failure.facts.iter().try_for_each(|fact| writeln!(out, "    {fact}"))
    }

    fn json(report: &GradeReport) -> impl Serialize {
        let GradeReport { boards, traps, load_log, .. } = report;
        let failure = boards.failure.as_ref();
        let unloaded = load_log.as_ref().map(|_| report.standing());
        json!({
            "board": failure.map(grade::Failure::grid),
            "facts": failure.map(|it| &it.facts),
            "reason": failure.map(|it| it.cause.clone()).or(unloaded).map(String::from),
            "mistake": null,
            "list": null,
            "leaks": null,
            "traps": {
                "passed": traps.passed,
                "total": traps.total,
                "board": traps.failure.as_ref().map(grade::Failure::grid),
            },
        })
    }

    fn remarks(&self, report: &GradeReport) -> Vec<Text> {
        let advice = |_| Text::join([report.standing(), OTHER_NAME.clone()], " ");
        Vec::from_iter(report.load_log.as_ref().map(advice).map(|note| tr!("note: {note}", note)))
    }
}
