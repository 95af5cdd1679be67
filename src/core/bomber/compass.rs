//! Directions as the assignment spells them: norte, sul, leste, oeste.

use std::borrow::Cow;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::core::direction::Direction;
use crate::core::words::quoted;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "char")]
pub struct Compass(pub Direction);

impl Compass {
    pub const fn letter(self) -> char {
        ['N', 'L', 'S', 'O'][self.0 as usize]
    }

    pub const fn word(self) -> &'static str {
        ["north", "east", "south", "west"][self.0 as usize]
    }
}

impl FromStr for Compass {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let word = text.trim();
        let is_spelt = |compass: &Self| match word.as_bytes() {
            [letter] => [compass.letter() as u8, compass.word().as_bytes()[0]]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(letter)),
            _ => word.eq_ignore_ascii_case(compass.word()),
        };
        Direction::ALL.into_iter().map(Self).find(is_spelt).ok_or_else(|| {
            format!("{} is no direction; write N, S, L or E (east), O or W (west)", quoted(text))
        })
    }
}

impl TryFrom<String> for Compass {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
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
