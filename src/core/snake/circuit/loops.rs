//! The loops of a complete cover, and how to make them fewer.

use super::cover::{Cover, Link};
use crate::core::direction::Direction;
use crate::core::random::Random;
use crate::core::snake::partition::Partition;
use crate::core::snake::terrain::Cell;

const UNLABELLED: u32 = u32::MAX;

pub struct Loops {
    /// This holds the loop that each cell was on before any were joined.
    labels: Vec<u32>,
    first_count: usize,
    joined: Partition,
    count: usize,
}

/// The unused links that leave one loop. A circuit needs two of them.
#[derive(Clone, Copy)]
pub struct Exits {
    pub count: usize,
    /// This is one of them, chosen at random. If there are none, only its cell is valid.
    pub sample: Link,
}

/// Returns the cells of the loop through `origin`, in order.
pub fn walk<'a>(cover: &'a Cover, origin: Cell) -> impl Iterator<Item = Cell> + 'a {
    let first = cover.used(origin).into_iter().next().map(|way| (origin, way));
    let onward = move |&(cell, way): &Link| {
        let next = cover.terrain.beside(cell, way);
        let onward = cover.used(next).into_iter().find(|&onward| onward != way.opposite())?;
        (next != origin).then_some((next, onward))
    };
    std::iter::successors(first, onward).map(|(cell, _)| cell)
}

impl Loops {
    /// Joins loops wherever two run side by side, until no two do.
    pub fn merged(cover: &mut Cover) -> Self {
        let terrain = cover.terrain;
        let mut labels = vec![UNLABELLED; terrain.size().area()];
        let mut count = 0;
        for &origin in terrain.cells() {
            if labels[origin] == UNLABELLED {
                walk(cover, origin).for_each(|cell| labels[cell] = count as u32);
                count += 1;
            }
        }
        let mut loops = Self { labels, first_count: count, joined: Partition::new(count), count };
        let mut before = 0;
        while loops.count > 1 && loops.count != before {
            before = loops.count;
            for &corner in terrain.cells() {
                loops.join_at(cover, corner, Direction::Right, Direction::Down);
                loops.join_at(cover, corner, Direction::Down, Direction::Right);
            }
            cover.work += 2 * terrain.cells().len() as u64;
        }
        cover.work += terrain.cells().len() as u64 + terrain.size().area() as u64 / 16;
        loops
    }

    /// Where opposite sides of a square are on two loops, its other two sides make them one.
    fn join_at(&mut self, cover: &mut Cover, corner: Cell, along: Direction, across: Direction) {
        if !cover.is_loose((corner, along)) || !cover.is_spare((corner, across)) {
            return;
        }
        let [ahead, aside] = [along, across].map(|way| cover.terrain.beside(corner, way));
        let (near, far) = (self.root(corner), self.root(aside));
        if near != far && cover.is_loose((aside, along)) && cover.is_spare((ahead, across)) {
            cover.set_used((corner, along), false);
            cover.set_used((aside, along), false);
            cover.set_used((corner, across), true);
            cover.set_used((ahead, across), true);
            self.joined.join(near.max(far), near.min(far));
            self.count -= 1;
        }
    }

    pub fn is_single(&self) -> bool {
        self.count == 1
    }

    /// Returns the exits of every loop, the loop with the fewest first.
    pub fn exits(&mut self, cover: &Cover, random: &mut Random) -> Vec<Exits> {
        let mut by_loop = vec![None; self.first_count];
        for &cell in cover.terrain.cells() {
            let own = self.root(cell);
            let exits =
                by_loop[own].get_or_insert(Exits { count: 0, sample: (cell, Direction::Up) });
            for way in cover.unused(cell) {
                if self.root(cover.terrain.beside(cell, way)) != own {
                    exits.count += 1;
                    if random.below(exits.count) == 0 {
                        exits.sample = (cell, way);
                    }
                }
            }
        }
        let mut exits: Vec<_> = by_loop.into_iter().flatten().collect();
        exits.sort_by_key(|exits| exits.count);
        exits
    }

    fn root(&mut self, cell: Cell) -> usize {
        self.joined.root(self.labels[cell] as usize)
    }
}
