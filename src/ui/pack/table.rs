use egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp};

use crate::language::tr;
use crate::ui::commands::{commands, ctrl, key};

commands! { TABLE:
    tr!("Pack") => {
        PLAY = tr!("Play the pack"), "play", Run, [key(Key::F5)];
        REPORT = tr!("Report on the pack"), "chart-bar", Run, [key(Key::F6)];
        ARRANGE = tr!("Open the editor"), "pencil-simple", Run, [key(Key::F4)];
    }
    tr!("Levels of a pack") => {
        EDIT = tr!("Edit the level"), "pencil-simple", Edit, [key(Key::Enter)];
        ADD_NEW = tr!("Add a new level…"), "plus", Edit, [key(Key::N)];
        ADD_OPEN = tr!("Add an open level…"), "files", Edit, [];
        ADD_FILES = tr!("Add levels from files…"), "folder-open", Edit, [];
        DUPLICATE = tr!("Duplicate the level"), "copy-simple", Edit, [ctrl(Key::D)];
        RENAME = tr!("Rename the level"), "cursor-text", Edit, [key(Key::F2)];
        COPY = tr!("Copy the level"), "copy", Edit, [ctrl(Key::C)];
        PASTE = tr!("Paste a level"), "clipboard", Edit, [ctrl(Key::V)];
        REMOVE = tr!("Remove the level"), "trash", Edit, [key(Key::Delete), key(Key::Backspace)];
        EARLIER = tr!("Move the level earlier"), "arrow-left", Edit, [ctrl(ArrowLeft).repeating()];
        LATER = tr!("Move the level later"), "arrow-right", Edit, [ctrl(ArrowRight).repeating()];
        LEFT = tr!("Select the level before"), "arrow-left", Nowhere, [key(ArrowLeft).repeating()];
        RIGHT = tr!("Select the level after"), "arrow-right", Nowhere, [key(ArrowRight).repeating()];
        UP = tr!("Select the level above"), "arrow-up", Nowhere, [key(ArrowUp).repeating()];
        DOWN = tr!("Select the level below"), "arrow-down", Nowhere, [key(ArrowDown).repeating()];
    }
    tr!("Playing a pack") => {
        START = tr!("Play this level"), "play", Run, [key(Key::Enter)];
        NEXT = tr!("Next level"), "arrow-right", Run, [key(Key::Enter)];
        FINISH = tr!("Finish the pack"), "trophy", Run, [key(Key::Enter)];
        RETRY = tr!("Retry"), "arrow-counter-clockwise", Run, [key(Key::R)];
        LEVEL_SELECT = tr!("All levels"), "squares-four", Run, [key(Key::Escape)];
    }
}

commands! { LEVEL_TABLE:
    tr!("A level in a pack") => {
        BACK_TO_PACK = tr!("Back to the pack"), "squares-four", View, [key(Key::F4)];
        PREVIOUS_LEVEL = tr!("Edit the previous level"), "caret-left", View, [key(Key::PageUp).repeating()];
        NEXT_LEVEL = tr!("Edit the next level"), "caret-right", View, [key(Key::PageDown).repeating()];
    }
}
