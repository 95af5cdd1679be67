//! What the pieces on a sheet's boards stand for, since paper has no tooltips.

use super::page::{Page, Style};
use crate::art::bomber::draw_item;
use crate::art::goto::MIDDLE;
use crate::art::snake::{draw_course_fruit, draw_start};
use crate::art::{Align, BoardImage, CellArt, DisplayList, Pen, Point, pt};
use crate::core::bomber::{Gift, Item, Symbol};
use crate::core::direction::Direction;
use crate::core::level::AnyLevel;
use crate::core::snake::Tile;
use crate::language::{Argument, Text, tr};

const SIDE: f32 = 15.0;
const GAP: Point = pt(12.0, 3.0);
const WORDS: Style = Style::prose(8.0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Start,
    Barrier,
    CourseFruit,
    Hole,
    Item(Symbol),
}

/// Goto's task already names its pieces, and a COBRA script draws its own, so neither is here.
const PIECES: [Piece; 10] = [
    Piece::Start,
    Piece::Barrier,
    Piece::CourseFruit,
    Piece::Item(Symbol::Player(1)),
    Piece::Item(Symbol::Bomb),
    Piece::Item(Symbol::Stone),
    Piece::Item(Symbol::Wall),
    Piece::Hole,
    Piece::Item(Symbol::Gift(Gift::Skates)),
    Piece::Item(Symbol::Gift(Gift::Throw)),
];

impl Piece {
    fn is_in(self, level: &AnyLevel) -> bool {
        match (self, level) {
            (Self::Start, AnyLevel::Snake(_)) => true,
            (Self::Barrier, AnyLevel::Snake(map)) => {
                map.grid.iter().any(|(_, tile)| *tile == Tile::Barrier)
            }
            (Self::CourseFruit, AnyLevel::Snake(map)) => !map.course.is_empty(),
            (Self::Item(Symbol::Player(_)), AnyLevel::Bomber(arena)) => !arena.players().is_empty(),
            (Self::Item(symbol), AnyLevel::Bomber(arena)) => {
                let mut items = arena.stacks().iter().flat_map(|(_, stack)| stack.items());
                items.any(|item| item.symbol() == symbol)
            }
            // A stone with nothing under it shows a hole in its corner.
            (Self::Hole, AnyLevel::Bomber(arena)) => {
                arena.stacks().iter().any(|(_, stack)| matches!(stack.items(), [] | [Item::Stone]))
            }
            _ => false,
        }
    }

    fn name(self) -> Text {
        match self {
            Self::Start => tr!("the snake's start and heading"),
            Self::Barrier => tr!("in a legend" => "barrier"),
            Self::CourseFruit => tr!("fruit, in the order of eating"),
            Self::Hole => tr!("in a legend" => "hole"),
            Self::Item(Symbol::Player(_)) => tr!("player, facing the way of the point"),
            Self::Item(Symbol::Bomb) => tr!("bomb, with its range below"),
            Self::Item(symbol) => symbol.to_text(),
        }
    }

    fn draw(self, pen: &mut dyn Pen) {
        let palette = BoardImage::PALETTE;
        match self {
            Self::Start => draw_start(pen, palette, MIDDLE, Direction::Right),
            Self::Barrier => Tile::Barrier.draw(pen, palette),
            Self::CourseFruit => draw_course_fruit(pen, palette, MIDDLE, "1", 1.0),
            Self::Hole => draw_item(pen, palette, None, MIDDLE, 1.0),
            Self::Item(symbol) => draw_item(pen, palette, Some(&symbol.into()), MIDDLE, 1.0),
        }
    }
}

/// Draws a legend of the pieces in `levels` from `corner`, and returns the y at which it ends.
pub fn draw(page: &mut Page, levels: &[AnyLevel], corner: Point, width: f32) -> f32 {
    let (mut next, mut end) = (corner, corner.y);
    page.draw(|pen| {
        for piece in PIECES.into_iter().filter(|it| levels.iter().any(|level| it.is_in(level))) {
            let name = piece.name().to_string();
            let length = 1.25 * SIDE + WORDS.font.width(&name);
            if next.x + length > corner.x + width {
                next = pt(corner.x, end);
            }
            DisplayList::of(|pen| piece.draw(pen)).draw(pen, next, SIDE);
            pen.write(next + pt(1.25, 0.5) * SIDE, Align::Left, WORDS.font, &name, WORDS.ink);
            next.x += length + GAP.x;
            end = next.y + SIDE + GAP.y;
        }
    });
    end
}
