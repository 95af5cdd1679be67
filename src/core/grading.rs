//! What the graders of COBRA and goto share: how a run of a student's program can end.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::named::named_enum;
use crate::language::{Text, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RunLimits {
    pub time: Duration,
    pub output_bytes: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// The status says little, since a `void main` may leave any value.
    Exited(i32),
    /// The text gives the cause.
    Crashed(Text),
    TimedOut,
    Flooded,
}

#[derive(Debug, Clone)]
pub struct RunResult {
    pub output: Vec<u8>,
    pub end: End,
    pub took: Duration,
}

/// Why a program gets no grade.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum GradeError {
    Cancelled,
    /// The program does not build. The text holds the compiler's messages.
    NoBuild(String),
    /// The program is not at fault. For example, the compiler is missing.
    Cannot(Text),
}

named_enum! {
    /// How a program did, by its smallest failure.
    pub enum Outcome {
        Pass = "pass",
        Differs = "differs",
        Crash = "crash",
        Timeout = "timeout",
        Flood = "flood",
        NoBuild = "no-build",
    }
}

impl Outcome {
    pub fn tally(passed: usize, programs: usize) -> Text {
        tr!("{passed} of {n} program passes" | "{passed} of {n} programs pass" % programs, passed)
    }

    pub fn label(self) -> Text {
        match self {
            Self::Pass => tr!("passes"),
            Self::Differs => tr!("wrong output"),
            Self::Crash => tr!("crashes"),
            Self::Timeout => tr!("does not end"),
            Self::Flood => tr!("prints without end"),
            Self::NoBuild => tr!("does not build"),
        }
    }
}
