//! What the Goto editor draws with.

use egui::Key;

use crate::art::CellArt;
use crate::core::direction::Direction::{Down, Left, Right, Up};
use crate::core::goto::{self, Board, Square};
use crate::ui::canvas::Coordinates;
use crate::ui::commands::{commands, digit, key};
use crate::ui::editor::{BrushInfo, EditedLevel, OwnTool};
use crate::ui::widgets::Sketch;

commands! { TABLE:
    "Tools" {
        PATH_TOOL = "Draw a path", "scribble", Tools, [key(Key::P)];
    }
    "Brushes" {
        UP = "Up arrow brush", "arrow-up", Palette, [digit(1)];
        RIGHT = "Right arrow brush", "arrow-right", Palette, [digit(2)];
        DOWN = "Down arrow brush", "arrow-down", Palette, [digit(3)];
        LEFT = "Left arrow brush", "arrow-left", Palette, [digit(4)];
        BLANK = "Blank brush", "square", Palette, [digit(5)];
        FINISH = "Finish brush", "flag", Palette, [digit(6)];
    }
}

pub const FINISH_SKETCH: Sketch = |pen, palette| Square::Finish.draw(pen, palette);

macro_rules! brush {
    ($square:expr, $name:literal, $command:ident) => {
        BrushInfo {
            brush: $square,
            name: $name,
            command: &$command,
            sketch: |pen, palette| $square.draw(pen, palette),
        }
    };
}

impl EditedLevel for Board {
    const COORDINATES: Coordinates = Coordinates::XAndY;
    const BRUSHES: &'static [BrushInfo<Square>] = &[
        brush!(Square::Arrow(Up), "Up", UP),
        brush!(Square::Arrow(Right), "Right", RIGHT),
        brush!(Square::Arrow(Down), "Down", DOWN),
        brush!(Square::Arrow(Left), "Left", LEFT),
        brush!(Square::Blank, "Blank", BLANK),
        brush!(Square::Finish, "Finish", FINISH),
    ];
    const OWN_TOOLS: &'static [OwnTool<Self>] = &[OwnTool {
        command: &PATH_TOOL,
        hint: "Drag to lay a path · Click to turn an arrow · Drag the finish to go on · Right button erases",
        step: "Draw arrows",
        apply: goto::draw,
    }];
}
