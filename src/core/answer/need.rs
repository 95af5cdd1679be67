//! The actions that a puzzle can be about.

use crate::core::named::named_enum;
use crate::language::{Text, tr};

named_enum! {
    /// An action that a win may be impossible without. They are in alphabetical order.
    pub enum Need {
        /// Planting a bomb, in Bomberman.
        Bomb = "bomb",
        Dash = "dash",
        Throw = "throw",
        /// Crossing a border, in Snake.
        Wrap = "wrap",
    }
}

impl Need {
    /// Returns the name as it stands in a sentence, such as `a throw`.
    pub fn with_article(self) -> Text {
        match self {
            Self::Bomb => tr!("a planted bomb"),
            Self::Dash => tr!("a dash"),
            Self::Throw => tr!("a throw"),
            Self::Wrap => tr!("a border crossing"),
        }
    }
}
