//! Maps made from a seed, as a start for editing.
//!
//! Walls lie on every third row or column, and gaps fill the two cells between. So no wall can
//! block a gap, and every way is wide enough to turn round in.

use std::ops::Range;

use super::map::{Map, Tile};
use crate::core::editing::{Area, Spot};
use crate::core::grid::Grid;
use crate::core::named::named_enum;
use crate::core::position::{Position, Size};
use crate::core::random::Random;

const PITCH: usize = 3;

named_enum! {
    pub enum Style {
        Maze = "maze",
        Rooms = "rooms",
        Pillars = "pillars",
    }
}

/// New barriers for a map, with its size and settings. Every free cell can be reached, and so
/// can the course. The start moves only to get off a barrier, and faces the longest free run.
pub fn generate(map: &Map, style: Style, seed: u64) -> Map {
    let size = map.grid.size();
    let mut layout = PlotGrid {
        grid: Grid::filled(size, &Tile::Free),
        plots: Size::new(((size.rows + 1) / PITCH).max(1), ((size.cols + 1) / PITCH).max(1)),
        random: Random::new(seed),
    };
    match style {
        Style::Maze => layout.maze(),
        Style::Rooms => layout.rooms(),
        Style::Pillars => layout.pillars(),
    }
    for fruit in map.course.cells() {
        layout.uncover(fruit);
    }
    let mut generated = map.clone();
    generated.grid = layout.grid;
    let Position { row, col } = map.start.at;
    if generated.grid.get(map.start.at) != Some(&Tile::Free) {
        generated.move_start_near(Position::new(row.min(size.rows - 1), col.min(size.cols - 1)));
    }
    generated.face_longest_run();
    generated
}

/// A board seen as plots of two by two cells, with room for a wall between them. The last plot
/// of a row or column takes the cells that are left over.
struct PlotGrid {
    grid: Grid<Tile>,
    plots: Size,
    random: Random,
}

impl PlotGrid {
    fn maze(&mut self) {
        let Size { rows, cols } = self.grid.size();
        self.fill([0..rows, 0..cols], Tile::Barrier);
        let mut visited = vec![false; self.plots.area()];
        let mut path = vec![Position::default()];
        while let Some(&plot) = path.last() {
            visited[self.plots.index(plot)] = true;
            let unvisited = |&next: &Position| !visited[self.plots.index(next)];
            let choices: Vec<_> = self.plots.neighbours(plot).filter(unvisited).collect();
            let next = self.random.pick(&choices);
            self.join(plot, next.unwrap_or(plot));
            match next {
                Some(next) => path.push(next),
                None => path.truncate(path.len() - 1),
            }
        }
        // A long snake needs loops.
        for plot in self.plots.positions() {
            for next in self.plots.neighbours(plot) {
                if self.random.chance(10) {
                    self.join(plot, next);
                }
            }
        }
    }

    /// Cuts the board in two again and again, with two doors in each wall where they fit.
    fn rooms(&mut self) {
        let mut rooms = vec![[0..self.plots.rows, 0..self.plots.cols]];
        while let Some(room) = rooms.pop() {
            let axis = usize::from(room[1].len() >= room[0].len());
            let (long, short) = (room[axis].clone(), room[1 - axis].clone());
            if long.len() < 4 {
                continue;
            }
            let cut = long.start + 2 + self.random.below(long.len() - 3);
            let mut wall = self.cells_of(room.clone());
            wall[axis] = cut * PITCH - 1..cut * PITCH;
            self.fill(wall, Tile::Barrier);
            let mut doors: Vec<_> = short.collect();
            self.random.shuffle(&mut doors);
            for &door in doors.iter().take(if doors.len() > 2 { 2 } else { 1 }) {
                let [before, after] = [cut - 1, cut].map(|along| match axis {
                    0 => Position::new(along, door),
                    _ => Position::new(door, along),
                });
                self.join(before, after);
            }
            for half in [long.start..cut, cut..long.end] {
                let mut part = room.clone();
                part[axis] = half;
                rooms.push(part);
            }
        }
    }

