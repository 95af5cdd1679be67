//! The codes of the Google Snake level editor, such as `17x15 W1,2 S5,6 A3,4`, alone or in a list.

use std::collections::BTreeMap;

use super::drawing::{Drawing, Legend, Meaning, SymbolId, second_start};
use super::text::{is_prose, passed_over, title};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::direction::Direction;
use crate::core::level::GameLevel;
use crate::core::limits::MAX_SIDE;
use crate::core::position::{Position, Size};
use crate::core::snake::{Borders, Start};
use crate::core::words::quoted;
use crate::language::{Text, tr};

/// This is more than the largest board has cells. Lines count too.
const MAX_ENTRIES: usize = 2_000_000;
/// The game's own snake is this long.
const START_LENGTH: u32 = 4;
/// Any of these stands between a board's width and its height.
const TIMES: [char; 3] = ['x', 'X', '×'];

/// A board whose entries are still being read.
struct Board {
    name: String,
    size: Size,
    cells: Vec<SymbolId>,
    start: Option<Position>,
}

/// Returns whether `text` starts with a size, and has no words.
pub fn may_be_in(text: &str) -> bool {
    text.split_whitespace().next().and_then(dimensions).is_some() && !text.lines().any(is_prose)
}

/// Returns the width and height in a code's first word.
fn dimensions(word: &str) -> Option<(usize, usize)> {
    pair(word, &TIMES)
}

/// Whether a line of `text` starts with a size that an entry follows, or is a label and a code.
pub fn is_in(text: &str) -> bool {
    // This quick search spares most mazes the slow one.
    if !text.contains(',') || !TIMES.iter().any(|&sign| text.contains(sign)) {
        return false;
    }
    let mut is_after_size = false;
    text.lines().any(|line| {
        let is_all_code =
            |code: &str| code.split_whitespace().skip(1).all(|it| entry(it).is_some());
        label(line, line).is_some_and(|label| is_all_code(&line[label.len()..]))
            || line.split_whitespace().take(2).enumerate().any(|(index, word)| {
                let follows =
                    std::mem::replace(&mut is_after_size, index == 0 && dimensions(word).is_some());
                follows && entry(word).is_some()
            })
    })
}

fn is_code(word: &str) -> bool {
    dimensions(word).is_some() || entry(word).is_some()
}

/// What `line` says before a board's size, such as `Hard: `. `onwards` is the text from that line
/// on, since the entries may start on the next.
fn label<'a>(line: &'a str, onwards: &str) -> Option<&'a str> {
    let size = line.split_whitespace().find(|word| is_code(word))?;
    let label = &line[..size.as_ptr().addr() - line.as_ptr().addr()];
    dimensions(size)?;
    entry(onwards[label.len() + size.len()..].split_whitespace().next()?)?;
    label.contains(char::is_alphanumeric).then_some(label)
}

pub fn read(text: &str) -> Result<Drawing, Diagnostic> {
    let mut drawing = Drawing::new(Legend::Fixed);
    let [free, wall] = [drawing.character('.')?, drawing.character('W')?];
    let (mut board, mut dropped, mut entries) = (None::<Board>, BTreeMap::new(), 0);
    let mut count = |part| {
        entries += 1;
        if entries <= MAX_ENTRIES {
            return Ok(());
        }
        let message = tr!("the code passes the limit of {limit} entries", limit = MAX_ENTRIES);
        Err(Diagnostic::error("too-large", message).at_span(Span::of_part(text, &text[part..part])))
    };
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let mut skipped = Vec::new();
    for (index, line) in text.lines().enumerate() {
        count(offset(line))?;
        let mut label = label(line, &text[offset(line)..]);
        if label.is_none() && !line.split_whitespace().take(2).any(is_code) && is_prose(line) {
            skipped.extend(line.split_whitespace().any(is_code).then_some(index + 1));
            continue;
        }
        for word in line[label.map_or(0, str::len)..].split_whitespace() {
            count(offset(word))?;
            let placed = |problem: Diagnostic| problem.at_span(Span::of_part(text, word));
            match (entry(word), &mut board) {
                (Some((letter @ ('W' | 'S'), at)), Some(board)) => {
                    put(board, letter, at, wall, word).map_err(placed)?;
                }
                (Some((letter, _)), Some(_)) => *dropped.entry(letter).or_default() += 1,
                _ => {
                    let (cols, rows) = dimensions(word).ok_or_else(|| placed(bad_entry(word)))?;
                    let size = Size::checked(rows, cols, MAX_SIDE).map_err(placed)?;
                    let name = title(label.take().unwrap_or_default()).trim_end_matches(':').into();
                    let next = Board { name, size, cells: vec![free; size.area()], start: None };
                    board.replace(next).map_or(Ok(()), |full| add(&mut drawing, full))?;
                }
            }
        }
    }
    let last = board.ok_or_else(|| bad_entry(text.trim_start()))?;
    add(&mut drawing, last)?;
    drawing.explain(|symbol| if symbol.name == "W" { Meaning::Barrier } else { Meaning::Free });
    drawing.warnings.extend(passed_over(&skipped));
    drawing.warnings.extend((!dropped.is_empty()).then(|| left_out(dropped)));
    Ok(drawing)
}

