//! Laying lanes on a map. On open ground rows run right and left by turns, and columns up and
//! down. Round barriers, a circuit is bent towards that pattern by simulated annealing.

use super::estimate::total_distance;
use super::layout::Layout;
use crate::core::direction::Direction;
use crate::core::progress::Progress;
use crate::core::random::Random;
use crate::core::snake::partition::Partition;
use crate::core::snake::terrain::{Cell, Terrain};

/// The time that annealing takes grows with the square of this.
const MOST_CELLS_TO_ANNEAL: usize = 1200;
const TRIES: usize = 24;
const SWEEPS: usize = 400;
const FLIPS_BETWEEN_CHECKS: usize = 8;
const SCALE: usize = 1 << 16;

/// A cover of the cells by loops, as the way on from each.
struct Paving<'a> {
    terrain: &'a Terrain,
    /// The pattern's two ways out of each cell: along its row, and along its column.
    pattern: &'a [[Direction; 2]],
    ways: Vec<Direction>,
}

/// Lays the exact pattern, on a map that is made of blocks of two by two cells. `fits` says whether
/// the snake can start on some lanes.
pub fn straight(terrain: &Terrain, fits: impl Fn(&Layout) -> bool) -> Option<Layout> {
    let patterns = patterns(terrain);
    let pavings =
        patterns.iter().flat_map(|it| [true, false].map(|turn| Paving::tiled(terrain, it, turn)));
    pavings.filter_map(|paving| paving?.into_layout()).find(fits)
}

/// Anneals several times, and returns the lanes with the shortest ways.
pub fn bent(
    terrain: &Terrain,
    circuit: &[Cell],
    fits: impl Fn(&Layout) -> bool,
    progress: Progress,
) -> Option<Layout> {
    let (patterns, mut random, mut layouts) = (patterns(terrain), Random::new(0), Vec::new());
    for attempt in (0..TRIES).take_while(|_| circuit.len() <= MOST_CELLS_TO_ANNEAL) {
        progress(attempt as f32 / TRIES as f32).continue_value()?;
        let mut paving = Paving::along(terrain, &patterns[attempt % 4], circuit)?;
        paving.anneal(&mut random);
        let both_ways = [paving.reversed(&patterns[3 - attempt % 4]), paving];
        layouts.extend(both_ways.into_iter().filter_map(Paving::into_layout).filter(&fits));
    }
    layouts.into_iter().min_by_key(total_distance)
}

/// The last two are the first two reversed.
fn patterns(terrain: &Terrain) -> [Vec<[Direction; 2]>; 4] {
    [0, 1, 2, 3].map(|shift| pattern(terrain, shift / 2, shift % 2))
}

fn pattern(terrain: &Terrain, rows: usize, cols: usize) -> Vec<[Direction; 2]> {
    let ways = terrain.size().positions().map(|at| {
        let along_row = [Direction::Right, Direction::Left][(at.row + rows) % 2];
        [along_row, [Direction::Up, Direction::Down][(at.col + cols) % 2]]
    });
    ways.collect()
}

impl<'a> Paving<'a> {
    /// Every cell goes round its block of two by two, if the map is made of such blocks.
    fn tiled(
        terrain: &'a Terrain,
        pattern: &'a [[Direction; 2]],
        is_clockwise: bool,
    ) -> Option<Self> {
        let round = |&[row, col]: &[Direction; 2]| {
            if (col.clockwise() == row) == is_clockwise { row } else { col }
        };
        let paving = Self { terrain, pattern, ways: pattern.iter().map(round).collect() };
        let comes_back = |&cell: &Cell| {
            (0..4).try_fold(cell, |at, _| terrain.step(at, paving.ways[at])) == Some(cell)
        };
        terrain.cells().iter().all(comes_back).then_some(paving)
    }

    fn along(
        terrain: &'a Terrain,
        pattern: &'a [[Direction; 2]],
        circuit: &[Cell],
    ) -> Option<Self> {
        let mut ways = vec![Direction::Up; pattern.len()];
        for (&from, &to) in circuit.iter().zip(circuit.iter().cycle().skip(1)) {
            ways[from] = terrain.way_between(from, to)?;
        }
        Some(Self { terrain, pattern, ways })
    }

    fn reversed(&self, pattern: &'a [[Direction; 2]]) -> Self {
        let mut ways = self.ways.clone();
        for &cell in self.terrain.cells() {
            ways[self.next(cell)] = self.ways[cell].opposite();
        }
        Self { pattern, ways, ..*self }
    }

    fn next(&self, cell: Cell) -> Cell {
        self.terrain.beside(cell, self.ways[cell])
    }

    /// Returns the way to a cell's left (0) or right (1).
    fn side(&self, cell: Cell, hand: usize) -> Direction {
        let right = self.ways[cell].clockwise();
        if hand == 1 { right } else { right.opposite() }
    }

    /// Returns the far corner of the square on that hand, if it runs the other way, so that the two
    /// can trade the cells that they lead to.
    fn mate(&self, cell: Cell, hand: usize) -> Option<Cell> {
        let side = self.side(cell, hand);
        self.terrain.step(cell, side)?;
        self.terrain
            .step(self.next(cell), side)
            .filter(|&far| self.ways[far] == self.ways[cell].opposite())
    }

