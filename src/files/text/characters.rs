//! Mazes of one character a cell.

use super::boards::{self, Block, Line, doubt_at, is_usual, may_be_row};
use super::line::{is_comment, is_prose, title, value_of};
use super::posts;
use crate::core::diagnostic::Diagnostic;
use crate::core::level::GameLevel;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::files::drawing::{Crop, Cut, Drawing, Legend, is_blank, is_wall};
use crate::files::sokoban;
use crate::language::tr;

pub fn read(texts: &[&str]) -> Result<Drawing, Diagnostic> {
    let mut drawing = Drawing::new(Legend::Characters);
    let has_boxes = texts.iter().any(|text| text.contains('$'));
    let lines = classify(texts);
    let rows = texts.iter().zip(&lines).filter(|(_, line)| **line == Line::Cells);
    let tabs = rows.map(|(text, _)| text.bytes().take_while(|&it| it == b'\t').count()).min();
    for text in texts {
        // Tabs that indent every row alike are no cells.
        let text = &text.trim_end_matches('\t').replacen('\t', " ", tabs.unwrap_or(0));
        if has_boxes && sokoban::is_row(text) {
            drawing.push_text(&text.replace(['-', '_'], " "))?;
        } else {
            drawing.push_text(text)?;
        }
    }
    let mut blocks = boards::blocks(&mut drawing, &lines, |it, rows| block(it, texts, rows))?;
    for block in &mut blocks {
        block.doubt = block.doubt.take().or_else(|| near_miss(block, texts, &lines));
    }
    boards::settle(&mut drawing, blocks, lines.contains(&Line::Words))?;
    name_boards(&mut drawing, texts);
    Ok(drawing)
}

fn width(text: &str) -> usize {
    text.trim_end().chars().filter(|&it| it != '\u{FE0F}').count()
}

fn classify(texts: &[&str]) -> Vec<Line> {
    let longest = texts.iter().map(|text| text.len()).max().unwrap_or(0);
    let is_size = |text: &str| {
        let words = || text.split_whitespace();
        words().take(3).count() == 2 && words().all(|word| word.parse::<u16>().is_ok())
    };
    let by_itself = |text: &&str| match text.trim() {
        // Where a space is the free cell, a line of spaces may be a whole row.
        "" if text.len() == longest && longest > 0 => Line::Cells,
        "" => Line::Blank,
        body if is_prose(body) || is_size(body) => Line::Words,
        _ => Line::Cells,
    };
    let mut lines: Vec<_> = texts.iter().map(by_itself).collect();
    // What is learnt of one row reaches the others on the way down, and on the way back up.
    let downwards = (1..texts.len()).map(|row| (row, row - 1));
    let pairs = downwards.clone().chain(downwards.rev().map(|(below, row)| (row, below)));
    for (row, other) in pairs.clone() {
        if lines[row] == Line::Words && lines[other] == Line::Cells && continues(texts, row, other)
        {
            lines[row] = Line::Cells;
        }
    }
    for (row, other) in pairs {
        let beyond = (2 * row).checked_sub(other).and_then(|it| lines.get(it));
        if lines[other] == Line::Cells
            && lines[row] == Line::Cells
            && beyond != Some(&Line::Cells)
            && is_label(texts[row], texts[other])
        {
            lines[row] = Line::Words;
        }
    }
    lines
}

/// Letters between the same walls as the row beside them are cells, even if they spell a word. But
/// no row has a word and spaces between two unbroken walls: that is a title.
fn continues(texts: &[&str], row: usize, other: usize) -> bool {
    let ends =
        |row: usize| (texts[row].trim().chars().next(), texts[row].trim().chars().next_back());
    let is_unbroken = |text: &&str| text.trim().chars().all(is_wall);
    let is_shut_in = || {
        is_unbroken(&texts[other])
            && (2 * row).checked_sub(other).and_then(|it| texts.get(it)).is_none_or(is_unbroken)
    };
    width(texts[row]) == width(texts[other])
        && ends(row) == ends(other)
        && !is_comment(texts[row])
        && !(texts[row].trim().contains(' ') && is_shut_in())
}

