//! A [`Pen`] that writes the content of a PDF's page or stamp.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str, TextStr};

use super::{Document, fonts, object_name, opacity_name};
use crate::art::{Align, Cells, Colour, DisplayList, Font, Pen, Point, pt};
use crate::files::picture::board::extent;
use crate::files::picture::page::PageSurface;

/// Bézier control points at this share of the radius approximate a quarter circle.
const HANDLE: f32 = 0.5523;

pub struct PdfPen<'a> {
    document: &'a mut Document,
    content: Content,
}

impl<'a> PdfPen<'a> {
    /// A PDF's Y runs upward, and a pen's downward.
    pub fn on_page(document: &'a mut Document, height: f32) -> Self {
        let mut pen = Self::new(document);
        pen.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        pen
    }

    fn new(document: &'a mut Document) -> Self {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        Self { document, content }
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// Runs `draw`, which fills or strokes in that colour.
    fn paint(&mut self, Colour([channels @ .., opacity]): Colour, draw: impl FnOnce(&mut Content)) {
        let [red, green, blue] = channels.map(|it| (f32::from(it) / 0.255).round() / 1000.0);
        self.content.save_state().set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
        if opacity < u8::MAX {
            self.document.opacities.insert(opacity);
            self.content.set_parameters(Name(opacity_name(opacity).as_bytes()));
        }
        draw(&mut self.content);
        self.content.restore_state();
    }

    fn place(&mut self, object: &str, transform: [f32; 6]) {
        self.content.save_state().transform(transform);
        self.content.x_object(Name(object.as_bytes())).restore_state();
    }
}

impl Pen for PdfPen<'_> {
    fn rect(&mut self, min: Point, max: Point, radius: f32, colour: Colour) {
        self.paint(colour, |content| {
            outline(content, min, max, radius);
            content.fill_nonzero();
        });
    }

    fn circle(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.rect(centre - pt(radius, radius), centre + pt(radius, radius), radius, colour);
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.paint(colour, |content| {
            through(content.set_line_width(width), points);
            content.stroke();
        });
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.paint(colour, |content| {
            through(content, corners);
            content.fill_nonzero();
        });
    }

    fn write(&mut self, at: Point, align: Align, font: Font, text: &str, colour: Colour) {
        let Point { x, y } = rounded(font.origin(at, align, text));
        let codes = self.document.fonts.encode(font.face, text);
        // The box that stands for a missing letter says nothing to search or to the clipboard.
        let has_boxes = text.chars().any(|letter| font.face.glyph(letter).0 == 0);
        self.paint(colour, |content| {
            if has_boxes {
                let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
                span.properties().actual_text(TextStr(text));
            }
            content.begin_text().set_font(fonts::name(font.face), font.size);
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show(Str(&codes)).end_text();
            if has_boxes {
                content.end_marked_content();
            }
        });
    }
}

impl PageSurface for PdfPen<'_> {
    fn clipped(&mut self, min: Point, max: Point, marks: &DisplayList) {
        outline(self.content.save_state(), min, max, 0.0);
        self.content.clip_nonzero().end_path();
        marks.draw(self, pt(0.0, 0.0), 1.0);
        self.content.restore_state();
    }

    fn stamp(&mut self, cells: &Cells, corner: Point, side: f32) {
        let stamp = |(shapes, _): &(DisplayList, _)| {
            let mut pen = PdfPen::new(self.document);
            shapes.draw(&mut pen, pt(0.0, 0.0), side);
            let content = pen.finish();
            object_name(self.document.stamp(content, side))
        };
        let stamps: Vec<_> = cells.looks.iter().map(stamp).collect();
        for (at, look) in cells.drawn() {
            let Point { x, y } = rounded(corner + pt(at.col as f32, at.row as f32) * side);
            self.place(&stamps[look], [1.0, 0.0, 0.0, 1.0, x, y]);
        }
    }

    fn tint(&mut self, cells: &Cells, corner: Point, side: f32) {
        let (image, board) = (object_name(self.document.image(cells)), extent(cells.size) * side);
        self.place(&image, [board.x, 0.0, 0.0, -board.y, corner.x, corner.y + board.y]);
    }
}

/// Rounds to a hundredth of a point, which keeps the numbers short.
fn rounded(at: Point) -> Point {
    pt((at.x * 100.0).round() / 100.0, (at.y * 100.0).round() / 100.0)
}

fn through(content: &mut Content, points: &[Point]) {
    for (index, Point { x, y }) in points.iter().copied().map(rounded).enumerate() {
        if index == 0 {
            content.move_to(x, y)
        } else {
            content.line_to(x, y)
        };
    }
}

fn outline(content: &mut Content, min: Point, max: Point, radius: f32) {
    if radius <= 0.0 {
        let (min, size) = (rounded(min), rounded(max - min));
        content.rect(min.x, min.y, size.x, size.y);
        return;
    }
    // Each corner is listed clockwise, with the direction of the side that follows it.
    let corners = [
        (min, pt(1.0, 0.0)),
        (pt(max.x, min.y), pt(0.0, 1.0)),
        (max, pt(-1.0, 0.0)),
        (pt(min.x, max.y), pt(0.0, -1.0)),
    ];
    for (index, (corner, onward)) in corners.into_iter().enumerate() {
        let (back, near) = (pt(-onward.y, onward.x), radius * (1.0 - HANDLE));
        let [from, one, other, to] = [back * radius, back * near, onward * near, onward * radius]
            .map(|offset| rounded(corner + offset));
        if index == 0 { content.move_to(from.x, from.y) } else { content.line_to(from.x, from.y) }
            .cubic_to(one.x, one.y, other.x, other.y, to.x, to.y);
    }
}
