//! Chooses between the bugs that fit a failure, by what the program did in its other runs.

use super::battery::random_game;
use super::game::Game;
use super::test_run::{Evidence, TestRun};
use crate::core::cobra::compare::{Bug, Diagnosis};
use crate::core::grading::Outcome;
use crate::core::random::Random;

const MOST_GAMES_SEARCHED: usize = 200;

pub struct Suspects {
    /// No run rules these bugs out, and they reproduce the most output over all runs.
    bugs: Vec<Bug>,
    /// Each of the bugs reproduces the program's wrong output in this many runs.
    supporting_runs: usize,
}

/// Returns the bugs that reproduce the wrong frame, or else those that are unpredictable there.
pub fn candidates(failure: &TestRun) -> Vec<Bug> {
    let difference = failure.difference.as_ref().filter(|_| failure.outcome == Outcome::Differs);
    let Some((difference, program)) = difference.zip(failure.script.program()) else {
        return Vec::new();
    };
    if difference.fits.is_empty() && !difference.are_boards_right {
        let mut bugs = Bug::all();
        bugs.retain(|it| it.is_unpredictable_at(program, difference.frame));
        return bugs;
    }
    difference.fits.iter().map(|fit| fit.bug).collect()
}

impl Suspects {
    /// `test_runs` include the failure itself.
    pub fn of(candidates: &[Bug], test_runs: &[TestRun]) -> Self {
        let support = |bug: Bug| {
            test_runs.iter().try_fold((0, 0), |(runs, symbols), test_run| {
                match test_run.evidence(bug) {
                    Evidence::For(agreed) => Some((runs + 1, symbols + agreed)),
                    Evidence::Silent => Some((runs, symbols)),
                    Evidence::Against => None,
                }
            })
        };
        let mut standing: Vec<_> =
            candidates.iter().filter_map(|&bug| Some((bug, support(bug)?))).collect();
        let best = standing.iter().map(|&(_, support)| support).max().unwrap_or_default();
        standing.retain(|&(_, support)| support == best && best.0 > 0);
        Self { bugs: standing.into_iter().map(|(bug, _)| bug).collect(), supporting_runs: best.0 }
    }

    /// One run can fit a bug by chance, so a certain diagnosis needs two.
    pub fn diagnosis(&self) -> Diagnosis {
        Diagnosis::of(self.bugs.iter().map(|bug| bug.mistake()), self.supporting_runs > 1)
    }

    /// Finds a game that tells two suspected mistakes apart, or that could confirm a single one.
    pub fn distinguishing_game(&self, random: &mut Random) -> Option<Game> {
        let (first, others) = self.bugs.split_first()?;
        if self.diagnosis().certain().is_some() {
            return None;
        }
        let rivals: Vec<_> = others.iter().filter(|it| it.mistake() != first.mistake()).collect();
        (0..MOST_GAMES_SEARCHED).map(|_| random_game(random)).find(|Game { program, .. }| {
            if rivals.is_empty() {
                return first.first_wrong_frame(program).is_some();
            }
            let output = first.output(program);
            rivals.iter().any(|rival| rival.output(program) != output)
        })
    }
}
