//! Which lines of a text are rows of characters, and which rows make one board.

use std::collections::HashSet;
use std::ops::Range;

use super::line::{Line, Look};
use super::neighbours::down_and_up;
use crate::files::drawing::{is_start_mark, is_usual, is_wall};

/// The lines of each board.
pub fn boards(lines: &[Line]) -> Vec<Range<usize>> {
    let usual = grown_from(lines, lines.iter().map(|line| line.look == Look::Maze).collect());
    if !usual.is_empty() {
        return usual;
    }
    // Without the usual symbols, only lines of one length give a maze away.
    let is_plain = |line: &Line| {
        matches!(line.look, Look::Maze | Look::Numbers | Look::Symbols)
            && line.text.trim().len() >= 3
    };
    let is_seed = |index: usize| {
        let is_twin = |other: &Line| is_plain(other) && other.width == lines[index].width;
        is_plain(&lines[index]) && neighbours(index).filter_map(|it| lines.get(it)).any(is_twin)
    };
    grown_from(lines, (0..lines.len()).map(is_seed).collect())
}

fn neighbours(index: usize) -> impl Iterator<Item = usize> {
    index.checked_sub(1).into_iter().chain([index + 1])
}

/// `is_row` starts with the lines that are surely rows.
fn grown_from(lines: &[Line], mut is_row: Vec<bool>) -> Vec<Range<usize>> {
    for (index, row) in down_and_up(lines.len()) {
        is_row[index] |= is_row[row] && continues(&lines[index], &lines[row]);
    }
    for gap in runs(&is_row, false) {
        if let (Some(above), Some(below)) = (lines[..gap.start].last(), lines.get(gap.end))
            && lines[gap.clone()].iter().all(|line| fits_between(line, above, below))
        {
            is_row[gap].fill(true);
        }
    }
    for block in runs(&is_row, true) {
        // A board takes two rows at least.
        for index in block.start + 2..block.end.saturating_sub(2) {
            is_row[index] = !parts_boards(&lines[index], &lines[index - 1], &lines[index + 1]);
        }
    }
    for block in runs(&is_row, true).into_iter().filter(|block| block.len() > 1) {
        let before = lines[..block.start].last();
        is_row[block.start] = !is_heading(&lines[block.start], &lines[block.start + 1], before);
        is_row[block.end - 1] = !is_heading(&lines[block.end - 1], &lines[block.end - 2], None);
    }
    let is_alone = lines.iter().zip(&is_row).all(|(line, row)| *row || line.look == Look::Blank);
    let (mut boards, mut last) = (Vec::<Range<usize>>::new(), 0..0);
    for block in runs(&is_row, true) {
        // Among comments, one line of `#` is a ruler.
        if !is_alone && block.len() == 1 && lines[block.start].text.trim().chars().all(is_wall) {
            continue;
        }
        let is_gap_blank = lines[last.end..block.start].iter().all(|it| it.look == Look::Blank);
        match boards.last_mut() {
            Some(board) if is_gap_blank && !are_apart(&lines[last], &lines[block.clone()]) => {
                board.end = block.end;
            }
            _ => boards.push(block.clone()),
        }
        last = block;
    }
    boards.retain(|board| is_board(&lines[board.clone()], is_alone));
    boards
}

fn runs(flags: &[bool], wanted: bool) -> Vec<Range<usize>> {
    let mut start = 0;
    let ranges = flags.chunk_by(|one, other| one == other).map(|run| {
        start += run.len();
        start - run.len()..start
    });
    ranges.filter(|range| flags[range.start] == wanted).collect()
}

/// Whether `line` belongs to the board whose `row` it touches.
fn continues(line: &Line, row: &Line) -> bool {
    line.width == row.width
        && match line.look {
            Look::Blank | Look::Comment => false,
            Look::Words => line.is_mostly(is_usual),
            Look::Ruler => row.text.contains(['-', '|', '=']),
            Look::Numbers => row.has_digit(),
            Look::Maze | Look::Symbols => true,
        }
}

