//! Decides in which games a program's list and memory are checked, and what the findings mean.

use std::time::Duration;

use super::{Game, GradeReport, MemoryReport, ProgramRunner, TestSuite};
use crate::core::cobra::Verdict;
use crate::core::cobra::inspect::{Inspection, Problem, primer};
use crate::core::grading::{GradeError, Outcome};

/// A longer game tells no more of the list or of the memory, and takes longer.
const LONGEST_INSPECTED_GAME: usize = 45;

/// What a report covers.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    OutputOnly,
    /// The list and the memory are checked too.
    Full,
    /// The output and the list are checked in this game alone.
    OneGame(&'a Game),
}

/// Looks into a student's program while it runs.
pub trait ProgramInspector: ProgramRunner {
    /// Returns the list in the [`primer`], and then in each game.
    fn lists(&self, games: &[&Game], timeout: Duration) -> Result<Vec<Inspection>, GradeError>;

    /// Returns what was seen in the game that `failed`, and in each of `games` that was checked.
    fn memory(
        &self,
        failed: Option<(&Game, Outcome)>,
        games: &[&Game],
    ) -> Result<(MemoryReport, Vec<MemoryReport>), GradeError>;
}

impl TestSuite {
    pub fn unbuilt(&self, scope: Scope, build_log: String) -> GradeReport {
        let total = if matches!(scope, Scope::OneGame(_)) { 1 } else { self.games.len() };
        GradeReport { total, build_log: Some(build_log), ..GradeReport::default() }
    }

    pub fn examine(
        &self,
        program: &mut impl ProgramInspector,
        scope: Scope,
    ) -> Result<GradeReport, GradeError> {
        if let Scope::OneGame(game) = scope {
            let test_run = self.try_game(program, game)?;
            let failure = Some(test_run).filter(|it| it.outcome != Outcome::Pass);
            let list = program.lists(&[game], self.timeout)?.pop();
            let passed = failure.is_none().into();
            return Ok(GradeReport { passed, total: 1, failure, list, ..GradeReport::default() });
        }
        let (mut report, played) = self.grade(program)?;
        if matches!(scope, Scope::OutputOnly) {
            return Ok(report);
        }
        let failed = report.failure.as_ref().and_then(|it| Game::of(it.script.clone()));
        let mut games = samples(&played);
        let (in_failure, in_samples) =
            program.memory(failed.as_ref().map(|game| (game, report.outcome())), &games)?;
        // An invalid access counts in any game, but a leak only in one that is played right.
        report.memory.leaks = in_samples.iter().filter_map(|it| it.leaks).max();
        report.memory.invalid_access =
            [in_failure].into_iter().chain(in_samples).find_map(|it| it.invalid_access);

        let plays_primer = self.try_game(program, &primer())?.plays_right();
        games.extend(&failed);
        let mut lists = program.lists(&games, self.timeout)?;
        if let Some(test_run) = report.failure.as_ref().filter(|_| failed.is_some()) {
            lists.pop_if(|list| !test_run.shows_broken_link(list));
        }
        // A list that follows a wrong game says nothing of how the list is kept.
        if !plays_primer && lists[0].problem() == Some(Problem::WrongCells) {
            lists.remove(0);
        }
        report.list = lists.into_iter().min_by_key(|it| {
            let fault = it.first_fault().map(|sight| (sight.problem, it.sights.len()));
            (fault.is_none(), fault, it.unchecked.is_some())
        });
        Ok(report)
    }
}

/// Picks the longest short game that is won, and the longest that is lost.
fn samples<'a>(played: &[&'a Game]) -> Vec<&'a Game> {
    let longest = |is_won: bool| {
        let ends_so =
            |game: &&Game| game.trace.verdict().is_some_and(|it| (it == Verdict::Won) == is_won);
        let short = played.iter().copied().filter(|it| it.weight().0 <= LONGEST_INSPECTED_GAME);
        short.filter(ends_so).max_by_key(|game| game.weight())
    };
    [true, false].into_iter().filter_map(longest).collect()
}
