//! The state of a game that the loop publishes to the window.

use crate::art::snake::Figure;
use crate::core::direction::Direction;
use crate::core::snake::autopilot::Guarantee;
use crate::core::snake::{Fruit, Status};
use crate::language::Text;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Countdown(u8),
    /// The game waits for the player's next turn.
    Waiting,
    Playing,
    /// The game is paused, rewound or over.
    Halted,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Driver {
    Person,
    /// The autopilot is still making its plan.
    Planner,
    Pilot(Guarantee),
    Replay,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    None,
    Wanted,
    Way(Direction),
    /// No hint can be given, for this reason.
    Lacking(Text),
}

pub struct Snapshot {
    pub figure: Figure,
    pub fruits: Vec<Fruit>,
    pub status: Status,
    pub phase: Phase,
    pub driver: Driver,
    pub tick: usize,
    pub last_tick: usize,
    pub score: u64,
    /// This is the progress towards the goal, or without one the cells that the snake covers.
    pub achieved: u64,
    pub cells_to_win: usize,
    /// How many fruits of the course have appeared.
    pub served: usize,
    pub hint: Hint,
    /// The share of the board that the snake covers.
    pub filled: f32,
    /// Nothing has helped the player, so the game can still set a record.
    pub is_ranked: bool,
    /// The score at the end of a ranked game.
    pub ranked_score: Option<u64>,
    /// The autopilot has stopped at its tick limit.
    pub is_capped: bool,
}
