use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cli::grading::{self, GradingFlags, print_table};
use crate::cli::outcome::file_name;
use crate::cli::{Failure, Outcome, Output, examples};
use crate::core::goto::answer;
use crate::core::goto::grade::{self, GradeReport, Score, TestSuite};
use crate::core::words::quoted;
use crate::language::{Text, tr};
use crate::programs::prolog;

#[derive(clap::Args)]
#[command(after_help = examples(&["gridsmith goto grade class/*.pl --predicate path"]))]
pub struct Command {
    #[arg(help = tr!("Prolog files. They are run with your rights"))]
    #[arg(required = true, value_name = tr!("SOLVER"))]
    solvers: Vec<PathBuf>,
    #[arg(help = tr!("The predicate whose one argument is the path"))]
    #[arg(long, default_value = "caminho", value_name = tr!("NAME"))]
    predicate: String,
    #[command(flatten)]
    common: GradingFlags,
}

pub fn run(Command { solvers, predicate, common }: &Command, out: &mut Output) -> Outcome {
    prolog::find_swipl().map_err(Failure::Usage)?;
    let (suite, is_alone) = (TestSuite::default(), solvers.len() == 1);
    let (rows, is_whole) = grading::grade_all(
        solvers,
        |path| path,
        |solver, monitor| prolog::grade(solver, predicate, &suite, common.timeout, monitor),
        out,
        |out, name, report| match (common.json, is_alone) {
            (true, _) => print_json(out, name, report),
            (false, true) => print_text(out, name, predicate, report),
            (false, false) => Ok(()),
        },
    )?;
    if !common.json && !is_alone {
        let share = |score: &Score| Text::verbatim(format!("{}/{}", score.passed, score.total));
        let cells = rows.iter().map(|(name, report)| {
            let outcome = report.outcome();
            (name.as_str(), [share(&report.boards), outcome.label(), share(&report.traps)], outcome)
        });
        print_table(out, &[tr!("Program"), tr!("Tests"), tr!("Result"), tr!("Traps")], cells)?;
    }
    grading::answer(is_whole, rows.iter().map(|(_, report)| report.outcome()))
}

fn grid(failure: &grade::Failure) -> Vec<String> {
    failure.case.explained.board.grid().to_rows(|square| square.symbol())
}

fn print_text(
    out: &mut Output,
    name: &str,
    predicate: &str,
    report: &GradeReport,
) -> io::Result<()> {
    let name = file_name(Path::new(name));
    if let Some(log) = &report.load_log {
        let predicate = quoted(&format!("{predicate}/1"));
        let cause = tr!(
            "It does not define {predicate}. Give its predicate's name with `--predicate`.",
            predicate
        );
        writeln!(out, "{name}: {cause}")?;
        return log.lines().try_for_each(|line| writeln!(out, "  {line}"));
    }
    let GradeReport { boards, traps, .. } = report;
    let standing = tr!(
        "Passes {passed} of {n} test." | "Passes {passed} of {n} tests." % boards.total,
        passed = boards.passed
    );
    writeln!(out, "{name}: {standing}")?;
    print_failure(out, &tr!("The smallest board that fails"), boards)?;
    let apart = tr!(
        "Apart from the grade, it gets {passed} of {n} trap right."
            | "Apart from the grade, it gets {passed} of {n} traps right." % traps.total,
        passed = traps.passed
    );
    writeln!(out, "\n{apart}")?;
    if boards.failure.is_none() {
        print_failure(out, &tr!("The smallest trap that it falls into"), traps)?;
    }
    Ok(())
}

fn print_failure(out: &mut Output, title: &Text, score: &Score) -> io::Result<()> {
    let Some(failure) = &score.failure else { return Ok(()) };
    writeln!(out, "\n{title}:")?;
    grid(failure).iter().try_for_each(|row| writeln!(out, "    {row}"))?;
    let explained = &failure.case.explained;
    let path = answer::write(explained.route(), explained.board.grid().size());
    writeln!(out, "  {}. [{}]", failure.cause.capitalised(), failure.outcome)?;
    writeln!(out, "  {}", tr!("The right answer is {path}.", path))
}

fn print_json(out: &mut Output, program: &str, report: &GradeReport) -> io::Result<()> {
    let GradeReport { boards, traps, .. } = report;
    let line = json!({
        "program": program,
        "passed": boards.passed,
        "total": boards.total,
        "outcome": report.outcome(),
        "board": boards.failure.as_ref().map(grid),
        "reason": boards.failure.as_ref().map(|it| it.cause.to_string()),
        "mistake": null,
        "list": null,
        "leaks": null,
        "traps": {"passed": traps.passed, "total": traps.total, "board": traps.failure.as_ref().map(grid)},
    });
    writeln!(out, "{line}")
}
