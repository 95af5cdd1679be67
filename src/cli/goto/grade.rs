use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;

use crate::cli::grading::{self, GradingFlags, PrintedReport};
use crate::cli::{Failure, Outcome, Output, examples};
use crate::core::goto::grade::{self, GradeReport};
use crate::language::{Text, tr};
use crate::programs::{PrologGrader, prolog};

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
    let grader = PrologGrader::new(&command.predicate, command.common.timeout);
    grading::run(&grader, &command.solvers, &[], &command.common, out)
}

impl PrintedReport for GradeReport {
    fn print_details(&self, out: &mut Output) -> io::Result<()> {
        if let Some(log) = &self.load_log {
            log.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
            return writeln!(out, "{OTHER_NAME}");
        }
        writeln!(out, "{}", self.standing_on_traps())?;
        let Some((title, failure)) = self.shown_failure() else { return Ok(()) };
        writeln!(out, "\n{title}:")?;
        failure.grid().iter().try_for_each(|row| writeln!(out, "    {row}"))?;
        writeln!(out, "  {}. [{}]", failure.cause.capitalised(), failure.outcome)?;
        writeln!(out, "  {}", failure.right_answer())?;
        writeln!(out, "\n{}:", tr!("The board as facts"))?;
        failure.facts.iter().try_for_each(|fact| writeln!(out, "    {fact}"))
    }

    fn json(&self) -> impl Serialize {
        let GradeReport { boards, traps, load_log, .. } = self;
        let failure = boards.failure.as_ref();
        let unloaded = load_log.as_ref().map(|_| self.standing());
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

    fn remarks(&self) -> Vec<Text> {
        let advice = |_| Text::join([self.standing(), OTHER_NAME.clone()], " ");
        Vec::from_iter(self.load_log.as_ref().map(advice).map(|note| tr!("note: {note}", note)))
    }
}
