//! The cells that a snake can reach, as a graph of one byte a cell.

use super::map::{Borders, Map, Tile};
use super::species::Species;
use crate::core::direction::Direction;
use crate::core::position::{Position, Size};

/// A cell's place in reading order.
pub type Cell = usize;

/// A set of directions.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ways(u8);

impl Ways {
    pub const fn has(self, way: Direction) -> bool {
        self.0 & (1 << way as u8) != 0
    }

    pub const fn set(&mut self, way: Direction, present: bool) {
        self.0 = self.0 & !(1 << way as u8) | (present as u8) << way as u8;
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }
}

impl IntoIterator for Ways {
    type Item = Direction;
    type IntoIter = EachWay;

    fn into_iter(self) -> EachWay {
        EachWay(self.0)
    }
}

pub struct EachWay(u8);

impl Iterator for EachWay {
    type Item = Direction;

    fn next(&mut self) -> Option<Direction> {
        let way = Direction::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(*way)
    }
}

#[derive(Debug, Clone)]
pub struct Terrain {
    size: Size,
    /// The low half holds a cell's exits, the high half its sides that lie on the board's edge.
    sides: Vec<u8>,
    /// A step adds these to a cell's index: the first within the board, the second across its edge.
    strides: [[isize; 4]; 2],
    reachable: Vec<bool>,
    cells: Vec<Cell>,
}

impl Terrain {
    /// The map's start must be on the board.
    pub fn new(map: &Map, species: Species) -> Self {
        let size = map.grid.size();
        let (cols, area) = (size.cols as isize, size.area() as isize);
        let mut terrain = Self {
            size,
            sides: vec![0; size.area()],
            strides: [[-cols, 1, cols, -1], [area - cols, 1 - cols, cols - area, cols - 1]],
            reachable: vec![false; size.area()],
            cells: Vec::new(),
        };
        for col in 0..size.cols {
            terrain.sides[col] |= edge(Direction::Up);
            terrain.sides[size.area() - 1 - col] |= edge(Direction::Down);
        }
        for row in 0..size.rows {
            terrain.sides[row * size.cols] |= edge(Direction::Left);
            terrain.sides[(row + 1) * size.cols - 1] |= edge(Direction::Right);
        }
        terrain.flood(map, species);
        terrain.cells = (0..size.area()).filter(|&cell| terrain.reachable[cell]).collect();
        terrain
    }

    fn flood(&mut self, map: &Map, species: Species) {
        let tiles = map.grid.to_vec();
        let mut open = vec![self.size.index(map.start.at)];
        self.reachable[open[0]] = true;
        while let Some(cell) = open.pop() {
            for way in Direction::ALL {
                let next = self.beside(cell, way);
                let is_walled = map.borders == Borders::Solid && self.is_edge(cell, way);
                if !is_walled && (tiles[next] == Tile::Free || species.passes_barriers()) {
                    self.sides[cell] |= 1 << way as u8;
                    if !std::mem::replace(&mut self.reachable[next], true) {
                        open.push(next);
                    }
                }
            }
        }
    }

    /// Along a side of one or two cells, wrapping leads to the cell itself or to the neighbour
    /// that it has anyway. Without those steps, two cells have at most one link.
    pub fn without_repeated_links(mut self) -> Self {
        for way in Direction::ALL {
            let side = if way.delta().0 == 0 { self.size.cols } else { self.size.rows };
            if side <= 2 {
                for sides in self.sides.iter_mut().filter(|sides| **sides & edge(way) != 0) {
                    *sides &= !(1 << way as u8);
                }
            }
        }
        self
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the reachable cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.reachable[cell]
    }

    pub fn positions(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Position> {
        cells.into_iter().map(|cell| self.size.position(cell)).collect()
    }

    pub fn exits(&self, cell: Cell) -> Ways {
        Ways(self.sides[cell] & 0xf)
    }

    /// Returns the next cell as if every edge wrapped, whether or not there is an exit.
    pub fn beside(&self, cell: Cell, way: Direction) -> Cell {
        cell.wrapping_add_signed(self.strides[usize::from(self.is_edge(cell, way))][way as usize])
    }

    pub fn step(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.exits(cell).has(way).then(|| self.beside(cell, way))
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> + '_ {
        self.exits(cell).into_iter().map(move |way| (way, self.beside(cell, way)))
    }

    pub fn way_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        self.neighbours(from).find(|&(_, next)| next == to).map(|(way, _)| way)
    }

    /// Returns the fewest steps from `origin` to each cell; `u32::MAX` where there is no way.
    pub fn distances(&self, origin: Cell) -> Vec<u32> {
        let mut distances = vec![u32::MAX; self.size.area()];
        let mut open = std::collections::VecDeque::from([origin]);
        distances[origin] = 0;
        while let Some(cell) = open.pop_front() {
            for (_, next) in self.neighbours(cell) {
                if distances[next] == u32::MAX {
                    distances[next] = distances[cell] + 1;
                    open.push_back(next);
                }
            }
        }
        distances
    }

    /// Marks the cells that lead only to a dead end. A snake cannot turn round in them.
    pub fn dead_ends(&self) -> Vec<bool> {
        let mut dead = vec![false; self.size.area()];
        for &tip in self.cells.iter().filter(|&&cell| self.exits(cell).len() < 2) {
            let mut cell = tip;
            while !dead[cell] {
                let mut onward = self.neighbours(cell).filter(|&(_, next)| !dead[next]);
                let (first, None) = (onward.next(), onward.next()) else { break };
                drop(onward);
                dead[cell] = true;
                cell = first.map_or(cell, |(_, next)| next);
            }
        }
        dead
    }

    fn is_edge(&self, cell: Cell, way: Direction) -> bool {
        self.sides[cell] & edge(way) != 0
    }
}

const fn edge(way: Direction) -> u8 {
    0x10 << way as u8
}
