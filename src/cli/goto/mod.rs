mod check;
mod grade;

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::arguments::within;
use super::input::{read_level, report_all};
use super::progress_meter::ProgressMeter;
use super::{Answer, Failure, Outcome, Output, examples, report};
use crate::core::editing::Editable;
use crate::core::goto::{
    self, Board, Change, Correction, Difficulty, Exam, SIDES, Solution, Trap, answer,
};
use crate::core::level::{GameLevel, json};
use crate::core::limits::MAX_PACK_LEVELS;
use crate::language::{Argument, Text, tr};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = tr!("Recover a board's path or, if it has none, find the fewest arrows to turn"))]
    #[command(after_help = examples(&["gridsmith goto solve levels/goto/worked-example.json"]))]
    Solve {
        #[arg(help = tr!("A JSON level or Prolog facts"))]
        #[arg(default_value = "-", value_name = tr!("FILE"))]
        file: PathBuf,
        #[arg(help = tr!("Print the path, `legal`, `unique`, `trap`, the repair and the slips as JSON"))]
        #[arg(long)]
        json: bool,
    },
    #[command(about = tr!("Print a new legal puzzle as a JSON level, and its difficulty on standard error"))]
    #[command(after_help = examples(&["gridsmith goto generate --size 12 --seed 7 --difficulty hard", "gridsmith goto generate --size 8 --seed 1 --count 12 > exam.json"]))]
    Generate {
        #[arg(help = tr!("Squares along a side, from 2 to 1024"))]
        #[arg(long, value_name = "N")]
        #[arg(value_parser = within::<usize>(*SIDES.start() as i64..=*SIDES.end() as i64))]
        size: usize,
        #[arg(help = tr!("The same size, difficulty and seed give the same puzzle"))]
        #[arg(long, value_name = "S")]
        seed: u64,
        #[arg(help = tr!("easy, medium or hard"))]
        #[arg(long, default_value_t = Difficulty::Medium, value_name = tr!("DIFFICULTY"))]
        difficulty: Difficulty,
        #[arg(help = tr!("Whether a plain search finds a second route on it"))]
        #[arg(long, value_name = "yes|no")]
        trap: Option<Wanted>,
        #[arg(help = tr!("Print a pack of this many puzzles, each with another path"))]
        #[arg(long, value_name = "N", value_parser = within::<usize>(1..=MAX_PACK_LEVELS as i64))]
        count: Option<usize>,
    },
    #[command(about = tr!("Say whether an answer is a board's path, and where it goes wrong"))]
    Check(check::Command),
    #[command(about = tr!("Run Prolog solvers on a battery of boards"))]
    Grade(grade::Command),
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Wanted {
    Yes,
    No,
}

pub fn run(command: Command, out: &mut Output) -> Outcome {
    match command {
        Command::Solve { file, json } => solve(&file, json, out),
        Command::Check(command) => check::run(&command, out),
        Command::Grade(command) => grade::run(&command, out),
        Command::Generate { size, seed, difficulty, trap, count } => {
            let trap = trap.map(|wanted| wanted == Wanted::Yes);
            if let Some(count) = count {
                return exam(Exam { side: size, difficulty, seed, trap, count }, out);
            }
            let puzzle = goto::generate(size, difficulty, seed, trap);
            out.write_all(json::write(&puzzle.board).as_bytes())?;
            out.remark(&Text::join([difficulty.to_text(), puzzle.measure.to_text()], ": "))?;
            Ok(Answer::Done)
        }
    }
}

fn exam(exam: Exam, out: &mut Output) -> Outcome {
    let meter = ProgressMeter::new(&tr!("Generating"));
    let pack = exam.generate(&mut |share| meter.show(share)).map_err(Failure::Usage)?;
    drop(meter);
    out.write_all(pack.to_json().as_bytes())?;
    Ok(Answer::Done)
}

fn solve(file: &Path, as_json: bool, out: &mut Output) -> Outcome {
    // This avoids `read_runnable`, whose checks would repeat the search and reject "no path".
    let board: Board = read_level(file)?;
    board.header().unknown.warnings("").for_each(|warning| report(file, &warning));
    let solution = solve_and_report(file, &board)?;
    let trap = Trap::of(&board, &solution);
    if as_json {
        writeln!(out, "{}", json_text(&board, &solution, trap.is_some()))?;
    } else {
        writeln!(out, "{}", plain_text(&board, &solution))?;
        for correction in solution.corrections() {
            out.remark(&tr!("note: {remark}", remark = correction.sentence(board.size())))?;
        }
        // Scripts rely on a legal board giving its path and nothing else.
        if let Some(trap) = trap.filter(|_| std::io::stderr().is_terminal()) {
            out.remark(&tr!("note: {remark}", remark = trap.sentence(&board)))?;
        }
    }
    Ok(if solution.path().is_some() { Answer::Done } else { Answer::No })
}

fn solve_and_report(file: &Path, board: &Board) -> Result<Solution, Failure> {
    let solution = goto::solve(board).map_err(|error| {
        report(file, &error);
        Failure::BrokenRule
    })?;
    report_all(file, &solution.problems);
    Ok(solution)
}

fn plain_text(board: &Board, solution: &Solution) -> String {
    if let Some(path) = solution.path() {
        return answer::write(path, board.size());
    }
    let turns = solution.repair().into_iter().flat_map(Correction::turns);
    let lines = turns
        .map(|(at, direction)| tr!("turn {xy} to point {direction}", xy = board.xy(at), direction));
    Text::join([tr!("no path")].into_iter().chain(lines), "\n").into()
}

fn json_text(board: &Board, solution: &Solution, is_trap: bool) -> String {
    let path =
        solution.path().map(|path| format!("[{}]", answer::pairs(path, board.size(), ['[', ']'])));
    let repair = solution.repair().into_iter().flat_map(|repair| repair.changes.iter().copied());
    let slips = solution.slips.as_ref().map(|slips| json_changes(board, slips.single_changes()));
    format!(
        r#"{{"path":{},"legal":{},"unique":{},"repair":{},"trap":{is_trap},"slips":{}}}"#,
        path.as_deref().unwrap_or("null"),
        solution.is_legal(),
        solution.is_unique(),
        json_changes(board, repair),
        slips.as_deref().unwrap_or("null"),
    )
}

fn json_changes(board: &Board, changes: impl Iterator<Item = Change>) -> String {
    let objects = changes.map(|change| {
        let xy = board.xy(change.at);
        format!(r#"{{"x":{},"y":{},"arrow":"{}"}}"#, xy.x, xy.y, change.square.symbol())
    });
    format!("[{}]", objects.collect::<Vec<_>>().join(","))
}
