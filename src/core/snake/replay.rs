//! Everything that is needed to replay a game.

use serde::{Deserialize, Serialize};

use super::autopilot::hint;
use super::game::Game;
use super::map::Map;
use super::moves::{self, Move};
use super::species::Species;
use crate::core::diagnostic::Diagnostic;
use crate::core::progress::Progress;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub map: Map,
    pub species: Species,
    pub seed: u64,
    #[serde(with = "moves::as_text")]
    pub moves: Vec<Move>,
}

impl Replay {
    /// Returns the game after its moves. Fails with the map's first error.
    pub fn game(&self) -> Result<Game, Diagnostic> {
        Ok(Game::new(&self.map, self.species, self.seed)?.after(&self.moves))
    }

    /// Returns the last tick, before the present one, from which a course's win is found.
    pub fn last_winnable(&self, progress: Progress) -> usize {
        let ticks: Vec<_> = (1..self.moves.len()).collect();
        ticks.partition_point(|&tick| {
            let earlier = Self { moves: self.moves[..tick].to_vec(), ..self.clone() };
            earlier.game().is_ok_and(|game| hint(&game, progress).is_ok())
        })
    }
}
