//! What the graders of COBRA and goto share: how a student's program is run, how it can end, and
//! what it is worth.

use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::named::named_enum;
use crate::language::{Text, printable, tr};

/// Whether a process is kept from the user's files, variables and network.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Confinement {
    #[default]
    Confined,
    Unconfined,
}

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
    /// It would have to run unconfined, for this reason, and the user has not allowed that.
    Unconfinable(Text),
    /// The hand-in holds nothing to grade.
    NoProgram,
}

impl GradeError {
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::NoBuild(_) => Outcome::NoBuild,
            Self::NoProgram => Outcome::NoProgram,
            Self::Cancelled | Self::Cannot(_) | Self::Unconfinable(_) => Outcome::NotRun,
        }
    }

    pub fn cause(&self) -> Text {
        match self {
            Self::Cancelled => tr!("it was not run"),
            Self::NoBuild(log) => tr!("it does not build:\n{log}", log),
            Self::Cannot(cause) | Self::Unconfinable(cause) => cause.clone(),
            Self::NoProgram => tr!("no program was found in it"),
        }
    }
}

/// A sentence about one line of a student's source.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// The file's name in the hand-in.
    pub file: String,
    pub line: usize,
    pub message: Text,
}

impl Remark {
    /// Puts the file and the line before a sentence, as compilers do.
    pub fn place_before(&self, sentence: &Text) -> Text {
        let place = Text::verbatim(format!("{}:{}:", printable(&self.file), self.line));
        Text::join([&place, sentence], " ")
    }
}

/// The points for the tests, the list and the memory.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Weights([f64; 3]);

impl Weights {
    /// Takes the share that was earned of each part, which is `None` if it could not be checked.
    /// The mark has two decimals.
    pub fn mark(self, shares: [Option<f64>; 3]) -> Option<f64> {
        let weighed = self.0.into_iter().zip(shares).filter(|&(points, _)| points > 0.0);
        let sum: Option<f64> = weighed.map(|(points, share)| Some(points * share?)).sum();
        Some((sum? * 100.0).round() / 100.0)
    }

    pub fn total(self) -> f64 {
        (self.0.iter().sum::<f64>() * 100.0).round() / 100.0
    }
}

impl FromStr for Weights {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Text> {
        let points = |word: &str| word.trim().parse().ok().filter(|it| (0.0..=1e6).contains(it));
        let weights = match text.split(',').map(points).collect::<Vec<_>>()[..] {
            [Some(tests)] => Self([tests, 0.0, 0.0]),
            [Some(tests), Some(list), Some(memory)] => Self([tests, list, memory]),
            _ => Self([0.0; 3]),
        };
        let advice = tr!("give the points for the tests, the list and the memory, such as `7,2,1`");
        if weights.total() > 0.0 { Ok(weights) } else { Err(advice) }
    }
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
        NoProgram = "no-program",
        NotRun = "not-run",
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
            Self::NoProgram => tr!("no program"),
            Self::NotRun => tr!("not run"),
        }
    }
}
