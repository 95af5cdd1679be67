//! `what-if`: what each change of one cell does to a puzzle's par.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;

use serde::Serialize;

use super::outcome::tell;
use super::progress_meter::ProgressMeter;
use super::study::{puzzle_in, write_json};
use super::{Answer, Outcome, Output, examples, input};
use crate::core::answer::{Effort, Existence};
use crate::core::position::Position;
use crate::core::progress::unwatched;
use crate::core::study::{LevelPuzzle, at_most_reports};
use crate::core::what_if::{self, Changeable, WhatIf};
use crate::language::{Text, tr};

/// Each search may hold a few hundred megabytes, so a large machine does not use all its cores.
const MOST_THREADS: usize = 4;
/// A search reports its progress every few milliseconds. If the level itself needs more reports
/// than this, its hundreds of changes would take many minutes.
const MOST_REPORTS: usize = 1_000;

#[derive(clap::Args)]
#[command(after_help = examples(&["gridsmith what-if levels/bomber/moat.json"]))]
pub struct Command {
    #[arg(help = tr!("A Bomberman puzzle, or a Snake map with a course"))]
    #[arg(value_name = tr!("LEVEL"))]
    level: PathBuf,
    #[arg(help = tr!("Changes nothing, since each line is JSON already"))]
    #[arg(long = "json")]
    _json: bool,
}

#[derive(Serialize)]
struct Line {
    row: usize,
    col: usize,
    to: String,
    win: Existence,
    par: Option<usize>,
}

pub fn run(Command { level: path, .. }: &Command, out: &mut Output) -> Outcome {
    match puzzle_in(&input::read_any_level(path)?, path)? {
        Ok(LevelPuzzle::Bomber(game)) => answer(&game, out),
        Ok(LevelPuzzle::Snake(map)) => answer(map, out),
        Err(no_par) => Ok(unknown(&no_par)),
    }
}

fn unknown(cause: &Text) -> Answer {
    tell(&tr!("no change was tried: {cause}", cause));
    Answer::No
}

fn answer<P: Changeable<Solution: Sync> + Sync>(puzzle: &P, out: &mut Output) -> Outcome {
    match solve_unchanged(puzzle) {
        Ok(what_if) => print_changes(puzzle, &what_if, out)?,
        Err(cause) => return Ok(unknown(&cause)),
    }
    Ok(Answer::Done)
}

fn solve_unchanged<P: Changeable>(puzzle: &P) -> Result<WhatIf<P>, Text> {
    what_if::check_size(puzzle)?;
    let progress = &mut at_most_reports(MOST_REPORTS);
    let outcome = what_if::Outcome::of(&puzzle.solve(Effort::Normal, progress, &mut drop));
    if !outcome.is_proven() {
        return Err(tr!(
            "the level is too large to try every cell; even its own par is slow to prove"
        ));
    }
    Ok(WhatIf::new(puzzle, &outcome))
}

/// The threads take the cells one by one, and the lines are printed in reading order.
fn print_changes<P: Changeable<Solution: Sync> + Sync>(
    puzzle: &P,
    what_if: &WhatIf<P>,
    out: &mut Output,
) -> io::Result<()> {
    let (size, taken) = (puzzle.board_size(), &AtomicUsize::new(0));
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
    let meter = ProgressMeter::new(&tr!("searching"));
    thread::scope(|scope| {
        let (sender, results) = channel();
        for (sender, mut what_if) in vec![(sender, what_if.clone()); threads] {
            scope.spawn(move || {
                let indices = std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed));
                indices.take_while(|&index| index < size.area()).all(|index| {
                    let lines = lines_at(puzzle, size.position(index), &mut what_if);
                    sender.send((index, lines)).is_ok()
                })
            });
        }
        let (mut waiting, mut printed) = (BTreeMap::new(), 0);
        for (index, lines) in results {
            waiting.insert(index, lines);
            while let Some(lines) = waiting.remove(&printed) {
                meter.suspend(|| print(&lines, out))?;
                printed += 1;
            }
            let _ = meter.show(printed as f32 / size.area() as f32);
            if out.is_closed() {
                break;
            }
        }
        Ok(())
    })
}

fn lines_at<P: Changeable>(puzzle: &P, at: Position, what_if: &mut WhatIf<P>) -> Vec<Line> {
    let line = |(to, changed): (String, P)| {
        let mut outcome = what_if.prove(&changed, &mut unwatched);
        if !outcome.is_proven() {
            outcome = what_if.search(&changed, Effort::Exhaustive, &mut unwatched);
        }
        Line { row: at.row, col: at.col, to, win: outcome.win(), par: outcome.par() }
    };
    puzzle.changes_at(at).into_iter().map(line).collect()
}

fn print(lines: &[Line], out: &mut Output) -> io::Result<()> {
    lines.iter().try_for_each(|line| write_json(out, line))?;
    out.flush()
}
