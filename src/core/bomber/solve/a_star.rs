//! A*: tries the states in the order of the shortest win that each could still be part of.

use std::collections::BTreeMap;

use super::bound::{Bound, Limit, bound};
use super::moves::{Moves, NO_LEAD, Step};
use super::store::{Backlink, Full, Node, StateStore};

/// This limit keeps a state of the largest board to some tens of microseconds.
const WORK_A_STATE: usize = 50_000;

pub struct AStar {
    store: StateStore,
    /// The open states, by the bound on a win through them. Among equals the latest goes first,
    /// since it is nearest its end.
    waiting: BTreeMap<u64, Vec<Node>>,
    /// No win is shorter, unless it is known already.
    pub at_least: u64,
    /// The memory that was held each time that `at_least` rose.
    sizes: Vec<usize>,
}

pub enum Advance {
    Going,
    /// This win is shorter than the best one known.
    Found(Vec<Step>),
    /// No win is shorter than the best one known.
    Finished,
}

impl AStar {
    pub fn new(moves: &Moves, at_least: u64, budget_bytes: usize) -> Result<Self, Full> {
        let mut store = StateStore::new(budget_bytes);
        let first =
            store.add(&moves.first_key(), Backlink { parent: 0, step: NO_LEAD, turns: 0 })?;
        let waiting = BTreeMap::from([(at_least, vec![first])]);
        Ok(Self { store, waiting, at_least, sizes: Vec::new() })
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }

    /// Estimates the memory that it takes to prove that no win beats `to_beat`.
    ///
    /// The memory grows by some factor for each turn that the bound rises. That factor shrinks
    /// towards the end, so only two thirds of the recent growth are expected from here on.
    pub fn forecast(&self, to_beat: u64) -> f64 {
        let recent_growth = match self.sizes[..] {
            [.., earlier, _, latest] => (latest as f64 / earlier as f64).sqrt(),
            _ => 2.0,
        };
        let turns_left = to_beat.saturating_sub(self.at_least + 1).try_into().unwrap_or(i32::MAX);
        let growth = 1.0 + (recent_growth - 1.0) * 2.0 / 3.0;
        self.bytes() as f64 * growth.powi(turns_left)
    }

    /// Expands one state, in search of a win in fewer turns than `to_beat`.
    pub fn advance(&mut self, moves: &mut Moves, mut to_beat: u64) -> Result<Advance, Full> {
        let Some(mut lowest) = self.waiting.first_entry().filter(|it| *it.key() < to_beat) else {
            return Ok(Advance::Finished);
        };
        if self.at_least < *lowest.key() {
            self.sizes.push(self.store.bytes());
        }
        self.at_least = *lowest.key();
        let Some(parent) = lowest.get_mut().pop() else {
            lowest.remove();
            return Ok(Advance::Going);
        };
        if !self.store.close(parent) {
            return Ok(Advance::Going);
        }
        let (so_far, mut advance) = (self.store.link(parent).turns, Advance::Going);
        moves.hold(self.store.key(parent));
        for step in moves.steps() {
            let Some(arrival) = moves.take(step) else { continue };
            let link = Backlink { parent, step, turns: so_far + arrival.turns };
            let turns = u64::from(link.turns);
            if turns >= to_beat {
                continue;
            }
            if arrival.is_win {
                (to_beat, advance) = (turns, Advance::Found(self.store.steps_along(link)));
                continue;
            }
            let known = self.store.find(&moves.key);
            if known.is_some_and(|node| self.store.link(node).turns <= link.turns) {
                continue;
            }
            let limit = Limit { turns: to_beat - turns, work: WORK_A_STATE };
            let whole = match bound(&moves.game, arrival.hero, arrival.may_follow, limit) {
                Bound::AtLeast(rest) if rest < limit.turns => (turns + rest).max(self.at_least),
                _ => continue,
            };
            let node = match known {
                Some(node) => self.store.reopen(node, link),
                None => self.store.add(&moves.key, link)?,
            };
            self.waiting.entry(whole).or_default().push(node);
        }
        Ok(advance)
    }
}
