//! A COBRA program in the class's table, and on its student's page.

use std::collections::BTreeSet;

use super::Report;
use super::html::{element, listing, prose, quotation, sides};
use crate::core::cobra::Script;
use crate::core::cobra::compare::OutputPiece;
use crate::core::cobra::grade::{GradeReport, TestRun};
use crate::core::cobra::transcript::{FRUIT, SNAKE};
use crate::core::grading::{GradeError, Outcome, Remark};
use crate::core::position::Position;
use crate::core::words::printable;
use crate::files::hand_in::HandIn;
use crate::language::{Text, tr};

/// A larger board is no use on a page.
const MOST_CELLS: usize = 10_000;

impl Report for GradeReport {
    fn passed(&self) -> usize {
        self.passed
    }

    fn outcome(&self) -> Outcome {
        self.outcome()
    }

    fn standing(&self) -> Text {
        self.standing()
    }

    fn soundness(&self) -> [Option<bool>; 2] {
        [self.list_code().map(|code| code == "ok"), self.memory.is_sound()]
    }

    fn doubt(&self) -> Option<Text> {
        self.doubt()
    }

    fn obstacle(&self) -> Option<&GradeError> {
        self.unsure.as_ref()
    }

    fn codes(&self) -> [Option<String>; 4] {
        let faults = self.faults().unwrap_or_default();
        let faults: BTreeSet<_> = faults.iter().map(|(code, _)| code.name()).collect();
        [
            self.mistake().map(|it| it.to_string()),
            self.list_code().map(String::from),
            self.memory.leaks.map(|it| it.to_string()),
            Some(Vec::from_iter(faults).join(" ")),
        ]
    }

    fn headings() -> Vec<Text> {
        vec![tr!("Tests"), tr!("Result"), tr!("List"), tr!("Memory")]
    }

    fn cells(&self) -> Vec<Text> {
        self.columns().into()
    }

    fn explanation(&self, hand_in: &HandIn) -> String {
        let mut parts: Vec<_> = self.build_log.iter().map(|log| element("pre", log)).collect();
        parts.extend(self.failure.iter().map(failure));
        let section = |title: Text, remarks: &[Remark]| {
            let title = (!remarks.is_empty()).then(|| element("h2", title));
            title.into_iter().chain(remarks.iter().map(|it| quotation(it, hand_in))).collect()
        };
        let blame = self.blame();
        parts.push(section(tr!("Where to look"), &blame));
        if let Some(list) = &self.list {
            parts.extend([element("h2", tr!("Linked list")), prose("p", list.verdict())]);
            let shown = list.first_fault().filter(|_| list.breaks());
            parts.extend(shown.map(|sight| script(&list.script, sight.line)));
        }
        let faults = self.faults().into_iter().flatten().map(|(_, fault)| fault);
        let faults: Vec<_> = faults.filter(|fault| !blame.contains(fault)).collect();
        parts.extend([section(tr!("Faults"), &faults), section(tr!("Warnings"), &self.warnings)]);
        parts.concat()
    }
}

fn failure(test_run: &TestRun) -> String {
    let mut pieces = vec![(tr!("Script"), script(&test_run.script, test_run.line))];
    if let Some(difference) = &test_run.difference {
        let wrong = difference.cells();
        let has_lines = !test_run.printed.is_empty();
        let as_printed = || element("pre", test_run.printed.join("\n"));
        // What is no board of the right size is shown as it was printed.
        let found = match (&difference.found, difference.misfit) {
            (_, Some(misfit)) => as_printed() + &prose("p", misfit.found_in_words()),
            (OutputPiece::Text(_) | OutputPiece::CutShort(_), _) if has_lines => as_printed(),
            (found, None) => piece(found, &wrong),
        };
        pieces.push((tr!("Expected output"), piece(&difference.expected, &wrong)));
        pieces.push((tr!("Your program"), found));
    }
    let advice = test_run.diagnosis.advice().map(|(_, advice)| advice);
    let remarks = test_run.facts().into_iter().chain(test_run.diagnosis.sentence()).chain(advice);
    let title = element("h2", tr!("The smallest game that fails"));
    let remarks = remarks.map(|remark| prose("p", remark)).collect();
    [title, prose("p", test_run.headline()), sides(pieces), remarks].concat()
}

fn script(script: &Script, marked: usize) -> String {
    listing(script.text().lines(), 1, marked)
}

fn piece(piece: &OutputPiece, wrong: &[Position]) -> String {
    let cells = match piece {
        OutputPiece::Board(cells) if cells.size().area() <= MOST_CELLS => cells,
        OutputPiece::Text(text) => return element("pre", printable(text)),
        other => return element("p", other.noun().capitalised()),
    };
    let cell = |at: Position| {
        let kind = match cells[at] {
            SNAKE => "snake",
            FRUIT => "fruit",
            _ => "empty",
        };
        let mark = if wrong.contains(&at) { " wrong" } else { "" };
        let start = if at.col == 0 { "<tr>" } else { "" };
        start.to_owned() + &element(&format!("td class=\"{kind}{mark}\""), char::from(cells[at]))
    };
    let cells: String = cells.size().positions().map(cell).collect();
    format!("<table class=\"board\">\n{cells}</table>\n")
}
