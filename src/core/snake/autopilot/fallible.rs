//! A model of a person: it knows a good way, but reacts late and sometimes slips. Its figures are
//! chosen to be plausible, and were not measured on people.

use std::sync::Arc;

use super::forager::Forager;
use crate::core::progress::{Progress, unwatched};
use crate::core::random::Random;
use crate::core::snake::Game;
use crate::core::snake::moves::Move;
use crate::core::snake::par::{Budget, Solver};

/// How long it takes to notice a new fruit.
const REACTION_MS: u32 = 250;
/// A turn comes a tick late with the chance of this over the map's tick, cubed.
const SLIP_MS: u64 = 42;

#[derive(Debug, Clone)]
pub struct Fallible {
    /// While it sees a way through a course.
    racer: Option<Racer>,
    forager: Forager,
    random: Random,
    has_strayed: bool,
}

#[derive(Debug, Clone)]
struct Racer {
    solver: Arc<Solver>,
    moves: std::vec::IntoIter<Move>,
}

impl Racer {
    fn new(solver: Arc<Solver>, game: &Game, budget: Budget, progress: Progress) -> Option<Self> {
        let moves = solver.solve(game, budget, progress, &mut |_| ()).best?.into_iter();
        Some(Self { solver, moves })
    }
}

impl Fallible {
    pub fn new(game: &Game, progress: Progress) -> Self {
        let solver = Solver::new(game, progress).ok();
        let racer = solver.and_then(|it| Racer::new(Arc::new(it), game, Budget::ANY_WIN, progress));
        Self { racer, forager: Forager::new(game), random: Random::new(0), has_strayed: false }
    }

    /// Its slips get a seed of their own, since a course plays alike with every seed.
    pub fn reseed(&mut self, seed: u64) {
        self.random = Random::new(!seed);
    }

    pub fn steer(&mut self, game: &Game) -> Move {
        if std::mem::take(&mut self.has_strayed) {
            let solver = self.racer.take().map(|racer| racer.solver);
            self.racer = solver.and_then(|it| Racer::new(it, game, Budget::GLANCE, &mut unwatched));
            self.forager.forget_plan();
        }
        let wish = match &mut self.racer {
            Some(racer) => racer.moves.next().flatten(),
            None => self.forager.steer(game),
        };
        wish.filter(|&way| way != game.heading())?;
        self.has_strayed = self.slips(game) || self.is_reacting(game);
        wish.filter(|_| !self.has_strayed)
    }

    fn slips(&mut self, game: &Game) -> bool {
        const SCALE: u64 = 1_000_000;
        let chance = SCALE * SLIP_MS.pow(3) / u64::from(game.map().tick_ms).saturating_pow(3);
        (self.random.below(SCALE as usize) as u64) < chance.min(SCALE / 2)
    }

    /// Until it has noticed a new fruit it goes straight on, as long as that is safe. The fruit
    /// of a course is no news.
    fn is_reacting(&mut self, game: &Game) -> bool {
        let ticks = u64::from(REACTION_MS / game.map().tick_ms);
        let is_new = game.fruits().any(|fruit| fruit.born > 0 && game.ticks() - fruit.born < ticks);
        is_new && self.racer.is_none() && self.forager.is_safe(game, game.heading())
    }
}
