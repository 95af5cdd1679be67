//! A cover of the cells by loops, kept up while links are forced and banned.
//!
//! Every cell of a cover uses two links. Between cells of unlike colour that is a matching
//! problem, which augmenting paths solve. A *seam* joins two cells of one colour, across an odd
//! side that wraps; it is used only while it is forced.

use crate::core::direction::Direction;
use crate::core::snake::terrain::{Cell, Terrain, Ways};

pub type Link = (Cell, Direction);

pub enum Stuck {
    /// These cells cannot all get two links.
    Conflict(Vec<Cell>),
    /// Only a seam can help, and this is one.
    Seam(Link),
}

pub struct Cover<'a> {
    pub terrain: &'a Terrain,
    dark: Vec<bool>,
    allowed: Vec<Ways>,
    forced: Vec<Ways>,
    used: Vec<Ways>,
    /// The links that are forced or banned, oldest first.
    decided: Vec<Link>,
    /// Cells whose links may now be left no choice.
    changed: Vec<Cell>,
    /// Holds every cell with fewer than two links, and perhaps others.
    short: Vec<Cell>,
    /// For each cell, the last path search that saw it, and the way back to its origin.
    seen: Vec<(u32, Direction)>,
    searches: u32,
    /// Cells visited so far, as a measure of time.
    pub work: u64,
}

impl<'a> Cover<'a> {
    pub fn new(terrain: &'a Terrain, dark: Vec<bool>) -> Self {
        let area = terrain.size().area();
        let mut cover = Self {
            terrain,
            dark,
            allowed: (0..area).map(|cell| terrain.exits(cell)).collect(),
            forced: vec![Ways::default(); area],
            used: vec![Ways::default(); area],
            decided: Vec::new(),
            changed: terrain.cells().to_vec(),
            short: Vec::new(),
            seen: vec![(0, Direction::Up); area],
            searches: 0,
            work: 0,
        };
        // Taken greedily, links tile open ground with squares and leave few cells short.
        for &cell in terrain.cells() {
            for link in [(cell, Direction::Right), (cell, Direction::Down)] {
                let has_room = |(end, _): Link| cover.used[end].len() < 2;
                if cover.is_spare(link) && cover.ends(link).into_iter().all(has_room) {
                    cover.set_used(link, true);
                }
            }
        }
        cover.short = terrain.cells().to_vec();
        cover
    }

    pub fn used(&self, cell: Cell) -> Ways {
        self.used[cell]
    }

    pub fn unused(&self, cell: Cell) -> Ways {
        self.allowed[cell].without(self.used[cell])
    }

    /// Returns whether the link may be taken into the cover without forcing it.
    pub fn is_spare(&self, (cell, way): Link) -> bool {
        self.unused(cell).has(way) && !self.is_seam((cell, way))
    }

    /// Returns whether the link is used and may be given up.
    pub fn is_loose(&self, (cell, way): Link) -> bool {
        self.loose(cell).has(way)
    }

    pub fn set_used(&mut self, link: Link, used: bool) {
        for (cell, way) in self.ends(link) {
            self.used[cell].set(way, used);
        }
    }

    /// Returns a point to come back to with [`Self::undo`].
    pub fn mark(&self) -> usize {
        self.decided.len()
    }

    /// Opens the links decided since `mark`. The cover stays, since fewer rules cannot break it.
    pub fn undo(&mut self, mark: usize) {
        self.changed.clear();
        for link in self.decided.split_off(mark) {
            if self.is_seam(link) {
                self.give_up(link);
            }
            for (cell, way) in self.ends(link) {
                self.allowed[cell].set(way, true);
                self.forced[cell].set(way, false);
            }
        }
    }

    pub fn force(&mut self, link: Link) -> Result<(), Stuck> {
        let ends = self.ends(link);
        if let Some((full, _)) = ends.into_iter().find(|&(cell, _)| self.forced[cell].len() == 2) {
            return Err(Stuck::Conflict(vec![full]));
        }
        self.set_used(link, true);
        for (cell, way) in ends {
            self.forced[cell].set(way, true);
            self.changed.push(cell);
        }
        for (cell, _) in ends {
            if self.used[cell].len() > 2
                && let Some(way) = self.loose(cell).into_iter().next()
            {
                self.give_up((cell, way));
            }
        }
        self.decided.push(link);
        Ok(())
    }

    pub fn ban(&mut self, link: Link) {
        self.give_up(link);
        for (cell, way) in self.ends(link) {
            self.allowed[cell].set(way, false);
            self.changed.push(cell);
        }
        self.decided.push(link);
    }

    /// Propagates the last decisions, and gives another link to one cell that lacks one. Returns
    /// true once no cell lacks a link.
    pub fn mend(&mut self) -> Result<bool, Stuck> {
        self.propagate()?;
        while let Some(&cell) = self.short.last() {
            if self.used[cell].len() < 2 {
                return self.augment(cell).map(|()| false);
            }
            self.short.pop();
        }
        Ok(true)
    }

    fn propagate(&mut self) -> Result<(), Stuck> {
        while let Some(cell) = self.changed.pop() {
            self.work += 1;
            let (allowed, forced) = (self.allowed[cell], self.forced[cell]);
            if allowed.len() < 2 {
                return Err(Stuck::Conflict(vec![cell]));
            }
            for way in allowed.without(forced) {
                if forced.len() == 2 {
                    self.ban((cell, way));
                } else if allowed.len() == 2 {
                    self.force((cell, way))?;
                }
            }
        }
        Ok(())
    }

    /// Looks for a path to another short cell, along links that are unused and used by turns.
    /// With none, the cells of this colour that it met need more links than they can get.
    fn augment(&mut self, origin: Cell) -> Result<(), Stuck> {
        self.searches += 1;
        self.seen[origin].0 = self.searches;
        let (mut alike, mut done, mut seam) = (vec![origin], 0, None);
        while let Some(&cell) = alike.get(done) {
            done += 1;
            self.work += 2;
            for way in self.unused(cell) {
                if self.is_seam((cell, way)) {
                    seam = seam.or(Some((cell, way)));
                } else if let Some(other) = self.discover((cell, way)) {
                    if self.used[other].len() < 2 {
                        self.flip_path(other, origin);
                        return Ok(());
                    }
                    for onward in self.loose(other) {
                        alike.extend(self.discover((other, onward)));
                    }
                }
            }
        }
        Err(seam.map_or(Stuck::Conflict(alike), Stuck::Seam))
    }

    fn discover(&mut self, (cell, way): Link) -> Option<Cell> {
        let next = self.terrain.beside(cell, way);
        (self.seen[next].0 != self.searches).then(|| {
            self.seen[next] = (self.searches, way.opposite());
            next
        })
    }

    fn flip_path(&mut self, mut cell: Cell, origin: Cell) {
        while cell != origin {
            let back = self.seen[cell].1;
            self.set_used((cell, back), !self.used[cell].has(back));
            cell = self.terrain.beside(cell, back);
        }
    }

    fn give_up(&mut self, link: Link) {
        if self.used[link.0].has(link.1) {
            self.set_used(link, false);
            self.short.extend(self.ends(link).map(|(cell, _)| cell));
        }
    }

    fn loose(&self, cell: Cell) -> Ways {
        self.used[cell].without(self.forced[cell])
    }

    fn is_seam(&self, (cell, way): Link) -> bool {
        self.dark[cell] == self.dark[self.terrain.beside(cell, way)]
    }

    /// Returns the link as each of its two cells sees it.
    fn ends(&self, (cell, way): Link) -> [Link; 2] {
        [(cell, way), (self.terrain.beside(cell, way), way.opposite())]
    }
}
