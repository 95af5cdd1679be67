//! Arrows, the finish and paths.

use super::{BoardArt, CellArt, Colour, Palette, Pen, Point, centre, pt};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::goto::{Board, Fate, Square};
use crate::core::grid::Grid;
use crate::core::position::Position;

pub const MIDDLE: Point = pt(0.5, 0.5);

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
        draw_start(pen, centre(self.start()), palette);
    }
}

pub fn draw_start(pen: &mut dyn Pen, middle: Point, palette: &Palette) {
    pen.ring(middle, 0.38, 0.055, palette.green);
}

fn draw_tile(pen: &mut dyn Pen, middle: Point, colour: Colour) {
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

impl Fate {
    pub fn ink(self, palette: &Palette) -> Colour {
        match self {
            Self::OnPath => palette.blue,
            Self::JoinsPath => palette.teal,
            Self::ReachesBlank => palette.orange,
            Self::Circles => palette.purple,
            Self::Exits => palette.red,
        }
    }
}

impl CellArt for Option<Fate> {
    fn colour(&self, palette: &Palette) -> Colour {
        self.map_or(Colour::CLEAR, |fate| {
            fate.ink(palette).with_opacity(if fate == Fate::OnPath { 1.0 } else { 0.4 })
        })
    }

    /// A tint, and a badge whose form tells the fates apart without their colours.
    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        let Some(fate) = *self else { return };
        let (ink, badge) = (fate.ink(palette), pt(0.2, 0.2));
        draw_tile(pen, MIDDLE, ink.with_opacity(if fate == Fate::OnPath { 0.5 } else { 0.2 }));
        match fate {
            Fate::OnPath => pen.circle(badge, 0.075, ink),
            Fate::JoinsPath => pen.polygon(&[pt(0.2, 0.12), pt(0.29, 0.27), pt(0.11, 0.27)], ink),
            Fate::ReachesBlank => pen.rect(pt(0.13, 0.13), pt(0.27, 0.27), 0.0, ink),
            Fate::Circles => pen.ring(badge, 0.065, 0.035, ink),
            Fate::Exits => draw_cross(pen, badge, 0.06, ink),
        }
    }
}

pub fn draw_cross(pen: &mut dyn Pen, middle: Point, reach: f32, colour: Colour) {
    for corner in [pt(reach, reach), pt(reach, -reach)] {
        pen.line(&[middle - corner, middle + corner], reach * 0.65, colour);
    }
}

/// An arrow that the board does not hold: recovered, guessed or turned.
pub fn draw_new_arrow(
    pen: &mut dyn Pen,
    middle: Point,
    direction: Direction,
    colour: Colour,
    palette: &Palette,
) {
    pen.circle(middle, 0.34, colour);
    draw_arrow(pen, middle, direction, palette.ink);
}

/// The colour of a band.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Hue {
    Of(Fate),
    Success,
}

impl Hue {
    pub const PATH: Self = Self::Of(Fate::OnPath);

    pub fn ink(self, palette: &Palette) -> Colour {
        match self {
            Self::Of(fate) => fate.ink(palette),
            Self::Success => palette.green,
        }
    }
}

/// One square of a band that is laid over the board to show a path or a lead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct BandCell {
    pub square: Square,
    pub back: Option<Direction>,
    pub onward: Option<Direction>,
    pub hue: Hue,
}

impl BandCell {
    /// The band through `squares`, leaving out the first `skipped`. `onward` leaves its last square.
    pub fn along(
        board: &Board,
        squares: &[Position],
        skipped: usize,
        onward: Option<Direction>,
        hue: Hue,
    ) -> impl Iterator<Item = (Position, Self)> {
        (skipped..squares.len()).map(move |index| {
            let at = squares[index];
            let back = index.checked_sub(1).and_then(|before| at.direction_to(squares[before]));
            let onward = squares.get(index + 1).map_or(onward, |&next| at.direction_to(next));
            (at, Self { square: board.piece(at), back, onward, hue })
        })
    }

    /// The arrow that the band gives a blank or turns, and its colour.
    fn new_arrow(self, palette: &Palette) -> Option<(Direction, Colour)> {
        let onward = self.onward.filter(|&onward| self.square != Square::Arrow(onward))?;
        Some((onward, if self.square == Square::Blank { palette.yellow } else { palette.pink }))
    }

    pub fn draw_at(self, pen: &mut dyn Pen, middle: Point, palette: &Palette) {
        const HALF_WIDTH: f32 = 0.31;
        let colour = palette.floor.mix(self.hue.ink(palette), 0.45);
        pen.circle(middle, HALF_WIDTH, colour);
        for way in [self.back, self.onward].into_iter().flatten() {
            let corners =
                [(0.0, -HALF_WIDTH), (0.5, -HALF_WIDTH), (0.5, HALF_WIDTH), (0.0, HALF_WIDTH)];
            pen.polygon(&corners.map(|(ahead, aside)| middle.towards(way, ahead, aside)), colour);
        }
        match (self.new_arrow(palette), self.square) {
            (Some((way, colour)), _) => draw_new_arrow(pen, middle, way, colour, palette),
            (None, Square::Arrow(way)) => draw_arrow(pen, middle, way, palette.text_strong),
            (None, Square::Finish) => draw_finish(pen, middle, palette),
            (None, Square::Blank) => pen.text(middle, 0.46, "?", palette.text_strong),
        }
    }
}

impl CellArt for Option<BandCell> {
    fn colour(&self, palette: &Palette) -> Colour {
        self.map_or(Colour::CLEAR, |cell| cell.hue.ink(palette))
    }

    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        if let Some(cell) = self {
            cell.draw_at(pen, MIDDLE, palette);
        }
    }
}

/// A whole path over a board that is already drawn, with the arrows that it recovers marked.
pub fn draw_path(pen: &mut dyn Pen, board: &Board, path: &[Position], palette: &Palette) {
    for (at, cell) in BandCell::along(board, path, 0, None, Hue::PATH) {
        cell.draw_at(pen, centre(at), palette);
    }
}
