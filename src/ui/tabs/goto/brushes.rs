//! The tools and brushes that the shared editor gets for a goto board.

use egui::Key;

use crate::art::CellArt;
use crate::core::direction::Direction::{self, Down, Left, Right, Up};
use crate::core::goto::{self, Board, Square};
use crate::core::position::Position;
use crate::language::{Text, tr};
use crate::ui::commands::{Command, commands, digit, key};
use crate::ui::editor::{self, BrushInfo, EditedLevel, OwnTool};
use crate::ui::widgets::Sketch;

commands! { TABLE:
    tr!("Tools") => {
        PATH_TOOL = tr!("Draw a path"), "scribble", Tools, [key(Key::P)];
    }
    tr!("Brushes") => {
        UP = tr!("Up arrow brush"), "arrow-up", Palette, [digit(1)];
        RIGHT = tr!("Right arrow brush"), "arrow-right", Palette, [digit(2)];
        DOWN = tr!("Down arrow brush"), "arrow-down", Palette, [digit(3)];
        LEFT = tr!("Left arrow brush"), "arrow-left", Palette, [digit(4)];
        BLANK = tr!("Blank brush"), "square", Palette, [digit(5)];
        FINISH = tr!("Finish brush"), "flag", Palette, [digit(6)];
    }
}

pub const FINISH_SKETCH: Sketch = |pen, palette| Square::Finish.draw(pen, palette);

macro_rules! brush {
    ($square:expr, $name:expr, $command:ident) => {
        BrushInfo {
            brush: $square,
            name: $name,
            command: &$command,
            sketch: |pen, palette| $square.draw(pen, palette),
        }
    };
}

impl EditedLevel for Board {
    const RESCUE_NOTE: Text = tr!("The finish moves to the nearest blank, if there is one.");
    const RARE_TOOLS: &'static [&'static Command] = &[
        &editor::LINE,
        &editor::RECTANGLE,
        &editor::FILLED_RECTANGLE,
        &editor::FILL,
        &editor::PICKER,
        &editor::MIRROR_LEFT_RIGHT,
        &editor::MIRROR_TOP_BOTTOM,
    ];
    const HIDES_IDLE_BRUSHES: bool = true;
    const FLICK: Option<fn(&mut Self, Position, Direction)> = Some(goto::point_arrow);
    /// The search for a slip checks the board up to 100 times.
    const LIGHT_AREA: usize = 32 * 32;
    const BRUSHES: &'static [BrushInfo<Square>] = &[
        brush!(Square::Arrow(Up), tr!("Up"), UP),
        brush!(Square::Arrow(Right), tr!("Right"), RIGHT),
        brush!(Square::Arrow(Down), tr!("Down"), DOWN),
        brush!(Square::Arrow(Left), tr!("Left"), LEFT),
        brush!(Square::Blank, tr!("Blank"), BLANK),
        brush!(Square::Finish, tr!("Finish"), FINISH),
    ];
    const OWN_TOOLS: &'static [OwnTool<Self>] = &[OwnTool {
        command: &PATH_TOOL,
        hint: tr!(
            "Drag to lay a path · Flick or click to turn an arrow · Drag the finish to go on · Right button erases"
        ),
        step: tr!("Draw arrows"),
        apply: goto::draw,
    }];
}
