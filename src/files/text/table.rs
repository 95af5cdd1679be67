//! Mazes from spreadsheets and programs: values between commas, semicolons, tabs or spaces.

use super::line::{Line, Look};
use super::margins::Block;
use super::records::Records;
use super::rows::{self, Row, is_cell, number};
use crate::core::diagnostic::Diagnostic;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::files::drawing::{Drawing, SymbolId, check_cells, is_wall};
use crate::language::tr;

pub fn read(text: &str, lines: &[&str]) -> Result<Option<Drawing>, Diagnostic> {
    let Some(separator) = separator(lines) else { return Ok(None) };
    let mut drawing = Drawing::default();
    let empty = drawing.symbol("")?;
    let (mut blocks, mut skipped) = blocks(&mut drawing, text, separator)?;
    let free = [drawing.character('0')?, drawing.character('.')?];
    let is_free = |row: &Row| row.cells.iter().any(|cell| free.contains(cell));
    let names_free = blocks.iter().flat_map(|block| &block.rows).skip(1).any(is_free);
    for block in &mut blocks {
        if names_free {
            block.remove_empty_cells(empty);
        }
        remove_headings(&drawing, &mut block.rows, &mut skipped);
        if !names_free {
            skipped.extend(block.settle_empty_cells(empty));
        }
    }
    let is_alone =
        blocks.len() == 1 && lines.iter().filter(|it| !it.trim().is_empty()).count() == 1;
    for rows in blocks.iter().flat_map(|block| boards(&block.rows)) {
        if rows.iter().all(|row| row.cells.len() < 2) || (rows.len() == 1 && !is_alone) {
            skipped.extend(rows.iter().filter(|row| !row.cells.is_empty()).map(|row| row.line));
            continue;
        }
        if let Some([above, _]) =
            rows.array_windows().find(|[above, row]| row.line > above.line + 1)
            && drawing.warnings.is_empty()
        {
            let message =
                tr!("this empty line is passed over; if it parts two boards, put a title there");
            drawing.warn(Diagnostic::warning("skipped-lines", message).at_line(above.line + 1));
        }
        let board = rows::board(&mut drawing, rows, !names_free)?;
        drawing.add(board)?;
    }
    if drawing.boards.is_empty() {
        return Ok(None);
    }
    drawing.warn(super::passed_over(&skipped));
    drawing.guess_legend();
    Ok(Some(drawing))
}

/// The one that makes rows of the most lines.
fn separator(lines: &[&str]) -> Option<u8> {
    let head = &lines[..lines.len().min(200)];
    let is_row = |line: &str, separator: u8| {
        // Long enough to reach the last cell of a row that is otherwise empty.
        let line = &line[..line.floor_char_boundary(2 * MAX_SIDE)];
        let values = line.split(char::from(separator)).map(|it| it.trim().trim_matches('"'));
        let values: Vec<_> = values.filter(|it| !it.is_empty()).take(16).collect();
        match separator {
            b' ' => values.len() > 1 && values.iter().all(|it| number(it).is_some()),
            _ => {
                line.trim_matches('\t').contains(char::from(separator))
                    && !values.is_empty()
                    && !line.starts_with("; ")
                    && values.iter().all(|it| is_cell(it))
            }
        }
    };
    let count = |separator| head.iter().filter(|line| is_row(line, separator)).count();
    let (rows, separator) =
        [b' ', b',', b'\t', b';'].map(|it| (count(it), it)).into_iter().max_by_key(|it| it.0)?;
    // A drawn maze may have a header of numbers, or commas as its floor.
    let is_drawn = |line: &&&str| {
        let Line { look, text, .. } = Line::new(line);
        let is_solid = look == Look::Numbers && !text.trim().contains([' ', '\t', ',']);
        !is_row(line, separator) && (matches!(look, Look::Maze | Look::Symbols) || is_solid)
    };
    let drawn: Vec<_> = head.iter().filter(is_drawn).collect();
    let walled = drawn.iter().filter(|line| line.contains(is_wall)).count();
    let is_lone_header = rows == 1 && !drawn.is_empty();
    (rows > 0 && walled < 2 && drawn.len() <= rows && !is_lone_header).then_some(separator)
}

