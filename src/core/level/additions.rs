//! What version 2 adds to a level file.
//!
//! Users may have stored their own `goal` or `author` in a file of version 1. So the new keys are
//! read apart from the old, and only from version 2, and a level that uses none stays version 1.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{GameLevel, Header};
use crate::core::diagnostic::Diagnostic;
use crate::core::words::quoted;
use crate::language::tr;

/// This game has no keys of its own in version 2.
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

pub(super) fn are_used<L: GameLevel>(level: &L) -> bool {
    let header = level.header();
    !header.author.is_empty()
        || !header.note.is_empty()
        || level.additions() != L::Additions::default()
        || level.needs_version_2()
}

/// Returns the user's own keys that version 2 has taken, each with the name that it is saved under.
pub(super) fn renamings<L: GameLevel>(level: &L) -> Vec<(&'static str, String)> {
    let unknown = &level.header().unknown;
    let taken = Credits::KEYS.iter().chain(L::NEW_KEYS).filter(|key| unknown.has(key));
    let renamed = |&key: &&'static str| {
        let mut name = format!("{key}_v1");
        while unknown.has(&name) {
            name.push('_');
        }
        (key, name)
    };
    taken.filter(|_| are_used(level)).map(renamed).collect()
}

pub(super) fn warnings<L: GameLevel>(level: &L) -> impl Iterator<Item = Diagnostic> {
    renamings(level).into_iter().map(|(key, name)| {
        let message = tr!(
            "this level is saved as version 2, where {key} has a meaning, so your own key is kept as {name}",
            key = quoted(key),
            name = quoted(&name),
        );
        Diagnostic::warning("renamed-key", message)
    })
}
