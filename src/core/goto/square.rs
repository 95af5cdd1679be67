//! What a square holds, and how the game names its place.

use std::fmt;

use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::editing::{Piece, Transform};
use crate::core::grid::Grid;
use crate::core::limits::MAX_SIDE;
use crate::core::position::{Position, Size};
use crate::core::words::quoted;
use crate::language::{Argument, Text, tr};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Square {
    #[default]
    Blank,
    Arrow(Direction),
    Finish,
}

impl Square {
    pub const fn symbol(self) -> char {
        match self {
            Self::Blank => '.',
            Self::Arrow(direction) => direction.arrow(),
            Self::Finish => 'F',
        }
    }

    pub const fn arrow(self) -> Option<Direction> {
        match self {
            Self::Arrow(direction) => Some(direction),
            Self::Blank | Self::Finish => None,
        }
    }

    fn from_symbol(symbol: char) -> Result<Self, Text> {
        let mut squares =
            Direction::ALL.map(Self::Arrow).into_iter().chain([Self::Blank, Self::Finish]);
        squares.find(|square| square.symbol().eq_ignore_ascii_case(&symbol)).ok_or_else(|| {
            let word = quoted(&symbol.to_string());
            tr!("{word} is not one of {choices}", word, choices = "^ v < > . F")
        })
    }

    /// Reads a grid, top row first. A blank is a dot, so spaces mean nothing.
    pub fn parse_rows(rows: &[impl AsRef<str>]) -> Result<Grid<Self>, Diagnostic> {
        let symbols = |row| str::chars(row).filter(|symbol| !symbol.is_whitespace());
        Grid::parse(rows, MAX_SIDE, symbols, Self::from_symbol)
    }

    /// Returns the directions in which a path may leave this square.
    pub fn ways(self) -> &'static [Direction] {
        match self {
            Self::Blank => &Direction::ALL,
            Self::Arrow(direction) => std::slice::from_ref(&Direction::ALL[direction as usize]),
            Self::Finish => &[],
        }
    }
}

impl Piece for Square {
    fn transformed(&self, transform: Transform) -> Self {
        match *self {
            Self::Arrow(direction) => Self::Arrow(transform.direction(direction)),
            other => other,
        }
    }

    fn to_text(pieces: &Grid<Self>) -> String {
        pieces.to_rows(|square| square.symbol()).join("\n")
    }

    fn from_text(text: &str) -> Result<Grid<Self>, Diagnostic> {
        let rows = text.lines().filter(|row| !row.trim().is_empty());
        Self::parse_rows(&rows.take(MAX_SIDE + 1).collect::<Vec<_>>())
    }
}

/// A square in the game's own coordinates: from 1, with X to the right and Y upward.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Xy {
    pub x: usize,
    pub y: usize,
}

impl Xy {
    pub const fn of(at: Position, size: Size) -> Self {
        Self { x: at.col + 1, y: size.rows - at.row }
    }

    /// Returns `None` if the square is off the board.
    pub fn position(self, size: Size) -> Option<Position> {
        let at = Position::new(size.rows.checked_sub(self.y)?, self.x.checked_sub(1)?);
        size.contains(at).then_some(at)
    }

    pub const fn swapped(self) -> Self {
        Self { x: self.y, y: self.x }
    }
}

impl Argument for Xy {
    fn to_text(&self) -> Text {
        Text::verbatim(self)
    }
}

impl fmt::Display for Xy {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({},{})", self.x, self.y)
    }
}

/// Every path starts at (1,1), the bottom left corner.
pub const fn start(size: Size) -> Position {
    Position::new(size.rows - 1, 0)
}

/// Names the first few of `count` squares, for a message: `(1,2), (3,4), (3,5) and 7 more`.
pub fn listed(squares: impl IntoIterator<Item = Xy>, count: usize) -> Text {
    let shown = if count > 4 { 3 } else { count };
    let mut names: Vec<_> = squares.into_iter().take(shown).map(|xy| xy.to_text()).collect();
    if count > shown {
        names.push(tr!("after a list" => "{count} more", count = count - shown));
    }
    crate::core::words::all_of(names)
}

/// The squares that share a problem. All are counted, but only the first are kept to be marked.
#[derive(Debug, Default)]
pub struct ProblemSquares {
    marked: Vec<Position>,
    count: usize,
}

impl ProblemSquares {
    const MOST_MARKED: usize = 1000;

    pub fn push(&mut self, at: Position) {
        if self.count < Self::MOST_MARKED {
            self.marked.push(at);
        }
        self.count += 1;
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Names the first few squares, for a message.
    pub fn names(&self, size: Size) -> Text {
        listed(self.marked.iter().map(|&at| Xy::of(at, size)), self.count)
    }

    /// Returns `problem` with the squares marked.
    pub fn marked_in(self, problem: Diagnostic) -> Diagnostic {
        problem.at_cells(self.marked)
    }
}

impl FromIterator<Position> for ProblemSquares {
    fn from_iter<I: IntoIterator<Item = Position>>(squares: I) -> Self {
        let mut offenders = Self::default();
        squares.into_iter().for_each(|at| offenders.push(at));
        offenders
    }
}
