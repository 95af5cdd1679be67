use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cli::input::{read_level, read_text, unreadable};
use crate::cli::{Answer, Failure, Outcome, Output, examples};
use crate::core::goto::{Board, ExplainedSolution, answer};
use crate::language::tr;

#[derive(clap::Args)]
#[command(after_help = examples(&[
    "gridsmith goto check board.pl answer.txt",
    "swipl -g 'caminho(C), writeln(C)' -t halt solver.pl | gridsmith goto check solver.pl -",
]))]
pub struct Command {
    #[arg(help = tr!("A JSON level or Prolog facts"))]
    #[arg(value_name = tr!("BOARD"))]
    board: PathBuf,
    #[arg(help = tr!("A file with a list of squares; `-` is standard input"))]
    #[arg(value_name = tr!("ANSWER"))]
    answer: PathBuf,
    #[arg(help = tr!("Print `right`, `step` and `reason` as JSON"))]
    #[arg(long)]
    json: bool,
}

pub fn run(command: &Command, out: &mut Output) -> Outcome {
    if command.board == Path::new("-") && command.answer == Path::new("-") {
        return Err(Failure::Usage(tr!("standard input (`-`) can be read only once")));
    }
    let board: Board = read_level(&command.board)?;
    let solution = super::solve_and_report(&command.board, &board)?;
    let squares =
        answer::read(&read_text(&command.answer)?).map_err(unreadable(&command.answer))?;
    let marking = answer::mark(&ExplainedSolution::new(board, solution), &squares);
    let reason = marking.mistake.map(|mistake| mistake.message);
    if command.json {
        let step = reason.as_ref().map(|_| marking.right.len() + 1);
        let words = reason.as_ref().map(String::from);
        writeln!(out, "{}", json!({"right": reason.is_none(), "step": step, "reason": words}))?;
    } else {
        writeln!(out, "{}", reason.clone().unwrap_or(tr!("the answer is right")))?;
    }
    Ok(if reason.is_none() { Answer::Done } else { Answer::No })
}