/// Returns whether a line at the end of a block, such as `12` or `=====`, has nothing of its `row`.
fn is_label(text: &str, row: &str) -> bool {
    let signs = || text.chars().filter(|it| !it.is_whitespace());
    text.len() < 200
        && width(text) != width(row)
        && signs().any(|it| !is_usual(it))
        && signs().all(|it| !is_wall(it) && !row.contains(it))
        && !row.trim_start().starts_with('|')
}

fn block(drawing: &mut Drawing, texts: &[&str], rows: &[usize]) -> Block {
    let cut = boards::around(drawing, rows);
    if rows.len() > MAX_SIDE {
        // It will be refused, so a closer look would only make that slow.
        return Block::new(drawing, cut, None);
    }
    if let Some(cut) = posts::cut(drawing, &cut) {
        let mut block = Block::new(drawing, cut, None);
        block.is_closed = true;
        return block;
    }
    if let Some((cut, doubt)) = spaced(drawing, &cut) {
        return Block::new(drawing, cut, doubt);
    }
    let mut block = Block::new(drawing, cut, shifted_row(texts, rows));
    // In our own grids without dots, indentation and trailing spaces are free cells, unless walls
    // show that the board ends before them.
    if rows.iter().all(|&row| texts[row].bytes().all(|byte| b"#@ ".contains(&byte))) {
        if !block.is_closed {
            let right = rows.iter().map(|&row| texts[row].len()).max().unwrap_or(0);
            block.cut = boards::of_rows(rows, 0, right.max(1));
        } else if block.cut.crop.left > 0 {
            block.doubt =
                Some(doubt_at(rows[0], tr!("the spaces before this row may or may not be cells")));
        }
    }
    match *rows {
        _ if block.is_closed && is_doubled(drawing, &block.cut) => {
            let size = Size::new(rows.len(), block.cut.cols.len() / 2);
            let doubt = doubt_at(rows[0], tr!("each cell may be two characters wide"));
            Block::new(drawing, Cut::evenly(block.cut.crop, size), Some(doubt))
        }
        [ref above @ .., last]
            if !block.is_closed && !above.is_empty() && is_ruler(texts[last]) =>
        {
            let Crop { left, width, .. } = block.cut.crop;
            let has_guide =
                width > 1 && above.iter().all(|&row| texts[row].trim_end().ends_with('|'));
            let cut = boards::of_rows(above, left, left + width - usize::from(has_guide));
            Block::new(drawing, cut, Some(may_be_row(last)))
        }
        _ => block,
    }
}

/// Finds a row that is as long as all the others, but starts elsewhere. A stray space does that.
fn shifted_row(texts: &[&str], rows: &[usize]) -> Option<Diagnostic> {
    let indent = |row: usize| texts[row].len() - texts[row].trim_start().len();
    let shifted = rows.iter().find(|&&row| indent(row) != indent(rows[0]))?;
    let length = |row: usize| width(texts[row].trim());
    let reason = tr!("the spaces before this row may or may not be cells");
    let is_even = length(rows[0]) > 1 && rows.iter().all(|&row| length(row) == length(rows[0]));
    is_even.then(|| {
        doubt_at(if indent(*shifted) > indent(rows[0]) { *shifted } else { rows[0] }, reason)
    })
}

/// Returns whether the walls all come in pairs, as they do where cells are drawn to look square.
fn is_doubled(drawing: &Drawing, cut: &Cut) -> bool {
    let wall = drawing.at(cut.rows[0], cut.cols[0]);
    let is_pair =
        |row, pair: &[usize]| pair.iter().filter(|&&col| drawing.at(row, col) == wall).count() != 1;
    !is_blank(wall)
        && cut.cols.len().is_multiple_of(2)
        && !cut.symbols(drawing).any(|id| matches!(drawing.name(id), "." | "@"))
        && cut.rows.iter().all(|&row| cut.cols.chunks(2).all(|pair| is_pair(row, pair)))
}

