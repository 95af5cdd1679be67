//! A snake as one rounded line, at any moment between two ticks.

use std::f32::consts::TAU;

use crate::art::{Colour, Palette, Pen, Point, centre};
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::core::snake::{Game, Motion, Segment, Species};

/// Only this many segments from the head get a pattern. More would be slow and add nothing.
const PATTERNED: usize = 600;

/// A snake just after a tick.
#[derive(Debug, Clone)]
pub struct Figure {
    pub species: Species,
    /// The head comes first.
    pub body: Vec<Segment>,
    pub heading: Direction,
    pub motion: Motion,
    pub is_dead: bool,
}

impl Figure {
    pub fn of(game: &Game) -> Self {
        Self {
            species: game.species(),
            body: game.body().iter().copied().collect(),
            heading: game.heading(),
            motion: game.motion(),
            is_dead: game.status().death().is_some(),
        }
    }

    /// `phase` runs from 0, as the snake was before the tick, to 1. A snake that wraps is drawn
    /// past both edges, so clip the pen to the board.
    pub fn draw(&self, pen: &mut dyn Pen, palette: &Palette, phase: f32) {
        let skin = skin(palette, self.species);
        let rim = rim(palette, skin);
        let runs = self.runs(phase);
        for (width, colour) in [(0.8, rim), (0.66, skin)] {
            for run in &runs {
                pen.line(run, width, colour);
            }
        }
        let marking = skin.mix(palette.ink, 0.28);
        for index in (1..self.body.len().min(PATTERNED)).filter(|index| index % 2 == 0) {
            for at in self.places(index, phase) {
                draw_pattern(pen, self.species, at, self.body[index].entered, marking);
            }
        }
        for at in self.places(0, phase) {
            self.draw_head(pen, palette, at);
        }
    }

    /// Draws the head again with an unclipped pen, since its ears and tongue may reach past the
    /// board's edge. It does nothing while the head is crossing an edge.
    pub fn draw_whole_head(&self, pen: &mut dyn Pen, palette: &Palette, phase: f32) {
        if phase >= 1.0 || self.places(0, phase).count() == 1 {
            self.draw_head(pen, palette, self.head(phase));
        }
    }

    /// Returns the head's position. While it wraps, that is the side which holds most of it.
    pub fn head(&self, phase: f32) -> Point {
        let mut places = self.places(0, phase);
        let place = if phase < 0.5 { places.last() } else { places.next() };
        place.unwrap_or(centre(self.body[0].at))
    }

    /// Returns the cell that segment `index` is leaving, if it moves.
    fn origin(&self, index: usize) -> Option<Position> {
        let behind = self.body.get(index + 1).copied().or(self.motion.vacated);
        behind.filter(|_| self.motion.moved).map(|segment| segment.at)
    }

    /// Returns a segment's position. While it crosses a wrapping edge it has two, one on each side.
    fn places(&self, index: usize, phase: f32) -> impl Iterator<Item = Point> {
        let (Segment { at, entered }, origin) = (self.body[index], self.origin(index));
        let arriving = centre(at).towards(entered, origin.map_or(0.0, |_| phase - 1.0), 0.0);
        let leaving = origin
            .filter(|from| from.direction_to(at) != Some(entered))
            .map(|from| centre(from).towards(entered, phase, 0.0));
        std::iter::once(arriving).chain(leaving)
    }

    /// Returns the spine from tail to head as polylines, which are split where the snake wraps.
    fn runs(&self, phase: f32) -> Vec<Vec<Point>> {
        let vacated = self.motion.vacated;
        let mut chain = vacated.into_iter().chain(self.body.iter().rev().copied()).peekable();
        let Some(mut from) = chain.next() else { return Vec::new() };
        let (mut runs, mut run) = (Vec::new(), Vec::new());
        let mut begin = if vacated.is_some() { phase } else { 0.0 };
        while let Some(to) = chain.next() {
            let end = if chain.peek().is_none() && self.motion.moved { phase } else { 1.0 };
            let along = |at, share| centre(at).towards(to.entered, share, 0.0);
            if run.is_empty() {
                run.push(along(from.at, begin));
            } else if from.entered == to.entered {
                run.pop();
            }
            run.push(along(from.at, end));
            if from.at.direction_to(to.at) != Some(to.entered) {
                let inside = vec![along(to.at, begin - 1.0), along(to.at, end - 1.0)];
                runs.push(std::mem::replace(&mut run, inside));
            }
            (from, begin) = (to, 0.0);
        }
        runs.push(run);
        runs.retain(|run| !run.is_empty());
        runs
    }

