//! Small programs with a mistake each, and all that the machine must say of them.
//!
//! In their files, an empty line parts the programs. `//! KIND: WORDS` ends each line that must get
//! a sentence with those words. A program that does not begin with `#` gets the usual headers.

use std::sync::Arc;

use super::{LIMITS, programs, run_both_ways, source};
use crate::c::{Ending, Machine, Program, Refusal};

const HEADERS: &str = "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n";

/// A line, the kind of what is said of it, and the words.
type Remark = (u32, String, String);

pub fn cases(name: &str) -> Vec<String> {
    let text = std::fs::read_to_string(programs().join("c").join(name)).unwrap();
    let whole =
        |case: &str| format!("{}{case}\n", if case.starts_with('#') { "" } else { HEADERS });
    text.replace('\r', "").split("\n\n").map(whole).collect()
}

fn expected(case: &str) -> Vec<Remark> {
    let mut remarks = Vec::new();
    for (line, text) in (1..).zip(case.lines()) {
        for remark in text.split("//! ").skip(1) {
            let (kind, words) = remark.split_once(": ").unwrap();
            remarks.push((line, kind.into(), words.trim().into()));
        }
    }
    remarks.sort();
    remarks
}

fn said(case: &str) -> Vec<Remark> {
    let program = match Program::compile(&source(case)) {
        Ok(program) => Arc::new(program),
        Err(refusal) => {
            let kind = if let Refusal::Invalid(_) = refusal { "invalid" } else { "unsupported" };
            let note = refusal.note();
            return vec![(note.span.line, kind.into(), note.message.to_string())];
        }
    };
    let machine = run_both_ways(Machine::new(&program, [].into(), LIMITS));
    let mut all: Vec<_> =
        program.warnings.iter().map(|it| (it.span, "warning", &it.message)).collect();
    for fault in &machine.faults {
        all.push((fault.span, fault.kind.code(), &fault.message));
        all.extend(fault.cause.iter().map(|it| (it.span, "cause", &it.message)));
    }
    match &machine.ending {
        Some(Ending::Refused(note)) => all.push((note.span, "unsupported", &note.message)),
        Some(Ending::Aborted(note)) => all.push((note.span, "aborted", &note.message)),
        _ => {}
    }
    let mut remarks: Vec<Remark> = all
        .iter()
        .map(|(span, kind, words)| (span.line, (*kind).into(), words.to_string()))
        .collect();
    remarks.sort();
    remarks
}

fn check(name: &str) {
    let mut wrong = Vec::new();
    for case in cases(name) {
        let said = said(&case);
        let expected = expected(&case);
        let agrees = |(said, expected): (&Remark, &Remark)| {
            said.0 == expected.0 && said.1 == expected.1 && said.2.contains(&expected.2)
        };
        if said.len() != expected.len() || !said.iter().zip(&expected).all(agrees) {
            wrong.push(format!("expected {expected:?}\n but got {said:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_refusal_is_one_sentence_at_its_line() {
    check("refused.txt");
}

#[test]
fn each_fault_and_warning_is_told_at_its_line() {
    check("faults.txt");
}
