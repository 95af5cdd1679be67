//! A quick search that proves nothing: each turn it keeps only the states that look best.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::guess::{Guess, LONGEST_WAIT};
use super::moves::{Moves, NO_LEAD, Step};
use super::seen::{Seen, Way, hash};
use crate::core::bomber::item::PlayerId;

/// The turns that it goes on without coming any nearer, besides a few fuses.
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
    entries: Vec<Entry>,
    keys: Vec<u8>,
    hashes: HashSet<u64>,
}

struct Entry {
    guess: i64,
    /// Settles ties without favouring a direction.
    hash: u64,
    /// The hero's cell and the number of bombs.
    niche: usize,
    key: std::ops::Range<usize>,
    way: Way,
}

impl Beam {
    /// `pause` is called before each state is expanded, and cancels by breaking.
    pub fn run(
        &self,
        moves: &mut Moves,
        mut pause: impl FnMut() -> ControlFlow<()>,
    ) -> ControlFlow<(), Option<Vec<Step>>> {
        let mut seen = Seen::new(self.budget_bytes / 2);
        let mut guess = Guess::new(moves.start(), self.hero, self.budget_bytes / 32);
        let first = seen.add(&moves.first_key(), Way { parent: 0, step: NO_LEAD, turns: 0 });
        let weight = CANDIDATES * (moves.first_key().len() + size_of::<Entry>() + size_of::<u64>());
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
                moves.hold(seen.key(parent));
                for step in moves.steps() {
                    let Some(arrival) = moves.take(step) else { continue };
                    let way = Way { parent, step, turns: turn + arrival.turns };
                    if arrival.is_win && arrival.turns == 1 {
                        return ControlFlow::Continue(Some(seen.steps_along(way)));
                    }
                    let (pool, hash) = (&mut pools[arrival.turns as usize - 1], hash(&moves.key));
                    if arrival.is_win {
                        later_win = Some(way).filter(|it| u64::from(it.turns) < self.to_beat);
                    } else if pool.hashes.insert(hash) && seen.find(&moves.key).is_none() {
                        let niche = size.index(arrival.hero.0) * 4 + moves.game.bombs.len() % 4;
                        let key = pool.keys.len()..pool.keys.len() + moves.key.len();
                        pool.keys.extend(&moves.key);
                        let guess = guess.of(&mut moves.game, arrival.hero);
                        pool.entries.push(Entry { guess, hash, niche, key, way });
                    }
                }
            }
            if later_win.is_some() {
                return ControlFlow::Continue(later_win.map(|way| seen.steps_along(way)));
            }

            turn += 1;
            pools.swap(0, 1);
            let Pool { mut entries, keys, .. } = std::mem::take(&mut pools[1]);
            entries.sort_unstable_by_key(|entry| (entry.guess, entry.hash));
            if let Some(best) = entries.first().filter(|best| best.guess < nearest) {
                (nearest, last_gain) = (best.guess, turn);
            }
            // Without a limit for each niche, the beam fills with variations of one mistake.
            let mut taken = vec![0; size.area() * 4];
            for entry in entries {
                let key = &keys[entry.key];
                if layer.len() < width
                    && taken[entry.niche] <= width / 16
                    && seen.find(key).is_none()
                {
                    let Ok(node) = seen.add(key, entry.way) else {
                        return ControlFlow::Continue(None);
                    };
                    taken[entry.niche] += 1;
                    layer.push(node);
                }
            }
        }
        ControlFlow::Continue(None)
    }
}
