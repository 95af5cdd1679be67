//! The four fruits, and a map's settings for them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::core::level::UnknownKeys;
use crate::core::named::named_enum;
use crate::core::position::Position;
use crate::core::random::Random;

named_enum! {
    /// What a fruit does to the snake that eats it.
    pub enum FruitKind {
        Simple = "simple",
        Big = "big",
        Bomb = "bomb",
        Decrease = "decrease",
    }
}

impl FruitKind {
    pub const fn points(self) -> u64 {
        match self {
            Self::Simple => 1,
            Self::Big => 2,
            Self::Bomb | Self::Decrease => 0,
        }
    }

    pub const fn is_harmful(self) -> bool {
        matches!(self, Self::Bomb | Self::Decrease)
    }
}

/// A fruit on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fruit {
    pub kind: FruitKind,
    pub at: Position,
    /// The tick on which it appeared.
    pub born: u64,
    /// `None` means that it stays for ever.
    pub lifetime: Option<u32>,
}

impl Fruit {
    /// Returns how many more moves can still eat it, once `tick` has run.
    pub fn ticks_left(self, tick: u64) -> Option<u64> {
        self.lifetime.map(|lifetime| (self.born + u64::from(lifetime)).saturating_sub(tick))
    }

    pub fn lasts(self, tick: u64, moves: u64) -> bool {
        self.ticks_left(tick).is_none_or(|left| moves <= left)
    }
}

/// When fruit appears and how long it stays. Times are in ticks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct FruitRules {
    /// How long a simple fruit stays; null for ever.
    pub simple_lifetime: Option<u32>,
    /// The pause before each special fruit; null for no special fruit.
    pub special_interval: Option<u32>,
    /// How long a special fruit stays.
    pub special_lifetime: u32,
    pub weights: Weights,
    #[serde(flatten)]
    pub unknown: UnknownKeys,
}

impl Default for FruitRules {
    fn default() -> Self {
        Self {
            simple_lifetime: Some(300),
            special_interval: Some(150),
            special_lifetime: 80,
            weights: Weights::default(),
            unknown: UnknownKeys::default(),
        }
    }
}

impl FruitRules {
    /// Returns the pause before each special fruit, if any can appear.
    pub fn special_pause(&self) -> Option<u32> {
        if self.weights.total() > 0 { self.special_interval } else { None }
    }

    /// Switches to one simple fruit that never expires, and no special fruit.
    pub fn make_plain(&mut self) {
        (self.simple_lifetime, self.special_interval) = (None, None);
    }

    pub fn is_plain(&self) -> bool {
        self.simple_lifetime.is_none() && self.special_pause().is_none()
    }

    pub fn can_harm(&self) -> bool {
        self.special_interval.is_some() && (self.weights.bomb > 0 || self.weights.decrease > 0)
    }
}

/// Each special fruit's share is its weight over the sum of the three.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Weights {
    pub big: u32,
    pub bomb: u32,
    pub decrease: u32,
    #[serde(flatten)]
    pub unknown: UnknownKeys,
}

impl Default for Weights {
    fn default() -> Self {
        Self { big: 5, bomb: 4, decrease: 2, unknown: UnknownKeys::default() }
    }
}

impl Weights {
    pub fn total(&self) -> u64 {
        u64::from(self.big) + u64::from(self.bomb) + u64::from(self.decrease)
    }

    /// The total must not be 0.
    pub(super) fn draw(&self, random: &mut Random) -> FruitKind {
        let ticket = random.below(self.total() as usize) as u64;
        if ticket < u64::from(self.big) {
            FruitKind::Big
        } else if ticket < u64::from(self.big) + u64::from(self.bomb) {
            FruitKind::Bomb
        } else {
            FruitKind::Decrease
        }
    }
}
