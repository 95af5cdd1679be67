//! The list of the games. Whatever works on a level of any game is made from it.

use super::json;
use crate::core::diagnostic::Diagnostic;
use crate::core::named::named_enum;
use crate::core::wire::sent_as_file;

/// `$dollar` is a `$`, which a macro cannot otherwise put into the macros that it declares.
macro_rules! games {
    ($dollar:tt $($(#[$about:meta])* $kind:ident($level:ty) = $name:literal),+ $(,)?) => {
        named_enum! {
            /// The game that a level belongs to.
            #[non_exhaustive]
            pub enum Kind {
                $($(#[$about])* $kind = $name),+
            }
        }

        /// A level of whichever game.
        #[derive(Debug, Clone, PartialEq)]
        pub enum AnyLevel {
            $($kind($level)),+
        }

        /// Evaluates an expression with the level inside an [`AnyLevel`], in its game's own type:
        /// `with_level!(any, level => level.check())`. It must compile for every game.
        macro_rules! with_level {
            ($dollar any:expr, $dollar inner:ident => $dollar body:expr) => {
                match $dollar any {
                    $(crate::core::level::AnyLevel::$kind($dollar inner) => $dollar body),+
                }
            };
        }

        /// Evaluates an expression with a name for the type of a [`Kind`]'s levels:
        /// `with_game!(kind, Game => Game::TITLE)`. It must compile for every game.
        macro_rules! with_game {
            ($dollar kind:expr, $dollar game:ident => $dollar body:expr) => {
                match $dollar kind {
                    $(crate::core::level::Kind::$kind => {
                        type $dollar game = $level;
                        $dollar body
                    })+
                }
            };
        }

        pub(crate) use {with_game, with_level};

        $(
            impl From<$level> for AnyLevel {
                fn from(level: $level) -> Self {
                    Self::$kind(level)
                }
            }

            impl TryFrom<AnyLevel> for $level {
                type Error = Diagnostic;

                fn try_from(level: AnyLevel) -> Result<Self, Diagnostic> {
                    match level {
                        AnyLevel::$kind(level) => Ok(level),
                        other => Err(json::wrong_kind(other.kind(), Kind::$kind)),
                    }
                }
            }

            sent_as_file!($level, json::write, json::read);
        )+
    };
}

games! { $
    /// A barrier map for live Snake.
    Snake(crate::core::snake::Map) = "snake",
    /// A COBRA script.
    Cobra(crate::core::cobra::Script) = "cobra",
    /// A goto board.
    Goto(crate::core::goto::Board) = "goto",
    /// A Bomberman arena.
    Bomber(crate::core::bomber::Arena) = "bomber",
}
