//! A table of grades may be replaced by one that keeps all of its students and columns.

use std::collections::HashMap;
use std::path::Path;

use crate::core::words::printable;
use crate::files::choices::{first_few, shown_path};
use crate::files::class::{COLUMNS, FIRST_COLUMNS, Separator, student_key};
use crate::files::decode;
use crate::files::text::Records;
use crate::language::{Text, tr};

/// How many students or columns a refusal names.
const MOST_NAMED: usize = 3;

/// What the new table will say of one hand-in.
#[derive(Clone, Copy)]
pub struct NewRow<'a> {
    pub path: &'a Path,
    pub is_graded: bool,
    pub has_mark: bool,
}

pub fn check_kept(old: &[u8], rows: &[NewRow]) -> Result<(), Text> {
    let text = decode(old).0.replace("\r\n", "\n");
    // A spreadsheet saves with `;` where the decimal mark is a comma.
    let table = Separator::ALL.into_iter().find_map(|it| Table::read(&text, it.0));
    let table = table.ok_or(tr!("it is not a table of grades, and what it holds would be lost"))?;

    let new: HashMap<_, _> =
        rows.iter().map(|it| (student_key(&it.path.to_string_lossy()), it)).collect();
    let mut students = Vec::new();
    let mut unmarked = Vec::new();
    for row in &table.rows {
        let name = table.student(row);
        match new.get(&student_key(&name)) {
            Some(new) if new.is_graded || !table.has(row, "passed") => {
                unmarked.extend((table.has(row, "mark") && !new.has_mark).then_some(name));
            }
            _ => students.push(name),
        }
    }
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
    if !unmarked.is_empty() {
        return Err(tr!(
            "the new table would lack the mark of {names}"
                | "the new table would lack the marks of {names}" % unmarked.len(),
            names = listed(&unmarked)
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
    fn student(&self, row: &[String]) -> String {
        row.get(self.name_column)
            .filter(|name| !name.is_empty())
            .map_or(row.join(","), String::clone)
    }

    fn has(&self, row: &[String], column: &str) -> bool {
        self.headings.iter().zip(row).any(|(heading, cell)| heading == column && !cell.is_empty())
    }

    /// The columns that gridsmith does not write. One without a heading goes by its first value.
    fn added_columns(&self) -> Vec<String> {
        let lines = || std::iter::once(&self.headings).chain(&self.rows);
        let width = lines().map(Vec::len).max().unwrap_or(0);
        // In a table of the first release, a column called `mark` or `id` is the teacher's own.
        let is_newer =
            COLUMNS[FIRST_COLUMNS..].iter().all(|it| self.headings.contains(&(*it).into()));
        let ours = if is_newer { &COLUMNS[..] } else { &COLUMNS[..FIRST_COLUMNS] };
        let is_ours = |column: usize| {
            self.headings.get(column).is_some_and(|heading| {
                ours.contains(&heading.as_str()) && !self.headings[..column].contains(heading)
            })
        };
        let first_value =
            |column: usize| lines().filter_map(|line| line.get(column)).find(|it| !it.is_empty());
        (0..width).filter(|&column| !is_ours(column)).filter_map(first_value).cloned().collect()
    }
}
