//! Changing a board's size.

use super::{Area, Editable, Spot, clip};
use crate::core::position::{Position, Size};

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
    /// Returns where the old board's top left cell lies on the new board.
    pub fn shift(self, old: Size, new: Size) -> Spot {
        let along = |side, old: usize, new: usize| match side {
            Side::Start => 0,
            Side::Middle => (new as isize - old as isize) / 2,
            Side::End => new as isize - old as isize,
        };
        Spot::new(along(self.rows, old.rows, new.rows), along(self.cols, old.cols, new.cols))
    }

    /// Returns the new board, in the old board's coordinates.
    pub fn frame(self, old: Size, new: Size) -> Area {
        Area { corner: Spot::default() - self.shift(old, new), size: new }
    }
}

/// A marker that would be cut off moves to the nearest free cell.
pub fn resized<L: Editable>(level: &L, size: Size, anchor: Anchor) -> L {
    let mut resized = level.cleared(size);
    let old = Area { corner: anchor.shift(level.size(), size), size: level.size() };
    clip::put_down(&mut resized, old, |at| level.piece(at));
    for marker in displaced_markers(level, size, anchor) {
        resized.rescue(level, marker, (old.corner + marker.into()).nearest_on(size));
    }
    resized
}

/// The cells of the markers that cannot stay where they are. A file may put one off its board.
pub fn displaced_markers<L: Editable>(level: &L, size: Size, anchor: Anchor) -> Vec<Position> {
    let kept = anchor.frame(level.size(), size);
    let mut markers = level.markers();
    markers.retain(|&at| !level.size().contains(at) || !kept.contains(at.into()));
    markers
}

/// Counts how many cells with something on them a resize would cut off.
pub fn cut_off<L: Editable>(level: &L, size: Size, anchor: Anchor) -> usize {
    let (kept, empty) = (anchor.frame(level.size(), size), L::Piece::default());
    level
        .size()
        .positions()
        .filter(|&at| !kept.contains(at.into()) && level.piece(at) != empty)
        .count()
}
