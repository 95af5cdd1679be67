//! The editor's commands.

use egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp};

use crate::ui::commands::{commands, ctrl, ctrl_shift, key, shift};

commands! { TABLE:
    "Tools" {
        PENCIL = "Pencil", "pencil-simple", Tools, [key(Key::B)];
        ERASER = "Eraser", "eraser", Tools, [key(Key::E)];
        LINE = "Line", "line-segment", Tools, [key(Key::L)];
        RECTANGLE = "Rectangle", "rectangle", Tools, [key(Key::U)];
        FILLED_RECTANGLE = "Filled rectangle", "square-half", Tools, [shift(Key::U)];
        FILL = "Flood fill", "paint-bucket", Tools, [key(Key::F)];
        PICKER = "Picker", "eyedropper", Tools, [key(Key::I)];
        SELECT = "Select", "selection", Tools, [key(Key::R)];
        MIRROR_LEFT_RIGHT = "Mirror left-right", "split-horizontal", Tools, [key(Key::M)];
        MIRROR_TOP_BOTTOM = "Mirror top-bottom", "split-vertical", Tools, [shift(Key::M)];
    }
    "Selection" {
        CUT = "Cut", "scissors", Edit, [ctrl(Key::X)];
        COPY = "Copy", "copy", Edit, [ctrl(Key::C)];
        PASTE = "Paste", "clipboard", Edit, [ctrl(Key::V)];
        DELETE = "Delete", "trash", Edit, [key(Key::Delete), key(Key::Backspace)];
        SELECT_ALL = "Select all", "selection-all", Edit, [ctrl(Key::A)];
        CANCEL = "Cancel or deselect", "selection-slash", Edit, [key(Key::Escape), ctrl_shift(Key::A)];
    }
    "Transform" {
        FLIP_LEFT_RIGHT = "Flip left-right", "flip-horizontal", Edit, [key(Key::X)];
        FLIP_TOP_BOTTOM = "Flip top-bottom", "flip-vertical", Edit, [key(Key::Y)];
        ROTATE_CLOCKWISE = "Rotate clockwise", "arrow-clockwise", Edit, [key(Key::Z)];
        ROTATE_ANTICLOCKWISE = "Rotate anticlockwise", "arrow-counter-clockwise", Edit, [shift(Key::Z)];
        RESIZE = "Resize the board…", "resize", Edit, [ctrl(Key::R)];
    }
    "Without a mouse" {
        USE_TOOL = "Use the tool at the cursor", "cursor-click", Nowhere, [key(Key::Enter)];
        CURSOR_UP = "Cursor up", "arrow-up", Nowhere, [key(ArrowUp).repeating()];
        CURSOR_RIGHT = "Cursor right", "arrow-right", Nowhere, [key(ArrowRight).repeating()];
        CURSOR_DOWN = "Cursor down", "arrow-down", Nowhere, [key(ArrowDown).repeating()];
        CURSOR_LEFT = "Cursor left", "arrow-left", Nowhere, [key(ArrowLeft).repeating()];
        EXTEND_UP = "Select upward", "arrow-up", Nowhere, [shift(ArrowUp).repeating()];
        EXTEND_RIGHT = "Select to the right", "arrow-right", Nowhere, [shift(ArrowRight).repeating()];
        EXTEND_DOWN = "Select downward", "arrow-down", Nowhere, [shift(ArrowDown).repeating()];
        EXTEND_LEFT = "Select to the left", "arrow-left", Nowhere, [shift(ArrowLeft).repeating()];
        NUDGE_UP = "Move the selection up", "arrow-up", Nowhere, [ctrl(ArrowUp).repeating()];
        NUDGE_RIGHT = "Move the selection right", "arrow-right", Nowhere, [ctrl(ArrowRight).repeating()];
        NUDGE_DOWN = "Move the selection down", "arrow-down", Nowhere, [ctrl(ArrowDown).repeating()];
        NUDGE_LEFT = "Move the selection left", "arrow-left", Nowhere, [ctrl(ArrowLeft).repeating()];
    }
}
