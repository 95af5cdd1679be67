//! The pieces that a puzzle can do without.
//!
//! Where taking a piece away can only help, pieces are tested in groups: if the par is the same
//! without a whole group, it is the same without any part of it. A group that fails is halved.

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
    let mut spare = Spare::default();
    let mut groups = Groups::new(puzzle, pieces, progress);
    while let Some(group) = groups.next_group() {
        // A hard group is cheaper to halve than to prove.
        let effort = if group.len() == 1 { effort } else { Effort::Quick };
        let answer = groups.report().is_continue().then(|| {
            compare_with_par(&without(puzzle, group), par, effort, &mut |_| groups.report())
        });
        match answer {
            Some(answer) if answer.par() == Some(par) => spare.proven.extend(group),
            Some(_) if group.len() > 1 => groups.halve(group),
            Some(answer) if rules_out(&answer, par) => {}
            _ => spare.unknown.extend(group),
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
    let mut groups = Groups::new(puzzle, pieces, progress);
    while let Some(group) = groups.next_group() {
        if needs.all().is_none() || groups.report().is_break() {
            break;
        }
        let effort = if group.len() == 1 { Effort::Normal } else { Effort::Quick };
        let smaller = without(&rest, group);
        let progress = &mut |_| groups.report();
        let answer = compare_with_par(&smaller, par, effort, progress);
        if answer.par() == Some(par)
            && super::needs(&smaller, &answer, effort, progress).as_ref() == Some(needs)
        {
            rest = smaller;
            removed.extend(group);
        } else if group.len() > 1 {
            groups.halve(group);
        }
    }
    removed
}

pub(super) fn without<P: Puzzle>(puzzle: &P, pieces: &[Position]) -> P {
    pieces.iter().fold(puzzle.clone(), |rest, &at| rest.without_piece(at))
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

/// The pieces that are still to be tested, and the budget that their searches share.
struct Groups<'a, 'p> {
    /// The next group stands last.
    waiting: Vec<&'a [Position]>,
    count: usize,
    share_done: f32,
    reports: usize,
    progress: Progress<'p>,
}

impl<'a, 'p> Groups<'a, 'p> {
    fn new(puzzle: &impl Puzzle, pieces: &'a [Position], progress: Progress<'p>) -> Self {
        let count = pieces.len();
        let size = if puzzle.is_never_harder_without_pieces() { count.max(1) } else { 1 };
        let waiting = pieces.chunks(size).rev().collect();
        Self { waiting, count, share_done: 0.0, reports: 0, progress }
    }

    fn next_group(&mut self) -> Option<&'a [Position]> {
        let left: usize = self.waiting.iter().map(|group| group.len()).sum();
        self.share_done = 1.0 - left as f32 / self.count as f32;
        self.waiting.pop()
    }

    fn halve(&mut self, group: &'a [Position]) {
        let (first, second) = group.split_at(group.len() / 2);
        self.waiting.extend([second, first]);
    }

    fn report(&mut self) -> ControlFlow<()> {
        self.reports += 1;
        if self.reports > MOST_REPORTS {
            return ControlFlow::Break(());
        }
        (self.progress)(self.share_done.max(self.reports as f32 / MOST_REPORTS as f32))
    }
}
