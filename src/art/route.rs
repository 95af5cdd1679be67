//! Draws a route on any board: as a thin line with numbered tags.

use std::collections::BTreeMap;

use super::{Colour, Palette, Pen, Point, centre, pt};
use crate::core::answer::{Stride, Walk};

/// A route keeps this far to the right, so that the way back does not hide the way there.
const ASIDE: f32 = 0.13;
const LINE_WIDTH: f32 = 0.05;
const NUMBER_SIZE: f32 = 0.24;
/// In cells that are wider than this on screen, the line and its tags grow no further.
const WIDEST_CELL: f32 = 48.0;
/// A tag names no more moves than this, so that it stays within a cell.
const MOST_NUMBERS_A_TAG: usize = 3;

/// Draws a walk for paper, where it must stand out without colour and its tags may be larger.
pub fn draw_on_paper(pen: &mut dyn Pen, palette: &Palette, walk: &Walk) {
    const SCALE: f32 = 1.25;
    let route = NumberedRoute::of(walk);
    route.draw_line(pen, palette.ink, WIDEST_CELL);
    for tag in &route.move_tags {
        tag.draw(pen, SCALE, 0.15, palette.ink, palette.paper);
    }
    for tag in &route.bomb_tags {
        tag.draw(pen, SCALE, 0.03, palette.yellow.mix(palette.paper, 0.5), palette.ink);
    }
}

/// A walk that is laid out once, so that a frame only has to draw it.
#[derive(Clone, Default)]
pub struct NumberedRoute {
    /// A new line begins wherever the walk crosses a border.
    lines: Vec<Vec<Point>>,
    arrowhead: Option<[Point; 3]>,
    move_tags: Vec<Tag>,
    bomb_tags: Vec<Tag>,
}

#[derive(Clone)]
struct Tag {
    at: Point,
    label: String,
}

impl NumberedRoute {
    pub fn of(walk: &Walk) -> Self {
        // Moves between the same two cells share a tag, whichever way they go.
        let moves = walk.strides.iter().filter_map(|it| {
            // On a border, half of the tag would lie outside the picture.
            let ahead = if crosses_border(it) { 0.2 } else { 0.5 };
            let at = centre(it.from).towards(it.way, ahead, ASIDE);
            Some(((it.from.min(it.to), it.from.max(it.to)), at, it.number?))
        });
        let bombs = walk.bombs.iter().map(|&(cell, number)| (cell, centre(cell), number));
        let arrowhead = walk.strides.last().map(|last| {
            let point = |ahead, aside: f32| centre(last.to).towards(last.way, ahead, ASIDE + aside);
            [point(-0.06, -0.11), point(0.16, 0.0), point(-0.06, 0.11)]
        });
        let lines = lines(&walk.strides);
        Self { lines, arrowhead, move_tags: tags(moves), bomb_tags: tags(bombs) }
    }

    /// `cell` is the width of a cell on screen.
    pub fn draw_line(&self, pen: &mut dyn Pen, colour: Colour, cell: f32) {
        for line in &self.lines {
            pen.line(line, LINE_WIDTH * scale(cell), colour);
        }
        if let Some(corners) = &self.arrowhead {
            pen.polygon(corners, colour);
        }
    }

    /// A move's number is in a round tag on the line, and a bomb's in a square one on its cell.
    pub fn draw_numbers(&self, pen: &mut dyn Pen, palette: &Palette, cell: f32) {
        for tag in &self.move_tags {
            tag.draw(pen, scale(cell), 0.15, palette.accent, palette.on_accent);
        }
        for tag in &self.bomb_tags {
            tag.draw(pen, scale(cell), 0.03, palette.orange, palette.ink);
        }
    }
}

fn scale(cell: f32) -> f32 {
    (WIDEST_CELL / cell).min(1.0)
}

impl Tag {
    fn draw(&self, pen: &mut dyn Pen, scale: f32, radius: f32, fill: Colour, ink: Colour) {
        let letters = self.label.chars().count() as f32;
        let size = NUMBER_SIZE.min(1.3 / letters);
        let half = pt((0.3 * size * letters + 0.07).max(0.15), 0.15) * scale;
        pen.rect(self.at - half, self.at + half, radius * scale, fill);
        pen.text(self.at, size * scale, &self.label, ink);
    }
}

/// Gathers numbers that have the same key into one tag, which stands where the first does.
fn tags<Key: Ord>(numbers: impl Iterator<Item = (Key, Point, usize)>) -> Vec<Tag> {
    let mut gathered = BTreeMap::new();
    for (key, at, number) in numbers {
        gathered.entry(key).or_insert((at, Vec::new())).1.push(number.to_string());
    }
    let tag = |(at, mut numbers): (Point, Vec<String>)| {
        if numbers.len() > MOST_NUMBERS_A_TAG {
            numbers.truncate(MOST_NUMBERS_A_TAG - 1);
            numbers.push("…".to_owned());
        }
        Tag { at, label: numbers.join("·") }
    };
    gathered.into_values().map(tag).collect()
}

fn crosses_border(stride: &Stride) -> bool {
    centre(stride.from).towards(stride.way, 1.0, 0.0) != centre(stride.to)
}

fn lines(strides: &[Stride]) -> Vec<Vec<Point>> {
    let mut lines = Vec::new();
    let mut line = Vec::new();
    for (index, stride @ &Stride { from, to, way, .. }) in strides.iter().enumerate() {
        if index == 0 {
            // The line leaves the piece that it starts from uncovered.
            line.push(centre(from).towards(way, 0.375, ASIDE));
        }
        if crosses_border(stride) {
            line.push(centre(from).towards(way, 0.5, ASIDE));
            lines.push(std::mem::take(&mut line));
            line.push(centre(to).towards(way, -0.5, ASIDE));
        }
        let arrival = centre(to).towards(way, 0.0, ASIDE);
        match strides.get(index + 1).map(|next| next.way) {
            Some(next) if next == way => {}
            Some(next) if next == way.opposite() => {
                line.extend([arrival, centre(to).towards(next, 0.0, ASIDE)]);
            }
            Some(next) => line.push(arrival.towards(next, 0.0, ASIDE)),
            None => line.push(arrival),
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::direction::Direction::{Left, Right};
    use crate::core::position::Position;

    #[test]
    fn a_line_breaks_at_a_border_and_moves_between_two_cells_share_a_tag() {
        let steps = [(1, 2, Right), (2, 1, Left), (1, 0, Left), (0, 2, Left)];
        let strides = (1..).zip(steps).map(|(number, (from, to, way))| Stride {
            from: Position::new(0, from),
            to: Position::new(0, to),
            way,
            number: Some(number),
        });
        let route = NumberedRoute::of(&Walk { strides: strides.collect(), bombs: Vec::new() });
        let across = |line: &Vec<Point>| line.iter().map(|point| point.x).collect::<Vec<_>>();
        let lines: Vec<_> = route.lines.iter().map(across).collect();
        assert_eq!(lines, [vec![1.875, 2.5, 2.5, 0.0], vec![3.0, 2.5]]);
        let labels: Vec<_> = route.move_tags.iter().map(|tag| tag.label.as_str()).collect();
        assert_eq!(labels, ["3", "4", "1·2"]);
        assert!(route.move_tags.iter().all(|tag| (0.25..2.75).contains(&tag.at.x)));
    }
}
