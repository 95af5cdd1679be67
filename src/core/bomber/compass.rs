//! Directions as the assignment spells them: norte, sul, leste, oeste.

use std::borrow::Cow;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize};

use crate::core::direction::Direction;
use crate::core::level::Complaint;
use crate::core::words::quoted;
use crate::language::{Text, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(into = "char")]
pub struct Compass(pub Direction);

impl Compass {
    /// Returns the letter that files use, whatever the language.
    pub const fn letter(self) -> char {
        ['N', 'L', 'S', 'O'][self.0 as usize]
    }

    /// Returns the letter that the window shows. In English, an L would read as "left".
    pub const fn shown_letter(self) -> Text {
        match self.0 {
            Direction::Up => tr!("north" => "N"),
            Direction::Right => tr!("east" => "E"),
            Direction::Down => tr!("south" => "S"),
            Direction::Left => tr!("west" => "W"),
        }
    }

    pub const fn word(self) -> Text {
        match self.0 {
            Direction::Up => tr!("north"),
            Direction::Right => tr!("east"),
            Direction::Down => tr!("south"),
            Direction::Left => tr!("west"),
        }
    }

    /// Returns the word that files may have in place of a letter.
    const fn spelt_out(self) -> &'static str {
        ["north", "east", "south", "west"][self.0 as usize]
    }
}

impl FromStr for Compass {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Text> {
        let word = text.trim();
        let is_spelt = |compass: &Self| match word.as_bytes() {
            [letter] => [compass.letter() as u8, compass.spelt_out().as_bytes()[0]]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(letter)),
            _ => word.eq_ignore_ascii_case(compass.spelt_out()),
        };
        Direction::ALL.into_iter().map(Self).find(is_spelt).ok_or_else(|| {
            tr!(
                "{word} is no direction; write N, S, L or E (east), O or W (west)",
                word = quoted(text)
            )
        })
    }
}

impl<'de> Deserialize<'de> for Compass {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|cause| Complaint::Wrong(cause).raised())
    }
}

impl From<Compass> for char {
    fn from(compass: Compass) -> Self {
        compass.letter()
    }
}

impl JsonSchema for Compass {
    fn schema_name() -> Cow<'static, str> {
        "Compass".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "North, south, east (L or E) or west (O or W).",
            "enum": ["N", "S", "L", "O", "E", "W"],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_are_read_and_the_assignments_is_written() {
        let read = |word: &str| word.parse::<Compass>().map(Compass::letter).ok();
        let letters: Option<String> = "N s L e O w East".split(' ').map(read).collect();
        assert_eq!(letters.as_deref(), Some("NSLLOOL"));
        assert_eq!("L".parse(), Ok(Compass(Direction::Right)));
        assert_eq!(read("up"), None);
    }
}
