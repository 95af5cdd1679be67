//! Drawing in cell units: the cell at row r and column c covers x from c to c + 1, y from r to r + 1.

use std::ops::{Add, Mul, Sub};

use super::{Align, Colour, Font};
use crate::core::direction::Direction;
use crate::core::position::Position;

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn pt(x: f32, y: f32) -> Point {
    Point { x, y }
}

pub fn centre(at: Position) -> Point {
    pt(at.col as f32 + 0.5, at.row as f32 + 0.5)
}

impl Point {
    /// Returns the point `ahead` of this one and `aside` to its right, for someone facing
    /// `direction`.
    pub fn towards(self, direction: Direction, ahead: f32, aside: f32) -> Self {
        let (rows, cols) = direction.delta();
        let (x, y) = (cols as f32, rows as f32);
        self + pt(x, y) * ahead + pt(-y, x) * aside
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        pt(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        pt(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        pt(self.x * factor, self.y * factor)
    }
}

/// A surface to draw on. All lengths are in cells.
pub trait Pen {
    fn rect(&mut self, min: Point, max: Point, radius: f32, colour: Colour);

    fn circle(&mut self, centre: Point, radius: f32, colour: Colour);

    /// Draws a line through `points`, with round ends and corners. The colour must be opaque.
    fn line(&mut self, points: &[Point], width: f32, colour: Colour);

    /// Draws a filled convex shape.
    fn polygon(&mut self, corners: &[Point], colour: Colour);

    /// Writes one line of text. `at` is halfway up its capitals.
    fn write(&mut self, at: Point, align: Align, font: Font, text: &str, colour: Colour);

    /// Draws a few bold digits or letters, centred. `size` is the font's size.
    fn text(&mut self, centre: Point, size: f32, text: &str, colour: Colour) {
        self.write(centre, Align::Centre, Font::bold(size), text, colour);
    }

    fn ring(&mut self, centre: Point, radius: f32, width: f32, colour: Colour) {
        const SIDES: usize = 32;
        let corner = |index: usize| {
            let (sin, cos) = (index as f32 * std::f32::consts::TAU / SIDES as f32).sin_cos();
            centre + pt(cos, sin) * radius
        };
        self.line(&std::array::from_fn::<_, { SIDES + 1 }, _>(corner), width, colour);
    }
}
