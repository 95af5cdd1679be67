//! Mazes of one character a cell.

use std::collections::HashSet;
use std::ops::Range;

use super::line::{Line, Look, cells, title, value_of};
use super::{blocks, neighbours};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::level::GameLevel;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::core::words::{is_unprintable, quoted};
use crate::files::drawing::{Board, Drawing, is_wall};
use crate::language::{Text, tr};

pub fn read(lines: &[&str]) -> Result<Option<Drawing>, Diagnostic> {
    let mut lines = neighbours::lines(lines);
    let first_remark = neighbours::remove_remarks(&mut lines);
    let mut boards = blocks::boards(&lines);
    if let [only] = &mut boards[..] {
        *only = with_rows_of_spaces(&lines, only.clone());
    }
    let (mut drawing, mut doubtful) = (Drawing::default(), Vec::new());
    for (index, rows) in boards.iter().enumerate() {
        let before = boards[..index].last().map_or(0, |it| it.end)..rows.start;
        let after = rows.end..boards.get(index + 1).map_or(lines.len(), |it| it.start);
        let mut board = board(&mut drawing, &lines[rows.clone()], rows.start + 1)?;
        let name = name(&lines[before.clone()], &lines[after.clone()], index, boards.len());
        board.settings.header_mut().name = name.unwrap_or_default().into();
        drawing.add(board)?;

        let around = before.chain(if index + 1 == boards.len() { after } else { 0..0 });
        doubtful.extend(around.filter(|&at| looks_drawn(&lines[at])).map(|at| at + 1));
        let above = rows.start.checked_sub(1).map(|at| (at, rows.start));
        let below = (rows.end < lines.len()).then_some((rows.end, rows.end - 1));
        for (at, edge) in above.into_iter().chain(below) {
            if is_like_row(&lines[at], &lines[edge], &lines[rows.clone()]) {
                doubtful.push(at + 1);
            }
        }
    }
    if boards.is_empty() {
        return Ok(None);
    }
    doubtful.sort_unstable();
    doubtful.dedup();
    drawing.warn(super::passed_over(&doubtful));
    drawing.warn(first_remark.map(|at| {
        let message = tr!("the text beside this row is not read as a part of the grid");
        Diagnostic::warning("skipped-lines", message).at_line(at + 1)
    }));
    drawing.guess_legend();
    Ok(Some(drawing))
}

/// Where a space is the free cell and the board is all there is, a line of spaces is a row.
fn with_rows_of_spaces(lines: &[Line], rows: Range<usize>) -> Range<usize> {
    let mut around = lines[..rows.start].iter().chain(&lines[rows.end..]);
    let is_ours = lines[rows.clone()].iter().all(|row| has_our_symbols(row.text));
    if !is_ours || is_dotted(&lines[rows.clone()]) || around.any(|line| line.look != Look::Blank) {
        return rows;
    }
    let has_cells = |line: &Line| !line.text.is_empty();
    let (first, last) = (lines.iter().position(has_cells), lines.iter().rposition(has_cells));
    first.zip(last).map_or(rows, |(first, last)| first..last + 1)
}

/// Whether a line that was left out is anything but a plain title, comment or size.
fn looks_drawn(line: &Line) -> bool {
    match line.look {
        Look::Blank | Look::Comment | Look::Ruler | Look::Words => false,
        Look::Numbers => line.width > 3 && !line.text.trim().contains([' ', ',', 'x']),
        Look::Maze | Look::Symbols => true,
    }
}

/// Whether a line that was left out, and touches the row `edge`, holds what the board is drawn with.
fn is_like_row(line: &Line, edge: &Line, board: &[Line]) -> bool {
    let is_as_wide = line.width == edge.width;
    match line.look {
        Look::Blank => false,
        Look::Ruler => is_as_wide && !edge.is_mostly(is_wall),
        _ => {
            // Its first rows show what a board is drawn with.
            let rows = board.iter().take(8).chain([edge]);
            let symbols: HashSet<_> = rows.flat_map(|row| row.text.chars()).collect();
            let shared = || line.text.chars().filter(|it| *it != ' ' && symbols.contains(it));
            // One `#` only starts a comment.
            shared().filter(|&it| is_wall(it)).count() > usize::from(!is_as_wide)
                || (line.look != Look::Numbers && shared().count() > (edge.width / 2).max(2))
        }
    }
}

/// Sokoban's collections put `Title:` under each board. Other collections put a line above it.
fn name<'a>(
    before: &[Line<'a>],
    after: &[Line<'a>],
    index: usize,
    boards: usize,
) -> Option<&'a str> {
    let is_filled = |line: &&Line| line.look != Look::Blank;
    let given = |line: &Line<'a>| value_of(line.text, "title").or(value_of(line.text, "name"));
    let has_own_lines = after.iter().any(|line| !is_filled(&line)) || index + 1 == boards;
    let under = after.iter().take_while(is_filled).find_map(given).filter(|_| has_own_lines);
    let above = || before.iter().rev().take_while(is_filled).find_map(given);
    let heading = || before.iter().rfind(is_filled).map(|line| title(line.text));
    under.or_else(above).or_else(|| heading().filter(|_| boards > 1))
}

