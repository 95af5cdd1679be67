use egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp};

use crate::language::tr;
use crate::ui::commands::{commands, ctrl, ctrl_shift, key, shift};

commands! { TABLE:
    tr!("Tools") => {
        PENCIL = tr!("Pencil"), "pencil-simple", Tools, [key(Key::B)];
        ERASER = tr!("Eraser"), "eraser", Tools, [key(Key::E)];
        LINE = tr!("Line"), "line-segment", Tools, [key(Key::L)];
        RECTANGLE = tr!("Rectangle"), "rectangle", Tools, [key(Key::U)];
        FILLED_RECTANGLE = tr!("Filled rectangle"), "square-half", Tools, [shift(Key::U)];
        FILL = tr!("Flood fill"), "paint-bucket", Tools, [key(Key::F)];
        PICKER = tr!("Picker"), "eyedropper", Tools, [key(Key::I)];
        SELECT = tr!("Select"), "selection", Tools, [key(Key::R)];
        MIRROR_LEFT_RIGHT = tr!("Mirror left-right"), "split-horizontal", Tools, [key(Key::M)];
        MIRROR_TOP_BOTTOM = tr!("Mirror top-bottom"), "split-vertical", Tools, [shift(Key::M)];
        WIDE_TOOLS = tr!("Show the brushes' names and the history"), "sidebar-simple", View, [];
    }
    tr!("Selection") => {
        CUT = tr!("Cut"), "scissors", Edit, [ctrl(Key::X)];
        COPY = tr!("Copy"), "copy", Edit, [ctrl(Key::C)];
        PASTE = tr!("Paste"), "clipboard", Edit, [ctrl(Key::V)];
        DELETE = tr!("Delete"), "trash", Edit, [key(Key::Delete), key(Key::Backspace)];
        SELECT_ALL = tr!("Select all"), "selection-all", Edit, [ctrl(Key::A)];
        CANCEL = tr!("Cancel or deselect"), "selection-slash", Edit, [key(Key::Escape), ctrl_shift(Key::A)];
    }
    tr!("Stamps") => {
        MAKE_STAMP = tr!("Make a stamp"), "stamp", Edit, [ctrl(Key::B)];
        SEE_THROUGH = tr!("Leave what lies under a stamp's empty cells"), "checkerboard", Palette, [];
        REMOVE_STAMP = tr!("Remove the stamp"), "trash", Palette, [];
    }
    tr!("Transform") => {
        FLIP_LEFT_RIGHT = tr!("Flip left-right"), "flip-horizontal", Edit, [key(Key::X)];
        FLIP_TOP_BOTTOM = tr!("Flip top-bottom"), "flip-vertical", Edit, [key(Key::Y)];
        ROTATE_CLOCKWISE = tr!("Rotate clockwise"), "arrow-clockwise", Edit, [key(Key::Z)];
        ROTATE_ANTICLOCKWISE = tr!("Rotate anticlockwise"), "arrow-counter-clockwise", Edit, [shift(Key::Z)];
        RESIZE = tr!("Resize the board…"), "resize", Edit, [ctrl(Key::R)];
    }
    tr!("Without a mouse") => {
        USE_TOOL = tr!("Use the tool at the cursor"), "cursor-click", Nowhere, [key(Key::Enter)];
        CURSOR_UP = tr!("Cursor up"), "arrow-up", Nowhere, [key(ArrowUp).repeating()];
        CURSOR_RIGHT = tr!("Cursor right"), "arrow-right", Nowhere, [key(ArrowRight).repeating()];
        CURSOR_DOWN = tr!("Cursor down"), "arrow-down", Nowhere, [key(ArrowDown).repeating()];
        CURSOR_LEFT = tr!("Cursor left"), "arrow-left", Nowhere, [key(ArrowLeft).repeating()];
        EXTEND_UP = tr!("Select upward"), "arrow-up", Nowhere, [shift(ArrowUp).repeating()];
        EXTEND_RIGHT = tr!("Select to the right"), "arrow-right", Nowhere, [shift(ArrowRight).repeating()];
        EXTEND_DOWN = tr!("Select downward"), "arrow-down", Nowhere, [shift(ArrowDown).repeating()];
        EXTEND_LEFT = tr!("Select to the left"), "arrow-left", Nowhere, [shift(ArrowLeft).repeating()];
        NUDGE_UP = tr!("Move the selection up"), "arrow-up", Nowhere, [ctrl(ArrowUp).repeating()];
        NUDGE_RIGHT = tr!("Move the selection right"), "arrow-right", Nowhere, [ctrl(ArrowRight).repeating()];
        NUDGE_DOWN = tr!("Move the selection down"), "arrow-down", Nowhere, [ctrl(ArrowDown).repeating()];
        NUDGE_LEFT = tr!("Move the selection left"), "arrow-left", Nowhere, [ctrl(ArrowLeft).repeating()];
    }
}
