//! A [`Pen`] that records its shapes, to draw them later at any place and scale.

use serde::{Deserialize, Serialize};

use super::{Align, Colour, Font, Pen, Point};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct DisplayList(Vec<(Shape, Colour)>);

#[derive(Debug, Clone, Serialize, Deserialize)]
enum Shape {
    Rect(Point, Point, f32),
    Circle(Point, f32),
    Line(Vec<Point>, f32),
    Polygon(Vec<Point>),
    Words(Point, Align, Font, String),
}

impl DisplayList {
    pub fn of(draw: impl FnOnce(&mut dyn Pen)) -> Self {
        let mut display_list = Self::default();
        draw(&mut display_list);
        display_list
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns each line of text, with its font.
    pub fn words(&self) -> impl Iterator<Item = (Font, &str)> {
        self.0.iter().filter_map(|(shape, _)| match shape {
            Shape::Words(_, _, font, text) => Some((*font, text.as_str())),
            _ => None,
        })
    }

    /// Replays the shapes with their origin at `corner`, multiplied by `scale`.
    pub fn draw(&self, pen: &mut dyn Pen, corner: Point, scale: f32) {
        let place = |point: &Point| corner + *point * scale;
        let all = |points: &[Point]| points.iter().map(place).collect::<Vec<_>>();
        for &(ref shape, colour) in &self.0 {
            match shape {
                Shape::Rect(min, max, radius) => {
                    pen.rect(place(min), place(max), radius * scale, colour);
                }
                Shape::Circle(centre, radius) => pen.circle(place(centre), radius * scale, colour),
                Shape::Line(points, width) => pen.line(&all(points), width * scale, colour),
                Shape::Polygon(corners) => pen.polygon(&all(corners), colour),
                Shape::Words(at, align, font, text) => {
                    let font = Font { size: font.size * scale, ..*font };
                    pen.write(place(at), *align, font, text, colour);
                }
            }
        }
    }
}

impl Pen for DisplayList {
    fn rect(&mut self, min: Point, max: Point, radius: f32, colour: Colour) {
        let radius = radius.min((max.x - min.x) / 2.0).min((max.y - min.y) / 2.0);
        self.0.push((Shape::Rect(min, max, radius), colour));
    }

    fn circle(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.0.push((Shape::Circle(centre, radius), colour));
    }

    fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        match points {
            [] => {}
            &[dot] => self.circle(dot, width / 2.0, colour),
            _ => self.0.push((Shape::Line(points.to_vec(), width), colour)),
        }
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.0.push((Shape::Polygon(corners.to_vec()), colour));
    }

    fn write(&mut self, at: Point, align: Align, font: Font, text: &str, colour: Colour) {
        if !text.is_empty() {
            self.0.push((Shape::Words(at, align, font, text.into()), colour));
        }
    }
}
