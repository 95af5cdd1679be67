//! A board as Prolog facts: `tamanho(4). goto(1,1,c). goto(4,1,f).`

mod clause;
mod conditions;
mod dialect;
mod lexer;
mod name;
mod quirks;
mod read;
mod signs;
mod vocabulary;

use std::fmt::Write;

use super::Board;
use crate::core::editing::Editable;
use crate::core::level::GameLevel;
use crate::core::position::Position;

pub use dialect::Dialect;
pub use quirks::endless_comment;
pub use read::read;
pub use signs::are_in;
pub use vocabulary::Vocabulary;

/// Writes the size, and then a fact for each square that is not blank, from the bottom row up.
pub fn write(board: &Board, vocabulary: Vocabulary) -> String {
    let (size, name) = (board.size(), &board.header().name);
    let mut text = String::new();
    if !name.is_empty() {
        text = name::write(name) + "\n";
    }
    let _ = writeln!(text, "{}({}).", vocabulary.size_word(), size.rows.max(size.cols));
    for row in (0..size.rows).rev() {
        for (col, &square) in board.grid().row(row).enumerate() {
            if let Some(word) = vocabulary.word(square) {
                let xy = board.xy(Position::new(row, col));
                let _ = writeln!(text, "goto({},{},{word}).", xy.x, xy.y);
            }
        }
    }
    text
}
