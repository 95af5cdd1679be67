//! A game of Snake in a share code.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::share_code;
use crate::core::diagnostic::Diagnostic;
use crate::core::level::json;
use crate::core::snake::{Replay, Species, moves};
use crate::language::{Text, tr};

const KIND: &str = "replay";
const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Envelope {
    kind: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Game<'a> {
    kind: String,
    version: u64,
    species: Species,
    seed: u64,
    #[serde(with = "moves::as_text")]
    moves: Vec<moves::Move>,
    #[serde(borrow)]
    level: &'a RawValue,
}

pub fn to_code(replay: Replay) -> String {
    let Replay { map, species, seed, moves } = replay;
    let level = &RawValue::from_string(json::write(&map)).expect("it is JSON");
    let game = Game { kind: KIND.into(), version: VERSION, species, seed, moves, level };
    share_code::write(&serde_json::to_string(&game).expect("a replay has only text keys"))
}

/// Returns `None` if the unpacked `text` holds something else.
pub fn read(text: &str) -> Option<Result<Replay, Diagnostic>> {
    let Envelope { version, .. } =
        json::parse(text).ok().filter(|it: &Envelope| it.kind == KIND)?;
    if version != VERSION {
        let message = tr!(
            "the replay has version {version}, and this gridsmith reads version {known}",
            version = Text::verbatim(version),
            known = VERSION,
        );
        return Some(Err(Diagnostic::error("unknown-version", message)));
    }
    Some(json::parse(text).and_then(|Game { species, seed, moves, level, .. }| {
        Ok(Replay { map: json::read(level.get())?, species, seed, moves })
    }))
}

/// Returns the replay in a pasted text or a file, if that is a valid share code of one.
pub fn find(text: &str) -> Option<Replay> {
    read(&share_code::read(share_code::find(text)?).ok()?)?.ok()
}
