//! Putting a brush or the eraser on cells, with their mirror images.

use super::{Area, Editable, Transform};
use crate::core::position::{Position, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink<Brush> {
    Brush(Brush),
    Eraser,
}

/// The axes that drawing is mirrored in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Mirror {
    pub left_right: bool,
    pub top_bottom: bool,
}

impl Mirror {
    /// Returns the flips that lead to each image. The original comes last, so that it wins on an
    /// axis.
    pub(super) fn images(self) -> impl Iterator<Item = &'static [Transform]> {
        use Transform::{FlipLeftRight, FlipTopBottom};
        let images: [(bool, &'static [Transform]); 4] = [
            (self.left_right && self.top_bottom, &[FlipLeftRight, FlipTopBottom]),
            (self.left_right, &[FlipLeftRight]),
            (self.top_bottom, &[FlipTopBottom]),
            (true, &[]),
        ];
        images.into_iter().filter_map(|(is_on, flips)| is_on.then_some(flips))
    }

    /// Returns a cell and its images.
    pub fn cells(self, at: Position, size: Size) -> impl Iterator<Item = Position> {
        self.images().map(move |flips| flipped(at, flips, size))
    }
}

pub(super) fn flipped(at: Position, flips: &[Transform], size: Size) -> Position {
    flips.iter().fold(at, |at, flip| flip.position(at, size))
}

/// Paints `cells` and their mirror images, as far as they lie within `bounds`.
pub fn apply<L: Editable>(
    level: &mut L,
    cells: &[Position],
    ink: Ink<L::Brush>,
    mirror: Mirror,
    bounds: Area,
) {
    let size = level.size();
    for flips in mirror.images() {
        let image = cells.iter().map(|&at| flipped(at, flips, size));
        let image = image.filter(|&at| bounds.contains(at.into()));
        let piece = match ink {
            Ink::Eraser => L::Piece::default(),
            Ink::Brush(brush) => {
                let mirrored = flips.iter().try_fold(brush, |it, &flip| L::mirrored(it, flip));
                let Some(brush) = mirrored else { continue };
                let Some(piece) = L::piece_of(brush) else {
                    image.for_each(|at| level.paint(at, brush));
                    continue;
                };
                piece
            }
        };
        level.put_all(image.map(|at| (at, piece.clone())));
    }
}
