//! The tab's commands, and its card of rules.

use egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp};

use super::brushes::sketch;
use crate::language::tr;
use crate::ui::commands::{Command, commands, ctrl, key, shift};
use crate::ui::panels::Guide;

commands! { TABLE:
    tr!("Bomberman") => {
        PLAY = tr!("Play the arena"), "play", Run, [key(Key::F5)];
        RESET = tr!("Reset to the design"), "pencil-simple", Run, [key(Key::F5), key(Key::Escape)];
        RESTART = tr!("Restart the game"), "arrow-counter-clockwise", Run, [key(Key::R)];
        SOLVE = tr!("Find the shortest win"), "lightbulb", Run, [key(Key::F6)];
        WATCH = tr!("Watch the shortest win"), "film-strip", Run, [shift(Key::F6)];
        GENERATE = tr!("Generate an arena"), "magic-wand", Run, [];
        EXPORT_LOG = tr!("Export the log as actions…"), "export", Export, [];
    }
    tr!("Stacks") => {
        INSPECT = tr!("Inspect a cell"), "cursor", Tools, [key(Key::Q)];
        POP = tr!("Pop the top item"), "stack-minus", Edit, [shift(Key::Q)];
        MEND = tr!("Mend the stacks"), "wrench", Edit, [];
        XRAY = tr!("X-ray"), "stack", View, [key(Key::V)];
        NEXT_LAYER = tr!("Next X-ray layer"), "stack-simple", View, [shift(Key::V)];
    }
    tr!("Moving") => {
        MOVE_NORTH = tr!("Move north"), "arrow-up", Nowhere, [key(Key::W).physical(), key(ArrowUp)];
        MOVE_EAST = tr!("Move east"), "arrow-right", Nowhere, [key(Key::D).physical(), key(ArrowRight)];
        MOVE_SOUTH = tr!("Move south"), "arrow-down", Nowhere, [key(Key::S).physical(), key(ArrowDown)];
        MOVE_WEST = tr!("Move west"), "arrow-left", Nowhere, [key(Key::A).physical(), key(ArrowLeft)];
        DASH_NORTH = tr!("Dash north"), "caret-double-up", Nowhere, [shift(Key::W).physical(), shift(ArrowUp)];
        DASH_EAST = tr!("Dash east"), "caret-double-right", Nowhere, [shift(Key::D).physical(), shift(ArrowRight)];
        DASH_SOUTH = tr!("Dash south"), "caret-double-down", Nowhere, [shift(Key::S).physical(), shift(ArrowDown)];
        DASH_WEST = tr!("Dash west"), "caret-double-left", Nowhere, [shift(Key::A).physical(), shift(ArrowLeft)];
        FACE_NORTH = tr!("Face north"), "caret-circle-up", Nowhere, [key(Key::I).physical(), ctrl(ArrowUp)];
        FACE_EAST = tr!("Face east"), "caret-circle-right", Nowhere, [key(Key::L).physical(), ctrl(ArrowRight)];
        FACE_SOUTH = tr!("Face south"), "caret-circle-down", Nowhere, [key(Key::K).physical(), ctrl(ArrowDown)];
        FACE_WEST = tr!("Face west"), "caret-circle-left", Nowhere, [key(Key::J).physical(), ctrl(ArrowLeft)];
    }
    tr!("Acting") => {
        BOMB = tr!("Plant a bomb"), "bomb", Palette, [key(Key::B), key(Key::Space)];
        THROW = tr!("Throw the bomb"), "arrow-arc-right", Palette, [key(Key::T)];
        WAIT = tr!("Wait a turn"), "hourglass", Palette, [key(Key::Z)];
        DETONATE = tr!("Detonate now"), "fire", Run, [key(Key::G)];
        ALONE = tr!("Let one player act alone"), "user-switch", Run, [key(Key::O)];
        NEXT_PLAYER = tr!("Choose the next player"), "users", Palette, [key(Key::N)];
    }
}

/// Each in the order of `Direction::ALL`.
pub type Steering = [&'static Command; 4];
pub static MOVES: Steering = [&MOVE_NORTH, &MOVE_EAST, &MOVE_SOUTH, &MOVE_WEST];
pub static DASHES: Steering = [&DASH_NORTH, &DASH_EAST, &DASH_SOUTH, &DASH_WEST];
pub static FACES: Steering = [&FACE_NORTH, &FACE_EAST, &FACE_SOUTH, &FACE_WEST];

pub static GUIDE: Guide = Guide {
    rules: &[
        tr!("Each cell is a stack, and an empty one is a hole. The last player standing wins."),
        tr!(
            "Every action is one turn, and burns every fuse by one. A blast runs four ways, sets off bombs, and takes the top item of each cell. Only a stone stops it."
        ),
        tr!(
            "In a puzzle one player acts while the others stand still: choose “Puzzle” above the board in Play."
        ),
    ],
    legend: &[
        (sketch!("g#"), tr!("Stone on grass")),
        (sketch!("gt#"), tr!("Stone that hides a gift")),
        (sketch!("#"), tr!("Stone that leaves a hole")),
        (sketch!("gs"), tr!("Skates: a dash goes one further")),
        (sketch!("gt"), tr!("Throw: a bomb flies one further")),
        (sketch!("gb"), tr!("Bomb; a lit one shows its fuse")),
        (super::previews::BURNING_SKETCH, tr!("Burns in this many turns")),
    ],
    keys: &[&PLAY, &SOLVE, &INSPECT, &XRAY, &BOMB, &THROW, &WAIT, &DETONATE],
};
