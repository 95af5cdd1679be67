//! The codes of the Google Snake level editor, such as `17x15 W1,2 S5,6 A3,4`.

use std::collections::BTreeMap;

use super::{Format, Imported, barriers};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::grid::Grid;
use crate::core::limits::MAX_SIDE;
use crate::core::position::{Position, Size};
use crate::core::snake::Tile;
use crate::core::words::quoted;
use crate::language::{Text, tr};

/// More than the largest board has cells.
const MAX_ENTRIES: usize = 2_000_000;

/// The width and height in a code's first word.
pub fn dimensions(word: &str) -> Option<(usize, usize)> {
    pair(word, &['x', 'X', '×'])
}

pub fn read(text: &str) -> Result<Imported, Diagnostic> {
    let place = |word| Span::of_part(text, word);
    let mut words = text.split_whitespace();
    let first = words.next().unwrap_or(text);
    let (cols, rows) = dimensions(first).unwrap_or_default();
    let size = Size::checked(rows, cols, MAX_SIDE).map_err(|error| error.at_span(place(first)))?;

    let mut tiles = vec![Tile::Free; size.area()];
    let (mut start, mut dropped) = (None, BTreeMap::new());
    for (number, word) in words.enumerate() {
        if number == MAX_ENTRIES {
            let message = tr!("the code passes the limit of {limit} entries", limit = MAX_ENTRIES);
            return Err(Diagnostic::error("too-large", message).at_span(place(word)));
        }
        let (letter, at) = entry(word, size).map_err(|error| error.at_span(place(word)))?;
        match letter {
            'W' => tiles[size.index(at)] = Tile::Barrier,
            'S' => {
                if let Some(first) = start.replace(at).filter(|&first| first != at) {
                    return Err(barriers::second_start(first, at).at_span(place(word)));
                }
            }
            _ => *dropped.entry(letter).or_default() += 1,
        }
    }
    let warning = (!dropped.is_empty()).then(|| left_out(dropped));
    let (grid, start) = (Grid::from_slice(size, &tiles), start.map(barriers::heading_right));
    Ok(barriers::imported(Format::GoogleSnake, grid, start, warning.into_iter().collect()))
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

/// The capital letter and the cell of a word such as `W1,2`.
fn entry(word: &str, size: Size) -> Result<(char, Position), Diagnostic> {
    let mut characters = word.chars();
    let letter = characters.next().filter(char::is_ascii_alphabetic);
    let (Some(letter), Some((col, row))) = (letter, pair(characters.as_str(), &[','])) else {
        return Err(if dimensions(word).is_some() {
            let message = tr!("a second board starts here; save each board in a file of its own");
            Diagnostic::error("several-boards", message)
        } else {
            let message =
                tr!("{word} is not a letter with x,y, such as `W3,4`", word = quoted(word));
            Diagnostic::error("bad-entry", message)
        });
    };
    let (letter, at) = (letter.to_ascii_uppercase(), Position::new(row, col));
    if matches!(letter, 'W' | 'S') && !size.contains(at) {
        let message =
            tr!("{word} is off the {size} board; x and y count from 0", word = quoted(word), size);
        return Err(Diagnostic::error("off-board", message));
    }
    Ok((letter, at))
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
