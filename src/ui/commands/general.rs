//! The commands of the window itself, and those that every document has.

use crate::language::tr;
use egui::Key;

use super::{commands, ctrl, ctrl_shift, key};

commands! { TABLE:
    tr!("Files") => {
        NEW = tr!("New…"), "file-plus", File, [ctrl(Key::N)];
        OPEN = tr!("Open…"), "folder-open", File, [ctrl(Key::O)];
        OPEN_TYPED = tr!("Open by typing a path…"), "keyboard", File, [ctrl_shift(Key::O)];
        GALLERY = tr!("Examples and recent files…"), "squares-four", File, [ctrl(Key::E)];
        PASTE_LEVEL = tr!("Paste as a new level"), "clipboard-text", File, [];
        ADJUST_IMPORT = tr!("Adjust the import…"), "crop", File, [];
        SAVE = tr!("Save"), "floppy-disk", File, [ctrl(Key::S)];
        SAVE_AS = tr!("Save as…"), "floppy-disk-back", File, [ctrl_shift(Key::S)];
        SAVE_TYPED = tr!("Save by typing a path…"), "keyboard", File, [];
        SAVE_ALL = tr!("Save all"), "files", File, [];
    }
    tr!("Open files") => {
        DUPLICATE = tr!("Duplicate the file"), "copy-simple", File, [ctrl_shift(Key::D)];
        CLOSE = tr!("Close the file"), "x", File, [ctrl(Key::W)];
        NEXT_FILE = tr!("Next file"), "caret-right", View, [ctrl(Key::Tab).repeating(), ctrl(Key::PageDown).repeating()];
        PREVIOUS_FILE = tr!("Previous file"), "caret-left", View, [ctrl_shift(Key::Tab).repeating(), ctrl(Key::PageUp).repeating()];
    }
    tr!("Packs") => {
        PACK_OPEN_LEVELS = tr!("New pack of the open levels"), "stack-plus", File, [];
        PACK_FOLDER = tr!("New pack from a folder…"), "folder-plus", File, [];
        FIRST_STEPS = tr!("Play the pack “First steps”"), "game-controller", Help, [];
        THINK_TWICE = tr!("Play the pack “Think twice”"), "puzzle-piece", Help, [];
    }
    tr!("Hand over") => {
        COPY_CODE = tr!("Copy the share code"), "share-network", Export, [];
        COPY_LINK = tr!("Copy a link"), "link", Export, [];
        PUBLISH = tr!("Publish as a web page…"), "globe", Export, [];
    }
    tr!("Export") => {
        EXPORT_TEXT = tr!("Export a text grid…"), "file-txt", Export, [];
        EXPORT_TILED = tr!("Export a Tiled map…"), "grid-four", Export, [];
        EXPORT_SCRIPT = tr!("Export the plain script…"), "file-code", Export, [];
        EXPORT_FACTS = tr!("Export Prolog facts…"), "file-code", Export, [];
        EXPORT_ENGLISH_FACTS = tr!("Export Prolog facts in English…"), "file-code", Export, [];
    }
    tr!("Pictures") => {
        EXPORT_PICTURE = tr!("Export a picture…"), "image", Export, [ctrl_shift(Key::E)];
        EXPORT_ANSWER = tr!("Export a picture with the answer…"), "image", Export, [];
        EXPORT_SLIDES = tr!("Export slides…"), "presentation", Export, [];
        EXPORT_SHEET = tr!("Export a sheet…"), "printer", Export, [];
        EXPORT_KEY = tr!("Export the answer key…"), "key", Export, [];
    }
    tr!("History") => {
        UNDO = tr!("Undo"), "arrow-u-up-left", Edit, [ctrl(Key::Z).repeating()];
        REDO = tr!("Redo"), "arrow-u-up-right", Edit, [ctrl_shift(Key::Z).repeating(), ctrl(Key::Y).repeating()];
    }
    tr!("Tabs") => {
        MAP_TAB = tr!("Go to Snake map"), "wall", Palette, [ctrl(Key::Num1).physical()];
        PLAY_TAB = tr!("Go to Play Snake"), "game-controller", Palette, [ctrl(Key::Num2).physical()];
        COBRA_TAB = tr!("Go to COBRA"), "bug", Palette, [ctrl(Key::Num3).physical()];
        GOTO_TAB = tr!("Go to Goto"), "path", Palette, [ctrl(Key::Num4).physical()];
        BOMBER_TAB = tr!("Go to Bomberman"), "bomb", Palette, [ctrl(Key::Num5).physical()];
    }
    tr!("Lecture") => {
        LECTURE = tr!("Lecture view"), "projector-screen", View, [key(Key::F11)];
        LECTURE_BACK = tr!("Go back in the lecture"), "caret-left", Nowhere, [key(Key::PageUp).repeating()];
        LECTURE_ON = tr!("Go on in the lecture"), "caret-right", Nowhere, [key(Key::PageDown).repeating()];
        END_LECTURE = tr!("Leave the lecture view"), "x", View, [key(Key::Escape), key(Key::F11)];
    }
    tr!("Window") => {
        LIGHT_THEME = tr!("Light theme"), "sun", View, [ctrl_shift(Key::L)];
        ENLARGE = tr!("Enlarge the interface"), "text-aa", View, [ctrl(Key::Plus).repeating(), ctrl(Key::Equals).repeating()];
        SHRINK = tr!("Shrink the interface"), "text-t", View, [ctrl(Key::Minus).repeating()];
        NORMAL_SIZE = tr!("Interface at normal size"), "frame-corners", View, [ctrl(Key::Num0).physical()];
        PALETTE = tr!("Command palette…"), "magnifying-glass", Help, [ctrl(Key::K)];
        SHORTCUTS = tr!("Keyboard shortcuts…"), "keyboard", Help, [key(Key::F1)];
        QUIT = tr!("Quit"), "sign-out", File, [ctrl(Key::Q)];
    }
}

/// They are offered only in a lecture, and there they take their keys before a tab does.
pub static OVERRIDING: super::Table = &[&LECTURE_BACK, &LECTURE_ON, &END_LECTURE];
