//! A shortest win for one player while the others stand still.
//!
//! Ever wider beams look for a good win, and in between A* proves that nothing beats it.

mod a_star;
mod beam;
mod bits;
mod bound;
mod codec;
mod heuristic;
mod moves;
mod solution;
mod store;
#[cfg(test)]
mod tests;
mod trial;

use std::ops::ControlFlow;

use super::action::Action;
use super::game::Game;
use super::item::PlayerId;
use crate::core::answer::{Answer, Effort, Improved};
use crate::core::progress::Progress;
use a_star::{AStar, Advance};
use beam::Beam;
use bound::{Bound, Limit, bound};
use moves::Moves;
pub use solution::{Obstacle, Solution};
pub use trial::search_briefly;

/// The memory that a search may hold unless its caller says otherwise.
pub const DEFAULT_BUDGET_MEGABYTES: usize = 256;

/// The first bound takes a few milliseconds on the largest board.
const FIRST_LOOK: Limit = Limit { turns: u64::MAX, work: 5_000_000 };

/// The width of a beam, and the states that A* expands after it.
const ROUNDS: [(usize, usize); 4] = [(24, 1_500), (200, 0), (1_000, 50_000), (6_000, usize::MAX)];
/// A quick search ends after this many rounds, if it has a win by then.
const QUICK_ROUNDS: usize = 2;
/// While no win is known, only an exhaustive search holds more memory than this.
const BYTES_WITHOUT_A_WIN: usize = 32 << 20;
/// A search grows fastest at first, so an earlier forecast would give up proofs that can be had.
const BYTES_BEFORE_A_FORECAST: usize = 4 << 20;
/// On a board with more cells than this, each state is slow and a proof is rare.
const LARGE_AREA: usize = 400;
/// There, a normal search tries only a proof that takes a fraction of a second.
const BYTES_ON_A_LARGE_BOARD: usize = 1 << 20;
/// Even an exhaustive search gives up a proof that is forecast to take this many budgets.
const HOPELESS_FACTOR: f64 = 100.0;
/// On a larger board, everything is scaled down to take about as long.
const USUAL_AREA: usize = 256;

#[derive(Debug, Clone, Copy)]
pub struct SearchOptions {
    pub effort: Effort,
    pub budget_bytes: usize,
}

impl From<Effort> for SearchOptions {
    fn from(effort: Effort) -> Self {
        Self { effort, budget_bytes: DEFAULT_BUDGET_MEGABYTES * 1_000_000 }
    }
}

/// Solves for [`Game::player_to_solve_for`]. The progress is the share of the memory that is held.
pub fn solve(
    start: &Game,
    options: SearchOptions,
    progress: Progress,
    improved: Improved<Solution>,
) -> Answer<Solution> {
    let hero = start.player_to_solve_for();
    let start = &start.clone().into_puzzle(hero);
    let at_least = match first_bound(start, hero) {
        Ok(turns) => turns,
        Err(obstacle) => return obstacle.answer(),
    };
    let period = 1 + (1 << 14) / start.cells.len();
    let throttle = ProgressThrottle { progress, states: 0, period };
    let moves = Moves::new(start, hero);
    let mut search = Search { options, moves, best: None, at_least, throttle, improved };
    match (search.run(hero), search.best.as_ref().map(Vec::len)) {
        (ControlFlow::Break(End::Proven), Some(par)) => solution::answer(search.best, par),
        (ControlFlow::Break(End::Proven), None) => Obstacle::Exhausted.answer(),
        _ => solution::answer(search.best, search.at_least as usize),
    }
}

/// Says why `hero` cannot win, if that shows without a search.
pub fn obstacle(game: &Game, hero: PlayerId) -> Option<Obstacle> {
    first_bound(game, hero).err()
}

fn first_bound(game: &Game, hero: PlayerId) -> Result<u64, Obstacle> {
    let placed = game.player(hero).ok_or(Obstacle::NotPlaying(hero))?;
    if game.players.len() == 1 {
        return Err(Obstacle::NoOpponent);
    }
    match bound(game, placed, true, FIRST_LOOK) {
        Bound::AtLeast(turns) => Ok(turns),
        Bound::Safe(id) => Err(Obstacle::OutOfReach(id)),
    }
}

enum End {
    Proven,
    Stopped,
}

struct Search<'a> {
    options: SearchOptions,
    moves: Moves,
    best: Option<Vec<Action>>,
    at_least: u64,
    throttle: ProgressThrottle<'a>,
    improved: Improved<'a, Solution>,
}

