//! A table of grades may be replaced by one that keeps all of its students and columns.

use crate::core::words::printable;
use crate::files::choices::{first_few, shown_path};
use crate::files::class::{COLUMNS, student_key};
use crate::files::decode;
use crate::files::text::Records;
use crate::language::{Text, tr};

/// How many students or columns a refusal names.
const MOST_NAMED: usize = 3;

pub fn check_kept(old: &[u8], programs: &[String]) -> Result<(), Text> {
    let text = decode(old).0.replace("\r\n", "\n");
    // A spreadsheet saves with `;` where the decimal mark is a comma.
    let table = [b',', b';'].into_iter().find_map(|separator| Table::read(&text, separator));
    let table = table.ok_or(tr!("it is not a table of grades, and what it holds would be lost"))?;

    let graded: Vec<_> = programs.iter().map(|name| student_key(name)).collect();
    let mut students = table.students();
    students.retain(|name| !graded.contains(&student_key(name)));
    if !students.is_empty() {
        return Err(tr!(
            "the new table would lack the row of {names}"
                | "the new table would lack the rows of {names}" % students.len(),
            names = listed(&students)
        ));
    }
    let columns = table.added_columns();
    if !columns.is_empty() {
        return Err(tr!(
            "the new table would lack the column {names}"
                | "the new table would lack the columns {names}" % columns.len(),
            names = listed(&columns)
        ));
    }
    Ok(())
}

fn listed(names: &[String]) -> Text {
    // Students' paths start alike, so a long one keeps its end.
    first_few(names.iter().map(|name| shown_path(&printable(name))), MOST_NAMED)
}

struct Table {
    headings: Vec<String>,
    /// Empty rows are left out.
    rows: Vec<Vec<String>>,
    /// The place of the programs' names in a row.
    name_column: usize,
}

impl Table {
    /// Returns `None` unless it has the headings of the programs and of the tests that they passed.
    fn read(text: &str, separator: u8) -> Option<Self> {
        let mut records = Records::new(text, separator);
        let mut next_row = || {
            records.advance()?;
            Some(records.values().map(str::to_owned).collect::<Vec<_>>())
        };
        let headings = next_row()?;
        let place = |wanted: &str| headings.iter().position(|heading| heading == wanted);
        let name_column = place(COLUMNS[0])?;
        place(COLUMNS[1])?;
        let rows = std::iter::from_fn(next_row).filter(|row| row.iter().any(|it| !it.is_empty()));
        Some(Self { headings, rows: rows.collect(), name_column })
    }

    /// A row without a name, such as one of averages, goes by what it holds.
    fn students(&self) -> Vec<String> {
        let name = |row: &Vec<String>| match row.get(self.name_column) {
            Some(name) if !name.is_empty() => name.clone(),
            _ => row.join(","),
        };
        self.rows.iter().map(name).collect()
    }

    /// The columns that gridsmith does not write. One without a heading goes by its first value.
    fn added_columns(&self) -> Vec<String> {
        let lines = || std::iter::once(&self.headings).chain(&self.rows);
        let width = lines().map(Vec::len).max().unwrap_or(0);
        let is_ours = |column: usize| {
            self.headings.get(column).is_some_and(|heading| {
                COLUMNS.contains(&heading.as_str()) && !self.headings[..column].contains(heading)
            })
        };
        let first_value =
            |column: usize| lines().filter_map(|line| line.get(column)).find(|it| !it.is_empty());
        (0..width).filter(|&column| !is_ours(column)).filter_map(first_value).cloned().collect()
    }
}
