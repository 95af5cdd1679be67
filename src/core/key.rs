//! The answer to a level, as far as one can be established: one entry of a sheet's key.

use super::answer::{Effort, Existence};
use super::bomber::{self, Action, Walk};
use super::cobra::{Script, Trace};
use super::direction::Direction;
use super::editing::Editable;
use super::goto::{self, answer};
use super::level::{AnyLevel, AnySolution};
use super::position::{Position, Size};
use super::progress::Progress;
use super::snake::circuit::Proof;
use super::snake::{self, Game, Map, Segment, Species};
use crate::language::{Text, tr};

/// The squares, moves or actions of one answer that are written out.
pub const MOST_WRITTEN: usize = 2000;

pub struct AnswerKey {
    /// Says what is proven, and no more. It starts in lower case and has no full stop.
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
        let answer = level.solve(Effort::Normal, progress, &mut drop);
        let drawn = match (level, answer.solution) {
            (AnyLevel::Snake(map), AnySolution::Snake(solution)) => {
                snake_key(map, solution, &answer.summary)
            }
            (AnyLevel::Bomber(arena), AnySolution::Bomber(solution)) => {
                bomber::Game::new(arena).map(|game| bomber_key(game, solution, &answer.summary))
            }
            (_, AnySolution::Goto(Some(solution))) => goto_key(&solution),
            (AnyLevel::Cobra(script), _) => Some(Self { finding: ending(script), way: None }),
            _ => None,
        };
        drawn.unwrap_or(Self { finding: answer.summary, way: None })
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

fn goto_key(solution: &goto::Solution) -> Option<AnswerKey> {
    let path = solution.path()?;
    let finding = match (solution.is_legal(), solution.is_unique()) {
        (true, _) => {
            tr!("the one legal path has {n} square"
                | "the one legal path has {n} squares" % path.len())
        }
        (false, true) => tr!("this is the only path, but it breaks a rule of the viruses"),
        (false, false) => tr!("this is one of several paths, and all break a rule of the viruses"),
    };
    Some(AnswerKey { finding, way: Some(Way::Path(path.to_vec())) })
}

/// A win that depends on where fruit lands is of no use on paper, so only its circuit is drawn.
fn snake_key(map: &Map, solution: snake::Solution, summary: &Text) -> Option<AnswerKey> {
    if let Some(proof) = solution.circuit {
        let finding = proof.summary(proof.is_sure_to_win(map));
        let way = (proof.verdict == Existence::Found).then_some(Way::Circuit(proof));
        return Some(AnswerKey { finding, way });
    }
    let mut game = Game::new(map, Species::default(), 0).ok()?;
    let mut steps = vec![game.body()[0]];
    for turn in solution.best?.moves {
        game.tick(turn);
        steps.push(game.body()[0]);
    }
    Some(AnswerKey { finding: summary.clone(), way: Some(Way::Course(steps)) })
}

fn bomber_key(game: bomber::Game, solution: bomber::Solution, finding: &Text) -> AnswerKey {
    let hero = game.player_to_solve_for();
    let way = solution.best.map(|plan| {
        let walk = Walk::of(game, hero, &plan);
        Way::Actions(plan, walk)
    });
    AnswerKey { finding: tr!("for player {hero} acting alone, {finding}", hero, finding), way }
}

fn ending(script: &Script) -> Text {
    match script.runnable_part().map(Trace::new).and_then(|trace| trace.verdict()) {
        Some(verdict) => tr!("the script ends with {verdict}", verdict = verdict.text()),
        None => tr!("the script ends with no verdict"),
    }
}
