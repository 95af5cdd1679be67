//! Whether a game is running, won or lost, and why it was lost.

use serde::{Deserialize, Serialize};

use crate::core::named::named_enum;
use crate::core::position::Position;
use crate::language::{Argument, Text, display_as_text, tr};

named_enum! {
    /// What a game was lost to.
    pub enum Cause {
        Barrier = "barrier",
        Border = "border",
        Body = "self",
        Bomb = "bomb",
        Time = "time",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Death {
    pub cause: Cause,
    /// The cell that the head ran into, or else the last one that it was on.
    pub at: Position,
}

/// Says what the snake did, such as `hit a barrier at row 1, col 2`.
impl Argument for Death {
    fn to_text(&self) -> Text {
        let at = self.at;
        match self.cause {
            Cause::Barrier => tr!("hit a barrier at {at}", at),
            Cause::Border => tr!("hit the border at {at}", at),
            Cause::Body => tr!("bit itself at {at}", at),
            Cause::Bomb => tr!("ate a bomb at {at}", at),
            Cause::Time => tr!("ran out of time at {at}", at),
        }
    }
}

display_as_text!(Death);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Running,
    Won,
    Dead(Death),
}

impl Status {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Won => "won",
            Self::Dead(_) => "dead",
        }
    }

    pub const fn death(self) -> Option<Death> {
        if let Self::Dead(death) = self { Some(death) } else { None }
    }
}
