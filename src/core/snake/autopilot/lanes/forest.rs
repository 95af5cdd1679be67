//! Which loops are joined only until the tail has passed.

/// A spanning forest of the edges that expire last.
#[derive(Clone, Default)]
pub struct Forest(Vec<Edge>);

/// An edge from a node to its parent. A root's edge expires at 0.
#[derive(Clone, Copy, Default)]
struct Edge {
    parent: u16,
    expiry: u16,
}

impl Forest {
    pub fn new(nodes: usize) -> Self {
        Self(vec![Edge::default(); nodes])
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    /// If the edge closes a cycle, drops the cycle's earliest edge and gives its expiry.
    pub fn add(&mut self, mut ends: [u16; 2], mut expiry: u16) -> Option<u16> {
        while expiry > 0 {
            let [a, b] = ends.map(|node| self.top(node, expiry));
            if a == b {
                return Some(expiry);
            }
            // A scrambled order of the nodes keeps the trees shallow.
            let (child, parent) =
                if a.wrapping_mul(40_503) < b.wrapping_mul(40_503) { (a, b) } else { (b, a) };
            let old = std::mem::replace(&mut self.0[usize::from(child)], Edge { parent, expiry });
            (ends, expiry) = ([parent, old.parent], old.expiry);
        }
        None
    }

    /// Returns the highest node above this one, by edges that last until `expiry`.
    fn top(&self, mut node: u16, expiry: u16) -> u16 {
        while self.0[usize::from(node)].expiry >= expiry {
            node = self.0[usize::from(node)].parent;
        }
        node
    }
}
