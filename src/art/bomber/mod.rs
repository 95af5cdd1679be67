//! Stacks, players and bombs.

mod level;

use super::{BoardArt, CellArt, Colour, Palette, Pen, Point, pt};
use crate::core::bomber::{Arena, Bomb, Gift, Item, Player, PlayerId, Stack};
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::limits::MAX_ARENA_SIDE;

const MIDDLE: Point = pt(0.5, 0.5);

impl BoardArt for Arena {
    type Cell = Stack;

    fn cells(&self) -> &Grid<Stack> {
        self.stacks()
    }
}

impl CellArt for Stack {
    fn colour(&self, palette: &Palette) -> Colour {
        match self.items().last() {
            _ if !self.is_legal() => palette.error,
            None => hole_colour(palette),
            Some(item) => item_colour(item, palette),
        }
    }

    /// Draws the ground and the top item. A corner shows what lies beneath, unless it is grass.
    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        let ground = self.items().first().filter(|item| **item == Item::Grass);
        draw_item(pen, palette, ground, MIDDLE, 1.0);
        match self.items() {
            [] | [Item::Grass] => {}
            [top @ Item::Wall] | [Item::Grass, top] => {
                draw_item(pen, palette, Some(top), MIDDLE, 1.0);
            }
            [rest @ .., top] => {
                draw_item(pen, palette, Some(top), MIDDLE, 1.0);
                let corner = pt(0.76, 0.76);
                pen.circle(corner, 0.21, palette.paper);
                let is_square = matches!(rest.last(), None | Some(Item::Grass | Item::Stone));
                let scale = if is_square { 0.26 } else { 0.44 };
                draw_item(pen, palette, rest.last(), corner, scale);
            }
        }
        if !self.is_legal() {
            pen.circle(pt(0.22, 0.22), 0.18, palette.red);
            pen.text(pt(0.22, 0.22), 0.3, "!", palette.paper);
        }
    }
}

/// A cell in an X-ray: one slot of its stack.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Slice {
    Hole,
    /// The stack ends below this layer.
    Air,
    Item(Item),
}

impl Slice {
    pub fn of(stack: &Stack, slot: usize) -> Self {
        match stack.items().get(slot) {
            Some(item) => Self::Item(item.clone()),
            None if stack.items().is_empty() => Self::Hole,
            None => Self::Air,
        }
    }
}

impl CellArt for Slice {
    fn colour(&self, palette: &Palette) -> Colour {
        match self {
            Self::Hole => hole_colour(palette),
            Self::Air => palette.floor.mix(palette.accent, 0.14),
            Self::Item(item) => item_colour(item, palette),
        }
    }

    fn draw(&self, pen: &mut dyn Pen, palette: &Palette) {
        pen.rect(pt(0.0, 0.0), pt(1.0, 1.0), 0.0, Self::Air.colour(palette));
        match self {
            Self::Hole => draw_item(pen, palette, None, MIDDLE, 1.0),
            Self::Air => {}
            Self::Item(item) => draw_item(pen, palette, Some(item), MIDDLE, 1.0),
        }
    }
}

fn item_colour(item: &Item, palette: &Palette) -> Colour {
    match item {
        Item::Grass => palette.grass,
        Item::Gift(gift) => gift_colour(*gift, palette),
        Item::Stone => palette.wall,
        Item::Wall => steel(palette),
        Item::Bomb(..) => palette.red,
        Item::Player(player, _) => player_colour(player.id, palette),
    }
}

fn player_colour(id: PlayerId, palette: &Palette) -> Colour {
    let Palette { blue, red, yellow, pink, green, orange, teal, purple, wall, .. } = *palette;
    let colours = [blue, red, yellow, pink, green, orange, teal, purple, wall];
    colours[usize::from(id - 1) % colours.len()]
}