/// The rows between titles, without their empty last cells, and the lines that might have been rows.
fn blocks(
    drawing: &mut Drawing,
    text: &str,
    separator: u8,
) -> Result<(Vec<Block>, Vec<usize>), Diagnostic> {
    let (mut blocks, mut skipped, mut cells) = (Vec::new(), Vec::new(), 0);
    let (mut block, empty) = (Block::default(), drawing.symbol("")?);
    let mut records = Records::new(text, separator);
    while let Some(line) = records.advance() {
        let values = || records.values().filter(|it| separator != b' ' || !it.is_empty());
        let (mut length, mut filled, mut words) = (0, 0, 0);
        for (index, value) in values().enumerate().filter(|(_, value)| !value.is_empty()) {
            (length, filled) = (index + 1, filled + 1);
            words += usize::from(!is_cell(value));
        }
        let count = values().count();
        let first = values().find(|it| !it.is_empty());
        let is_walled =
            || filled > 1 && first.is_some_and(is_cell) && first == values().nth(length - 1);
        // Words are marks where they stand between walls, or are few in a row that is not the first.
        if words > 0 && !is_walled() && (2 * words >= filled || block.rows.is_empty()) {
            let is_in_cells = separator != b' ' && count > 1;
            let may_be_row = is_in_cells && (filled > 1 || !block.is_finished(empty));
            skipped.extend((may_be_row || 2 * words < filled).then_some(line));
            blocks.push(Block { has_title_below: true, ..block });
            block = Block { has_title_above: true, ..Block::default() };
            continue;
        }
        cells += length;
        check_cells(cells)?;
        // A row may have a number before it.
        Size::checked(1, length.max(1), MAX_SIDE + 1).map_err(|it| it.at_line(line))?;
        let cells = values().take(length).map(|value| rows::symbol(drawing, value));
        if length > 0 || count > 1 {
            let cells = cells.collect::<Result<_, _>>()?;
            block.rows.push(Row { line, cells, empty_last_cells: count - length });
        }
    }
    blocks.push(block);
    blocks.retain(|block| !block.rows.is_empty());
    Ok((blocks, skipped))
}

/// Takes away a first line with the size, and the numbers or letters of columns and rows.
fn remove_headings(drawing: &Drawing, rows: &mut Vec<Row>, skipped: &mut Vec<usize>) {
    let name = |cell: SymbolId| drawing.symbols[usize::from(cell)].name.as_str();
    let counts_up = |cells: &[SymbolId]| {
        let place = |cell| match name(cell).as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(usize::from(*letter)),
            _ => name(cell).parse::<u16>().ok().map(usize::from),
        };
        let follows = |[one, next]: &[SymbolId; 2]| {
            place(*one).is_some_and(|one| place(*next) == Some(one + 1))
        };
        cells.len() > 2 && cells.array_windows().all(follows)
    };
    if let [first, second, ..] = &rows[..] {
        let is_length = |cell| {
            name(cell)
                .parse()
                .is_ok_and(|it: usize| it == rows.len() - 1 || it == second.cells.len())
        };
        let is_size = matches!(first.cells.len(), 1 | 2)
            && first.cells.len() < second.cells.len()
            && first.cells.iter().copied().all(is_length);
        let labels = match &first.cells[..] {
            [corner, rest @ ..] if name(*corner) == "empty" => rest,
            all => all,
        };
        if is_size || counts_up(labels) {
            skipped.extend((!is_size).then_some(first.line));
            rows.remove(0);
        }
    }
    let firsts: Option<Vec<_>> = rows.iter().map(|row| row.cells.first().copied()).collect();
    if firsts.is_some_and(|firsts| counts_up(&firsts)) {
        for row in rows {
            row.cells.remove(0);
        }
    }
}

/// Cuts at the empty lines that cannot lie within one board.
fn boards(rows: &[Row]) -> Vec<&[Row]> {
    let parts: Vec<_> = rows.chunk_by(|above, row| row.line == above.line + 1).collect();
    let width = |rows: &[Row]| rows.iter().map(|row| row.cells.len()).max();
    let is_lid = |row: &Row| {
        let same = row.cells.iter().filter(|&cell| Some(cell) == row.cells.first()).count();
        4 * same >= 3 * row.cells.len()
    };
    let is_closed =
        |rows: &[Row]| rows.len() > 2 && is_lid(&rows[0]) && is_lid(&rows[rows.len() - 1]);
    let (mut boards, mut start, mut end) = (Vec::new(), 0, 0);
    for (index, part) in parts.iter().enumerate() {
        end += part.len();
        let is_last = parts.get(index + 1).is_none_or(|next| {
            part.len().min(next.len()) > 1
                && (width(part) != width(next) || (is_closed(part) && is_closed(next)))
        });
        if is_last {
            boards.push(&rows[start..end]);
            start = end;
        }
    }
    boards
}
