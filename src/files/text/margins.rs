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

/// Whether the rectangle around the filled cells has a wall on each side, and room within. Anything
/// less is an obstacle on a larger board.
fn is_walled(rows: &[Row], empty: SymbolId) -> bool {
    let left = left_margin(rows, empty);
    let right = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let [top, inner @ .., bottom] = rows else { return false };
    let cell = |row: &Row, col: usize| row.cells.get(col).copied().unwrap_or(empty);
    // A wall may have doors.
    let is_wall = |filled: usize, length: usize| 3 * filled >= 2 * length;
    let is_lid =
        |row| is_wall((left..right).filter(|&col| cell(row, col) != empty).count(), right - left);
    let is_side =
        |col| is_wall(rows.iter().filter(|row| cell(row, col) != empty).count(), rows.len());
    let has_room = |row| (left + 1..right - 1).any(|col| cell(row, col) != cell(top, left));
    let corners = [top, bottom].map(|row| [cell(row, left), cell(row, right - 1)]);
    !corners.as_flattened().contains(&empty)
        && inner.iter().any(has_room)
        && [top, bottom].into_iter().all(is_lid)
        && [left, right - 1].into_iter().all(is_side)
}
