//! How a game names its cells.

use serde::{Deserialize, Serialize};

use crate::core::position::{Position, Size};
use crate::language::{Argument, Text, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Coordinates {
    /// Rows and columns count from 0 at the top left.
    RowAndColumn,
    /// X and Y count from 1 at the bottom left.
    XAndY,
}

impl Coordinates {
    pub fn name(self, at: Position, size: Size) -> Text {
        let (across, upright) = self.numbers(at, size);
        match self {
            Self::RowAndColumn => at.to_text(),
            Self::XAndY => Text::verbatim(format_args!("({across},{upright})")),
        }
    }

    /// Describes a size. Rows come first, as in a cell's name and in COBRA's `MATRIZ`. They are
    /// labelled, since a bare size puts the width first.
    pub fn extent(self, size: Size) -> Text {
        match self {
            Self::RowAndColumn => {
                let rows = tr!("{n} row" | "{n} rows" % size.rows);
                Text::join([rows, tr!("{n} col" | "{n} cols" % size.cols)], " × ")
            }
            Self::XAndY => size.to_text(),
        }
    }

    /// Returns a cell's horizontal and vertical coordinate.
    pub fn numbers(self, at: Position, size: Size) -> (usize, usize) {
        match self {
            Self::RowAndColumn => (at.col, at.row),
            Self::XAndY => (at.col + 1, size.rows - at.row),
        }
    }
}
