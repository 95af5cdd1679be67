//! What the arena is painted with.

use egui::Key;

use super::table::INSPECT;
use crate::core::bomber::{Arena, Brush, Gift, Symbol};
use crate::core::position::Position;
use crate::language::{Text, tr};
use crate::ui::commands::{Command, commands, digit, key};
use crate::ui::editor::{self, BrushInfo, EditedLevel, OwnTool};

commands! { TABLE:
    tr!("Brushes") => {
        STONE = tr!("Stone brush"), "wall", Palette, [digit(1)];
        WALL = tr!("Wall brush"), "square", Palette, [key(Key::W)];
        GRASS = tr!("Grass brush"), "plant", Palette, [digit(2)];
        HOLE = tr!("Hole brush"), "circle-dashed", Palette, [digit(3)];
        SKATES = tr!("Skates gift brush"), "gift", Palette, [digit(4)];
        THROW = tr!("Throw gift brush"), "gift", Palette, [digit(5)];
        BOMB = tr!("Bomb brush"), "bomb", Palette, [digit(6)];
        FIRST = tr!("Place player 1"), "user", Palette, [digit(7)];
        SECOND = tr!("Place player 2"), "user", Palette, [digit(8)];
        THIRD = tr!("Place player 3"), "user", Palette, [digit(9)];
        FOURTH = tr!("Place player 4"), "user", Palette, [];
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
    ($symbol:expr, $name:expr, $command:ident, $stack:literal) => {
        BrushInfo {
            brush: Brush::Item($symbol),
            name: $name,
            command: &$command,
            sketch: sketch!($stack),
        }
    };
}

impl EditedLevel for Arena {
    const RESCUE_NOTE: Text = tr!("Players move to the nearest bare grass, if there is any.");
    const BRUSHES: &'static [BrushInfo<Brush>] = &[
        brush!(Symbol::Stone, tr!("Stone"), STONE, "g#"),
        brush!(Symbol::Wall, tr!("in Bomberman" => "Wall"), WALL, "w"),
        brush!(Symbol::Grass, tr!("Grass"), GRASS, "g"),
        BrushInfo { brush: Brush::Hole, name: tr!("Hole"), command: &HOLE, sketch: sketch!(".") },
        brush!(Symbol::Gift(Gift::Skates), tr!("Skates gift"), SKATES, "gs"),
        brush!(Symbol::Gift(Gift::Throw), tr!("Throw gift"), THROW, "gt"),
        brush!(Symbol::Bomb, tr!("Bomb"), BOMB, "gb"),
        brush!(Symbol::Player(1), tr!("Player 1"), FIRST, "g1"),
        brush!(Symbol::Player(2), tr!("Player 2"), SECOND, "g2"),
        brush!(Symbol::Player(3), tr!("Player 3"), THIRD, "g3"),
        brush!(Symbol::Player(4), tr!("Player 4"), FOURTH, "g4"),
    ];
    const OWN_TOOLS: &'static [OwnTool<Self>] = &[OwnTool {
        command: &INSPECT,
        hint: tr!(
            "Click a cell to see its stack · Drag a player or a bomb to move it · Choose a brush to paint"
        ),
        step: tr!("Move a player or a bomb"),
        apply: |arena, cells| arena.carry(cells[0], cells[cells.len() - 1]),
    }];
    const RARE_TOOLS: &'static [&'static Command] = &[
        &editor::LINE,
        &editor::RECTANGLE,
        &editor::FILLED_RECTANGLE,
        &editor::FILL,
        &editor::PICKER,
        &editor::SELECT,
        &editor::MIRROR_LEFT_RIGHT,
        &editor::MIRROR_TOP_BOTTOM,
    ];

    fn first_cursor(&self) -> Position {
        self.cell_to_inspect()
    }
}
