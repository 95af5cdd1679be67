//! Turns a program's runs in the machine into its findings, and its verdicts on list and memory.

use super::blame::Investigation;
use super::runner::MachineRun;
use super::{FaultCode, Finding, Student};
use crate::c::{Fault, FaultKind, Span};
use crate::core::cobra::grade::{Game, GradeReport, MemoryReport, TestSuite};
use crate::core::cobra::inspect::{Inspection, ListState, Target};

/// The faults of at most this many games are explained.
const MOST_INVESTIGATIONS: usize = 5;

/// A game, and how the program played it.
pub type Played<'a> = (&'a Game, &'a MachineRun);

/// The smallest game that fails comes first in `played`, if there is one.
pub fn explain(student: &Student, suite: &TestSuite, played: &[Played], report: &mut GradeReport) {
    let has_failed = report.failure.is_some();
    // One game in which the program is stuck tells enough of its list.
    let watched = played.iter().enumerate().filter(|(index, it)| *index == 0 || !it.1.is_stuck());
    let lists: Vec<_> = watched.filter_map(|(_, it)| Some((it, it.1.list.as_ref()?))).collect();
    let broken = lists.iter().find(|(_, list)| list.breaks());
    let failed = played.first().filter(|_| has_failed);
    let mut wrong: Vec<_> = failed.into_iter().chain(broken.map(|it| it.0)).copied().collect();
    wrong.dedup_by_key(|(game, _)| game.script.text().to_owned());
    if failed.zip(broken).is_some_and(|(failed, broken)| explains_crash(broken.1, failed.1)) {
        wrong.reverse();
    }

    let findings = findings(student, suite, &wrong, played);
    report.memory = memory(&findings, played.iter().any(|it| it.1.can_show_leaks()), report);
    report.findings = Some(findings);
    report.list = worst_list(lists.into_iter().map(|it| it.1), has_failed);
}

/// A link that is left NULL is the likely cause of following NULL, even if that ends the smallest
/// game before its list can be seen.
fn explains_crash(list: &Inspection, run: &MachineRun) -> bool {
    let pointer = list.first_fault().and_then(ListState::broken_pointer);
    matches!(pointer, Some((_, _, Target::Null)))
        && run.faults.iter().any(|it| it.kind == FaultKind::NullPointer)
}

/// Investigates the games whose output or list is `wrong`, and then any game with a new fault.
fn findings(
    student: &Student,
    suite: &TestSuite,
    wrong: &[Played],
    all: &[Played],
) -> Vec<Finding> {
    let mut findings: Vec<Finding> = Vec::new();
    let mut investigations = 0;
    for (index, (game, run)) in wrong.iter().chain(all).enumerate() {
        let counts = |fault: &Fault| !fault.kind.is_left_at_end() || run.can_show_leaks();
        let is_new = |it: &Fault| {
            counts(it) && !is_known(&findings, Some(FaultCode::Machine(it.kind)), it.span)
        };
        let is_first = findings.is_empty();
        let is_due = index < wrong.len() || run.faults.iter().any(is_new);
        if !is_due || investigations == MOST_INVESTIGATIONS {
            continue;
        }
        investigations += 1;
        for finding in Investigation::new(student, suite, game).findings(is_first, counts) {
            // A wrong output is explained only for the first game.
            let is_wanted = finding.code.is_some() || investigations == 1;
            if is_wanted && !is_known(&findings, finding.code, finding.symptom.span) {
                findings.push(finding);
            }
        }
    }
    findings
}

/// A fault of the machine is told once for each line, and anything else only once.
fn is_known(findings: &[Finding], code: Option<FaultCode>, span: Span) -> bool {
    let is_by_line = matches!(code, Some(FaultCode::Machine(_)));
    let is_there = |it: &Finding| !is_by_line || it.symptom.span.place() == span.place();
    findings.iter().any(|it| it.code == code && is_there(it))
}

/// A fault counts for more than a list that could not be seen, and that for more than a sound one
/// if it is the failing game's.
fn worst_list<'a>(
    lists: impl Iterator<Item = &'a Inspection>,
    has_failed: bool,
) -> Option<Inspection> {
    let rank = |&(index, list): &(usize, &Inspection)| match list.unchecked {
        None if list.problem().is_some() => 0,
        Some(_) if index == 0 && has_failed => 1,
        None => 2,
        Some(_) => 3,
    };
    lists.enumerate().min_by_key(rank).map(|it| it.1.clone())
}

fn memory(findings: &[Finding], can_show_leaks: bool, report: &GradeReport) -> MemoryReport {
    let find = |is_meant: fn(FaultKind) -> bool| {
        findings.iter().find(|it| matches!(it.code, Some(FaultCode::Machine(it)) if is_meant(it)))
    };
    let invalid = find(|it| it == FaultKind::NullPointer || it.depends_on_system());
    MemoryReport {
        leaks: can_show_leaks.then(|| find(|it| it == FaultKind::Leak).is_some()),
        never_freed: find(|it| it == FaultKind::NeverFreed).is_some(),
        invalid_access: invalid.map(|it| report.placed(it.symptom.span, &it.symptom.message)),
    }
}
