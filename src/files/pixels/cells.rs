//! Finds the cells of a picture.
//!
//! A picture settles them if they give every pixel back: plain squares of one size, or thin walls
//! that take turns with wide passages. For any other, the suggestion is the grid of squares whose
//! lines meet most of the picture's edges.

use std::collections::HashSet;

use crate::core::diagnostic::Diagnostic;
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;
use crate::files::drawing::{Crop, Cut, Drawing, SymbolId};
use crate::language::tr;

/// Few boards have more cells on a side.
const USUAL_SIDE: usize = 64;

/// Neighbouring pixel rows, or columns, that are all the same.
#[derive(Clone, Copy)]
struct Band {
    start: usize,
    length: usize,
    /// Whether it has one colour from end to end.
    is_even: bool,
}

/// Returns the cells within `crop`, and a doubt unless the picture settles them.
pub fn find_cells(picture: &Drawing, crop: Crop) -> (Cut, Option<Diagnostic>) {
    let edges = edges(picture, crop, |one, other| one != other);
    let bands = bands(picture, crop, &edges);
    let pitches = bands.each_ref().map(pitch);
    let is_stretched =
        pitches[0] != pitches[1] && !pitches.contains(&1) && bands.iter().all(|it| it.len() > 6);
    let suggestion = match between_lines(picture, crop, &bands) {
        Some((cut, false)) => return (cut, None),
        Some((on_paper, true)) => on_paper,
        None if is_stretched && crop.width.max(crop.height) <= 2 * MAX_SIDE => {
            Cut::evenly(crop, Size::new(crop.height / pitches[0], crop.width / pitches[1]))
        }
        None => match squares(picture, crop, &bands, edges[1].iter().sum()) {
            Some(cut) => return (cut, None),
            None => best_fit(picture, crop),
        },
    };
    let reason = tr!("the picture does not show exactly where its cells are");
    (suggestion, Some(Diagnostic::error("choose-board", reason)))
}

/// Counts, for each pixel row and each column, the pixels that differ from those before it.
fn edges(
    picture: &Drawing,
    crop: Crop,
    differ: impl Fn(SymbolId, SymbolId) -> bool,
) -> [Vec<usize>; 2] {
    let (mut rows, mut cols) = (vec![0; crop.height], vec![0; crop.width]);
    let pixels = |row| &picture.row(crop.top + row)[crop.left..crop.right()];
    for (row, count) in rows.iter_mut().enumerate() {
        let (above, row) = (pixels(row.saturating_sub(1)), pixels(row));
        *count = row.iter().zip(above).filter(|(one, other)| differ(**one, **other)).count();
        for (count, &[one, other]) in cols[1..].iter_mut().zip(row.array_windows()) {
            *count += usize::from(differ(one, other));
        }
    }
    [rows, cols]
}

fn bands(picture: &Drawing, crop: Crop, edges: &[Vec<usize>; 2]) -> [Vec<Band>; 2] {
    let is_even = |axis, at| match axis {
        0 => (crop.left..crop.right()).all(|col| picture.at(at, col) == picture.at(at, crop.left)),
        _ => (crop.top..crop.bottom()).all(|row| picture.at(row, at) == picture.at(crop.top, at)),
    };
    [(0, crop.top), (1, crop.left)].map(|(axis, mut end)| {
        let bands = edges[axis].chunk_by(|_, &next| next == 0).map(|run| {
            let start = end;
            end += run.len();
            Band { start, length: run.len(), is_even: is_even(axis, start) }
        });
        bands.collect()
    })
}

fn pitch<'a>(bands: impl IntoIterator<Item = &'a Band>) -> usize {
    fn gcd(one: usize, other: usize) -> usize {
        if other == 0 { one } else { gcd(other, one % other) }
    }
    bands.into_iter().fold(0, |so_far, band| gcd(so_far, band.length))
}

/// Leaves out the first and the last band, if they are of one colour.
fn within_margin(bands: &[Band]) -> &[Band] {
    match bands {
        [first, inner @ .., last] if first.is_even && last.is_even && inner.len() > 2 => inner,
        _ => bands,
    }
}

fn squares(picture: &Drawing, crop: Crop, bands: &[Vec<Band>; 2], edges: usize) -> Option<Cut> {
    let whole = bands.each_ref().map(Vec::as_slice);
    let inner_pitch = pitch(whole.into_iter().flat_map(within_margin));
    let pitch = pitch(whole.into_iter().flatten());
    let size = Size::new(crop.height / pitch, crop.width / pitch);
    let longest = size.rows.max(size.cols);
    let corner = picture.symbols[usize::from(picture.at(crop.top, crop.left))].colour;
    let is_corner_light = corner.is_some_and(|it| it.iter().all(|&channel| channel >= 128));
    // A margin that is no whole number of cells wide makes the cells seem smaller than they are.
    let has_margin = inner_pitch > pitch.max(3) && (is_corner_light || longest > USUAL_SIDE);
    // Any picture is made of single pixels, so those are cells only where it has that fine a grain.
    let is_fine = whole.into_iter().flatten().any(|band| band.length < 3)
        && (longest <= USUAL_SIDE || 8 * edges >= size.area());
    let is_varied = whole.iter().any(|bands| bands.len() > 1);
    (is_varied && !has_margin && longest <= MAX_SIDE && (pitch > 1 || is_fine))
        .then(|| Cut::evenly(crop, size))
}

