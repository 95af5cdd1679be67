//! A short search without beams, for trying out thousands of small puzzles.

use super::a_star::{AStar, Advance};
use super::first_bound;
use super::moves::Moves;
use crate::core::bomber::action::Action;
use crate::core::bomber::game::Game;

/// The number of states ends the search long before this memory is spent.
const BUDGET_BYTES: usize = 16 << 20;

pub struct ShortSearch {
    /// The actions of the best win that was found.
    pub best: Option<Vec<Action>>,
    /// Whether it is proven that no win is shorter, or that there is none.
    pub is_settled: bool,
    pub states: usize,
}

/// Looks for a shortest win of a puzzle among its first `most_states` states.
pub fn search_briefly(puzzle: &Game, most_states: usize) -> ShortSearch {
    let hero = puzzle.player_to_solve_for();
    let mut search = ShortSearch { best: None, is_settled: false, states: 0 };
    let Ok(at_least) = first_bound(puzzle, hero) else {
        return ShortSearch { is_settled: true, ..search };
    };
    let mut moves = Moves::new(puzzle, hero);
    let Ok(mut proof) = AStar::new(&moves, at_least, BUDGET_BYTES) else { return search };
    while search.states < most_states && !search.is_settled {
        search.states += 1;
        let to_beat = search.best.as_ref().map_or(u64::MAX, |plan| plan.len() as u64);
        match proof.advance(&mut moves, to_beat) {
            Ok(Advance::Going) => {}
            Ok(Advance::Found(steps)) => search.best = Some(moves.plan(&steps)),
            Ok(Advance::Finished) => search.is_settled = true,
            Err(_) => break,
        }
    }
    search
}
