//! Lifting a rectangle of pieces off a board, turning it and putting it down.

use super::{Area, Editable, Piece, Spot, Transform};
use crate::core::grid::Grid;
use crate::core::position::Size;

/// The pieces in `area`, which lies on the board.
pub fn copy<L: Editable>(level: &L, area: Area) -> Grid<L::Piece> {
    Grid::from_fn(area.size, |at| level.piece((area.corner + at.into()).nearest_on(level.size())))
}

pub fn clear<L: Editable>(level: &mut L, area: Area) {
    level.put_all(area.cells_on(level.size()).map(|at| (at, L::Piece::default())));
}

/// Replaces the cells under `pieces`, whose top left goes to `corner`. What is off the board is dropped.
pub fn paste<L: Editable>(level: &mut L, pieces: &Grid<L::Piece>, corner: Spot) {
    let cells = Area { corner, size: pieces.size() }.cells_on(level.size());
    let piece = |at| pieces[(Spot::from(at) - corner).nearest_on(pieces.size())].clone();
    level.put_all(cells.map(|at| (at, piece(at))));
    level.finish_paste();
}

/// A new level of just these pieces, padded where the game's board must be square.
pub fn level_of<L: Editable>(pieces: &Grid<L::Piece>) -> L {
    let Size { rows, cols } = pieces.size();
    let size = if L::SQUARE { Size::new(rows.max(cols), rows.max(cols)) } else { pieces.size() };
    let mut level = L::default().cleared(size);
    paste(&mut level, pieces, Spot::new((size.rows - rows) as isize, 0));
    level
}

/// The board itself turns, so that one that is not square loses nothing.
pub fn turned<L: Editable>(level: &L, transform: Transform) -> L {
    let size = transform.size(level.size());
    let piece = |at| level.piece(transform.inverse().position(at, size)).transformed(transform);
    let mut turned = level.cleared(size);
    turned.put_all(size.positions().map(|at| (at, piece(at))));
    turned.finish_paste();
    turned
}

pub fn transformed<P: Piece>(pieces: &Grid<P>, transform: Transform) -> Grid<P> {
    let size = transform.size(pieces.size());
    Grid::from_fn(size, |at| pieces[transform.inverse().position(at, size)].transformed(transform))
}