    fn is_lane(&self, cell: Cell, way: Direction) -> bool {
        self.pattern[cell].contains(&way)
    }

    /// Counts the faults of two cells' directions: going against the lanes, or straight back.
    fn fault(&self, cells: [Cell; 2]) -> usize {
        let turns_back = |cell| self.next(self.next(cell)) == cell;
        let faults = cells
            .map(|it| usize::from(!self.is_lane(it, self.ways[it])) + usize::from(turns_back(it)));
        faults[0] + faults[1]
    }

    /// Flips squares at random, ever more rarely for the worse, and takes back flips that part the map.
    fn anneal(&mut self, random: &mut Random) {
        let cells = self.terrain.cells();
        let (mut sound, mut flips) = (self.ways.clone(), 0);
        for sweep in 0..SWEEPS {
            let tolerance = SCALE * (SWEEPS - sweep).pow(2) / SWEEPS.pow(2) / 4;
            for _ in cells {
                flips +=
                    usize::from(self.try_flip(random.below(2 * cells.len()), tolerance, random));
                if flips == FLIPS_BETWEEN_CHECKS {
                    flips = 0;
                    if self.is_connected() {
                        sound.clone_from(&self.ways);
                    } else {
                        self.ways.clone_from(&sound);
                    }
                }
            }
        }
        self.ways = sound;
    }

    /// Each further fault is accepted with the chance of `tolerance` in [`SCALE`].
    fn try_flip(&mut self, choice: usize, tolerance: usize, random: &mut Random) -> bool {
        let (cell, hand) = (self.terrain.cells()[choice / 2], choice % 2);
        let Some(mate) = self.mate(cell, hand) else { return false };
        let before = self.fault([cell, mate]);
        self.flip(cell, hand, mate);
        let is_kept = (before..self.fault([cell, mate])).all(|_| random.below(SCALE) < tolerance);
        if !is_kept {
            self.flip(cell, 1 - hand, mate);
        }
        is_kept
    }

    fn flip(&mut self, cell: Cell, hand: usize, mate: Cell) {
        let side = self.side(cell, hand);
        (self.ways[cell], self.ways[mate]) = (side, side.opposite());
    }

    /// Pairs each cell with its left and its right hand.
    fn corners(&self) -> impl Iterator<Item = (Cell, usize)> + use<'a> {
        self.terrain.cells().iter().flat_map(|&cell| [(cell, 0), (cell, 1)])
    }

    /// Returns whether squares that can be flipped join all the loops.
    fn is_connected(&self) -> bool {
        let (mut seen, mut count) = (vec![false; self.ways.len()], 0);
        let mut open = vec![self.terrain.cells()[0]];
        while let Some(mut cell) = open.pop() {
            while !std::mem::replace(&mut seen[cell], true) {
                count += 1;
                open.extend(
                    (0..2).filter_map(|hand| self.mate(cell, hand)).filter(|&it| !seen[it]),
                );
                cell = self.next(cell);
            }
        }
        count == self.terrain.cells().len()
    }

    /// Squares that share a cell cannot both be switches, so loops may be left apart. Those are
    /// joined for good.
    fn into_layout(mut self) -> Option<Layout> {
        loop {
            let (layout, mut parts) = self.with_switches();
            if layout.circuit(&layout.cells[..1]).is_some() {
                return Some(layout);
            }
            let mut squares =
                self.corners().filter_map(|(it, hand)| Some((it, hand, self.mate(it, hand)?)));
            let (cell, hand, mate) = squares.find(|&(cell, _, mate)| parts.join(cell, mate))?;
            drop(squares);
            self.flip(cell, hand, mate);
        }
    }

    /// Makes switches of the squares, first of those that join loops and those that keep to the
    /// pattern. Returns the cells that they connect too.
    fn with_switches(&self) -> (Layout, Partition) {
        let (cells, area) = (self.terrain.cells(), self.ways.len());
        let mut exits: Vec<_> = (0..area).map(|cell| [self.next(cell); 2]).collect();
        let (mut mates, mut loops) = (vec![None; area], Partition::new(area));
        for &cell in cells {
            loops.join(cell, self.next(cell));
        }
        for (must_join, least) in
            [(true, 2), (true, 1), (true, 0), (false, 2), (false, 1), (false, 0)]
        {
            for (cell, hand) in self.corners() {
                let ways = [self.ways[cell], self.side(cell, hand)];
                if let Some(mate) = self.mate(cell, hand)
                    && mates[cell].or(mates[mate]).is_none()
                    && ways.into_iter().filter(|&way| self.is_lane(cell, way)).count() >= least
                    && (loops.join(cell, mate) || !must_join)
                {
                    (mates[cell], mates[mate]) = (Some(mate), Some(cell));
                    (exits[cell][1 - hand], exits[mate][1 - hand]) =
                        (self.next(mate), self.next(cell));
                }
            }
        }
        (Layout::new(cells.to_vec(), exits, mates), loops)
    }
}
