//! What happens in a game, and why something cannot. Each reads as a sentence.

use super::blast::Blast;
use super::compass::Compass;
use super::item::{Gift, PlayerId, Symbol};
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::language::{Argument, Text, display_as_text, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Running,
    Won(PlayerId),
    Draw,
    Lost,
}

impl Status {
    /// Describes the status after `turns`, as a whole sentence.
    pub fn after(self, turns: u64) -> Text {
        match self {
            Self::Running => {
                tr!("The game goes on after {n} turn."
                    | "The game goes on after {n} turns." % turns)
            }
            Self::Won(id) => tr!(
                "Player {id} wins after {n} turn." | "Player {id} wins after {n} turns." % turns,
                id
            ),
            Self::Draw => {
                tr!("The game is a draw after {n} turn."
                    | "The game is a draw after {n} turns." % turns)
            }
            Self::Lost => {
                tr!("The game is lost after {n} turn."
                    | "The game is lost after {n} turns." % turns)
            }
        }
    }
}

/// What a player has in front of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ahead {
    Edge,
    Hole,
    Item(Symbol),
}

/// One sentence of the log. In `Destroyed`, `leaves` is the cell's new top item, or `None` for a hole.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Waited { id: PlayerId },
    Faced { id: PlayerId, way: Direction },
    Moved { id: PlayerId, way: Direction, from: Position, to: Position },
    Blocked { id: PlayerId, way: Direction, by: Ahead },
    Collected { id: PlayerId, gift: Gift },
    Fell { id: PlayerId, at: Position },
    Planted { id: PlayerId, at: Position },
    Threw { id: PlayerId, from: Position, to: Position },
    BombLost { at: Position },
    Exploded(Blast),
    Destroyed { item: Symbol, at: Position, leaves: Option<Symbol> },
    Caught { id: PlayerId, at: Position },
    Ended(Status),
}

/// Why a command takes no turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    Eliminated(PlayerId),
    NoSuchPlayer(PlayerId),
    StandsStill(PlayerId),
    CannotPlant(PlayerId),
    NoRoom(PlayerId, Ahead),
    CannotThrow(PlayerId),
    NothingToThrow(PlayerId, Ahead),
    NoLanding(u32),
    NoBomb(Position),
}

impl Event {
    pub fn is_elimination(&self) -> bool {
        matches!(self, Self::Fell { .. } | Self::Caught { .. })
    }
}

/// Joins a turn's events into one entry of the log.
pub fn sentences(events: &[Event]) -> Text {
    Text::join(events, " ")
}

display_as_text!(Status, Refusal, Event);

impl Argument for Status {
    fn to_text(&self) -> Text {
        match self {
            Self::Running => tr!("The game goes on"),
            Self::Won(id) => tr!("Player {id} wins", id),
            Self::Draw => tr!("The game is a draw"),
            Self::Lost => tr!("The game is lost"),
        }
    }
}

impl Argument for Ahead {
    fn to_text(&self) -> Text {
        match self {
            Self::Edge => tr!("the edge"),
            Self::Hole => tr!("a hole"),
            Self::Item(symbol) => symbol.with_article(),
        }
    }
}

impl Argument for Refusal {
    fn to_text(&self) -> Text {
        match *self {
            Self::GameOver => tr!("the game is over"),
            Self::Eliminated(id) => tr!("player {id} is eliminated", id),
            Self::NoSuchPlayer(id) => tr!("the level has no player {id}", id),
            Self::StandsStill(id) => tr!("player {id} stands still in this puzzle", id),
            Self::CannotPlant(id) => tr!("player {id} has a bomb capacity of 0", id),
            Self::NoRoom(id, ahead) => {
                tr!("a bomb needs bare grass, and player {id} faces {ahead}", id, ahead)
            }
            Self::CannotThrow(id) => tr!("player {id} has a throw capacity of 0", id),
            Self::NothingToThrow(id, ahead) => {
                tr!("a throw needs a bomb, and player {id} faces {ahead}", id, ahead)
            }
            Self::NoLanding(cells) => {
                tr!("the bomb has no bare grass or hole to land on within {n} cell"
                    | "the bomb has no bare grass or hole to land on within {n} cells" % cells)
            }
            Self::NoBomb(at) => tr!("there is no bomb at {at}", at),
        }
    }
}

impl Argument for Event {
    fn to_text(&self) -> Text {
        let word = |way| Compass(way).word();
        match *self {
            Self::Waited { id } => tr!("Player {id} waits.", id),
            Self::Faced { id, way } => tr!("Player {id} faces {way}.", id, way = word(way)),
            Self::Moved { id, way, from, to } if from.direction_to(to).is_some() => {
                tr!("Player {id} moves {way} to {to}.", id, way = word(way), to)
            }
            Self::Moved { id, way, to, .. } => {
                tr!("Player {id} dashes {way} to {to}.", id, way = word(way), to)
            }
            Self::Blocked { id, way, by } => {
                tr!("Player {id} is blocked by {by} to the {way}.", id, by, way = word(way))
            }
            Self::Collected { id, gift } => {
                tr!("Player {id} collects {gift}.", id, gift = Symbol::Gift(gift).with_article())
            }
            Self::Fell { id, at } => tr!("Player {id} falls into the hole at {at}.", id, at),
            Self::Planted { id, at } => tr!("Player {id} plants a bomb at {at}.", id, at),
            Self::Threw { id, to, .. } => tr!("Player {id} throws the bomb to {to}.", id, to),
            Self::BombLost { .. } => tr!("The bomb is lost in the hole."),
            Self::Exploded(ref blast) => explosion(blast),
            Self::Destroyed { item, at, leaves } => destruction(item, at, leaves),
            Self::Caught { id, at } => tr!("Player {id} is caught in the blast at {at}.", id, at),
            Self::Ended(status) => Text::join([status.to_text(), Text::verbatim('.')], ""),
        }
    }
}

fn explosion(blast: &Blast) -> Text {
    let chained = blast.bursts.iter().filter(|burst| burst.wave > 0).count();
    match (blast.bursts.len() - chained, chained) {
        (1, 0) => tr!("The bomb at {at} explodes.", at = blast.bursts[0].at),
        (1, _) => tr!(
            "The bomb at {at} explodes and sets off {chained} more.",
            at = blast.bursts[0].at,
            chained
        ),
        (lit, 0) => tr!("{n} bomb explodes." | "{n} bombs explode." % lit),
        (lit, _) => tr!(
            "{n} bomb explodes and sets off {chained} more."
                | "{n} bombs explode and set off {chained} more." % lit,
            chained
        ),
    }
}

fn destruction(item: Symbol, at: Position, leaves: Option<Symbol>) -> Text {
    match (item, leaves) {
        (Symbol::Stone, None) => tr!("The stone at {at} is destroyed, leaving a hole.", at),
        (Symbol::Stone, Some(gift @ Symbol::Gift(_))) => {
            tr!(
                "The stone at {at} is destroyed, uncovering {gift}.",
                at,
                gift = gift.with_article()
            )
        }
        (Symbol::Stone, _) => tr!("The stone at {at} is destroyed.", at),
        // A blast destroys nothing else.
        (gift, _) => tr!("The {gift} at {at} is destroyed.", gift, at),
    }
}
