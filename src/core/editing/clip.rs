//! Lifting a rectangle of pieces off a board, turning it and putting it down.

use super::{Area, Editable, Piece, Spot, Transform};
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};

/// Returns the pieces in `area`, which lies on the board.
pub fn copy<L: Editable>(level: &L, area: Area) -> Grid<L::Piece> {
    Grid::from_fn(area.size, |at| level.piece((area.corner + at.into()).nearest_on(level.size())))
}

pub fn clear<L: Editable>(level: &mut L, area: Area) {
    level.put_all(area.cells_on(level.size()).map(|at| (at, L::Piece::default())));
}

/// Replaces the cells under `pieces`, whose top left goes to `corner`. What is off the board is dropped.
pub fn paste<L: Editable>(level: &mut L, pieces: &Grid<L::Piece>, corner: Spot) {
    put_down(level, Area { corner, size: pieces.size() }, |at| pieces[at].clone());
}

/// Like [`paste`], with no grid in between. `piece` takes a place within `area`.
pub(super) fn put_down<L: Editable>(
    level: &mut L,
    area: Area,
    piece: impl Fn(Position) -> L::Piece,
) {
    let within = |at| (Spot::from(at) - area.corner).nearest_on(area.size);
    level.put_all(area.cells_on(level.size()).map(|at| (at, piece(within(at)))));
}

/// Makes a level of these pieces. A marker that the game cannot do without, and that they lack,
/// goes on a free cell.
pub fn level_of<L: Editable>(pieces: &Grid<L::Piece>) -> L {
    let pasted: L = board_of(pieces);
    let mut level = pasted.clone();
    let is_added = |&at: &Position| pieces.get(at).is_some_and(|piece| *piece != pasted.piece(at));
    for marker in
        pasted.markers().into_iter().filter(|at| pasted.size() == pieces.size() && is_added(at))
    {
        level.rescue(&pasted, marker, marker);
    }
    level
}

/// Makes a board of just these pieces, padded where the game's board must be square.
pub fn board_of<L: Editable>(pieces: &Grid<L::Piece>) -> L {
    let Size { rows, cols } = pieces.size();
    let size =
        if L::SIZES.is_square { Size::new(rows.max(cols), rows.max(cols)) } else { pieces.size() };
    let mut level = L::default().cleared(size);
    paste(&mut level, pieces, Spot::new((size.rows - rows) as isize, 0));
    level
}

/// The board itself turns, so that one that is not square loses nothing.
pub fn turned<L: Editable>(level: &L, transform: Transform) -> L {
    let size = transform.size(level.size());
    let piece = |at| level.piece(transform.inverse().position(at, size)).transformed(transform);
    let mut turned = level.cleared(size);
    put_down(&mut turned, Area::whole(size), piece);
    turned
}

pub fn transformed<P: Piece>(pieces: &Grid<P>, transform: Transform) -> Grid<P> {
    let size = transform.size(pieces.size());
    Grid::from_fn(size, |at| pieces[transform.inverse().position(at, size)].transformed(transform))
}
