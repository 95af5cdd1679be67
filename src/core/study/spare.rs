//! The pieces that a puzzle can do without.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::Needs;
use crate::core::answer::{Answer, Effort, Puzzle};
use crate::core::position::Position;
use crate::core::progress::Progress;

/// A search reports its progress after every millisecond or so of work, so the reports measure work
/// in the same way on every machine. This many are allowed for all the pieces together.
const MOST_REPORTS: usize = 20_000;

/// Both lists are in reading order. Without any other piece, the par changes.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spare {
    /// Each of these can go by itself with the par unchanged. They may not be able to go together.
    pub proven: Vec<Position>,
    pub unknown: Vec<Position>,
}

impl Spare {
    /// Returns the whole list, if nothing about it is unknown.
    pub fn all(&self) -> Option<&[Position]> {
        self.unknown.is_empty().then_some(&self.proven)
    }
}

/// Tests `pieces`, which are some of [`Puzzle::pieces`] or [`Puzzle::holes`]. `par` must be proven.
pub fn spare<P: Puzzle>(
    puzzle: &P,
    par: usize,
    pieces: &[Position],
    effort: Effort,
    progress: Progress,
) -> Spare {
    let (mut spare, mut work) = (Spare::default(), Work::new(pieces.len(), progress));
    for &at in pieces {
        let answer = work.next_piece().is_continue().then(|| {
            compare_with_par(&puzzle.without_piece(at), par, effort, &mut |_| work.report())
        });
        match answer {
            Some(answer) if answer.par() == Some(par) => spare.proven.push(at),
            Some(answer) if rules_out(&answer, par) => {}
            _ => spare.unknown.push(at),
        }
    }
    spare
}

/// Returns those of `pieces` that can go together, with the par and the needs proven unchanged.
/// It takes each piece that can go with those before it, so a larger set may exist.
pub fn removable_together<P: Puzzle>(
    puzzle: &P,
    par: usize,
    needs: &Needs,
    pieces: &[Position],
    progress: Progress,
) -> Vec<Position> {
    let (mut rest, mut removed) = (puzzle.clone(), Vec::new());
    let mut work = Work::new(pieces.len(), progress);
    for &at in pieces {
        if needs.all().is_none() || work.next_piece().is_break() {
            break;
        }
        let (smaller, progress) = (rest.without_piece(at), &mut |_| work.report());
        let answer = compare_with_par(&smaller, par, Effort::Normal, progress);
        if answer.par() == Some(par)
            && super::needs(&smaller, &answer, Effort::Normal, progress).as_ref() == Some(needs)
        {
            rest = smaller;
            removed.push(at);
        }
    }
    removed
}

/// Searches only until it is known whether the puzzle's par is `par`.
fn compare_with_par<P: Puzzle>(
    puzzle: &P,
    par: usize,
    effort: Effort,
    progress: Progress,
) -> Answer<P::Solution> {
    super::solve_until(puzzle, &[], effort, progress, &|so_far| rules_out(so_far, par))
}

fn rules_out<S>(answer: &Answer<S>, par: usize) -> bool {
    answer.length.is_some_and(|best| best < par) || answer.at_least.is_none_or(|least| least > par)
}

/// The budget that the searches for all the pieces share.
struct Work<'a> {
    pieces: usize,
    begun: usize,
    reports: usize,
    progress: Progress<'a>,
}

impl<'a> Work<'a> {
    fn new(pieces: usize, progress: Progress<'a>) -> Self {
        Self { pieces, begun: 0, reports: 0, progress }
    }

    fn next_piece(&mut self) -> ControlFlow<()> {
        self.begun += 1;
        self.report()
    }

    fn report(&mut self) -> ControlFlow<()> {
        self.reports += 1;
        if self.reports > MOST_REPORTS {
            return ControlFlow::Break(());
        }
        let done = (self.begun - 1) as f32 / self.pieces as f32;
        (self.progress)(done.max(self.reports as f32 / MOST_REPORTS as f32))
    }
}
