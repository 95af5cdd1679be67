//! The goto level: its file, its checks and how it is edited.

use std::collections::BTreeSet;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::solve::solve;
use super::square::{ProblemSquares, Square, Xy, start};
use crate::core::answer::{Answer, Effort, Improved};
use crate::core::diagnostic::Diagnostic;
use crate::core::editing::{Editable, Piece, Transform, nearest};
use crate::core::grid::Grid;
use crate::core::level::{GameLevel, Header, Kind, NoAdditions, SizeLimits, UnknownKeys};
use crate::core::limits::MAX_SIDE;
use crate::core::position::{Position, Size};
use crate::core::progress::Progress;
use crate::language::{Text, tr};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    header: Header,
    grid: Grid<Square>,
    /// Kept beside the grid, so that moving the finish needs no search. A file may hold several.
    finishes: Arc<BTreeSet<Position>>,
}

/// A board of arrows that lead from the bottom left corner to the finish.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct BoardFile {
    /// One string a row, top row first: `^ v < >` are arrows, `.` is a blank and `F` the finish.
    grid: Vec<String>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

impl Board {
    pub fn new(grid: Grid<Square>) -> Self {
        let mut finishes = BTreeSet::new();
        for row in 0..grid.size().rows {
            let found = grid.row(row).enumerate().filter(|(_, square)| **square == Square::Finish);
            finishes.extend(found.map(|(col, _)| Position::new(row, col)));
        }
        Self { header: Header::default(), grid, finishes: Arc::new(finishes) }
    }

    /// Returns a board with this one's header and another grid.
    pub fn with_grid(&self, grid: Grid<Square>) -> Self {
        Self { header: self.header.clone(), ..Self::new(grid) }
    }

    pub fn grid(&self) -> &Grid<Square> {
        &self.grid
    }

    pub fn start(&self) -> Position {
        start(self.size())
    }

    pub fn xy(&self, at: Position) -> Xy {
        Xy::of(at, self.size())
    }

    /// Returns the finish, or an error if the board is not square or has not exactly one.
    pub fn finish(&self) -> Result<Position, Diagnostic> {
        let size = self.size();
        if size.rows != size.cols {
            let message = tr!("the board is {size}, but a goto board is square", size);
            return Err(Diagnostic::error("not-square", message));
        }
        match (self.finishes.first(), self.finishes.len()) {
            (None, _) => Err(Diagnostic::error("no-finish", tr!("the board has no finish"))),
            (Some(&finish), 1) => Ok(finish),
            _ => {
                let finishes: ProblemSquares = self.finishes.iter().copied().collect();
                let names = finishes.names(size);
                let message = tr!("the board has more than one finish: {names}", names);
                Err(finishes.marked_in(Diagnostic::error("several-finishes", message)))
            }
        }
    }
}

/// The default board is legal, since its finish is on the start.
impl Default for Board {
    fn default() -> Self {
        Self::blank(Self::SIZES.usual)
    }
}

impl GameLevel for Board {
    const KIND: Kind = Kind::Goto;
    const TITLE: &'static str = "Goto";
    const SIZES: SizeLimits =
        SizeLimits { usual: Size::new(8, 8), max_side: MAX_SIDE, is_square: true, has_grid: true };
    const EXAMPLES: &'static [&'static str] = super::EXAMPLES;
    type File = BoardFile;
    type Additions = NoAdditions;
    type Additions3 = NoAdditions;
    type Solution = Option<super::Solution>;

    fn from_file(file: BoardFile) -> Result<Self, Diagnostic> {
        let mut board = Self::new(Square::parse_rows(&file.grid)?);
        board.header.unknown = file.unknown;
        Ok(board)
    }

    fn to_file(&self) -> BoardFile {
        let grid = self.grid.to_rows(|square| square.symbol());
        BoardFile { grid, unknown: self.header.unknown.clone() }
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }

    fn bytes_apart_from(&self, other: &Self) -> usize {
        self.grid.bytes_apart_from(&other.grid, size_of::<Square>())
    }

    fn solve(&self, _: Effort, _: Progress, _: Improved<Self::Solution>) -> Answer<Self::Solution> {
        super::solve::answer(self)
    }

    /// The finish begins on the start square, and drawing a path carries it along.
    fn blank(size: Size) -> Self {
        let mut board = Self::new(Grid::filled(size, &Square::Blank));
        board.put(board.start(), Square::Finish);
        board
    }

    fn length_of_win(moves: usize) -> Option<Text> {
        Some(tr!("You made {n} move." | "You made {n} moves." % moves))
    }

    fn check(&self) -> Vec<Diagnostic> {
        solve(self).map_or_else(|error| vec![error], |solution| solution.problems)
    }
}

impl Editable for Board {
    type Piece = Square;
    type Brush = Square;

    fn size(&self) -> Size {
        self.grid.size()
    }

    fn piece(&self, at: Position) -> Square {
        self.grid[at]
    }

    fn put(&mut self, at: Position, piece: Square) {
        if piece == Square::Finish {
            let old = std::mem::replace(&mut self.finishes, Arc::new(BTreeSet::from([at])));
            for &finish in old.iter().filter(|&&finish| finish != at) {
                self.grid.set(finish, Square::Blank);
            }
        } else if self.grid[at] == Square::Finish {
            Arc::make_mut(&mut self.finishes).remove(&at);
        }
        self.grid.set(at, piece);
    }

    fn put_all(&mut self, pieces: impl Iterator<Item = (Position, Square)>) {
        let mut finish = None;
        self.grid.set_all(pieces.map(|(at, piece)| match piece {
            Square::Finish => (*finish.insert(at), Square::Blank),
            _ => (at, piece),
        }));
        Arc::make_mut(&mut self.finishes).retain(|&at| self.grid[at] == Square::Finish);
        if let Some(at) = finish {
            self.put(at, Square::Finish);
        }
    }

    fn markers(&self) -> Vec<Position> {
        // Of several finishes, which only a file can hold, none is the one to keep.
        self.finishes.first().filter(|_| self.finishes.len() == 1).into_iter().copied().collect()
    }

    fn rescue(&mut self, _old: &Self, _marker: Position, near: Position) {
        let blanks = self.size().positions().filter(|&at| self.grid[at] == Square::Blank);
        if let Some(at) = nearest(blanks, near) {
            self.put(at, Square::Finish);
        }
    }

    fn paint(&mut self, at: Position, brush: Square) {
        self.put(at, brush);
    }

    fn piece_of(brush: Square) -> Option<Square> {
        Some(brush)
    }

    fn brush_at(&self, at: Position) -> Square {
        self.grid[at]
    }

    fn mirrored(brush: Square, flip: Transform) -> Option<Square> {
        (brush != Square::Finish).then(|| brush.transformed(flip))
    }

    fn cleared(&self, size: Size) -> Self {
        self.with_grid(Grid::filled(size, &Square::Blank))
    }
}
