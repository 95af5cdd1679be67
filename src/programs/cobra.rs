//! Builds, runs and inspects a COBRA program.

use std::path::PathBuf;
use std::sync::LazyLock;

use super::build::Executable;
use super::class::RunMonitor;
use super::process::{MOST_MEGABYTES, Process, Stream, find};
use super::{Submission, debugger, memory};
use crate::core::cobra::Verdict;
use crate::core::cobra::grade::{Game, GradeReport, ProgramRunner, TestSuite};
use crate::core::cobra::inspect::{Inspection, Problem, primer};
use crate::core::grading::{GradeError, Outcome, RunLimits, RunResult};

/// `stdbuf` makes the C library flush each line, so that a crash loses no frame.
static STDBUF: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| find(&["stdbuf"]).filter(|_| cfg!(unix)));

/// A longer game tells no more of the list or of the memory, and takes longer.
const LONGEST_LOOKED_INTO: usize = 45;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    OutputOnly,
    /// The list and the memory are checked too.
    Full,
}

struct Student<'a> {
    executable: &'a Executable,
    monitor: &'a RunMonitor<'a>,
}

impl ProgramRunner for Student<'_> {
    fn run(&mut self, input: &str, limits: RunLimits) -> Result<RunResult, GradeError> {
        let Executable { path, has_sanitizer, .. } = self.executable;
        let mut process = match STDBUF.as_ref().filter(|_| self.is_line_buffered()) {
            Some(stdbuf) => Process::new(stdbuf, Stream::Output).args(["-oL"]).args([path]),
            None => Process::new(path, Stream::Output),
        };
        if *has_sanitizer {
            let options = "abort_on_error=1:detect_leaks=0:symbolize=0:verify_asan_link_order=0";
            let options = format!("{options}:hard_rss_limit_mb={MOST_MEGABYTES}");
            process = process.with_any_memory().env("ASAN_OPTIONS", options);
        }
        self.monitor.count_run();
        process.run(input, limits, self.monitor.cancel)
    }

    fn is_line_buffered(&self) -> bool {
        STDBUF.is_some() && self.executable.is_dynamic
    }
}

/// A program that does not build gets a report too.
fn report_on(
    submission: &Submission,
    total: usize,
    monitor: &RunMonitor,
    examine: impl FnOnce(&mut Student) -> Result<GradeReport, GradeError>,
) -> Result<GradeReport, GradeError> {
    match Executable::of(submission, &[], monitor.cancel) {
        Ok(executable) => examine(&mut Student { executable: &executable, monitor }),
        Err(GradeError::NoBuild(log)) => {
            Ok(GradeReport { total, build_log: Some(log), ..GradeReport::default() })
        }
        Err(halt) => Err(halt),
    }
}

pub fn grade(
    submission: &Submission,
    suite: &TestSuite,
    depth: Depth,
    monitor: &RunMonitor,
) -> Result<GradeReport, GradeError> {
    report_on(submission, suite.games.len(), monitor, |student| {
        let (mut report, played) = suite.grade(student)?;
        if depth == Depth::OutputOnly {
            return Ok(report);
        }
        let failed = report.failure.as_ref().and_then(|it| Game::of(it.script.clone()));
        let mut games = samples(&played);
        let failure = failed.as_ref().map(|game| (game, report.outcome()));
        report.memory = memory::check(submission, student.executable, &games, failure, monitor)?;

        let plays_primer = suite.try_game(student, &primer())?.plays_right();
        games.extend(&failed);
        let mut lists = debugger::inspect(student.executable, &games, suite.timeout, monitor)?;
        if let Some(test_run) = report.failure.as_ref().filter(|_| failed.is_some()) {
            lists.pop_if(|list| !test_run.shows_broken_link(list));
        }
        // A list that follows a wrong game says nothing of how the list is kept.
        if !plays_primer && lists[0].problem() == Some(Problem::WrongCells) {
            lists.remove(0);
        }
        let rank = |it: &Inspection| {
            let fault = it.first_fault().map(|sight| (sight.problem, it.sights.len()));
            (fault.is_none(), fault, it.unchecked.is_some())
        };
        report.list = lists.into_iter().min_by_key(rank);
        Ok(report)
    })
}

/// Runs the program on one script, and inspects its list there.
pub fn try_script(
    submission: &Submission,
    suite: &TestSuite,
    game: &Game,
    monitor: &RunMonitor,
) -> Result<GradeReport, GradeError> {
    report_on(submission, 1, monitor, |student| {
        let test_run = suite.try_game(student, game)?;
        let failure = Some(test_run).filter(|it| it.outcome != Outcome::Pass);
        let list = debugger::inspect(student.executable, &[game], suite.timeout, monitor)?.pop();
        Ok(GradeReport {
            passed: failure.is_none().into(),
            total: 1,
            failure,
            list,
            ..GradeReport::default()
        })
    })
}

pub fn inspect(
    submission: &Submission,
    game: &Game,
    monitor: &RunMonitor,
) -> Result<Inspection, GradeError> {
    debugger::find_gdb().map_err(GradeError::Cannot)?;
    let executable = Executable::of(submission, &[], monitor.cancel)?;
    let mut lists = debugger::inspect(&executable, &[game], TestSuite::USUAL_TIMEOUT, monitor)?;
    Ok(lists.swap_remove(1))
}

/// Picks the longest short game that is won, and the longest that is lost.
fn samples<'a>(played: &[&'a Game]) -> Vec<&'a Game> {
    let longest = |is_won: bool| {
        let ends_so =
            |game: &&Game| game.trace.verdict().is_some_and(|it| (it == Verdict::Won) == is_won);
        let short = played.iter().copied().filter(|it| it.weight().0 <= LONGEST_LOOKED_INTO);
        short.filter(ends_so).max_by_key(|game| game.weight())
    };
    [true, false].into_iter().filter_map(longest).collect()
}
