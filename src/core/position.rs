//! Cells and board sizes. Inside `core`, rows and columns count from 0 at the top left.

use std::fmt;

use super::diagnostic::Diagnostic;
use super::direction::Direction;
use crate::language::{Argument, Text, display_as_text, tr};

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Position {
    pub row: usize,
    pub col: usize,
}

impl Position {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Returns the direction of `other`, if it is the next cell without wrapping.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        let delta =
            (other.row as isize - self.row as isize, other.col as isize - self.col as isize);
        Direction::ALL.into_iter().find(|direction| direction.delta() == delta)
    }
}

impl Argument for Position {
    fn to_text(&self) -> Text {
        tr!("row {row}, col {col}", row = Text::verbatim(self.row), col = Text::verbatim(self.col))
    }
}

display_as_text!(Position);

/// The extent of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// Checks a size that a user gave. It must not be empty, or have a side above `max_side`.
    pub fn checked(rows: usize, cols: usize, max_side: usize) -> Result<Self, Diagnostic> {
        if rows == 0 || cols == 0 {
            return Err(Diagnostic::error("empty-board", tr!("the board has no cells")));
        }
        if rows.max(cols) > max_side {
            let message = if rows > cols {
                tr!(
                    "the board has {rows} rows; the limit is {max_side} cells a side",
                    rows,
                    max_side
                )
            } else {
                tr!(
                    "the board has {cols} columns; the limit is {max_side} cells a side",
                    cols,
                    max_side
                )
            };
            return Err(Diagnostic::error("too-large", message));
        }
        Ok(Self { rows, cols })
    }

    /// Returns words such as `2 rows and 1 column`.
    pub fn in_words(self) -> Text {
        super::words::all_of(vec![
            tr!("{n} row" | "{n} rows" % self.rows),
            tr!("{n} column" | "{n} columns" % self.cols),
        ])
    }

    pub const fn area(self) -> usize {
        self.rows * self.cols
    }

    pub const fn contains(self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// Returns the cell's place in reading order.
    pub const fn index(self, at: Position) -> usize {
        at.row * self.cols + at.col
    }

    pub const fn position(self, index: usize) -> Position {
        Position::new(index / self.cols, index % self.cols)
    }

    /// Returns every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position::new(row, col)))
    }

    /// Returns the next cell, or `None` past the edge.
    pub fn step(self, from: Position, direction: Direction) -> Option<Position> {
        let (rows, cols) = direction.delta();
        let to =
            Position::new(from.row.checked_add_signed(rows)?, from.col.checked_add_signed(cols)?);
        self.contains(to).then_some(to)
    }

    /// Returns the next cell on a board whose edges wrap.
    pub fn step_wrapping(self, from: Position, direction: Direction) -> Position {
        self.step(from, direction).unwrap_or(match direction {
            Direction::Up => Position::new(self.rows - 1, from.col),
            Direction::Down => Position::new(0, from.col),
            Direction::Left => Position::new(from.row, self.cols - 1),
            Direction::Right => Position::new(from.row, 0),
        })
    }

    /// Returns the direction of a step from `from` to `to` on a board whose edges wrap. Where a
    /// side of two cells offers two, it is the one that crosses no edge.
    pub fn direction_wrapping(self, from: Position, to: Position) -> Option<Direction> {
        let leads_there = |direction: &Direction| self.step_wrapping(from, *direction) == to;
        from.direction_to(to).or_else(|| Direction::ALL.into_iter().find(leads_there))
    }

    /// Returns the cells from the next one to the edge.
    pub fn ray(self, from: Position, direction: Direction) -> impl Iterator<Item = Position> {
        std::iter::successors(self.step(from, direction), move |&at| self.step(at, direction))
    }

    /// Returns the cells beside `at` that are on the board.
    pub fn neighbours(self, at: Position) -> impl Iterator<Item = Position> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(at, direction))
    }
}

impl Argument for Size {
    fn to_text(&self) -> Text {
        Text::verbatim(self)
    }
}

/// The width comes first, as in image editors.
impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}×{}", self.cols, self.rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_stop_or_wrap_at_the_edge() {
        let (size, corner) = (Size::new(2, 3), Position::new(0, 0));
        assert_eq!(size.step(corner, Direction::Up), None);
        assert_eq!(size.step_wrapping(corner, Direction::Up), Position::new(1, 0));
        assert_eq!(size.step_wrapping(corner, Direction::Left), Position::new(0, 2));
        assert_eq!(size.step_wrapping(Position::new(1, 2), Direction::Right), Position::new(1, 0));
    }

    #[test]
    fn a_size_past_the_limit_names_it() {
        let refusal = Size::checked(3, 1025, 1024).unwrap_err();
        assert_eq!(refusal.message, "the board has 1,025 columns; the limit is 1,024 cells a side");
        assert_eq!(Size::checked(1024, 1, 1024), Ok(Size::new(1024, 1)));
    }
}
