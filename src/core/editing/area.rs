//! Cells and rectangles as a pointer gives them: they may lie off the board.

use std::ops::{Add, Sub};

use crate::core::direction::Direction;
use crate::core::position::{Position, Size};

/// A cell that may be off the board, or the distance between two cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Spot {
    pub row: isize,
    pub col: isize,
}

impl Spot {
    pub const fn new(row: isize, col: isize) -> Self {
        Self { row, col }
    }

    pub fn on(self, size: Size) -> Option<Position> {
        let at = Position::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        size.contains(at).then_some(at)
    }

    pub fn nearest_on(self, size: Size) -> Position {
        Position::new(
            (self.row.max(0) as usize).min(size.rows - 1),
            (self.col.max(0) as usize).min(size.cols - 1),
        )
    }
}

/// Returns the first of `cells` that takes the fewest steps to reach from `wanted`.
pub fn nearest(cells: impl Iterator<Item = Position>, wanted: Position) -> Option<Position> {
    cells.min_by_key(|at| at.row.abs_diff(wanted.row) + at.col.abs_diff(wanted.col))
}

impl From<Position> for Spot {
    fn from(at: Position) -> Self {
        Self::new(at.row as isize, at.col as isize)
    }
}

impl From<Direction> for Spot {
    fn from(direction: Direction) -> Self {
        let (row, col) = direction.delta();
        Self::new(row, col)
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.row + other.row, self.col + other.col)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.col - other.col)
    }
}

/// A rectangle of at least one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Area {
    pub corner: Spot,
    pub size: Size,
}

impl Area {
    pub fn whole(size: Size) -> Self {
        Self { corner: Spot::default(), size }
    }

    /// Returns the rectangle that has both cells as corners.
    pub fn between(a: Spot, b: Spot) -> Self {
        let size = Size::new(a.row.abs_diff(b.row) + 1, a.col.abs_diff(b.col) + 1);
        Self { corner: Spot::new(a.row.min(b.row), a.col.min(b.col)), size }
    }

    pub fn centred_on(spot: Spot, size: Size) -> Self {
        Self { corner: spot - Self::whole(size).centre(), size }
    }

    pub fn centre(self) -> Spot {
        self.corner
            + Spot::new((self.size.rows as isize - 1) / 2, (self.size.cols as isize - 1) / 2)
    }

    pub fn far_corner(self) -> Spot {
        self.corner + Spot::new(self.size.rows as isize - 1, self.size.cols as isize - 1)
    }

    pub fn contains(self, spot: Spot) -> bool {
        (spot - self.corner).on(self.size).is_some()
    }

    /// Returns the part that lies on a board.
    pub fn within(self, board: Size) -> Option<Self> {
        let (near, far) = (self.corner, self.far_corner());
        let meets = far.row >= 0
            && far.col >= 0
            && near.row < board.rows as isize
            && near.col < board.cols as isize;
        meets.then(|| Self::between(near.nearest_on(board).into(), far.nearest_on(board).into()))
    }

    /// Moves the rectangle by the least that puts as much of it as possible on a board.
    pub fn pushed_onto(self, board: Size) -> Self {
        let push = |start: isize, length: usize, room: usize| {
            let slack = room as isize - length as isize;
            start.clamp(slack.min(0), slack.max(0))
        };
        let row = push(self.corner.row, self.size.rows, board.rows);
        Self { corner: Spot::new(row, push(self.corner.col, self.size.cols, board.cols)), ..self }
    }

    /// Returns the cells that lie on a board, in reading order.
    pub fn cells_on(self, board: Size) -> impl Iterator<Item = Position> {
        self.within(board).into_iter().flat_map(move |part| {
            let corner = part.corner.nearest_on(board);
            part.size
                .positions()
                .map(move |at| Position::new(corner.row + at.row, corner.col + at.col))
        })
    }
}
