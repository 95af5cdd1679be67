//! Keys that this release does not know, kept so that a save loses nothing.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::shape;
use crate::core::diagnostic::Diagnostic;
use crate::core::words::quoted;
use crate::language::tr;

/// Only this many keys of one object get a warning of their own.
const MOST_NAMED: usize = 20;

// The unknown keys of one JSON object. Mark the field `#[serde(flatten)]`, and read the file
// through `super::json`. A doc comment would become the schema's description of that object.
#[derive(
    Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize, schemars::JsonSchema,
)]
#[serde(transparent)]
pub struct UnknownKeys(
    #[schemars(with = "BTreeMap<String, serde_json::Value>")] Arc<BTreeMap<String, JsonText>>,
);

impl UnknownKeys {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns a warning for each key. `prefix` is the object's path with its dot, such as
    /// `fruit.`.
    pub fn warnings<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = Diagnostic> + 'a {
        // Editors find a file's schema by this key.
        let keys = self.0.keys().filter(move |key| !prefix.is_empty() || *key != "$schema");
        let rest = keys.clone().count().saturating_sub(MOST_NAMED);
        let named = keys.take(MOST_NAMED).map(move |key| {
            let key = quoted(&format!("{prefix}{key}"));
            tr!("the key {key} is unknown; it is kept, but has no effect", key)
        });
        let rest = (rest > 0).then(|| {
            tr!("the same holds for {n} more key" | "the same holds for {n} more keys" % rest)
        });
        named.chain(rest).map(|message| Diagnostic::warning("unknown-key", message))
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub(super) fn rename(&mut self, key: &str, name: String) {
        let keys = Arc::make_mut(&mut self.0);
        if let Some(value) = keys.remove(key) {
            keys.insert(name, value);
        }
    }

    pub(super) fn forget(&mut self, keys: &[&str]) {
        Arc::make_mut(&mut self.0).retain(|key, _| !keys.contains(&key.as_str()));
    }
}

/// A value as its author spelled it, so that no number loses a digit.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct JsonText(String);

impl<'de> Deserialize<'de> for JsonText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&str>::deserialize(deserializer).map(|json| Self(shape::compact(json)))
    }
}

impl Serialize for JsonText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let raw: &RawValue = serde_json::from_str(&self.0).map_err(serde::ser::Error::custom)?;
        raw.serialize(serializer)
    }
}
