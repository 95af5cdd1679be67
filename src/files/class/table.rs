//! The class as CSV, with the keys and codes of the JSON.

use std::path::{Path, PathBuf};

use super::Row;
use crate::core::words::printable;

pub const COLUMNS: [&str; 7] =
    ["program", "passed", "total", "outcome", "mistake", "list", "leaks"];
/// A spreadsheet would take these first characters for the start of a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

pub fn csv(rows: &[Row]) -> String {
    // Without the byte-order mark, Excel garbles the accents of a name.
    let header = format!("\u{feff}{}\r\n", COLUMNS.join(","));
    let line = |(name, report): &Row| {
        let cells = [
            text_cell(name),
            report.passed.to_string(),
            report.total.to_string(),
            report.outcome().to_string(),
            report.mistake().map(|it| it.to_string()).unwrap_or_default(),
            report.list_code().unwrap_or_default().to_owned(),
            report.memory.leaks.map(|it| it.to_string()).unwrap_or_default(),
        ];
        cells.join(",") + "\r\n"
    };
    [header].into_iter().chain(rows.iter().map(line)).collect()
}

/// What is the same for a program's path and its cell in the table, however the path is spelled.
pub fn student_key(name: &str) -> PathBuf {
    let name = printable(name);
    let unguarded = name.strip_prefix('\'').filter(|it| it.trim_start().starts_with(FORMULA_SIGNS));
    let path = Path::new(unguarded.unwrap_or(&name).trim());
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn text_cell(text: &str) -> String {
    let text = printable(text);
    let guard = if text.trim_start().starts_with(FORMULA_SIGNS) { "'" } else { "" };
    if text.contains([',', ';', '"']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
