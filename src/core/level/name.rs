//! A level's name, and its other texts for people.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use crate::language::Text;

/// A file may hold a name of megabytes, so copies share it and compare by address first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[allow(clippy::rc_buffer, reason = "`Arc<str>` compares its bytes even when they are shared")]
pub struct Name(Arc<String>);

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self(Arc::new(text))
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self)
    }
}

/// Translates the name or note of a shipped level. Any other text is in no catalogue, and so stays
/// as it is.
pub fn shown_name(name: &str) -> Text {
    const LONGEST_SHIPPED: usize = 200;
    if name.len() <= LONGEST_SHIPPED {
        Text::looked_up("a level", name)
    } else {
        Text::verbatim(name)
    }
}

#[cfg(test)]
impl PartialEq<&str> for Name {
    fn eq(&self, text: &&str) -> bool {
        **self == **text
    }
}
