//! A model of a person: it knows a good way, but reacts late and sometimes slips. Its figures are
//! chosen to be plausible, and were not measured on people.
//!
//! It knows a good way through a course, and otherwise heads for the fruit. After a missed turn it
//! makes a new plan. Both of its faults come from the clock, so it has neither on a turn-based map.

use std::sync::Arc;

use super::fruit_seeker::FruitSeeker;
use crate::core::progress::{Progress, unwatched};
use crate::core::random::Random;
use crate::core::snake::Game;
use crate::core::snake::moves::Move;
use crate::core::snake::par::{Bounds, Budget, CourseSolver};

/// How long it takes to notice a new fruit.
const REACTION_MS: u32 = 250;
/// The chance that a turn comes a tick late is the cube of this divided by the map's tick.
const SLIP_MS: u64 = 42;

#[derive(Debug, Clone)]
pub struct FalliblePlayer {
    /// The way through a course that it follows, for as long as it sees one.
    known_win: Option<KnownWin>,
    seeker: FruitSeeker,
    random: Random,
    has_strayed: bool,
}

#[derive(Debug, Clone)]
struct KnownWin {
    solver: Arc<CourseSolver>,
    moves: std::vec::IntoIter<Move>,
}

impl KnownWin {
    fn new(
        solver: Arc<CourseSolver>,
        game: &Game,
        budget: Budget,
        progress: Progress,
    ) -> Option<Self> {
        let mut bounds = Bounds::NOTHING_KNOWN;
        solver.narrow(&mut bounds, game, budget, progress, &mut |_| ());
        Some(Self { solver, moves: bounds.best?.into_iter() })
    }
}

impl FalliblePlayer {
    pub fn new(game: &Game, progress: Progress) -> Self {
        let fruits = game.map().fruits_to_par().ok();
        let solver = fruits.and_then(|count| CourseSolver::new(game, count, progress));
        let known_win =
            solver.and_then(|it| KnownWin::new(Arc::new(it), game, Budget::SHORT, progress));
        Self {
            known_win,
            seeker: FruitSeeker::new(game),
            random: Random::new(0),
            has_strayed: false,
        }
    }

    /// Its slips get a seed of their own, since a course plays alike with every seed.
    pub fn reseed(&mut self, seed: u64) {
        self.random = Random::new(!seed);
    }

    pub fn steer(&mut self, game: &Game) -> Move {
        if std::mem::take(&mut self.has_strayed) {
            let solver = self.known_win.take().map(|known_win| known_win.solver);
            self.known_win =
                solver.and_then(|it| KnownWin::new(it, game, Budget::GLANCE, &mut unwatched));
            self.seeker.forget_plan();
        }
        let wish = match &mut self.known_win {
            Some(known_win) => known_win.moves.next().flatten(),
            None => self.seeker.steer(game),
        };
        wish.filter(|&way| way != game.heading())?;
        self.has_strayed = !game.map().turn_based && (self.slips(game) || self.is_reacting(game));
        wish.filter(|_| !self.has_strayed)
    }

    fn slips(&mut self, game: &Game) -> bool {
        const SCALE: u64 = 1_000_000;
        let chance = SCALE * SLIP_MS.pow(3) / u64::from(game.map().tick_ms).saturating_pow(3);
        (self.random.below(SCALE as usize) as u64) < chance.min(SCALE / 2)
    }

    /// Until it has noticed a new fruit it goes straight on, as long as that is safe. The fruit of
    /// a course is known in advance.
    fn is_reacting(&mut self, game: &Game) -> bool {
        let ticks = u64::from(REACTION_MS / game.map().tick_ms);
        let is_new = game.fruits().any(|fruit| fruit.born > 0 && game.ticks() - fruit.born < ticks);
        is_new && self.known_win.is_none() && self.seeker.is_safe(game, game.heading())
    }
}
