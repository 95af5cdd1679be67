//! Draws a route on any board, with an arrow for each move.

use super::{Colour, Pen, Point};
use crate::core::direction::Direction;

/// Draws an arrow from the cell at `middle` to its neighbour. It keeps to the right, so that a move
/// back does not hide it.
pub fn draw_move(pen: &mut dyn Pen, middle: Point, way: Direction, colour: Colour) {
    let point = |ahead, aside: f32| middle.towards(way, ahead, 0.13 + aside);
    pen.line(&[point(0.2, 0.0), point(0.6, 0.0)], 0.08, colour);
    pen.polygon(&[point(0.52, -0.14), point(0.82, 0.0), point(0.52, 0.14)], colour);
}
