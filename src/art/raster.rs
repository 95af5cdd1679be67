//! A [`Pen`] that draws pixels, for PNG files and for the canvas's stamps.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Paint, PathBuilder, Pixmap, Stroke, Transform};
use ttf_parser::OutlineBuilder;

use super::{Align, Colour, Font, Pen, Point, pt};

pub struct Raster {
    pixmap: Pixmap,
    to_pixels: Transform,
    clip: Option<Mask>,
}

impl Raster {
    /// Makes a transparent picture of `cols` by `rows` cells of `cell_pixels`. None may be 0.
    pub fn new(cols: usize, rows: usize, cell_pixels: usize) -> Self {
        Self::of_size(pt(cols as f32, rows as f32), cell_pixels as f32)
    }

    /// Makes a transparent picture of `size`, in units of `scale` pixels.
    pub fn of_size(size: Point, scale: f32) -> Self {
        let pixmap = Pixmap::new((size.x * scale).ceil() as u32, (size.y * scale).ceil() as u32);
        Self {
            pixmap: pixmap.expect("a picture has cells"),
            to_pixels: Transform::from_scale(scale, scale),
            clip: None,
        }
    }

    /// Clips whatever `draw` draws to a box.
    pub fn within(&mut self, min: Point, max: Point, draw: impl FnOnce(&mut Self)) {
        let area = through(&[min, pt(max.x, min.y), max, pt(min.x, max.y)]).finish();
        self.clip = Mask::new(self.pixmap.width(), self.pixmap.height());
        if let Some((clip, area)) = self.clip.as_mut().zip(area) {
            clip.fill_path(&area, FillRule::Winding, false, self.to_pixels);
        }
        draw(self);
        self.clip = None;
    }

    pub fn pixmap_mut(&mut self) -> &mut Pixmap {
        &mut self.pixmap
    }

    pub fn into_pixmap(self) -> Pixmap {
        self.pixmap
    }

    fn fill(&mut self, path: PathBuilder, colour: Colour, to_cells: Transform) {
        if let Some(path) =
            path.finish().and_then(|path| path.transform(self.to_pixels.pre_concat(to_cells)))
        {
            self.pixmap.fill_path(
                &path,
                &paint(colour),
                FillRule::Winding,
                Transform::identity(),
                self.clip.as_ref(),
            );
        }
    }
}

impl Pen for Raster {
    fn rect(&mut self, min: Point, max: Point, radius: f32, colour: Colour) {
        let radius = radius.min((max.x - min.x) / 2.0).min((max.y - min.y) / 2.0);
        let mut path = PathBuilder::new();
        path.move_to(min.x + radius, min.y);
        path.line_to(max.x - radius, min.y);
        path.quad_to(max.x, min.y, max.x, min.y + radius);
        path.line_to(max.x, max.y - radius);
        path.quad_to(max.x, max.y, max.x - radius, max.y);
        path.line_to(min.x + radius, max.y);
        path.quad_to(min.x, max.y, min.x, max.y - radius);
        path.line_to(min.x, min.y + radius);
        path.quad_to(min.x, min.y, min.x + radius, min.y);
        self.fill(path, colour, Transform::identity());
    }

    fn circle(&mut self, centre: Point, radius: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        path.push_circle(centre.x, centre.y, radius);
        self.fill(path, colour, Transform::identity());
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = through(points).finish() {
            self.pixmap.stroke_path(
                &path,
                &paint(colour),
                &stroke,
                self.to_pixels,
                self.clip.as_ref(),
            );
        }
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.fill(through(corners), colour, Transform::identity());
    }

    fn write(&mut self, at: Point, align: Align, font: Font, text: &str, colour: Colour) {
        let (Font { face, size }, Point { mut x, y }) = (font, font.origin(at, align, text));
        let scale = face.ems(size);
        for glyph in text.chars().map(|character| face.glyph(character)) {
            let mut outline = Outline(PathBuilder::new());
            face.parsed().outline_glyph(glyph, &mut outline);
            self.fill(outline.0, colour, Transform::from_row(scale, 0.0, 0.0, -scale, x, y));
            x += face.advance(glyph) * size;
        }
    }
}

fn paint(Colour([red, green, blue, opacity]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

fn through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    if let Some(first) = points.first() {
        path.move_to(first.x, first.y);
    }
    // A lone point gets a segment of no length, which round ends turn into a dot.
    for point in &points[usize::from(points.len() > 1)..] {
        path.line_to(point.x, point.y);
    }
    path
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
