//! What tables and array literals share: rows of separate values.

use crate::core::diagnostic::Diagnostic;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::files::drawing::{Board, Drawing, SymbolId};
use crate::language::tr;

pub struct Row {
    /// Counted from 1.
    pub line: usize,
    pub cells: Vec<SymbolId>,
    /// How many a sheet has after `cells`.
    pub empty_last_cells: usize,
}

/// A number, a truth value, one character or nothing.
pub fn is_cell(value: &str) -> bool {
    value.chars().nth(1).is_none() || number(value).is_some()
}

/// Programs write the same number in many ways: `1`, `1.0`, `1,0`, `1.000e+00`, `TRUE`.
pub fn number(value: &str) -> Option<f64> {
    if !value.starts_with(|it: char| it.is_ascii_digit() || it == '-') {
        let truth = ["false", "true"].iter().position(|it| it.eq_ignore_ascii_case(value));
        return truth.map(|truth| truth as f64);
    }
    let with_comma = || value.replace(',', ".").parse().ok();
    value.parse().ok().or_else(with_comma).filter(|number: &f64| number.is_finite())
}

pub fn symbol(drawing: &mut Drawing, value: &str) -> Result<SymbolId, Diagnostic> {
    if let Ok(character) = value.parse() {
        return drawing.character(character);
    }
    match number(value) {
        Some(number) => drawing.symbol(&(number + 0.0).to_string()),
        None => drawing.symbol(value),
    }
}

/// Short rows are filled with free cells, which is worth a warning unless such cells are left empty.
pub fn board(drawing: &mut Drawing, rows: &[Row], may_be_short: bool) -> Result<Board, Diagnostic> {
    let cols = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let size = Size::checked(rows.len(), cols, MAX_SIDE)?;
    let is_told = may_be_short || drawing.warnings.iter().any(|it| it.code == "short-row");
    if let Some(short) = rows.iter().find(|row| !is_told && row.cells.len() < cols) {
        let message = tr!(
            "this row has {n} cell and the longest has {cols}, so it is filled with free cells"
                | "this row has {n} cells and the longest has {cols}, so it is filled with free cells"
                    % short.cells.len(),
            cols
        );
        drawing.warn(Diagnostic::warning("short-row", message).at_line(short.line));
    }
    let (mut cells, empty) = (Vec::with_capacity(size.area()), drawing.symbol("")?);
    for (index, row) in rows.iter().enumerate() {
        cells.extend(&row.cells);
        cells.resize((index + 1) * cols, empty);
    }
    Ok(Board::new(size, cells))
}
