//! What a search has found, as an [`Answer`].

use serde::{Deserialize, Serialize};

use crate::core::answer::{Answer, Verdict};
use crate::core::bomber::action::Action;
use crate::core::bomber::item::PlayerId;
use crate::language::{Argument, Text, display_as_text, tr};

/// Bomberman's part of an [`Answer`].
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The actions of the best win known.
    pub best: Option<Vec<Action>>,
    pub obstacle: Option<Obstacle>,
}

pub fn answer(best: Option<Vec<Action>>, at_least: usize) -> Answer<Solution> {
    let par_sentence = |turns| tr!("par is {n} turn" | "par is {n} turns" % turns);
    Answer::between(best.as_ref().map(Vec::len), at_least, par_sentence)
        .map(|()| Solution { best, obstacle: None })
}

/// Why a player cannot win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    NotPlaying(PlayerId),
    NoOpponent,
    OutOfReach(PlayerId),
    Exhausted,
}

impl Obstacle {
    /// Returns the opponent whom no blast can reach, if that is the obstacle.
    pub const fn safe_player(self) -> Option<PlayerId> {
        if let Self::OutOfReach(id) = self { Some(id) } else { None }
    }

    pub fn answer(self) -> Answer<Solution> {
        let summary = tr!("it cannot be won: {cause}", cause = self);
        let solution = Solution { best: None, obstacle: Some(self) };
        Answer { solution, ..Answer::new(Verdict::Impossible, summary) }
    }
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
