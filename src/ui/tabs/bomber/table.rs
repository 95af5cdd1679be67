//! The tab's commands, and its card of rules.

use egui::Key;

use super::brushes::sketch;
use super::steering::{BOMB, THROW, WAIT};
use crate::language::tr;
use crate::ui::commands::{commands, key, shift};
use crate::ui::panels::Guide;

commands! { TABLE:
    tr!("Bomberman") => {
        PLAY = tr!("Play the arena"), "play", Run, [key(Key::F5)];
        RESET = tr!("Back to the design"), "pencil-simple", Run, [key(Key::F5), key(Key::Escape)];
        BACK_TO_GAME = tr!("Back to my game"), "arrow-u-up-left", Run, [key(Key::F5), key(Key::Escape)];
        RESTART = tr!("Restart the game"), "arrow-counter-clockwise", Run, [key(Key::R)];
        SOLVE = tr!("Find the shortest win"), "lightbulb", Run, [key(Key::F6)];
        WATCH = tr!("Watch the best win"), "film-strip", Run, [shift(Key::F6)];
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
    tr!("In a game") => {
        HINT = tr!("Show the next move"), "lightbulb-filament", Run, [key(Key::H)];
        TAKE_BACK = tr!("Take back a turn"), "arrow-u-up-left", Nowhere, [key(Key::U).repeating()];
        PLAY_ON = tr!("Let the computer play on"), "play", Run, [key(Key::C)];
        DETONATE = tr!("Detonate now"), "fire", Run, [key(Key::G)];
        ALONE = tr!("Let one player act alone"), "user-switch", Run, [key(Key::O)];
        NEXT_PLAYER = tr!("Choose the next player"), "users", Palette, [key(Key::N)];
    }
}

pub static GUIDE: Guide = Guide {
    rules: &[
        tr!("Each cell is a stack, and an empty one is a hole. The last player standing wins."),
        tr!(
            "Every action is one turn, and burns every fuse by one. A blast runs four ways, sets off bombs, and takes the top item of each cell. A stone or a wall stops it."
        ),
        tr!("In a puzzle one player acts while the others stand still, and must outlive them all."),
    ],
    legend: &[
        (sketch!("g#"), tr!("Stone on grass")),
        (sketch!("gt#"), tr!("Stone that hides a gift")),
        (sketch!("#"), tr!("Stone that leaves a hole")),
        (sketch!("w"), tr!("Wall: nothing destroys it")),
        (sketch!("gs"), tr!("Skates: a dash goes one further")),
        (sketch!("gt"), tr!("Throw: a bomb flies one further")),
        (sketch!("gb"), tr!("Bomb, with its range and its fuse")),
        (super::previews::BURNING_SKETCH, tr!("Burns in this many turns")),
    ],
    keys: &[&PLAY, &SOLVE, &INSPECT, &XRAY, &BOMB, &THROW, &WAIT, &HINT, &DETONATE],
};
