//! A graded class of either game: its rows, its table for a spreadsheet and its pages.

mod cobra;
pub mod course_tests;
pub mod feedback;
mod goto;
mod html;
mod page;
mod table;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use page::{page_names, pages};
pub use table::{COLUMNS, FIRST_COLUMNS, Separator, csv, student_key};

use super::hand_in::HandIn;
use super::replace::NewRow;
use crate::core::grading::{GradeError, Outcome, Weights};
use crate::language::{Text, tr};

/// What a game's grader has found out about one program.
pub trait Report: Clone + Send + 'static {
    /// How many tests it passed.
    fn passed(&self) -> usize;

    fn outcome(&self) -> Outcome;

    /// Returns a sentence such as "Passes 20 of 24 tests."
    fn standing(&self) -> Text;

    /// Whether its list and its memory are sound, or `None` for one that was not checked.
    fn soundness(&self) -> [Option<bool>; 2] {
        [None; 2]
    }

    /// Says why its grade is unsure, if it is. Such a grade gives no mark.
    fn doubt(&self) -> Option<Text> {
        None
    }

    /// Says why the run that would settle an unsure grade could not be made.
    fn obstacle(&self) -> Option<&GradeError> {
        None
    }

    /// Its cells under `mistake`, `list`, `leaks` and `faults` in the CSV.
    fn codes(&self) -> [Option<String>; 4] {
        Default::default()
    }

    /// The headings of a table that people read. The tests and the result come first.
    fn headings() -> Vec<Text>;

    fn cells(&self) -> Vec<Text>;

    /// The HTML that explains the grade to the student.
    fn explanation(&self, hand_in: &HandIn) -> String;
}

/// One hand-in, whatever became of it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Row<R> {
    pub hand_in: HandIn,
    /// How many tests there are.
    pub total: usize,
    pub report: Result<R, GradeError>,
}

impl<R: Report> Row<R> {
    /// Returns whether the grading has not come to it, or was stopped before it did.
    pub fn is_waiting(&self) -> bool {
        matches!(self.report, Err(GradeError::Cancelled))
    }

    pub fn outcome(&self) -> Outcome {
        self.report.as_ref().map_or_else(GradeError::outcome, R::outcome)
    }

    /// A program that was not run has neither passed nor failed.
    pub fn passed(&self) -> Option<usize> {
        (self.outcome() != Outcome::NotRun).then(|| self.report.as_ref().map_or(0, R::passed))
    }

    /// What does not build or is missing earns nothing. What could not be looked at has no mark.
    pub fn mark(&self, weights: Option<Weights>) -> Option<f64> {
        let weights = weights?;
        match (self.outcome(), &self.report) {
            (_, Ok(report)) if report.doubt().is_some() => None,
            (Outcome::NoBuild | Outcome::NoProgram, _) => {
                (!self.hand_in.is_partly_unread).then_some(0.0)
            }
            (_, Ok(report)) => {
                let tests = report.passed() as f64 / self.total.max(1) as f64;
                let [list, memory] = report.soundness().map(|it| it.map(f64::from));
                weights.mark([Some(tests), list, memory])
            }
            (_, Err(_)) => None,
        }
    }

    /// Says why it waits for leave to run unconfined, if it does.
    pub fn unconfinable(&self) -> Option<&Text> {
        match self.report.as_ref().map_or_else(Some, R::obstacle)? {
            GradeError::Unconfinable(cause) => Some(cause),
            _ => None,
        }
    }

    /// What the rule for replacing a table needs to know of it.
    pub fn as_new(&self, weights: Option<Weights>) -> NewRow<'_> {
        NewRow {
            path: &self.hand_in.path,
            is_graded: self.passed().is_some(),
            has_mark: self.mark(weights).is_some(),
        }
    }

    /// The mark as people read it, or nothing.
    pub fn shown_mark(&self, weights: Option<Weights>) -> Text {
        self.mark(weights).map(|mark| Text::decimal(mark, 2)).unwrap_or_default()
    }

    /// Returns a sentence such as "Mark: 7.5 of 10."
    pub fn mark_sentence(&self, weights: Option<Weights>) -> Option<Text> {
        let [mark, total] = [self.mark(weights)?, weights?.total()].map(|it| Text::decimal(it, 2));
        Some(tr!("Mark: {mark} of {total}.", mark, total))
    }

    /// Why it has no report, and what is in doubt about its files.
    pub fn notes(&self) -> Vec<Text> {
        let cause = self.report.as_ref().map_or_else(|error| Some(error.cause()), R::doubt);
        cause.into_iter().chain(self.hand_in.notes.iter().cloned()).collect()
    }

    /// Returns its notes, and why it has no mark.
    pub fn all_notes(&self, weights: Option<Weights>) -> Vec<Text> {
        self.notes().into_iter().chain(self.why_unmarked(weights)).collect()
    }

    /// Says why a sure grade has no mark, if it has none.
    pub fn why_unmarked(&self, weights: Option<Weights>) -> Option<Text> {
        let report = self.report.as_ref().ok().filter(|report| report.doubt().is_none())?;
        if weights.is_none() || self.mark(weights).is_some() {
            return None;
        }
        Some(match report.soundness() {
            [None, Some(_)] => tr!("it has no mark, because its list could not be checked"),
            [Some(_), None] => tr!("it has no mark, because its memory could not be checked"),
            _ => tr!("it has no mark, because neither its list nor its memory could be checked"),
        })
    }

    /// Its cells under [`Report::headings`].
    pub fn cells(&self) -> Vec<Text> {
        let ungraded = || {
            let tests = self.passed().map(|passed| share(passed, self.total)).unwrap_or_default();
            let mut cells = vec![tests, self.outcome().label()];
            cells.resize(R::headings().len(), Text::default());
            cells
        };
        self.report.as_ref().map_or_else(|_| ungraded(), R::cells)
    }
}

/// A path into a zip is not on the disk, so it cannot be made canonical.
fn full_path(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}

fn share(passed: usize, total: usize) -> Text {
    Text::verbatim(format!("{passed}/{total}"))
}
