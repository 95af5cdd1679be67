//! A short drag, which has a direction even if it stays inside one cell.

use egui::{Event, PointerButton, Pos2, Ui, Vec2};

use crate::core::direction::Direction;

/// A flick crosses at least this share of a cell.
const LEAST_SHARE: f32 = 0.15;
/// It also crosses this many points, so that an unsteady click is no flick.
const LEAST_POINTS: f32 = 6.0;

#[derive(Default)]
pub struct FlickTracker {
    /// Where the primary button or the finger came down, and where it is now.
    stroke: Option<[Pos2; 2]>,
}

impl FlickTracker {
    /// Returns the direction of the drag that is under way or that ends in this frame. `cell` is
    /// a cell's side in points.
    pub fn read(&mut self, ui: &Ui, cell: f32) -> Option<Direction> {
        let mut ended = None;
        ui.input(|input| {
            for event in &input.events {
                match *event {
                    Event::PointerButton {
                        pos, button: PointerButton::Primary, pressed, ..
                    } => {
                        ended = self.stroke.map(|[from, _]| [from, pos]).filter(|_| !pressed);
                        self.stroke = pressed.then_some([pos, pos]);
                    }
                    Event::PointerMoved(pos) => {
                        self.stroke = self.stroke.map(|[from, _]| [from, pos]);
                    }
                    _ => {}
                }
            }
        });
        let [from, to] = self.stroke.or(ended)?;
        let moved = to - from;
        (moved.length() >= (cell * LEAST_SHARE).max(LEAST_POINTS)).then(|| heading(moved))
    }
}

/// Returns the direction that is nearest to a movement on the screen.
pub fn heading(moved: Vec2) -> Direction {
    match (moved.x.abs() > moved.y.abs(), moved.x > 0.0, moved.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
