//! Barriers, snakes and fruit.

mod figure;
mod fruit;
mod track;

use super::route::draw_on_paper;
use super::{
    BoardArt, BoardImage, CellArt, Colour, DisplayList, LevelArt, Palette, Pen, Point, centre, pt,
};
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::core::snake::key::Route;
use crate::core::snake::{Borders, Map, Tile};
use crate::language::{Text, tr};
pub use figure::{Figure, draw_portrait};
pub use fruit::{draw_course, draw_course_fruit, draw_fruit, draw_time_left};
pub use track::{Track, draw_edit, draw_trail};

/// A larger board has an arrow only on every few cells of its border.
const MOST_GATES_A_SIDE: usize = 128;

impl CellArt for Tile {
    fn colour(&self, palette: &Palette) -> Colour {
        match self {
            Self::Free => palette.floor,
            Self::Barrier => palette.wall,
        }
    }

    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        if *self == Self::Barrier {
            pen.rect(pt(0.04, 0.04), pt(0.96, 0.96), 0.16, palette.wall.mix(palette.ink, 0.3));
            pen.rect(pt(0.04, 0.04), pt(0.96, 0.84), 0.16, palette.wall);
        }
    }
}

impl BoardArt for Map {
    type Cell = Tile;

    fn cells(&self) -> &Grid<Tile> {
        &self.grid
    }

    fn draw_markers(&self, pen: &mut dyn Pen, palette: &Palette) {
        draw_borders(pen, palette, self);
        draw_course(pen, palette, self, 0, 1.0);
        if self.grid.size().contains(self.start.at) {
            draw_start(pen, palette, centre(self.start.at), self.start.heading);
        }
    }
}

/// A border that kills looks like a thin wall. One that wraps has an arrow wherever a snake can pass.
pub fn draw_borders(pen: &mut dyn Pen, palette: &Palette, map: &Map) {
    let size = map.grid.size();
    let (right, bottom) = (size.cols as f32, size.rows as f32);
    let width = (right.max(bottom) / 280.0).clamp(0.04, 0.25);
    if map.borders == Borders::Solid {
        for (min, max) in [
            (pt(0.0, 0.0), pt(right, width)),
            (pt(0.0, 0.0), pt(width, bottom)),
            (pt(0.0, bottom - width), pt(right, bottom)),
            (pt(right - width, 0.0), pt(right, bottom)),
        ] {
            pen.rect(min, max, 0.0, palette.wall);
        }
        return;
    }
    let every = size.rows.max(size.cols).div_ceil(MOST_GATES_A_SIDE);
    let top = (0..size.cols).step_by(every).map(|col| (Position::new(0, col), Direction::Up));
    let left = (0..size.rows).step_by(every).map(|row| (Position::new(row, 0), Direction::Left));
    for (near, way) in top.chain(left) {
        let far = size.step_wrapping(near, way);
        if map.grid[near] == Tile::Free && map.grid[far] == Tile::Free {
            for (at, out) in [(near, way), (far, way.opposite())] {
                let point = |ahead, aside| centre(at).towards(out, ahead, aside);
                let arrow = [point(0.3, -0.16), point(0.47, 0.0), point(0.3, 0.16)];
                pen.polygon(&arrow, palette.floor.mix(palette.accent, 0.6));
            }
        }
    }
}

/// Draws a disc with an arrow, one cell wide.
pub fn draw_start(pen: &mut dyn Pen, palette: &Palette, at: Point, heading: Direction) {
    let point = |ahead, aside| at.towards(heading, ahead, aside);
    pen.circle(at, 0.46, palette.green);
    pen.line(&[point(-0.22, 0.0), point(0.22, 0.0)], 0.12, palette.floor);
    pen.line(&[point(0.02, -0.21), point(0.24, 0.0), point(0.02, 0.21)], 0.12, palette.floor);
}

impl LevelArt for Map {
    type Thumbnail = Self;

    const SMALLEST_PRINTED_CELL: f32 = 16.0;

    fn game_colour(palette: &Palette) -> Colour {
        palette.green
    }

    fn thumbnail(self) -> Option<Self> {
        Some(self)
    }

    fn image(&self, route: Option<&Route>, _is_for_sheet: bool) -> Option<BoardImage> {
        Some(BoardImage::of(self, |image| match route {
            Some(Route::Circuit(proof)) => image.lay(&Track::of(proof, self)),
            Some(Route::Course(walk)) => {
                image.draw(|pen, palette| draw_on_paper(pen, palette, walk));
            }
            None => {}
        }))
    }

    fn legend(maps: &[Self], palette: &Palette) -> Vec<(Text, DisplayList)> {
        let middle = pt(0.5, 0.5);
        let start = DisplayList::of(|pen| draw_start(pen, palette, middle, Direction::Right));
        let mut legend = vec![(tr!("the snake's start and heading"), start)];
        if maps.iter().any(|map| map.grid.iter().any(|(_, tile)| *tile == Tile::Barrier)) {
            let barrier = DisplayList::of(|pen| Tile::Barrier.draw(pen, palette));
            legend.push((tr!("in a legend" => "barrier"), barrier));
        }
        if maps.iter().any(|map| !map.course.is_empty()) {
            let fruit = DisplayList::of(|pen| draw_course_fruit(pen, palette, middle, "1", 1.0));
            legend.push((tr!("fruit, in the order of eating"), fruit));
        }
        legend
    }
}
