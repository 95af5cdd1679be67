//! `gridsmith goto`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;

use super::input::{read_level, report_all};
use super::outcome::tell;
use super::{Answer, Failure, Outcome, report};
use crate::core::editing::Editable;
use crate::core::goto::{self, Board, Difficulty, SIDES, Solution, Square, answer};
use crate::core::level::{GameLevel, json};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Recover a board's path or, if it has none, find the fewest arrows to turn
    #[command(after_help = "Example:\n  gridsmith goto solve levels/goto/worked-example.json")]
    Solve {
        /// A JSON level or Prolog facts
        #[arg(default_value = "-")]
        file: PathBuf,
        /// Print the path, `legal`, `unique` and the repair as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a new legal puzzle as a JSON level, and its difficulty on standard error
    #[command(
        after_help = "Example:\n  gridsmith goto generate --size 12 --seed 7 --difficulty hard"
    )]
    Generate {
        /// Squares along a side, from 2 to 1024
        #[arg(long, value_name = "N", value_parser = sides())]
        size: usize,
        /// The same size, difficulty and seed give the same puzzle
        #[arg(long, value_name = "S")]
        seed: u64,
        /// easy, medium or hard
        #[arg(long, default_value_t = Difficulty::Medium)]
        difficulty: Difficulty,
    },
}

pub fn run(command: Command) -> Outcome {
    match command {
        Command::Solve { file, json } => solve(&file, json),
        Command::Generate { size, seed, difficulty } => {
            let puzzle = goto::generate(size, difficulty, seed);
            io::stdout().write_all(json::write(&puzzle.board).as_bytes())?;
            tell(&format!("{difficulty}: {}", puzzle.measure));
            Ok(Answer::Done)
        }
    }
}

fn sides() -> RangedU64ValueParser<usize> {
    (*SIDES.start() as u64..=*SIDES.end() as u64).into()
}

fn solve(file: &Path, as_json: bool) -> Outcome {
    // Not `read_runnable`: the board's checks are this very search, and no path is an answer.
    let board: Board = read_level(file)?;
    board.header().unknown.warnings("").for_each(|warning| report(file, &warning));
    let solution = goto::solve(&board).map_err(|error| {
        report(file, &error);
        Failure::BrokenRule
    })?;
    report_all(file, &solution.problems);
    let text = if as_json { json_text(&board, &solution) } else { plain_text(&board, &solution) };
    writeln!(io::stdout(), "{text}")?;
    Ok(if solution.path().is_some() { Answer::Done } else { Answer::No })
}

fn plain_text(board: &Board, solution: &Solution) -> String {
    if let Some(path) = solution.path() {
        return answer::write(path, board.size());
    }
    let turns = solution.repair().into_iter().flat_map(|repair| &repair.turns);
    let lines = turns.map(|&(at, direction)| format!("turn {} to point {direction}", board.xy(at)));
    ["no path".into()].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}

fn json_text(board: &Board, solution: &Solution) -> String {
    let path =
        solution.path().map(|path| format!("[{}]", answer::pairs(path, board.size(), ['[', ']'])));
    let turns = solution.repair().into_iter().flat_map(|repair| &repair.turns);
    let repair = turns.map(|&(at, direction)| {
        let (xy, arrow) = (board.xy(at), Square::Arrow(direction).symbol());
        format!(r#"{{"x":{},"y":{},"arrow":"{arrow}"}}"#, xy.x, xy.y)
    });
    format!(
        r#"{{"path":{},"legal":{},"unique":{},"repair":[{}]}}"#,
        path.as_deref().unwrap_or("null"),
        solution.is_legal(),
        solution.is_unique(),
        repair.collect::<Vec<_>>().join(","),
    )
}