/// Draws an item, or a hole for `None`, as it looks in a cell that is `scale` wide.
pub fn draw_item(pen: &mut dyn Pen, palette: &Palette, item: Option<&Item>, at: Point, scale: f32) {
    let mut sketch = ItemPen { pen, palette, at, scale };
    match item {
        None => sketch.hole(),
        Some(Item::Grass) => sketch.grass(),
        Some(Item::Gift(Gift::Skates)) => sketch.skates_gift(),
        Some(Item::Gift(Gift::Throw)) => sketch.throw_gift(),
        Some(Item::Stone) => sketch.stone(),
        Some(Item::Wall) => sketch.wall(),
        Some(Item::Bomb(bomb, _)) => sketch.bomb(*bomb),
        Some(Item::Player(player, _)) => sketch.player(*player),
    }
}

/// Draws the mark of an eliminated player: a cross in their colour, and their id.
pub fn draw_fallen(pen: &mut dyn Pen, palette: &Palette, id: PlayerId, at: Point) {
    for (width, colour) in [(0.15, palette.ink), (0.09, player_colour(id, palette))] {
        for arm in [pt(0.24, 0.24), pt(0.24, -0.24)] {
            pen.line(&[at - arm, at + arm], width, colour);
        }
    }
    pen.circle(at, 0.15, palette.ink);
    pen.text(at, 0.22, &id.to_string(), palette.paper);
}

fn hole_colour(palette: &Palette) -> Colour {
    palette.ink.mix(palette.floor, 0.04)
}

fn steel(palette: &Palette) -> Colour {
    palette.wall.mix(palette.blue, 0.2).mix(palette.ink, 0.42)
}

fn gift_colour(gift: Gift, palette: &Palette) -> Colour {
    match gift {
        Gift::Skates => palette.teal,
        Gift::Throw => palette.purple,
    }
}

/// A pen whose origin is the middle of an item.
struct ItemPen<'a> {
    pen: &'a mut dyn Pen,
    palette: &'a Palette,
    at: Point,
    scale: f32,
}

