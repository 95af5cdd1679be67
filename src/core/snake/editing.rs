//! What the shared drawing tools do to a map.

use std::num::NonZeroU32;

use super::course::{Course, Ranks};
use super::map::{Map, Start, Tile};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::editing::{Editable, Piece, Transform, nearest};
use crate::core::grid::Grid;
use crate::core::limits::{MAX_COURSE, MAX_SIDE};
use crate::core::position::{Position, Size};
use crate::core::words::quoted;
use crate::language::{Text, tr};

/// Opens the clipboard's last line if the cells hold fruit of a course. In `course: 0,2=4 3,1=5`,
/// each fruit has its cell and the place that it had in its course. A stamp's fruit has only its cell.
const COURSE_LINE: &str = "\ncourse:";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Barrier,
    Floor,
    /// Moves the start, which keeps its heading.
    Start,
    /// Adds a fruit to the end of the course.
    Course,
}

/// A cell of a map, with the start's heading if the start is on it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Square {
    pub tile: Tile,
    pub start: Option<Direction>,
    pub course: Ranks,
}

impl Square {
    /// Returns the tile that is left to put down, and adds to `fruits` those that are to join the
    /// course. A map always has a start, so only another place for it takes it from its cell.
    fn put_markers(
        &self,
        at: Position,
        start: &mut Start,
        course: &mut Course,
        fruits: &mut Vec<(u64, Position)>,
    ) -> Tile {
        course.clear_cell(at);
        fruits.extend(self.course.iter().map(|rank| (rank, at)));
        if let Some(heading) = self.start {
            *start = Start { at, heading };
        }
        self.tile
    }

    fn read(symbol: char) -> Result<Self, Text> {
        let points_so = |way: &Direction| way.arrow() == symbol.to_ascii_lowercase();
        let start = match symbol {
            '@' => Some(Direction::Right),
            _ => Direction::ALL.into_iter().find(points_so),
        };
        let tile = if start.is_some() || symbol == ' ' { Tile::Free } else { Tile::read(symbol)? };
        Ok(Self { tile, start, ..Self::default() })
    }
}

impl Piece for Square {
    fn transformed(&self, transform: Transform) -> Self {
        Self { start: self.start.map(|heading| transform.direction(heading)), ..self.clone() }
    }

    fn duplicated(&self) -> Self {
        Self { course: self.course.unplaced(), ..self.clone() }
    }

    fn to_text(pieces: &Grid<Self>) -> String {
        let symbol = |square: &Self| match (square.tile, square.start) {
            (Tile::Free, Some(heading)) => heading.arrow(),
            (tile, _) => tile.symbol(),
        };
        let mut fruits = Vec::new();
        let with_fruit = pieces.iter().filter(|(_, it)| it.course != Ranks::default());
        with_fruit.for_each(|(at, it)| fruits.extend(it.course.iter().map(|rank| (rank, at))));
        fruits.sort_unstable();
        let cells: Vec<_> = fruits.into_iter().map(|(rank, at)| write_fruit(rank, at)).collect();
        let rows = pieces.to_rows(symbol).join("\n");
        if cells.is_empty() { rows } else { format!("{rows}{COURSE_LINE} {}", cells.join(" ")) }
    }

    /// As in a text grid, a space is a free cell and short rows are filled with free cells.
    fn from_text(text: &str) -> Result<Grid<Self>, Diagnostic> {
        let (text, course) = text.split_once(COURSE_LINE).unwrap_or((text, ""));
        let lines = text.trim_matches(['\r', '\n']).lines();
        let width = lines.clone().map(|line| line.chars().count()).max().unwrap_or(0);
        Size::checked(lines.clone().count(), width, MAX_SIDE)?;
        let rows: Vec<_> = lines.map(|line| format!("{line:width$}")).collect();
        let mut squares = Grid::parse(&rows, MAX_SIDE, str::chars, Self::read)?;
        for (index, word) in course.split_whitespace().take(MAX_COURSE).enumerate() {
            let (at, number) = read_fruit(word)
                .filter(|&(at, _)| squares.size().contains(at))
                .ok_or_else(|| {
                    let message =
                        tr!("{word} in the course is none of these cells", word = quoted(word));
                    Diagnostic::error("bad-cell", message)
                })?;
            let mut square = squares[at].clone();
            square.course.add(index, number);
            squares.set(at, square);
        }
        Ok(squares)
    }
}

fn write_fruit(rank: u64, Position { row, col }: Position) -> String {
    match Ranks::number(rank) {
        Some(number) => format!("{row},{col}={number}"),
        None => format!("{row},{col}"),
    }
}

