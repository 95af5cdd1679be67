//! What versions 2 and 3 add to a level file.
//!
//! Users may have stored their own `goal` or `species` in an older file. So each version's keys are
//! read apart from the others, and a level is saved in the oldest version that holds it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{GameLevel, Header};
use crate::core::diagnostic::Diagnostic;
use crate::core::words::quoted;
use crate::language::tr;

/// This version gives the game no keys of its own.
#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NoAdditions {}

/// The keys of version 2 that every level has, and a pack too.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Credits {
    /// Who made it.
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    /// Shown before play.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

impl Credits {
    pub const KEYS: [&str; 2] = ["author", "note"];

    pub fn of(header: &Header) -> Self {
        let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        Self { author: given(&header.author), note: given(&header.note) }
    }

    pub fn put_into(self, header: &mut Header) {
        header.author = self.author.unwrap_or_default().into();
        header.note = self.note.unwrap_or_default().into();
        header.unknown.forget(&Self::KEYS);
    }
}

/// Returns the oldest version that holds the level.
pub(super) fn version_of<L: GameLevel>(level: &L) -> u64 {
    let header = level.header();
    let has_credits = !header.author.is_empty() || !header.note.is_empty();
    if level.additions_3() != L::Additions3::default() {
        3
    } else if has_credits || level.additions() != L::Additions::default() || level.needs_version_2()
    {
        2
    } else {
        1
    }
}

/// Returns the user's own keys that a later version has taken, each with that version.
fn taken_keys<L: GameLevel>(level: &L) -> impl Iterator<Item = (&'static str, u64)> {
    let second = Credits::KEYS.iter().chain(L::NEW_KEYS).map(|&key| (key, 2));
    let third = L::NEW_KEYS_3.iter().map(|&key| (key, 3));
    second.chain(third).filter(|(key, _)| level.header().unknown.has(key))
}

/// Returns the user's own keys that the level's version has taken, each with the name that it is
/// saved under.
pub(super) fn renamings<L: GameLevel>(level: &L) -> Vec<(&'static str, String)> {
    let renamed = |(key, since): (&'static str, u64)| {
        let mut name = format!("{key}_v{}", since - 1);
        while level.header().unknown.has(&name) {
            name.push('_');
        }
        (key, name)
    };
    taken_keys(level).filter(|&(_, since)| since <= version_of(level)).map(renamed).collect()
}

/// Returns the warnings about the keys at the top of the file that have no effect.
pub(super) fn warnings<L: GameLevel>(level: &L) -> Vec<Diagnostic> {
    let mut others = level.header().unknown.clone();
    let mut warnings = Vec::new();
    for (key, since) in taken_keys(level) {
        others.forget(&[key]);
        let message = tr!(
            "the key {key} is unknown before version {since}; it is kept, but has no effect unless `version` is {since}",
            key = quoted(key),
            since,
        );
        warnings.push(Diagnostic::warning("unknown-key", message));
    }
    warnings.extend(others.warnings(""));
    warnings.extend(renamings(level).into_iter().map(|(key, name)| {
        let message = tr!(
            "this level is saved as version {version}, where {key} has a meaning, so your own key is kept as {name}",
            version = version_of(level),
            key = quoted(key),
            name = quoted(&name),
        );
        Diagnostic::warning("renamed-key", message)
    }));
    warnings
}
