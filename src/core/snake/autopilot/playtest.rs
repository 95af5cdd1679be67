//! A hundred games on one map, to see how hard it is.

use serde::{Deserialize, Serialize};

use super::{Autopilot, PlayedGame, PlaytestResults, default_max_ticks};
use crate::core::diagnostic::Diagnostic;
use crate::core::named::named_enum;
use crate::core::progress::Progress;
use crate::core::snake::{Aim, Game, Map, Replay, Species, Status, Win};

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
    /// This cap keeps a playtest of a large map to a wait that an author will sit through.
    pub(super) const MOST_TICKS: u64 = 100_000;

    /// Returns whether a game could well be won before it is stopped at the cap. Both estimates are
    /// far below what the autopilot needs.
    pub fn can_finish(game: &Game) -> bool {
        let (map, cells) = (game.map(), game.cells_to_win() as u64);
        let random_fruits = |meals: u64| meals.saturating_sub(map.course.len() as u64);
        let to_fill = random_fruits(cells.saturating_sub(map.start_length.into())).pow(2) / 100;
        let meals = map.goal.map(|goal| match goal.aim {
            Aim::Eat => goal.count.into(),
            Aim::Score => u64::from(goal.count) / game.species().score_factor(),
            Aim::Survive => 0,
        });
        let to_goal = meals.map(|meals| random_fruits(meals) * cells.isqrt() / 4);
        to_goal.unwrap_or(u64::MAX).min(to_fill) <= Self::MOST_TICKS
    }

    /// Calls `so_far` after each game. Fails with the map's first error.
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

    /// Plays the games until one is won, and begins none once `ticks` have been played in all.
    pub fn first_win(&self, ticks: u64, progress: Progress) -> Option<Win> {
        let pilot = Autopilot::playing_as(self.player, &self.game(0).ok()?, progress);
        let mut spent = 0;
        for seed in 0..Self::GAMES {
            let played = self.play(pilot.clone(), seed, progress).ok()?;
            if played.status == Status::Won {
                return Some(Win { seed, moves: played.moves });
            }
            spent += played.moves.len() as u64;
            if spent >= ticks || progress(spent as f32 / ticks as f32).is_break() {
                break;
            }
        }
        None
    }

    /// Plays one of the games again, to get its moves.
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
        let cap = default_max_ticks(&game).min(Self::MOST_TICKS.max(self.map.ticks_to_survive()));
        Ok(pilot.seeded(seed).play(game, cap, progress))
    }

    fn game(&self, seed: u64) -> Result<Game, Diagnostic> {
        Game::new(&self.map, self.species, seed)
    }
}
