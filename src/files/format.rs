//! The formats that gridsmith reads, and how content tells them apart.

use super::{google_snake, share_code};
use crate::core::named::named_enum;

named_enum! {
    pub enum Format {
        /// Our own JSON.
        Level = "level",
        Script = "script",
        Facts = "facts",
        TextGrid = "text-grid",
        GoogleSnake = "google-snake",
        TiledJson = "tiled-json",
        TiledXml = "tiled-xml",
        ShareCode = "share-code",
    }
}

/// Bytes at the start of a file within which its format must show.
const HEAD: usize = 1 << 20;

impl Format {
    /// The format that `text` is most like. A faulty file must still reach its own reader, which
    /// can name the fault.
    pub(super) fn of(text: &str) -> Option<Self> {
        let text = text.trim_start();
        let head = &text[..text.floor_char_boundary(HEAD)];
        let first = head.split_whitespace().next()?;
        let starts = |openings: &[&str]| openings.iter().any(|opening| first.starts_with(opening));
        Some(if starts(&["{", "["]) {
            if is_tiled_json(text) { Self::TiledJson } else { Self::Level }
        } else if head
            .lines()
            .take(3)
            .any(|line| !line.starts_with('%') && share_code::find(line).is_some())
        {
            Self::ShareCode
        } else if starts(&["<?", "<!", "<map", "<tileset"]) {
            Self::TiledXml
        } else if google_snake::dimensions(first).is_some() {
            Self::GoogleSnake
        } else if is_cobra_keyword(first) {
            Self::Script
        } else if has_fact(head) {
            Self::Facts
        } else if head
            .lines()
            .filter_map(|line| line.split_whitespace().next())
            .any(is_cobra_keyword)
            || head.split_whitespace().all(|word| is_one_of(word, &["w", "a", "s", "d"]))
        {
            Self::Script
        } else if starts(&["%", ":-", "/*"]) {
            Self::Facts
        } else if starts(&["#", ".", "@"]) {
            Self::TextGrid
        } else {
            return share_code::find(head).map(|_| Self::ShareCode);
        })
    }
}

fn is_tiled_json(text: &str) -> bool {
    #[derive(serde::Deserialize)]
    struct Keys {
        kind: Option<serde::de::IgnoredAny>,
    }
    // Only a file with both words needs the slow look at whose key `kind` is.
    let has = |key: &str| memchr::memmem::find(text.as_bytes(), key.as_bytes()).is_some();
    (has("\"layers\"") || has("\"tilewidth\""))
        && (!has("\"kind\"") || serde_json::from_str(text).is_ok_and(|it: Keys| it.kind.is_none()))
}

fn has_fact(text: &str) -> bool {
    text.match_indices('(').any(|(bracket, _)| {
        let name = text[..bracket].trim_end().rsplit(|it: char| !it.is_alphanumeric()).next();
        name.is_some_and(|name| is_one_of(name, &["goto", "size", "tamanho"]))
    })
}

fn is_cobra_keyword(word: &str) -> bool {
    is_one_of(word, &["matriz", "cobra", "fruta"])
}

fn is_one_of(word: &str, choices: &[&str]) -> bool {
    choices.iter().any(|choice| choice.eq_ignore_ascii_case(word))
}
