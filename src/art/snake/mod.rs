//! Barriers, snakes and fruit.

mod figure;
mod fruit;
mod track;

use super::{BoardArt, CellArt, Colour, Palette, Pen, Point, centre, pt};
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::snake::{Borders, Map, Tile};
pub use figure::{Figure, draw_portrait};
pub use fruit::{draw_fruit, draw_time_left};
pub use track::Track;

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
        if self.grid.size().contains(self.start.at) {
            draw_start(pen, palette, centre(self.start.at), self.start.heading);
        }
    }
}

/// A border that kills looks like a thin wall.
pub fn draw_borders(pen: &mut dyn Pen, palette: &Palette, map: &Map) {
    if map.borders == Borders::Solid {
        let (right, bottom) = (map.grid.size().cols as f32, map.grid.size().rows as f32);
        let width = (right.max(bottom) / 280.0).clamp(0.04, 0.25);
        for (min, max) in [
            (pt(0.0, 0.0), pt(right, width)),
            (pt(0.0, 0.0), pt(width, bottom)),
            (pt(0.0, bottom - width), pt(right, bottom)),
            (pt(right - width, 0.0), pt(right, bottom)),
        ] {
            pen.rect(min, max, 0.0, palette.wall);
        }
    }
}

/// A disc with an arrow, one cell wide.
pub fn draw_start(pen: &mut dyn Pen, palette: &Palette, at: Point, heading: Direction) {
    let point = |ahead, aside| at.towards(heading, ahead, aside);
    pen.circle(at, 0.46, palette.green);
    pen.line(&[point(-0.22, 0.0), point(0.22, 0.0)], 0.12, palette.floor);
    pen.line(&[point(0.02, -0.21), point(0.24, 0.0), point(0.02, 0.21)], 0.12, palette.floor);
}
