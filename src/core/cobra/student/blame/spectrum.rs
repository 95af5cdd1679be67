//! Counts what runs where games go wrong, and where they go right.
//!
//! Each way out of an operation counts apart, so a condition is suspect if it is true only where
//! games go wrong, even when the line that should follow it is missing.

use std::sync::Arc;

use super::trial::Trials;
use crate::c::program::Statement;
use crate::c::{Program, Purpose};

/// All the games together are followed for this many operations.
const MOST_OPS: u64 = 2_000_000;

/// For each way out of an operation, in how many stretches of a run it was taken.
struct Tally {
    wrong: Vec<u32>,
    right: Vec<u32>,
    all_wrong: u32,
}

impl Tally {
    fn new(ways: usize) -> Self {
        Self { wrong: vec![0; ways], right: vec![0; ways], all_wrong: 0 }
    }

    /// Counts a stretch, and clears it for the next.
    fn add(&mut self, has_run: &mut [bool], is_right: bool) {
        let counts = if is_right { &mut self.right } else { &mut self.wrong };
        for (count, has_run) in counts.iter_mut().zip(has_run) {
            *count += u32::from(std::mem::take(has_run));
        }
        self.all_wrong += u32::from(!is_right);
    }

    /// This is the Ochiai coefficient, from 0 to 1.
    fn suspicion(&self, way: usize) -> f64 {
        let wrong = f64::from(self.wrong[way]);
        let runs = wrong + f64::from(self.right[way]);
        if wrong == 0.0 { 0.0 } else { wrong / (f64::from(self.all_wrong) * runs).sqrt() }
    }
}

/// Returns for each statement how strongly it goes with failure, from 0 to 1.
pub fn suspicions(program: &Arc<Program>, trials: &Trials) -> Vec<f64> {
    let ways = 2 * program.ops.len();
    // A turn lasts from reading an instruction until reading after the next output.
    let [mut games, mut turns] = [(); 2].map(|()| Tally::new(ways));
    let [mut in_game, mut in_turn] = [(); 2].map(|()| vec![false; ways]);
    let mut spent = 0;
    for (index, trial) in trials.all.iter().enumerate() {
        let (mut machine, mut referee) = trials.start(program, index);
        let mut printed = 0;
        while machine.ending.is_none() && !referee.has_gone_wrong(&machine) {
            if machine.output.len() > printed
                && machine.next_library_call().is_some_and(|it| it.purpose == Purpose::Reads)
            {
                printed = machine.output.len();
                turns.add(&mut in_turn, true);
            }
            let op = machine.next_op();
            machine.step();
            let way = 2 * op + usize::from(machine.next_op() == op + 1);
            in_game[way] = true;
            in_turn[way] = true;
        }
        games.add(&mut in_game, trial.passes);
        turns.add(&mut in_turn, trial.passes);
        spent += machine.steps();
        if spent > MOST_OPS {
            break;
        }
    }
    // The power leaves little to what merely runs everywhere, such as the printing.
    let of_way = |way| f64::midpoint(games.suspicion(way), turns.suspicion(way)).powi(5);
    let of_statement =
        |it: &Statement| (2 * it.ops.start..2 * it.ops.end).map(of_way).fold(0.0, f64::max);
    program.statements.iter().map(of_statement).collect()
}
