//! The result of grading one student's program.

use serde::{Deserialize, Serialize};

use super::TestRun;
use crate::c::{SourceFile, Span};
use crate::core::cobra::compare::Mistake;
use crate::core::cobra::inspect::Inspection;
use crate::core::cobra::student::{FaultCode, Finding};
use crate::core::grading::{GradeError, Outcome, Remark};
use crate::core::named::named_enum;
use crate::language::{Text, tr};

named_enum! {
    /// Which run gave a program's grade.
    pub enum GradedBy {
        Machine = "machine",
        Compiler = "compiler",
    }
}

/// What a program's runs in the machine show of its memory.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemoryReport {
    /// This is `None` if no game was played right to its end.
    pub leaks: Option<bool>,
    /// Some memory was still in use, and not freed, when the program ended.
    pub never_freed: bool,
    pub invalid_access: Option<Text>,
}

impl MemoryReport {
    pub fn label(&self) -> Text {
        match self.leaks {
            _ if self.invalid_access.is_some() => tr!("invalid access"),
            Some(true) => tr!("leaks"),
            Some(false) if self.never_freed => tr!("never freed"),
            Some(false) => tr!("no leaks"),
            None => tr!("not checked"),
        }
    }

    /// Returns `None` if nothing is wrong as far as it was checked, and that was not far enough.
    pub fn is_sound(&self) -> Option<bool> {
        let has_fault = self.invalid_access.is_some() || self.never_freed;
        if has_fault { Some(false) } else { self.leaks.map(|leaks| !leaks) }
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
    /// The likeliest cause of the failure comes first. This is `None` if the source was not run.
    pub findings: Option<Vec<Finding>>,
    /// The findings' spans count the files in this order.
    pub file_names: Vec<String>,
    pub graded_by: Option<GradedBy>,
    /// The grade needed the system's compiler, which could not be had for this reason.
    pub unsure: Option<GradeError>,
}

impl GradeReport {
    pub fn name_files(&mut self, files: &[SourceFile]) {
        self.file_names = files.iter().map(|file| file.name.clone()).collect();
    }

    pub fn span_of(&self, file: &str, line: usize) -> Option<Span> {
        let file = self.file_names.iter().position(|name| name == file)? as u16;
        Some(Span { file, line: line as u32, ..Span::default() })
    }

    /// Returns the line of the compiler's first error, which it writes as `FILE:LINE:COLUMN: error`.
    pub fn first_build_error(&self) -> Option<Span> {
        let mut errors = self.build_log.as_ref()?.lines().filter(|line| line.contains("error"));
        errors.find_map(|line| {
            let mut parts = line.split(':');
            let file = parts.next()?.trim_start_matches("./");
            self.span_of(file, parts.next()?.parse().ok()?)
        })
    }

    pub fn remark(&self, span: Span, message: &Text) -> Remark {
        let file = self.file_names.get(usize::from(span.file)).or(self.file_names.first());
        let file = file.cloned().unwrap_or_default();
        Remark { file, line: span.line as usize, message: message.clone() }
    }

    /// Puts the file and the line before a sentence, as compilers do.
    pub fn placed(&self, span: Span, message: &Text) -> Text {
        self.remark(span, message).place_before(message)
    }

    /// Returns each fault where it shows, or `None` if faults could not be looked for.
    pub fn faults(&self) -> Option<Vec<(FaultCode, Remark)>> {
        let findings = self.findings.as_ref().filter(|_| self.build_log.is_none())?;
        let fault =
            |it: &Finding| Some((it.code?, self.remark(it.symptom.span, &it.symptom.message)));
        Some(findings.iter().filter_map(fault).collect())
    }

    /// Returns where the student should look, the likeliest place first.
    pub fn blame(&self) -> Vec<Remark> {
        let clues = self.findings.iter().flatten().take(1).flat_map(|it| &it.blame);
        clues.map(|it| self.remark(it.span, &it.message)).collect()
    }

    /// Says how the memory did, or why that is not known.
    pub fn memory_verdict(&self) -> Text {
        if self.findings.is_some() && self.memory.is_sound().is_none() {
            return tr!(
                "Memory: leaks were not checked, since no game is played right to its end."
            );
        }
        tr!("Memory: {verdict}.", verdict = self.memory.label())
    }

    /// Says why the grade is unsure, if it is.
    pub fn doubt(&self) -> Option<Text> {
        let cause = self.unsure.as_ref()?.cause();
        Some(tr!(
            "This grade is unsure. Only the system's compiler can settle it, but {cause}.",
            cause
        ))
    }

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

    /// Returns the program's tests, result, list and memory, as a class's table shows them.
    pub fn columns(&self) -> [Text; 4] {
        let doubt = if self.unsure.is_some() { "?" } else { "" };
        [
            Text::verbatim(format!("{}/{}{doubt}", self.passed, self.total)),
            self.mistake().map_or_else(|| self.outcome().label(), Mistake::summary),
            self.list.as_ref().map_or(tr!("not checked"), Inspection::label),
            self.memory.label(),
        ]
    }
}
