//! A game with its past, to rewind and to play on from.

use super::game::Game;
use super::moves::Move;
use super::replay::Replay;

/// Ticks between two saved states, for each cell of the map. A state is about as large as the
/// map, so this keeps the saved states smaller than the moves.
const TICKS_A_CELL: usize = 32;

#[derive(Debug, Clone)]
pub struct Recording {
    game: Game,
    moves: Vec<Move>,
    /// The game after every `spacing` ticks, from the start on.
    saved: Vec<Game>,
    spacing: usize,
}

impl Recording {
    /// The game must not have begun.
    pub fn new(game: Game) -> Self {
        let spacing = TICKS_A_CELL * game.map().grid.size().area();
        Self { saved: vec![game.clone()], game, moves: Vec::new(), spacing }
    }

    /// Returns the game at the tick that was last played or sought.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns every recorded move, also those after the present tick.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Returns the game up to the current tick.
    pub fn replay(&self) -> Replay {
        let (map, moves) = (self.game.map().clone(), self.moves[..self.now()].to_vec());
        Replay { map, species: self.game.species(), seed: self.game.seed(), moves }
    }

    /// Plays on from the present tick, and forgets what was recorded after it.
    pub fn play(&mut self, turn: Move) {
        if !self.game.is_running() {
            return;
        }
        self.moves.truncate(self.now());
        self.saved.truncate(self.now() / self.spacing + 1);
        self.moves.push(turn);
        self.game.tick(turn);
        if self.now().is_multiple_of(self.spacing) {
            self.saved.push(self.game.clone());
        }
    }

    pub fn seek(&mut self, tick: usize) {
        let tick = tick.min(self.moves.len());
        if !(tick - tick % self.spacing..=tick).contains(&self.now()) {
            self.game = self.saved[tick / self.spacing].clone();
        }
        for &turn in &self.moves[self.now()..tick] {
            self.game.tick(turn);
        }
    }

    fn now(&self) -> usize {
        self.game.ticks() as usize
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::direction::Direction;
    use crate::core::snake::testing::map;
    use crate::core::snake::{Borders, Species};
    use crate::core::testing::seeded;

    proptest! {
        #![proptest_config(seeded(24))]
        #[test]
        fn seeking_and_playing_on_equal_a_fresh_replay(
            seed: u64,
            legs in prop::collection::vec((0..900_usize, 0..500_usize), 1..5),
        ) {
            // The only special fruit keeps the snake short, so games outlast several saved states.
            let mut field = map(">.. ...");
            field.borders = Borders::Wrap;
            field.fruit.special_interval = Some(0);
            (field.fruit.weights.big, field.fruit.weights.bomb) = (0, 0);
            field.fruit.simple_lifetime = Some(1);
            field.fruit.special_lifetime = 1;
            let fresh = Game::new(&field, Species::Simple, seed).unwrap();
            let mut recording = Recording::new(fresh.clone());
            for (tick, length) in legs {
                recording.seek(tick);
                let mut replayed = fresh.clone();
                recording.moves().iter().take(tick).for_each(|&turn| replayed.tick(turn));
                prop_assert_eq!(format!("{:?}", recording.game()), format!("{replayed:?}"));
                for _ in 0..length {
                    let game = recording.game();
                    let is_bare = |at| game.fruits().all(|it| it.at != at || it.kind.is_harmful());
                    let turn = Direction::ALL.into_iter().find(|&way| {
                        way != game.heading().opposite() && game.destination(way).is_ok_and(is_bare)
                    });
                    recording.play(turn);
                }
            }
        }
    }
}
