//! Keys that this release does not know, kept so that a save loses nothing.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::core::diagnostic::Diagnostic;
use crate::core::words::quoted;

/// The unknown keys of one JSON object. Mark the field `#[serde(flatten)]`.
#[derive(
    Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize, schemars::JsonSchema,
)]
#[serde(transparent)]
pub struct UnknownKeys(Arc<BTreeMap<String, Value>>);

impl UnknownKeys {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// One warning a key. `prefix` is the object's path with its dot, such as `fruit.`.
    pub fn warnings<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = Diagnostic> + 'a {
        self.0.keys().map(move |key| {
            let key = quoted(&format!("{prefix}{key}"));
            Diagnostic::warning(
                "unknown-key",
                format!("the key {key} is unknown; it is kept, but has no effect"),
            )
        })
    }

    pub(super) fn forget(&mut self, keys: &[&str]) {
        Arc::make_mut(&mut self.0).retain(|key, _| !keys.contains(&key.as_str()));
    }
}