    fn draw_head(&self, pen: &mut dyn Pen, palette: &Palette, at: Point) {
        let body = skin(palette, self.species);
        let (skin, rim) = (body.mix(palette.paper, 0.25), rim(palette, body));
        let point = |ahead, aside| at.towards(self.heading, ahead, aside);
        for side in [-1.0, 1.0] {
            match self.species {
                Species::Simple => {
                    let tongue = [point(0.4, 0.0), point(0.56, 0.0), point(0.66, 0.08 * side)];
                    pen.line(&tongue, 0.06, palette.red);
                }
                Species::Kitty => {
                    let ear = [
                        point(0.15, 0.42 * side),
                        point(-0.42, 0.64 * side),
                        point(-0.4, 0.15 * side),
                    ];
                    pen.polygon(&ear, rim);
                    for tip in [0.36, 0.56] {
                        pen.line(
                            &[point(0.3, 0.2 * side), point(tip, 0.62 * side)],
                            0.04,
                            palette.text,
                        );
                    }
                }
                Species::Star => {}
            }
        }
        if self.species == Species::Star {
            draw_star(pen, at, self.heading, 0.66, rim);
            draw_star(pen, at, self.heading, 0.54, skin);
        } else {
            pen.circle(at, 0.47, rim);
        }
        pen.circle(at, if self.species == Species::Star { 0.33 } else { 0.4 }, skin);
        for side in [-0.18, 0.18] {
            pen.circle(point(0.08, side), 0.155, palette.paper);
            if self.is_dead {
                for slant in [-0.08, 0.08] {
                    pen.line(
                        &[point(0.0, side - slant), point(0.16, side + slant)],
                        0.05,
                        palette.ink,
                    );
                }
            } else {
                pen.circle(point(0.13, side), 0.085, palette.ink);
            }
        }
    }
}

/// Draws a short snake of a species, on a board of two rows and five columns.
pub fn draw_portrait(pen: &mut dyn Pen, palette: &Palette, species: Species) {
    use Direction::{Down, Right, Up};
    let cells = [
        (0, 4, Right),
        (0, 3, Up),
        (1, 3, Right),
        (1, 2, Right),
        (1, 1, Down),
        (0, 1, Right),
        (0, 0, Right),
    ];
    let body = cells.map(|(row, col, entered)| Segment { at: Position::new(row, col), entered });
    let figure = Figure {
        species,
        body: body.to_vec(),
        heading: Right,
        motion: Motion::default(),
        is_dead: false,
    };
    figure.draw(pen, palette, 1.0);
}

fn skin(palette: &Palette, species: Species) -> Colour {
    match species {
        Species::Simple => palette.green,
        Species::Kitty => palette.pink,
        Species::Star => palette.yellow,
    }
}

fn rim(palette: &Palette, skin: Colour) -> Colour {
    skin.mix(palette.ink, 0.45)
}

fn draw_pattern(pen: &mut dyn Pen, species: Species, at: Point, way: Direction, colour: Colour) {
    match species {
        Species::Simple => pen.circle(at, 0.13, colour),
        Species::Kitty => {
            pen.line(&[at.towards(way, 0.0, -0.19), at.towards(way, 0.0, 0.19)], 0.14, colour);
        }
        Species::Star => draw_star(pen, at, way, 0.24, colour),
    }
}

/// A pen fills only convex shapes, so a star is a pentagon and five kites.
fn draw_star(pen: &mut dyn Pen, at: Point, way: Direction, radius: f32, colour: Colour) {
    let corner = |tenth: usize, reach: f32| {
        let (sin, cos) = (tenth as f32 * TAU / 10.0).sin_cos();
        at.towards(way, cos * reach, sin * reach)
    };
    let waist = radius * 0.55;
    pen.polygon(&[1, 3, 5, 7, 9].map(|tenth| corner(tenth, waist)), colour);
    for tip in [0, 2, 4, 6, 8] {
        pen.polygon(
            &[at, corner(tip + 9, waist), corner(tip, radius), corner(tip + 1, waist)],
            colour,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::pt;
    use crate::core::snake::Borders;
    use crate::core::snake::testing::map;

    #[test]
    fn a_snake_that_wraps_leaves_one_edge_as_it_enters_the_other() {
        let mut ring = map(".......>. .........");
        (ring.borders, ring.start_length) = (Borders::Wrap, 2);
        let mut game = Game::new(&ring, Species::Simple, 0).unwrap();
        game.tick(None);
        game.tick(None);
        let figure = Figure::of(&game);
        let leaving = vec![pt(7.75, 0.5), pt(8.75, 0.5)];
        assert_eq!(figure.runs(0.25), [leaving, vec![pt(-0.5, 0.5), pt(-0.25, 0.5)]]);
        assert_eq!([figure.head(0.25), figure.head(0.75)], [pt(8.75, 0.5), pt(0.25, 0.5)]);
    }
}
