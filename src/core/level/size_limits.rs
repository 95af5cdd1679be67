//! The sizes of new levels, and blank levels of those sizes.

use super::{AnyLevel, Kind};
use crate::core::bomber::Arena;
use crate::core::cobra::Script;
use crate::core::editing::Editable;
use crate::core::goto::Board;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::core::snake::Map;

/// The sizes that a new level of one game may have.
#[derive(Debug, Clone, Copy)]
pub struct SizeLimits {
    pub usual: Size,
    pub max_side: usize,
    pub is_square: bool,
}

impl SizeLimits {
    pub fn of(kind: Kind) -> Self {
        fn drawn<L: Editable>() -> SizeLimits {
            SizeLimits { usual: L::default().size(), max_side: L::MAX_SIDE, is_square: L::SQUARE }
        }
        match kind {
            Kind::Snake => drawn::<Map>(),
            Kind::Cobra => Self { usual: Script::USUAL_SIZE, max_side: MAX_SIDE, is_square: false },
            Kind::Goto => drawn::<Board>(),
            Kind::Bomber => drawn::<Arena>(),
        }
    }

    /// Returns the nearest size that is allowed.
    pub fn fit(self, size: Size) -> Size {
        let [rows, cols] = [size.rows, size.cols].map(|side| side.clamp(1, self.max_side));
        Size::new(if self.is_square { cols } else { rows }, cols)
    }
}

impl AnyLevel {
    pub fn blank(kind: Kind, size: Size) -> Self {
        let size = SizeLimits::of(kind).fit(size);
        match kind {
            Kind::Snake => Map::blank(size).into(),
            Kind::Cobra => Script::blank(size).into(),
            Kind::Goto => Board::blank(size).into(),
            Kind::Bomber => Arena::blank(size).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_level_of_any_size_breaks_no_rule() {
        for kind in Kind::ALL {
            for size in [(0, 0), (1, 2), (2, 1), (2, 2), (3, 40), (2000, 3)] {
                let level = AnyLevel::blank(kind, Size::new(size.0, size.1));
                let error = level.problems().into_iter().find(crate::core::Diagnostic::is_error);
                assert_eq!(error, None, "{kind} {size:?}");
            }
        }
    }
}
