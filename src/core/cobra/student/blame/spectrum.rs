//! Counts which statements run where games go wrong, and where they go right.

use std::sync::Arc;

use super::trial::Trials;
use crate::c::{Program, Purpose};

/// All the games together are followed for this many operations.
const MOST_OPS: u64 = 2_000_000;

/// For each statement, in how many stretches of a run it stood.
struct Tally {
    wrong: Vec<u32>,
    right: Vec<u32>,
    all_wrong: u32,
}

impl Tally {
    fn new(statements: usize) -> Self {
        Self { wrong: vec![0; statements], right: vec![0; statements], all_wrong: 0 }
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
    fn suspicion(&self, statement: usize) -> f64 {
        let wrong = f64::from(self.wrong[statement]);
        let runs = wrong + f64::from(self.right[statement]);
        if wrong == 0.0 { 0.0 } else { wrong / (f64::from(self.all_wrong) * runs).sqrt() }
    }
}

pub struct Spectrum {
    games: Tally,
    /// A turn lasts from reading an instruction until reading after the next output.
    turns: Tally,
}

impl Spectrum {
    pub fn of(program: &Arc<Program>, trials: &Trials) -> Self {
        let count = program.statements.len();
        let statements: Vec<_> =
            (0..program.ops.len()).map(|op| program.statement_of(op)).collect();
        let mut spectrum = Self { games: Tally::new(count), turns: Tally::new(count) };
        let [mut in_game, mut in_turn] = [(); 2].map(|()| vec![false; count]);
        let mut spent = 0;
        for index in 0..trials.all.len() {
            let (mut machine, mut referee) = trials.start(program, index);
            let mut printed = 0;
            while machine.ending.is_none() && !referee.has_gone_wrong(&machine) {
                if machine.output.len() > printed
                    && machine.next_library_call().is_some_and(|it| it.purpose == Purpose::Reads)
                {
                    printed = machine.output.len();
                    spectrum.turns.add(&mut in_turn, true);
                }
                if let Some(statement) = statements[machine.next_op()] {
                    in_game[statement] = true;
                    in_turn[statement] = true;
                }
                machine.step();
            }
            spectrum.games.add(&mut in_game, trials.all[index].passes);
            spectrum.turns.add(&mut in_turn, trials.all[index].passes);
            spent += machine.steps();
            if spent > MOST_OPS {
                break;
            }
        }
        spectrum
    }

    pub fn suspicion(&self, statement: usize) -> f64 {
        f64::midpoint(self.games.suspicion(statement), self.turns.suspicion(statement))
    }
}
