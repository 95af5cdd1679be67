//! Keeps results for earlier states of the arena, so that Undo brings them back.

use crate::core::bomber::Game;

const KEPT: usize = 32;

/// Values keyed by their game, oldest first. A new name or note does not change the game.
pub struct RecentByGame<T>(Vec<(Game, T)>);

impl<T> Default for RecentByGame<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> RecentByGame<T> {
    pub fn put(&mut self, game: Game, value: T) {
        if self.0.len() == KEPT {
            self.0.remove(0);
        }
        self.0.push((game, value));
    }

    pub fn take(&mut self, game: &Game) -> Option<T> {
        Some(self.0.remove(self.0.iter().rposition(|(kept, _)| kept == game)?).1)
    }
}
