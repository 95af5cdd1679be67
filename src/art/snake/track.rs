//! Draws the results of analyses on a map. A circuit is drawn as cells, so that even the largest is
//! as quick to draw as its map.

use crate::art::{CellArt, Colour, Palette, Pen, Point, centre, pt};
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::snake::circuit::Proof;
use crate::core::snake::{Map, Segment, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Track {
    Bare,
    /// The circuit enters and leaves the cell on these sides.
    Circuit([Direction; 2]),
    /// This is one of the cells that make a circuit impossible.
    Obstacle,
}

impl Track {
    pub fn of(proof: &Proof, map: &Map) -> Grid<Self> {
        let size = map.grid.size();
        let mut tracks = vec![Self::Bare; size.area()];
        proof.cells.iter().for_each(|&at| tracks[size.index(at)] = Self::Obstacle);
        let mut came = proof.steps(map).last().map(|(_, way)| way);
        for (at, way) in proof.steps(map) {
            tracks[size.index(at)] = Self::Circuit([came.replace(way).unwrap_or(way), way]);
        }
        Grid::from_slice(size, &tracks)
    }
}

impl CellArt for Track {
    fn colour(&self, palette: &Palette) -> Colour {
        match self {
            Self::Bare => Colour::CLEAR,
            Self::Circuit(_) => palette.accent.with_opacity(0.3),
            Self::Obstacle => palette.red,
        }
    }

    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        let at = pt(0.5, 0.5);
        match *self {
            Self::Bare => {}
            Self::Circuit([came, goes]) => {
                let line = [at.towards(came, -0.5, 0.0), at, at.towards(goes, 0.5, 0.0)];
                pen.line(&line, 0.18, palette.accent);
            }
            Self::Obstacle => {
                pen.rect(at - pt(0.5, 0.5), at + pt(0.5, 0.5), 0.0, palette.red.with_opacity(0.2));
                for slant in [-0.2, 0.2] {
                    pen.line(&[at - pt(0.2, slant), at + pt(0.2, slant)], 0.1, palette.red);
                }
            }
        }
    }
}

/// Draws a plus on a free cell that should be a barrier, and a minus on a barrier that should go.
pub fn draw_edit(pen: &mut dyn Pen, palette: &Palette, at: Point, tile: Tile) {
    pen.circle(at, 0.36, palette.accent);
    pen.line(&[at - pt(0.18, 0.0), at + pt(0.18, 0.0)], 0.1, palette.floor);
    if tile == Tile::Free {
        pen.line(&[at - pt(0.0, 0.18), at + pt(0.0, 0.18)], 0.1, palette.floor);
    }
}

/// Draws the head's trail, oldest step first and faintest. Clip the pen if the board wraps.
pub fn draw_trail(pen: &mut dyn Pen, palette: &Palette, steps: &[Segment]) {
    for (index, pair) in steps.windows(2).enumerate() {
        let colour =
            palette.floor.mix(palette.green, 0.35 + 0.65 * index as f32 / steps.len() as f32);
        for (at, ahead) in [(centre(pair[0].at), 0.5), (centre(pair[1].at), -0.5)] {
            pen.line(&[at, at.towards(pair[1].entered, ahead, 0.0)], 0.16, colour);
        }
    }
}
