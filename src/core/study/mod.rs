//! What a puzzle is about: the actions that a win needs, and the pieces that make no difference.
//!
//! Each question is put to the game's own solver, about the puzzle less an action or a piece.
//! Whatever that solver does not prove is unknown here.

mod needs;
mod spare;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::ops::ControlFlow;

use super::answer::{Answer, Effort, Existence, Need, Puzzle};
use super::bomber;
use super::level::AnyLevel;
use super::progress::Progress;
use super::snake::Map;
pub use needs::{Needs, needs, needs_and_shortcuts};
pub use spare::{Spare, removable_together, spare};
#[cfg(test)]
pub use tests::OVER_THE_WALL;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Study {
    pub answer: Answer,
    /// It is `None` unless a win is known.
    pub needs: Option<Needs>,
    /// It is `None` unless the par is proven.
    pub spare: Option<Spare>,
    /// The holes that can each be filled with the par unchanged, if that is proven.
    pub spare_holes: Option<Spare>,
}

/// The par is the one that [`Effort::Normal`] gives everywhere. `effort` is for the other
/// questions, and only a puzzle whose par can be proven is small enough to be worth it.
pub fn study<P: Puzzle>(puzzle: &P, effort: Effort, progress: Progress) -> Study {
    let answer = puzzle.solve(Effort::Normal, &mut |spent| progress(spent * 0.1), &mut drop);
    let effort = if answer.par().is_some() { effort } else { Effort::Quick };
    let needs = needs(puzzle, &answer, effort, &mut |spent| progress(0.1 + spent * 0.2));
    let [spare, spare_holes] =
        [(puzzle.pieces(), 0.3), (puzzle.holes(), 0.65)].map(|(cells, done)| {
            let progress = &mut |spent| progress(done + spent * 0.35);
            Some(spare(puzzle, answer.par()?, &cells, effort, progress))
        });
    Study { answer: answer.map(drop), needs, spare, spare_holes }
}

/// Returns `None` unless the level is a playable arena or a Snake map that has a par.
pub fn study_level(level: &AnyLevel, effort: Effort, progress: Progress) -> Option<Study> {
    Some(match LevelPuzzle::of(level)? {
        LevelPuzzle::Bomber(game) => study(&game, effort, progress),
        LevelPuzzle::Snake(map) => study(map, effort, progress),
    })
}

/// Returns the needs alone, which is far cheaper than a study, since any win will do to start from.
/// It is `None` for a level that [`study_level`] does not take, or that has no known win.
pub fn needs_of_level(level: &AnyLevel, progress: Progress) -> Option<Needs> {
    fn needs_of<P: Puzzle>(puzzle: &P, progress: Progress) -> Option<Needs> {
        let answer = any_win(puzzle, &[], Effort::Normal, progress);
        needs(puzzle, &answer, Effort::Normal, progress)
    }
    match LevelPuzzle::of(level)? {
        LevelPuzzle::Bomber(game) => needs_of(&game, progress),
        LevelPuzzle::Snake(map) => needs_of(map, progress),
    }
}

/// The puzzle in a level of either game that has puzzles.
pub enum LevelPuzzle<'a> {
    Bomber(bomber::Game),
    Snake(&'a Map),
}

impl<'a> LevelPuzzle<'a> {
    fn of(level: &'a AnyLevel) -> Option<Self> {
        match level {
            _ if level.problems().iter().any(super::Diagnostic::is_error) => None,
            AnyLevel::Bomber(arena) => bomber::Game::new(arena).map(Self::Bomber),
            AnyLevel::Snake(map) => map.fruits_to_par().is_ok().then_some(Self::Snake(map)),
            _ => None,
        }
    }
}

/// Returns a [`Progress`] that stops a search after this many reports. They measure its work in the
/// same way on every machine.
pub fn at_most_reports(most: usize) -> impl FnMut(f32) -> ControlFlow<()> {
    let mut reports = 0;
    move |_| {
        reports += 1;
        if reports > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Searches until it has a win of any length that uses none of `without`.
fn any_win<P: Puzzle>(
    puzzle: &P,
    without: &[Need],
    effort: Effort,
    progress: Progress,
) -> Answer<P::Solution> {
    solve_until(puzzle, without, effort, progress, &|so_far| {
        so_far.verdict.any_win() != Existence::Unknown
    })
}

/// Ends the search as soon as the answer so far `is_enough`.
fn solve_until<P: Puzzle>(
    puzzle: &P,
    without: &[Need],
    effort: Effort,
    progress: Progress,
    is_enough: &dyn Fn(&Answer<P::Solution>) -> bool,
) -> Answer<P::Solution> {
    let has_enough = Cell::new(false);
    puzzle.solve_without(
        without,
        effort,
        &mut |spent| if has_enough.get() { ControlFlow::Break(()) } else { progress(spent) },
        &mut |so_far| has_enough.set(is_enough(&so_far)),
    )
}
