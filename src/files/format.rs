//! The formats that gridsmith reads, and how content tells them apart.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::text::{MAX_BYTES, holds_array, is_prose};
use super::{google_snake, share_code};
use crate::core::goto::facts;
use crate::core::level::Kind;
use crate::core::named::named_enum;

named_enum! {
    pub enum Format {
        /// This is gridsmith's own JSON.
        Level = "level",
        Script = "script",
        Facts = "facts",
        TextGrid = "text-grid",
        GoogleSnake = "google-snake",
        TiledJson = "tiled-json",
        TiledXml = "tiled-xml",
        ShareCode = "share-code",
        /// Separated values, or an array literal.
        Table = "table",
        Ldtk = "ldtk",
        Picture = "picture",
    }
}

/// Bytes at the start of a file within which its format must show.
const HEAD: usize = 1 << 20;

impl Format {
    /// Returns the format that `text` shows a sign of. Mazes in plain text have none.
    pub fn recognised_in(text: &str) -> Option<Self> {
        Self::surely_of(text).or_else(|| Self::likely_of(text))
    }

    /// The format whose sure sign `text` shows. Mazes in plain text have none.
    pub(super) fn surely_of(text: &str) -> Option<Self> {
        let head = head(text);
        let first = head.split_whitespace().next()?;
        let has = |word: &str| memchr::memmem::find(text.as_bytes(), word.as_bytes()).is_some();
        if is_json(head) {
            // Only a file with both words needs the slow look at whose key `kind` is.
            let is_foreign = || !has("\"kind\"") || lacks_kind(text);
            if has("\"layerInstances\"") && is_foreign() {
                return Some(Self::Ldtk);
            }
            let format = if (has("\"tilewidth\"") || (has("\"layers\"") && has("\"width\"")))
                && is_foreign()
            {
                Some(Self::TiledJson)
            } else {
                has("\"kind\"").then_some(Self::Level)
            };
            return format.filter(|_| !is_plain_maze(text));
        }
        let has_code = |line: &str| !line.starts_with('%') && share_code::find(line).is_some();
        if head.lines().take(3).any(has_code) {
            Some(Self::ShareCode)
        } else if first.starts_with('<') && is_tiled_xml(head) {
            Some(Self::TiledXml)
        } else if is_instruction(head) {
            Some(Self::Script)
        } else if facts::are_in(head) {
            Some(Self::Facts)
        } else if head.lines().any(is_instruction)
            || head.split_whitespace().all(|word| is_one_of(word, &["w", "a", "s", "d"]))
        {
            Some(Self::Script)
        } else {
            google_snake::is_in(head).then_some(Self::GoogleSnake)
        }
    }

    /// For a text that is no maze either. A faulty file must still reach its own reader, which can
    /// name the fault.
    pub(super) fn likely_of(text: &str) -> Option<Self> {
        let head = head(text);
        let first = head.split_whitespace().next()?;
        let has_key = |key| {
            let is_key = |(at, _)| {
                head[at + str::len(key)..].trim_start_matches(['"', '\'', ' ']).starts_with(':')
            };
            head.match_indices(key).any(is_key)
        };
        if first.starts_with('{')
            && (has_key("kind") && has_key("version") || has_key("grid") || has_key("script"))
        {
            Some(Self::Level)
        } else if google_snake::dimensions(first).is_some() && !head.lines().any(is_prose) {
            Some(Self::GoogleSnake)
        } else if head.lines().any(|line| is_one_of(line.trim(), KEYWORDS))
            || KEYWORDS.contains(&first)
        {
            Some(Self::Script)
        } else {
            share_code::find(head).map(|_| Self::ShareCode)
        }
    }
}

const KEYWORDS: &[&str] = &["MATRIZ", "COBRA", "FRUTA"];

fn head(text: &str) -> &str {
    let text = text.trim_start();
    &text[..text.floor_char_boundary(HEAD)]
}

fn is_json(head: &str) -> bool {
    let inside = head.trim_start_matches(|it: char| it == '[' || it.is_whitespace());
    inside.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// Those keys of a JSON object that tell its format.
#[derive(Deserialize)]
struct Keys<'a> {
    #[serde(borrow)]
    kind: Option<&'a RawValue>,
    #[serde(borrow)]
    levels: Option<&'a RawValue>,
    version: Option<IgnoredAny>,
    layers: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
    tilesets: Option<IgnoredAny>,
}

impl Keys<'_> {
    fn show_format(&self) -> bool {
        let is_ours = |kind: &RawValue| {
            self.version.is_some() || serde_json::from_str::<Kind>(kind.get()).is_ok()
        };
        self.kind.is_some_and(is_ours)
            || (self.layers.is_some() && (self.tilewidth.is_some() || self.tilesets.is_some()))
    }
}

fn lacks_kind(text: &str) -> bool {
    serde_json::from_str(text).is_ok_and(|it: Keys| it.kind.is_none())
}

/// Returns whether `text` is sound JSON that holds an array, and only shares some words with a
/// format. Damaged JSON is left to that format's reader, which can name the line.
fn is_plain_maze(text: &str) -> bool {
    // A long text is not read as a maze, so it is spared the look at its keys.
    text.len() <= MAX_BYTES && shows_format(text) == Some(false) && holds_array(text)
}

/// Returns `None` if `text` is not sound JSON.
fn shows_format(text: &str) -> Option<bool> {
    let any_in = |list: &str| {
        serde_json::from_str(list).ok().map(|all: Vec<Keys>| all.iter().any(Keys::show_format))
    };
    if text.trim_start().starts_with('[') {
        return any_in(text);
    }
    let keys: Keys = serde_json::from_str(text).ok()?;
    Some(keys.show_format() || keys.levels.is_some_and(|it| any_in(it.get()) == Some(true)))
}

/// Goes by the first element, since HTML has a `<map>` too.
fn is_tiled_xml(head: &str) -> bool {
    let mut tags = head.split('<').filter(|tag| tag.starts_with(char::is_alphabetic));
    let name = tags.next().and_then(|tag| tag.split(|it: char| !it.is_alphanumeric()).next());
    name.is_some_and(|name| ["map", "tileset", "template"].contains(&name))
        || (head.starts_with("<?xml") && head.contains(" tilewidth="))
}

/// A keyword of COBRA scripts and two numbers.
fn is_instruction(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let is_number =
        |word: &str| word.trim_start_matches('-').starts_with(|it: char| it.is_ascii_digit());
    words.next().is_some_and(|word| is_one_of(word, KEYWORDS))
        && words.take(2).filter(|word| is_number(word)).count() == 2
}

fn is_one_of(word: &str, choices: &[&str]) -> bool {
    choices.iter().any(|choice| choice.eq_ignore_ascii_case(word))
}
