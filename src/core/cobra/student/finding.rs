//! One thing that is wrong with a program, and where to look for its cause.

use serde::{Deserialize, Serialize};

use crate::c::{Clue, FaultKind};
use crate::core::cobra::Script;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum FaultCode {
    Machine(FaultKind),
    BrokenLink,
    StaleEnd,
}

impl FaultCode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Machine(kind) => kind.code(),
            Self::BrokenLink => "broken-link",
            Self::StaleEnd => "stale-end",
        }
    }
}

/// The steps of its clues count in the recording of its script.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Finding {
    /// This is `None` for a wrong output, and for source that does not build.
    pub code: Option<FaultCode>,
    /// This is the smallest game that was seen to show it.
    pub script: Script,
    /// This is where it shows, with one sentence of evidence.
    pub symptom: Clue,
    /// These are up to three places to look at, the likeliest first.
    pub blame: Vec<Clue>,
}