fn read_fruit(word: &str) -> Option<(Position, Option<NonZeroU32>)> {
    let (cell, number) = match word.split_once('=') {
        Some((cell, number)) => (cell, Some(number.parse().ok()?)),
        None => (word, None),
    };
    let (row, col) = cell.split_once(',')?;
    Some((Position::new(row.parse().ok()?, col.parse().ok()?), number))
}

impl Map {
    /// Moves the start to the nearest free cell, if possible to one without fruit. On a board of
    /// barriers alone, it clears `wanted`.
    pub(super) fn move_start_near(&mut self, wanted: Position) {
        let free = || self.size().positions().filter(|&at| self.grid[at] == Tile::Free);
        let bare = free().filter(|&at| self.course.ranks_at(at) == Ranks::default());
        let at = nearest(bare, wanted).or_else(|| nearest(free(), wanted)).unwrap_or(wanted);
        self.start.at = at;
        self.grid.set(at, Tile::Free);
    }

    /// Turns the start toward the longest run of free cells. In a tie it keeps its heading.
    pub(super) fn face_longest_run(&mut self) {
        let Start { at, heading } = self.start;
        let run = |way| {
            let line = std::iter::successors(Some(at), |&cell| self.size().step(cell, way));
            line.take_while(|&cell| self.grid[cell] == Tile::Free).count()
        };
        let best = Direction::ALL.into_iter().max_by_key(|&way| (run(way), way == heading));
        self.start.heading = best.unwrap_or(heading);
    }
}

impl Editable for Map {
    type Piece = Square;
    type Brush = Brush;

    fn size(&self) -> Size {
        self.grid.size()
    }

    fn piece(&self, at: Position) -> Square {
        let start = (self.start.at == at).then_some(self.start.heading);
        Square { tile: self.grid[at], start, course: self.course.ranks_at(at) }
    }

    fn put(&mut self, at: Position, piece: Square) {
        let mut fruits = Vec::new();
        self.grid.set(at, piece.put_markers(at, &mut self.start, &mut self.course, &mut fruits));
        self.course.add_all(&fruits);
    }

    fn put_all(&mut self, pieces: impl Iterator<Item = (Position, Square)>) {
        let (start, course) = (&mut self.start, &mut self.course);
        let mut fruits = Vec::new();
        self.grid.set_all(
            pieces.map(|(at, piece)| (at, piece.put_markers(at, start, course, &mut fruits))),
        );
        self.course.add_all(&fruits);
    }

    fn markers(&self) -> Vec<Position> {
        // A file may put the start so far away that sums with its place would overflow.
        let Position { row, col } = self.start.at;
        vec![Position::new(row.min(MAX_SIDE), col.min(MAX_SIDE))]
    }

    fn rescue(&mut self, _old: &Self, _marker: Position, near: Position) {
        self.move_start_near(near);
        let ahead = self.size().step(self.start.at, self.start.heading);
        if ahead.is_none_or(|at| self.grid[at] == Tile::Barrier) {
            self.face_longest_run();
        }
    }

    fn paint(&mut self, at: Position, brush: Brush) {
        match brush {
            Brush::Barrier | Brush::Floor => {
                self.put(at, Self::piece_of(brush).unwrap_or_default());
            }
            Brush::Start => self.start.at = at,
            Brush::Course => {
                self.course.extend_to(at);
                self.grid.set(at, Tile::Free);
            }
        }
    }

    fn finish_edit(&mut self, before: &Self) {
        self.follow_course_with_goal(before);
    }

    fn piece_of(brush: Brush) -> Option<Square> {
        match brush {
            Brush::Barrier => Some(Square { tile: Tile::Barrier, ..Square::default() }),
            Brush::Floor => Some(Square::default()),
            Brush::Start | Brush::Course => None,
        }
    }

    fn brush_at(&self, at: Position) -> Brush {
        match self.piece(at) {
            Square { start: Some(_), .. } => Brush::Start,
            Square { course, .. } if course != Ranks::default() => Brush::Course,
            Square { tile: Tile::Barrier, .. } => Brush::Barrier,
            Square { tile: Tile::Free, .. } => Brush::Floor,
        }
    }

    fn mirrored(brush: Brush, _flip: Transform) -> Option<Brush> {
        matches!(brush, Brush::Barrier | Brush::Floor).then_some(brush)
    }

    fn cleared(&self, size: Size) -> Self {
        let mut map = self.clone();
        map.grid = Grid::filled(size, &Tile::Free);
        map.course = self.course.emptied();
        let Position { row, col } = self.start.at;
        map.start.at = Position::new(row.min(size.rows - 1), col.min(size.cols - 1));
        map
    }
}