fn put(
    board: &mut Board,
    letter: char,
    at: Position,
    wall: SymbolId,
    word: &str,
) -> Result<(), Diagnostic> {
    let size = board.size;
    if !size.contains(at) {
        let message =
            tr!("{word} is off the {size} board; x and y count from 0", word = quoted(word), size);
        return Err(Diagnostic::error("off-board", message));
    }
    if letter == 'W' {
        board.cells[size.index(at)] = wall;
    } else if let Some(first) = board.start.replace(at)
        && first != at
    {
        return Err(second_start(first, at));
    }
    Ok(())
}

/// Without a start, the game's own snake is used: a quarter across and half-way down.
fn add(drawing: &mut Drawing, Board { name, size, cells, start }: Board) -> Result<(), Diagnostic> {
    let board = drawing.push_board(size, &cells)?;
    board.settings.header_mut().name = name.into();
    board.settings.borders = Borders::Solid;
    if let Some(at) = start {
        board.set_start(Start { at, heading: Direction::Right });
    } else {
        board.usual_start = Some(Position::new(size.rows / 2, size.cols / 4));
        board.settings.start_length = START_LENGTH;
    }
    Ok(())
}

/// The capital letter and the cell of a word such as `W1,2`.
fn entry(word: &str) -> Option<(char, Position)> {
    let mut characters = word.chars();
    let letter = characters.next().filter(char::is_ascii_alphabetic)?;
    let (col, row) = pair(characters.as_str(), &[','])?;
    Some((letter.to_ascii_uppercase(), Position::new(row, col)))
}

fn bad_entry(word: &str) -> Diagnostic {
    let message = match entry(word) {
        Some(_) => {
            tr!("{word} stands before the board's size, such as `17x15`", word = quoted(word))
        }
        None => tr!("{word} is not a letter with x,y, such as `W3,4`", word = quoted(word)),
    };
    Diagnostic::error("bad-entry", message)
}

/// The warning about the entries that were dropped, given how many each letter had.
fn left_out(mut counts: BTreeMap<char, usize>) -> Diagnostic {
    let apples = counts.remove(&'A').map(|count| tr!("{n} apple" | "{n} apples" % count));
    let others = (!counts.is_empty()).then(|| {
        let letters = counts.keys().map(|letter| Text::verbatim(format!("`{letter}`")));
        let letters =
            letters.reduce(|one, other| tr!("{one} or {other}", one, other)).unwrap_or_default();
        let count: usize = counts.values().sum();
        tr!("{n} object marked {letters}" | "{n} objects marked {letters}" % count, letters)
    });
    let things = crate::core::words::all_of(apples.into_iter().chain(others).collect());
    let message = tr!(
        "the import leaves out {things}: a map holds only walls and the start, and fruit appears at random",
        things
    );
    Diagnostic::warning("not-imported", message)
}

/// Two numbers around a separator. One that overflows is as good as the largest.
fn pair(word: &str, separators: &[char]) -> Option<(usize, usize)> {
    let number = |digits: &str| {
        let sound = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        sound.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let (first, second) = word.split_once(separators)?;
    number(first).zip(number(second))
}
