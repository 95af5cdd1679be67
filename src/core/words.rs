//! Pieces of the sentences that users read.

use std::fmt::Write;

use crate::language::{Text, tr};
pub use crate::language::{is_unprintable, printable, quoted};

/// Formats an amount of data, in the decimal units that file managers use: `96 bytes`, `1.5 GB`.
pub fn data_size(bytes: u64) -> Text {
    let units = [("TB", 1e12), ("GB", 1e9), ("MB", 1e6), ("kB", 1e3)];
    match units.into_iter().find(|&(_, unit)| bytes as f64 >= unit) {
        Some((name, unit)) => {
            Text::join([Text::decimal(bytes as f64 / unit, 1), Text::verbatim(name)], " ")
        }
        None => tr!("{n} byte" | "{n} bytes" % bytes),
    }
}

/// Joins items for a sentence, as in `a, b and c`.
pub fn all_of(mut items: Vec<Text>) -> Text {
    match items.pop() {
        Some(last) if !items.is_empty() => {
            tr!("{others} and {last}", others = Text::join(items, ", "), last)
        }
        only => only.unwrap_or_default(),
    }
}

/// Escapes the characters that JSON allows raw but that a terminal should not get.
pub fn printable_json(json: &str) -> String {
    let mut shown = String::with_capacity(json.len());
    for character in json.chars() {
        if character > ' ' && is_unprintable(character) {
            let _ = write!(shown, "\\u{:04x}", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_in_decimal_units() {
        assert_eq!([96, 1_540_000_000].map(data_size), ["96 bytes", "1.5 GB"]);
    }

    #[test]
    fn quoted_text_is_short_and_harmless() {
        assert_eq!(quoted("a\u{1b}[2J\n"), "`a\\u{1b}[2J\\n`");
        assert_eq!(quoted("a\u{202E}b"), "`a\\u{202e}b`");
        assert_eq!(printable_json("[\n\"\u{9B}\u{202E}é\"]"), "[\n\"\\u009b\\u202eé\"]");
        assert_eq!(quoted(&"é".repeat(41)), format!("`{}…`", "é".repeat(40)));
    }
}
