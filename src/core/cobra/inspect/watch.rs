//! Runs a program on a game, and looks at its memory whenever it has finished an instruction.

use super::snapshot::{Declarations, Snapshot};
use crate::c::{Machine, Purpose};
use crate::core::cobra::grade::Game;

/// When a program is looked at, after it has been given an instruction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// It has looked at the next instruction's first letter.
    Asks,
    /// It has looked past that letter. A format that ends in white space makes `scanf` look at the
    /// first letter before the program has carried out the instruction.
    Peeks,
    /// It is about to print, free or leave, after the last instruction.
    Ends,
}

#[derive(Debug)]
pub struct Sighting {
    pub step: usize,
    pub phase: Phase,
    /// The machine had carried out this many operations.
    pub count: u64,
    pub snapshot: Snapshot,
}

/// Runs the machine to its end. The sightings are in the order of their steps.
pub fn watch(machine: &mut Machine, game: &Game, declarations: &Declarations) -> Vec<Sighting> {
    let last = game.trace.last_step();
    let offset = |step: usize| {
        game.program.instructions().get(step).map_or(game.script.text().len(), |it| it.offset())
    };
    let phases = (0..=last).flat_map(|step| [(step, Phase::Asks), (step, Phase::Peeks)]);
    let mut due = phases.peekable();
    let mut sightings = Vec::new();
    let mut look = |machine: &Machine, step, phase| {
        let snapshot = Snapshot::of(machine, declarations);
        sightings.push(Sighting { step, phase, count: machine.steps(), snapshot });
    };
    let mut farewells = Vec::new();
    let purpose = |machine: &Machine| machine.next_library_call().map(|it| it.purpose);
    while machine.run_until(|machine| purpose(machine).is_some_and(|it| it != Purpose::Computes)) {
        let Some(purpose) = purpose(machine) else { break };
        if purpose != Purpose::Reads
            && machine.input.taken > offset(last)
            && !farewells.contains(&purpose)
        {
            farewells.push(purpose);
            look(machine, last, Phase::Ends);
        }
        // Reading again at the end of the input counts as looking further.
        let had_met_end = machine.input.seen > game.script.text().len();
        if machine.step() && purpose == Purpose::Reads {
            let has_come = |&(step, phase): &(usize, Phase)| {
                let letters = usize::from(phase == Phase::Peeks);
                had_met_end || machine.input.seen > offset(step + 1) + letters
            };
            while let Some((step, phase)) = due.next_if(has_come) {
                look(machine, step, phase);
                farewells.clear();
            }
        }
    }
    sightings.sort_by_key(|it| it.step);
    sightings
}
