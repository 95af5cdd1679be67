//! Flips and quarter turns.

use crate::core::direction::Direction;
use crate::core::position::{Position, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Transform {
    FlipLeftRight,
    FlipTopBottom,
    RotateClockwise,
    RotateAnticlockwise,
}

impl Transform {
    pub fn direction(self, direction: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};
        // A table is used, since branches are slow for a million arrows in random directions.
        let images = match self {
            Self::FlipLeftRight => [Up, Left, Down, Right],
            Self::FlipTopBottom => [Down, Right, Up, Left],
            Self::RotateClockwise => [Right, Down, Left, Up],
            Self::RotateAnticlockwise => [Left, Up, Right, Down],
        };
        images[direction as usize]
    }

    /// Returns where a cell of a board of `size` ends up.
    pub fn position(self, at: Position, size: Size) -> Position {
        let (from_bottom, from_right) = (size.rows - 1 - at.row, size.cols - 1 - at.col);
        match self {
            Self::FlipLeftRight => Position::new(at.row, from_right),
            Self::FlipTopBottom => Position::new(from_bottom, at.col),
            Self::RotateClockwise => Position::new(at.col, from_bottom),
            Self::RotateAnticlockwise => Position::new(from_right, at.row),
        }
    }

    pub fn size(self, size: Size) -> Size {
        match self {
            Self::FlipLeftRight | Self::FlipTopBottom => size,
            Self::RotateClockwise | Self::RotateAnticlockwise => Size::new(size.cols, size.rows),
        }
    }

    pub fn inverse(self) -> Self {
        match self {
            Self::RotateClockwise => Self::RotateAnticlockwise,
            Self::RotateAnticlockwise => Self::RotateClockwise,
            flip => flip,
        }
    }
}
