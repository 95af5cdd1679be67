//! The class as CSV, with the keys and codes of the JSON.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::{Report, Row, full_path};
use crate::core::grading::Weights;
use crate::core::words::printable;
use crate::language::{Text, tr};

/// A new column goes last, because scripts may count them.
pub const COLUMNS: [&str; 13] = [
    "program", "passed", "total", "outcome", "mistake", "list", "leaks", "student", "id", "mark",
    "files", "notes", "faults",
];
/// The first release wrote only so many of them.
pub const FIRST_COLUMNS: usize = 7;
/// A spreadsheet would take these first characters for the start of a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// What stands between the columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Separator(pub u8);

impl Separator {
    pub const ALL: [Self; 5] = [Self(b','), Self(b';'), Self(b'\t'), Self(b'|'), Self(b':')];

    /// A spreadsheet splits at `;` where the decimal mark is a comma.
    pub fn of_current_language() -> Self {
        Self(if Text::decimal(0.5, 1).to_string().contains(',') { b';' } else { b',' })
    }
}

impl FromStr for Separator {
    type Err = Text;

    fn from_str(word: &str) -> Result<Self, Text> {
        let word = if ["tab", "\\t"].contains(&word) { "\t" } else { word };
        let found = Self::ALL.into_iter().find(|it| word.as_bytes() == [it.0]);
        found.ok_or(tr!("give `,`, `;`, `|`, `:` or `tab`"))
    }
}

pub fn csv<R: Report>(rows: &[Row<R>], weights: Option<Weights>, separator: Separator) -> String {
    let separator = char::from(separator.0);
    let decimal_mark = if separator == ';' { "," } else { "." };
    let text = |text: &str| Some(text_cell(text, separator));
    let line = |row: &Row<R>| {
        let [mistake, list, leaks, faults] = row.report.as_ref().map(R::codes).unwrap_or_default();
        let student = &row.hand_in.student;
        let notes = Text::join(row.all_notes(weights), "; ");
        let cells: [_; COLUMNS.len()] = [
            text(&row.hand_in.path.to_string_lossy()),
            row.passed().map(|it| it.to_string()),
            Some(row.total.to_string()),
            Some(row.outcome().to_string()),
            mistake,
            list,
            leaks,
            text(&student.name),
            student.id.map(|it| it.to_string()),
            row.mark(weights).map(|it| it.to_string().replace('.', decimal_mark)),
            text(&row.hand_in.file_names().join(", ")),
            text(&notes.to_string()),
            faults,
        ];
        cells.map(Option::unwrap_or_default)
    };
    let lines = [COLUMNS.map(String::from)].into_iter().chain(rows.iter().map(line));
    let lines = lines.map(|cells| cells.join(&separator.to_string()) + "\r\n");
    // Without the byte-order mark, Excel garbles the accents of a name.
    ["\u{feff}".to_owned()].into_iter().chain(lines).collect()
}

/// What is the same for a program's path and its cell in the table, however the path is spelled.
pub fn student_key(name: &str) -> PathBuf {
    let name = printable(name);
    let unguarded = name.strip_prefix('\'').filter(|it| it.trim_start().starts_with(FORMULA_SIGNS));
    let path = Path::new(unguarded.unwrap_or(&name).trim());
    full_path(path)
}

fn text_cell(text: &str, separator: char) -> String {
    let text = printable(text);
    let guard = if text.trim_start().starts_with(FORMULA_SIGNS) { "'" } else { "" };
    if text.contains([',', ';', '"', separator]) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