fn is_ruler(text: &str) -> bool {
    text.trim().len() > 2 && text.trim().chars().all(|it| "-=+".contains(it))
}

/// Reads a grid with a space between every two cells. Rows of pillars have such gaps too, so it is
/// settled only if every cell has a symbol.
fn spaced(drawing: &Drawing, cut: &Cut) -> Option<(Cut, Option<Diagnostic>)> {
    let has_blank = |row: usize, first| {
        cut.cols[first..].iter().step_by(2).map(move |&col| is_blank(drawing.at(row, col)))
    };
    let has_dots = || cut.symbols(drawing).any(|id| drawing.name(id) == ".");
    let is_spaced = cut.cols.len() > 2
        && cut.cols.len() == cut.crop.width
        && cut.rows.iter().all(|&row| has_blank(row, 1).all(|it| it))
        && !has_blank(cut.rows[0], 0).any(|it| it)
        && (cut.rows.len() > 2 || has_dots());
    if !is_spaced {
        return None;
    }
    let doubt = cut.rows.iter().find(|&&row| has_blank(row, 0).any(|it| it)).map(|&row| {
        doubt_at(row, tr!("the space between each two cells may or may not be a cell"))
    });
    let size = Size::new(cut.rows.len(), cut.cols.len().div_ceil(2));
    Some((Cut { rows: cut.rows.clone(), ..Cut::evenly(cut.crop, size) }, doubt))
}

/// Finds a line of words that touches the block and has its walls, or its width where no wall shows
/// that the board has ended.
fn near_miss(block: &Block, texts: &[&str], lines: &[Line]) -> Option<Diagnostic> {
    let Crop { top, height, .. } = block.cut.crop;
    let above = top.checked_sub(1).map(|row| (row, top));
    let is_like_row = |&(row, edge): &(usize, usize)| {
        let corner =
            texts[edge].trim().chars().next().filter(|it| !it.is_alphanumeric() && *it != '.');
        let walls = || texts[row].chars().filter(|&it| is_wall(it) || Some(it) == corner).count();
        lines.get(row) == Some(&Line::Words)
            && !is_comment(texts[row])
            && (walls() > 1 || (!block.is_closed && width(texts[row]) == width(texts[edge])))
    };
    let (row, _) = above.into_iter().chain([(top + height, top + height - 1)]).find(is_like_row)?;
    Some(may_be_row(row))
}

/// Sokoban's collections put `Title:` under each board. Other collections put a line above it.
fn name_boards(drawing: &mut Drawing, texts: &[&str]) {
    let crops: Vec<_> = drawing.boards.iter().map(|board| board.cut.crop).collect();
    let is_filled = |text: &&&str| !text.trim().is_empty();
    for (index, board) in drawing.boards.iter_mut().enumerate() {
        let before = &texts[crops[..index].last().map_or(0, |it| it.bottom())..crops[index].top];
        let next = crops.get(index + 1);
        let after = &texts[crops[index].bottom()..next.map_or(texts.len(), |it| it.top)];
        let given =
            |text: &&str| value_of(text, "title").or(value_of(text, "name")).map(str::to_owned);
        let has_own_lines = next.is_none() || !after.iter().all(|text| is_filled(&text));
        let under =
            if has_own_lines { after.iter().take_while(is_filled).find_map(given) } else { None };
        let above = before.iter().rev().take_while(is_filled).find_map(given);
        let heading = if crops.len() > 1 { before.iter().rfind(is_filled) } else { None };
        let name = under.or(above).or(heading.map(|text| title(text).to_owned()));
        board.settings.header_mut().name = name.unwrap_or_default().into();
    }
}
