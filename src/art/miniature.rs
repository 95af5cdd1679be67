//! A small board as one picture.

use std::collections::HashMap;

use rustc_hash::FxBuildHasher;
use tiny_skia::Pixmap;

use super::raster::Raster;
use super::{BoardArt, CellArt, Palette, Pen, pt};

/// The cache is emptied once it holds more stamps than this.
const MOST_STAMPS: usize = 512;

/// Makes miniatures. It keeps each cell's picture for the next board, since drawing those is most
/// of the work.
pub struct MiniatureRenderer<C> {
    palette: &'static Palette,
    /// The key is the cell and its width in pixels.
    stamps: HashMap<(C, usize), Pixmap, FxBuildHasher>,
}

impl<C> Default for MiniatureRenderer<C> {
    fn default() -> Self {
        Self { palette: &Palette::DARK, stamps: HashMap::default() }
    }
}

impl<C: CellArt> MiniatureRenderer<C> {
    /// Draws the cells, grid lines and markers, without the floor. Each cell is `pixels` wide.
    pub fn draw(
        &mut self,
        board: &impl BoardArt<Cell = C>,
        pixels: usize,
        palette: &'static Palette,
    ) -> Pixmap {
        if std::mem::replace(&mut self.palette, palette) != palette
            || self.stamps.len() > MOST_STAMPS
        {
            self.stamps.clear();
        }
        let (cells, size) = (board.cells(), board.cells().size());
        let mut raster = Raster::new(size.cols, size.rows, pixels);
        let (bytes, width) = (raster.pixmap_mut().data_mut(), 4 * pixels);
        for (at, cell) in cells.iter() {
            let stamp = self.stamps.entry((cell.clone(), pixels));
            let stamp = stamp.or_insert_with(|| self::stamp(cell, pixels, palette));
            for (down, line) in stamp.data().chunks(width).enumerate() {
                let start = ((at.row * pixels + down) * size.cols + at.col) * width;
                bytes[start..start + width].copy_from_slice(line);
            }
        }
        board.draw_markers(&mut raster, palette);
        raster.into_pixmap()
    }
}

/// Draws one cell, with the grid lines above it and on its left.
fn stamp(cell: &impl CellArt, pixels: usize, palette: &Palette) -> Pixmap {
    let (mut raster, pixel) = (Raster::new(1, 1, pixels), 1.0 / pixels as f32);
    cell.draw(&mut raster, palette);
    for far in [pt(1.0, pixel), pt(pixel, 1.0)] {
        raster.rect(pt(0.0, 0.0), far, 0.0, palette.grid_line);
    }
    raster.into_pixmap()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::snake::testing::map;

    #[test]
    fn each_cell_is_drawn_in_its_own_place() {
        let palette = &Palette::DARK;
        let picture = MiniatureRenderer::default().draw(&map("...# .#>."), 10, palette);
        let middle = |row: u32, col: u32| {
            let pixel = picture.pixel(10 * col + 5, 10 * row + 3).unwrap();
            [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
        };
        assert_eq!((picture.width(), picture.height()), (40, 20));
        assert_eq!([middle(0, 3), middle(1, 1)], [palette.wall.0; 2]);
        assert_eq!([middle(0, 1), middle(1, 3)], [[0; 4]; 2]);
        assert_ne!(middle(1, 2), [0; 4], "the start is marked");
    }

    #[test]
    fn kept_stamps_do_not_show_in_another_size_or_theme() {
        let (board, mut used) = (map("...# .#>."), MiniatureRenderer::default());
        for (pixels, palette) in [(10, &Palette::DARK), (12, &Palette::DARK), (12, &Palette::LIGHT)]
        {
            let fresh = MiniatureRenderer::default().draw(&board, pixels, palette);
            assert!(used.draw(&board, pixels, palette) == fresh);
        }
    }
}
