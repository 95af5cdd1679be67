//! Which empty cells of a sheet are a board's, and which only lie around it.

use super::rows::Row;
use crate::files::drawing::SymbolId;

/// The rows between two titles.
#[derive(Default)]
pub struct Block {
    pub rows: Vec<Row>,
    pub has_title_above: bool,
    pub has_title_below: bool,
}

fn is_filled(row: &Row) -> bool {
    !row.cells.is_empty()
}

fn left_margin(rows: &[Row], empty: SymbolId) -> usize {
    let margin = |row: &Row| row.cells.iter().take_while(|&&it| it == empty).count();
    rows.iter().filter(|row| is_filled(row)).map(margin).min().unwrap_or(0)
}

fn remove_left_margin(rows: &mut [Row], empty: SymbolId) {
    let margin = left_margin(rows, empty);
    for row in rows.iter_mut().filter(|row| is_filled(row)) {
        row.cells.drain(..margin);
    }
}

impl Block {
    /// Where free cells have a symbol, empty cells are only the sheet around the board.
    pub fn remove_empty_cells(&mut self, empty: SymbolId) {
        self.rows.retain(is_filled);
        remove_left_margin(&mut self.rows, empty);
    }

    /// Where free cells are empty, only a wall all round shows where the board ends. Without one,
    /// the board fills the sheet. Gives the lines that are left out but might have been rows.
    pub fn settle_empty_cells(&mut self, empty: SymbolId) -> Vec<usize> {
        let rows = &mut self.rows;
        let (Some(first), Some(last)) =
            (rows.iter().position(is_filled), rows.iter().rposition(is_filled))
        else {
            rows.clear();
            return Vec::new();
        };
        let touch = |above: &Row, row: &Row| {
            is_filled(above) && is_filled(row) && row.line == above.line + 1
        };
        if rows.chunk_by(touch).all(|part| !is_filled(&part[0]) || is_walled(part, empty)) {
            rows.retain(is_filled);
            rows.chunk_by_mut(touch).for_each(|part| remove_left_margin(part, empty));
            return Vec::new();
        }
        if is_walled(&rows[first..=last], empty) {
            rows.truncate(last + 1);
            rows.drain(..first);
            remove_left_margin(rows, empty);
            return Vec::new();
        }
        let end = if self.has_title_below { last + 1 } else { rows.len() };
        let mut spacers: Vec<_> = rows.drain(end..).map(|row| row.line).collect();
        spacers
            .extend(rows.drain(..if self.has_title_above { first } else { 0 }).map(|it| it.line));
        for row in rows {
            row.cells.resize(row.cells.len() + row.empty_last_cells, empty);
        }
        spacers
    }

    /// Whether its last row is one unbroken wall, so that what follows is no part of it.
    pub fn is_finished(&self, empty: SymbolId) -> bool {
        self.rows.iter().rfind(|row| is_filled(row)).is_none_or(|row| {
            let cells = &row.cells[left_margin(std::slice::from_ref(row), empty)..];
            cells.len() > 2 && cells.iter().all(|&cell| cell == cells[0])
        })
    }
}

/// Whether each side of the rectangle around the filled cells is mostly filled. A solid block is
/// an obstacle, not a wall around anything.
fn is_walled(rows: &[Row], empty: SymbolId) -> bool {
    let left = left_margin(rows, empty);
    let right = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if rows.len() < 2 || right < left + 2 {
        return false;
    }
    let cell = |row: &Row, col: usize| row.cells.get(col).copied().unwrap_or(empty);
    let is_lid =
        |row| 2 * (left..right).filter(|&col| cell(row, col) != empty).count() > right - left;
    let is_side = |col| 2 * rows.iter().filter(|row| cell(row, col) != empty).count() > rows.len();
    let is_solid = |row| (left..right).all(|col| cell(row, col) == cell(&rows[0], left));
    is_lid(&rows[0])
        && is_lid(&rows[rows.len() - 1])
        && is_side(left)
        && is_side(right - 1)
        && !rows.iter().all(is_solid)
}
