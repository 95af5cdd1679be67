//! The shared editor, driven through the window.

mod edge_pan;
mod history;
mod selection;
mod slips;
mod stamps;
mod tools;
mod touch;
mod view;

use crate::core::level::Kind;
use crate::core::snake::Map;
use crate::ui::tabs::snake::map::MapTab;
use crate::ui::testing::Window;

/// Opens the Map tab on these rows, with the start at the bottom right, heading left.
fn window(rows: &[&str]) -> Window {
    let start =
        serde_json::json!({ "row": rows.len() - 1, "col": rows[0].len() - 1, "heading": "left" });
    let level = serde_json::json!({ "kind": "snake", "version": 1, "start": start, "grid": rows });
    Window::with_file("map.json", level.to_string())
}

fn blank() -> Window {
    window(&["......"; 5])
}

fn map(window: &mut Window) -> Map {
    window.tab::<MapTab>(Kind::Snake).editor.document.level().clone()
}

fn text(map: &Map) -> String {
    map.grid.to_rows(|tile| tile.symbol()).join(" ")
}

/// Returns the document's rows, separated by spaces.
fn rows(window: &mut Window) -> String {
    text(&map(window))
}

/// Returns the rows on screen, with any preview.
fn shown(window: &mut Window) -> String {
    let editor = &window.tab::<MapTab>(Kind::Snake).editor;
    text(editor.preview.as_ref().map_or(editor.working().0, |(_, preview)| preview))
}

fn is_dirty(window: &mut Window) -> bool {
    window.file(Kind::Snake).is_unsaved()
}

const BLANK: &str = "...... ...... ...... ...... ......";
