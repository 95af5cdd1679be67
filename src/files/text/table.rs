//! Mazes from spreadsheets and programs: values between commas, semicolons, tabs or spaces.

use super::boards::{self, Block, Line, doubt_at, may_be_row};
use super::line::is_prose;
use super::records::Records;
use crate::core::diagnostic::Diagnostic;
use crate::core::limits::MAX_SIDE;
use crate::files::drawing::{Drawing, EMPTY, Legend, SymbolId, check_cells, is_wall};
use crate::language::tr;

/// Returns whether this is a number, a truth value, one character or nothing.
pub fn is_cell(value: &str) -> bool {
    value.len() < 2 || value.chars().nth(1).is_none() || number(value).is_some()
}

/// Programs write the same number in many ways: `1`, `1.0`, `1,0`, `1.000e+00`, `TRUE`.
fn number(value: &str) -> Option<f64> {
    if !value.starts_with(|it: char| it.is_ascii_digit() || it == '-') {
        let truth = ["false", "true"].iter().position(|it| it.eq_ignore_ascii_case(value));
        return truth.map(|truth| truth as f64);
    }
    let with_comma = || value.replace(',', ".").parse().ok();
    value.parse().ok().or_else(with_comma).filter(|number: &f64| number.is_finite())
}

/// Adds a row of values, and returns how many they are.
pub fn push_row<'a>(
    drawing: &mut Drawing,
    values: impl Iterator<Item = &'a str>,
) -> Result<usize, Diagnostic> {
    let mut row = Vec::new();
    for value in values {
        row.push(if let [character] = *value.as_bytes() {
            drawing.character(character.into())?
        } else if let Some(number) = number(value) {
            drawing.symbol(&(number + 0.0).to_string())?
        } else {
            drawing.symbol(value)?
        });
    }
    drawing.push_row(&row);
    Ok(row.len())
}

/// Words are cells too between equal walls, among cells, or where they repeat as no heading's do.
fn classify<'a>(values: impl Iterator<Item = &'a str>) -> Line {
    let filled: Vec<_> = values.filter(|it| !it.is_empty()).take(32).collect();
    let fits = || {
        let again = (1..filled.len()).filter(|&index| filled[..index].contains(&filled[index]));
        let cells = filled.iter().filter(|it| is_cell(it)).count();
        filled.first() == filled.last()
            || (is_cell(filled[0]) && 2 * cells > filled.len())
            || 2 * again.count() >= filled.len()
    };
    match filled.len() {
        0 => Line::Blank,
        count if filled.iter().all(|it| is_cell(it)) || (count > 2 && fits()) => Line::Cells,
        _ => Line::Words,
    }
}

/// Returns the separator that makes rows of the most lines, and whether the text is a table at all.
pub fn separator(lines: &[&str]) -> (u8, bool) {
    let head = &lines[..lines.len().min(200)];
    let is_row = |line: &str, separator: u8| {
        // This is long enough to reach the last cell of a row that is otherwise empty.
        let line = &line[..line.floor_char_boundary(2 * MAX_SIDE)];
        let values = line.split(char::from(separator)).map(|it| it.trim().trim_matches('"'));
        if separator == b' ' {
            let numbers: Vec<_> = values.filter(|it| !it.is_empty()).take(16).map(number).collect();
            return numbers.len() > 1 && !numbers.contains(&None);
        }
        line.trim_matches('\t').contains(char::from(separator))
            && !line.starts_with("; ")
            && classify(values) == Line::Cells
    };
    let count = |separator| head.iter().filter(|line| is_row(line, separator)).count();
    let counts = [b' ', b'\t', b';', b','].map(|it| (count(it), it));
    // A decimal comma makes rows too, so a semicolon or a tab wins a tie.
    let best =
        counts.into_iter().max_by_key(|&(rows, it)| (rows, rows > 0 && b";\t".contains(&it)));
    let (rows, separator) = best.unwrap_or_default();
    // A drawn maze may have a header of numbers, or commas as its floor.
    let is_drawn = |line: &&&str| {
        let has_signs =
            line.contains(|it: char| !it.is_whitespace() && it != char::from(separator));
        has_signs
            && !is_row(line, separator)
            && !is_prose(line)
            && line.trim().parse::<u8>().is_err()
    };
    let drawn: Vec<_> = head.iter().filter(is_drawn).collect();
    let walled = drawn.iter().filter(|line| line.contains(is_wall)).count();
    (separator, rows > drawn.len() && walled < 2)
}

