//! Mazes in text that says nothing of its format: characters, tables and array literals, with
//! whatever titles and comments stand around them.

mod array;
mod boards;
mod characters;
mod comments;
mod line;
mod posts;
mod records;
mod table;
mod with_header;

use super::drawing::Drawing;
use crate::core::diagnostic::Diagnostic;
use crate::core::snake::{Map, Tile};
use crate::language::tr;
pub use line::{is_prose, title};
pub use records::Records;

pub const MAX_BYTES: usize = 16 << 20;
const MAX_LINES: usize = 200_000;

/// The drawing has no boards if none shows in the text.
pub fn read_characters(text: &str) -> Result<Drawing, Diagnostic> {
    within_limits(text, |_, lines| {
        with_header::read(lines).unwrap_or_else(|| characters::read(lines))
    })
}

/// Returns `None` unless the text holds a board as an array or a table.
pub fn find_table(text: &str) -> Result<Option<Drawing>, Diagnostic> {
    let drawing = within_limits(text, |text, lines| {
        let array = array::read(text)?;
        match table::separator(lines) {
            (separator, true) if !array.shows_board() => table::read(text, separator),
            _ => Ok(array),
        }
    })?;
    Ok(Some(drawing).filter(Drawing::shows_board))
}

/// Reads a text as a table or an array, whether or not it looks like one.
pub fn read_table(text: &str) -> Result<Drawing, Diagnostic> {
    match find_table(text)? {
        Some(drawing) => Ok(drawing),
        None => within_limits(text, |text, lines| table::read(text, table::separator(lines).0)),
    }
}

fn within_limits(
    text: &str,
    read: fn(&str, &[&str]) -> Result<Drawing, Diagnostic>,
) -> Result<Drawing, Diagnostic> {
    let lines: Vec<_> = text.lines().take(MAX_LINES + 1).collect();
    if text.len() <= MAX_BYTES && lines.len() <= MAX_LINES {
        return read(text, &lines);
    }
    // Only its start can say whether this is too large a maze, or none.
    match within_limits(&text[..text.floor_char_boundary(MAX_LINES)], read) {
        Ok(drawing) if !drawing.shows_board() => Ok(drawing),
        Err(refusal) if refusal.code == "too-deep" => Err(refusal),
        _ => Err(too_large()),
    }
}

pub fn too_large() -> Diagnostic {
    let message = tr!(
        "a maze in text may take {size} MiB and {lines} lines, and this one passes that limit",
        size = MAX_BYTES >> 20,
        lines = MAX_LINES
    );
    Diagnostic::error("too-large", message)
}

/// `#` is a barrier, `@` the start and `.` a free cell.
pub fn write(map: &Map) -> String {
    let mut text = String::new();
    for (at, tile) in map.grid.iter() {
        text.push(match tile {
            Tile::Barrier => '#',
            Tile::Free if at == map.start.at => '@',
            Tile::Free => '.',
        });
        if at.col + 1 == map.grid.size().cols {
            text.push('\n');
        }
    }
    text
}

/// Warns of lines, numbered from 1, that might have been rows.
pub fn passed_over(lines: &[usize]) -> Option<Diagnostic> {
    let message = tr!("{n} line here is not read as a part of the grid"
        | "{n} lines, of which this is the first, are not read as a part of the grid"
            % lines.len());
    Some(Diagnostic::warning("skipped-lines", message).at_line(*lines.iter().min()?))
}
