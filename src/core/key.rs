//! The answer to a level, as far as one can be established: one entry of a sheet's key.

use super::bomber::{self, Action, Arena, Walk};
use super::cobra::{Script, Trace};
use super::direction::Direction;
use super::editing::Editable;
use super::goto::{self, Board, answer};
use super::level::{AnyLevel, GameLevel};
use super::position::{Position, Size};
use super::progress::Progress;
use super::report;
use super::snake::circuit::{self, Proof, Verdict};
use super::snake::{Game, Map, Segment, Species, par};
use crate::language::{Text, tr};

/// The squares, moves or actions of one answer that are written out.
pub const MOST_WRITTEN: usize = 2000;

pub struct AnswerKey {
    /// What is proven, and no more. Starts in lower case and has no full stop.
    pub finding: Text,
    pub way: Option<Way>,
}

pub enum Way {
    Path(Vec<Position>),
    Circuit(Proof),
    /// Where the head goes in the best win known of a course, from the start on.
    Course(Vec<Segment>),
    Actions(Vec<Action>, Walk),
}

impl AnswerKey {
    pub fn of(level: &AnyLevel, progress: Progress) -> Self {
        let found = match level {
            AnyLevel::Snake(map) if map.fruits_to_par().is_ok() => course(map, progress),
            AnyLevel::Snake(map) => full_circuit(map, progress),
            AnyLevel::Goto(board) => path(board),
            AnyLevel::Bomber(arena) => win(arena, progress),
            AnyLevel::Cobra(script) => Err(ending(script)),
        };
        found.unwrap_or_else(|finding| Self { finding, way: None })
    }

    /// The first [`MOST_WRITTEN`] steps of the way, and how many are left out.
    pub fn written(&self, level: &AnyLevel) -> Option<(String, usize)> {
        let keys = |ways: Vec<Direction>| {
            let groups = shown(&ways).chunks(5).map(|it| it.iter().map(|way| way.wasd()).collect());
            (ended(groups.collect::<Vec<String>>().join(" "), ways.len()), ways.len())
        };
        let (text, length) = match (self.way.as_ref()?, level) {
            (Way::Path(path), AnyLevel::Goto(board)) => {
                (path_in_words(path, board.size()), path.len())
            }
            (Way::Circuit(proof), AnyLevel::Snake(map)) => {
                keys(proof.steps(map).map(|(_, way)| way).collect())
            }
            (Way::Course(steps), _) => keys(steps[1..].iter().map(|it| it.entered).collect()),
            (Way::Actions(plan, _), _) => {
                let actions: Vec<_> = shown(plan).iter().map(Action::to_string).collect();
                (ended(actions.join(", "), plan.len()), plan.len())
            }
            _ => return None,
        };
        Some((text, length.saturating_sub(MOST_WRITTEN)))
    }
}

/// As Prolog prints it, up to [`MOST_WRITTEN`] squares.
pub fn path_in_words(path: &[Position], size: Size) -> String {
    ended(answer::write(shown(path), size), path.len())
}

/// Marks the text of a way that is longer than what is written.
fn ended(text: String, length: usize) -> String {
    if length > MOST_WRITTEN { format!("{} …", text.trim_end_matches(']')) } else { text }
}

fn shown<T>(steps: &[T]) -> &[T] {
    &steps[..steps.len().min(MOST_WRITTEN)]
}

fn path(board: &Board) -> Result<AnswerKey, Text> {
    let solution = goto::solve(board).map_err(|problem| problem.message)?;
    let path = solution.path().ok_or(tr!("the board has no path"))?;
    let finding = match (solution.is_legal(), solution.is_unique()) {
        (true, _) => {
            tr!("the one legal path has {n} square"
                | "the one legal path has {n} squares" % path.len())
        }
        (false, true) => tr!("this is the only path, but it breaks a rule of the viruses"),
        (false, false) => tr!("this is one of several paths, and all break a rule of the viruses"),
    };
    Ok(AnswerKey { finding, way: Some(Way::Path(path.to_vec())) })
}

fn full_circuit(map: &Map, progress: Progress) -> Result<AnswerKey, Text> {
    let proof = circuit::prove(map, progress).map_err(|problem| problem.message)?;
    let reason = proof.reason.clone();
    let finding = match proof.verdict {
        Verdict::Found if map.fruit.is_plain() && map.goal.is_none() => reason,
        Verdict::Found => tr!("{reason}, but following it is not sure to win this map", reason),
        Verdict::Impossible => {
            return Err(tr!(
                "there is no full circuit, though the map may be won: {reason}",
                reason
            ));
        }
        Verdict::Unknown => return Err(tr!("no full circuit is known: {reason}", reason)),
    };
    Ok(AnswerKey { finding, way: Some(Way::Circuit(proof)) })
}

fn course(map: &Map, progress: Progress) -> Result<AnswerKey, Text> {
    let mut game = Game::new(map, Species::default(), 0).map_err(|problem| problem.message)?;
    let par = par::solve(&game, par::Budget::FULL, progress, &mut |_| {});
    let way = par.best.map(|moves| {
        let start = game.body()[0];
        let steps = moves.into_iter().map(|turn| {
            game.tick(turn);
            game.body()[0]
        });
        Way::Course([start].into_iter().chain(steps).collect())
    });
    Ok(AnswerKey { finding: par.summary, way })
}

fn win(arena: &Arena, progress: Progress) -> Result<AnswerKey, Text> {
    if let Some(error) = arena.problems().iter().find(|it| it.is_error()) {
        return Err(tr!("it cannot be played: {cause}", cause = error.message));
    }
    let (hero, solution) = report::solve_arena(arena, progress)?;
    let finding =
        tr!("for player {hero} acting alone, {finding}", hero, finding = solution.summary());
    let won = solution.best().zip(bomber::Game::new(arena));
    let way = won.map(|(plan, game)| Way::Actions(plan.to_vec(), Walk::of(game, hero, plan)));
    Ok(AnswerKey { finding, way })
}

fn ending(script: &Script) -> Text {
    match script.runnable_part().map(Trace::new).and_then(|trace| trace.verdict()) {
        Some(verdict) => tr!("the script ends with {verdict}", verdict = verdict.text()),
        None => tr!("the script ends with no verdict"),
    }
}
