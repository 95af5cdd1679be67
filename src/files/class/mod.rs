//! Exports a graded class as a table for a spreadsheet, and as pages for a browser.

mod page;
mod table;
#[cfg(test)]
mod tests;

pub use page::{page_names, pages};
pub use table::{COLUMNS, csv, student_key};

use crate::core::cobra::grade::GradeReport;

/// A program's name, and its report.
pub type Row = (String, GradeReport);
