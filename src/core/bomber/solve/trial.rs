//! A short search without beams, for trying out thousands of small puzzles.

use super::a_star::{AStar, Advance};
use super::first_bound;
use super::moves::Moves;
use crate::core::bomber::action::Action;
use crate::core::bomber::game::Game;

/// A proof that needs more memory is better served by the whole search, which can forecast it.
const BUDGET_BYTES: usize = 16 << 20;

pub struct ShortSearch {
    /// The actions of the best win that was found.
    pub best: Option<Vec<Action>>,
    /// Whether it is proven that no win is shorter, or that there is none.
    pub is_settled: bool,
    pub states: usize,
}

/// Looks for a shortest win. It starts from a win, if one is known, and a length that no win is
/// shorter than. `may_go_on` is asked before each state, with the number of states so far.
pub fn search_briefly(
    puzzle: &Game,
    best: Option<Vec<Action>>,
    known_bound: usize,
    may_go_on: &mut dyn FnMut(usize) -> bool,
) -> ShortSearch {
    let hero = puzzle.player_to_solve_for();
    let mut search = ShortSearch { best, is_settled: false, states: 0 };
    let Ok(at_least) = first_bound(puzzle, hero) else {
        return ShortSearch { is_settled: true, ..search };
    };
    let mut moves = Moves::new(puzzle, hero);
    let Ok(mut proof) = AStar::new(&moves, at_least, BUDGET_BYTES) else { return search };
    while !search.is_settled && may_go_on(search.states) {
        search.states += 1;
        let to_beat = search.best.as_ref().map_or(u64::MAX, |plan| plan.len() as u64);
        match proof.advance(&mut moves, to_beat) {
            Ok(Advance::Going) => {}
            Ok(Advance::Found(steps)) => {
                search.is_settled = search.best.insert(moves.plan(&steps)).len() == known_bound;
            }
            Ok(Advance::Finished) => search.is_settled = true,
            Err(_) => break,
        }
    }
    search
}