/// Only in such a grid can trailing spaces be meant as cells.
fn has_our_symbols(row: &str) -> bool {
    row.bytes().all(|byte| b"#.@ ".contains(&byte))
}

fn is_dotted(rows: &[Line]) -> bool {
    rows.iter().any(|row| row.text.contains('.'))
}

/// `line` is the number of the first row's.
fn board(drawing: &mut Drawing, rows: &[Line], line: usize) -> Result<Board, Diagnostic> {
    Size::checked(rows.len(), 1, MAX_SIDE)?;
    // Where dots are the free cells, the white space around the board is none.
    let is_dotted = is_dotted(rows);
    let is_ours = rows.iter().all(|row| has_our_symbols(row.text.trim_end()));
    let margin = |row: &Line| row.text.bytes().take_while(|byte| b" \t".contains(byte)).count();
    let filled = rows.iter().filter(|row| is_dotted && row.look != Look::Blank);
    let indent = filled.map(margin).min().unwrap_or(0);
    let texts = rows.iter().map(|row| match row.text {
        text if is_dotted => text.trim_end().get(indent..).unwrap_or_default(),
        text if is_ours => text.trim_end_matches('\t'),
        text => text.trim_end(),
    });
    let mut texts: Vec<_> = texts.collect();
    let is_spaced = is_spaced(&texts, is_dotted);
    if is_spaced {
        texts = texts.into_iter().map(str::trim_end).collect();
    }
    if drawing.warnings.is_empty() {
        drawing.warn(doubt(&texts, is_dotted, is_spaced, line));
    }
    let corner = Span { line, column: indent + 1, len: if is_spaced { 2 } else { 1 } };
    of_rows(drawing, &texts, corner)
}

/// Takes every `corner.len`th character, and fills short rows with free cells.
pub fn of_rows(drawing: &mut Drawing, rows: &[&str], corner: Span) -> Result<Board, Diagnostic> {
    let width = rows.iter().map(|row| cells(row).count().div_ceil(corner.len)).max();
    let size = Size::checked(rows.len(), width.unwrap_or(0), MAX_SIDE)?;
    let (mut symbols, space) = (Vec::with_capacity(size.area()), drawing.character(' ')?);
    for (row, text) in rows.iter().enumerate() {
        for (offset, symbol) in cells(text).enumerate().step_by(corner.len) {
            if is_unprintable(symbol) || matches!(symbol, '\u{FFFD}' | '\u{200B}' | '\u{FEFF}') {
                let span = Span { line: corner.line + row, column: corner.column + offset, len: 1 };
                return Err(bad_cell(symbol).at_span(span));
            }
            symbols.push(drawing.character(symbol)?);
        }
        symbols.resize((row + 1) * size.cols, space);
    }
    Ok(Board { place: Some(corner), ..Board::new(size, symbols) })
}

/// Whether a space stands between every two cells. Without dots, only a wall all round shows it:
/// rows of pillars have such gaps too.
fn is_spaced(rows: &[&str], is_dotted: bool) -> bool {
    let has_gaps = |row: &&str| cells(row).skip(1).step_by(2).all(|it| it == ' ');
    let is_side = |row: &str| row.chars().next() == rows[0].chars().next();
    let is_lid = |row: &str| {
        let walls = cells(row).filter(|it| *it != ' ').count();
        walls > 2 && walls + 1 >= cells(row.trim_end()).count().div_ceil(2)
    };
    let is_ringed = || {
        rows.len() > 2
            && is_lid(rows[0])
            && is_lid(rows[rows.len() - 1])
            && rows.iter().filter(|row| !is_side(row)).count() <= (rows.len() / 4).min(2)
            && rows.iter().any(|row| row.contains("   "))
    };
    rows.iter().all(has_gaps)
        && rows.iter().any(|row| row.trim().contains(' '))
        && (is_dotted || is_ringed())
}

/// Where white space might have been meant otherwise.
fn doubt(rows: &[&str], is_dotted: bool, is_spaced: bool, line: usize) -> Option<Diagnostic> {
    if is_spaced && !is_dotted {
        let message = tr!("the space between each two cells is not read as a cell");
        return Some(Diagnostic::warning("spaced-grid", message).at_line(line));
    }
    // Other games use dots and spaces side by side.
    let is_ours = || rows.iter().all(|row| has_our_symbols(row));
    let (row, message) = if let Some(row) = rows.iter().position(|row| row.is_empty()) {
        let message = tr!(
            "this empty line is read as a row of free cells; if it parts two boards, put a title there"
        );
        (row, message)
    } else if is_dotted && !is_spaced && is_ours() {
        let message =
            tr!("a space is a free cell, as `.` is; remove any that are not meant as cells");
        (rows.iter().position(|row| row.contains(' '))?, message)
    } else {
        return None;
    };
    Some(Diagnostic::warning("space-is-cell", message).at_line(line + row))
}

fn bad_cell(symbol: char) -> Diagnostic {
    let symbol = match symbol {
        '\t' => tr!("a tab"),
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
