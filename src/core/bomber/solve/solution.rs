//! What a search knows.

use serde::{Deserialize, Serialize};

use crate::core::bomber::action::Action;
use crate::core::bomber::item::PlayerId;
use crate::language::{Argument, Text, display_as_text, tr};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solution {
    /// No shorter list wins.
    Win(Vec<Action>),
    Impossible(Obstacle),
    /// The search has not come to its end. No win has fewer than `at_least` actions.
    Unknown {
        best: Option<Vec<Action>>,
        at_least: usize,
    },
}

impl Solution {
    /// The shortest win that is known, proven or not.
    pub fn best(&self) -> Option<&[Action]> {
        match self {
            Self::Win(plan) | Self::Unknown { best: Some(plan), .. } => Some(plan),
            _ => None,
        }
    }

    /// What two searches of one puzzle know together.
    pub fn joined(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unknown { best, at_least }, Self::Unknown { best: other, at_least: bound }) => {
                let best = best.into_iter().chain(other).min_by_key(Vec::len);
                match (best, at_least.max(bound)) {
                    (Some(plan), at_least) if plan.len() <= at_least => Self::Win(plan),
                    (best, at_least) => Self::Unknown { best, at_least },
                }
            }
            (Self::Unknown { .. }, settled) | (settled, _) => settled,
        }
    }

    /// Starts in lower case and has no full stop.
    pub fn summary(&self) -> Text {
        match self {
            Self::Win(plan) => tr!("par is {n} turn" | "par is {n} turns" % plan.len()),
            Self::Impossible(cause) => tr!("it cannot be won: {cause}", cause),
            Self::Unknown { best: Some(plan), at_least } => {
                tr!("a win in {ticks}; par is at least {at_least}", ticks = plan.len(), at_least)
            }
            Self::Unknown { best: None, at_least } => {
                tr!("no win is known; par is at least {at_least}", at_least)
            }
        }
    }

    pub fn par(&self) -> Option<usize> {
        self.best().filter(|_| matches!(self, Self::Win(_))).map(<[_]>::len)
    }

    /// `None` where there is no win to put a bound on.
    pub fn at_least(&self) -> Option<usize> {
        match self {
            Self::Unknown { at_least, .. } => Some(*at_least),
            _ => self.par(),
        }
    }
}

/// Why a player cannot win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    NotPlaying(PlayerId),
    NoOpponent,
    OutOfReach(PlayerId),
    Exhausted,
}

impl Argument for Obstacle {
    fn to_text(&self) -> Text {
        match *self {
            Self::NotPlaying(id) => tr!("player {id} is not on the board", id),
            Self::NoOpponent => tr!("there is no other player to outlast"),
            Self::OutOfReach(id) => tr!("no blast can ever reach player {id}", id),
            Self::Exhausted => tr!("no win lies among the positions that can arise"),
        }
    }
}

display_as_text!(Obstacle);
