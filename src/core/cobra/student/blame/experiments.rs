//! Tries small changes to a program, to find the statements at which one mends it.

use std::collections::HashMap;
use std::sync::Arc;

use super::edits::edits;
use super::trial::Trials;
use crate::c::Program;

/// All the experiments on one program take at most this many steps of the machine.
const BUDGET: u64 = 40_000_000;
/// Starting and judging a run takes about as long as this many steps.
const STEPS_PER_RUN: u64 = 2_000;

/// Returns, for each statement at which a change helps and breaks no game, the share of the failing
/// games that its best change mends. The statements are tried in the given order.
pub fn repairs(
    program: &Arc<Program>,
    statements: &[usize],
    trials: &Trials,
) -> HashMap<usize, f64> {
    let mut shares = HashMap::new();
    if trials.all[0].passes {
        return shares;
    }
    let (passing, failing): (Vec<_>, Vec<_>) =
        (1..trials.all.len()).partition(|&it| trials.all[it].passes);
    let mut changed = Arc::new(Program::clone(program));
    let mut spent = 0;
    for &statement in statements {
        for edit in edits(Arc::make_mut(&mut changed), statement) {
            if spent > BUDGET {
                return shares;
            }
            let replace = |changed: &mut Arc<Program>, (index, op)| {
                (index, Arc::make_mut(changed).replace(index, op))
            };
            let undo: Vec<_> = edit.into_iter().map(|it| replace(&mut changed, it)).collect();
            let mut passes = |index: &usize| {
                let (passes, machine) = trials.run(&changed, *index);
                spent += machine.steps() + STEPS_PER_RUN + machine.weight() as u64 / 64;
                passes
            };
            let mut share = 0.0;
            if passes(&0) && passing.iter().all(&mut passes) {
                share = (1 + failing.iter().filter(|it| passes(it)).count()) as f64
                    / (1 + failing.len()) as f64;
                let best = shares.entry(statement).or_insert(share);
                *best = share.max(*best);
            }
            for it in undo {
                replace(&mut changed, it);
            }
            if share >= 1.0 {
                break;
            }
        }
    }
    shares
}
