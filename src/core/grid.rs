//! A rectangle of cells that is cheap to copy.

use std::ops::{Index, Range};
use std::sync::Arc;

use super::diagnostic::Diagnostic;
use super::position::{Position, Size};
use crate::language::{Text, tr};

/// Copies share square blocks rather than rows, so that an upright stroke on the largest board
/// costs the history 32 KiB and not the whole board.
const BLOCK: usize = 32;

/// A board's cells. A search should read them once, through [`Grid::to_vec`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    /// The list is shared too, so that a copy costs the same on any board.
    blocks: Arc<Vec<Arc<Vec<T>>>>,
}

impl<T> Grid<T> {
    /// Calls `cell` for every position, in no promised order.
    pub fn from_fn(size: Size, mut cell: impl FnMut(Position) -> T) -> Self {
        let blocks = block_areas(size).map(|(corner, extent)| {
            let mut cells = Vec::with_capacity(extent.area());
            for row in corner.row..corner.row + extent.rows {
                cells.extend(
                    (corner.col..corner.col + extent.cols).map(|col| cell(Position::new(row, col))),
                );
            }
            Arc::new(cells)
        });
        Self { size, blocks: Arc::new(blocks.collect()) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, at: Position) -> Option<&T> {
        self.size.contains(at).then(|| &self[at])
    }

    /// Returns one row, from left to right.
    pub fn row(&self, row: usize) -> impl Iterator<Item = &T> {
        self.slices(row, 0..self.size.cols).flatten()
    }

    /// Returns every cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Position, &T)> {
        (0..self.size.rows).flat_map(move |row| {
            self.row(row).enumerate().map(move |(col, cell)| (Position::new(row, col), cell))
        })
    }

    pub fn map<U>(&self, mut convert: impl FnMut(&T) -> U) -> Grid<U> {
        let blocks =
            self.blocks.iter().map(|block| Arc::new(block.iter().map(&mut convert).collect()));
        Grid { size: self.size, blocks: Arc::new(blocks.collect()) }
    }

    /// Returns one string for each row, top row first.
    pub fn to_rows(&self, symbol: impl Fn(&T) -> char) -> Vec<String> {
        let line = |row| {
            let mut line = String::with_capacity(self.size.cols);
            self.row(row).for_each(|cell| line.push(symbol(cell)));
            line
        };
        (0..self.size.rows).map(line).collect()
    }

    /// Returns the columns `cols` of one row, in the stretches that are stored together.
    pub fn slices(&self, row: usize, cols: Range<usize>) -> impl Iterator<Item = &[T]> {
        let block_end = |col: usize| (col / BLOCK + 1) * BLOCK;
        let starts = std::iter::successors(Some(cols.start), move |&col| Some(block_end(col)));
        starts.take_while(move |&col| col < cols.end).map(move |col| {
            let (block, start) = self.locate(Position::new(row, col));
            &self.blocks[block][start..start + block_end(col).min(cols.end) - col]
        })
    }

    /// Returns the memory that it does not share with `other`. `weight` is the size of one cell.
    pub fn bytes_apart_from(&self, other: &Self, weight: usize) -> usize {
        // This covers a block's two allocations and its reference count.
        const OVERHEAD: usize = 64;
        if Arc::ptr_eq(&self.blocks, &other.blocks) {
            return 0;
        }
        let own = self.blocks.iter().enumerate().filter(|&(index, block)| {
            other.blocks.get(index).is_none_or(|twin| !Arc::ptr_eq(block, twin))
        });
        let list = size_of_val(self.blocks.as_slice());
        list + own.map(|(_, block)| block.len() * weight + OVERHEAD).sum::<usize>()
    }

    fn locate(&self, at: Position) -> (usize, usize) {
        debug_assert!(self.size.contains(at), "{at} is off a {} grid", self.size);
        let width = BLOCK.min(self.size.cols - at.col / BLOCK * BLOCK);
        let block = at.row / BLOCK * self.size.cols.div_ceil(BLOCK) + at.col / BLOCK;
        (block, at.row % BLOCK * width + at.col % BLOCK)
    }
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: Size, cell: &T) -> Self {
        let blocks = block_areas(size).map(|(_, it)| Arc::new(vec![cell.clone(); it.area()]));
        Self { size, blocks: Arc::new(blocks.collect()) }
    }

    /// Builds a grid from cells in reading order.
    pub fn from_slice(size: Size, cells: &[T]) -> Self {
        Self::from_fn(size, |at| cells[size.index(at)].clone())
    }

    /// Returns the cells in reading order, to be indexed by [`Size::index`].
    pub fn to_vec(&self) -> Vec<T> {
        let mut cells = Vec::with_capacity(self.size.area());
        for piece in (0..self.size.rows).flat_map(|row| self.slices(row, 0..self.size.cols)) {
            cells.extend_from_slice(piece);
        }
        cells
    }

    /// Reads the rows of a level's `grid`. `split` cuts a row into its cells' symbols, and `read`
    /// turns a symbol into a cell or says what is wrong with it.
    pub fn parse<'a, S, Symbols: Iterator<Item = S>>(
        rows: &'a [impl AsRef<str>],
        max_side: usize,
        split: impl Fn(&'a str) -> Symbols,
        read: impl Fn(S) -> Result<T, Text>,
    ) -> Result<Self, Diagnostic> {
        let width = rows.first().map_or(0, |row| split(row.as_ref()).count());
        let size = Size::checked(rows.len(), width, max_side)?;
        let mut cells = Vec::with_capacity(size.area());
        for (row, text) in rows.iter().enumerate() {
            let length = split(text.as_ref()).count();
            if length != width {
                let message = tr!(
                    "line {number} of the grid has a length of {length}, but its first line has {width}",
                    number = Text::verbatim(row + 1),
                    length,
                    width
                );
                return Err(Diagnostic::error("ragged-grid", message));
            }
            for (col, symbol) in split(text.as_ref()).enumerate() {
                cells.push(read(symbol).map_err(|cause| {
                    let [number, cell] = [row + 1, col + 1].map(Text::verbatim);
                    let message =
                        tr!("line {number} of the grid, cell {cell}: {cause}", number, cell, cause);
                    Diagnostic::error("bad-cell", message).at_cells([Position::new(row, col)])
                })?);
            }
        }
        Ok(Self::from_slice(size, &cells))
    }
}