fn fits_between(line: &Line, above: &Line, below: &Line) -> bool {
    let is_as_wide = line.width == above.width && line.width == below.width;
    match line.look {
        Look::Blank | Look::Comment => false,
        Look::Words => line.is_walled() || is_as_wide,
        // Between two walls it parts two boards.
        Look::Ruler | Look::Numbers => {
            (is_as_wide || (line.has_digit() && above.has_digit()))
                && !(above.is_mostly(is_wall) && below.is_mostly(is_wall))
        }
        Look::Maze | Look::Symbols => true,
    }
}

/// A title such as `### Level 2 ###` or `#2`, between one board's last wall and another's first.
fn parts_boards(line: &Line, above: &Line, below: &Line) -> bool {
    let is_as_wide = line.width == above.width || line.width == below.width;
    let is_label = || !line.is_walled() && (line.has_digit() || line.look == Look::Symbols);
    // A row may spell a word by chance, but not where no door leads to it.
    let is_lid = |row: &Line| {
        if is_as_wide { row.text.trim().chars().all(is_wall) } else { row.is_mostly(is_wall) }
    };
    (line.look == Look::Words || (!is_as_wide && is_label())) && is_lid(above) && is_lid(below)
}

/// A first or last line such as `#12`, or the bare `#` that ends a comment.
fn is_heading(line: &Line, row: &Line, before: Option<&Line>) -> bool {
    let ends_comment = before.is_some_and(|before| {
        before.look == Look::Words && line.width == 1 && before.text.starts_with(line.text.trim())
    });
    line.width != row.width && (ends_comment || (line.has_digit() && !line.is_walled()))
}

/// Whether the empty lines between two blocks cannot be rows of one board.
fn are_apart(one: &[Line], other: &[Line]) -> bool {
    let both = |test: fn(&[Line]) -> bool| test(one) && test(other);
    let is_solid = |rows: &[Line]| {
        is_rectangle(rows) && !rows.iter().any(|row| row.text.trim_end().contains(' '))
    };
    let is_unusual = |rows: &[Line]| rows.iter().all(|row| row.look != Look::Maze);
    let is_dotted = |rows: &[Line]| rows.iter().any(|row| row.text.contains('.'));
    both(|rows| rows.len() > 1)
        && (both(is_closed)
            || both(|rows| rows.iter().any(|row| row.text.contains(is_start_mark)))
            || both(is_unusual)
            || (both(is_solid) && both(is_dotted) && one[0].width != other[0].width))
}

/// Walls all round, but for a few doors.
fn is_closed(rows: &[Line]) -> bool {
    let is_lid = |row: &Line| row.text.trim().len() > 2 && row.is_mostly(is_wall);
    let walled = rows.iter().filter(|row| row.is_walled()).count();
    rows.len() > 2 && is_lid(&rows[0]) && is_lid(&rows[rows.len() - 1]) && 2 * walled > rows.len()
}

fn is_rectangle(rows: &[Line]) -> bool {
    rows.iter().all(|row| row.width == rows[0].width)
}

/// Among other text, it takes more to be believed.
fn is_board(rows: &[Line], is_alone: bool) -> bool {
    let symbols = || rows.iter().flat_map(|row| row.text.chars()).filter(|it| !it.is_whitespace());
    let (mut count, mut usual) = (0, 0);
    for symbol in symbols() {
        count += 1;
        usual += usize::from(is_usual(symbol) || "$*".contains(symbol));
    }
    let is_sentence = |row: &Line| {
        row.look == Look::Words
            && row.text.contains(' ')
            && row.text.chars().filter(|it| it.is_lowercase()).count() > 5
    };
    let has_few_symbols = || {
        let (mut seen, most) = (HashSet::new(), (count / 4).clamp(4, 64));
        symbols().all(|symbol| !seen.insert(symbol) || seen.len() <= most)
    };
    if 2 * usual >= count && rows.iter().any(|row| row.look == Look::Maze) {
        is_alone || (rows.len() > 1 && rows[0].width > 1 && !rows.iter().any(is_sentence))
    } else {
        let widest = rows.iter().map(|row| row.width).max().unwrap_or(0);
        let full = rows.iter().filter(|row| row.width == widest).count();
        full >= if is_alone { 2 } else { 3 }
            && 2 * full > rows.len()
            && widest > 2
            && has_few_symbols()
    }
}
