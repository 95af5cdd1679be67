//! The states that a search has met, packed into a fixed amount of memory.

/// A state's place in the store.
pub type Node = u32;

/// Before each key: its parent, the move that led to it, and its length.
const HEADER: usize = 7;
const EMPTY: Node = Node::MAX;

/// The store lists states in the order in which they were met, so it is also the search's queue.
pub struct Seen {
    store: Vec<u8>,
    /// An open-addressed hash table, at most half full. Its length is a power of two.
    slots: Vec<Node>,
    count: usize,
    budget: usize,
}

/// The budget is spent.
pub struct Full;

impl Seen {
    pub fn new(budget_bytes: usize) -> Self {
        let budget = budget_bytes.min(EMPTY as usize);
        Self { store: Vec::new(), slots: vec![EMPTY; 16], count: 0, budget }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn share_spent(&self) -> f32 {
        (self.store.len() + size_of_val(&*self.slots)) as f32 / self.budget as f32
    }

    /// Adds a state unless it is known. The first is node 0.
    pub fn add(&mut self, key: &[u8], parent: Node, step: u8) -> Result<(), Full> {
        let slot = self.slot_of(key);
        if self.slots[slot] != EMPTY {
            return Ok(());
        }
        let must_grow = 2 * (self.count + 1) > self.slots.len();
        let table = size_of_val(&*self.slots) << usize::from(must_grow);
        if self.store.len() + HEADER + key.len() + table > self.budget {
            return Err(Full);
        }
        self.store.try_reserve(HEADER + key.len()).map_err(|_| Full)?;
        self.slots[slot] = self.end();
        self.store.extend(parent.to_le_bytes());
        self.store.push(step);
        self.store.extend((key.len() as u16).to_le_bytes());
        self.store.extend(key);
        self.count += 1;
        if must_grow {
            self.grow_table();
        }
        Ok(())
    }

    pub fn key(&self, node: Node) -> &[u8] {
        let record = &self.store[node as usize..];
        &record[HEADER..][..usize::from(u16::from_le_bytes([record[5], record[6]]))]
    }

    /// The state that was met after `node`, or [`Self::end`].
    pub fn after(&self, node: Node) -> Node {
        node + (HEADER + self.key(node).len()) as Node
    }

    /// Where the next new state will be.
    pub fn end(&self) -> Node {
        self.store.len() as Node
    }

    /// The moves that lead from the first state to `node`.
    pub fn steps_to(&self, mut node: Node) -> Vec<u8> {
        let mut steps = Vec::new();
        while node != 0 {
            let record = &self.store[node as usize..];
            steps.push(record[4]);
            node = Node::from_le_bytes([record[0], record[1], record[2], record[3]]);
        }
        steps.reverse();
        steps
    }

    /// The slot that holds `key`, or the empty one where it belongs.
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
        while node < self.end() {
            let slot = self.slot_of(self.key(node));
            self.slots[slot] = node;
            node = self.after(node);
        }
    }
}

/// Multiplies and folds a word at a time, since keys are short and hashed by the million.
fn hash(key: &[u8]) -> u64 {
    key.chunks(8).fold(0, |hash, chunk| {
        let mut word = [0; 8];
        word[..chunk.len()].copy_from_slice(chunk);
        let product = u128::from(hash ^ u64::from_le_bytes(word)) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    })
}