/// Finds thin walls between wide passages, or the cells of squared paper, and says if it is paper.
fn between_lines(picture: &Drawing, crop: Crop, bands: &[Vec<Band>; 2]) -> Option<(Cut, bool)> {
    let [rows, cols] = [thin_and_thick(&bands[0])?, thin_and_thick(&bands[1])?];
    let thin = rows[0].length.min(rows[1].length) + 1;
    let is_thin = |band: &Band| band.length <= thin;
    let pixel = |row: &Band, col: &Band| picture.at(row.start, col.start);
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
    let [rows, cols] = [rows, cols].map(|bands| -> Vec<_> {
        let cells = bands.iter().filter(|band| !is_paper || !is_thin(band));
        cells.map(|band| band.start + band.length / 2).collect()
    });
    let is_found = lines >= (crossings / 4).max(2) && rows.len().max(cols.len()) <= MAX_SIDE;
    let cut = Cut { crop, rows, cols };
    // The smoothed edges of an enlarged picture are thin bands too, but of many shades.
    let is_crisp = || cut.symbols(picture).collect::<HashSet<_>>().len() <= 4;
    (is_found && (is_paper || is_crisp())).then_some((cut, is_paper))
}

/// Returns the bands within a margin, if thin and thick ones take turns.
fn thin_and_thick(bands: &[Band]) -> Option<&[Band]> {
    [bands, within_margin(bands)].into_iter().find(|bands| {
        let [one, other, _, _, _, ..] = bands else { return false };
        let (thin, thick) = (one.length.min(other.length), one.length.max(other.length));
        let repeats =
            |(index, band): (usize, &Band)| band.length.abs_diff(bands[index % 2].length) <= 1;
        let is_margin = one.is_even && other.length < one.length && bands[bands.len() - 1].is_even;
        thick >= 5.max(2 * thin) && !is_margin && bands.iter().enumerate().all(repeats)
    })
}

/// Tries every number of square cells, on the whole crop and on what lies within its margin.
fn best_fit(picture: &Drawing, whole: Crop) -> Cut {
    let colour = |id| picture.symbols[usize::from(id)].colour.unwrap_or_default();
    // Faint lines may be all that shows the cells, or they may be the noise of a JPEG.
    let [faint, sharp] = [10, 80].map(|least| {
        let differ =
            |one, other| (0..3).any(|it| colour(one)[it].abs_diff(colour(other)[it]) > least);
        edges(picture, whole, |one, other| one != other && differ(one, other))
    });
    let within_edges = |edges: &[Vec<usize>; 2]| {
        let [rows, cols] = edges.each_ref().map(|counts| {
            let (first, last) =
                (counts.iter().position(|&it| it > 0)?, counts.iter().rposition(|&it| it > 0)?);
            (first < last).then_some((first, last - first))
        });
        let ((top, height), (left, width)) = rows.zip(cols)?;
        Some(Crop { left: whole.left + left, top: whole.top + top, width, height })
    };
    // Without a fit that is clearly better than chance, the user gets something to start from.
    let pitch = whole.width.max(whole.height).div_ceil(USUAL_SIDE / 2);
    let size = Size::new(whole.height.div_ceil(pitch), whole.width.div_ceil(pitch));
    let mut best = (0.5, whole, size);
    let tries = [
        (&faint, Some(whole)),
        (&sharp, Some(whole)),
        (&faint, within_edges(&faint)),
        (&sharp, within_edges(&sharp)),
    ];
    for (edges, crop) in tries.into_iter().filter_map(|(edges, crop)| Some((edges, crop?))) {
        let down = &edges[0][crop.top - whole.top..][..crop.height];
        let across = &edges[1][crop.left - whole.left..][..crop.width];
        for cols in 2..=crop.width / 4 {
            let rows = ((crop.height * cols + crop.width / 2) / crop.width).clamp(1, MAX_SIDE);
            let score = fit(down, rows) + fit(across, cols);
            if score > best.0 + 0.02 {
                best = (score, crop, Size::new(rows, cols));
            }
        }
    }
    Cut::evenly(best.1, best.2)
}

/// Returns the share of the edges that lie between two of `cells`, less what chance would give.
fn fit(edges: &[usize], cells: usize) -> f64 {
    let pitch = edges.len() as f64 / cells as f64;
    let slack = 1.0 + pitch / 24.0;
    let is_between = |at: usize| (at as f64 - (at as f64 / pitch).round() * pitch).abs() <= slack;
    let met: usize = (1..edges.len()).filter(|&at| is_between(at)).map(|at| edges[at]).sum();
    met as f64 / edges[1..].iter().sum::<usize>().max(1) as f64 - (2.0 * slack + 1.0) / pitch
}
