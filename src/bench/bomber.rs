//! What `benches/bomber.rs` measures.

use crate::core::bomber::{self, Game, Solution};
use crate::core::position::Size;
use crate::core::progress::unwatched;

pub use crate::core::bomber::{DEFAULT_BUDGET_MEGABYTES, EXAMPLES};

/// Searches an arena that is far too rich for the default budget, until that ends.
pub fn spend_the_budget() {
    let game = Game::new(&bomber::generate(Size::new(16, 16), 4, 1)).expect("it is legal");
    let solution = bomber::solve(&game, 1, DEFAULT_BUDGET_MEGABYTES * 1_000_000, &mut unwatched);
    assert!(matches!(solution, Solution::Unknown { .. }), "{solution:?}");
}
