//! Mazes as programs hold them: a list of lists of values, or a list of strings.

use super::characters::of_rows;
use super::comments::without_comments;
use super::line::Look;
use super::neighbours;
use super::rows::{self, Row, is_cell};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::level::shape;
use crate::core::limits::{MAX_NESTING, MAX_SIDE};
use crate::files::drawing::Drawing;
use crate::language::tr;

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];

pub fn read(text: &str) -> Result<Option<Drawing>, Diagnostic> {
    if text.trim_start().bytes().take_while(|byte| b"[{".contains(byte)).nth(MAX_NESTING).is_some()
    {
        return Err(shape::too_deep());
    }
    if !text.contains(OPENERS) {
        return Ok(None);
    }
    let text = &*without_comments(text);
    let (mut drawing, mut rest, mut skipped) = (Drawing::default(), text, Vec::new());
    let mut counter = LineCounter { text, at: 0, line: 1 };
    let is_alone = text.trim_start().starts_with('[');
    while let Some(opening) = rest.find(OPENERS) {
        rest = &rest[opening..];
        let (before, mut lists) = (&text[..text.len() - rest.len()], Vec::new());
        while lists.len() <= MAX_SIDE
            && let Some((values, after)) = list(rest)
        {
            lists.push((counter.line_of(rest), values));
            rest = skip_filling(after);
        }
        match &lists[..] {
            [] => rest = &rest[1..],
            [(line, values)] => add_strings(&mut drawing, values, *line)?,
            // In a program, short lists are more likely to be coordinates.
            _ if is_grid(&lists, if is_alone { 2 } else { 3 }) => {
                if lists.len() <= MAX_SIDE && rest.starts_with(OPENERS) {
                    let message =
                        tr!("this row of the array is cut off, or holds more than plain values");
                    return Err(
                        Diagnostic::error("bad-array", message).at_line(counter.line_of(rest))
                    );
                }
                add_lists(&mut drawing, &lists)?;
                // Whatever else stands in the list of rows would have made rows too.
                let code = before.trim_end();
                if code.ends_with([',', '+', '*']) {
                    skipped.push(lists[0].0 - before[code.len()..].matches('\n').count());
                }
                if (code.ends_with(OPENERS) || code.ends_with(',')) && !rest.starts_with(CLOSERS) {
                    let last = lists[lists.len() - 1].0;
                    skipped.push(if rest.is_empty() { last } else { counter.line_of(rest) });
                }
            }
            _ => {}
        }
    }
    if drawing.boards.is_empty() {
        return Ok(None);
    }
    skipped.dedup();
    drawing.warn(super::passed_over(&skipped));
    drawing.guess_legend();
    Ok(Some(drawing))
}

/// Finds the lines of places that come in order, in one pass.
struct LineCounter<'a> {
    text: &'a str,
    at: usize,
    line: usize,
}

impl LineCounter<'_> {
    fn line_of(&mut self, rest: &str) -> usize {
        let at = self.text.len() - rest.len();
        self.line += memchr::memchr_iter(b'\n', &self.text.as_bytes()[self.at..at]).count();
        self.at = at;
        self.line
    }
}

fn skip_filling(text: &str) -> &str {
    text.trim_start_matches(|it: char| it.is_ascii_whitespace() || it == ',')
}

/// The values of the list that opens `text`, if it holds no other list, and the text after it.
/// Strings keep their quotes.
fn list(text: &str) -> Option<(Vec<&str>, &str)> {
    // Far more than a row takes. It keeps a bracket that is never closed from costing much.
    const LONGEST: usize = 4 << 20;
    let mut rest = text.strip_prefix(OPENERS)?;
    let end = rest.find(|it| OPENERS.contains(&it) || CLOSERS.contains(&it));
    let end = end.filter(|&end| end < LONGEST && rest[end..].starts_with(CLOSERS))?;
    let (mut values, after) = (Vec::new(), &rest[end + 1..]);
    rest = &rest[..end];
    loop {
        rest = skip_filling(rest);
        let length = match rest.bytes().next() {
            None => return Some((values, after)),
            Some(quote @ (b'"' | b'\'')) => rest[1..].find(char::from(quote))? + 2,
            Some(_) => {
                rest.find(|it: char| it.is_ascii_whitespace() || it == ',').unwrap_or(rest.len())
            }
        };
        // One past the limit is enough to be refused.
        values.extend((values.len() <= MAX_SIDE).then_some(&rest[..length]));
        rest = &rest[length..];
    }
}

fn string(value: &str) -> Option<&str> {
    value.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
}

fn is_grid(lists: &[(usize, Vec<&str>)], narrowest: usize) -> bool {
    let values = || lists.iter().flat_map(|(_, values)| values);
    let cells = values().filter(|value| is_cell(string(value).unwrap_or(value))).count();
    lists[0].1.len() >= narrowest && 4 * cells > 3 * values().count()
}

fn add_lists(drawing: &mut Drawing, lists: &[(usize, Vec<&str>)]) -> Result<(), Diagnostic> {
    let mut rows = Vec::new();
    for (line, values) in lists {
        let cells = values.iter().map(|it| rows::symbol(drawing, string(it).unwrap_or(it)));
        let cells = cells.collect::<Result<_, _>>()?;
        rows.push(Row { line: *line, cells, empty_last_cells: 0 });
    }
    let board = rows::board(drawing, &rows, false)?;
    drawing.add(board)
}

/// Strings of one length that are mostly no words are the rows of a maze.
fn add_strings(drawing: &mut Drawing, values: &[&str], line: usize) -> Result<(), Diagnostic> {
    let Some(rows) = values.iter().map(|it| string(it)).collect::<Option<Vec<_>>>() else {
        return Ok(());
    };
    let width = rows.first().map_or(0, |row| row.chars().count());
    let drawn = neighbours::lines(&rows).into_iter().filter(|row| {
        row.text.chars().count() == width && !matches!(row.look, Look::Words | Look::Comment)
    });
    if width < 3 || rows.len() < 3 || 4 * drawn.count() < 3 * rows.len() {
        return Ok(());
    }
    let board = of_rows(drawing, &rows, Span { line, column: 1, len: 1 });
    let mut board = board.map_err(|refusal| refusal.at_line(line))?;
    board.place = None;
    drawing.add(board)
}
