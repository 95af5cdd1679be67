//! Whether every cell can get two links, if a link may count for one of its ends alone.
//!
//! Each cell *gives* two links and *takes* two, which is a matching problem on any map, also where
//! an odd side wraps. A circuit solves it, so a shortfall proves that there is none.

use crate::core::direction::Direction;
use crate::core::snake::terrain::{Cell, Terrain, Ways};

/// Marks a cell from which no search can succeed.
const STRANDED: u32 = u32::MAX;

#[derive(Clone)]
pub struct LinkMatching<'a> {
    terrain: &'a Terrain,
    is_free: Vec<bool>,
    gives: Vec<Ways>,
    takes: Vec<Ways>,
}

#[derive(Default)]
pub struct Shortfall {
    /// The links that cannot be given.
    pub links: usize,
    /// Groups of cells that between them need more links than their neighbours can take. Each
    /// leaves out the cells of those before it.
    pub groups: Vec<Vec<Cell>>,
}

/// For each cell as a giver and as a taker: the last search that saw it, and the way back.
struct Visits {
    givers: Vec<(u32, Direction)>,
    takers: Vec<(u32, Direction)>,
    search: u32,
}

impl<'a> LinkMatching<'a> {
    /// Only the `free` cells of the terrain count.
    pub fn new(terrain: &'a Terrain, free: &[Cell]) -> Self {
        let area = terrain.size().area();
        let none = vec![Ways::default(); area];
        let mut matching =
            Self { terrain, is_free: vec![false; area], gives: none.clone(), takes: none };
        for &cell in free {
            matching.is_free[cell] = true;
        }
        // Taken greedily, links tile open ground with squares and leave few cells short.
        for (cell, way) in
            free.iter().flat_map(|&it| [(it, Direction::Right), (it, Direction::Down)])
        {
            if let Some(next) = terrain.step(cell, way)
                && [cell, next]
                    .iter()
                    .all(|&it| matching.is_free[it] && matching.gives[it].len() < 2)
            {
                matching.set(cell, way, true);
                matching.set(next, way.opposite(), true);
            }
        }
        matching
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.is_free[cell]
    }

    /// Switches a cell between barrier and free.
    pub fn toggle(&mut self, cell: Cell) {
        self.is_free[cell] ^= true;
        for (way, next) in self.terrain.neighbours(cell) {
            self.set(cell, way, false);
            self.set(next, way.opposite(), false);
        }
    }

    /// Gives as many more links as can be given.
    pub fn fill(&mut self) -> Shortfall {
        let unseen = vec![(0, Direction::Up); self.gives.len()];
        let mut visits = Visits { givers: unseen.clone(), takers: unseen, search: 0 };
        let mut shortfall = Shortfall::default();
        for &cell in self.terrain.cells() {
            while self.is_free[cell] && self.gives[cell].len() < 2 {
                if let Err(group) = self.augment(cell, &mut visits) {
                    for &giver in &group {
                        visits.givers[giver].0 = STRANDED;
                    }
                    shortfall.links += 2 - self.gives[cell].len() as usize;
                    shortfall.groups.push(group);
                    break;
                }
            }
        }
        shortfall
    }

    /// Looks for a cell that can take another link, along links that are unused and used by turns.
    /// Fails with the givers that it met.
    fn augment(&mut self, origin: Cell, visits: &mut Visits) -> Result<(), Vec<Cell>> {
        visits.search += 1;
        visits.givers[origin].0 = visits.search;
        let (mut group, mut done) = (vec![origin], 0);
        while let Some(&giver) = group.get(done) {
            done += 1;
            for way in self.terrain.exits(giver).without(self.gives[giver]) {
                let taker = self.terrain.beside(giver, way);
                if !self.is_free[taker] || visits.takers[taker].0 == visits.search {
                    continue;
                }
                visits.takers[taker] = (visits.search, way.opposite());
                if self.takes[taker].len() < 2 {
                    self.flip_path(taker, origin, visits);
                    return Ok(());
                }
                for onward in self.takes[taker] {
                    let rival = self.terrain.beside(taker, onward);
                    if visits.givers[rival].0 < visits.search {
                        visits.givers[rival] = (visits.search, onward.opposite());
                        group.push(rival);
                    }
                }
            }
        }
        Err(group)
    }

    fn flip_path(&mut self, mut taker: Cell, origin: Cell, visits: &Visits) {
        loop {
            let back = visits.takers[taker].1;
            let giver = self.terrain.beside(taker, back);
            self.set(giver, back.opposite(), true);
            if giver == origin {
                return;
            }
            let old = visits.givers[giver].1;
            self.set(giver, old, false);
            taker = self.terrain.beside(giver, old);
        }
    }

    fn set(&mut self, giver: Cell, way: Direction, is_given: bool) {
        self.gives[giver].set(way, is_given);
        self.takes[self.terrain.beside(giver, way)].set(way.opposite(), is_given);
    }
}