impl<T: Clone + PartialEq> Grid<T> {
    /// Writing the value that a cell already has keeps its block shared.
    pub fn set(&mut self, at: Position, cell: T) {
        let (block, index) = self.locate(at);
        if self.blocks[block][index] != cell {
            Arc::make_mut(&mut Arc::make_mut(&mut self.blocks)[block])[index] = cell;
        }
    }

    /// Like [`Self::set`] for each, but far quicker for many, since it unshares a block only once.
    pub fn set_all(&mut self, cells: impl Iterator<Item = (Position, T)>) {
        let mut changed: Vec<Option<Vec<T>>> = vec![None; self.blocks.len()];
        cells.for_each(|(at, cell)| {
            let (block, index) = self.locate(at);
            match &mut changed[block] {
                Some(own) => own[index] = cell,
                None if self.blocks[block][index] == cell => {}
                none => none.insert(self.blocks[block].to_vec())[index] = cell,
            }
        });
        for (block, own) in changed.into_iter().enumerate() {
            if let Some(own) = own {
                Arc::make_mut(&mut self.blocks)[block] = Arc::new(own);
            }
        }
    }
}

impl<T: Eq> Grid<T> {
    /// Returns the corner and extent of each block that differs from `other`, a grid of this size.
    pub fn blocks_apart_from<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (Position, Size)> + 'a {
        let compared = if Arc::ptr_eq(&self.blocks, &other.blocks) { 0 } else { self.blocks.len() };
        let pairs = self.blocks.iter().zip(&*other.blocks).take(compared);
        #[expect(
            clippy::needless_bitwise_bool,
            reason = "with no early end, many cells are compared at once"
        )]
        let differ = |a: &Arc<Vec<T>>, b: &Arc<Vec<T>>| {
            !Arc::ptr_eq(a, b) && a.iter().zip(b.iter()).fold(false, |any, (a, b)| any | (a != b))
        };
        block_areas(self.size)
            .zip(pairs)
            .filter(move |(_, (a, b))| differ(a, b))
            .map(|(area, _)| area)
    }
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    fn index(&self, at: Position) -> &T {
        let (block, index) = self.locate(at);
        &self.blocks[block][index]
    }
}

fn block_areas(size: Size) -> impl Iterator<Item = (Position, Size)> {
    Size::new(size.rows.div_ceil(BLOCK), size.cols.div_ceil(BLOCK)).positions().map(move |block| {
        let corner = Position::new(block.row * BLOCK, block.col * BLOCK);
        (corner, Size::new(BLOCK.min(size.rows - corner.row), BLOCK.min(size.cols - corner.col)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_keep_their_place_across_blocks() {
        let size = Size::new(33, 70);
        let grid = Grid::from_fn(size, |at| size.index(at));
        assert_eq!(grid.to_vec(), (0..size.area()).collect::<Vec<_>>());
        assert_eq!(
            grid.slices(1, 30..66).flatten().copied().collect::<Vec<_>>(),
            (100..136).collect::<Vec<_>>()
        );
        assert!(grid.iter().all(|(at, &cell)| cell == size.index(at) && grid[at] == cell));
    }

    #[test]
    fn an_edit_copies_one_block_only() {
        let original = Grid::filled(Size::new(70, 70), &0);
        let mut edited = original.clone();
        edited.set(Position::new(0, 0), 0);
        edited.set(Position::new(69, 40), 1);
        let apart: Vec<_> = edited.blocks_apart_from(&original).collect();
        assert_eq!(apart, [(Position::new(64, 32), Size::new(6, 32))]);
        let shared = original.blocks.iter().zip(&*edited.blocks).filter(|(a, b)| Arc::ptr_eq(a, b));
        assert_eq!(shared.count(), 8);
        assert_eq!(edited.bytes_apart_from(&original, 4), 9 * size_of::<usize>() + 6 * 32 * 4 + 64);
        assert_eq!(original[Position::new(69, 40)], 0);

        let mut at_once = original.clone();
        at_once.set_all([(Position::new(0, 0), 0), (Position::new(69, 40), 1)].into_iter());
        assert_eq!(at_once, edited);
        assert_eq!(at_once.bytes_apart_from(&original, 4), edited.bytes_apart_from(&original, 4));
    }

    #[test]
    fn rows_of_unequal_length_are_refused() {
        let refusal = Grid::parse(&["ab", "a"], 9, str::chars, Ok).unwrap_err();
        assert_eq!(
            refusal.message,
            "line 2 of the grid has a length of 1, but its first line has 2"
        );
    }
}