pub fn read(text: &str, separator: u8) -> Result<Drawing, Diagnostic> {
    let (mut drawing, mut lines, mut cells) = (Drawing::new(Legend::Values), Vec::new(), 0);
    let mut records = Records::new(text, separator);
    while let Some(line) = records.advance() {
        while lines.len() + 1 < line {
            drawing.push_row(&[]);
            lines.push(Line::Blank);
        }
        let values = records.values().filter(|it| separator != b' ' || !it.is_empty());
        cells += push_row(&mut drawing, values.clone())?;
        check_cells(cells)?;
        lines.push(classify(values));
    }
    mark_size_line(&drawing, &mut lines);
    let rows: Vec<_> = (0..lines.len()).filter(|&row| lines[row] == Line::Cells).collect();
    let is_free = |id: &SymbolId| matches!(drawing.name(*id), "0" | ".");
    let names_free = rows.iter().any(|&row| drawing.row(row).iter().any(is_free));
    let mut blocks = boards::blocks(&mut drawing, &lines, |it, rows| block(it, rows, names_free))?;
    let has_words = lines.contains(&Line::Words);
    let has_empty_cells =
        (0..lines.len()).any(|row| lines[row] != Line::Words && drawing.row(row).contains(&EMPTY));
    if !names_free && has_empty_cells && !blocks.iter().all(|it| it.is_closed) {
        blocks = vec![whole_sheet(&drawing, &lines)];
    }
    for block in blocks.iter_mut().filter(|it| !it.is_closed && it.doubt.is_none()) {
        let beside = block.cut.crop.top.checked_sub(1).into_iter().chain([block.cut.crop.bottom()]);
        let is_like_row = |&row: &usize| {
            lines.get(row) == Some(&Line::Words)
                && separator != b' '
                && drawing.row(row).iter().filter(|&&id| id != EMPTY).count() > 1
        };
        block.doubt = beside.into_iter().find(is_like_row).map(may_be_row);
    }
    boards::settle(&mut drawing, blocks, has_words)?;
    Ok(drawing)
}

/// A first line of one or two numbers that are the height or the width of the rest is no row.
fn mark_size_line(drawing: &Drawing, lines: &mut [Line]) {
    let rows: Vec<_> = (0..lines.len()).filter(|&row| lines[row] == Line::Cells).collect();
    let [first, second, ..] = rows[..] else { return };
    let sides = [rows.len() - 1, drawing.row(second).len()];
    let values: Vec<_> = drawing.row(first).iter().filter(|&&id| id != EMPTY).collect();
    let is_side =
        |id: &&SymbolId| drawing.name(**id).parse().is_ok_and(|it| it > 1 && sides.contains(&it));
    if values.len() <= 2 && sides[1] > 2 && values.iter().all(is_side) {
        lines[first] = Line::Words;
    }
}

/// `names_free` says that free cells have a symbol, so that an empty cell is a missing one.
pub fn block(drawing: &Drawing, rows: &[usize], names_free: bool) -> Block {
    let mut cut = boards::around(drawing, rows);
    let counts_up = |ids: Vec<SymbolId>| {
        let place = |id| match drawing.name(id).as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(usize::from(*letter)),
            _ => drawing.name(id).parse::<u16>().ok().map(usize::from),
        };
        let places: Vec<_> = ids.into_iter().skip_while(|&id| id == EMPTY).map(place).collect();
        places.len() > 2
            && places.array_windows().all(|[one, next]| one.is_some_and(|it| Some(it + 1) == *next))
    };
    let has_top = rows.len() > 1 && counts_up(drawing.in_columns(rows[0], &cut.cols).collect());
    let body = &rows[usize::from(has_top)..];
    let has_side = cut.cols.len() > 1
        && counts_up(body.iter().map(|&row| drawing.at(row, cut.cols[0])).collect());
    let doubt = if has_top || has_side {
        cut = boards::of_rows(body, cut.crop.left + usize::from(has_side), cut.crop.right());
        Some(doubt_at(rows[0], tr!("the first row or column may only number the others")))
    } else {
        let is_short =
            |row: &&usize| names_free && drawing.in_columns(**row, &cut.cols).any(|id| id == EMPTY);
        rows.iter()
            .find(is_short)
            .map(|&row| doubt_at(row, tr!("this row lacks a cell that others have")))
    };
    Block::new(drawing, cut, doubt)
}

/// Where free cells are empty and no wall goes all round, the board is the whole sheet.
fn whole_sheet(drawing: &Drawing, lines: &[Line]) -> Block {
    let is_row = |row: &usize| match lines[*row] {
        Line::Blank => drawing.row(*row).len() > 1,
        line => line == Line::Cells,
    };
    let rows: Vec<_> = (0..lines.len()).filter(is_row).collect();
    let doubt = lines.iter().position(|&it| it == Line::Words).map(may_be_row);
    let mut block = Block::new(drawing, boards::of_rows(&rows, 0, drawing.size().cols), doubt);
    block.is_rectangle = true;
    block
}
