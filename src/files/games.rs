//! What each game has to do with files besides its own JSON.

use crate::core::bomber::Arena;
use crate::core::editing::{Editable, Piece, clip};
use crate::core::goto::Board;
use crate::core::level::{AnyLevel, Kind};
use crate::core::snake::Map;

/// Lists the endings of the files that a level of the game can be written as, besides pictures.
pub fn endings(kind: Kind) -> &'static str {
    match kind {
        Kind::Snake => ".json, .txt, .tmj, .tmx",
        Kind::Cobra => ".json, .cobra, .in, .txt",
        Kind::Goto => ".json, .pl",
        Kind::Bomber => ".json",
    }
}

/// Makes a level of cells that were copied from a board of the game.
pub fn level_of_cells(text: &str, kind: Kind) -> Option<AnyLevel> {
    fn read<L: Editable>(text: &str) -> Option<AnyLevel> {
        Some(clip::level_of::<L>(&L::Piece::from_text(text).ok()?).into())
    }
    match kind {
        _ if text.trim().is_empty() => None,
        Kind::Snake => read::<Map>(text),
        Kind::Goto => read::<Board>(text),
        Kind::Bomber => read::<Arena>(text),
        Kind::Cobra => None,
    }
}
