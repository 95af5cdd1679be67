//! A board as a PNG picture.

use std::collections::HashMap;

use crate::art::raster::Raster;
use crate::art::{BoardArt, CellArt, Palette, Pen, pt};
use crate::core::position::Size;

/// Pixels along the longer side, which the cells shrink to stay within.
const LONGEST_SIDE: usize = 4096;
const LARGEST_CELL: usize = 64;
/// A smaller cell has no room for shapes or grid lines, and is one colour.
const SMALLEST_DRAWN_CELL: usize = 8;

pub fn png<B: BoardArt>(
    board: &B,
    palette: &Palette,
    overlay: &dyn Fn(&mut dyn Pen, &Palette),
) -> Vec<u8> {
    let Size { rows, cols } = board.cells().size();
    let side = (LONGEST_SIDE / rows.max(cols)).min(LARGEST_CELL);
    let mut raster = Raster::new(cols, rows, side);
    let mut stamps = HashMap::new();
    let (pixels, stride) = (raster.pixmap_mut().pixels_mut(), cols * side);
    for (at, cell) in board.cells().iter() {
        let stamp = stamps.entry(cell).or_insert_with(|| stamp(cell, side, palette));
        for (y, line) in stamp.pixels().chunks(side).enumerate() {
            pixels[(at.row * side + y) * stride + at.col * side..][..side].copy_from_slice(line);
        }
    }
    board.draw_markers(&mut raster, palette);
    overlay(&mut raster, palette);
    raster.into_pixmap().encode_png().expect("encoding into memory cannot fail")
}

/// One cell, with its share of the grid lines.
fn stamp(cell: &impl CellArt, side: usize, palette: &Palette) -> tiny_skia::Pixmap {
    let mut raster = Raster::new(1, 1, side);
    let (corner, far, pixel) = (pt(0.0, 0.0), pt(1.0, 1.0), 1.0 / side as f32);
    raster.rect(corner, far, 0.0, palette.floor);
    if side < SMALLEST_DRAWN_CELL {
        raster.rect(corner, far, 0.0, cell.colour(palette));
    } else {
        cell.draw(&mut raster, palette);
        raster.rect(corner, pt(1.0, pixel), 0.0, palette.grid_line);
        raster.rect(corner, pt(pixel, 1.0), 0.0, palette.grid_line);
    }
    raster.into_pixmap()
}
