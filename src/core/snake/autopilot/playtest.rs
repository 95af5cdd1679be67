//! A hundred games on one map, to see how hard it is.

use serde::{Deserialize, Serialize};

use super::{Autopilot, PlayedGame, PlaytestResults, default_max_ticks};
use crate::core::diagnostic::Diagnostic;
use crate::core::named::named_enum;
use crate::core::progress::Progress;
use crate::core::snake::{Aim, Game, Map, Replay, Species};

/// Keeps a playtest of a large map to a wait that an author will sit through.
const MOST_TICKS: u64 = 100_000;

named_enum! {
    #[derive(Default)]
    pub enum Player {
        /// The autopilot.
        Careful = "careful",
        /// Reacts late and sometimes slips.
        #[default]
        Fallible = "fallible",
    }
}

/// The seeds are those of `snake autoplay --games 100`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Playtest {
    pub map: Map,
    pub species: Species,
    pub player: Player,
}

impl Playtest {
    pub const GAMES: u64 = 100;

    /// `so_far` hears of each game's end. Fails with the map's first error.
    pub fn run(
        &self,
        progress: Progress,
        so_far: &mut dyn FnMut(&PlaytestResults),
    ) -> Result<PlaytestResults, Diagnostic> {
        let pilot = Autopilot::playing_as(self.player, &self.game(0)?, &mut |_| progress(0.0));
        let mut results = PlaytestResults::default();
        for seed in 0..Self::GAMES {
            let mut progress = |share| progress((seed as f32 + share) / Self::GAMES as f32);
            let played = self.play(pilot.clone(), seed, &mut progress)?;
            if progress(1.0).is_break() {
                break;
            }
            results.add(&played);
            so_far(&results);
        }
        Ok(results)
    }

    /// One of the games again, with its moves.
    pub fn replay(self, seed: u64, progress: Progress) -> Result<Replay, Diagnostic> {
        let pilot = Autopilot::playing_as(self.player, &self.game(0)?, progress);
        let moves = self.play(pilot, seed, progress)?.moves;
        Ok(Replay { map: self.map, species: self.species, seed, moves })
    }

    fn play(
        &self,
        pilot: Autopilot,
        seed: u64,
        progress: Progress,
    ) -> Result<PlayedGame, Diagnostic> {
        let game = self.game(seed)?;
        let to_survive = self.map.goal.filter(|it| it.aim == Aim::Survive).map_or(0, |it| it.count);
        let cap = default_max_ticks(&game).min(MOST_TICKS.max(to_survive.into()));
        Ok(pilot.seeded(seed).play(game, cap, progress))
    }

    fn game(&self, seed: u64) -> Result<Game, Diagnostic> {
        Game::new(&self.map, self.species, seed)
    }
}
