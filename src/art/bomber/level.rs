//! An arena outside its tab: as a thumbnail, and on paper with its legend.

use super::{MIDDLE, draw_item};
use crate::art::route::draw_on_paper;
use crate::art::{BoardImage, Colour, DisplayList, LevelArt, Palette};
use crate::core::answer::Walk;
use crate::core::bomber::{Arena, Gift, Item, Stack, Symbol};
use crate::language::{Argument, Text, tr};

/// The pieces of a legend, in its order. `None` is a hole.
const PIECES: [Option<Symbol>; 7] = [
    Some(Symbol::Player(1)),
    Some(Symbol::Bomb),
    Some(Symbol::Stone),
    Some(Symbol::Wall),
    None,
    Some(Symbol::Gift(Gift::Skates)),
    Some(Symbol::Gift(Gift::Throw)),
];

impl LevelArt for Arena {
    type Thumbnail = Self;

    const SMALLEST_PRINTED_CELL: f32 = 22.0;

    fn game_colour(palette: &Palette) -> Colour {
        palette.orange
    }

    fn thumbnail(self) -> Option<Self> {
        Some(self)
    }

    fn image(&self, walk: Option<&Walk>, _is_for_sheet: bool) -> Option<BoardImage> {
        Some(BoardImage::of(self, |image| {
            if let Some(walk) = walk {
                image.draw(|pen, palette| draw_on_paper(pen, palette, walk));
            }
        }))
    }

    fn legend(arenas: &[Self], palette: &Palette) -> Vec<(Text, DisplayList)> {
        let stacks = || arenas.iter().flat_map(|arena| arena.stacks().iter());
        let used =
            PIECES.into_iter().filter(|&piece| stacks().any(|(_, stack)| shows(stack, piece)));
        let entry = |piece: Option<Symbol>| {
            let name = match piece {
                None => tr!("in a legend" => "hole"),
                Some(Symbol::Player(_)) => tr!("player, facing the way of the point"),
                Some(Symbol::Bomb) => {
                    tr!("bomb, with its range below and, if it is lit, its turns left")
                }
                Some(symbol) => symbol.to_text(),
            };
            let item = piece.map(Item::from);
            (name, DisplayList::of(|pen| draw_item(pen, palette, item.as_ref(), MIDDLE, 1.0)))
        };
        used.map(entry).collect()
    }
}

fn shows(stack: &Stack, piece: Option<Symbol>) -> bool {
    let mut symbols = stack.items().iter().map(Item::symbol);
    match piece {
        // A stone with nothing under it shows a hole in its corner.
        None => matches!(stack.items(), [] | [Item::Stone]),
        Some(Symbol::Player(_)) => symbols.any(|symbol| matches!(symbol, Symbol::Player(_))),
        Some(wanted) => symbols.any(|symbol| symbol == wanted),
    }
}
