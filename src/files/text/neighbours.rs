//! What a line turns out to be, given the row that it touches.

use super::line::{Line, Look};
use crate::files::drawing::{is_usual, is_wall};

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Each line's index with that of the line above it, and then, going back up, with that below it.
/// So what is learnt of one row reaches all the others.
pub fn down_and_up(lines: usize) -> impl Iterator<Item = (usize, usize)> {
    let downwards = (1..lines).map(|index| (index, index - 1));
    downwards.clone().chain(downwards.rev().map(|(below, index)| (index, below)))
}

/// Letters between the same walls of letters as the row beside them are cells, not words.
pub fn lines<'a>(texts: &[&'a str]) -> Vec<Line<'a>> {
    let mut lines: Vec<_> = texts.iter().copied().map(Line::new).collect();
    let ends = |line: Line| {
        let body = line.text.trim();
        [body.chars().next(), body.chars().next_back()]
    };
    for (index, other) in down_and_up(lines.len()) {
        let (line, row) = (lines[index], lines[other]);
        if line.look == Look::Words
            && matches!(row.look, Look::Maze | Look::Symbols)
            && line.width == row.width
            && ends(line) == ends(row)
            && ends(line).into_iter().flatten().all(char::is_alphabetic)
        {
            lines[index].look =
                if line.text.contains(is_usual) { Look::Maze } else { Look::Symbols };
        }
    }
    lines
}

/// Cuts rows out of the lines that they share with a remark or with code. Gives the first's index.
pub fn remove_remarks(lines: &mut [Line]) -> Option<usize> {
    let mut cut = Vec::new();
    for (index, other) in down_and_up(lines.len()) {
        if let Some(row) = row_within(&lines[index], &lines[other]) {
            lines[index] = row;
            cut.push(index);
        }
    }
    cut.into_iter().min()
}

/// The start or the end of `line`, if that is a row as wide as `row`.
fn row_within<'a>(line: &Line<'a>, row: &Line) -> Option<Line<'a>> {
    let is_row = |line: &Line| {
        let body = line.text.trim();
        line.look == Look::Maze
            && line.width == row.width
            && body.len() > 2
            && body.starts_with(is_usual)
            && body.ends_with(is_usual)
    };
    if line.width <= row.width || !is_row(row) {
        return None;
    }
    let text = line.text.trim_end();
    let (head, after) = text.split_at(text.char_indices().nth(row.width)?.0);
    let (before, tail) = text.split_at(text.char_indices().nth_back(row.width - 1)?.0);
    // A title such as `##### Cave #####` has walls on both sides.
    let is_remark = after.starts_with(char::is_whitespace)
        && super::is_prose(after)
        && !after.ends_with(is_wall);
    let head = (is_remark || after.starts_with(QUOTES)).then_some(head);
    let tail = before.ends_with(QUOTES).then_some(tail);
    head.into_iter().chain(tail).map(Line::new).find(is_row)
}
