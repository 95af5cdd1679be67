//! The program's icon.

use crate::art::raster::Raster;
use crate::art::{Palette, Pen, pt};

/// A snake on a small grid.
pub fn logo() -> egui::IconData {
    const CELLS: usize = 4;
    const CELL_PIXELS: usize = 32;
    let (palette, mut pen) = (&Palette::DARK, Raster::new(CELLS, CELLS, CELL_PIXELS));
    pen.rect(pt(0.1, 0.1), pt(3.9, 3.9), 0.9, palette.raised);
    pen.rect(pt(2.6, 2.6), pt(3.4, 3.4), 0.18, palette.accent);
    pen.line(
        &[pt(1.0, 3.0), pt(2.0, 3.0), pt(2.0, 2.0), pt(1.0, 2.0), pt(1.0, 1.0), pt(3.0, 1.0)],
        0.7,
        palette.green,
    );
    pen.circle(pt(3.0, 0.92), 0.12, palette.ink);
    let pixels = pen
        .into_pixmap()
        .pixels()
        .iter()
        .map(tiny_skia::PremultipliedColorU8::demultiply)
        .collect::<Vec<_>>();
    let rgba = pixels.iter().flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
    egui::IconData {
        rgba,
        width: (CELLS * CELL_PIXELS) as u32,
        height: (CELLS * CELL_PIXELS) as u32,
    }
}
