//! The sizes that a game's boards may have.

use crate::core::position::Size;

#[derive(Debug, Clone, Copy)]
pub struct SizeLimits {
    /// The size that a new level has unless the user chooses another.
    pub usual: Size,
    pub max_side: usize,
    pub is_square: bool,
    /// Whether the file lists the board's rows, under the key `grid`.
    pub has_grid: bool,
}

impl SizeLimits {
    /// Returns the nearest size that is allowed.
    pub fn fit(self, size: Size) -> Size {
        let [rows, cols] = [size.rows, size.cols].map(|side| side.clamp(1, self.max_side));
        Size::new(if self.is_square { cols } else { rows }, cols)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::level::{AnyLevel, Kind};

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