/// Reports progress once in every `period` states.
struct ProgressThrottle<'a> {
    progress: Progress<'a>,
    states: usize,
    period: usize,
}

impl ProgressThrottle<'_> {
    fn count_state(&mut self, spent: f32) -> ControlFlow<()> {
        self.states += 1;
        if (self.states - 1).is_multiple_of(self.period) {
            (self.progress)(spent)?;
        }
        ControlFlow::Continue(())
    }
}

impl Search<'_> {
    fn run(&mut self, hero: PlayerId) -> ControlFlow<End> {
        let budget_bytes = self.options.budget_bytes;
        // An allocator keeps some of the memory that the beams give back.
        let for_proof = budget_bytes - budget_bytes / 24;
        let Ok(mut proof) = AStar::new(&self.moves, self.at_least, for_proof) else {
            return ControlFlow::Break(End::Stopped);
        };
        let scale = self.moves.start().cells.len().div_ceil(USUAL_AREA);
        for (round, (width, states)) in (1..).zip(ROUNDS) {
            let (held, to_beat) = (proof.bytes(), self.to_beat());
            let (width, budget_bytes) = (width / scale, budget_bytes - held);
            let (beam, spent) = (Beam { hero, width, to_beat, budget_bytes }, self.share(held));
            let found = beam.run(&mut self.moves, || self.throttle.count_state(spent));
            if let Some(steps) = found.map_break(|()| End::Stopped)? {
                self.improve(&steps)?;
            }
            for _ in 0..states / scale {
                self.stop_if_enough(round, &proof)?;
                self.prove(&mut proof)?;
            }
            self.stop_if_enough(round, &proof)?;
        }
        ControlFlow::Continue(())
    }

    fn stop_if_enough(&self, round: usize, proof: &AStar) -> ControlFlow<End> {
        let SearchOptions { effort, budget_bytes } = self.options;
        let (held, area) = (proof.bytes(), self.moves.start().cells.len());
        let needs_more_than = |bytes: f64| proof.forecast(self.to_beat()) > bytes;
        let is_enough = match (effort, &self.best) {
            _ if round < QUICK_ROUNDS => false,
            (Effort::Quick | Effort::Normal, None) => held > BYTES_WITHOUT_A_WIN,
            (Effort::Exhaustive, None) => false,
            (Effort::Quick, Some(_)) => true,
            (Effort::Normal, Some(_)) if area > LARGE_AREA => {
                needs_more_than((BYTES_ON_A_LARGE_BOARD / area.div_ceil(USUAL_AREA)) as f64)
            }
            (Effort::Normal, Some(_)) => {
                held > BYTES_BEFORE_A_FORECAST && needs_more_than(budget_bytes as f64)
            }
            (Effort::Exhaustive, Some(_)) => {
                round == ROUNDS.len()
                    && held > budget_bytes / 8
                    && needs_more_than(budget_bytes as f64 * HOPELESS_FACTOR)
            }
        };
        if is_enough { ControlFlow::Break(End::Stopped) } else { ControlFlow::Continue(()) }
    }

    fn prove(&mut self, proof: &mut AStar) -> ControlFlow<End> {
        self.throttle.count_state(self.share(proof.bytes())).map_break(|()| End::Stopped)?;
        let to_beat = self.to_beat();
        let advance = proof.advance(&mut self.moves, to_beat);
        if std::mem::replace(&mut self.at_least, proof.at_least) < proof.at_least {
            self.tell();
        }
        match advance {
            Ok(Advance::Going) => ControlFlow::Continue(()),
            Ok(Advance::Found(steps)) => self.improve(&steps),
            Ok(Advance::Finished) => ControlFlow::Break(End::Proven),
            Err(store::Full) => ControlFlow::Break(End::Stopped),
        }
    }

    fn improve(&mut self, steps: &[moves::Step]) -> ControlFlow<End> {
        self.best = Some(self.moves.plan(steps));
        if self.to_beat() <= self.at_least {
            return ControlFlow::Break(End::Proven);
        }
        self.tell();
        ControlFlow::Continue(())
    }

    fn tell(&mut self) {
        (self.improved)(solution::answer(self.best.clone(), self.at_least as usize));
    }

    fn to_beat(&self) -> u64 {
        self.best.as_ref().map_or(u64::MAX, |plan| plan.len() as u64)
    }

    fn share(&self, bytes: usize) -> f32 {
        bytes as f32 / self.options.budget_bytes as f32
    }
}