    /// Pillars keep clear of each other and of the edge, so they cut nothing off.
    fn pillars(&mut self) {
        const CLEARANCE: usize = 2;
        let size = self.grid.size();
        for _ in 0..size.area().div_ceil(8) {
            let width = 1 + self.random.below(2);
            let [top, left] = [size.rows, size.cols].map(|extent| self.random.below(extent));
            let yard = Size::new(width + 2 * CLEARANCE, width + 2 * CLEARANCE);
            let is_free = |at: Position| {
                self.grid.get(Position::new(top + at.row, left + at.col)) == Some(&Tile::Free)
            };
            if yard.positions().all(is_free) {
                let pillar = [top, left].map(|it| it + CLEARANCE..it + CLEARANCE + width);
                self.fill(pillar, Tile::Barrier);
            }
        }
    }

    /// Takes a barrier off a fruit, with the eight cells round it. No wall is thick enough to
    /// enclose those, and they leave room to turn round.
    fn uncover(&mut self, fruit: Position) {
        if self.grid.get(fruit) == Some(&Tile::Barrier) {
            let clearing = Area::centred_on(Spot::from(fruit), Size::new(3, 3));
            self.grid.set_all(clearing.cells_on(self.grid.size()).map(|at| (at, Tile::Free)));
        }
    }

    /// Clears two plots and the wall between them.
    fn join(&mut self, a: Position, b: Position) {
        let between = |a: usize, b: usize| a.min(b)..a.max(b) + 1;
        let cells = self.cells_of([between(a.row, b.row), between(a.col, b.col)]);
        self.fill(cells, Tile::Free);
    }

    /// Converts ranges of plots to ranges of cells.
    fn cells_of(&self, [rows, cols]: [Range<usize>; 2]) -> [Range<usize>; 2] {
        let span = |plots: Range<usize>, count, side| {
            plots.start * PITCH..if plots.end == count { side } else { plots.end * PITCH - 1 }
        };
        let size = self.grid.size();
        [span(rows, self.plots.rows, size.rows), span(cols, self.plots.cols, size.cols)]
    }

    fn fill(&mut self, [rows, cols]: [Range<usize>; 2], tile: Tile) {
        for offset in Size::new(rows.len(), cols.len()).positions() {
            self.grid.set(Position::new(rows.start + offset.row, cols.start + offset.col), tile);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::editing::Editable;
    use crate::core::level::GameLevel;
    use crate::core::snake::{Borders, Reachability};
    use crate::core::testing::seeded;

    #[test]
    fn the_seed_decides_the_map() {
        for style in Style::ALL {
            let [first, again, other] =
                [1, 1, 2].map(|seed| generate(&Map::default(), style, seed));
            assert_eq!(first, again);
            assert_ne!(first.grid, other.grid);
        }
    }

    proptest! {
        #![proptest_config(seeded(96))]
        #[test]
        fn a_course_stays_free_and_in_reach(
            cells in proptest::collection::vec(1..280_usize, 1..12), seed: u64,
        ) {
            let size = Size::new(14, 20);
            let mut before = Map::blank(size);
            before.borders = Borders::Solid;
            let fruits = cells.iter().map(|&index| size.position(index));
            before.course = fruits.filter(|&at| at != before.start.at).collect();
            for style in Style::ALL {
                let map = generate(&before, style, seed);
                prop_assert_eq!(&map.course, &before.course);
                prop_assert_eq!(map.check(), []);
                prop_assert!(map.course.cells().all(|at| at != map.start.at));
            }
        }

        #[test]
        fn every_map_is_connected_and_keeps_its_settings(
            rows in 1..30_usize, cols in 1..30_usize, seed: u64,
        ) {
            let mut blank = Map::default().cleared(Size::new(rows, cols));
            (blank.borders, blank.tick_ms) = (Borders::Solid, 77);
            for style in Style::ALL {
                let map = generate(&blank, style, seed);
                prop_assert_eq!((map.size(), map.tick_ms), (blank.size(), 77));
                prop_assert_eq!(Reachability::of(&map).unwrap().unreachable, []);
                if rows.min(cols) > 1 {
                    prop_assert_eq!(map.check(), []);
                }
            }
        }
    }
}
