//! Where following the arrows from a square ends.

use super::flat_grid::FlatGrid;
use super::square::Square;
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fate {
    /// The square is on the path, or is the finish.
    OnPath,
    /// Its arrows lead onto the path or to the finish.
    JoinsPath,
    ReachesBlank,
    Circles,
    Exits,
}

/// Computes fates on demand and caches them. No arrow is followed more than twice in all.
pub struct Fates<'a> {
    squares: &'a FlatGrid<Square>,
    known: FlatGrid<Option<Fate>>,
}

impl<'a> Fates<'a> {
    pub fn new(squares: &'a FlatGrid<Square>) -> Self {
        Self { squares, known: FlatGrid::filled(squares.size(), None) }
    }

    pub fn of(&mut self, from: Position) -> Fate {
        let (mut at, mut arrows) = (from, 0);
        let end = loop {
            match (self.known[at], self.squares[at]) {
                (Some(fate), _) => break fate,
                (None, Square::Blank) => break Fate::ReachesBlank,
                (None, Square::Finish) => break Fate::OnPath,
                (None, Square::Arrow(_)) => {}
            }
            // This is right if the walk meets the square again. Otherwise it is corrected below.
            self.known[at] = Some(Fate::Circles);
            arrows += 1;
            match self.squares.after(at) {
                Some(next) => at = next,
                None => break Fate::Exits,
            }
        };
        let fate = if end == Fate::OnPath && arrows > 0 { Fate::JoinsPath } else { end };
        if fate != Fate::Circles {
            at = from;
            for _ in 0..arrows {
                self.known[at] = Some(fate);
                at = self.squares.after(at).unwrap_or(at);
            }
        }
        fate
    }
}

/// Computes the fate of every square. The `path` may be empty. The finish and the blanks off the
/// path have no fate.
pub fn fates(grid: &Grid<Square>, path: &[Position]) -> Grid<Option<Fate>> {
    let squares = FlatGrid::of(grid);
    let mut fates = Fates::new(&squares);
    for &at in path {
        fates.known[at] = Some(Fate::OnPath);
    }
    Grid::from_fn(grid.size(), |at| match (squares[at], fates.of(at)) {
        (Square::Finish, _) | (Square::Blank, Fate::ReachesBlank) => None,
        (_, fate) => Some(fate),
    })
}

/// The squares that the arrows lead through, each once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lead {
    /// This is never empty. It includes the blank, finish or path square that ends the lead.
    pub squares: Vec<Position>,
    pub fate: Fate,
    /// The arrow of the last square, when it closes a circle or leaves the board.
    pub onward: Option<Direction>,
}

impl Lead {
    /// Follows the arrows that `square` returns. To end the lead at a path, return `Finish` there.
    pub fn follow(from: Position, size: Size, square: impl Fn(Position) -> Square) -> Self {
        let mut seen = FlatGrid::filled(size, false);
        let (mut squares, mut at) = (Vec::new(), from);
        let (fate, onward) = loop {
            seen[at] = true;
            squares.push(at);
            match square(at) {
                Square::Blank => break (Fate::ReachesBlank, None),
                Square::Finish => break (Fate::JoinsPath, None),
                Square::Arrow(direction) => match size.step(at, direction) {
                    None => break (Fate::Exits, Some(direction)),
                    Some(next) if seen[next] => break (Fate::Circles, Some(direction)),
                    Some(next) => at = next,
                },
            }
        };
        Self { squares, fate, onward }
    }

    pub fn last(&self) -> Position {
        self.squares[self.squares.len() - 1]
    }
}
