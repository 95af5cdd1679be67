//! The Play tab's commands.

use egui::Key;

use crate::ui::commands::{commands, key};

commands! { TABLE:
    "Game" {
        START = "Start the game", "play", Run, [key(Key::F5), key(Key::Enter)];
        PAUSE = "Pause", "pause", Run, [key(Key::Space), key(Key::Enter)];
        RESUME = "Play on", "play", Run, [key(Key::Space), key(Key::Enter)];
        RESTART = "Restart", "arrow-counter-clockwise", Run, [key(Key::R)];
        PLAY_AGAIN = "Play again", "arrow-counter-clockwise", Run, [key(Key::Enter), key(Key::R)];
        AUTOPILOT = "Autopilot", "robot", Run, [key(Key::T)];
        INTERRUPT = "Interrupt the game", "pause", Nowhere, [key(Key::Escape)];
        CHOOSE = "Choose species and map", "squares-four", Run, [key(Key::Escape)];
        END_PLAYTEST = "Back to the editor", "wall", Run, [key(Key::F5), key(Key::Escape)];
        EXPORT_MOVES = "Export the moves…", "file-txt", Export, [];
        EXPORT_MAP = "Export this game's map…", "wall", Export, [];
    }
    "Start screen" {
        PREVIOUS_MAP = "Previous map", "arrow-left", Nowhere, [key(Key::ArrowLeft).repeating()];
        NEXT_MAP = "Next map", "arrow-right", Nowhere, [key(Key::ArrowRight).repeating()];
        PREVIOUS_SPECIES = "Previous species", "arrow-up", Nowhere, [key(Key::ArrowUp)];
        NEXT_SPECIES = "Next species", "arrow-down", Nowhere, [key(Key::ArrowDown)];
    }
    "Steering" {
        UP = "Turn up", "arrow-up", Nowhere, [key(Key::ArrowUp), key(Key::W).physical()];
        LEFT = "Turn left", "arrow-left", Nowhere, [key(Key::ArrowLeft), key(Key::A).physical()];
        DOWN = "Turn down", "arrow-down", Nowhere, [key(Key::ArrowDown), key(Key::S).physical()];
        RIGHT = "Turn right", "arrow-right", Nowhere, [key(Key::ArrowRight), key(Key::D).physical()];
    }
}
