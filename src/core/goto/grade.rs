//! Grades a student's Prolog solver, which the caller runs. Traps are counted separately, since the
//! assignment's own method fails on them.

use serde::{Deserialize, Serialize};

use super::explained_solution::ExplainedSolution;
use super::generate::generate;
use super::{Board, Difficulty, Infection, Trap, Viruses, answer, cure, infect, solve};
use crate::core::editing::Editable;
use crate::core::grading::{End, GradeError, Outcome};
use crate::core::words::quoted;
use crate::language::{Text, tr};

/// On a larger board with blanks off the path, a plain search wanders for too long.
const LARGEST_WITHOUT_DECOYS: usize = 4;

/// How a student's solver responded to a board.
pub enum Reply {
    /// This is the answer as Prolog prints it.
    Answer(String),
    Failed,
    Stopped(End),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Failure {
    pub board: Board,
    /// The right answer, as Prolog prints it.
    path: String,

    pub outcome: Outcome,
    pub cause: Text,
    /// The board as lines to paste into the solver. Whoever knows its words fills them in.
    pub facts: Vec<String>,
}

impl Failure {
    pub fn grid(&self) -> Vec<String> {
        self.board.grid().to_rows(|square| square.symbol())
    }

    pub fn right_answer(&self) -> Text {
        tr!("The right answer is {path}.", path = self.path.clone())
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Score {
    pub passed: usize,
    pub total: usize,
    /// This is the smallest board that fails.
    pub failure: Option<Failure>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct GradeReport {
    pub boards: Score,
    pub traps: Score,
    /// Prolog's messages are kept if the file does not define the predicate.
    pub load_log: Option<String>,
    /// The name of the predicate that was asked.
    pub predicate: String,
}

impl GradeReport {
    pub fn outcome(&self) -> Outcome {
        let of_boards = self.boards.failure.as_ref().map_or(Outcome::Pass, |it| it.outcome);
        if self.load_log.is_some() { Outcome::NoBuild } else { of_boards }
    }

    /// Returns a sentence such as "Passes 20 of 24 tests."
    pub fn standing(&self) -> Text {
        if self.load_log.is_some() {
            let predicate = quoted(&format!("{}/1", self.predicate));
            return tr!(
                "It does not define {predicate}, the predicate that gives the path.",
                predicate
            );
        }
        tr!(
            "Passes {passed} of {n} test." | "Passes {passed} of {n} tests." % self.boards.total,
            passed = self.boards.passed
        )
    }

    pub fn standing_on_traps(&self) -> Text {
        tr!(
            "Apart from the grade, it gets {passed} of {n} trap right."
                | "Apart from the grade, it gets {passed} of {n} traps right." % self.traps.total,
            passed = self.traps.passed
        )
    }

    /// Returns the failure that is worth showing, after its title.
    pub fn shown_failure(&self) -> Option<(Text, &Failure)> {
        Some(match &self.boards.failure {
            Some(failure) => (tr!("The smallest board that fails"), failure),
            None => (tr!("The smallest trap that it falls into"), self.traps.failure.as_ref()?),
        })
    }
}

/// A legal board with its answer.
pub struct Case {
    pub explained: ExplainedSolution,
    pub is_trap: bool,
}

impl Case {
    /// Of two failures, the one of less weight is shown.
    fn weight(&self) -> (usize, usize) {
        (self.explained.board.size().rows, self.explained.route().len())
    }

    fn judge(&self, reply: Reply) -> Option<Failure> {
        let (outcome, cause) = match reply {
            Reply::Answer(text) => {
                let mistake =
                    answer::read(&text).map(|it| answer::mark(&self.explained, &it).mistake);
                (Outcome::Differs, mistake.unwrap_or_else(Some)?.message)
            }
            Reply::Failed => {
                (Outcome::Differs, tr!("the query fails, though the board has a path"))
            }
            Reply::Stopped(End::Exited(_)) => {
                (Outcome::Crash, tr!("Prolog ends without an answer"))
            }
            Reply::Stopped(End::Crashed(cause)) => {
                (Outcome::Crash, tr!("the query ends with {cause}", cause))
            }
            Reply::Stopped(End::TimedOut) => (Outcome::Timeout, tr!("the query runs out of time")),
            Reply::Stopped(End::Flooded) => (Outcome::Flood, tr!("the query prints without end")),
        };
        let board = self.explained.board.clone();
        let path = answer::write(self.explained.route(), board.size());
        Some(Failure { board, path, outcome, cause, facts: Vec::new() })
    }
}

pub struct TestSuite {
    /// The smallest board comes first.
    pub cases: Vec<Case>,
    /// Small boards that are only tried in search of a smaller failure.
    spares: Vec<Case>,
}

impl Default for TestSuite {
    fn default() -> Self {
        let cases = cases([(3, 1), (4, 2), (5, 3), (6, 4), (9, 5), (12, 6)].into_iter(), &[]);
        let small = (2..=4).flat_map(|side| (10..13).map(move |seed| (side, seed)));
        Self { spares: self::cases(small, &cases), cases }
    }
}

/// For each side and seed, makes a board for each set of viruses, and a trap.
fn cases(sides_and_seeds: impl Iterator<Item = (usize, u64)>, known: &[Case]) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for (side, seed) in sides_and_seeds {
        let made = |difficulty, trap| generate(side, difficulty, seed, Some(trap)).board;
        let both = made(Difficulty::Medium, false);
        let healthy = cure(&both).ok();
        let after =
            |viruses| infect(healthy.as_ref()?, Infection { viruses, strength: 60, seed }).ok();
        let first = if side <= LARGEST_WITHOUT_DECOYS { after(Viruses::First) } else { None };
        let boards = [first, after(Viruses::Second), healthy.clone()].into_iter().flatten();
        let hard = [false, true].map(|trap| made(Difficulty::Hard, trap));
        for board in boards.chain([both]).chain(hard) {
            let is_new =
                known.iter().chain(&cases).all(|it| it.explained.board.grid() != board.grid());
            if let Some(solution) = solve(&board).ok().filter(|it| is_new && it.is_legal()) {
                let is_trap = Trap::of(&board, &solution).is_some();
                cases.push(Case { explained: ExplainedSolution::new(board, solution), is_trap });
            }
        }
    }
    cases.sort_by_key(Case::weight);
    cases
}

impl TestSuite {
    /// How many tests count for the grade.
    pub fn total(&self) -> usize {
        self.cases.iter().filter(|case| !case.is_trap).count()
    }

    pub fn grade(
        &self,
        mut ask: impl FnMut(&Board) -> Result<Reply, GradeError>,
    ) -> Result<GradeReport, GradeError> {
        let mut report = GradeReport::default();
        report.boards.total = self.total();
        report.traps.total = self.cases.len() - self.total();
        match self.score(false, &mut ask).and_then(|it| Ok((it, self.score(true, &mut ask)?))) {
            Ok(scores) => (report.boards, report.traps) = scores,
            Err(GradeError::NoBuild(log)) => report.load_log = Some(log),
            Err(error) => return Err(error),
        }
        Ok(report)
    }

    /// Tries either the traps or the other boards.
    fn score(
        &self,
        is_trap: bool,
        ask: &mut impl FnMut(&Board) -> Result<Reply, GradeError>,
    ) -> Result<Score, GradeError> {
        let (mut score, mut limit) = (Score::default(), None);
        for case in self.cases.iter().filter(|it| it.is_trap == is_trap) {
            score.total += 1;
            match case.judge(ask(&case.explained.board)?) {
                None => score.passed += 1,
                Some(_) if score.failure.is_some() => {}
                failure => (score.failure, limit) = (failure, Some(case.weight())),
            }
        }
        let is_smaller = |case: &&Case| case.is_trap == is_trap && Some(case.weight()) < limit;
        for case in self.spares.iter().filter(is_smaller) {
            if let Some(failure) = case.judge(ask(&case.explained.board)?) {
                return Ok(Score { failure: Some(failure), ..score });
            }
        }
        Ok(score)
    }
}
