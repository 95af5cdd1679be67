//! A Snake map as plain text: `#` a barrier, `@` the start, `.` or a space free.

use super::{Format, Imported, barriers};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::grid::Grid;
use crate::core::limits::MAX_SIDE;
use crate::core::position::{Position, Size};
use crate::core::snake::{Map, Tile};
use crate::core::words::quoted;
use crate::language::{Text, tr};

pub fn read(text: &str) -> Result<Imported, Diagnostic> {
    let is_line_end = |character| matches!(character, '\n' | '\r');
    let body = text.trim_start_matches(is_line_end);
    let first_line = Span::of_part(text, &body[..0]).line;
    let body = body.trim_end_matches(is_line_end);

    let rows = memchr::memchr_iter(b'\n', body.as_bytes()).count() + 1;
    Size::checked(rows, 1, MAX_SIDE)?;
    let cols = body.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let mut grid = Grid::filled(Size::checked(rows, cols, MAX_SIDE)?, &Tile::Free);
    let mut start = None;
    for (row, line) in body.lines().enumerate() {
        for (col, symbol) in line.chars().enumerate() {
            let at = Position::new(row, col);
            let span = Span { line: first_line + row, column: col + 1, len: 1 };
            match symbol {
                '.' | ' ' => {}
                '#' => grid.set(at, Tile::Barrier),
                '@' => {
                    if let Some(first) = start.replace(at) {
                        return Err(barriers::second_start(first, at).at_span(span));
                    }
                }
                _ => return Err(bad_cell(symbol).at_span(span)),
            }
        }
    }
    let warnings = stray_space(body, first_line).into_iter().collect();
    Ok(barriers::imported(Format::TextGrid, grid, start.map(barriers::heading_right), warnings))
}

/// Someone who writes free cells as dots probably did not mean white space to add more.
fn stray_space(body: &str, first_line: usize) -> Option<Diagnostic> {
    let row = body.lines().position(|line| line.is_empty() || line.contains(' '))?;
    let message = tr!("a space is a free cell, as `.` is, and an empty line a row of them; \
                   remove any that are not meant as cells");
    body.contains('.')
        .then(|| Diagnostic::warning("space-is-cell", message).at_line(first_line + row))
}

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

fn bad_cell(symbol: char) -> Diagnostic {
    let symbol = match symbol {
        '\t' => tr!("a tab"),
        _ if symbol.is_ascii() => Text::verbatim(quoted(&symbol.to_string())),
        // Many of these look like a space or a dot, or like nothing.
        _ => {
            Text::verbatim(format!("{} (U+{:04X})", quoted(&symbol.to_string()), u32::from(symbol)))
        }
    };
    let message = tr!(
        "{symbol} is no cell of a text grid: `#` is a barrier, `@` the start, `.` or a space free",
        symbol
    );
    Diagnostic::error("bad-cell", message)
}
