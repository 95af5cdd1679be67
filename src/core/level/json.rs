//! The level file: one JSON object with `kind`, `version`, `name` and the game's own keys.

use serde::de::{DeserializeOwned, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::additions::{self, Credits};
use super::complaint::diagnose;
use super::verbatim::{Verbatim, whole_number};
use super::{GameLevel, Kind, SizeLimits, shape};
use crate::core::diagnostic::Diagnostic;
use crate::language::{Text, tr};

/// The newest format. A level is written in the oldest that holds it.
pub const VERSION: u64 = 3;

/// This is the diagnostic code for a pack where a single level is needed.
pub const IS_A_PACK: &str = "is-a-pack";

/// A level file whose game is known, and whose version and size can be read.
pub(super) struct LevelFile<'a> {
    text: &'a str,
    pub kind: Kind,
    version: u64,
    name: String,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    kind: Kind,
    #[serde(deserialize_with = "whole_number")]
    version: u64,
    name: Option<String>,
    #[serde(borrow)]
    grid: Option<&'a RawValue>,
}

/// Reads only the version of a level or a pack.
#[derive(Deserialize)]
pub(super) struct Versioned {
    #[serde(deserialize_with = "whole_number")]
    pub version: u64,
}

pub fn read<L: GameLevel>(text: &str) -> Result<L, Diagnostic> {
    LevelFile::new(text)?.read()
}

impl<'a> LevelFile<'a> {
    pub fn new(text: &'a str) -> Result<Self, Diagnostic> {
        shape::check(text)?;
        if !text.trim_start().starts_with('{') {
            let message = tr!("a level is one JSON object, in braces");
            return Err(Diagnostic::error("bad-json", message));
        }
        let Envelope { kind, version, name, grid } =
            serde_json::from_str(text).map_err(|error| why_no_level(text, &error))?;
        check_version(version)?;
        check_rows(grid, kind.sizes())?;
        Ok(Self { text, kind, version, name: name.unwrap_or_default() })
    }

    /// Parses the text again, since flattening the game's keys into the envelope would lose an
    /// error's line.
    pub fn read<L: GameLevel>(self) -> Result<L, Diagnostic> {
        if self.kind != L::KIND {
            return Err(wrong_kind(self.kind, L::KIND));
        }
        let file =
            L::File::deserialize(Verbatim(&mut serde_json::Deserializer::from_str(self.text)));
        let mut level = L::from_file(file.map_err(|error| diagnose(self.text, &error))?)?;
        level.header_mut().name = self.name.into();
        level.header_mut().unknown.forget(&["kind", "version", "name"]);
        if self.version >= 2 {
            parse::<Credits>(self.text)?.put_into(level.header_mut());
            level.header_mut().unknown.forget(L::NEW_KEYS);
            level.set_additions(parse_keeping_unknown(self.text)?)?;
        } else if level.needs_version_2() {
            let message = tr!(
                "the level holds something that came with version 2, but says that it has version 1"
            );
            return Err(Diagnostic::error("needs-version-2", message));
        }
        if self.version >= 3 {
            level.header_mut().unknown.forget(L::NEW_KEYS_3);
            level.set_additions_3(parse_keeping_unknown(self.text)?);
        }
        Ok(level)
    }
}

/// Explains why the envelope cannot be read.
fn why_no_level(text: &str, error: &serde_json::Error) -> Diagnostic {
    #[derive(Deserialize)]
    struct Kinded {
        kind: String,
    }
    if !error.is_data() {
        return diagnose(text, error);
    }
    match serde_json::from_str(text) {
        Ok(Kinded { kind }) if kind == "pack" => {
            Diagnostic::error(IS_A_PACK, tr!("this is a pack, and one level is needed"))
        }
        // A pack's kind is refused before the rest is read, and must not hide a typo there.
        Err(typo) if !typo.is_data() => diagnose(text, &typo),
        // A later version may have kinds that this release cannot name.
        _ => serde_json::from_str(text)
            .ok()
            .and_then(|Versioned { version }| check_version(version).err())
            .unwrap_or_else(|| diagnose(text, error)),
    }
}

/// Counts the grid's rows before any of them is stored.
fn check_rows(grid: Option<&RawValue>, limits: SizeLimits) -> Result<(), Diagnostic> {
    let SizeLimits { max_side, has_grid, .. } = limits;
    let list = grid.filter(|grid| has_grid && grid.get().starts_with('['));
    if list.is_none_or(|list| list.deserialize_seq(AtMost(max_side)).is_ok()) {
        return Ok(());
    }
    let message = tr!(
        "the board has more than {max_side} rows; the limit is {max_side} cells a side",
        max_side
    );
    Err(Diagnostic::error("too-large", message))
}

/// Passes over that many entries of a list. The parser fails if more follow, without reading them.
struct AtMost(usize);

impl<'de> Visitor<'de> for AtMost {
    type Value = ();

    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        (0..self.0).try_for_each(|_| list.next_element::<IgnoredAny>().map(drop))
    }
}

/// The same level always gives the same bytes, with one grid row a line.
pub fn write<L: GameLevel>(level: &L) -> String {
    #[derive(Serialize)]
    struct Whole<'a, F, A, B> {
        kind: Kind,
        version: u64,
        #[serde(skip_serializing_if = "str::is_empty")]
        name: &'a str,
        #[serde(flatten)]
        credits: Credits,
        #[serde(flatten)]
        file: F,
        #[serde(flatten)]
        additions_3: B,
        #[serde(flatten)]
        additions: A,
    }
    let mut level = level.clone();
    for (key, name) in additions::renamings(&level) {
        level.header_mut().unknown.rename(key, name);
    }
    let whole = Whole {
        kind: L::KIND,
        version: additions::version_of(&level),
        name: &level.header().name,
        credits: Credits::of(level.header()),
        file: level.to_file(),
        additions_3: level.additions_3(),
        additions: level.additions(),
    };
    serde_json::to_string_pretty(&whole).expect("a level has only text keys") + "\n"
}

/// Parses any JSON within the limits. An error has its line and column.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Diagnostic> {
    shape::check(text)?;
    serde_json::from_str(text).map_err(|error| diagnose(text, &error))
}

/// Like [`parse`], for a type with [`UnknownKeys`](super::UnknownKeys) in it.
pub fn parse_keeping_unknown<T: DeserializeOwned>(text: &str) -> Result<T, Diagnostic> {
    shape::check(text)?;
    let read = T::deserialize(Verbatim(&mut serde_json::Deserializer::from_str(text)));
    read.map_err(|error| diagnose(text, &error))
}

pub(super) fn wrong_kind(found: Kind, needed: Kind) -> Diagnostic {
    let message = tr!(
        "this is a {found} level, and a {needed} level is needed",
        found = found.name(),
        needed = needed.name()
    );
    Diagnostic::error("wrong-kind", message)
}

fn check_version(version: u64) -> Result<(), Diagnostic> {
    if (1..=VERSION).contains(&version) {
        return Ok(());
    }
    let message = tr!(
        "the level has version {version}, and this gridsmith reads versions 1 to {known}",
        version = Text::verbatim(version),
        known = VERSION
    );
    Err(Diagnostic::error("unknown-version", message))
}
