//! A path or a lead on the canvas, at a cost per frame that does not depend on its length.

use crate::art::goto::BandCell;
use crate::core::grid::Grid;
use crate::core::position::{Position, Size};
use crate::ui::canvas::{BoardPainter, Layer};

pub struct Band {
    cells: Grid<Option<BandCell>>,
    laid: Vec<Position>,
    layer: Layer<Option<BandCell>>,
}

impl Band {
    pub fn new(size: Size) -> Self {
        Self { cells: Grid::filled(size, &None), laid: Vec::new(), layer: Layer::default() }
    }

    /// Keeps the first `kept` cells that were laid, and lays `cells` after them.
    pub fn lay(&mut self, kept: usize, cells: impl IntoIterator<Item = (Position, BandCell)>) {
        for at in self.laid.drain(kept..) {
            self.cells.set(at, None);
        }
        for (at, cell) in cells {
            self.cells.set(at, Some(cell));
            self.laid.push(at);
        }
    }

    pub fn paint(&mut self, view: &impl BoardPainter) {
        if !self.laid.is_empty() {
            view.lay(&mut self.layer, &self.cells);
        }
    }
}
