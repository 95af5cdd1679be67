//! Mazes in text that says nothing of its format: characters, tables and array literals, with
//! whatever titles and comments stand around them.

mod array;
mod blocks;
mod characters;
mod comments;
mod line;
mod margins;
mod neighbours;
mod records;
mod rows;
mod table;
mod with_header;

use super::Format;
use super::drawing::Drawing;
use crate::core::diagnostic::Diagnostic;
use crate::core::snake::{Map, Tile};
use crate::language::tr;
pub use line::{is_prose, title};
pub use records::Records;

pub const MAX_BYTES: usize = 16 << 20;
const MAX_LINES: usize = 200_000;

/// `None` if the text holds no maze.
pub fn read(text: &str) -> Result<Option<(Format, Drawing)>, Diagnostic> {
    let lines: Vec<_> = text.lines().take(MAX_LINES + 1).collect();
    if text.len() > MAX_BYTES || lines.len() > MAX_LINES {
        // Only its start can say whether this is too large a maze, or none.
        let head = &text[..text.floor_char_boundary(MAX_LINES)];
        let message = tr!(
            "a maze in text may take {size} MiB and {lines} lines, and this one passes that limit",
            size = MAX_BYTES >> 20,
            lines = MAX_LINES
        );
        return match read(head) {
            Ok(None) => Ok(None),
            Err(refusal) if refusal.code == "too-deep" => Err(refusal),
            _ => Err(Diagnostic::error("too-large", message)),
        };
    }
    if let Some(drawing) = with_header::read(&lines)? {
        return Ok(Some((Format::TextGrid, drawing)));
    }
    let table = match array::read(text)? {
        None => table::read(text, &lines)?,
        found => found,
    };
    Ok(match table {
        Some(drawing) => Some((Format::Table, drawing)),
        None => characters::read(&lines)?.map(|drawing| (Format::TextGrid, drawing)),
    })
}

pub fn holds_array(text: &str) -> bool {
    array::read(text).is_ok_and(|found| found.is_some())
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

/// The warning about lines, numbered from 1, that might have been rows.
pub fn passed_over(lines: &[usize]) -> Option<Diagnostic> {
    let message = tr!("{n} line here is not read as a part of the grid"
        | "{n} lines, of which this is the first, are not read as a part of the grid"
            % lines.len());
    Some(Diagnostic::warning("skipped-lines", message).at_line(*lines.iter().min()?))
}
