//! Painting with a rectangle of pieces in place of a brush.

use std::collections::HashSet;

use super::paint::{Mirror, flipped};
use super::{Area, Editable, Piece, Spot};
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};

/// Copies of a stamp that lie side by side without end. Painting uncovers some of them.
pub struct Pattern<'a, P> {
    pub pieces: &'a Grid<P>,
    /// The top left of one copy.
    pub corner: Spot,
    /// If this is set, empty cells of the stamp leave the board under them unchanged.
    pub is_see_through: bool,
}

impl<P: Piece> Pattern<'_, P> {
    /// Returns the cells of every copy that `touched` has a cell of.
    pub fn whole_copies(&self, touched: &[Position], board: Size) -> Vec<Position> {
        let mut met = HashSet::new();
        let corners = touched.iter().map(|&at| Spot::from(at) - self.within(at).into());
        let copies = corners.filter(|&corner| met.insert(corner));
        copies
            .flat_map(|corner| Area { corner, size: self.pieces.size() }.cells_on(board))
            .collect()
    }

    /// Paints `cells` and their mirror images, as far as they lie within `bounds`.
    pub fn paint<L: Editable<Piece = P>>(
        &self,
        level: &mut L,
        cells: &[Position],
        mirror: Mirror,
        bounds: Area,
    ) {
        let (size, empty) = (level.size(), P::default());
        for flips in mirror.images() {
            let pieces = cells.iter().map(|&at| (at, &self.pieces[self.within(at)]));
            let shown = pieces.filter(|(_, piece)| !(self.is_see_through && **piece == empty));
            let images = shown.map(|(at, piece)| {
                let image = flips.iter().fold(piece.clone(), |it, &flip| it.transformed(flip));
                (flipped(at, flips, size), image)
            });
            level.put_all(images.filter(|&(at, _)| bounds.contains(at.into())));
        }
    }

    /// Returns where a cell of the board lies in its copy.
    fn within(&self, at: Position) -> Position {
        let (offset, size) = (Spot::from(at) - self.corner, self.pieces.size());
        let wrapped = |offset: isize, length: usize| offset.rem_euclid(length as isize) as usize;
        Position::new(wrapped(offset.row, size.rows), wrapped(offset.col, size.cols))
    }
}
