//! What the arena is painted with.

use super::table::INSPECT;
use crate::core::bomber::{Arena, Brush, Gift, Symbol};
use crate::ui::canvas::Coordinates;
use crate::ui::commands::{commands, digit};
use crate::ui::editor::{BrushInfo, EditedLevel, OwnTool};

commands! { TABLE:
    "Brushes" {
        STONE = "Stone brush", "wall", Palette, [digit(1)];
        GRASS = "Grass brush", "plant", Palette, [digit(2)];
        HOLE = "Hole brush", "circle-dashed", Palette, [digit(3)];
        SKATES = "Skates gift brush", "gift", Palette, [digit(4)];
        THROW = "Throw gift brush", "gift", Palette, [digit(5)];
        BOMB = "Bomb brush", "bomb", Palette, [digit(6)];
        FIRST = "Place player 1", "user", Palette, [digit(7)];
        SECOND = "Place player 2", "user", Palette, [digit(8)];
        THIRD = "Place player 3", "user", Palette, [digit(9)];
        FOURTH = "Place player 4", "user", Palette, [];
    }
}

/// The picture of a stack, given as it stands in a level's grid.
macro_rules! sketch {
    ($stack:literal) => {
        |pen, palette| {
            let stack: $crate::core::bomber::Stack = $stack.parse().unwrap_or_default();
            $crate::art::CellArt::draw(&stack, pen, palette);
        }
    };
}

pub(super) use sketch;

macro_rules! brush {
    ($symbol:expr, $name:literal, $command:ident, $stack:literal) => {
        BrushInfo {
            brush: Brush::Item($symbol),
            name: $name,
            command: &$command,
            sketch: sketch!($stack),
        }
    };
}

impl EditedLevel for Arena {
    const COORDINATES: Coordinates = Coordinates::RowAndColumn;
    const BRUSHES: &'static [BrushInfo<Brush>] = &[
        brush!(Symbol::Stone, "Stone", STONE, "g#"),
        brush!(Symbol::Grass, "Grass", GRASS, "g"),
        BrushInfo { brush: Brush::Hole, name: "Hole", command: &HOLE, sketch: sketch!(".") },
        brush!(Symbol::Gift(Gift::Skates), "Skates gift", SKATES, "gs"),
        brush!(Symbol::Gift(Gift::Throw), "Throw gift", THROW, "gt"),
        brush!(Symbol::Bomb, "Bomb", BOMB, "gb"),
        brush!(Symbol::Player(1), "Player 1", FIRST, "g1"),
        brush!(Symbol::Player(2), "Player 2", SECOND, "g2"),
        brush!(Symbol::Player(3), "Player 3", THIRD, "g3"),
        brush!(Symbol::Player(4), "Player 4", FOURTH, "g4"),
    ];
    const OWN_TOOLS: &'static [OwnTool<Self>] = &[OwnTool {
        command: &INSPECT,
        hint: "Click a cell to see its stack · Hover over a bomb to see its blast · Choose a brush to paint",
        step: "Inspect",
        apply: |_, _| {},
    }];
}
