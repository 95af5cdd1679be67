//! A [`Pen`] that draws in the window.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::ribbon::LineMesh;
use crate::art::{Align, Colour, Face, Font, Pen, Point, pt};
use crate::ui::theme;

/// The size is in points.
const SMALLEST_SEEN: f32 = 0.5;
/// A line of more points is drawn as a [`LineMesh`].
const LONGEST_PLAIN_LINE: usize = 50;

/// It skips what lies outside its painter's clip, so a long path costs only its visible part.
pub struct ScreenPen {
    painter: Painter,
    origin: Pos2,
    cell: f32,
}

impl ScreenPen {
    /// `origin` is where (0, 0) lies, and `cell` the length of one unit in points.
    pub fn new(painter: Painter, origin: Pos2, cell: f32) -> Self {
        Self { painter, origin, cell }
    }

    fn place(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x, point.y) * self.cell
    }

    fn sees(&self, bounds: Rect) -> bool {
        self.painter.clip_rect().intersects(bounds)
    }
}

impl Pen for ScreenPen {
    fn rect(&mut self, min: Point, max: Point, radius: f32, colour: Colour) {
        let rect = Rect::from_min_max(self.place(min), self.place(max));
        if self.sees(rect) {
            self.painter.rect_filled(rect, radius * self.cell, colour);
        }
    }

    fn circle(&mut self, centre: Point, radius: f32, colour: Colour) {
        let (centre, radius) = (self.place(centre), radius * self.cell);
        if self.sees(Rect::from_pos(centre).expand(radius)) {
            self.painter.circle_filled(centre, radius, colour);
        }
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        let stroke = Stroke::new((width * self.cell).max(1.0), colour);
        let is_long = points.len() > LONGEST_PLAIN_LINE;
        let mut ribbon = is_long.then(|| LineMesh::new(self.painter.ctx(), stroke)).flatten();
        let (mut shapes, mut from) = (Vec::new(), None);
        for (index, &point) in points.iter().enumerate() {
            if index > 0
                && points
                    .get(index + 1)
                    .is_some_and(|&next| goes_straight_on(points[index - 1], point, next))
            {
                continue;
            }
            let to = self.place(point);
            let from = from.replace(to);
            if !self.sees(Rect::from_two_pos(from.unwrap_or(to), to).expand(stroke.width)) {
                continue;
            }
            if let Some(ribbon) = &mut ribbon {
                ribbon.add(from, to);
                continue;
            }
            shapes.extend(from.map(|from| Shape::line_segment([from, to], stroke)));
            // On a thin line nobody sees the corners.
            if stroke.width > 1.8 {
                shapes.push(Shape::circle_filled(to, stroke.width / 2.0, colour));
            }
        }
        self.painter.extend(shapes.into_iter().chain(ribbon.map(Shape::from)));
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        let corners = corners.iter().map(|&corner| self.place(corner));
        let bounds = corners.clone().fold(Rect::NOTHING, |all, it| all.union(Rect::from_pos(it)));
        if self.sees(bounds) && bounds.size().max_elem() >= SMALLEST_SEEN {
            self.painter.add(Shape::convex_polygon(corners.collect(), colour, Stroke::NONE));
        }
    }

    fn write(&mut self, at: Point, align: Align, font: Font, text: &str, colour: Colour) {
        // Every size takes room in the font atlas, so zooming must not make endless new ones.
        let (at, size) = (self.place(at), (font.size * self.cell).round());
        if size >= 5.0 && self.sees(Rect::from_pos(at).expand(size * text.len() as f32)) {
            let anchor = match align {
                Align::Left => Align2::LEFT_CENTER,
                Align::Centre => Align2::CENTER_CENTER,
                Align::Right => Align2::RIGHT_CENTER,
            };
            let id = match font.face {
                Face::Regular => FontId::proportional(size),
                Face::Bold => theme::bold(size),
                Face::Mono => FontId::monospace(size),
            };
            if font.face != Face::Mono {
                self.painter.text(at, anchor, text, id, Color32::from(colour));
                return;
            }
            // The text is drawn in pieces, or the font would turn `->` and `==` into ligatures.
            let font = Font { size, ..font };
            let mut start = at + vec2(font.origin(pt(0.0, 0.0), align, text).x, 0.0);
            for piece in text.split_inclusive(|it: char| it.is_ascii_punctuation()) {
                self.painter.text(start, Align2::LEFT_CENTER, piece, id.clone(), colour.into());
                start.x += font.width(piece);
            }
        }
    }

    fn ring(&mut self, centre: Point, radius: f32, width: f32, colour: Colour) {
        // egui strokes a circle on its outside.
        let inner = (radius - width / 2.0) * self.cell;
        let stroke = Stroke::new(width * self.cell, colour);
        self.painter.circle_stroke(self.place(centre), inner, stroke);
    }
}

fn goes_straight_on(before: Point, at: Point, after: Point) -> bool {
    let (inward, outward) = (at - before, after - at);
    (inward.x * outward.y - inward.y * outward.x).abs() < 1e-6
        && inward.x * outward.x + inward.y * outward.y > 0.0
}
