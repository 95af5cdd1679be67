//! Turns the JSON parser's errors into diagnostics.
//!
//! serde keeps only the English of an error, so this is the one place that reads it, and only to
//! find its translation. No code depends on the words.

use serde::de::Error;
use serde::{Deserialize, Serialize};

use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::words::printable;
use crate::language::{Text, tr};

/// Why one of our own types rejects a value. It passes through the parser encoded as JSON, which
/// tells it apart from the parser's own messages.
#[derive(Serialize, Deserialize)]
pub enum Complaint {
    Wrong(Text),
    TooLarge(Text),
}

impl Complaint {
    pub fn raised<E: Error>(self) -> E {
        serde_json::to_string(&self).map_or_else(E::custom, E::custom)
    }
}

pub(super) fn diagnose(text: &str, error: &serde_json::Error) -> Diagnostic {
    let whole = error.to_string();
    let cause = whole.rsplit_once(" at line ").map_or(whole.as_str(), |(cause, _)| cause);
    let (code, message) = match serde_json::from_str(cause) {
        Ok(Complaint::TooLarge(message)) => ("too-large", message),
        Ok(Complaint::Wrong(message)) => ("bad-json", message),
        Err(_) if error.is_eof() => {
            ("bad-json", tr!("the JSON stops before its end; the file may be cut off"))
        }
        Err(_) => ("bad-json", of_content(cause).unwrap_or_else(|| of_syntax(cause))),
    };
    // The parser counts columns in bytes.
    let line = error.line().max(1);
    let start = memchr::memchr_iter(b'\n', text.as_bytes()).take(line - 1).last();
    let rest = &text[start.map_or(0, |newline| newline + 1)..];
    let column = rest[..rest.ceil_char_boundary(error.column())].chars().count().max(1);
    // The parser names the bracket after a trailing comma, and sometimes not the comma at all.
    let stop = text.len() - rest.len() + rest.floor_char_boundary(error.column().saturating_sub(1));
    let before = text[..stop].trim_end();
    if error.is_syntax() && before.ends_with(',') && text[stop..].starts_with([']', '}']) {
        let comma = Span::of(text, before.len() - 1..before.len());
        return Diagnostic::error(code, tr!("trailing comma")).at_span(comma);
    }
    Diagnostic::error(code, message).at_span(Span { line, column, len: 1 })
}

fn of_syntax(cause: &str) -> Text {
    let known = [
        tr!("expected `:`"),
        tr!("expected `,` or `]`"),
        tr!("expected `,` or `}`"),
        tr!("expected ident"),
        tr!("expected value"),
        tr!("invalid escape"),
        tr!("invalid number"),
        tr!("number out of range"),
        tr!("invalid unicode code point"),
        tr!("control character (\\u0000-\\u001F) found while parsing a string"),
        tr!("key must be a string"),
        tr!("lone leading surrogate in hex escape"),
        tr!("unexpected end of hex escape"),
        tr!("trailing comma"),
        tr!("trailing characters"),
    ];
    let found = known.into_iter().find(|text| text.english() == cause);
    found.unwrap_or_else(|| tr!("the JSON parser's own words" => "{cause}", cause = short(cause)))
}

fn of_content(cause: &str) -> Option<Text> {
    if let Some(key) = cause.strip_prefix("missing field ") {
        return Some(tr!("missing key {key}", key));
    }
    if let Some(key) = cause.strip_prefix("duplicate field ") {
        return Some(tr!("duplicate field {key}", key));
    }
    let (fault, expected) = cause.rsplit_once(", expected ")?;
    let (fault, found) = fault.split_once(": ")?;
    let (found, expected) = (what_was_found(found), what_was_expected(expected));
    match fault {
        "invalid type" => Some(tr!("invalid type: {found}, expected {expected}", found, expected)),
        "invalid value" => {
            Some(tr!("invalid value: {found}, expected {expected}", found, expected))
        }
        _ => None,
    }
}

fn what_was_found(found: &str) -> Text {
    let after = |opening| found.strip_prefix(opening).map(short);
    let named = (after("string ").map(|value| tr!("string {value}", value)))
        .or_else(|| after("integer ").map(|value| tr!("integer {value}", value)))
        .or_else(|| after("floating point ").map(|value| tr!("floating point {value}", value)))
        .or_else(|| after("boolean ").map(|value| tr!("boolean {value}", value)));
    named.unwrap_or_else(|| match found {
        "sequence" => tr!("found in JSON" => "sequence"),
        "map" => tr!("found in JSON" => "map"),
        _ => Text::verbatim(short(found)),
    })
}

/// The parser names Rust's types, which this replaces with plain words.
fn what_was_expected(expected: &str) -> Text {
    let up_to = |most: u32| tr!("a whole number from 0 to {most}", most);
    match expected {
        "u8" => up_to(u8::MAX.into()),
        "u16" => up_to(u16::MAX.into()),
        "u32" => up_to(u32::MAX),
        "u64" | "usize" => tr!("a whole number that is not negative"),
        "f64" => tr!("a number"),
        "a boolean" => tr!("a boolean"),
        "a string" | "a borrowed string" => tr!("a string"),
        "a sequence" => tr!("a list"),
        "a list of the script's lines" => tr!("a list of the script's lines"),
        _ if expected == "a map" || expected.starts_with("struct ") => tr!("an object"),
        _ => Text::verbatim(short(expected)),
    }
}

/// Cuts a message short, since the parser quotes a wrong string at any length.
fn short(text: &str) -> String {
    const LONGEST: usize = 100;
    let kept = &text[..text.floor_char_boundary(LONGEST)];
    printable(kept) + if kept.len() < text.len() { "…" } else { "" }
}
