//! `study`: what a puzzle needs, and which of its pieces are spare. The other commands that search
//! a puzzle share the functions after [`run`].

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::progress_meter::ProgressMeter;
use super::{Answer, Failure, Outcome, Output, examples, input};
use crate::core::answer::{self, Effort, Existence, Need, Puzzle, Verdict};
use crate::core::bomber::Game;
use crate::core::diagnostic::Diagnostic;
use crate::core::level::AnyLevel;
use crate::core::position::Position;
use crate::core::progress::Progress;
use crate::core::study::{self, LevelPuzzle, Needs, Spare, Study};
use crate::language::{Text, tr};

#[derive(clap::Args)]
#[command(after_help = Text::join([
    tr!("Exits with 1 if there is no win, or if a part of the answer is unknown."),
    examples(&["gridsmith study levels/bomber/moat.json"]),
], "\n\n"))]
pub struct Command {
    #[arg(help = tr!("A Bomberman puzzle, or a Snake map with a course"))]
    #[arg(value_name = tr!("LEVEL"))]
    level: PathBuf,
    #[arg(help = tr!("Print JSON"))]
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct StudyJson<'a> {
    win: Existence,
    par: Option<usize>,
    needs: Option<&'a [Need]>,
    spare: Option<Vec<[usize; 2]>>,
    spare_holes: Option<Vec<[usize; 2]>>,
    reason: Option<String>,
}

pub fn run(Command { level: path, json }: &Command, out: &mut Output) -> Outcome {
    let effort = Effort::Exhaustive;
    let found = match puzzle_in(&input::read_any_level(path)?, path)? {
        Ok(LevelPuzzle::Bomber(game)) => {
            searching(|progress| study::study(&game, effort, progress))
        }
        Ok(LevelPuzzle::Snake(map)) => searching(|progress| study::study(map, effort, progress)),
        Err(no_par) => {
            let answer = answer::Answer::new(Verdict::Unknown, no_par);
            Study { answer, needs: None, spare: None, spare_holes: None }
        }
    };
    let needs = found.needs.as_ref().and_then(Needs::all);
    let spare = found.spare.as_ref().and_then(Spare::all);
    if *json {
        let par = found.answer.par();
        let whole = StudyJson {
            win: found.answer.verdict.shortest_win(),
            par,
            needs,
            spare: spare.map(pairs),
            spare_holes: found.spare_holes.as_ref().and_then(Spare::all).map(pairs),
            reason: par.is_none().then(|| found.answer.summary.to_string()),
        };
        write_json(out, &whole)?;
    } else {
        lines(&found).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(if needs.is_some() && spare.is_some() { Answer::Done } else { Answer::No })
}

/// The inner error says why a map has no par.
pub fn puzzle_in<'a>(
    level: &'a AnyLevel,
    path: &Path,
) -> Result<Result<LevelPuzzle<'a>, Text>, Failure> {
    match level {
        AnyLevel::Bomber(arena) => {
            input::refuse_errors(path, arena)?;
            Ok(Ok(LevelPuzzle::Bomber(Game::new(arena).ok_or(Failure::BrokenRule)?)))
        }
        AnyLevel::Snake(map) => {
            input::refuse_errors(path, map)?;
            Ok(map.fruits_to_par().map(|_| LevelPuzzle::Snake(map)))
        }
        _ => {
            let cause = tr!("only a Bomberman puzzle or a Snake course can be studied");
            Err(input::unreadable(path)(Diagnostic::error("wrong-kind", cause)))
        }
    }
}

/// Runs a search under a progress bar, which is gone before anything is printed.
pub fn searching<T>(search: impl FnOnce(Progress) -> T) -> T {
    let meter = ProgressMeter::new(&tr!("searching"));
    search(&mut |spent| meter.show(spent))
}

/// Prints a value as one line of JSON.
pub fn write_json(out: &mut Output, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Returns cells as JSON lists them: the row, and then the column.
pub fn pairs(cells: &[Position]) -> Vec<[usize; 2]> {
    cells.iter().map(|at| [at.row, at.col]).collect()
}

fn lines(Study { answer, needs, spare, spare_holes }: &Study) -> Vec<Text> {
    let mut lines = vec![answer.summary.clone()];
    if let Some(Needs { proven, unknown }) = needs {
        if !proven.is_empty() {
            lines.push(tr!("needs: {actions}", actions = names(proven)));
        }
        if !unknown.is_empty() {
            lines.push(tr!("may need: {actions}", actions = names(unknown)));
        } else if proven.is_empty() {
            lines.push(tr!("needs no special move"));
        }
    }
    match spare {
        Some(spare) if spare.all().is_some_and(<[Position]>::is_empty) => {
            lines.push(tr!("no piece is spare"));
        }
        Some(Spare { proven, unknown }) => {
            lines.extend(proven.iter().map(|&at| tr!("spare: {at}", at)));
            if !unknown.is_empty() {
                lines.push(tr!("{n} piece is beyond the search, and may be spare"
                    | "{n} pieces are beyond the search, and may be spare" % unknown.len()));
            }
        }
        None if answer.length.is_some() => {
            lines.push(tr!(
                "spare pieces are unknown, since the puzzle is too large to prove its par"
            ));
        }
        None => {}
    }
    let holes = spare_holes.iter().flat_map(|holes| &holes.proven);
    lines.extend(holes.map(|&at| tr!("spare hole: {at}", at)));
    lines
}

/// Makes a `value_parser` for the name of an action that puzzles of type `P` may need.
pub fn need_of<P: Puzzle>(word: &str) -> Result<Need, Text> {
    word.parse().ok().filter(|need| P::NEEDS.contains(need)).ok_or_else(|| {
        let word = crate::core::words::quoted(word);
        tr!("{word} is not one of {choices}", word, choices = names(P::NEEDS))
    })
}

/// Adds to what `solve` says that it holds only for wins without some actions.
pub fn said_without(without: &[Need], summary: Text) -> Text {
    if without.is_empty() {
        return summary;
    }
    tr!("{summary} (without {actions})", summary, actions = names(without))
}

fn names(needs: &[Need]) -> Text {
    Text::join(needs.iter().map(Text::verbatim), ", ")
}
