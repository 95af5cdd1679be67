//! A quick search that proves nothing: each turn it keeps only the states that look best.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::heuristic::{Heuristic, LONGEST_WAIT};
use super::moves::{Moves, NO_LEAD, Step};
use super::store::{Backlink, StateStore, hash};
use crate::core::bomber::item::PlayerId;

/// The beam gives up after this many turns without progress, plus a few fuses.
const PATIENCE: u32 = 40;
/// About how many states wait in the pools for each that is kept.
const CANDIDATES: usize = 20;
const NARROWEST: usize = 24;

pub struct Beam {
    pub hero: PlayerId,
    /// The states that are kept a turn, if the memory allows.
    pub width: usize,
    pub to_beat: u64,
    pub budget_bytes: usize,
}

/// The states that arrive on one turn.
#[derive(Default)]
struct Pool {
    candidates: Vec<Candidate>,
    keys: Vec<u8>,
    hashes: HashSet<u64>,
}

struct Candidate {
    estimate: i64,
    /// The hash settles ties without favouring a direction.
    hash: u64,
    /// States with the same hero's cell and number of bombs share a niche.
    niche: usize,
    key: std::ops::Range<usize>,
    link: Backlink,
}

impl Beam {
    /// `pause` is called before each state is expanded, and cancels by breaking.
    pub fn run(
        &self,
        moves: &mut Moves,
        mut pause: impl FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), Option<Vec<Step>>> {
        let mut store = StateStore::new(self.budget_bytes / 2);
        let mut heuristic = Heuristic::new(moves.start(), self.hero, self.budget_bytes / 32);
        let first = store.add(&moves.first_key(), Backlink { parent: 0, step: NO_LEAD, turns: 0 });
        let weight =
            CANDIDATES * (moves.first_key().len() + size_of::<Candidate>() + size_of::<u64>());
        let width = self.width.min(self.budget_bytes / 4 / weight).max(NARROWEST);
        let mut layer: Vec<_> = first.into_iter().collect();
        let mut pools = [Pool::default(), Pool::default()];
        let (size, fuse) = (moves.start().size, moves.start().fuse);
        let patience = PATIENCE + 3 * fuse.min(LONGEST_WAIT);
        let (mut turn, mut nearest, mut last_gain) = (0, i64::MAX, 0);
        while u64::from(turn) + 1 < self.to_beat && turn <= last_gain + patience {
            let mut later_win = None;
            for parent in std::mem::take(&mut layer) {
                pause()?;
                moves.hold(store.key(parent));
                for step in moves.steps() {
                    let Some(arrival) = moves.take(step) else { continue };
                    let link = Backlink { parent, step, turns: turn + arrival.turns };
                    if arrival.is_win && arrival.turns == 1 {
                        return ControlFlow::Continue(Some(store.steps_along(link)));
                    }
                    let (pool, hash) = (&mut pools[arrival.turns as usize - 1], hash(&moves.key));
                    if arrival.is_win {
                        later_win = Some(link).filter(|it| u64::from(it.turns) < self.to_beat);
                    } else if pool.hashes.insert(hash) && store.find(&moves.key).is_none() {
                        let niche = size.index(arrival.hero.0) * 4 + moves.game.bombs.len() % 4;
                        let key = pool.keys.len()..pool.keys.len() + moves.key.len();
                        pool.keys.extend(&moves.key);
                        let estimate = heuristic.estimate(&mut moves.game, arrival.hero);
                        pool.candidates.push(Candidate { estimate, hash, niche, key, link });
                    }
                }
            }
            if later_win.is_some() {
                return ControlFlow::Continue(later_win.map(|link| store.steps_along(link)));
            }

            turn += 1;
            pools.swap(0, 1);
            let Pool { mut candidates, keys, .. } = std::mem::take(&mut pools[1]);
            candidates.sort_unstable_by_key(|candidate| (candidate.estimate, candidate.hash));
            if let Some(best) = candidates.first().filter(|best| best.estimate < nearest) {
                (nearest, last_gain) = (best.estimate, turn);
            }
            // Without a limit for each niche, the beam fills with variations of one mistake.
            let mut taken = vec![0; size.area() * 4];
            for candidate in candidates {
                let key = &keys[candidate.key];
                if layer.len() < width
                    && taken[candidate.niche] <= width / 16
                    && store.find(key).is_none()
                {
                    let Ok(node) = store.add(key, candidate.link) else {
                        return ControlFlow::Continue(None);
                    };
                    taken[candidate.niche] += 1;
                    layer.push(node);
                }
            }
        }
        ControlFlow::Continue(None)
    }
}
