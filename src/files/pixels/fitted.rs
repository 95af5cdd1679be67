//! Finds cells that are not a whole number of pixels wide, or whose edges are not sharp.

use super::cells::{Cells, Fit, changes, is_walled};
use crate::core::position::Size;

/// The rows and columns into which square cells of `smallest` pixels or more may cut a picture,
/// the fewest first.
fn square_counts(size: Size, smallest: usize) -> impl Iterator<Item = [usize; 2]> {
    (3..=size.cols / smallest).filter_map(move |cols| {
        let rows = size.rows as f64 * cols as f64 / size.cols as f64;
        (rows >= 2.0 && (rows - rows.round()).abs() < 0.2).then_some([rows.round() as usize, cols])
    })
}

fn evenly(size: Size, [rows, cols]: [usize; 2]) -> Cells {
    let middles = |cells: usize, side: usize| {
        (0..cells).map(|cell| (2 * cell + 1) * side / (2 * cells)).collect()
    };
    Cells { rows: middles(rows, size.rows), cols: middles(cols, size.cols), fit: Fit::Uneven }
}

/// The cells between lines that run right across the picture, however faint they are and whatever
/// is drawn in the cells.
pub fn ruled(size: Size, changes: &[Vec<u32>; 2]) -> Option<Cells> {
    const SMALLEST: usize = 8;
    let is_ruled = |changes: &[u32], cells: usize, length: usize| {
        let at = |quarters: usize| quarters * changes.len() / (4 * cells);
        let has_line = |cell: usize| {
            let near = &changes[at(4 * cell) - 1..=at(4 * cell) + 1];
            near.iter().any(|&count| 10 * count as usize >= 9 * length)
        };
        let is_calm = |cell: usize| {
            changes[at(4 * cell + 1)..at(4 * cell + 3)].iter().all(|&it| 2 * (it as usize) < length)
        };
        (1..cells).all(has_line) && (0..cells).all(is_calm)
    };
    let counts = square_counts(size, SMALLEST).find(|&[rows, cols]| {
        is_ruled(&changes[0], rows, size.cols) && is_ruled(&changes[1], cols, size.rows)
    });
    counts.map(|counts| evenly(size, counts))
}

/// [`fitted`] to a walled maze, without the light margin around it.
pub fn fitted_within_margin(size: Size, is_dark: &[bool]) -> Option<Cells> {
    let lines = || is_dark.chunks_exact(size.cols);
    let has_dark = |line: &[bool]| line.contains(&true);
    let rows = lines().position(has_dark)?..lines().rposition(has_dark)? + 1;
    let left = lines().filter_map(|line| line.iter().position(|&it| it)).min()?;
    let right = lines().filter_map(|line| line.iter().rposition(|&it| it)).max()?;
    let inner = Size::new(rows.len(), right + 1 - left);
    if inner == size || !is_walled(is_dark, size, [rows.clone(), left..right + 1]) {
        return None;
    }
    let lines = lines().take(rows.end).skip(rows.start);
    let is_dark = lines.map(|line| &line[left..=right]).collect::<Vec<_>>().concat();
    let mut cells = fitted(inner, &changes(inner, &is_dark), &is_dark)?;
    cells.rows.iter_mut().for_each(|row| *row += rows.start);
    cells.cols.iter_mut().for_each(|col| *col += left);
    Some(cells)
}

/// The cells of a small picture that was enlarged without smoothing, each way by its own factor.
pub fn stretched(size: Size, changes: &[Vec<u32>; 2]) -> Option<Cells> {
    const SMALLEST: usize = 3;
    // Fewer would fit some factor by chance.
    const FEWEST_EDGES: usize = 6;
    let count = |changes: &[u32]| {
        let edges: Vec<_> = (0..changes.len()).filter(|&at| changes[at] > 0).collect();
        let most = (changes.len() / SMALLEST).min(2 * edges.len());
        (edges.len() + 1..=most).filter(|_| edges.len() >= FEWEST_EDGES).find(|&cells| {
            let pitch = changes.len() as f64 / cells as f64;
            let errors = edges.iter().map(|&at| at as f64 - (at as f64 / pitch).round() * pitch);
            let (low, high) =
                errors.fold((0.0, 0.0), |(low, high), it| (it.min(low), it.max(high)));
            // Rounding moves the edges by less than a pixel against each other.
            high - low < 1.0
        })
    };
    Some(evenly(size, [count(&changes[0])?, count(&changes[1])?]))
}

/// The fewest square cells that have nearly every edge on their borders, and so give nearly every
/// pixel back.
pub fn fitted(size: Size, changes: &[Vec<u32>; 2], is_dark: &[bool]) -> Option<Cells> {
    const SMALLEST: usize = 5;
    let fits = |changes: &[u32], cells: usize| {
        let pitch = changes.len() as f64 / cells as f64;
        let slack = (pitch / 12.0).max(1.0);
        let is_on_border =
            |at: usize| (at as f64 - (at as f64 / pitch).round() * pitch).abs() <= slack;
        let on_borders: u32 = (0..changes.len())
            .filter(|&at| changes[at] > 0 && is_on_border(at))
            .map(|at| changes[at])
            .sum();
        f64::from(on_borders) > 0.85 * f64::from(changes.iter().sum::<u32>())
    };
    let [rows, cols] = square_counts(size, SMALLEST)
        .find(|&[rows, cols]| fits(&changes[0], rows) && fits(&changes[1], cols))?;
    let cells = evenly(size, [rows, cols]);
    let middle_cols: Vec<_> =
        (0..size.cols).map(|col| cells.cols[col * cols / size.cols]).collect();
    let (mut wrong, mut dark) = (0, 0);
    for (row, pixels) in is_dark.chunks_exact(size.cols).enumerate() {
        let middle = &is_dark[cells.rows[row * rows / size.rows] * size.cols..];
        for (&pixel, &col) in pixels.iter().zip(&middle_cols) {
            wrong += usize::from(pixel != middle[col]);
            dark += usize::from(pixel);
        }
    }
    (3 * wrong < dark.min(size.area() - dark)).then_some(cells)
}
