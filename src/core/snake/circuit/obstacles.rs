//! Reasons against a circuit that one pass over the map finds.

use crate::core::snake::terrain::{Cell, Terrain};

/// Returns the cells with fewer than two neighbours.
pub fn blind_ends(terrain: &Terrain) -> Vec<Cell> {
    terrain.cells().iter().copied().filter(|&cell| terrain.exits(cell).len() < 2).collect()
}

/// Returns the cells whose loss would cut the map in two, by Hopcroft and Tarjan's depth-first
/// search.
pub fn doorways(terrain: &Terrain) -> Vec<Cell> {
    let root = terrain.cells()[0];
    let mut depths = vec![0_u32; terrain.size().area()];
    depths[root] = 1;
    // A cell, its exits still to try, and the least depth that its subtree has a link to.
    let mut path = vec![(root, terrain.exits(root).into_iter(), 1)];
    let (mut doorways, mut branches_at_root) = (Vec::new(), 0);
    while let Some((cell, exits, highest)) = path.last_mut() {
        if let Some(way) = exits.next() {
            let next = terrain.beside(*cell, way);
            if depths[next] == 0 {
                depths[next] = depths[*cell] + 1;
                path.push((next, terrain.exits(next).into_iter(), depths[next]));
            } else {
                *highest = depths[next].min(*highest);
            }
            continue;
        }
        let reached = *highest;
        path.pop();
        if let Some((parent, _, highest)) = path.last_mut() {
            *highest = reached.min(*highest);
            branches_at_root += usize::from(*parent == root);
            if reached >= depths[*parent] && (*parent != root || branches_at_root > 1) {
                doorways.push(*parent);
            }
        }
    }
    doorways.sort_unstable();
    doorways.dedup();
    doorways
}

pub struct Colouring {
    pub dark: Vec<bool>,
    /// Every step changes colour. That may be false where an odd side wraps.
    pub alternates: bool,
}

impl Colouring {
    pub fn of(terrain: &Terrain) -> Self {
        let distances = terrain.distances(terrain.cells()[0]);
        let dark: Vec<_> = distances.iter().map(|distance| distance % 2 == 0).collect();
        let differs = |&cell: &Cell| terrain.neighbours(cell).all(|(_, it)| dark[it] != dark[cell]);
        if terrain.cells().iter().all(differs) {
            return Self { dark, alternates: true };
        }
        let chessboard = terrain.size().positions().map(|at| (at.row + at.col) % 2 == 0);
        Self { dark: chessboard.collect(), alternates: false }
    }

    /// Returns the cells of the commoner colour, if their number rules out a circuit.
    pub fn surplus(&self, terrain: &Terrain) -> Option<Vec<Cell>> {
        let cells = terrain.cells().iter().copied();
        let dark = cells.clone().filter(|&cell| self.dark[cell]).count();
        let light = terrain.cells().len() - dark;
        (self.alternates && dark != light)
            .then(|| cells.filter(|&cell| self.dark[cell] == (dark > light)).collect())
    }
}
