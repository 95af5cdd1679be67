//! Goals, which win a game without filling the board.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::core::diagnostic::Diagnostic;
use crate::core::level::UnknownKeys;
use crate::language::{Argument, Text, tr};

/// What a goal counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Only simple and big fruits count.
    Eat,
    Score,
    Survive,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Goal {
    pub aim: Aim,
    pub count: u32,
    /// This is the last tick on which it can be met. [`Aim::Survive`] never has one.
    pub within: Option<u32>,
}

impl Goal {
    /// Returns its key in a level file.
    pub const fn key(self) -> &'static str {
        match self.aim {
            Aim::Eat => "goal.eat",
            Aim::Score => "goal.score",
            Aim::Survive => "goal.survive",
        }
    }

    /// Says how far a game has come, such as `3 of 10 fruits`.
    pub fn progress(self, done: u64) -> Text {
        let count = self.count;
        match self.aim {
            Aim::Eat => tr!("{done} of {n} fruit" | "{done} of {n} fruits" % count, done),
            Aim::Score => tr!("{done} of {n} point" | "{done} of {n} points" % count, done),
            Aim::Survive => tr!("{done} of {n} tick" | "{done} of {n} ticks" % count, done),
        }
    }
}

/// The goal reads as an instruction, such as `Eat 10 fruits within 300 ticks`.
impl Argument for Goal {
    fn to_text(&self) -> Text {
        let task = match self.aim {
            Aim::Eat => tr!("Eat {n} fruit" | "Eat {n} fruits" % self.count),
            Aim::Score => tr!("Score {n} point" | "Score {n} points" % self.count),
            Aim::Survive => tr!("Survive {n} tick" | "Survive {n} ticks" % self.count),
        };
        match self.within {
            Some(ticks) => tr!("{task} within {n} tick" | "{task} within {n} ticks" % ticks, task),
            None => task,
        }
    }
}

/// What wins the game besides a full board: one of `eat`, `score` and `survive`.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct GoalFile {
    /// This many simple or big fruits.
    #[serde(skip_serializing_if = "Option::is_none")]
    eat: Option<u32>,
    /// This many points.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
    /// This many ticks.
    #[serde(skip_serializing_if = "Option::is_none")]
    survive: Option<u32>,
    /// Beside `eat` or `score`: the game is lost if the goal is not met by this tick.
    #[serde(skip_serializing_if = "Option::is_none")]
    within: Option<u32>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

impl GoalFile {
    pub fn new(Goal { aim, count, within }: Goal, unknown: UnknownKeys) -> Self {
        let [eat, score, survive] =
            [Aim::Eat, Aim::Score, Aim::Survive].map(|it| (it == aim).then_some(count));
        Self { eat, score, survive, within, unknown }
    }

    pub fn read(self) -> Result<(Goal, UnknownKeys), Diagnostic> {
        let refusal = |message| Err(Diagnostic::error("bad-goal", message));
        let (aim, count) = match (self.eat, self.score, self.survive) {
            (Some(count), None, None) => (Aim::Eat, count),
            (None, Some(count), None) => (Aim::Score, count),
            (None, None, Some(_)) if self.within.is_some() => {
                return refusal(tr!("`goal.within` goes with `eat` or `score`, not `survive`"));
            }
            (None, None, Some(count)) => (Aim::Survive, count),
            _ => return refusal(tr!("`goal` needs exactly one of `eat`, `score` and `survive`")),
        };
        Ok((Goal { aim, count, within: self.within }, self.unknown))
    }
}
