//! Passes over JSON text that take no memory, for what the parser cannot bound by itself.

use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::limits::{MAX_JSON_PARTS, MAX_NESTING};
use crate::core::words::grouped;

/// Refuses JSON that is nested too deeply, or has so many parts that they would fill the memory.
pub fn check(text: &str) -> Result<(), Diagnostic> {
    let (mut strings, mut depth, mut parts) = (Strings::default(), 0_usize, 0);
    for (index, byte) in text.bytes().enumerate() {
        if strings.hold(byte) {
            continue;
        }
        match byte {
            b'[' | b'{' => depth += 1,
            b':' => {}
            b']' | b'}' => {
                depth = depth.saturating_sub(1);
                continue;
            }
            _ => continue,
        }
        parts += 1;
        let refusal = if depth > MAX_NESTING {
            too_deep()
        } else if parts > MAX_JSON_PARTS {
            let limit = grouped(MAX_JSON_PARTS as u64);
            let message = format!("the file passes the limit of {limit} keys, lists and objects");
            Diagnostic::error("too-large", message)
        } else {
            continue;
        };
        return Err(refusal.at_span(Span::of(text, index..index + 1)));
    }
    Ok(())
}

pub fn too_deep() -> Diagnostic {
    let message = format!("the file is nested too deeply; the limit is {MAX_NESTING} levels");
    Diagnostic::error("too-deep", message)
}

/// The same value with no white space between its parts.
pub fn compact(json: &str) -> String {
    let (mut strings, mut bytes) = (Strings::default(), json.as_bytes().to_vec());
    if json.bytes().any(|byte| byte.is_ascii_whitespace()) {
        bytes.retain(|&byte| strings.hold(byte) || !byte.is_ascii_whitespace());
    }
    String::from_utf8(bytes).expect("only whole characters are dropped")
}

/// Follows where the strings of a JSON text begin and end.
#[derive(Default, Clone, Copy)]
enum Strings {
    #[default]
    Outside,
    Inside,
    AfterBackslash,
}

impl Strings {
    /// Takes the text's next byte, and tells whether it belongs to a string.
    fn hold(&mut self, byte: u8) -> bool {
        *self = match (*self, byte) {
            (Self::Outside, b'"') => Self::Inside,
            (Self::Outside, _) => return false,
            (Self::Inside, b'"') => Self::Outside,
            (Self::Inside, b'\\') => Self::AfterBackslash,
            (Self::Inside | Self::AfterBackslash, _) => Self::Inside,
        };
        true
    }
}