impl ItemPen<'_> {
    const ORIGIN: Point = pt(0.0, 0.0);

    fn hole(&mut self) {
        let colour = hole_colour(self.palette);
        for (depth, half) in [0.5, 0.44, 0.38].into_iter().enumerate() {
            let rim = colour.mix(self.palette.wall, 0.14 - 0.07 * depth as f32);
            self.square(half, 0.1 * depth as f32, rim);
        }
    }

    fn grass(&mut self) {
        self.square(0.5, 0.0, self.palette.grass);
        let blade = self.palette.grass.mix(self.palette.green, 0.22);
        for root in [pt(-0.2, -0.12), pt(0.2, 0.26)] {
            self.line(&[root + pt(-0.05, -0.08), root, root + pt(0.04, -0.11)], 0.03, blade);
        }
    }

    fn stone(&mut self) {
        let joint = self.palette.wall.mix(self.palette.ink, 0.35);
        self.square(0.43, 0.1, joint);
        self.square(0.4, 0.08, self.palette.wall);
        for y in [-0.135, 0.135] {
            self.line(&[pt(-0.4, y), pt(0.4, y)], 0.03, joint);
        }
        for (x, y) in [(0.0, -0.4), (-0.18, -0.135), (0.18, -0.135), (0.0, 0.135)] {
            self.line(&[pt(x, y), pt(x, y + 0.265)], 0.03, joint);
        }
    }

    /// Draws a riveted plate that fills its cell, where a stone is a loose block of bricks.
    fn wall(&mut self) {
        let (plate, ink, paper) = (steel(self.palette), self.palette.ink, self.palette.paper);
        self.square(0.5, 0.0, plate.mix(ink, 0.3));
        self.square(0.46, 0.03, plate);
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            self.circle(pt(x, y) * 0.32, 0.04, plate.mix(paper, 0.3));
        }
    }

    fn skates_gift(&mut self) {
        self.square(0.29, 0.1, gift_colour(Gift::Skates, self.palette));
        for tip in [pt(-0.01, 0.0), pt(0.16, 0.0)] {
            let wing = |aside| tip.towards(Direction::Left, 0.13, aside);
            self.line(&[wing(-0.13), tip, wing(0.13)], 0.065, self.palette.ink);
        }
    }

    fn throw_gift(&mut self) {
        let corners = Direction::ALL.map(|way| Self::ORIGIN.towards(way, 0.41, 0.0));
        self.polygon(corners, gift_colour(Gift::Throw, self.palette));
        let flight: [Point; 7] = std::array::from_fn(|step| {
            let x = step as f32 * 0.05 - 0.18;
            pt(x, 6.5 * (x + 0.01).powi(2) - 0.12)
        });
        self.line(&flight, 0.055, self.palette.ink);
        self.circle(pt(0.14, 0.05), 0.08, self.palette.ink);
    }

    fn bomb(&mut self, bomb: Bomb) {
        let Palette { ink, paper, wall, orange, yellow, .. } = *self.palette;
        let body = pt(-0.02, 0.0);
        self.line(&[body, pt(0.19, -0.25)], 0.15, wall);
        self.circle(body, 0.31, if bomb.fuse.is_some() { orange } else { wall });
        self.circle(body, 0.275, ink);
        match bomb.fuse {
            None => self.line(&[pt(-0.19, -0.03), pt(-0.15, -0.11), pt(-0.08, -0.16)], 0.05, wall),
            Some(fuse) => {
                self.circle(pt(0.28, -0.35), 0.1, orange);
                self.circle(pt(0.28, -0.35), 0.055, yellow);
                let label = if fuse > 99 { "99+".into() } else { fuse.to_string() };
                self.text(body, 0.42 - 0.06 * label.len() as f32, &label, paper);
            }
        }
        self.range(bomb.range);
    }

    /// Draws a number between two arrowheads, at the cell's lower right.
    fn range(&mut self, range: u32) {
        let Palette { ink, paper, orange, .. } = *self.palette;
        let middle = pt(0.16, 0.3);
        let min = self.place(middle - pt(0.26, 0.125));
        let max = self.place(middle + pt(0.26, 0.125));
        self.pen.rect(min, max, 0.1 * self.scale, ink);
        for way in [Direction::Left, Direction::Right] {
            let corner = |ahead, aside| middle.towards(way, ahead, aside);
            self.polygon([corner(0.22, 0.0), corner(0.135, 0.07), corner(0.135, -0.07)], orange);
        }
        let label = range.min(MAX_ARENA_SIDE as u32).to_string();
        self.text(middle, 0.26 - 0.04 * label.len() as f32, &label, paper);
    }

    fn player(&mut self, player: Player) {
        let colour = player_colour(player.id, self.palette);
        for (grown, colour) in [(0.03, self.palette.ink), (0.0, colour)] {
            let corner = |ahead, aside| Self::ORIGIN.towards(player.facing, ahead, aside);
            let wing = 0.2 + grown;
            self.polygon(
                [corner(0.44 + grown * 1.5, 0.0), corner(0.2, wing), corner(0.2, -wing)],
                colour,
            );
            self.circle(Self::ORIGIN, 0.29 + grown, colour);
        }
        self.circle(Self::ORIGIN, 0.2, self.palette.paper);
        self.text(Self::ORIGIN, 0.32, &player.id.to_string(), self.palette.ink);
    }

    fn place(&self, point: Point) -> Point {
        self.at + point * self.scale
    }

    fn square(&mut self, half: f32, radius: f32, colour: Colour) {
        let (min, max) = (self.place(pt(-half, -half)), self.place(pt(half, half)));
        self.pen.rect(min, max, radius * self.scale, colour);
    }

    fn circle(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.pen.circle(self.place(centre), radius * self.scale, colour);
    }

    fn line<const N: usize>(&mut self, points: &[Point; N], width: f32, colour: Colour) {
        self.pen.line(&points.map(|point| self.place(point)), width * self.scale, colour);
    }

    fn polygon<const N: usize>(&mut self, corners: [Point; N], colour: Colour) {
        self.pen.polygon(&corners.map(|corner| self.place(corner)), colour);
    }

    fn text(&mut self, centre: Point, size: f32, text: &str, colour: Colour) {
        self.pen.text(self.place(centre), size * self.scale, text, colour);
    }
}
