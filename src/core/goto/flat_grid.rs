//! The working memory of a search.

use std::ops::{Index, IndexMut};

use super::Square;
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};

/// A grid stored in one `Vec`, which is faster to read and write than a [`Grid`].
#[derive(Debug, Clone)]
pub struct FlatGrid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> FlatGrid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.area()] }
    }

    pub fn of(grid: &Grid<T>) -> Self {
        Self { size: grid.size(), values: grid.to_vec() }
    }

    pub fn to_grid(&self) -> Grid<T> {
        Grid::from_slice(self.size, &self.values)
    }

    pub fn size(&self) -> Size {
        self.size
    }
}

impl FlatGrid<Square> {
    /// Returns the square that the arrow on `at` points to, unless it has none or leaves the board.
    pub fn after(&self, at: Position) -> Option<Position> {
        self.size.step(at, self[at].arrow()?)
    }
}

impl FlatGrid<bool> {
    pub fn marking(size: Size, squares: &[Position]) -> Self {
        let mut marks = Self::filled(size, false);
        for &at in squares {
            marks[at] = true;
        }
        marks
    }
}

impl<T> Index<Position> for FlatGrid<T> {
    type Output = T;

    fn index(&self, at: Position) -> &T {
        &self.values[self.size.index(at)]
    }
}

impl<T> IndexMut<Position> for FlatGrid<T> {
    fn index_mut(&mut self, at: Position) -> &mut T {
        &mut self.values[self.size.index(at)]
    }
}
