//! The Play tab's commands.

use egui::Key;

use crate::language::tr;
use crate::ui::commands::{commands, key};

commands! { TABLE:
    tr!("Game") => {
        START = tr!("Start the game"), "play", Run, [key(Key::F5), key(Key::Enter)];
        PAUSE = tr!("Pause"), "pause", Run, [key(Key::Space), key(Key::Enter)];
        RESUME = tr!("Play on"), "play", Run, [key(Key::Space), key(Key::Enter)];
        RESTART = tr!("Restart"), "arrow-counter-clockwise", Run, [key(Key::R)];
        PLAY_AGAIN = tr!("Play again"), "arrow-counter-clockwise", Run, [key(Key::Enter), key(Key::R)];
        AUTOPILOT = tr!("Autopilot"), "robot", Run, [key(Key::T)];
        HINT = tr!("Show the next move"), "lightbulb-filament", Run, [key(Key::H)];
        TAKE_BACK = tr!("Take back"), "arrow-u-up-left", Run, [key(Key::U).repeating()];
        PLAIN_FRUIT = tr!("Restart with only lasting fruit"), "orange", Run, [];
        INTERRUPT = tr!("Interrupt the game"), "pause", Nowhere, [key(Key::Escape)];
        CHOOSE = tr!("Other game"), "squares-four", Run, [key(Key::Escape)];
        END_PLAYTEST = tr!("Edit the map"), "wall", Run, [key(Key::F5), key(Key::Escape)];
        EXPORT_MOVES = tr!("Export the moves…"), "file-txt", Export, [];
        EXPORT_MAP = tr!("Export this game's map…"), "wall", Export, [];
    }
    tr!("Start screen") => {
        PREVIOUS = tr!("Previous in the row"), "arrow-left", Nowhere, [key(Key::ArrowLeft).repeating()];
        NEXT = tr!("Next in the row"), "arrow-right", Nowhere, [key(Key::ArrowRight).repeating()];
        SPECIES_ROW = tr!("Go to the row of species"), "arrow-up", Nowhere, [key(Key::ArrowUp)];
        MAP_ROW = tr!("Go to the row of maps"), "arrow-down", Nowhere, [key(Key::ArrowDown)];
    }
    tr!("Steering") => {
        UP = tr!("Turn up"), "arrow-up", Nowhere, [key(Key::ArrowUp), key(Key::W).physical()];
        LEFT = tr!("Turn left"), "arrow-left", Nowhere, [key(Key::ArrowLeft), key(Key::A).physical()];
        DOWN = tr!("Turn down"), "arrow-down", Nowhere, [key(Key::ArrowDown), key(Key::S).physical()];
        RIGHT = tr!("Turn right"), "arrow-right", Nowhere, [key(Key::ArrowRight), key(Key::D).physical()];
    }
}
