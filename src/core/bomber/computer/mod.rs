//! Computer players. They see what a person sees, and act by the same rules.
//!
//! An objective says what a player would like to do, and a look at the next turns says what is safe.

mod escape;
mod lookahead;
mod objective;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::game::Game;
use super::item::PlayerId;
use crate::core::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    Easy,
    Normal,
    Hard,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Returns the turns that it looks ahead, and the percentage of its moves on which it dawdles.
    const fn habits(self) -> (u32, usize) {
        match self {
            Self::Easy => (1, 12),
            Self::Normal => (3, 2),
            Self::Hard => (5, 0),
        }
    }

    /// Chooses an action for player `id`. The rules never refuse it while the game goes on.
    pub fn choose(self, game: &Game, id: PlayerId, random: &mut Random) -> Action {
        let (depth, dawdling) = self.habits();
        if game.player(id).is_none() || random.chance(dawdling) {
            return Action::Wait;
        }
        let mut best = lookahead::best_actions(game, id, depth);
        let wish = objective::next_action(game, id, random);
        if wish.is_none() && best.len() > 1 {
            // With nothing to do, walking about is less dull than turning on the spot.
            best.retain(|action| !matches!(action, Action::Face(_)) || random.chance(30));
        }
        let safe_wish = wish.filter(|wish| best.contains(wish));
        safe_wish.or_else(|| random.pick(&best)).unwrap_or(Action::Wait)
    }
}
