//! The result of grading one student's program.

use serde::{Deserialize, Serialize};

use super::TestRun;
use crate::core::cobra::compare::Mistake;
use crate::core::cobra::inspect::Inspection;
use crate::core::grading::{Outcome, Remark};
use crate::language::{Text, tr};

/// What a sanitizer or valgrind saw.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemoryReport {
    /// This is `None` if leaks could not be checked.
    pub leaks: Option<bool>,
    /// An example is "it uses memory that it has freed, at snake.c:40".
    pub invalid_access: Option<Text>,
}

impl MemoryReport {
    pub fn label(&self) -> Text {
        match self.leaks {
            _ if self.invalid_access.is_some() => tr!("invalid access"),
            Some(true) => tr!("leaks"),
            Some(false) => tr!("no leaks"),
            None => tr!("not checked"),
        }
    }

    /// Returns a sentence if the memory was checked and has no fault.
    pub fn all_clear(&self) -> Option<Text> {
        let is_clear = self.leaks == Some(false) && self.invalid_access.is_none();
        is_clear.then(|| tr!("Memory: {verdict}.", verdict = self.label()))
    }

    pub fn faults(&self) -> Vec<Text> {
        let leaks = tr!("It leaks memory: free every node before the program ends.");
        self.invalid_access
            .clone()
            .into_iter()
            .chain(self.leaks.and_then(|it| it.then_some(leaks)))
            .collect()
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct GradeReport {
    pub passed: usize,
    pub total: usize,
    /// The compiler's messages are kept if the program does not build.
    pub build_log: Option<String>,
    /// This is the smallest test that fails.
    pub failure: Option<TestRun>,
    /// This is the program's linked list, in a game that shows its first fault if it has one.
    pub list: Option<Inspection>,
    pub memory: MemoryReport,
    pub warnings: Vec<Remark>,
}

impl GradeReport {
    pub fn outcome(&self) -> Outcome {
        match &self.failure {
            _ if self.build_log.is_some() => Outcome::NoBuild,
            Some(failure) => failure.outcome,
            None => Outcome::Pass,
        }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.failure.as_ref()?.diagnosis.certain()
    }

    /// Returns `ok`, or the code of the list's problem.
    pub fn list_code(&self) -> Option<&'static str> {
        let list = self.list.as_ref().filter(|list| list.unchecked.is_none())?;
        Some(list.problem().map_or("ok", |problem| problem.name()))
    }

    /// Says how the list did, with a warning if it was not checked in the failing game.
    pub fn list_verdict(&self) -> Option<Text> {
        let caveat = (self.failure.is_some() && self.list_code() == Some("ok")).then_some(tr!(
            "Its cells were not checked in the smallest game that fails, so they may be wrong there."
        ));
        Some(Text::join([self.list.as_ref()?.verdict()].into_iter().chain(caveat), " "))
    }

    /// Returns a sentence such as "Passes 20 of 24 tests."
    pub fn standing(&self) -> Text {
        if self.build_log.is_some() {
            return tr!("It does not build.");
        }
        tr!(
            "Passes {passed} of {n} test." | "Passes {passed} of {n} tests." % self.total,
            passed = self.passed
        )
    }

    /// Returns the headings of the table for a whole class.
    pub fn headings() -> [Text; 5] {
        [tr!("Program"), tr!("Tests"), tr!("Result"), tr!("List"), tr!("Memory")]
    }

    /// Returns the cells of this program's row in that table, without its name.
    pub fn columns(&self) -> [Text; 4] {
        [
            Text::verbatim(format!("{}/{}", self.passed, self.total)),
            self.mistake().map_or_else(|| self.outcome().label(), Mistake::summary),
            self.list.as_ref().map_or(tr!("not checked"), Inspection::label),
            self.memory.label(),
        ]
    }
}
