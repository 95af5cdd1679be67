//! Lets the same code paint on a board on screen and in an exported picture.

use std::cell::RefCell;

use super::{Layer, View};
use crate::art::{BoardImage, CellArt, Colour, Palette, Pen, centre, pt};
use crate::core::grid::Grid;
use crate::core::position::Position;

pub trait BoardPainter {
    fn palette(&self) -> &'static Palette;

    /// Returns whether the cells are large enough to be more than a colour.
    fn has_shapes(&self) -> bool;

    /// `layer` keeps what the screen needs to paint these cells quickly.
    fn lay<C: CellArt>(&self, layer: &mut Layer<C>, cells: &Grid<C>);

    /// Whatever `draw` draws is clipped to the board.
    fn draw(&self, draw: impl FnOnce(&mut dyn Pen, &Palette));

    fn draw_whole(&self, draw: impl FnOnce(&mut dyn Pen, &Palette));

    fn fill(&self, at: Position, colour: Colour);

    fn outline(&self, at: Position, colour: Colour);
}

impl BoardPainter for View {
    fn palette(&self) -> &'static Palette {
        self.palette
    }

    fn has_shapes(&self) -> bool {
        self.shows_shapes()
    }

    fn lay<C: CellArt>(&self, layer: &mut Layer<C>, cells: &Grid<C>) {
        layer.paint(self, cells);
    }

    fn draw(&self, draw: impl FnOnce(&mut dyn Pen, &Palette)) {
        draw(&mut self.board_pen(), self.palette);
    }

    fn draw_whole(&self, draw: impl FnOnce(&mut dyn Pen, &Palette)) {
        draw(&mut self.pen(), self.palette);
    }

    fn fill(&self, at: Position, colour: Colour) {
        self.fill_cell(at, colour);
    }

    fn outline(&self, at: Position, colour: Colour) {
        self.outline_cell(at, colour);
    }
}

/// Returns the image with everything that `paint` draws on it.
pub fn painted(image: BoardImage, paint: impl FnOnce(&RefCell<BoardImage>)) -> BoardImage {
    let painter = RefCell::new(image);
    paint(&painter);
    painter.into_inner()
}

impl BoardPainter for RefCell<BoardImage> {
    fn palette(&self) -> &'static Palette {
        BoardImage::PALETTE
    }

    fn has_shapes(&self) -> bool {
        self.borrow().has_shapes()
    }

    fn lay<C: CellArt>(&self, _: &mut Layer<C>, cells: &Grid<C>) {
        self.borrow_mut().lay(cells);
    }

    fn draw(&self, draw: impl FnOnce(&mut dyn Pen, &Palette)) {
        self.borrow_mut().draw(draw);
    }

    fn draw_whole(&self, draw: impl FnOnce(&mut dyn Pen, &Palette)) {
        self.borrow_mut().draw_whole(draw);
    }

    fn fill(&self, at: Position, colour: Colour) {
        let half = pt(0.5, 0.5);
        self.draw_whole(|pen, _| pen.rect(centre(at) - half, centre(at) + half, 0.0, colour));
    }

    fn outline(&self, at: Position, colour: Colour) {
        self.borrow_mut().outline(at, colour);
    }
}
