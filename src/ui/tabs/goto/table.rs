//! The Goto tab's commands, and its guide.

use egui::Key;

use super::brushes::{FINISH_SKETCH, PATH_TOOL};
use crate::art::CellArt;
use crate::art::goto::{MIDDLE, draw_new_arrow, draw_start};
use crate::core::direction::Direction;
use crate::core::goto::Square;
use crate::language::tr;
use crate::ui::commands::{commands, ctrl, key};
use crate::ui::panels::Guide;

commands! { TABLE:
    tr!("Goto") => {
        RECOVER = tr!("Recover path"), "path", Run, [key(Key::F5)];
        SOLVE_BY_HAND = tr!("Solve by hand"), "puzzle-piece", Run, [key(Key::F6)];
        TYPE_IN = tr!("Type a board in"), "keyboard", Edit, [key(Key::T)];
        EDIT = tr!("Back to editing"), "pencil-simple", Run, [key(Key::Escape)];
        FATES = tr!("Colour squares by fate"), "palette", View, [key(Key::O)];
        INFECT = tr!("Infect the path"), "virus", Edit, [key(Key::V)];
        CURE = tr!("Cure the path"), "first-aid", Edit, [];
        GENERATE = tr!("Generate a puzzle"), "magic-wand", Edit, [key(Key::G)];
        GENERATE_PACK = tr!("Generate a pack of puzzles"), "stack-plus", Edit, [];
        COPY_FACTS = tr!("Copy as Prolog facts"), "copy", Export, [];
        COPY_ENGLISH_FACTS = tr!("Copy as Prolog facts in English"), "copy", Export, [];
    }
    tr!("The class") => {
        GRADE_FILES = tr!("Grade Prolog files or a zip…"), "play-circle", Run, [];
        GRADE_FOLDER = tr!("Grade a folder of Prolog…"), "users-three", Run, [];
        GRADE_AGAIN = tr!("Grade the class again"), "arrow-clockwise", Palette, [];
        BACK_TO_CLASS = tr!("Back to the class"), "arrow-left", Palette, [key(Key::Escape)];
        CLOSE_CLASS = tr!("Close the class"), "x", Palette, [];
    }
    tr!("Typing a board in") => {
        TYPE_UP = tr!("Write an arrow up"), "arrow-up", Nowhere, [key(Key::ArrowUp)];
        TYPE_RIGHT = tr!("Write an arrow right"), "arrow-right", Nowhere, [key(Key::ArrowRight)];
        TYPE_DOWN = tr!("Write an arrow down"), "arrow-down", Nowhere, [key(Key::ArrowDown)];
        TYPE_LEFT = tr!("Write an arrow left"), "arrow-left", Nowhere, [key(Key::ArrowLeft)];
        TYPE_BLANK = tr!("Leave a blank"), "square", Nowhere, [key(Key::Space)];
        TYPE_FINISH = tr!("Write the finish"), "flag", Nowhere, [key(Key::F)];
        TYPE_BACK = tr!("Go back one square"), "backspace", Nowhere, [key(Key::Backspace).repeating()];
    }
    tr!("Recovery") => {
        NEXT_BLANK = tr!("Next blank"), "caret-double-right", Run, [key(Key::ArrowDown).repeating()];
        PREVIOUS_BLANK = tr!("Previous blank"), "caret-double-left", Run, [key(Key::ArrowUp).repeating()];
        COPY_PATH = tr!("Copy the path"), "copy", Edit, [ctrl(Key::C)];
        SHOW_CORRECTION = tr!("Show the correction"), "wrench", Run, [];
        NEXT_CORRECTION = tr!("Show another correction"), "caret-right", Run, [key(Key::N)];
        SHOW_REPAIR = tr!("Show the repair"), "wrench", Run, [];
        SHOW_FINISH_SWAP = tr!("Show the finish swapped"), "swap", Run, [];
        SHOW_AXES_SWAP = tr!("Show X and Y swapped"), "swap", Run, [];
        SHOW_FIX = tr!("Show the likeliest fix"), "wrench", Palette, [key(Key::Enter)];
        APPLY_FIX = tr!("Apply this fix"), "check", Edit, [key(Key::Enter)];
    }
    tr!("Puzzle") => {
        HINT = tr!("Hint"), "lightbulb", Run, [key(Key::H)];
        RESTART = tr!("Start again"), "arrow-counter-clockwise", Run, [key(Key::R)];
        TAKE_BACK = tr!("Take back"), "arrow-u-up-left", Run, [key(Key::U).repeating(), key(Key::Backspace).repeating()];
        GUESS_UP = tr!("Fill the blank: up"), "arrow-up", Nowhere, [key(Key::ArrowUp)];
        GUESS_RIGHT = tr!("Fill the blank: right"), "arrow-right", Nowhere, [key(Key::ArrowRight)];
        GUESS_DOWN = tr!("Fill the blank: down"), "arrow-down", Nowhere, [key(Key::ArrowDown)];
        GUESS_LEFT = tr!("Fill the blank: left"), "arrow-left", Nowhere, [key(Key::ArrowLeft)];
    }
}

pub static GUIDE: Guide = Guide {
    rules: &[
        tr!(
            "Arrows lead from (1,1), at the bottom left, to the finish. X runs to the right and Y upward."
        ),
        tr!(
            "The first virus erases arrows of the path: never two neighbours, and none with more than two neighbours on the path."
        ),
        tr!(
            "The second fills every square off the path with decoys, which go round in a circle or off the board."
        ),
    ],
    legend: &[
        (|pen, palette| draw_start(pen, MIDDLE, palette), tr!("The start, (1,1)")),
        (FINISH_SKETCH, tr!("The finish")),
        (|pen, palette| Square::Blank.draw(pen, palette), tr!("A blank")),
        (
            |pen, palette| draw_new_arrow(pen, MIDDLE, Direction::Right, palette.yellow, palette),
            tr!("An arrow recovered or guessed"),
        ),
        (
            |pen, palette| draw_new_arrow(pen, MIDDLE, Direction::Right, palette.pink, palette),
            tr!("An arrow that a fix turns"),
        ),
    ],
    keys: &[&PATH_TOOL, &TYPE_IN, &RECOVER, &SOLVE_BY_HAND, &EDIT, &FATES],
};
