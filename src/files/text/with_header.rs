//! Mazes of characters whose header says where the rows are, and what they mean.

use super::line::value_of;
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::level::GameLevel;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::files::drawing::{Drawing, Legend, Meaning};
use crate::language::tr;

pub fn read(lines: &[&str]) -> Option<Result<Drawing, Diagnostic>> {
    moving_ai(lines).or_else(|| nsnake(lines))
}

/// The path-finding benchmarks of the Moving AI Lab: `type`, `height`, `width`, `map`, and the rows.
fn moving_ai(lines: &[&str]) -> Option<Result<Drawing, Diagnostic>> {
    let first = 1 + lines.iter().position(|line| line.trim().eq_ignore_ascii_case("map"))?;
    let side = |key: &str| {
        lines[..first].iter().find_map(|line| {
            let (found, value) = line.trim().split_once([' ', '\t'])?;
            value.trim().parse::<usize>().ok().filter(|_| found.eq_ignore_ascii_case(key))
        })
    };
    let (height, width) = (side("height")?, side("width")?);
    Some(Size::checked(height, width, MAX_SIDE).and_then(|size| {
        let rows: Vec<_> = filled(&lines[first..]).collect();
        if rows.len() != height || rows.iter().any(|row| row.chars().count() != width) {
            let message =
                tr!("the header promises {size}, and the grid differs", size = size.in_words());
            return Err(Diagnostic::error("ragged-grid", message).at_line(first));
        }
        let mut drawing = Drawing::new(Legend::Fixed);
        drawing.push_lines(&rows)?;
        // Water, `W`, cannot be entered from land. A swamp, `S`, can.
        drawing.explain(|symbol| match symbol.name.as_str() {
            "@" | "O" | "T" | "W" => Meaning::Barrier,
            "." | "G" => Meaning::Free,
            _ => Meaning::Other,
        });
        Ok(drawing)
    }))
}

/// nSnake's levels: lines of `key=value`, and the rows between `start` and `end`.
fn nsnake(lines: &[&str]) -> Option<Result<Drawing, Diagnostic>> {
    let first = 1 + lines.iter().position(|line| line.trim() == "start")?;
    let end = first + lines[first..].iter().position(|line| line.trim() == "end")?;
    let rows: Vec<_> = filled(&lines[first..end]).collect();
    let walled = rows.iter().filter(|row| row.starts_with('#') && row.ends_with('#')).count();
    if walled == 0 || lines[end..].iter().any(|line| line.trim() == "start") {
        return None;
    }
    let mut drawing = Drawing::new(Legend::Fixed);
    let value = |key| {
        let entries = filled(&lines[..first]).chain(filled(&lines[end..]));
        let mut entries = entries.filter(|it| !it.starts_with([';', '#']));
        entries.find_map(|it| value_of(it, key)).unwrap_or_default().into()
    };
    let header = match drawing.push_lines(&rows) {
        Ok(board) => board.settings.header_mut(),
        Err(refusal) => return Some(Err(refusal)),
    };
    (header.name, header.author, header.note) = (value("name"), value("author"), value("comment"));
    drawing.explain(|symbol| match symbol.name.as_str() {
        "#" => Meaning::Barrier,
        "@" => Meaning::Start { rank: 0, heading: Direction::Right },
        "." => Meaning::Free,
        _ => Meaning::Other,
    });
    Some(Ok(drawing))
}

/// nSnake trims its rows and skips the empty ones.
fn filled<'a>(lines: &[&'a str]) -> impl Iterator<Item = &'a str> {
    lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty())
}
