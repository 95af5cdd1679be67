//! The tab's commands and its card.

use egui::Key;

use crate::art::cobra::{Symbol, draw_bite};
use crate::art::{CellArt, centre};
use crate::core::position::Position;
use crate::ui::commands::{commands, key, shift};
use crate::ui::panels::Guide;
use crate::ui::panels::transport;

commands! { TABLE:
    "Debugging" {
        RUN = "Run to a breakpoint", "fast-forward", Run, [key(Key::F5)];
        RUN_BACK = "Run back to a breakpoint", "rewind", Run, [shift(Key::F5)];
        NEXT_MEAL = "Next fruit eaten", "caret-double-right", Run, [key(Key::PageDown).repeating()];
        PREVIOUS_MEAL = "Previous fruit eaten", "caret-double-left", Run, [key(Key::PageUp).repeating()];
        NEXT_OPERATION = "Next pointer step", "arrow-line-down", Run, [key(Key::ArrowDown).repeating()];
        PREVIOUS_OPERATION = "Previous pointer step", "arrow-line-up", Run, [key(Key::ArrowUp).repeating()];
        BREAKPOINT = "Set or remove a breakpoint", "record", Run, [key(Key::F9)];
        CLEAR_BREAKPOINTS = "Remove all breakpoints", "prohibit", Run, [shift(Key::F9)];
        OUTPUT = "Output pane", "terminal-window", View, [];
    }
    "Modes" {
        DEBUG = "Debug the script", "bug", View, [];
        RECORD = "Record a script", "record", View, [key(Key::R)];
        COMPARE = "Compare an output", "git-diff", View, [key(Key::C)];
        GENERATE = "Generate a test", "magic-wand", View, [key(Key::G)];
    }
    "Recording" {
        UP = "Record a move up", "arrow-up", Nowhere, [key(Key::W).physical()];
        LEFT = "Record a move left", "arrow-left", Nowhere, [key(Key::A).physical()];
        DOWN = "Record a move down", "arrow-down", Nowhere, [key(Key::S).physical()];
        RIGHT = "Record a move right", "arrow-right", Nowhere, [key(Key::D).physical()];
        EMPTY_BOARD = "Start on an empty board", "grid-four", Palette, [];
    }
    "Comparing" {
        OPEN_OUTPUT = "Open a program's output…", "folder-open", Palette, [];
        PASTE_OUTPUT = "Paste a program's output", "clipboard-text", Palette, [];
        COMPARE_AGAIN = "Compare again", "arrow-clockwise", Palette, [];
        DIFFERENCE = "Go to the difference", "crosshair", Palette, [];
    }
    "Generating" {
        GENERATE_SCRIPT = "Generate the script", "magic-wand", Palette, [];
        SAVE_OUTPUT = "Save the expected output…", "download-simple", Palette, [];
    }
}

pub static GUIDE: Guide = Guide {
    rules: &[
        "MATRIZ m n makes a board of m rows and n columns. COBRA i j places the snake and FRUTA i j a fruit, counting from 0.",
        "w, a, s and d move the head, and every edge wraps. A move onto the snake loses, even onto its last cell. Covering the board wins.",
        "A frame is printed after each FRUTA and each move that succeeds.",
    ],
    legend: &[
        (|pen, palette| Symbol::Snake.draw(pen, palette), "# Snake: one node a cell"),
        (|pen, palette| Symbol::Fruit.draw(pen, palette), "* Fruit: the snake grows at once"),
        (
            |pen, palette| draw_bite(pen, palette, centre(Position::default())),
            "Where the snake bit itself",
        ),
    ],
    keys: &[
        &transport::PLAY,
        &transport::FORWARD,
        &NEXT_OPERATION,
        &NEXT_MEAL,
        &RUN,
        &BREAKPOINT,
        &RECORD,
    ],
};
