//! Grades a program: runs a fixed set of games, shrinks the smallest failure, and runs further
//! games to find its cause. The caller runs the program, as a [`Runner`].

mod battery;
mod game;
mod report;
mod settle;
mod shrink;
mod test_run;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::time::Duration;

use super::Transcript;
use crate::core::grading::{End, GradeError, Outcome, RunResult};
use crate::core::position::Size;
use crate::core::random::Random;
pub use battery::battery;
pub use game::{Game, Plan};
pub use report::{GradeReport, GradedBy, MemoryReport};
use settle::Suspects;
pub use test_run::TestRun;

const MOST_SHRINKING_RUNS: usize = 200;
const MOST_SETTLING_RUNS: usize = 6;
/// A program that hangs would use up the time limit on every test. Once it is known to hang, it
/// only gets this time plus [`HANG_TIME_FACTOR`] times its slowest run, scaled by the output's length.
const HANG_TIME_LIMIT: Duration = Duration::from_millis(40);
const HANG_TIME_FACTOR: u32 = 5;
/// Any output up to this long takes about the same time.
const SHORT_OUTPUT: u64 = 16 << 10;

/// Plays one game within a time limit, and [judges](TestSuite::judge) it.
pub type Runner<'a> = &'a mut dyn FnMut(&Game, Duration) -> Result<TestRun, GradeError>;

/// What the machine has found out about a program, which spares its executable some runs.
#[derive(Default)]
pub struct Forecast {
    /// This small game is likely to fail, if any does.
    pub suspect: Option<Game>,
    /// The machine has proved that these runs never end.
    pub endless: Vec<TestRun>,
}

/// What a report covers.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    OutputOnly,
    /// The list and the memory are checked too.
    Full,
    /// Everything is checked, in this game alone.
    OneGame(&'a Game),
}

pub struct TestSuite {
    pub games: Vec<Game>,
    /// If this is set, a failure may be shrunk to a board of one row or column.
    pub thin: bool,
    pub timeout: Duration,
    /// A board may be printed before the first `FRUTA`, as the assignment's text asks.
    pub accepts_first_frame: bool,
}

impl TestSuite {
    pub const USUAL_TIMEOUT: Duration = Duration::from_secs(2);

    pub fn new(thin: bool, timeout: Duration) -> Self {
        Self { games: battery(thin), thin, timeout, accepts_first_frame: false }
    }

    /// Makes a suite that only judges the games that it is given.
    pub fn empty() -> Self {
        let timeout = Self::USUAL_TIMEOUT;
        Self { games: Vec::new(), thin: true, timeout, accepts_first_frame: true }
    }

    /// Returns the part of an output that is graded.
    pub fn graded_part(&self, game: &Game, mut output: Vec<u8>) -> Vec<u8> {
        if self.accepts_first_frame {
            game.blank_first_frame(&mut output);
        }
        output
    }

    pub fn judge(&self, game: &Game, result: RunResult, is_line_buffered: bool) -> TestRun {
        let result = RunResult { output: self.graded_part(game, result.output), ..result };
        TestRun::new(game, &result, is_line_buffered)
    }

    pub fn games_in<'a>(&'a self, scope: Scope<'a>) -> &'a [Game] {
        if let Scope::OneGame(game) = scope { std::slice::from_ref(game) } else { &self.games }
    }

    /// Grades the output alone.
    pub fn grade(
        &self,
        scope: Scope,
        forecast: &Forecast,
        runner: Runner,
    ) -> Result<GradeReport, GradeError> {
        let mut session = GradingSession {
            suite: self,
            runner,
            endless: &forecast.endless,
            is_loop_confirmed: false,
            test_runs: Vec::new(),
            slowest: Duration::ZERO,
            is_known_to_hang: false,
        };
        let games = self.games_in(scope);
        let mut report = GradeReport { total: games.len(), ..GradeReport::default() };
        let mut smallest: Option<(&Game, TestRun)> = None;
        // A board of one row or column hides its shape, so it explains a failure badly.
        let rank = |game: &Game| {
            let Size { rows, cols } = game.trace.size();
            (rows.min(cols) == 1 && !self.thin, game.weight())
        };
        for game in games {
            let test_run = session.try_game(game)?;
            if test_run.outcome == Outcome::Pass {
                report.passed += 1;
            } else if smallest.as_ref().is_none_or(|(other, _)| rank(game) < rank(other)) {
                smallest = Some((game, test_run));
            }
        }
        let Some((mut game, mut failure)) = smallest else { return Ok(report) };
        if let Scope::OneGame(_) = scope {
            return Ok(GradeReport { failure: Some(failure), ..report });
        }
        if let Some(suspect) = forecast.suspect.as_ref().filter(|it| rank(it) < rank(game)) {
            let test_run = session.try_game(suspect)?;
            if test_run.outcome != Outcome::Pass {
                (game, failure) = (suspect, test_run);
            }
        }
        let failure = session.shrink(game.clone(), failure)?;
        Ok(GradeReport { failure: Some(session.settle(failure)?), ..report })
    }
}

