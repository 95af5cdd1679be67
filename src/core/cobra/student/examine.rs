//! Grades source, and decides when the machine's word is enough.
//!
//! A program without a fault does the same on every system, so the machine alone grades it. If a
//! fault makes the result depend on the system, or the machine cannot run the program, the
//! compiler gives the grade. Without a compiler, the machine's grade stands, marked as unsure.

use std::sync::Arc;

use super::blame::Investigation;
use super::runner::{MachineRunner, judge};
use super::{Clue, FaultCode, Finding, Student, start};
use crate::c::{Fault, FaultKind, Program, Refusal, Source, SourceFile, SourceNote};
use crate::core::cobra::grade::{Game, GradeReport, GradedBy, MemoryReport, Scope, TestSuite};
use crate::core::cobra::inspect::{Inspection, primer};
use crate::core::grading::{GradeError, Outcome};
use crate::language::tr;

/// A longer game tells no more of the list, and takes longer.
const LONGEST_INSPECTED_GAME: usize = 45;
/// The faults of at most this many games are explained.
const MOST_INVESTIGATIONS: usize = 5;

/// Grades the output with the system's compiler. It is given a small game that is likely to fail.
type Compiler<'a> = &'a dyn Fn(Option<&Game>) -> Result<GradeReport, GradeError>;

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
        let mut runner =
            MachineRunner { program, goes_on: self.goes_on, faults: Vec::new(), refusal: None };
        let mut report = match (self.suite.grade(&mut runner, self.scope, None), runner.refusal) {
            (_, Some(note)) => return self.of_refused(&program.files, &Refusal::Unsupported(note)),
            (report, None) => report?,
        };
        report.graded_by = Some(GradedBy::Machine);
        report.name_files(&program.files);
        report.warnings =
            program.warnings.iter().map(|it| report.remark(it.span, &it.message)).collect();
        let failed = report.failure.as_ref().and_then(|it| Game::of(it.script.clone()));
        if !matches!(self.scope, Scope::OutputOnly) {
            self.explain(
                &Student::new(program.clone()),
                failed.as_ref(),
                &runner.faults,
                &mut report,
            );
        }
        let mut faults = runner.faults.iter().flat_map(|(_, faults)| faults);
        if self.needs_compiler || faults.any(|it| it.kind.depends_on_system()) {
            match (self.compiler)(failed.as_ref()) {
                Ok(GradeReport { passed, failure, build_log, .. }) => {
                    // A wrong output that only the machine gives is no finding of its own.
                    if let Some(findings) = &mut report.findings {
                        findings.retain(|it| it.code.is_some() || failure.is_some());
                    }
                    report = GradeReport {
                        passed,
                        failure,
                        build_log,
                        graded_by: Some(GradedBy::Compiler),
                        ..report
                    };
                }
                Err(GradeError::Cancelled) => return Err(GradeError::Cancelled),
                Err(cause) => report.unsure = Some(cause),
            }
        }
        Ok(report)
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
        let placed = report.remark(span, &message).place_before(&message);
        report = match ((self.compiler)(None), refusal) {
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

    /// Adds the list, the memory and the findings to a report.
    fn explain(
        &self,
        student: &Student,
        failed: Option<&Game>,
        runs: &[(String, Vec<Fault>)],
        report: &mut GradeReport,
    ) {
        let games = self.suite.games_in(self.scope);
        let is_short = |game: &&Game| games.len() == 1 || game.weight().0 <= LONGEST_INSPECTED_GAME;
        let faults_in = |game: &Game| {
            runs.iter().rfind(|it| it.0 == game.script.text()).map_or(&[][..], |it| &it.1)
        };
        let mut lists = Vec::new();
        let mut played_right = Vec::new();
        for (index, game) in failed.into_iter().chain(games.iter().filter(is_short)).enumerate() {
            let is_stuck = faults_in(game)
                .iter()
                .any(|it| matches!(it.kind, FaultKind::EndlessLoop | FaultKind::StackOverflow));
            if is_stuck && index > 0 {
                continue;
            }
            let mut machine =
                start(&student.program, game, self.suite.timeout / if is_stuck { 8 } else { 1 });
            machine.run();
            let test_run = judge(self.suite, game, &machine);
            played_right.extend(
                (test_run.plays_right()
                    && matches!(machine.ending, Some(crate::c::Ending::Exited(_))))
                .then_some(game),
            );
            lists.push((game, student.comparable_list(game, &test_run)));
        }
        // A program that plays wrongly may leave in haste, so what it leaves then does not count.
        let counts = |game: &Game, fault: &Fault| {
            !fault.kind.is_left_at_end()
                || played_right.iter().any(|it| it.script.text() == game.script.text())
        };
        let broken = lists.iter().find(|(_, list)| list.breaks());
        let mut findings: Vec<Finding> = Vec::new();
        let mut investigations = 0;
        for game in failed.into_iter().chain(broken.map(|it| it.0)).chain(games) {
            let is_new = |fault: &Fault| {
                counts(game, fault)
                    && !is_known(
                        &findings,
                        Some(FaultCode::Machine(fault.kind)),
                        fault.span.place(),
                    )
            };
            let is_first = findings.is_empty() && (failed.is_some() || broken.is_some());
            if investigations == MOST_INVESTIGATIONS
                || !(is_first || faults_in(game).iter().any(is_new))
            {
                continue;
            }
            investigations += 1;
            let investigation = Investigation::new(student, self.suite, game);
            for finding in investigation.findings(findings.is_empty(), |fault| counts(game, fault))
            {
                let repeats_list = findings.iter().any(|it| {
                    it.code == finding.code && !matches!(it.code, Some(FaultCode::Machine(_)))
                });
                let is_wanted = finding.code.is_some() || investigations == 1;
                if is_wanted
                    && !repeats_list
                    && !is_known(&findings, finding.code, finding.symptom.span.place())
                {
                    findings.push(finding);
                }
            }
        }
        report.memory = memory(&findings, !played_right.is_empty(), report);
        report.findings = Some(findings);
        report.list = worst_list(lists.into_iter().map(|it| it.1), report.outcome());
    }
}

fn is_known(findings: &[Finding], code: Option<FaultCode>, place: (u16, u32)) -> bool {
    findings.iter().any(|it| it.code == code && it.symptom.span.place() == place)
}

/// A fault counts for more than a list that could not be seen, and that for more than a sound one
/// if it is the failing game's.
fn worst_list(lists: impl Iterator<Item = Inspection>, outcome: Outcome) -> Option<Inspection> {
    let rank = |(index, list): &(usize, Inspection)| match list.unchecked {
        None if list.problem().is_some() => 0,
        Some(_) if *index == 0 && outcome != Outcome::Pass => 1,
        None => 2,
        Some(_) => 3,
    };
    lists.enumerate().min_by_key(rank).map(|it| it.1)
}

fn memory(findings: &[Finding], has_played_right: bool, report: &GradeReport) -> MemoryReport {
    let has = |kind| findings.iter().any(|it| it.code == Some(FaultCode::Machine(kind)));
    let is_invalid = |it: &&Finding| matches!(it.code, Some(FaultCode::Machine(kind)) if kind == FaultKind::NullPointer || kind.depends_on_system());
    let invalid_access = findings.iter().find(is_invalid).map(|Finding { symptom, .. }| {
        report.remark(symptom.span, &symptom.message).place_before(&symptom.message)
    });
    MemoryReport {
        leaks: has_played_right.then(|| has(FaultKind::Leak)),
        never_freed: has(FaultKind::NeverFreed),
        invalid_access,
    }
}
