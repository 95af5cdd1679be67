//! The three kinds of snake.

use crate::core::named::named_enum;

named_enum! {
    #[derive(Default)]
    pub enum Species {
        #[default]
        Simple = "simple",
        Kitty = "kitty",
        Star = "star",
    }
}

impl Species {
    pub const fn passes_barriers(self) -> bool {
        matches!(self, Self::Kitty)
    }

    pub const fn score_factor(self) -> u64 {
        if matches!(self, Self::Star) { 2 } else { 1 }
    }
}
