//! The tab's commands and its guide.

use egui::Key;

use crate::art::cobra::{Symbol, draw_bite};
use crate::art::{CellArt, centre};
use crate::core::position::Position;
use crate::language::tr;
use crate::ui::commands::{commands, key, shift};
use crate::ui::panels::Guide;
use crate::ui::panels::transport;

commands! { TABLE:
    tr!("Debugging") => {
        RUN = tr!("Run to a breakpoint"), "fast-forward", Run, [key(Key::F5)];
        RUN_BACK = tr!("Run back to a breakpoint"), "rewind", Run, [shift(Key::F5)];
        NEXT_MEAL = tr!("Next fruit eaten"), "caret-double-right", Run, [key(Key::PageDown).repeating()];
        PREVIOUS_MEAL = tr!("Previous fruit eaten"), "caret-double-left", Run, [key(Key::PageUp).repeating()];
        NEXT_POINTER_STEP = tr!("Next pointer step"), "arrow-line-down", Run, [key(Key::ArrowDown).repeating()];
        PREVIOUS_POINTER_STEP = tr!("Previous pointer step"), "arrow-line-up", Run, [key(Key::ArrowUp).repeating()];
        BREAKPOINT = tr!("Set or remove a breakpoint"), "record", Run, [key(Key::F9)];
        CLEAR_BREAKPOINTS = tr!("Remove all breakpoints"), "prohibit", Run, [shift(Key::F9)];
        OUTPUT = tr!("Output pane"), "terminal-window", View, [];
    }
    tr!("Modes") => {
        DEBUG = tr!("Debug the script"), "bug", View, [];
        RECORD = tr!("Record a script"), "record", View, [key(Key::R)];
        COMPARE = tr!("Test my program"), "git-diff", View, [key(Key::C)];
        GENERATE = tr!("Generate a test"), "magic-wand", View, [key(Key::G)];
    }
    tr!("Recording") => {
        UP = tr!("Record a move up"), "arrow-up", Nowhere, [key(Key::W).physical()];
        LEFT = tr!("Record a move left"), "arrow-left", Nowhere, [key(Key::A).physical()];
        DOWN = tr!("Record a move down"), "arrow-down", Nowhere, [key(Key::S).physical()];
        RIGHT = tr!("Record a move right"), "arrow-right", Nowhere, [key(Key::D).physical()];
        EMPTY_BOARD = tr!("Start on an empty board"), "grid-four", Palette, [];
    }
    tr!("Your program") => {
        RUN_PROGRAM = tr!("Run my program…"), "play-circle", Run, [];
        RUN_FOLDER = tr!("Run a folder of programs…"), "users-three", Run, [];
        RUN_AGAIN = tr!("Build and test again"), "arrow-clockwise", Palette, [key(Key::F6)];
        RUN_SCRIPT = tr!("Test with this script"), "play", Palette, [];
        CAUSE = tr!("Go to the cause"), "crosshair", Run, [key(Key::F7)];
        NEXT_NOTE = tr!("Next finding"), "caret-right", Palette, [key(Key::F8)];
        PREVIOUS_NOTE = tr!("Previous finding"), "caret-left", Palette, [shift(Key::F8)];
        NEXT_LINE = tr!("Next line of your C"), "arrow-down", Run, [key(Key::ArrowDown).repeating()];
        PREVIOUS_LINE = tr!("Previous line of your C"), "arrow-up", Run, [key(Key::ArrowUp).repeating()];
        INTO_CALL = tr!("Go into the call"), "arrow-elbow-down-right", Run, [key(Key::Enter).repeating()];
        OUT_OF_CALL = tr!("Go out to the call"), "arrow-elbow-left-up", Run, [shift(Key::Enter)];
        RIGHT_LIST = tr!("Show the right list too"), "link", View, [];
        CLASS = tr!("Back to the class"), "arrow-left", Palette, [key(Key::Escape)];
        CLOSE_PROGRAM = tr!("Close the program"), "x", Palette, [];
    }
    tr!("Comparing") => {
        OPEN_OUTPUT = tr!("Open a program's output…"), "folder-open", Palette, [];
        PASTE_OUTPUT = tr!("Paste a program's output"), "clipboard-text", Palette, [];
        COMPARE_AGAIN = tr!("Compare again"), "arrow-clockwise", Palette, [];
        DIFFERENCE = tr!("Go to the difference"), "crosshair", Palette, [];
    }
    tr!("Generating") => {
        GENERATE_SCRIPT = tr!("Generate the script"), "magic-wand", Palette, [];
        SAVE_OUTPUT = tr!("Save the expected output…"), "download-simple", Palette, [];
    }
}

pub static GUIDE: Guide = Guide {
    rules: &[
        tr!(
            "MATRIZ m n makes a board of m rows and n columns. COBRA i j places the snake and FRUTA i j a fruit, counting from 0."
        ),
        tr!(
            "w, a, s and d move the head, and every edge wraps. A move onto the snake loses, even onto its last cell. Covering the board wins."
        ),
        tr!("A frame is printed after each FRUTA and each move that succeeds."),
    ],
    legend: &[
        (|pen, palette| Symbol::Snake.draw(pen, palette), tr!("# Snake: one node a cell")),
        (|pen, palette| Symbol::Fruit.draw(pen, palette), tr!("* Fruit: the snake grows at once")),
        (
            |pen, palette| draw_bite(pen, palette, centre(Position::default())),
            tr!("Where the snake bit itself"),
        ),
    ],
    keys: &[
        &transport::PLAY,
        &transport::FORWARD,
        &NEXT_POINTER_STEP,
        &NEXT_MEAL,
        &RUN,
        &BREAKPOINT,
        &RECORD,
    ],
};
