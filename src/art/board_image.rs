//! A board with all that lies on it, drawn once and ready to be put on a page.

use std::collections::HashMap;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::{BoardArt, CellArt, Colour, Coordinates, DisplayList, Palette, Pen, centre, pt};
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};

/// A drawn board of any game. It knows no rules, so one page layout serves every game.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct BoardImage {
    pub size: Size,
    pub coordinates: Coordinates,
    /// These cells are drawn under the grid lines.
    pub ground: Option<Cells>,
    /// These are drawn over the grid lines, in order.
    pub overlays: Vec<Overlay>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Overlay {
    Cells(Cells),
    /// These shapes are clipped to the board.
    Within(DisplayList),
    Overhanging(DisplayList),
}

/// A grid of drawn cells. A million cells have few distinct looks, so each look is drawn once.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Cells {
    pub size: Size,
    /// Each look has its shapes, and one colour that replaces them on a large board.
    pub looks: Vec<(DisplayList, Colour)>,
    /// This holds the index in `looks` of each cell, row by row.
    pub indices: Vec<u16>,
}

impl Cells {
    fn of<T: CellArt>(grid: &Grid<T>) -> Self {
        let (mut seen, mut places) = (Vec::new(), HashMap::with_hasher(FxBuildHasher));
        let (mut indices, palette) = (Vec::with_capacity(grid.size().area()), BoardImage::PALETTE);
        grid.iter().for_each(|(_, cell)| {
            indices.push(*places.entry(cell).or_insert_with(|| {
                seen.push(cell);
                (seen.len() - 1) as u16
            }));
        });
        let look =
            |cell: &T| (DisplayList::of(|pen| cell.draw(pen, palette)), cell.colour(palette));
        Self { size: grid.size(), looks: seen.into_iter().map(look).collect(), indices }
    }

    /// Returns each cell that has shapes, with its look's index.
    pub fn drawn(&self) -> impl Iterator<Item = (Position, usize)> {
        let looks = self.size.positions().zip(self.indices.iter().map(|&it| usize::from(it)));
        looks.filter(|&(_, look)| !self.looks[look].0.is_empty())
    }

    /// Returns one colour for each cell, row by row.
    pub fn colours(&self) -> impl Iterator<Item = Colour> {
        self.indices.iter().map(|&look| self.looks[usize::from(look)].1)
    }
}

impl BoardImage {
    /// Pictures go on paper and on white slides, whatever the window's theme.
    pub const PALETTE: &Palette = &Palette::LIGHT;

    /// On a board with a longer side, each cell is a square of one colour.
    pub const LONGEST_DRAWN_SIDE: usize = 128;

    pub fn blank(size: Size, coordinates: Coordinates) -> Self {
        Self { size, coordinates, ground: None, overlays: Vec::new() }
    }

    pub fn of_cells(cells: &Grid<impl CellArt>, coordinates: Coordinates) -> Self {
        Self { ground: Some(Cells::of(cells)), ..Self::blank(cells.size(), coordinates) }
    }

    /// `overlay` draws what lies between the board's cells and its markers.
    pub fn of<B: BoardArt>(board: &B, overlay: impl FnOnce(&mut Self)) -> Self {
        let mut image = Self::of_cells(board.cells(), B::COORDINATES);
        overlay(&mut image);
        image.draw(|pen, palette| board.draw_markers(pen, palette));
        image
    }

    pub fn has_shapes(&self) -> bool {
        self.size.rows.max(self.size.cols) <= Self::LONGEST_DRAWN_SIDE
    }

    /// Adds a layer of cells. A grid of another size is ignored.
    pub fn lay(&mut self, cells: &Grid<impl CellArt>) {
        if cells.size() == self.size {
            self.overlays.push(Overlay::Cells(Cells::of(cells)));
        }
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut dyn Pen, &Palette)) {
        self.overlays.push(Overlay::Within(DisplayList::of(|pen| draw(pen, Self::PALETTE))));
    }

    /// Like [`Self::draw`], for what may reach past the board's edge.
    pub fn draw_whole(&mut self, draw: impl FnOnce(&mut dyn Pen, &Palette)) {
        self.overlays.push(Overlay::Overhanging(DisplayList::of(|pen| draw(pen, Self::PALETTE))));
    }

    /// Frames a cell, large enough to find on any board.
    pub fn outline(&mut self, at: Position, colour: Colour) {
        let side = (self.size.rows.max(self.size.cols) as f32 / 60.0).max(1.0);
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        let frame = corners.map(|(x, y)| centre(at) + pt(x, y) * (side / 2.0));
        self.draw_whole(|pen, _| pen.line(&frame, 0.07 * side, colour));
    }
}
