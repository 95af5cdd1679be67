//! Tries small changes to a program, to find the statements at which one mends it.

use std::collections::HashMap;
use std::iter::repeat;
use std::sync::Arc;

use super::edits::{break_after, edits};
use super::trial::Trials;
use crate::c::Program;

/// All the experiments on one program take at most this many steps of the machine.
const BUDGET: u64 = 40_000_000;
/// Starting and judging a run takes about as long as this many steps.
const STEPS_PER_RUN: u64 = 2_000;

/// The change to one statement that helps most.
#[derive(Default, Clone, Copy)]
pub struct Repair {
    /// It mends this share of the failing games.
    pub share: f64,
    pub adds_break: bool,
}

/// Finds the statements at which a change mends the first game and breaks no other. They are tried in
/// the given order.
pub fn repairs(program: &Program, statements: &[usize], trials: &Trials) -> HashMap<usize, Repair> {
    let mut repairs = HashMap::<_, Repair>::new();
    if trials.all[0].passes {
        return repairs;
    }
    let (passing, failing): (Vec<_>, Vec<_>) =
        (1..trials.all.len()).partition(|&it| trials.all[it].passes);
    let mut changed = Arc::new(program.clone());
    let mut spent = 0;
    for &statement in statements {
        // A `break` goes first, because a changed number may undo the next case by chance.
        let with_break = break_after(Arc::make_mut(&mut changed), statement).map(|it| (it, true));
        let others = edits(Arc::make_mut(&mut changed), statement);
        for (mut edit, adds_break) in
            with_break.into_iter().chain(others.into_iter().zip(repeat(false)))
        {
            if spent > BUDGET || repairs.get(&statement).is_some_and(|it| it.share >= 1.0) {
                break;
            }
            Arc::make_mut(&mut changed).swap_ops(&mut edit);
            let mut passes = |index: &usize| {
                let (passes, machine) = trials.run(&changed, *index);
                spent += machine.steps() + STEPS_PER_RUN + machine.weight() as u64 / 64;
                passes
            };
            if passes(&0) && passing.iter().all(&mut passes) {
                let mended = 1 + failing.iter().filter(|it| passes(it)).count();
                let share = mended as f64 / (1 + failing.len()) as f64;
                if repairs.get(&statement).is_none_or(|it| it.share < share) {
                    repairs.insert(statement, Repair { share, adds_break });
                }
            }
            Arc::make_mut(&mut changed).swap_ops(&mut edit);
        }
        if spent > BUDGET {
            break;
        }
    }
    repairs
}
