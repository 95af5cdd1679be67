//! A level's name, as a comment on the first line.

use super::lexer::line_length;

const OPENING: &str = "% name: ";
const ESCAPE: &str = "\\u{";

/// Writes printable ASCII only. A line break would start a clause, and SWI-Prolog warns of other
/// bytes where the locale is not UTF-8.
pub fn write(name: &str) -> String {
    let mut line = OPENING.to_owned();
    for character in name.chars() {
        if matches!(character, ' '..='~') && character != '\\' {
            line.push(character);
        } else {
            line.extend(character.escape_unicode());
        }
    }
    line
}

/// Returns the name that `text` starts with, and the length of its comment in bytes.
pub fn read(text: &str) -> Option<(String, usize)> {
    let length = line_length(text.as_bytes());
    let mut pieces = text[..length].strip_prefix(OPENING)?.trim().split(ESCAPE);
    let mut name = pieces.next()?.to_owned();
    for piece in pieces {
        let escaped = piece.split_once('}').and_then(|(digits, rest)| {
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
        });
        match escaped {
            Some((character, rest)) => name.extend([character].into_iter().chain(rest.chars())),
            None => name.extend([ESCAPE, piece]),
        }
    }
    Some((name, length))
}
