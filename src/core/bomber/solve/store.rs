//! The states that a search has met, packed into a fixed amount of memory.

use super::moves::Step;

/// A state's place in the store.
pub type Node = u32;

/// Each key follows its parent, its turns, its step, whether it is closed, and its length.
const HEADER: usize = 12;
const CLOSED: usize = 9;
const EMPTY: Node = Node::MAX;
/// A state also takes this many bytes in a search's queue, whose capacity may have doubled.
const QUEUED: usize = 2 * size_of::<Node>();

pub struct StateStore {
    store: Vec<u8>,
    /// An open-addressed hash table, at most half full. Its length is a power of two.
    slots: Vec<Node>,
    count: usize,
    budget: usize,
}

/// How a state is reached.
#[derive(Clone, Copy)]
pub struct Backlink {
    pub parent: Node,
    pub step: Step,
    pub turns: u32,
}

/// The budget is spent.
#[derive(Debug)]
pub struct Full;

impl StateStore {
    pub fn new(budget_bytes: usize) -> Self {
        let budget = budget_bytes.min(EMPTY as usize);
        Self { store: Vec::new(), slots: vec![EMPTY; 16], count: 0, budget }
    }

    pub fn bytes(&self) -> usize {
        self.store.len() + size_of_val(&*self.slots) + QUEUED * self.count
    }

    pub fn find(&self, key: &[u8]) -> Option<Node> {
        Some(self.slots[self.slot_of(key)]).filter(|&node| node != EMPTY)
    }

    /// Adds a state that is not known. The first is node 0.
    pub fn add(&mut self, key: &[u8], link: Backlink) -> Result<Node, Full> {
        let must_grow = 2 * (self.count + 1) > self.slots.len();
        let growth = if must_grow { size_of_val(&*self.slots) } else { 0 };
        if self.bytes() + HEADER + key.len() + QUEUED + growth > self.budget {
            return Err(Full);
        }
        self.store.try_reserve(HEADER + key.len()).map_err(|_| Full)?;
        let (slot, node) = (self.slot_of(key), self.store.len() as Node);
        self.slots[slot] = node;
        self.store.extend([0; HEADER - 2]);
        self.store.extend((key.len() as u16).to_le_bytes());
        self.store.extend(key);
        self.count += 1;
        if must_grow {
            self.grow_table();
        }
        Ok(self.reopen(node, link))
    }

    /// Notes a shorter way to a state, which then has to be expanded again.
    pub fn reopen(&mut self, node: Node, link: Backlink) -> Node {
        let record = &mut self.store[node as usize..];
        record[..4].copy_from_slice(&link.parent.to_le_bytes());
        record[4..8].copy_from_slice(&link.turns.to_le_bytes());
        (record[8], record[CLOSED]) = (link.step, 0);
        node
    }

    /// Marks a state as expanded, and says whether it was not marked before.
    pub fn close(&mut self, node: Node) -> bool {
        std::mem::replace(&mut self.store[node as usize + CLOSED], 1) == 0
    }

    pub fn link(&self, node: Node) -> Backlink {
        let record = &self.store[node as usize..];
        let number =
            |start: usize| u32::from_le_bytes(std::array::from_fn(|it| record[start + it]));
        Backlink { parent: number(0), turns: number(4), step: record[8] }
    }

    pub fn key(&self, node: Node) -> &[u8] {
        let (header, rest) = self.store[node as usize..].split_at(HEADER);
        &rest[..usize::from(u16::from_le_bytes([header[HEADER - 2], header[HEADER - 1]]))]
    }

    /// Returns the moves that lead from the first state to the end of `link`.
    pub fn steps_along(&self, mut link: Backlink) -> Vec<Step> {
        let mut steps = vec![link.step];
        while link.parent != 0 {
            link = self.link(link.parent);
            steps.push(link.step);
        }
        steps.reverse();
        steps
    }

    /// Returns the slot that holds `key`, or the empty one where it belongs.
    fn slot_of(&self, key: &[u8]) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash(key) as usize & mask;
        while self.slots[slot] != EMPTY && self.key(self.slots[slot]) != key {
            slot = (slot + 1) & mask;
        }
        slot
    }

    /// Rebuilds from the store, so that the old table is gone before the new one is taken.
    fn grow_table(&mut self) {
        let length = 2 * std::mem::take(&mut self.slots).len();
        self.slots = vec![EMPTY; length];
        let mut node = 0;
        while (node as usize) < self.store.len() {
            let slot = self.slot_of(self.key(node));
            self.slots[slot] = node;
            node += (HEADER + self.key(node).len()) as Node;
        }
    }
}

/// Multiplies and folds a word at a time, since keys are short and hashed by the million.
pub fn hash(key: &[u8]) -> u64 {
    let (words, rest) = key.as_chunks();
    let last = rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte));
    words.iter().map(|&word| u64::from_le_bytes(word)).chain([last]).fold(1, |hash, word| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    })
}
