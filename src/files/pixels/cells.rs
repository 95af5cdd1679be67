//! Finds the cells of a picture that is drawn at several pixels a cell.

use std::ops::Range;

use super::bands::{bands, of_bands};
use super::fitted::{fitted, fitted_within_margin, ruled, stretched};
use super::{Picture, are_few, channels, is_vivid, lightness};
use crate::core::limits::MAX_SIDE;
use crate::core::position::Size;

/// Few boards have more cells on a side.
pub const USUAL_SIDE: usize = 64;

/// The pixel rows and columns through the middle of the cells.
pub struct Cells {
    pub rows: Vec<usize>,
    pub cols: Vec<usize>,
    pub fit: Fit,
}

#[derive(Clone, Copy)]
pub enum Fit {
    /// The cells give every pixel back.
    Exact,
    Uneven,
    /// Each pixel is a cell, though the picture does not look drawn so.
    NotFound,
}

pub fn find(picture: &Picture) -> Option<Cells> {
    let (size, pixels) = (picture.size, &picture.pixels);
    let (is_crisp, is_dark) = (are_few(pixels), dark_pixels(pixels));
    let edges = changes(size, pixels);
    let of_colours = of_bands(&bands(&edges, size, pixels), pixels, &is_dark, 2);
    if let Some(cells) = of_colours.or_else(|| ruled(size, &edges)) {
        return Some(cells);
    }
    // Marks and smoothing spoil the bands of the colours, but less so those of dark and light.
    let edges = changes(size, &is_dark);
    let bands = bands(&edges, size, &is_dark);
    let longest = size.rows.max(size.cols);
    let is_fine = bands.iter().flatten().any(|band| band.length < 3);
    let is_enlarged = !is_crisp || !is_fine || longest > 128;
    let found = of_bands(&bands, &is_dark, &is_dark, 4)
        .filter(|it| it.rows.len().min(it.cols.len()) > 2)
        .or_else(|| is_enlarged.then(|| fitted(size, &edges, &is_dark))?)
        .or_else(|| is_enlarged.then(|| fitted_within_margin(size, &is_dark))?)
        .or_else(|| stretched(size, &edges));
    if let Some(cells) = found {
        return Some(Cells { fit: Fit::Uneven, ..cells });
    }
    let is_dense = 2 * bands[0].len() >= size.rows && 2 * bands[1].len() >= size.cols;
    let fit =
        if is_dense || (is_fine && longest <= USUAL_SIDE) { Fit::Exact } else { Fit::NotFound };
    let is_small = longest <= if is_crisp { MAX_SIDE } else { 128 };
    is_small.then(|| Cells { rows: (0..size.rows).collect(), cols: (0..size.cols).collect(), fit })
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
pub fn changes<T: PartialEq>(size: Size, pixels: &[T]) -> [Vec<u32>; 2] {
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

/// Whether each side of a rectangle is mostly dark.
pub fn is_walled(is_dark: &[bool], size: Size, [rows, cols]: [Range<usize>; 2]) -> bool {
    let is_wall = |first: usize, step: usize, length: usize| {
        2 * is_dark[first..].iter().step_by(step).take(length).filter(|&&it| it).count() > length
    };
    let is_lid = |row| is_wall(row * size.cols + cols.start, 1, cols.len());
    let is_side = |col| is_wall(rows.start * size.cols + col, size.cols, rows.len());
    is_lid(rows.start) && is_lid(rows.end - 1) && is_side(cols.start) && is_side(cols.end - 1)
}
