//! Text inside HTML and XML.

use std::fmt::Display;

/// Escapes text for an element's content, or for an attribute in double quotes.
pub fn escaped(text: impl Display) -> String {
    text.to_string()
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
