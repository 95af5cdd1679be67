//! A game's moves as text: one character a tick.

use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::direction::Direction;
use crate::core::words::quoted;
use crate::language::tr;

/// What a player does on one tick: turn, or go on.
pub type Move = Option<Direction>;

/// `wasd` in either case turns, `.` goes on, and white space is ignored.
pub fn read(text: &str) -> Result<Vec<Move>, Diagnostic> {
    let letters = text.char_indices().filter(|(_, letter)| !letter.is_whitespace());
    letters
        .map(|(offset, letter)| match Direction::from_wasd(letter) {
            None if letter != '.' => {
                let bytes = offset..offset + letter.len_utf8();
                let message = tr!(
                    "{letter} is no move: `w`, `a`, `s` and `d` turn, and `.` goes on",
                    letter = quoted(&text[bytes.clone()])
                );
                Err(Diagnostic::error("bad-move", message).at_span(Span::of(text, bytes)))
            }
            turn => Ok(turn),
        })
        .collect()
}

pub fn write(moves: &[Move]) -> String {
    moves.iter().map(|turn| turn.map_or('.', Direction::wasd)).collect()
}

/// Use this with `#[serde(with)]` to store moves as text.
pub mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::Move;

    pub fn serialize<S: Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&super::write(moves))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Move>, D::Error> {
        super::read(&String::deserialize(deserializer)?).map_err(Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::testing::seeded;

    #[test]
    fn white_space_and_letter_case_are_free() {
        assert_eq!(write(&read(" wA.\r\n\n\tS d").unwrap()), "wa.sd");
    }

    #[test]
    fn a_wrong_letter_is_refused_at_its_place() {
        let refusal = read("ww\n.é").unwrap_err();
        assert_eq!(refusal.span, Some(Span { line: 2, column: 2, len: 1 }));
        assert!(refusal.message.starts_with("`é` is no move"));
    }

    proptest! {
        #![proptest_config(seeded(256))]
        #[test]
        fn mangled_text_is_read_whole_or_refused(text in "[wasdWD. \n]{0,9}.?[wasd.\r]{0,9}") {
            let letters = text.split_whitespace().collect::<String>().to_ascii_lowercase();
            let is_sound = letters.chars().all(|letter| "wasd.".contains(letter));
            prop_assert_eq!(read(&text).ok().map(|moves| write(&moves)), is_sound.then_some(letters));
        }
    }
}