struct GradingSession<'a> {
    suite: &'a TestSuite,
    runner: Runner<'a>,
    endless: &'a [TestRun],
    is_loop_confirmed: bool,
    test_runs: Vec<TestRun>,
    /// Only runs that did not time out count here.
    slowest: Duration,
    is_known_to_hang: bool,
}

impl GradingSession<'_> {
    fn try_game(&mut self, game: &Game) -> Result<TestRun, GradeError> {
        let test_run = match self.foretold_run(game)? {
            Some(test_run) => test_run,
            None => self.patient_run(game)?,
        };
        self.test_runs.push(test_run.clone());
        Ok(test_run)
    }

    /// Once the program has hung just where the machine proved a loop, the machine's other proofs
    /// are believed. If it does anything else there, none is.
    fn foretold_run(&mut self, game: &Game) -> Result<Option<TestRun>, GradeError> {
        let proof = self.endless.iter().find(|it| it.script.text() == game.script.text());
        if let Some(proof) = proof
            && !self.is_loop_confirmed
        {
            let seen = self.run(game, self.suite.timeout / 8)?;
            self.is_loop_confirmed = seen.end == End::TimedOut && seen.step == proof.step;
            if !self.is_loop_confirmed {
                self.endless = &[];
                return Ok(None);
            }
        }
        Ok(proof.cloned())
    }

    /// Gives a game a brief time, and then its whole time unless the program is known to hang.
    fn patient_run(&mut self, game: &Game) -> Result<TestRun, GradeError> {
        let lengths = Transcript::length(&game.trace).div_ceil(SHORT_OUTPUT).max(1) as u32;
        let brief = (HANG_TIME_LIMIT + HANG_TIME_FACTOR * self.slowest).saturating_mul(lengths);
        let mut test_run = self.run(game, brief.min(self.suite.timeout))?;
        let is_unproven = test_run.outcome == Outcome::Timeout && !self.is_known_to_hang;
        if is_unproven && brief < self.suite.timeout {
            test_run = self.run(game, self.suite.timeout)?;
            self.is_known_to_hang = test_run.end == End::TimedOut;
        }
        Ok(test_run)
    }

    fn run(&mut self, game: &Game, time: Duration) -> Result<TestRun, GradeError> {
        let test_run = (self.runner)(game, time)?;
        if test_run.end != End::TimedOut {
            self.slowest = self.slowest.max(test_run.took);
        }
        Ok(test_run)
    }

    /// Replaces the failure with a smaller game that also fails, until there is none.
    fn shrink(&mut self, mut game: Game, mut failure: TestRun) -> Result<TestRun, GradeError> {
        let least_side = if self.suite.thin { 1 } else { 2 };
        let mut tried = HashSet::new();
        'smaller: loop {
            let step = if failure.is_placed() { failure.step } else { usize::MAX };
            for smaller in shrink::smaller_games(&game, step, least_side) {
                if tried.len() < MOST_SHRINKING_RUNS
                    && tried.insert(smaller.script.text().to_owned())
                {
                    let test_run = self.try_game(&smaller)?;
                    if test_run.outcome != Outcome::Pass {
                        (game, failure) = (smaller, test_run);
                        continue 'smaller;
                    }
                }
            }
            return Ok(failure);
        }
    }

    fn settle(&mut self, mut failure: TestRun) -> Result<TestRun, GradeError> {
        let candidates = settle::candidates(&failure);
        if candidates.is_empty() {
            return Ok(failure);
        }
        let mut random = Random::new(0);
        let mut suspects = Suspects::of(&candidates, &self.test_runs);
        for _ in 0..MOST_SETTLING_RUNS {
            let Some(game) = suspects.distinguishing_game(&mut random) else { break };
            self.try_game(&game)?;
            suspects = Suspects::of(&candidates, &self.test_runs);
        }
        failure.diagnosis = suspects.diagnosis();
        Ok(failure)
    }
}
