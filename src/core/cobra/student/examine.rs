//! Grades source, and decides when the machine's word is enough.
//!
//! A program without a fault does the same on every system, so the machine alone grades it. If a
//! fault makes the result depend on the system, or the machine cannot run the program, the
//! compiler gives the grade. Without a compiler, the machine's grade stands, marked as unsure.

use std::collections::HashMap;
use std::sync::Arc;

use super::explain::explain;
use super::runner::{MachineRun, start};
use super::{Clue, Finding, Student};
use crate::c::{Ending, Program, Refusal, Source, SourceFile, SourceNote};
use crate::core::cobra::grade::{Forecast, Game, GradeReport, GradedBy, Scope, TestSuite};
use crate::core::cobra::inspect::{Inspection, primer};
use crate::core::grading::GradeError;
use crate::language::tr;

/// A longer game tells no more of the list, and takes longer.
const LONGEST_INSPECTED_GAME: usize = 45;

/// Grades the output with the system's compiler.
type Compiler<'a> = &'a dyn Fn(&Forecast) -> Result<GradeReport, GradeError>;

pub struct Grading<'a> {
    pub suite: &'a TestSuite,
    pub scope: Scope<'a>,
    /// This is called before each run, and returns whether to go on.
    pub goes_on: &'a dyn Fn() -> bool,
    pub compiler: Compiler<'a>,
    /// The course's flags change what the source means, so the machine's run would be of no use.
    pub needs_compiler: bool,
}

impl Grading<'_> {
    pub fn of(&self, source: &Source) -> Result<GradeReport, GradeError> {
        match Program::compile(source) {
            Ok(program) => self.of_program(&Arc::new(program)),
            Err(refusal) => self.of_refused(&source.files(), &refusal),
        }
    }

    fn of_program(&self, program: &Arc<Program>) -> Result<GradeReport, GradeError> {
        let is_quick = matches!(self.scope, Scope::OutputOnly);
        let student = (!is_quick).then(|| Student::new(program.clone()));
        // A run that was cut short is tried again with more time, and only the last one counts.
        let mut runs = HashMap::new();
        let mut refusal = None;
        let graded = self.suite.grade(self.scope, &Forecast::default(), &mut |game, time| {
            if !(self.goes_on)() {
                return Err(GradeError::Cancelled);
            }
            let mut machine = start(program, game, time);
            let watcher = student.as_ref().filter(|_| self.has_its_list_watched(game));
            let run =
                MachineRun::of(self.suite, game, &mut machine, watcher.map(|it| &it.inspector));
            if let Some(Ending::Refused(note)) = machine.ending {
                refusal = Some(Refusal::Unsupported(note));
                return Err(GradeError::Cancelled);
            }
            let test_run = run.test_run.clone();
            runs.insert(game.script.text().to_owned(), run);
            Ok(test_run)
        });
        if let Some(refusal) = refusal {
            return self.of_refused(&program.files, &refusal);
        }
        let mut report = GradeReport { graded_by: Some(GradedBy::Machine), ..graded? };
        report.name_files(&program.files);
        report.warnings =
            program.warnings.iter().map(|it| report.remark(it.span, &it.message)).collect();

        let failed = report.failure.as_ref().and_then(|it| Game::of(it.script.clone()));
        if let Some(student) = &student {
            if let Some(game) = &failed
                && let Some(run @ MachineRun { list: None, .. }) = runs.get_mut(game.script.text())
            {
                run.list = Some(student.comparable_list(game, &run.test_run));
            }
            let games = failed.iter().chain(self.suite.games_in(self.scope));
            let played: Vec<_> = games.map(|game| (game, &runs[game.script.text()])).collect();
            explain(student, self.suite, &played, &mut report);
        }
        let mut faults = runs.values().flat_map(|run| &run.faults);
        if !self.needs_compiler && !faults.any(|it| it.kind.depends_on_system()) {
            return Ok(report);
        }
        // With flags that change the source's meaning, the machine has run another program.
        let endless = runs.into_values().filter(|run| run.is_endless && !self.needs_compiler);
        let endless = endless.map(|run| run.test_run).collect();
        self.settle(report, &Forecast { suspect: failed, endless })
    }

    fn has_its_list_watched(&self, game: &Game) -> bool {
        let games = self.suite.games_in(self.scope);
        let is_short = games.len() == 1 || game.weight().0 <= LONGEST_INSPECTED_GAME;
        is_short && games.iter().any(|it| it.script.text() == game.script.text())
    }

    /// Puts the compiler's grade in the place of the machine's, or marks that as unsure.
    fn settle(
        &self,
        mut report: GradeReport,
        forecast: &Forecast,
    ) -> Result<GradeReport, GradeError> {
        match (self.compiler)(forecast) {
            Ok(GradeReport { passed, failure, build_log, graded_by, .. }) => {
                // A wrong output that only the machine gives is no finding of its own.
                if let Some(findings) = &mut report.findings {
                    findings.retain(|it| it.code.is_some() || failure.is_some());
                }
                Ok(GradeReport { passed, build_log, failure, graded_by, ..report })
            }
            Err(GradeError::Cancelled) => Err(GradeError::Cancelled),
            Err(cause) => Ok(GradeReport { unsure: Some(cause), ..report }),
        }
    }

    fn of_refused(
        &self,
        files: &[SourceFile],
        refusal: &Refusal,
    ) -> Result<GradeReport, GradeError> {
        let SourceNote { span, message } = refusal.note().clone();
        let mut report =
            GradeReport { total: self.suite.games_in(self.scope).len(), ..GradeReport::default() };
        report.name_files(files);
        let placed = report.placed(span, &message);
        report = match ((self.compiler)(&Forecast::default()), refusal) {
            (Ok(compiled), _) => GradeReport { file_names: report.file_names, ..compiled },
            (Err(GradeError::Cancelled), _) => return Err(GradeError::Cancelled),
            (Err(cause), Refusal::Invalid(_)) => GradeReport {
                build_log: Some(String::new()),
                graded_by: Some(GradedBy::Machine),
                unsure: Some(cause),
                ..report
            },
            (Err(error), Refusal::Unsupported(_)) => {
                let cause = tr!(
                    "{refusal} The system's compiler could run it, but {cause}",
                    refusal = placed,
                    cause = error.cause()
                );
                return Err(if let GradeError::Unconfinable(_) = error {
                    GradeError::Unconfinable(cause)
                } else {
                    GradeError::Cannot(cause)
                });
            }
        };
        let script = primer().script;
        if report.build_log.is_none() {
            let reason = tr!("the C machine cannot run the program ({refusal})", refusal = placed);
            report.list = Some(Inspection::unchecked(&script, reason));
        } else if let Refusal::Invalid(_) = refusal {
            let symptom = Clue { span, step: None, message };
            report.findings =
                Some(vec![Finding { code: None, script, blame: vec![symptom.clone()], symptom }]);
        }
        Ok(report)
    }
}
