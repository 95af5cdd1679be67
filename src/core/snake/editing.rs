//! What the shared drawing tools do to a map.

use super::map::{Map, Tile};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::editing::{Editable, Piece, Transform};
use crate::core::grid::Grid;
use crate::core::limits::MAX_SIDE;
use crate::core::position::{Position, Size};
use crate::language::Text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Barrier,
    Floor,
    Start(Direction),
}

/// A cell of a map, with the start's heading if the start is on it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Square {
    pub tile: Tile,
    pub start: Option<Direction>,
}

impl Square {
    fn read(symbol: char) -> Result<Self, Text> {
        let start = match symbol {
            ' ' => None,
            '@' => Some(Direction::Right),
            _ => match Direction::ALL
                .into_iter()
                .find(|it| it.arrow() == symbol.to_ascii_lowercase())
            {
                Some(heading) => Some(heading),
                None => return Tile::read(symbol).map(|tile| Self { tile, start: None }),
            },
        };
        Ok(Self { tile: Tile::Free, start })
    }
}

impl Piece for Square {
    fn transformed(&self, transform: Transform) -> Self {
        Self { start: self.start.map(|heading| transform.direction(heading)), ..*self }
    }

    fn to_text(pieces: &Grid<Self>) -> String {
        let symbol = |square: &Self| match (square.tile, square.start) {
            (Tile::Free, Some(heading)) => heading.arrow(),
            (tile, _) => tile.symbol(),
        };
        pieces.to_rows(symbol).join("\n")
    }

    /// As in a text grid, a space is a free cell and short rows are filled with free cells.
    fn from_text(text: &str) -> Result<Grid<Self>, Diagnostic> {
        let lines = text.trim_matches(['\r', '\n']).lines();
        let width = lines.clone().map(|line| line.chars().count()).max().unwrap_or(0);
        Size::checked(lines.clone().count(), width, MAX_SIDE)?;
        let rows: Vec<_> = lines.map(|line| format!("{line:width$}")).collect();
        Grid::parse(&rows, MAX_SIDE, str::chars, Self::read)
    }
}

impl Editable for Map {
    type Piece = Square;
    type Brush = Brush;

    const MAX_SIDE: usize = MAX_SIDE;

    fn size(&self) -> Size {
        self.grid.size()
    }

    fn piece(&self, at: Position) -> Square {
        Square { tile: self.grid[at], start: (self.start.at == at).then_some(self.start.heading) }
    }

    /// A map always has a start, so only another place for it takes it from its cell.
    fn put(&mut self, at: Position, piece: Square) {
        self.grid.set(at, piece.tile);
        if let Some(heading) = piece.start {
            self.start.at = at;
            self.start.heading = heading;
        }
    }

    fn paint(&mut self, at: Position, brush: Brush) {
        let square = match brush {
            Brush::Barrier => Square { tile: Tile::Barrier, start: None },
            Brush::Floor => Square::default(),
            Brush::Start(heading) => Square { tile: self.grid[at], start: Some(heading) },
        };
        self.put(at, square);
    }

    fn brush_at(&self, at: Position) -> Brush {
        match self.piece(at) {
            Square { start: Some(heading), .. } => Brush::Start(heading),
            Square { tile: Tile::Barrier, .. } => Brush::Barrier,
            Square { tile: Tile::Free, .. } => Brush::Floor,
        }
    }

    fn mirrored(brush: Brush, _flip: Transform) -> Option<Brush> {
        (!matches!(brush, Brush::Start(_))).then_some(brush)
    }

    fn cleared(&self, size: Size) -> Self {
        let mut map = self.clone();
        map.grid = Grid::filled(size, &Tile::Free);
        let Position { row, col } = self.start.at;
        map.start.at = Position::new(row.min(size.rows - 1), col.min(size.cols - 1));
        map
    }
}
