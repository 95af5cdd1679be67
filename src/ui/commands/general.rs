//! The commands of the window itself, and those that every document has.

use egui::Key;

use super::{commands, ctrl, ctrl_shift, key};

commands! { TABLE:
    "Files" {
        NEW = "New…", "file-plus", File, [ctrl(Key::N)];
        OPEN = "Open…", "folder-open", File, [ctrl(Key::O)];
        OPEN_TYPED = "Open by typing a path…", "keyboard", File, [ctrl_shift(Key::O)];
        GALLERY = "Examples and recent files…", "squares-four", File, [ctrl(Key::E)];
        PASTE_LEVEL = "Paste as a new level", "clipboard-text", File, [];
        SAVE = "Save", "floppy-disk", File, [ctrl(Key::S)];
        SAVE_AS = "Save as…", "floppy-disk-back", File, [ctrl_shift(Key::S)];
        SAVE_TYPED = "Save by typing a path…", "keyboard", File, [];
        SAVE_ALL = "Save all", "files", File, [];
    }
    "Open files" {
        DUPLICATE = "Duplicate the file", "copy-simple", File, [ctrl_shift(Key::D)];
        CLOSE = "Close the file", "x", File, [ctrl(Key::W)];
        NEXT_FILE = "Next file", "caret-right", View, [ctrl(Key::Tab).repeating(), ctrl(Key::PageDown).repeating()];
        PREVIOUS_FILE = "Previous file", "caret-left", View, [ctrl_shift(Key::Tab).repeating(), ctrl(Key::PageUp).repeating()];
    }
    "Export" {
        EXPORT_TEXT = "Export a text grid…", "file-txt", Export, [];
        EXPORT_TILED = "Export a Tiled map…", "grid-four", Export, [];
        EXPORT_SCRIPT = "Export the plain script…", "file-code", Export, [];
        EXPORT_FACTS = "Export Prolog facts…", "file-code", Export, [];
        EXPORT_ENGLISH_FACTS = "Export Prolog facts in English…", "file-code", Export, [];
        EXPORT_PICTURE = "Export a picture…", "image", Export, [];
        EXPORT_ANSWER = "Export a picture with the answer…", "image", Export, [];
    }
    "History" {
        UNDO = "Undo", "arrow-u-up-left", Edit, [ctrl(Key::Z).repeating()];
        REDO = "Redo", "arrow-u-up-right", Edit, [ctrl_shift(Key::Z).repeating(), ctrl(Key::Y).repeating()];
    }
    "Tabs" {
        MAP_TAB = "Go to Map", "wall", Palette, [ctrl(Key::Num1).physical()];
        PLAY_TAB = "Go to Play", "game-controller", Palette, [ctrl(Key::Num2).physical()];
        COBRA_TAB = "Go to COBRA", "bug", Palette, [ctrl(Key::Num3).physical()];
        GOTO_TAB = "Go to Goto", "path", Palette, [ctrl(Key::Num4).physical()];
        BOMBER_TAB = "Go to Bomberman", "bomb", Palette, [ctrl(Key::Num5).physical()];
    }
    "Window" {
        LIGHT_THEME = "Light theme", "sun", View, [ctrl_shift(Key::L)];
        ENLARGE = "Enlarge the interface", "text-aa", View, [ctrl(Key::Plus).repeating(), ctrl(Key::Equals).repeating()];
        SHRINK = "Shrink the interface", "text-t", View, [ctrl(Key::Minus).repeating()];
        NORMAL_SIZE = "Interface at normal size", "frame-corners", View, [ctrl(Key::Num0).physical()];
        PALETTE = "Command palette…", "magnifying-glass", Help, [ctrl(Key::K)];
        SHORTCUTS = "Keyboard shortcuts…", "keyboard", Help, [key(Key::F1)];
        QUIT = "Quit", "sign-out", File, [ctrl(Key::Q)];
    }
}
