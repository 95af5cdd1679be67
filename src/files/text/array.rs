//! Mazes as programs hold them: a list of lists of values, or a list of strings.

use super::boards::{self, Block};
use super::comments::without_comments;
use super::line::is_prose;
use super::table::{self, is_cell};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::level::shape;
use crate::core::limits::{MAX_NESTING, MAX_SIDE};
use crate::files::drawing::{Drawing, Legend, check_cells};
use crate::language::tr;

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];

/// The drawing has the rows of every array, with an empty row after each array.
pub fn read(text: &str) -> Result<Drawing, Diagnostic> {
    if text.trim_start().bytes().take_while(|byte| b"[{".contains(byte)).nth(MAX_NESTING).is_some()
    {
        return Err(shape::too_deep());
    }
    let mut drawing = Drawing::new(Legend::Values);
    if !OPENERS.iter().any(|&it| text.contains(it)) {
        return Ok(drawing);
    }
    let text = &*without_comments(text);
    let (mut rest, mut blocks, mut cells) = (text, Vec::<Block>::new(), 0);
    let line_of = |part: &str| Span::of_part(text, &part[..0]).line;
    // In a program, short lists are more likely to be coordinates.
    let narrowest = if text.trim_start().starts_with('[') { 2 } else { 3 };
    while let Some(opening) = rest.find(OPENERS) {
        rest = &rest[opening..];
        let (first, top, mut lists) = (rest, drawing.size().rows, Vec::new());
        while lists.len() <= MAX_SIDE
            && let Some((values, after)) = list(rest)
        {
            lists.push(values);
            rest = skip_filling(after);
        }
        let mut has_more_rows = false;
        match &lists[..] {
            [] => rest = &rest[1..],
            [values] => drawn_rows(values).into_iter().try_for_each(|it| drawing.push_text(it))?,
            _ if is_grid(&lists, narrowest) => {
                if lists.len() <= MAX_SIDE && rest.starts_with(OPENERS) {
                    let message =
                        tr!("this row of the array is cut off, or holds more than plain values");
                    return Err(Diagnostic::error("bad-array", message).at_line(line_of(rest)));
                }
                for values in &lists {
                    table::push_row(&mut drawing, values.iter().map(|it| unquoted(it)))?;
                }
                // Whatever else stands in the list of rows would have made rows too.
                let code = text[..text.len() - first.len()].trim_end();
                has_more_rows = code.ends_with([',', '+', '*'])
                    || (code.ends_with(OPENERS) && !rest.starts_with(CLOSERS));
            }
            _ => {}
        }
        let rows: Vec<_> = (top..drawing.size().rows).collect();
        if rows.is_empty() {
            continue;
        }
        let mut block = array(&drawing, &rows);
        cells += block.cut.size().area();
        check_cells(cells)?;
        if has_more_rows {
            let reason =
                tr!("the program works out some rows of this array, and those are not read");
            block.doubt = Some(Diagnostic::error("choose-board", reason));
        }
        blocks.push(block);
        drawing.push_row(&[]);
    }
    boards::settle(&mut drawing, blocks, false)?;
    drawing.forget_lines();
    Ok(drawing)
}

/// An array says where each row ends, even one that ends in spaces.
fn array(drawing: &Drawing, rows: &[usize]) -> Block {
    let lengths = || rows.iter().map(|&row| drawing.row(row).len());
    let longest = lengths().max().unwrap_or(0);
    let reason = Diagnostic::error("choose-board", tr!("the rows of the array differ in length"));
    let doubt = lengths().any(|length| length < longest).then_some(reason);
    let mut block = Block::new(drawing, boards::of_rows(rows, 0, longest), doubt);
    block.is_rectangle = true;
    block
}

fn is_filling(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == b','
}

fn skip_filling(text: &str) -> &str {
    &text[text.bytes().take_while(|&it| is_filling(it)).count()..]
}

/// Returns the values of the list that opens `text`, if it holds no other list, and the text after it.
/// Strings keep their quotes.
fn list(text: &str) -> Option<(Vec<&str>, &str)> {
    // Far more than a row takes. It keeps a bracket that is never closed from costing much.
    const LONGEST: usize = 4 << 20;
    let mut rest = text.strip_prefix(OPENERS)?;
    let end = rest.bytes().position(|it| matches!(it, b'[' | b'{' | b'(' | b']' | b'}' | b')'));
    let end = end.filter(|&end| end < LONGEST && rest[end..].starts_with(CLOSERS))?;
    let (mut values, after) = (Vec::new(), &rest[end + 1..]);
    rest = &rest[..end];
    loop {
        rest = skip_filling(rest);
        let length = match rest.bytes().next() {
            None => return Some((values, after)),
            Some(quote @ (b'"' | b'\'')) => rest[1..].find(char::from(quote))? + 2,
            Some(_) => rest.bytes().position(is_filling).unwrap_or(rest.len()),
        };
        // One past the limit is enough to be refused.
        if values.len() <= MAX_SIDE {
            values.push(&rest[..length]);
        }
        rest = &rest[length..];
    }
}

fn string(value: &str) -> Option<&str> {
    value.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
}

fn unquoted(value: &str) -> &str {
    string(value).unwrap_or(value)
}

/// The members of an object, such as `{"x": 1, "y": 2}`, are no row.
fn is_grid(lists: &[Vec<&str>], narrowest: usize) -> bool {
    let values = || lists.iter().flatten();
    let cells = values().filter(|value| is_cell(unquoted(value))).count();
    lists[0].len() >= narrowest && 4 * cells > 3 * values().count() && !lists[0].contains(&":")
}

/// Returns the strings, if they mostly have one length and are neither words nor colours. They may
/// be joined by `+`.
fn drawn_rows<'a>(values: &[&'a str]) -> Vec<&'a str> {
    let strings = values.iter().filter(|it| **it != "+").map(|it| string(it));
    let rows = strings.collect::<Option<Vec<_>>>().unwrap_or_default();
    let width = rows.first().map_or(0, |row| row.chars().count());
    let is_colour =
        |row: &str| row.strip_prefix('#').is_some_and(|it| u32::from_str_radix(it, 16).is_ok());
    let is_walled = |row: &str| row.chars().next() == rows[0].chars().next() && !is_prose(rows[0]);
    let is_drawn = |row: &&&str| {
        row.chars().count() == width && !is_colour(row) && (!is_prose(row) || is_walled(row))
    };
    let is_maze =
        width > 2 && rows.len() > 2 && 4 * rows.iter().filter(is_drawn).count() >= 3 * rows.len();
    if is_maze { rows } else { Vec::new() }
}
