//! What belonged to earlier states of the arena, so that Undo brings it back.

use crate::core::bomber::Game;

const KEPT: usize = 32;

/// By the game that it belongs to, which a new name or note does not change. The oldest is first.
pub struct Recent<T>(Vec<(Game, T)>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Recent<T> {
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
