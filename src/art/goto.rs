//! Arrows, the finish and paths.

use std::f32::consts::FRAC_PI_2;

use super::{
    BoardArt, BoardImage, CellArt, Colour, Coordinates, DisplayList, LevelArt, Palette, Pen, Point,
    centre, pt,
};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::goto::{Board, Fate, Square};
use crate::core::grid::Grid;
use crate::core::position::Position;
use crate::language::Text;

pub const MIDDLE: Point = pt(0.5, 0.5);

impl CellArt for Square {
    fn colour(&self, palette: &Palette) -> Colour {
        match self {
            Self::Blank => palette.floor,
            // Each direction has its own shade, so that the pattern still shows when zoomed out.
            Self::Arrow(direction) => {
                palette.floor.mix(palette.wall, 0.3 + 0.1 * f32::from(*direction as u8))
            }
            Self::Finish => palette.green,
        }
    }

    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        match *self {
            Self::Blank => draw_blank(pen, MIDDLE, palette),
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
    const COORDINATES: Coordinates = Coordinates::XAndY;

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

/// Draws the corners of a tile that is not there.
fn draw_blank(pen: &mut dyn Pen, middle: Point, palette: &Palette) {
    let colour = palette.floor.mix(palette.text, 0.5);
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
        let point = |across: f32, down: f32| middle + pt(x * across, y * down);
        pen.line(&[point(0.2, 0.37), point(0.37, 0.37), point(0.37, 0.2)], 0.04, colour);
    }
}

/// Draws what a wrongly copied square should hold, over what it holds.
pub fn draw_correction(pen: &mut dyn Pen, middle: Point, square: Square, palette: &Palette) {
    if let Square::Arrow(direction) = square {
        draw_new_arrow(pen, middle, direction, palette.pink, palette);
    } else {
        draw_tile(pen, middle, palette.floor.mix(palette.pink, 0.3));
        draw_blank(pen, middle, palette);
    }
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

    /// Draws the tint and a full-size badge, for a legend.
    pub fn draw_key(self, pen: &mut dyn Pen, palette: &Palette) {
        self.draw_tint(pen, palette);
        self.draw_badge(pen, palette, MIDDLE, 0.25);
    }

    /// The tint is faint, since it lies over the arrow. The path also gets a frame.
    fn draw_tint(self, pen: &mut dyn Pen, palette: &Palette) {
        draw_tile(pen, MIDDLE, self.ink(palette).with_opacity(0.18));
        if self == Self::OnPath {
            // Each rounded corner takes four points, and the last point closes the frame.
            let frame: [Point; 17] = std::array::from_fn(|index| {
                let (corner, step) = ((index / 4) as f32, (index % 4) as f32);
                let towards = |quarters: f32| {
                    let (sin, cos) = (quarters * FRAC_PI_2).sin_cos();
                    pt(cos, sin)
                };
                MIDDLE + towards(corner + 0.5) * 0.44 + towards(corner + step / 3.0) * 0.12
            });
            pen.line(&frame, 0.05, self.ink(palette));
        }
    }

    /// The badge's shape tells the fates apart without their colours.
    fn draw_badge(self, pen: &mut dyn Pen, palette: &Palette, at: Point, radius: f32) {
        let (ink, point) = (self.ink(palette), |x, y| at + pt(x, y) * radius);
        match self {
            Self::OnPath => pen.circle(at, 0.9 * radius, ink),
            Self::JoinsPath => {
                pen.polygon(&[point(0.0, -1.0), point(1.1, 0.9), point(-1.1, 0.9)], ink);
            }
            Self::ReachesBlank => pen.rect(point(-0.85, -0.85), point(0.85, 0.85), 0.0, ink),
            Self::Circles => pen.ring(at, 0.8 * radius, 0.45 * radius, ink),
            Self::Exits => draw_cross(pen, at, 0.75 * radius, ink),
        }
    }
}

impl CellArt for Option<Fate> {
    fn colour(&self, palette: &Palette) -> Colour {
        self.map_or(Colour::CLEAR, |fate| {
            fate.ink(palette).with_opacity(if fate == Fate::OnPath { 1.0 } else { 0.4 })
        })
    }

    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        if let Some(fate) = *self {
            fate.draw_tint(pen, palette);
            fate.draw_badge(pen, palette, pt(0.22, 0.22), 0.085);
        }
    }
}

