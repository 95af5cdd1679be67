//! What is about to happen, drawn over the board.

use std::collections::BTreeMap;

use crate::art::{Colour, Palette, Pen, Point, centre, pt};
use crate::core::bomber::{Blast, Game, PlayerId};
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::ui::canvas::BoardPainter;
use crate::ui::widgets::Sketch;

pub const BURNING_SKETCH: Sketch = |pen, palette| draw_burning(pen, palette, pt(0.5, 0.5), 2, 2.2);

/// A game with its forecast of explosions, which is computed once.
pub struct Previews {
    game: Game,
    forecast: BTreeMap<Position, u64>,
    /// The hovered and the selected cell, and the blast of the first that has a bomb.
    focus: ([Option<Position>; 2], Option<Blast>),
}

impl Previews {
    pub fn new(game: Game) -> Self {
        Self { forecast: game.forecast(), game, focus: ([None; 2], None) }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns the turns until a cell burns, if it will.
    pub fn burns_in(&self, at: Position) -> Option<u64> {
        self.forecast.get(&at).copied()
    }

    pub fn focused_blast(&self) -> Option<&Blast> {
        self.focus.1.as_ref()
    }

    /// `cells` are the hovered one and the selected one.
    pub fn paint(
        &mut self,
        view: &impl BoardPainter,
        acting: Option<PlayerId>,
        cells: [Option<Position>; 2],
    ) {
        if cells != self.focus.0 {
            self.focus = (cells, cells.into_iter().find_map(|at| self.game.blast_of(at?)));
        }
        view.draw_whole(|pen, palette| self.draw(pen, palette, acting));
    }

    fn draw(&self, pen: &mut dyn Pen, palette: &Palette, acting: Option<PlayerId>) {
        if let Some(blast) = self.focused_blast() {
            draw_reach(pen, palette, blast);
        }
        for (&at, &turns) in &self.forecast {
            draw_burning(pen, palette, centre(at), turns, 1.0);
        }
        if let Some((from, to)) = acting.and_then(|id| self.game.throw_of(id).ok()) {
            for dot in 1..12 {
                pen.circle(flight(from, to, dot as f32 / 12.0), 0.045, palette.purple);
            }
            pen.ring(centre(to), 0.34, 0.06, palette.purple);
            pen.circle(centre(to), 0.09, palette.purple);
        }
    }
}

/// Returns where a thrown bomb is when it has gone `share` of its way. It bows up or to the left.
pub fn flight(from: Position, to: Position, share: f32) -> Point {
    let bow = if from.row == to.row { pt(0.0, -1.7) } else { pt(-1.7, 0.0) };
    centre(from) + (centre(to) - centre(from)) * share + bow * (share * (1.0 - share))
}

/// Draws a frame that thickens as the time runs out, and the turns left on a tag of the given
/// scale.
fn draw_burning(pen: &mut dyn Pen, palette: &Palette, middle: Point, turns: u64, tag_scale: f32) {
    let colour = if turns == 1 { palette.red } else { palette.orange };
    let corner = middle - pt(0.485, 0.485);
    draw_frame(pen, middle, 0.03 + 0.025 / turns as f32, colour);
    let label = if turns > 99 { "99+".into() } else { turns.to_string() };
    let tag = pt(0.17 + 0.12 * label.len() as f32, 0.29) * tag_scale;
    pen.rect(corner, corner + tag, 0.06, colour);
    pen.text(corner + tag * 0.5, 0.22 * tag_scale, &label, palette.ink);
}

/// A frame is used instead of a tint, since red over grass looks brown.
fn draw_frame(pen: &mut dyn Pen, middle: Point, width: f32, colour: Colour) {
    let half = 0.485 - width / 2.0;
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
    pen.line(&corners.map(|(x, y)| middle + pt(x, y) * half), width, colour);
}

/// Draws the cells of a chain, with a line along each arm.
fn draw_reach(pen: &mut dyn Pen, palette: &Palette, blast: &Blast) {
    for &at in &blast.cells {
        draw_frame(pen, centre(at), 0.035, palette.red);
    }
    for burst in &blast.bursts {
        let middle = centre(burst.at);
        let arms = Direction::ALL.into_iter().zip(burst.arms);
        for (way, cells) in arms.filter(|&(_, cells)| cells > 0) {
            let along = |ahead, aside| middle.towards(way, ahead, aside);
            let tip = f32::from(cells) - 0.2;
            pen.line(&[along(0.47, 0.0), along(tip - 0.1, 0.0)], 0.05, palette.red);
            let arrowhead = [along(tip, 0.0), along(tip - 0.2, 0.11), along(tip - 0.2, -0.11)];
            pen.polygon(&arrowhead, palette.red);
        }
    }
}
