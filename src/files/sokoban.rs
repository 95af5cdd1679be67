//! Sokoban's XML collections and its run-length codes. Its plain text is a grid like any other.

use super::drawing::{Drawing, Legend};
use super::{text, tiled};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::level::GameLevel;
use crate::language::tr;

/// `-` and `_` are floor where spaces would get lost.
const CELLS: &str = "#@+$*.-_ ";

pub fn is_row(line: &str) -> bool {
    line.contains('#') && line.chars().all(|it| CELLS.contains(it))
}

/// Reads an `.slc` file, in which each `Level` has one `L` for each row.
pub fn read_xml(xml: &str) -> Result<Drawing, Diagnostic> {
    let (document, mut drawing) = (tiled::xml_document(xml)?, Drawing::new(Legend::Values));
    let title = document.root_element().children().find(|it| it.has_tag_name("Title"));
    drawing.header.name = title.and_then(|it| it.text()).unwrap_or_default().trim().into();
    for level in document.descendants().filter(|it| it.has_tag_name("Level")) {
        let rows = level.children().filter(|it| it.has_tag_name("L"));
        let rows: Vec<_> = rows.map(|it| it.text().unwrap_or_default().trim_end()).collect();
        let line = || document.text_pos_at(level.range().start).row as usize;
        let board = drawing.push_lines(&rows).map_err(|refusal| refusal.at_line(line()))?;
        board.settings.header_mut().name = level.attribute("Id").unwrap_or_default().into();
    }
    Ok(drawing)
}

/// In a code, a count repeats the cell or the bracket after it, and `|` ends a row.
fn is_code(line: &str) -> bool {
    line.contains('#') && line.chars().all(|it| CELLS.contains(it) || "|()0123456789".contains(it))
}

/// Digits may also number the rows of a plain grid, or its players. Then some count is 0 or 1, or
/// stands before a cell that is written out again.
pub fn has_run_lengths(text: &str) -> bool {
    let codes = || text.lines().filter(|line| is_code(line));
    let has = |signs: [char; 2]| {
        text.lines().any(|line| signs.iter().any(|&it| line.contains(it)) && is_code(line))
    };
    let is_packed = |line: &str| {
        let is_wall_count = |it: &[u8]| it[0].is_ascii_digit() && b"#(".contains(&it[1]);
        line.matches('|').count() > 1 || line.as_bytes().windows(2).any(is_wall_count)
    };
    let is_no_count = |line: &str| {
        let padded = format!(" {line} ");
        padded.as_bytes().array_windows().any(|&[before, digit, cell, next]| {
            let is_small = !before.is_ascii_digit() && digit < b'2';
            digit.is_ascii_digit() && cell == b'#' && (is_small || next == cell)
        })
    };
    has(['$', '*']) && has(['@', '+']) && codes().any(is_packed) && !codes().any(is_no_count)
}

pub fn read_run_lengths(packed: &str) -> Result<Drawing, Diagnostic> {
    let mut plain = String::new();
    for line in packed.lines() {
        if is_code(line) {
            unpack(line, &mut plain).map_err(|it| it.at_line(Span::of_part(packed, line).line))?;
        } else {
            plain.push_str(line);
        }
        // A code with all of a level's rows needs no empty line after it.
        plain.push_str(if is_code(line) && line.matches('|').count() > 1 { "\n\n" } else { "\n" });
    }
    let mut drawing = text::read_characters(&plain)?;
    drawing.legend = Legend::Values;
    drawing.forget_lines();
    Ok(drawing)
}

fn unpack(code: &str, plain: &mut String) -> Result<(), Diagnostic> {
    let unpaired =
        || Diagnostic::error("bad-run-length", tr!("a bracket in this code has no partner"));
    let (mut count, mut open) = (None::<usize>, Vec::new());
    for sign in code.trim_end().trim_end_matches('|').chars() {
        let (start, times) = match (sign, sign.to_digit(10)) {
            (_, Some(digit)) => {
                count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
                continue;
            }
            ('(', _) => {
                open.push((plain.len(), count.take()));
                continue;
            }
            (')', _) => open.pop().ok_or_else(unpaired)?,
            _ => {
                plain.push(if sign == '|' { '\n' } else { sign });
                (plain.len() - 1, count.take())
            }
        };
        if let Some(times) = times {
            let part = plain.split_off(start);
            if part.len().saturating_mul(times).saturating_add(start) > text::MAX_BYTES {
                return Err(text::too_large());
            }
            plain.push_str(&part.repeat(times));
        }
    }
    if open.is_empty() { Ok(()) } else { Err(unpaired()) }
}
