//! What `benches/bomber.rs` measures.

use crate::core::answer::Effort;
use crate::core::bomber::{self, Command, Game, PlayerId, Status, Strength};
use crate::core::level::json;
use crate::core::position::Size;
use crate::core::progress::unwatched;
use crate::core::random::Random;

pub use crate::core::bomber::{DEFAULT_BUDGET_MEGABYTES, EXAMPLES};

/// Searches an arena whose proof is a little too large for the default budget, until that ends.
pub fn spend_the_budget(arena: &str) {
    let game = Game::new(&json::read(arena).expect("it is readable")).expect("it is legal");
    let mut spent = 0.0;
    let progress = &mut |share| {
        spent = share;
        unwatched(share)
    };
    let answer = bomber::solve(&game, Effort::Exhaustive.into(), progress, &mut drop);
    assert!(!answer.is_settled() && spent > 0.8, "{answer:?}");
}

/// Returns the file of a generated arena for four.
#[must_use]
pub fn generated(side: usize, seed: u64) -> String {
    json::write(&bomber::generate(Size::new(side, side), 4, seed))
}

/// Two computer players, one strength apart, on a generated arena of 8, 10 or 12 cells a side.
pub struct Match {
    game: Game,
    /// This is the weaker player's index in `Strength::ALL`.
    pairing: usize,
    stronger: PlayerId,
    random: Random,
}

impl Match {
    /// The seed also says who acts first.
    #[must_use]
    pub fn new(pairing: usize, seed: u64) -> Self {
        let side = 8 + 2 * (seed / 2 % 3) as usize;
        let arena = bomber::generate(Size::new(side, side), 2, seed);
        let game = Game::new(&arena).expect("it is legal");
        Self { game, pairing, stronger: 1 + (seed % 2) as u8, random: Random::new(seed) }
    }

    /// Returns whether the match goes on.
    pub fn take_turn(&mut self) -> bool {
        let id = 1 + (self.game.turn() % 2) as u8;
        let strength = Strength::ALL[self.pairing + usize::from(id == self.stronger)];
        let action = strength.choose(&self.game, id, &mut self.random);
        self.game.apply(Command::Act(id, action), &mut drop).expect("it keeps to the rules");
        self.game.status() == Status::Running
    }

    /// Returns `None` without a winner.
    #[must_use]
    pub fn has_stronger_won(&self) -> Option<bool> {
        match self.game.status() {
            Status::Won(id) => Some(id == self.stronger),
            _ => None,
        }
    }
}
