//! A* without the beams, for a small puzzle of which something is known already.

use super::a_star::{AStar, Advance};
use super::first_bound;
use super::moves::Moves;
use crate::core::bomber::action::Action;
use crate::core::bomber::game::Game;
use crate::core::progress::Progress;

/// A proof that needs more memory is better served by the whole search, which can forecast it.
const BUDGET_BYTES: usize = 16 << 20;
const STATES_BETWEEN_REPORTS: usize = 256;

/// The budget is spent, or the search is cancelled.
pub struct Unfinished;

/// Returns a shortest win, or `None` if there is no win. `best` must win, and no win may be shorter
/// than `at_least`.
pub fn prove(
    start: &Game,
    mut best: Option<Vec<Action>>,
    at_least: usize,
    progress: Progress,
) -> Result<Option<Vec<Action>>, Unfinished> {
    let hero = start.player_to_solve_for();
    let start = &start.clone().into_puzzle(hero);
    let Ok(first) = first_bound(start, hero) else { return Ok(None) };
    let mut moves = Moves::new(start, hero);
    let mut proof = AStar::new(&moves, first, BUDGET_BYTES).map_err(|_| Unfinished)?;
    let mut states = 0_usize;
    while best.as_ref().is_none_or(|plan| plan.len() > at_least) {
        states += 1;
        let spent = proof.bytes() as f32 / BUDGET_BYTES as f32;
        if states.is_multiple_of(STATES_BETWEEN_REPORTS) && progress(spent).is_break() {
            return Err(Unfinished);
        }
        let to_beat = best.as_ref().map_or(u64::MAX, |plan| plan.len() as u64);
        match proof.advance(&mut moves, to_beat).map_err(|_| Unfinished)? {
            Advance::Going => {}
            Advance::Found(steps) => best = Some(moves.plan(&steps)),
            Advance::Finished => break,
        }
    }
    Ok(best)
}
