//! Finds the squares that were copied wrongly: the smallest changes that make a board legal.

use super::flat_grid::FlatGrid;
use super::legality::legal_path;
use super::suspects::suspects;
use super::{Board, Square, Xy};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::position::{Position, Size};
use crate::core::words::all_of;
use crate::language::{Argument, Text, tr};

/// One change is tried on boards of up to this many squares. It costs up to 100 checks of the board.
const MOST_SQUARES_FOR_ONE: usize = 128 * 128;
/// Two changes are tried on boards of up to this many squares.
const MOST_SQUARES_FOR_TWO: usize = 12 * 12;

/// A square, and the arrow or the blank that it should hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    pub at: Position,
    pub square: Square,
}

/// Changes to a board, and the path that it then has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Correction {
    pub changes: Vec<Change>,
    pub path: Vec<Position>,
}

/// Every correction of one square or, if there is none and two were tried, of two squares. The
/// finish is never changed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Slips {
    /// Among the corrections of the same squares, arrows come before blanks.
    pub corrections: Vec<Correction>,
}

impl Slips {
    /// Tries one change on a board that is not legal. Returns `None` if the board is too large.
    pub fn of_one_square(squares: &FlatGrid<Square>, finish: Position) -> Option<Self> {
        if squares.size().area() > MOST_SQUARES_FOR_ONE {
            return None;
        }
        let mut slips = Self::default();
        slips.try_last_change(&mut squares.clone(), None, &suspects(squares, finish));
        Some(slips)
    }

    /// Tries two changes on a board that one change does not make legal. Returns `None` if the
    /// board is too large.
    pub fn of_two_squares(squares: &FlatGrid<Square>, finish: Position) -> Option<Self> {
        let size = squares.size();
        if size.area() > MOST_SQUARES_FOR_TWO {
            return None;
        }
        // After either change of a pair, the other square is a suspect, so each pair is tried in
        // one order only. Most first changes leave the suspects as they are, and cost little once
        // those have had their turn.
        let first_suspects = suspects(squares, finish);
        let mut order: Vec<_> = size.positions().filter(|&at| at != finish).collect();
        order.sort_by_key(|at| !first_suspects.contains(at));

        let mut slips = Self::default();
        let mut changed = squares.clone();
        let mut had_turn = FlatGrid::filled(size, false);
        for at in order {
            had_turn[at] = true;
            for square in replacements(squares[at]) {
                changed[at] = square;
                let mut seconds = suspects(&changed, finish);
                seconds.retain(|&second| !had_turn[second]);
                slips.try_last_change(&mut changed, Some(Change { at, square }), &seconds);
            }
            changed[at] = squares[at];
        }
        Some(slips)
    }

    /// Tries every change of each of `places`, and leaves `squares` as it was.
    fn try_last_change(
        &mut self,
        squares: &mut FlatGrid<Square>,
        earlier: Option<Change>,
        places: &[Position],
    ) {
        for &at in places {
            let written = squares[at];
            for square in replacements(written) {
                squares[at] = square;
                if let Some(path) = legal_path(squares) {
                    let mut changes: Vec<_> =
                        earlier.into_iter().chain([Change { at, square }]).collect();
                    changes.sort_by_key(|change| change.at);
                    self.corrections.push(Correction { changes, path });
                }
            }
            squares[at] = written;
        }
    }

    /// Returns every change that makes the board legal by itself.
    pub fn single_changes(&self) -> impl Iterator<Item = Change> {
        self.corrections.iter().filter(|it| it.changes.len() == 1).map(|it| it.changes[0])
    }

    /// Returns every square that some correction changes, in reading order.
    pub fn squares(&self) -> Vec<Position> {
        let changes = self.corrections.iter().flat_map(|it| &it.changes);
        let mut squares: Vec<_> = changes.map(|it| it.at).collect();
        squares.sort_unstable();
        squares.dedup();
        squares
    }

    /// Returns a warning that names and marks every square that may be the wrong one.
    pub fn hint(&self, size: Size) -> Option<Diagnostic> {
        let wrong_count = self.corrections.first()?.changes.len();
        let places = self.squares();
        let squares = all_of(places.iter().map(|&at| Xy::of(at, size).to_text()).collect());
        let message = match (wrong_count, places.len()) {
            (1, 1) => tr!("square {square} was probably copied wrongly", square = squares),
            (1, _) => tr!("one of the squares {squares} was probably copied wrongly", squares),
            (_, 2) => tr!("squares {squares} were probably copied wrongly", squares),
            _ => tr!("two of the squares {squares} were probably copied wrongly", squares),
        };
        let code = if wrong_count == 1 { "slip" } else { "two-slips" };
        Some(Diagnostic::warning(code, message).at_cells(places))
    }
}

impl Correction {
    pub fn apply(&self, board: &mut Board) {
        for change in &self.changes {
            board.put(change.at, change.square);
        }
    }

    /// Returns the changes that make a square point somewhere.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Direction)> {
        self.changes.iter().filter_map(|change| Some((change.at, change.square.arrow()?)))
    }

    pub fn sentence(&self, size: Size) -> Text {
        let conditions = self.changes.iter().map(|change| {
            let xy = Xy::of(change.at, size);
            match change.square {
                Square::Arrow(way) => tr!("a condition" => "{xy} points {way}", xy, way),
                _ => tr!("a condition" => "{xy} is blank", xy),
            }
        });
        tr!("the board is legal if {conditions}", conditions = all_of(conditions.collect()))
    }
}

/// Returns what else a square could hold, with the blank last.
fn replacements(written: Square) -> impl Iterator<Item = Square> {
    let all = Direction::ALL.map(Square::Arrow).into_iter().chain([Square::Blank]);
    all.filter(move |&square| square != written)
}
