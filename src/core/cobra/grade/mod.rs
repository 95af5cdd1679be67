//! Grades a program: runs a fixed set of games, shrinks the smallest failure, and runs further
//! games to find its cause. The caller runs the program, through [`ProgramRunner`].

mod battery;
mod game;
mod report;
mod settle;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;

use std::collections::HashSet;
use std::time::Duration;

use super::Transcript;
use crate::core::grading::{Allowance, End, Halt, Outcome, Ran};
use crate::core::random::Random;
pub use battery::battery;
pub use game::{Game, Plan};
pub use report::{Memory, Report};
use settle::Suspects;
pub use trial::Trial;

const MOST_SHRINKING_RUNS: usize = 200;
const MOST_SETTLING_RUNS: usize = 6;
/// A program that hangs would use up the time limit on every test. Once it is known to hang, it
/// only gets this time plus [`PATIENCE`] times its slowest run, scaled by the output's length.
const BRIEF: Duration = Duration::from_millis(40);
const PATIENCE: u32 = 5;
/// Any output up to this long takes about the same time.
const SHORT_OUTPUT: u64 = 16 << 10;

/// Runs a student's program.
pub trait Subject {
    fn run(&mut self, input: &str, allowance: Allowance) -> Result<Ran, Halt>;

    /// Returns whether a printed line arrives even if the program is killed right afterwards.
    fn is_line_buffered(&self) -> bool;
}

pub struct Exam {
    pub games: Vec<Game>,
    /// If this is set, a failure may be shrunk to a board of one row or column.
    pub thin: bool,
    pub timeout: Duration,
}

impl Exam {
    pub const USUAL_TIMEOUT: Duration = Duration::from_secs(2);

    pub fn new(thin: bool, timeout: Duration) -> Self {
        Self { games: battery(thin), thin, timeout }
    }

    /// Returns the report, and the games in which the program's boards were right.
    pub fn grade(&self, subject: &mut impl Subject) -> Result<(Report, Vec<&Game>), Halt> {
        let mut sitting =
            Sitting { exam: self, subject, trials: Vec::new(), slowest: None, is_hanger: false };
        let (mut report, mut played) = (Report::default(), Vec::new());
        let mut smallest: Option<(&Game, Trial)> = None;
        for game in &self.games {
            let trial = sitting.try_game(game)?;
            report.total += 1;
            played.extend(
                (trial.plays_right() && matches!(trial.end, End::Exited(_))).then_some(game),
            );
            if trial.outcome == Outcome::Pass {
                report.passed += 1;
            } else if smallest.as_ref().is_none_or(|(other, _)| game.weight() < other.weight()) {
                smallest = Some((game, trial));
            }
        }
        if let Some((game, trial)) = smallest {
            let failure = sitting.shrink(game.clone(), trial)?;
            report.failure = Some(sitting.settle(failure)?);
        }
        Ok((report, played))
    }

    /// Runs one game, without shrinking a failure.
    pub fn try_game(&self, subject: &mut impl Subject, game: &Game) -> Result<Trial, Halt> {
        let ran = subject.run(game.script.text(), allowance(game, self.timeout))?;
        Ok(Trial::new(game, &ran, subject.is_line_buffered()))
    }
}

/// The limit on output leaves room for debug lines.
fn allowance(game: &Game, time: Duration) -> Allowance {
    let expected = usize::try_from(Transcript::length(&game.trace)).unwrap_or(usize::MAX);
    let spare = expected.saturating_mul(8).min(16 << 20) + (8 << 10);
    Allowance { time, output_bytes: expected.saturating_add(spare) }
}

struct Sitting<'a, S> {
    exam: &'a Exam,
    subject: &'a mut S,
    trials: Vec<Trial>,
    /// Only runs that did not time out count here.
    slowest: Option<Duration>,
    is_hanger: bool,
}

impl<S: Subject> Sitting<'_, S> {
    fn try_game(&mut self, game: &Game) -> Result<Trial, Halt> {
        let lengths = Transcript::length(&game.trace).div_ceil(SHORT_OUTPUT).max(1) as u32;
        let brief = (BRIEF + PATIENCE * self.slowest.unwrap_or_default()).saturating_mul(lengths);
        let mut trial = self.run(game, brief.min(self.exam.timeout))?;
        let is_unproven = trial.outcome == Outcome::Timeout && !self.is_hanger;
        if is_unproven && brief < self.exam.timeout {
            trial = self.run(game, self.exam.timeout)?;
            self.is_hanger = trial.end == End::TimedOut;
        }
        self.trials.push(trial.clone());
        Ok(trial)
    }

    fn run(&mut self, game: &Game, time: Duration) -> Result<Trial, Halt> {
        let ran = self.subject.run(game.script.text(), allowance(game, time))?;
        if ran.end != End::TimedOut {
            self.slowest = self.slowest.max(Some(ran.took));
        }
        Ok(Trial::new(game, &ran, self.subject.is_line_buffered()))
    }

    /// Replaces the failure with a smaller game that also fails, until there is none.
    fn shrink(&mut self, mut game: Game, mut failure: Trial) -> Result<Trial, Halt> {
        let least_side = if self.exam.thin { 1 } else { 2 };
        let mut tried = HashSet::new();
        'smaller: loop {
            let step = if failure.is_placed() { failure.step } else { usize::MAX };
            for smaller in shrink::smaller_games(&game, step, least_side) {
                if tried.len() < MOST_SHRINKING_RUNS
                    && tried.insert(smaller.script.text().to_owned())
                {
                    let trial = self.try_game(&smaller)?;
                    if trial.outcome != Outcome::Pass {
                        (game, failure) = (smaller, trial);
                        continue 'smaller;
                    }
                }
            }
            return Ok(failure);
        }
    }

    fn settle(&mut self, mut failure: Trial) -> Result<Trial, Halt> {
        let candidates = settle::candidates(&failure);
        if candidates.is_empty() {
            return Ok(failure);
        }
        let (mut random, mut suspects) = (Random::new(0), Suspects::of(&candidates, &self.trials));
        for _ in 0..MOST_SETTLING_RUNS {
            let Some(game) = suspects.telling_game(&mut random) else { break };
            self.try_game(&game)?;
            suspects = Suspects::of(&candidates, &self.trials);
        }
        failure.diagnosis = suspects.diagnosis();
        Ok(failure)
    }
}
