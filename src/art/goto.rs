//! Arrows, the finish and paths.

use super::{BoardArt, CellArt, Colour, Palette, Pen, Point, centre, pt};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::goto::{Board, Square, arrows_along, solve};
use crate::core::grid::Grid;
use crate::core::position::Position;

const MIDDLE: Point = pt(0.5, 0.5);

impl CellArt for Square {
    fn colour(&self, palette: &Palette) -> Colour {
        match self {
            Self::Blank => palette.floor,
            // Four shades, so that the grain of a board still shows from afar.
            Self::Arrow(direction) => {
                palette.floor.mix(palette.wall, 0.3 + 0.1 * f32::from(*direction as u8))
            }
            Self::Finish => palette.green,
        }
    }

    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        match *self {
            Self::Blank => {}
            Self::Arrow(direction) => {
                draw_tile(pen, MIDDLE, palette.floor.mix(palette.wall, 0.17));
                draw_arrow(pen, MIDDLE, direction, palette.text);
            }
            Self::Finish => draw_finish(pen, MIDDLE, palette),
        }
    }
}

impl BoardArt for Board {
    type Cell = Square;

    fn cells(&self) -> &Grid<Square> {
        self.grid()
    }

    fn draw_markers(&self, pen: &mut dyn Pen, palette: &Palette) {
        pen.ring(centre(self.start()), 0.38, 0.055, palette.green);
    }
}

pub fn draw_tile(pen: &mut dyn Pen, middle: Point, colour: Colour) {
    pen.rect(middle - pt(0.45, 0.45), middle + pt(0.45, 0.45), 0.14, colour);
}

pub fn draw_arrow(pen: &mut dyn Pen, middle: Point, direction: Direction, colour: Colour) {
    let point = |ahead, aside| middle.towards(direction, ahead, aside);
    pen.line(&[point(-0.2, 0.0), point(0.19, 0.0)], 0.07, colour);
    pen.line(&[point(0.04, -0.16), point(0.2, 0.0), point(0.04, 0.16)], 0.07, colour);
}

fn draw_finish(pen: &mut dyn Pen, middle: Point, palette: &Palette) {
    draw_tile(pen, middle, palette.green);
    let point = |x, y| middle + pt(x, y);
    pen.line(&[point(-0.16, 0.25), point(-0.16, -0.25)], 0.065, palette.on_accent);
    pen.polygon(&[point(-0.16, -0.27), point(0.26, -0.1), point(-0.16, 0.07)], palette.on_accent);
}

/// A band through neighbouring squares, for their arrows to stand on.
pub fn draw_band(pen: &mut dyn Pen, squares: &[Position], colour: Colour, palette: &Palette) {
    // In pieces, because one outline of a million corners is slow to fill.
    const PIECE: usize = 32;
    for start in (0..squares.len()).step_by(PIECE) {
        let piece = &squares[start..squares.len().min(start + PIECE + 1)];
        let points: Vec<_> = piece.iter().copied().map(centre).collect();
        pen.line(&points, 0.62, palette.floor.mix(colour, 0.42));
    }
}

/// An arrow that the board does not hold: recovered, guessed or turned.
pub fn draw_new_arrow(
    pen: &mut dyn Pen,
    at: Position,
    direction: Direction,
    colour: Colour,
    palette: &Palette,
) {
    pen.circle(centre(at), 0.35, colour);
    draw_arrow(pen, centre(at), direction, palette.ink);
}

/// A square's own content, again, over a band.
pub fn draw_on_band(pen: &mut dyn Pen, at: Position, square: Square, palette: &Palette) {
    match square {
        Square::Blank => {}
        Square::Arrow(direction) => draw_arrow(pen, centre(at), direction, palette.text_strong),
        Square::Finish => draw_finish(pen, centre(at), palette),
    }
}

/// A stretch of a path, with the arrows that it recovers marked.
pub fn draw_path(pen: &mut dyn Pen, board: &Board, path: &[Position], palette: &Palette) {
    draw_band(pen, path, palette.blue, palette);
    for &at in path {
        draw_on_band(pen, at, board.piece(at), palette);
    }
    for (at, direction) in arrows_along(path) {
        if board.piece(at) != Square::Arrow(direction) {
            draw_new_arrow(pen, at, direction, palette.yellow, palette);
        }
    }
}

/// The solver's path over a board that is already drawn, or nothing if there is none.
pub fn draw_answer(board: &Board, pen: &mut dyn Pen, palette: &Palette) {
    if let Some(path) = solve(board).ok().as_ref().and_then(|solution| solution.path()) {
        draw_path(pen, board, path, palette);
        board.draw_markers(pen, palette);
    }
}
