//! Keeps track of which loops of cells have been joined.

/// A union-find structure.
pub struct Partition(Vec<usize>);

impl Partition {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// Returns false if they were joined already. The root of `b` stays a root.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a] = b;
        a != b
    }

    /// Returns the member that stands for all that are joined to this one.
    pub fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }
}
