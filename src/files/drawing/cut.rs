//! Which part of a drawing is a board, and where in it each cell is read.

use serde::{Deserialize, Serialize};

use super::{Drawing, SymbolId};
use crate::core::position::{Position, Size};

/// A rectangle of characters, table cells or pixels, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crop {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

impl Crop {
    pub fn all_of(size: Size) -> Self {
        Self { left: 0, top: 0, width: size.cols, height: size.rows }
    }

    pub fn size(self) -> Size {
        Size::new(self.height, self.width)
    }

    pub fn right(self) -> usize {
        self.left.saturating_add(self.width)
    }

    pub fn bottom(self) -> usize {
        self.top.saturating_add(self.height)
    }

    pub fn contains(self, at: Position) -> bool {
        (self.top..self.bottom()).contains(&at.row) && (self.left..self.right()).contains(&at.col)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cut {
    pub crop: Crop,
    /// These are the drawing's rows and columns at which the cells are read, in ascending order.
    pub rows: Vec<usize>,
    pub cols: Vec<usize>,
}

impl Cut {
    /// Divides `crop` into equal cells, and reads each at its middle.
    pub fn evenly(crop: Crop, size: Size) -> Self {
        let middles = |start: usize, length: usize, cells: usize| {
            let middle = |cell| (2 * cell as u64 + 1) * length as u64 / (2 * cells as u64);
            (0..cells).map(|cell| start + middle(cell) as usize).collect()
        };
        let rows = middles(crop.top, crop.height, size.rows);
        Self { crop, rows, cols: middles(crop.left, crop.width, size.cols) }
    }

    pub fn whole(crop: Crop) -> Self {
        Self::evenly(crop, crop.size())
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows.len(), self.cols.len())
    }

    /// Returns whether a crop and a size say all about it.
    pub fn is_even(&self) -> bool {
        *self == Self::evenly(self.crop, self.size())
    }

    /// Returns the cell that is read nearest to a place in the drawing, if that is within the crop.
    pub fn cell_at(&self, at: Position) -> Option<Position> {
        let nearest =
            |lines: &[usize], to| (0..lines.len()).min_by_key(|&it| lines[it].abs_diff(to));
        let cell = Position::new(nearest(&self.rows, at.row)?, nearest(&self.cols, at.col)?);
        self.crop.contains(at).then_some(cell)
    }

    pub fn symbol(&self, drawing: &Drawing, cell: Position) -> SymbolId {
        drawing.at(self.rows[cell.row], self.cols[cell.col])
    }

    /// Returns the symbols of the cells in reading order.
    pub fn symbols(&self, drawing: &Drawing) -> impl Iterator<Item = SymbolId> {
        self.rows.iter().flat_map(move |&row| drawing.in_columns(row, &self.cols))
    }
}
