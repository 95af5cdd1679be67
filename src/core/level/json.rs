//! The level file: one JSON object with `kind`, `version`, `name` and the game's own keys.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{GameLevel, Kind};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::words::printable;

/// The newest format that this release reads, and the one that it writes.
pub const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Envelope {
    kind: Kind,
    version: u64,
    name: Option<String>,
}

/// The game of a level file, once its version is known to be readable.
pub fn kind_of(text: &str) -> Result<Kind, Diagnostic> {
    envelope(text).map(|envelope| envelope.kind)
}

pub fn read<L: GameLevel>(text: &str) -> Result<L, Diagnostic> {
    let Envelope { kind, name, .. } = envelope(text)?;
    if kind != L::KIND {
        let message = format!("this is a {kind} level, and a {} level is needed", L::KIND);
        return Err(Diagnostic::error("wrong-kind", message));
    }
    // A second pass, since flattening the game's keys into the envelope would lose an error's line.
    let mut level = L::from_file(parse(text)?)?;
    level.header_mut().name = name.unwrap_or_default();
    level.header_mut().unknown.forget(&["kind", "version", "name"]);
    Ok(level)
}

/// The same level always gives the same bytes, with one grid row a line.
pub fn write<L: GameLevel>(level: &L) -> String {
    #[derive(Serialize)]
    struct Whole<'a, F> {
        kind: Kind,
        version: u64,
        #[serde(skip_serializing_if = "str::is_empty")]
        name: &'a str,
        #[serde(flatten)]
        file: F,
    }
    let whole = Whole {
        kind: L::KIND,
        version: VERSION,
        name: &level.header().name,
        file: level.to_file(),
    };
    serde_json::to_string_pretty(&whole).expect("a level has only text keys") + "\n"
}

/// Any JSON, with a failure as a diagnostic at its line and column.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Diagnostic> {
    serde_json::from_str(text).map_err(|error| {
        let whole = error.to_string();
        let cause = whole.rsplit_once(" at line ").map_or(whole.as_str(), |(cause, _)| cause);
        let span = Span { line: error.line().max(1), column: error.column().max(1), len: 1 };
        Diagnostic::error("bad-json", printable(cause)).at_span(span)
    })
}

fn envelope(text: &str) -> Result<Envelope, Diagnostic> {
    let envelope: Envelope = parse(text)?;
    if envelope.version != VERSION {
        let message = format!(
            "the level has version {}, and this gridsmith reads version {VERSION}",
            envelope.version
        );
        return Err(Diagnostic::error("unknown-version", message));
    }
    Ok(envelope)
}
