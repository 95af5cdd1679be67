//! Scans JSON text without parsing it, to enforce limits that the parser cannot.

use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::limits::{MAX_INSTRUCTIONS, MAX_JSON_LIST, MAX_JSON_PARTS, MAX_NESTING, MAX_SIDE};
use crate::language::tr;

/// Refuses JSON that is nested too deeply, or would take too much memory or time to read.
pub fn check(text: &str) -> Result<(), Diagnostic> {
    let bytes = text.as_bytes();
    let (mut index, mut parts, mut commas) = (0, 0, 0);
    // This holds the count of commas for each enclosing list or object.
    let mut outer = Vec::new();
    while let Some(&byte) = bytes.get(index) {
        let place = index..index + 1;
        index += 1;
        match byte {
            b',' => commas += 1,
            b':' => parts += 1,
            b'[' | b'{' => {
                outer.push(std::mem::take(&mut commas));
                parts += 1;
            }
            b']' | b'}' => commas = outer.pop().unwrap_or(0),
            b'"' => {
                index = end_of_string(bytes, index);
                continue;
            }
            _ => continue,
        }
        let refusal = if outer.len() > MAX_NESTING {
            too_deep()
        } else if parts > MAX_JSON_PARTS {
            too_many_parts()
        } else if commas >= MAX_JSON_LIST {
            too_long()
        } else {
            continue;
        };
        return Err(refusal.at_span(Span::of(text, place)));
    }
    Ok(())
}

pub fn too_deep() -> Diagnostic {
    let message =
        tr!("the file is nested too deeply; the limit is {limit} levels", limit = MAX_NESTING);
    Diagnostic::error("too-deep", message)
}

fn too_many_parts() -> Diagnostic {
    let limit = MAX_JSON_PARTS;
    let message = tr!("the file passes the limit of {limit} keys, lists and objects", limit);
    Diagnostic::error("too-large", message)
}

fn too_long() -> Diagnostic {
    let [list, side, script] = [MAX_JSON_LIST, MAX_SIDE, MAX_INSTRUCTIONS];
    let message = tr!(
        "this list passes the limit of {list} entries; a board may have {side} cells a side, \
         and a script {script} instructions",
        list,
        side,
        script
    );
    Diagnostic::error("too-large", message)
}

/// Returns the same value with no white space between its parts.
pub fn compact(json: &str) -> String {
    let (mut text, mut rest) = (String::with_capacity(json.len()), json);
    while !rest.is_empty() {
        let open = rest.find('"').unwrap_or(rest.len());
        let close = end_of_string(rest.as_bytes(), open + 1);
        text.extend(rest[..open].split_ascii_whitespace());
        text.push_str(&rest[open..close]);
        rest = &rest[close..];
    }
    text
}

/// Returns the place after the quote that closes the string in which `index` lies, or the end of
/// the text.
fn end_of_string(bytes: &[u8], mut index: usize) -> usize {
    while let Some(&byte) = bytes.get(index) {
        index += if byte == b'\\' { 2 } else { 1 };
        if byte == b'"' {
            return index;
        }
    }
    bytes.len()
}
