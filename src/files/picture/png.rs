use tiny_skia::{ColorU8, Pixmap, PixmapPaint, Transform};

use super::page::{Page, PageSurface};
use crate::art::raster::Raster;
use crate::art::{Cells, Colour, DisplayList, Point, pt};
use crate::files::seal::seal_png;

const PIXELS_A_POINT: f32 = 2.0;

pub fn write(page: &Page) -> Vec<u8> {
    let mut raster = Raster::of_size(page.size, PIXELS_A_POINT);
    page.print_on(&mut raster);
    seal_png(&encoded(&raster.into_pixmap()))
}

/// Makes an image with one pixel for each cell.
pub fn of_cells(cells: &Cells) -> Vec<u8> {
    encoded(&pixels(cells))
}

fn encoded(pixmap: &Pixmap) -> Vec<u8> {
    pixmap.encode_png().expect("encoding into memory cannot fail")
}

fn pixels(cells: &Cells) -> Pixmap {
    let mut pixmap = Raster::new(cells.size.cols, cells.size.rows, 1).into_pixmap();
    for (pixel, Colour([red, green, blue, opacity])) in
        pixmap.pixels_mut().iter_mut().zip(cells.colours())
    {
        *pixel = ColorU8::from_rgba(red, green, blue, opacity).premultiply();
    }
    pixmap
}

impl PageSurface for Raster {
    fn clipped(&mut self, min: Point, max: Point, marks: &DisplayList) {
        self.within(min, max, |pen| marks.draw(pen, pt(0.0, 0.0), 1.0));
    }

    fn stamp(&mut self, cells: &Cells, corner: Point, side: f32) {
        let stamp = |(shapes, _): &(DisplayList, _)| {
            let mut raster = Self::of_size(pt(side, side), PIXELS_A_POINT);
            shapes.draw(&mut raster, pt(0.0, 0.0), side);
            raster.into_pixmap()
        };
        let stamps: Vec<_> = cells.looks.iter().map(stamp).collect();
        for (at, look) in cells.drawn() {
            let Point { x, y } =
                (corner + pt(at.col as f32, at.row as f32) * side) * PIXELS_A_POINT;
            let (stamp, paint) = (stamps[look].as_ref(), PixmapPaint::default());
            let (x, y) = (x.round() as i32, y.round() as i32);
            self.pixmap_mut().draw_pixmap(x, y, stamp, &paint, Transform::identity(), None);
        }
    }

    fn tint(&mut self, cells: &Cells, corner: Point, side: f32) {
        let (corner, side) = (corner * PIXELS_A_POINT, side * PIXELS_A_POINT);
        let place = Transform::from_row(side, 0.0, 0.0, side, corner.x, corner.y);
        let (pixels, paint) = (pixels(cells), PixmapPaint::default());
        self.pixmap_mut().draw_pixmap(0, 0, pixels.as_ref(), &paint, place, None);
    }
}
