//! A*: tries the states in the order of the shortest win that each could still be part of.

use std::collections::BTreeMap;

use super::bound::{Bound, Limit, bound};
use super::moves::{Moves, NO_LEAD, Step};
use super::store::{Backlink, Full, Node, StateStore};

/// Keeps a state of the largest board to some tens of microseconds.
const WORK_A_STATE: usize = 50_000;

pub struct AStar {
    store: StateStore,
    /// By the bound on a win through them. The latest goes first, since it is nearest its end.
    waiting: BTreeMap<u64, Vec<Node>>,
    /// No win is shorter, unless it is known already.
    pub at_least: u64,
}

pub enum Advance {
    Going,
    /// A win that beats the one to beat.
    Found(Vec<Step>),
    /// Nothing can beat it.
    Finished,
}

impl AStar {
    pub fn new(moves: &Moves, at_least: u64, budget_bytes: usize) -> Result<Self, Full> {
        let mut store = StateStore::new(budget_bytes);
        let first =
            store.add(&moves.first_key(), Backlink { parent: 0, step: NO_LEAD, turns: 0 })?;
        Ok(Self { store, waiting: BTreeMap::from([(at_least, vec![first])]), at_least })
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }

    /// Expands one state, in search of a win in fewer turns than `to_beat`.
    pub fn advance(&mut self, moves: &mut Moves, mut to_beat: u64) -> Result<Advance, Full> {
        let Some(mut lowest) = self.waiting.first_entry().filter(|it| *it.key() < to_beat) else {
            return Ok(Advance::Finished);
        };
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
