//! The state of a game that the loop publishes to the window.

use crate::art::snake::Figure;
use crate::core::direction::Direction;
use crate::core::snake::autopilot::Guarantee;
use crate::core::snake::{Fruit, Refusal, Status};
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
    /// The last winnable tick is being searched for.
    WayBackWanted,
    Way(Direction),
    /// No hint can be given, for this reason.
    Lacking(Text),
}

#[allow(clippy::struct_excessive_bools, reason = "any of them may hold together")]
pub struct Snapshot {
    pub figure: Figure,
    pub fruits: Vec<Fruit>,
    pub status: Status,
    pub phase: Phase,
    pub driver: Driver,
    pub tick: usize,
    pub last_tick: usize,
    pub score: u64,
    pub length: usize,
    /// The last key of a turn-based game, if it made no tick.
    pub bump: Option<(Direction, Refusal)>,
    pub is_trapped: bool,
    /// How many saved games the loop has taken in.
    pub restored: usize,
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
    /// The best score that was reached before any help.
    pub ranked_score: Option<u64>,
    /// The autopilot has stopped at its tick limit.
    pub is_capped: bool,
}
