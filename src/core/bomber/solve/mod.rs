//! A shortest win for one player while the others stand still.
//!
//! Ever wider beams look for a good win, and in between A* proves that nothing beats it.

mod a_star;
mod beam;
mod bits;
mod bound;
mod heuristic;
mod key;
mod moves;
mod solution;
mod store;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use super::action::Action;
use super::game::Game;
use super::item::PlayerId;
use crate::core::progress::Progress;
use a_star::{AStar, Advance};
use beam::Beam;
use bound::{Bound, Limit, bound};
use moves::Moves;
pub use solution::{Obstacle, Solution};

/// The memory that a search may hold unless its caller says otherwise.
pub const DEFAULT_BUDGET_MEGABYTES: usize = 256;

/// A few milliseconds, on the largest board.
const FIRST_LOOK: Limit = Limit { turns: u64::MAX, work: 5_000_000 };

/// The width of a beam, and the states that A* expands after it.
const ROUNDS: [(usize, usize); 4] = [(24, 1_500), (200, 0), (1_000, 50_000), (6_000, usize::MAX)];
/// The rounds that are quick.
const QUICK_ROUNDS: usize = 2;
/// On a larger board, everything is scaled down to take about as long.
const USUAL_AREA: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Shortest,
    /// The best that is found quickly or, failing that, the first.
    AnyWin,
}

/// What to look for, and with how much memory.
#[derive(Debug, Clone, Copy)]
pub struct Quest {
    pub hero: PlayerId,
    pub aim: Aim,
    pub budget_bytes: usize,
}

/// Looks for a shortest win, and holds at most `budget_bytes` of states.
pub fn solve(start: &Game, hero: PlayerId, budget_bytes: usize, progress: Progress) -> Solution {
    Quest { hero, aim: Aim::Shortest, budget_bytes }.pursue(start, progress, &mut drop)
}

/// Why `hero` cannot win, if that shows without a search.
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

impl Quest {
    /// `tell` hears what is known so far, whenever that improves.
    pub fn pursue(
        self,
        start: &Game,
        progress: Progress,
        tell: &mut dyn FnMut(Solution),
    ) -> Solution {
        let start = &start.clone().into_puzzle(self.hero);
        let at_least = match first_bound(start, self.hero) {
            Ok(turns) => turns,
            Err(obstacle) => return Solution::Impossible(obstacle),
        };
        let mut search = Search {
            quest: self,
            moves: Moves::new(start, self.hero),
            best: None,
            at_least,
            throttle: ProgressThrottle {
                progress,
                states: 0,
                period: 1 + (1 << 14) / start.cells.len(),
            },
            tell,
        };
        match (search.run(), search.best.take()) {
            (ControlFlow::Break(End::Proven), Some(plan)) => Solution::Win(plan),
            (ControlFlow::Break(End::Proven), None) => Solution::Impossible(Obstacle::Exhausted),
            (_, best) => Solution::Unknown { best, at_least: search.at_least as usize },
        }
    }
}

enum End {
    Proven,
    Stopped,
}

struct Search<'a> {
    quest: Quest,
    moves: Moves,
    best: Option<Vec<Action>>,
    at_least: u64,
    throttle: ProgressThrottle<'a>,
    tell: &'a mut dyn FnMut(Solution),
}

/// Reports once in so many states.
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
    fn run(&mut self) -> ControlFlow<End> {
        let Quest { hero, aim, budget_bytes } = self.quest;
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
            let takes_any = aim == Aim::AnyWin && round >= QUICK_ROUNDS;
            let mut left = states / scale;
            while left > 0 && !(takes_any && self.best.is_some()) {
                self.prove(&mut proof)?;
                left -= 1;
            }
            if takes_any && self.best.is_some() {
                break;
            }
        }
        ControlFlow::Continue(())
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
        let (best, at_least) = (self.best.clone(), self.at_least as usize);
        (self.tell)(Solution::Unknown { best, at_least });
    }

    fn to_beat(&self) -> u64 {
        self.best.as_ref().map_or(u64::MAX, |plan| plan.len() as u64)
    }

    fn share(&self, bytes: usize) -> f32 {
        bytes as f32 / self.quest.budget_bytes as f32
    }
}
