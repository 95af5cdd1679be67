//! Finds the cells of a picture that is drawn at several pixels a cell.

use super::{Picture, are_few, channels, is_vivid, lightness};
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;

/// The pixel rows and columns through the middle of the cells.
pub struct Cells {
    pub rows: Vec<usize>,
    pub cols: Vec<usize>,
    /// Whether the cells give every pixel back.
    pub is_exact: bool,
}

/// Neighbouring pixel rows, or columns, that are all the same.
#[derive(Clone, Copy)]
struct Band {
    start: usize,
    length: usize,
    /// Whether it has one colour from end to end.
    is_even: bool,
}

pub fn find(picture: &Picture) -> Option<Cells> {
    let Picture { size, pixels } = picture;
    let (is_crisp, bands) = (are_few(pixels), bands(&changes(*size, pixels), *size, pixels));
    if let Some(cells) = of_bands(&bands, 2) {
        return Some(cells);
    }
    // Marks and smoothing spoil the bands of the colours, but less so those of dark and light.
    let is_dark = dark_pixels(pixels);
    let changes = changes(*size, &is_dark);
    let bands = self::bands(&changes, *size, &is_dark);
    let is_fine = bands.iter().flatten().any(|band| band.length < 3);
    let fitted = || {
        (!is_crisp || !is_fine || size.rows.max(size.cols) > 128)
            .then(|| fitted(*size, &changes, &is_dark))?
    };
    if let Some(cells) =
        of_bands(&bands, 4).filter(|it| it.rows.len().min(it.cols.len()) > 2).or_else(fitted)
    {
        return Some(Cells { is_exact: false, ..cells });
    }
    let is_small = size.rows.max(size.cols) <= if is_crisp { MAX_SIDE } else { 128 };
    is_small.then(|| Cells {
        rows: (0..size.rows).collect(),
        cols: (0..size.cols).collect(),
        is_exact: true,
    })
}

fn dark_pixels(pixels: &[u32]) -> Vec<bool> {
    let is_dark = |colour| lightness(colour) < 128;
    let plain: Vec<_> =
        pixels.iter().map(|&it| is_dark(channels(it)) && !is_vivid(channels(it))).collect();
    if plain.contains(&true) {
        plain
    } else {
        pixels.iter().map(|&it| is_dark(channels(it))).collect()
    }
}

/// For each pixel row, and each column, how many pixels differ from those before it.
fn changes<T: PartialEq>(size: Size, pixels: &[T]) -> [Vec<u32>; 2] {
    let (mut rows, mut cols) = (vec![0; size.rows], vec![0; size.cols]);
    let mut above = &pixels[..size.cols];
    for (count, row) in rows.iter_mut().zip(pixels.chunks_exact(size.cols)) {
        *count = row.iter().zip(above).map(|(one, other)| u32::from(one != other)).sum();
        for ((count, one), other) in cols[1..].iter_mut().zip(row).zip(&row[1..]) {
            *count += u32::from(one != other);
        }
        above = row;
    }
    [rows, cols]
}

fn bands<T: PartialEq>(changes: &[Vec<u32>; 2], size: Size, pixels: &[T]) -> [Vec<Band>; 2] {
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
fn of_bands(bands: &[Vec<Band>; 2], smallest: usize) -> Option<Cells> {
    if let [Some(rows), Some(cols)] = bands.each_ref().map(|it| thin_and_thick(it)) {
        // Thin bands of one colour are the lines of squared paper. Any others are walls.
        let inner = rows[1..rows.len() - 1].iter().chain(&cols[1..cols.len() - 1]);
        let thin = rows[0].length.min(rows[1].length) + 1;
        let is_paper = inner.filter(|band| band.length <= thin).all(|band| band.is_even);
        let [rows, cols] = [rows, cols].map(|bands| {
            let cells = bands.iter().filter(|band| !is_paper || band.length > thin);
            cells.map(|band| band.start + band.length / 2).collect()
        });
        return Some(Cells { rows, cols, is_exact: false });
    }
    let pitch = |bands: [&[Band]; 2]| {
        bands.into_iter().flatten().fold(0, |so_far, it| gcd(so_far, it.length))
    };
    let middles = |bands: &[Band], pitch: usize| {
        let cells = bands.iter().flat_map(|it| (it.start..it.start + it.length).step_by(pitch));
        cells.map(|start| start + pitch / 2).collect()
    };
    // One colour alone says nothing of its cells.
    if bands.iter().all(|bands| bands.len() == 1) {
        return None;
    }
    let whole = bands.each_ref().map(Vec::as_slice);
    let framed = whole.map(|bands| match bands {
        [first, inner @ .., last] if first.is_even && last.is_even && inner.len() > 2 => inner,
        _ => bands,
    });
    let (all, inner) = (pitch(whole), pitch(framed));
    let (bands, pitch) = if inner > all.max(3) { (framed, inner) } else { (whole, all) };
    let [rows, cols] = bands.map(|bands| middles(bands, pitch));
    (pitch >= smallest).then_some(Cells { rows, cols, is_exact: pitch == all })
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

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}

/// The fewest square cells that have nearly every edge on their borders, and so give nearly every
/// pixel back.
fn fitted(size: Size, changes: &[Vec<u32>; 2], is_dark: &[bool]) -> Option<Cells> {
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
    let mut counts = (3..=size.cols / SMALLEST).filter_map(|cols| {
        let rows = size.rows as f64 * cols as f64 / size.cols as f64;
        (rows >= 2.0 && (rows - rows.round()).abs() < 0.2).then_some([rows.round() as usize, cols])
    });
    let [rows, cols] =
        counts.find(|&[rows, cols]| fits(&changes[0], rows) && fits(&changes[1], cols))?;
    let middles = |cells: usize, side: usize| -> Vec<_> {
        (0..cells).map(|cell| (2 * cell + 1) * side / (2 * cells)).collect()
    };
    let cells =
        Cells { rows: middles(rows, size.rows), cols: middles(cols, size.cols), is_exact: false };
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
