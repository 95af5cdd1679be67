//! Finds cells whose edges are sharp and lie on whole pixels.

use super::cells::{Cells, Fit, USUAL_SIDE, is_walled};
use crate::core::position::Size;

/// Neighbouring pixel rows, or columns, that are all the same.
#[derive(Clone, Copy)]
pub struct Band {
    start: usize,
    pub length: usize,
    /// Whether it has one colour from end to end.
    is_even: bool,
}

pub fn bands<T: PartialEq>(changes: &[Vec<u32>; 2], size: Size, pixels: &[T]) -> [Vec<Band>; 2] {
    let axes = [(&changes[0], size.cols, 1, size.cols), (&changes[1], 1, size.cols, size.rows)];
    axes.map(|(changes, across, along, count)| {
        let mut start = 0;
        let bands = changes.chunk_by(|_, &next| next == 0).map(|run| {
            let first = start * across;
            let is_even = (0..count).all(|step| pixels[first + step * along] == pixels[first]);
            start += run.len();
            Band { start: start - run.len(), length: run.len(), is_even }
        });
        bands.collect()
    })
}

/// `smallest` is the fewest pixels a cell that are believed.
pub fn of_bands<T: PartialEq>(
    bands: &[Vec<Band>; 2],
    pixels: &[T],
    is_dark: &[bool],
    smallest: usize,
) -> Option<Cells> {
    // One colour alone says nothing of its cells.
    if bands.iter().all(|bands| bands.len() == 1) {
        return None;
    }
    let size = Size::new(end(&bands[0]), end(&bands[1]));
    let whole = bands.each_ref().map(Vec::as_slice);
    let pitch = pitch(whole);
    let exact = || {
        let [rows, cols] = whole.map(|bands| middles(bands, pitch));
        (pitch >= smallest).then_some(Cells { rows, cols, fit: Fit::Exact })
    };
    between_lines(whole, size, pixels)
        .or_else(|| within_margin(whole, size, is_dark))
        .or_else(exact)
}

fn end(bands: &[Band]) -> usize {
    bands.last().map_or(0, |band| band.start + band.length)
}

fn pitch(bands: [&[Band]; 2]) -> usize {
    bands.into_iter().flatten().fold(0, |so_far, band| gcd(so_far, band.length))
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}

/// A band holds as many cells as it is nearest to in length.
fn middles(bands: &[Band], pitch: usize) -> Vec<usize> {
    let cells = |band: &Band| (band.start + pitch / 2..band.start + band.length).step_by(pitch);
    bands.iter().flat_map(cells).collect()
}

/// Thin walls between wide passages, or the cells of squared paper.
fn between_lines<T: PartialEq>(bands: [&[Band]; 2], size: Size, pixels: &[T]) -> Option<Cells> {
    let [rows, cols] = [thin_and_thick(bands[0])?, thin_and_thick(bands[1])?];
    let thin = rows[0].length.min(rows[1].length) + 1;
    let is_thin = |band: &Band| band.length <= thin;
    let pixel = |row: &Band, col: &Band| &pixels[row.start * size.cols + col.start];
    // Lone pillars make thin bands too, but no lines run from one to the next.
    let (mut crossings, mut lines) = (0, 0);
    for [above, row, _] in rows.array_windows() {
        for [left, col, _] in cols.array_windows() {
            match (is_thin(row), is_thin(col)) {
                (true, true) => crossings += 1,
                (true, false) => lines += usize::from(pixel(row, col) != pixel(above, col)),
                (false, true) => lines += usize::from(pixel(row, col) != pixel(row, left)),
                (false, false) => {}
            }
        }
    }
    // Thin bands of one colour are the lines of squared paper. Any others are walls.
    let inner = rows[1..rows.len() - 1].iter().chain(&cols[1..cols.len() - 1]);
    let is_paper = inner.filter(|band| is_thin(band)).all(|band| band.is_even);
    let [rows, cols] = [rows, cols].map(|bands| {
        let cells = bands.iter().filter(|band| !is_paper || !is_thin(band));
        cells.map(|band| band.start + band.length / 2).collect()
    });
    (lines >= (crossings / 4).max(2)).then_some(Cells { rows, cols, fit: Fit::Uneven })
}

/// The bands within a margin, if thin and thick ones take turns.
fn thin_and_thick(bands: &[Band]) -> Option<&[Band]> {
    let trimmed = bands.get(1..bands.len() - 1).filter(|_| bands[0].is_even);
    [Some(bands), trimmed].into_iter().flatten().find(|bands| {
        let [one, other, _, _, _, ..] = bands else { return false };
        let (thin, thick) = (one.length.min(other.length), one.length.max(other.length));
        let repeats =
            |(index, band): (usize, &Band)| band.length.abs_diff(bands[index % 2].length) <= 1;
        let is_margin = one.is_even && other.length < one.length && bands[bands.len() - 1].is_even;
        thick >= 5.max(2 * thin) && !is_margin && bands.iter().enumerate().all(repeats)
    })
}

/// Cells that are larger than those of the whole picture, once its outermost bands are set aside.
fn within_margin(whole: [&[Band]; 2], size: Size, is_dark: &[bool]) -> Option<Cells> {
    let inner = whole.map(|bands| match bands {
        [first, inner @ .., last] if first.is_even && last.is_even && inner.len() > 2 => inner,
        _ => bands,
    });
    let (exact, pitch) = (pitch(whole), pitch(inner));
    if pitch <= exact.max(3) {
        return None;
    }
    // An open field or a walled arena has such bands too. It stays whole if it can be read so.
    let is_exact_unlikely = exact < 4 && size.rows.max(size.cols) > USUAL_SIDE * exact;
    let is_margin = if is_dark[0] {
        is_exact_unlikely && inner.iter().all(|bands| bands.len() > 4)
    } else {
        is_exact_unlikely || is_walled(is_dark, size, inner.map(|it| it[0].start..end(it)))
    };
    let [rows, cols] =
        [(whole[0], inner[0], size.cols), (whole[1], inner[1], 1)].map(|(whole, inner, step)| {
            // A dark border is a wall that was cut, unless it is too thin to be a cell.
            let is_kept = |band: &&Band| {
                (inner[0].start..end(inner)).contains(&band.start) || is_dark[band.start * step]
            };
            middles(&whole.iter().filter(is_kept).copied().collect::<Vec<_>>(), pitch)
        });
    is_margin.then_some(Cells { rows, cols, fit: Fit::Uneven })
}
