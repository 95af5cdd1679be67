//! A graded class on the terminal.

use std::borrow::Cow;
use std::io::{self, Write};

use serde::Serialize;

use super::PrintedReport;
use crate::cli::Output;
use crate::cli::outcome::{file_name, tell};
use crate::core::grading::{Outcome, Weights};
use crate::core::words::printable;
use crate::files::class::{Report, Row};
use crate::files::hand_in::HandIn;
use crate::language::{Text, tr};

pub fn json<R: PrintedReport>(
    out: &mut Output,
    row: &Row<R>,
    weights: Option<Weights>,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<'a, T> {
        program: Cow<'a, str>,
        passed: Option<usize>,
        total: usize,
        outcome: Outcome,
        #[serde(flatten)]
        of_the_game: T,
        student: &'a str,
        id: Option<u64>,
        mark: Option<f64>,
        files: Vec<&'a str>,
        notes: Vec<String>,
    }
    let blank = R::default();
    let line = Line {
        program: row.hand_in.path.to_string_lossy(),
        passed: row.passed(),
        total: row.total,
        outcome: row.outcome(),
        of_the_game: row.report.as_ref().unwrap_or(&blank).json(),
        student: &row.hand_in.student.name,
        id: row.hand_in.student.id,
        mark: row.mark(weights),
        files: row.hand_in.file_names(),
        notes: row.notes().into_iter().map(String::from).collect(),
    };
    writeln!(out, "{}", serde_json::to_string(&line)?)
}

/// Explains the grade of a program that is graded alone.
pub fn alone<R: PrintedReport>(
    out: &mut Output,
    row: &Row<R>,
    weights: Option<Weights>,
) -> io::Result<()> {
    let name = name(&row.hand_in);
    let report = match &row.report {
        Ok(report) => report,
        Err(_) if row.outcome() == Outcome::NotRun => return Ok(()),
        Err(error) => return writeln!(out, "{name}: {}.", error.cause().capitalised()),
    };
    writeln!(out, "{name}: {}", report.standing())?;
    if let Some(files) = other_files(&row.hand_in) {
        writeln!(out, "{}", tr!("Taken as your program: {files}.", files))?;
    }
    if let Some(sentence) = row.mark_sentence(weights) {
        writeln!(out, "{sentence}")?;
    }
    report.print_details(out)
}

/// Prints a row for each hand-in, and how many passed. A column with nothing in it is left out.
pub fn table<R: Report>(
    out: &mut Output,
    rows: &[Row<R>],
    weights: Option<Weights>,
) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    let line = |first: Text, middle: Vec<Text>, last: [Text; 2]| {
        [first].into_iter().chain(middle).chain(last).map(String::from).collect::<Vec<_>>()
    };
    let mut lines =
        vec![line(tr!("Program"), R::headings(), [tr!("a grade" => "Mark"), tr!("Files")])];
    lines.extend(rows.iter().map(|row| {
        let files = Text::verbatim(other_files(&row.hand_in).unwrap_or_default());
        line(Text::verbatim(name(&row.hand_in)), row.cells(), [row.shown_mark(weights), files])
    }));
    let width = |column: usize| {
        let widths = lines.iter().map(|line| line[column].chars().count());
        widths.max().filter(|_| lines[1..].iter().any(|line| !line[column].is_empty()))
    };
    let widths: Vec<_> = (0..lines[0].len()).map(width).collect();
    for line in &lines {
        let padded =
            |(cell, width): (_, &Option<usize>)| width.map(|width| format!("{cell:<width$}"));
        let cells: Vec<_> = line.iter().zip(&widths).filter_map(padded).collect();
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    let passed = rows.iter().filter(|row| row.outcome() == Outcome::Pass).count();
    writeln!(out, "{}", Outcome::tally(passed, rows.len()))
}

/// Prints to standard error what the teacher should check by hand.
pub fn notes<R: PrintedReport>(
    rows: &[Row<R>],
    weights: Option<Weights>,
    were_details_printed: bool,
) {
    let mut remarks = Vec::new();
    for row in rows {
        let name = name(&row.hand_in);
        let doubt = row.report.as_ref().ok().and_then(Report::doubt);
        for note in row.hand_in.notes.iter().chain(&doubt.or_else(|| row.why_unmarked(weights))) {
            tell(&tr!("note: {name}: {note}", name, note));
        }
        let Ok(report) = &row.report else { continue };
        for remark in report.remarks() {
            if !were_details_printed && !remarks.contains(&remark) {
                remarks.push(remark);
            }
        }
    }
    remarks.iter().for_each(tell);
}

/// Moodle's paths are too long for a table.
fn name(hand_in: &HandIn) -> String {
    if hand_in.student.id.is_some() {
        printable(&hand_in.student.label())
    } else {
        file_name(&hand_in.path)
    }
}

/// Lists the files that were taken, unless the hand-in is that one file.
fn other_files(hand_in: &HandIn) -> Option<String> {
    let names = hand_in.file_names();
    (!names.iter().all(|name| hand_in.path.ends_with(name))).then(|| printable(&names.join(", ")))
}