pub fn draw_cross(pen: &mut dyn Pen, middle: Point, reach: f32, colour: Colour) {
    for corner in [pt(reach, reach), pt(reach, -reach)] {
        pen.line(&[middle - corner, middle + corner], reach * 0.65, colour);
    }
}

/// Draws an arrow that is not part of the board: a recovered, guessed or turned one.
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
    /// Makes the band through `squares`, without the first `skipped`. It ends pointing `onward`.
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

    /// Returns the arrow that the band puts on a blank or turns, and its colour.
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

impl LevelArt for Board {
    type Thumbnail = Self;

    fn game_colour(palette: &Palette) -> Colour {
        palette.accent
    }

    fn thumbnail(self) -> Option<Self> {
        Some(self)
    }

    fn image(&self, path: Option<&Vec<Position>>, is_for_sheet: bool) -> Option<BoardImage> {
        let mut image = BoardImage::of(self, |_| {});
        let Some(path) = path else { return Some(image) };
        let along_path = || BandCell::along(self, path, 0, None, Hue::PATH);
        let mut band = vec![None; image.size.area()];
        for (at, cell) in along_path() {
            band[image.size.index(at)] = Some(cell);
        }
        image.lay(&Grid::from_slice(image.size, &band));
        if is_for_sheet && image.has_shapes() {
            image.draw(|pen, palette| {
                for (at, cell) in along_path() {
                    if let (Square::Blank, Some(direction)) = (cell.square, cell.onward) {
                        pen.circle(centre(at), 0.345, palette.ink);
                        draw_arrow(pen, centre(at), direction, palette.paper);
                    }
                }
            });
        }
        Some(image)
    }

    fn legend(_boards: &[Self], _palette: &Palette) -> Vec<(Text, DisplayList)> {
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::raster::Raster;

    const FATES: [Fate; 5] =
        [Fate::OnPath, Fate::JoinsPath, Fate::ReachesBlank, Fate::Circles, Fate::Exits];

    #[test]
    fn an_arrow_keeps_most_of_its_contrast_under_any_fate() {
        for palette in [&Palette::DARK, &Palette::LIGHT] {
            let contrast = |fate: Option<Fate>| {
                let mut raster = Raster::new(1, 1, 60);
                Square::Arrow(Direction::Right).draw(&mut raster, palette);
                fate.draw(&mut raster, palette);
                let pixmap = raster.into_pixmap();
                let green = |y| f32::from(pixmap.pixel(30, y).unwrap().green());
                (green(30) - green(46)).abs()
            };
            for fate in FATES {
                assert!(contrast(Some(fate)) > 0.8 * contrast(None), "{fate:?}");
            }
        }
    }

    #[test]
    fn a_blank_stands_out_from_the_floor() {
        for palette in [&Palette::DARK, &Palette::LIGHT] {
            let mut raster = Raster::new(1, 1, 60);
            raster.rect(pt(0.0, 0.0), pt(1.0, 1.0), 0.0, palette.floor);
            Square::Blank.draw(&mut raster, palette);
            let pixmap = raster.into_pixmap();
            let floor = pixmap.pixel(0, 0).unwrap().green();
            let marked = pixmap.pixels().iter().filter(|it| it.green().abs_diff(floor) > 60);
            assert!(marked.count() > 100);
        }
    }

    #[test]
    fn a_badge_in_the_legend_is_large_enough_to_tell() {
        for fate in FATES {
            let mut raster = Raster::new(1, 1, 20);
            fate.draw_key(&mut raster, &Palette::DARK);
            let pixmap = raster.into_pixmap();
            let is_inked = |x, y| pixmap.pixel(x, y).unwrap().alpha() > 200;
            let width = (4..16).filter(|&x| (4..16).any(|y| is_inked(x, y))).count();
            assert!(width >= 8, "{fate:?} is {width} pixels wide");
        }
    }
}
