//! What happens in a game, and why something cannot. Each reads as a sentence.

use std::fmt;

use super::blast::Blast;
use super::compass::Compass;
use super::item::{Gift, PlayerId, Symbol};
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::core::words::counted;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Running,
    Won(PlayerId),
    Draw,
    Lost,
}

/// What a player has in front of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ahead {
    Edge,
    Hole,
    Item(Symbol),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Waited {
        id: PlayerId,
    },
    Faced {
        id: PlayerId,
        way: Direction,
    },
    Moved {
        id: PlayerId,
        way: Direction,
        from: Position,
        to: Position,
    },
    Blocked {
        id: PlayerId,
        way: Direction,
        by: Ahead,
    },
    Collected {
        id: PlayerId,
        gift: Gift,
    },
    Fell {
        id: PlayerId,
        at: Position,
    },
    Planted {
        id: PlayerId,
        at: Position,
    },
    Threw {
        id: PlayerId,
        from: Position,
        to: Position,
    },
    BombLost {
        at: Position,
    },
    Exploded(Blast),
    /// `leaves` is the cell's new top item, or `None` for a hole.
    Destroyed {
        item: Symbol,
        at: Position,
        leaves: Option<Symbol>,
    },
    Caught {
        id: PlayerId,
        at: Position,
    },
    Ended(Status),
}

/// Why a command takes no turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("player {0} is eliminated")]
    Eliminated(PlayerId),
    #[error("the level has no player {0}")]
    NoSuchPlayer(PlayerId),
    #[error("player {0} has a bomb capacity of 0")]
    CannotPlant(PlayerId),
    #[error("a bomb needs bare grass, and player {0} faces {1}")]
    NoRoom(PlayerId, Ahead),
    #[error("player {0} has a throw capacity of 0")]
    CannotThrow(PlayerId),
    #[error("a throw needs a bomb, and player {0} faces {1}")]
    NothingToThrow(PlayerId, Ahead),
    #[error("the bomb has no bare grass or hole to land on within {}", counted(*.0 as usize, "cell"))]
    NoLanding(u32),
    #[error("there is no bomb at {0}")]
    NoBomb(Position),
}

impl Event {
    pub fn is_elimination(&self) -> bool {
        matches!(self, Self::Fell { .. } | Self::Caught { .. })
    }
}

/// A turn's entry in the log.
pub fn sentences(events: &[Event]) -> String {
    events.iter().map(Event::to_string).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Running => formatter.write_str("The game goes on"),
            Self::Won(id) => write!(formatter, "Player {id} wins"),
            Self::Draw => formatter.write_str("The game is a draw"),
            Self::Lost => formatter.write_str("The game is lost"),
        }
    }
}

impl fmt::Display for Ahead {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Edge => formatter.write_str("the edge"),
            Self::Hole => formatter.write_str("a hole"),
            Self::Item(symbol) => formatter.write_str(&symbol.with_article()),
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |way: &Direction| Compass(*way).word();
        match self {
            Self::Waited { id } => write!(out, "Player {id} waits."),
            Self::Faced { id, way } => write!(out, "Player {id} faces {}.", word(way)),
            Self::Moved { id, way, from, to } => {
                let verb = if from.direction_to(*to).is_some() { "moves" } else { "dashes" };
                write!(out, "Player {id} {verb} {} to {to}.", word(way))
            }
            Self::Blocked { id, way, by } => {
                write!(out, "Player {id} is blocked by {by} to the {}.", word(way))
            }
            Self::Collected { id, gift } => {
                write!(out, "Player {id} collects a {}.", Symbol::Gift(*gift))
            }
            Self::Fell { id, at } => write!(out, "Player {id} falls into the hole at {at}."),
            Self::Planted { id, at } => write!(out, "Player {id} plants a bomb at {at}."),
            Self::Threw { id, to, .. } => write!(out, "Player {id} throws the bomb to {to}."),
            Self::BombLost { .. } => write!(out, "The bomb is lost in the hole."),
            Self::Exploded(blast) => {
                let chained = blast.bursts.iter().filter(|burst| burst.wave > 0).count();
                let ending = match blast.bursts.len() - chained {
                    1 => write!(out, "The bomb at {} explodes", blast.bursts[0].at).map(|()| "s"),
                    lit => write!(out, "{} explode", counted(lit, "bomb")).map(|()| ""),
                }?;
                match chained {
                    0 => write!(out, "."),
                    _ => write!(out, " and set{ending} off {chained} more."),
                }
            }
            Self::Destroyed { item, at, leaves } => {
                write!(out, "The {item} at {at} is destroyed")?;
                match leaves {
                    None => write!(out, ", leaving a hole."),
                    Some(gift @ Symbol::Gift(_)) => write!(out, ", uncovering a {gift}."),
                    Some(_) => write!(out, "."),
                }
            }
            Self::Caught { id, at } => write!(out, "Player {id} is caught in the blast at {at}."),
            Self::Ended(status) => write!(out, "{status}."),
        }
    }
}
