//! What `benches/snake.rs` measures.

use crate::core::level::{GameLevel, json};
use crate::core::progress::unwatched;
use crate::core::snake::autopilot::{Autopilot, default_max_ticks};
use crate::core::snake::circuit::{Verdict, prove};
use crate::core::snake::{self, Game, Species, Status};

pub struct Map(snake::Map);

impl Map {
    pub fn read(text: &str) -> Self {
        Self(json::read(text).expect("the map is readable"))
    }

    pub fn count_problems(&self) -> usize {
        self.0.problems().len()
    }

    /// Whether the prover found a circuit or showed that there is none.
    pub fn decide_circuit(&self) -> bool {
        prove(&self.0, &mut unwatched).is_ok_and(|proof| proof.verdict != Verdict::Unknown)
    }

    /// Whether the autopilot won, and after how many ticks the game ended.
    pub fn autoplay(&self, seed: u64) -> (bool, usize) {
        let game = Game::new(&self.0, Species::Simple, seed).expect("the map is playable");
        let cap = default_max_ticks(&game);
        let flight = Autopilot::new(&game, &mut unwatched).fly(game, cap, &mut unwatched);
        (flight.status == Status::Won, flight.moves.len())
    }
}
