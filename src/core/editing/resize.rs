//! Changing a board's size.

use super::{Area, Editable, Spot};
use crate::core::position::Size;

/// The side of the board that stays in place, along one axis.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Side {
    #[default]
    Start,
    Middle,
    End,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Anchor {
    pub rows: Side,
    pub cols: Side,
}

impl Anchor {
    /// Where the old board's top left cell lies on the new board.
    pub fn shift(self, old: Size, new: Size) -> Spot {
        let along = |side, old: usize, new: usize| match side {
            Side::Start => 0,
            Side::Middle => (new as isize - old as isize) / 2,
            Side::End => new as isize - old as isize,
        };
        Spot::new(along(self.rows, old.rows, new.rows), along(self.cols, old.cols, new.cols))
    }

    /// The new board, in the old board's coordinates.
    pub fn frame(self, old: Size, new: Size) -> Area {
        Area { corner: Spot::default() - self.shift(old, new), size: new }
    }
}

pub fn resized<L: Editable>(level: &L, size: Size, anchor: Anchor) -> L {
    let mut resized = level.cleared(size);
    let shift = anchor.shift(level.size(), size);
    let kept = Area { corner: shift, size: level.size() }.cells_on(size);
    let piece = |at| level.piece((Spot::from(at) - shift).nearest_on(level.size()));
    resized.put_all(kept.map(|at| (at, piece(at))));
    resized.finish_paste();
    resized
}

/// How many cells with something on them a resize would cut off.
pub fn cut_off<L: Editable>(level: &L, size: Size, anchor: Anchor) -> usize {
    let (kept, empty) = (anchor.frame(level.size(), size), L::Piece::default());
    level
        .size()
        .positions()
        .filter(|&at| !kept.contains(at.into()) && level.piece(at) != empty)
        .count()
}
