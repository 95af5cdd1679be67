//! The few squares at which one change could make a board legal.
//!
//! On a legal board, each square of the path has exactly one way in, and the squares within two
//! steps of it decide which. So the path can be walked backwards from the finish. If one square of
//! a legal board is changed, that walk has three possible ends:
//!
//! - It stops at a square with no way in, or with several. The change is within two steps of it.
//! - It is misled at the start, which needs no way in and, if it is blank, may have the path on
//!   both sides. The change is within three steps of the start.
//! - It finds the whole path. Then the change lies off the path, and is either the only blank
//!   among decoys or the only arrow among blanks.

use super::flat_grid::FlatGrid;
use super::square::{Square, start};
use crate::core::position::{Position, Size};

/// Returns at most 25 squares, in reading order. If a change of one square makes this illegal
/// board legal, that square is among them.
pub fn suspects(squares: &FlatGrid<Square>, finish: Position) -> Vec<Position> {
    let size = squares.size();
    let start = start(size);
    let mut walked = FlatGrid::filled(size, false);
    let mut at = finish;
    walked[at] = true;
    while let Some(before) = only_way_in(squares, at).filter(|&it| at != start && !walked[it]) {
        at = before;
        walked[at] = true;
    }

    let mut suspects: Vec<_> = within(2, at, size).collect();
    if squares[start] == Square::Blank {
        suspects.extend(within(3, start, size));
    }
    if at == start {
        let off_path = || size.positions().filter(|&it| !walked[it]);
        suspects.extend(off_path().find(|&it| squares[it] == Square::Blank));
        suspects.extend(off_path().find(|&it| squares[it] != Square::Blank));
    }
    suspects.retain(|&it| it != finish);
    suspects.sort_unstable();
    suspects.dedup();
    suspects
}

/// Returns the square from which the path enters `at`, if there is exactly one. It is an arrow
/// that points at `at`, or a blank that another arrow points at. A blank start is the last resort.
fn only_way_in(squares: &FlatGrid<Square>, at: Position) -> Option<Position> {
    let size = squares.size();
    let points_at = |from: Position, to: Position| squares.after(from) == Some(to);
    let is_blank_before =
        |beside: Position| squares[beside] == Square::Blank && !points_at(at, beside);
    let is_entered = |blank: Position| size.neighbours(blank).any(|from| points_at(from, blank));
    let mut ways_in = size
        .neighbours(at)
        .filter(|&beside| points_at(beside, at) || (is_blank_before(beside) && is_entered(beside)));
    match (ways_in.next(), ways_in.next()) {
        (Some(only), None) => Some(only),
        (Some(_), Some(_)) => None,
        (None, _) => size.neighbours(at).find(|&it| it == start(size) && is_blank_before(it)),
    }
}

/// Returns the squares that are at most `steps` steps from `middle`.
fn within(steps: usize, middle: Position, size: Size) -> impl Iterator<Item = Position> {
    let around = move |index: usize| index.saturating_sub(steps)..=index + steps;
    around(middle.row)
        .flat_map(move |row| around(middle.col).map(move |col| Position::new(row, col)))
        .filter(move |at| at.row.abs_diff(middle.row) + at.col.abs_diff(middle.col) <= steps)
        .filter(move |&at| size.contains(at))
}
