//! Short games with their right output, for judging thousands of runs quickly.

use std::sync::Arc;

use crate::c::program::Op;
use crate::c::{Ending, Fault, FaultKind, Limits, Machine, Program};
use crate::core::cobra::grade::{Game, TestSuite};

const LONGEST_GAME: usize = 30;
const LARGEST_BOARD: usize = 40;
/// No run of an unchanged program is followed further than this.
const MOST_STEPS: u64 = 3_000_000;

pub struct Trial<'a> {
    game: &'a Game,
    input: Arc<[u8]>,
    expected: Vec<u8>,
    /// This is `expected` without its white space.
    symbols: Vec<u8>,
    /// The unchanged program passes.
    pub passes: bool,
}

pub struct Trials<'a> {
    suite: &'a TestSuite,
    /// The game that is being explained comes first.
    pub all: Vec<Trial<'a>>,
    counts_leaks: bool,
    /// A changed program gets this many steps for each symbol of the right output.
    steps_per_symbol: u64,
}

/// Follows a run, and notices as soon as it has gone wrong.
pub struct Referee<'a> {
    trials: &'a Trials<'a>,
    trial: &'a Trial<'a>,
    checked: usize,
    matched: usize,
}

impl<'a> Trials<'a> {
    pub fn new(
        suite: &'a TestSuite,
        focus: &'a Game,
        program: &Arc<Program>,
        counts_leaks: bool,
    ) -> Self {
        let is_short =
            |game: &&Game| game.weight().0 <= LONGEST_GAME && game.weight().1 <= LARGEST_BOARD;
        let trial = |game: &'a Game| {
            let input = game.script.text().as_bytes().into();
            let expected = game.right_output();
            let symbols = expected.iter().copied().filter(|it| !it.is_ascii_whitespace()).collect();
            Trial { game, input, expected, symbols, passes: false }
        };
        let all =
            [focus].into_iter().chain(suite.games.iter().filter(is_short)).map(trial).collect();
        let mut trials = Self { suite, all, counts_leaks, steps_per_symbol: MOST_STEPS / 100 };
        let mut pace = 0;
        for index in 0..trials.all.len() {
            let (passes, machine) = trials.run(program, index);
            trials.all[index].passes = passes;
            pace = pace.max(machine.longest_quiet);
            if index == 0 {
                trials.steps_per_symbol = 2 * pace + 500;
            }
        }
        trials.steps_per_symbol = 2 * pace + 500;
        trials
    }

    pub fn start(&self, program: &Arc<Program>, index: usize) -> (Machine, Referee<'_>) {
        let trial = &self.all[index];
        let limits = Limits { quiet_steps: u64::MAX, steps: u64::MAX, output_bytes: usize::MAX };
        let machine = Machine::new(program, trial.input.clone(), limits);
        (machine, Referee { trials: self, trial, checked: 0, matched: 0 })
    }

    /// Returns whether a program passes one game, and the machine as it was stopped.
    pub fn run(&self, program: &Arc<Program>, index: usize) -> (bool, Machine) {
        let (mut machine, mut referee) = self.start(program, index);
        machine.run_until(|machine| referee.has_gone_wrong(machine));
        (referee.accepts(&machine), machine)
    }
}

impl Referee<'_> {
    pub fn has_gone_wrong(&mut self, machine: &Machine) -> bool {
        for byte in machine.output[self.checked..].iter().filter(|it| !it.is_ascii_whitespace()) {
            // An extra first frame can be told only when the whole output is there.
            if self.trial.symbols.get(self.matched) != Some(byte)
                && !self.trials.suite.accepts_first_frame
            {
                return true;
            }
            self.matched += 1;
        }
        self.checked = machine.output.len();
        let most_steps =
            self.trials.steps_per_symbol * (self.matched.min(self.trial.symbols.len()) as u64 + 10);
        machine.steps() > most_steps.min(MOST_STEPS) || self.has_fault(machine)
    }

    fn has_fault(&self, machine: &Machine) -> bool {
        machine.faults.iter().any(|fault| match fault.kind {
            FaultKind::Leak => self.trials.counts_leaks,
            FaultKind::NeverFreed => false,
            _ => !is_small_overflow(machine.program(), fault),
        })
    }

    /// Returns whether a run that has ended was right.
    fn accepts(&self, machine: &Machine) -> bool {
        let Trial { game, expected, symbols, .. } = self.trial;
        matches!(machine.ending, Some(Ending::Exited(_)))
            && !self.has_fault(machine)
            && machine.output.len() >= symbols.len()
            && words(&self.trials.suite.graded_part(game, machine.output.clone()))
                .eq(words(expected))
    }
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty())
}

/// Returns whether a fault is a word that the library wrote into too short a buffer. A real run
/// usually survives that, so it seldom explains anything else that goes wrong.
pub fn is_small_overflow(program: &Program, fault: &Fault) -> bool {
    fault.kind == FaultKind::OutOfBounds
        && fault.cause.is_some()
        && matches!(program.ops[fault.at.op as usize], Op::Call { .. })
}
