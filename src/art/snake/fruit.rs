//! The four fruits, which differ in shape as well as in colour.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use crate::art::{Colour, Palette, Pen, Point, centre, pt};
use crate::core::snake::{FruitKind, Map};

/// A `scale` of 1 fills a cell.
pub fn draw_fruit(pen: &mut dyn Pen, palette: &Palette, kind: FruitKind, at: Point, scale: f32) {
    let point = |x, y| at + pt(x, y) * scale;
    let colour = colour(palette, kind);
    match kind {
        FruitKind::Simple => {
            pen.line(&[point(0.0, -0.18), point(0.12, -0.36)], 0.13 * scale, palette.green);
            for side in [-0.08, 0.08] {
                pen.circle(point(side, 0.07), 0.29 * scale, colour);
            }
            pen.circle(point(-0.16, -0.03), 0.07 * scale, colour.mix(palette.paper, 0.6));
        }
        FruitKind::Big => {
            pen.line(&[point(0.0, -0.2), point(0.08, -0.4)], 0.1 * scale, palette.green);
            let grapes = [
                (-0.25, -0.15),
                (0.25, -0.15),
                (0.0, -0.17),
                (-0.13, 0.07),
                (0.13, 0.07),
                (0.0, 0.28),
            ];
            for (x, y) in grapes {
                pen.circle(point(x, y), 0.16 * scale, colour.mix(palette.ink, 0.35));
                pen.circle(point(x, y), 0.125 * scale, colour);
            }
        }
        FruitKind::Bomb => {
            pen.line(&[point(0.1, -0.1), point(0.26, -0.3)], 0.1 * scale, palette.text);
            pen.circle(point(-0.03, 0.06), 0.35 * scale, palette.text);
            pen.circle(point(-0.03, 0.06), 0.29 * scale, palette.ink);
            pen.circle(point(-0.13, -0.04), 0.07 * scale, palette.paper);
            pen.circle(point(0.29, -0.33), 0.12 * scale, colour);
        }
        FruitKind::Decrease => {
            let corners =
                [point(0.0, -0.43), point(0.43, 0.0), point(0.0, 0.43), point(-0.43, 0.0)];
            pen.polygon(&corners, colour);
            pen.line(&[point(-0.16, 0.0), point(0.16, 0.0)], 0.12 * scale, palette.paper);
        }
    }
}

/// Draws a course's fruit from index `first` on. A `strength` below 1 fades it into the floor.
pub fn draw_course(pen: &mut dyn Pen, palette: &Palette, map: &Map, first: usize, strength: f32) {
    let mut cells = BTreeMap::<_, Vec<usize>>::new();
    for (number, at) in (1..).zip(map.course.cells()).skip(first) {
        cells.entry(at).or_default().push(number);
    }
    for (at, numbers) in cells.into_iter().filter(|&(at, _)| map.grid.size().contains(at)) {
        let label = match numbers[..] {
            [one, other] => format!("{one},{other}"),
            [one, _, ..] => format!("{one}…"),
            _ => numbers[0].to_string(),
        };
        draw_course_fruit(pen, palette, centre(at), &label, strength);
    }
}

pub fn draw_course_fruit(
    pen: &mut dyn Pen,
    palette: &Palette,
    at: Point,
    label: &str,
    strength: f32,
) {
    let faded = |colour| palette.floor.mix(colour, strength);
    pen.line(&[at + pt(0.0, -0.28), at + pt(0.14, -0.42)], 0.11, faded(palette.green));
    pen.circle(at + pt(0.0, 0.05), 0.4, faded(palette.red));
    let size = (1.15 / label.chars().count() as f32).min(0.55);
    let ink = if strength < 1.0 { palette.text } else { palette.paper };
    pen.text(at + pt(0.0, 0.05), size, label, ink);
}

/// Draws a ring round a fruit that runs down like a clock. `share` of it is left.
pub fn draw_time_left(
    pen: &mut dyn Pen,
    palette: &Palette,
    kind: FruitKind,
    at: Point,
    share: f32,
) {
    const RADIUS: f32 = 0.66;
    const SIDES: usize = 24;
    let colour = colour(palette, kind);
    let corner = |index: usize| {
        let (sin, cos) = (share * TAU * index as f32 / SIDES as f32).sin_cos();
        at + pt(-sin, -cos) * RADIUS
    };
    pen.ring(at, RADIUS, 0.07, colour.with_opacity(0.2));
    pen.line(&std::array::from_fn::<_, { SIDES + 1 }, _>(corner), 0.08, colour);
}

fn colour(palette: &Palette, kind: FruitKind) -> Colour {
    match kind {
        FruitKind::Simple => palette.red,
        FruitKind::Big => palette.purple,
        FruitKind::Bomb => palette.orange,
        FruitKind::Decrease => palette.blue,
    }
}
