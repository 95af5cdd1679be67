//! Turns touches into gestures in cells, into swipes, and into zooming and panning.

use std::collections::BTreeMap;

use egui::{Event, Modifiers, Pos2, TouchId, TouchPhase, Ui};

use super::camera::Camera;
use super::flick::heading;
use super::{Button, Gesture, navigation};
use crate::core::direction::Direction;

/// A finger that moves less than this many points still counts as resting.
const SLIP: f32 = 8.0;
/// A finger must move this far for a swipe.
const SWIPE: f32 = 22.0;
/// A stroke waits this many seconds for the second finger of a pinch.
const GRACE: f64 = 0.08;
/// A finger that rests this many seconds acts as the right button.
const LONG_PRESS: f64 = 0.5;
/// A finger cannot leave the screen, so its stroke pans the view from this many points inside the edge.
const PAN_INSET: f32 = 16.0;

/// What the fingers did in one frame.
#[derive(Default)]
pub struct TouchInput {
    pub gestures: Vec<Gesture>,
    pub swipes: Vec<Direction>,
}

#[derive(Default)]
enum State {
    /// No finger is down, or those that are only move the view.
    #[default]
    Viewing,
    /// One finger is down, and its path is held back until the gesture is clear.
    Unsure {
        way: Vec<Pos2>,
        since: f64,
    },
    Stroking,
    /// Another swipe is measured `from` here.
    Swiping {
        from: Pos2,
        last: Option<Direction>,
    },
}

#[derive(Default)]
pub struct TouchTracker {
    /// Only fingers that came down on the board are tracked.
    down: BTreeMap<TouchId, Pos2>,
    state: State,
    /// If this is set, a moving finger swipes instead of drawing, and a press counts when it lifts.
    pub taps_only: bool,
}

impl TouchTracker {
    pub fn are_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// Returns the finger that points at a cell, as a hovering mouse does.
    pub fn pointing(&self) -> Option<Pos2> {
        let points = match self.state {
            State::Unsure { .. } => self.taps_only,
            State::Stroking => true,
            State::Viewing | State::Swiping { .. } => false,
        };
        if points { self.down.values().next().copied() } else { None }
    }

    /// Forgets the fingers, and cancels their stroke.
    pub fn let_go(&mut self) -> Option<Gesture> {
        self.down.clear();
        self.interrupt()
    }

    pub fn read(
        &mut self,
        ui: &Ui,
        events: &[Event],
        is_ours: impl Fn(Pos2) -> bool,
        camera: &mut Camera,
    ) -> TouchInput {
        let (mut done, now) = (TouchInput::default(), ui.time());
        for event in events {
            let Event::Touch { id, phase, pos, .. } = *event else { continue };
            match phase {
                TouchPhase::Start if is_ours(pos) => {
                    done.gestures.extend(self.interrupt());
                    self.down.insert(id, pos);
                    if self.down.len() == 1 {
                        ui.memory_mut(egui::Memory::stop_text_input);
                        self.state = State::Unsure { way: vec![pos], since: now };
                    }
                }
                _ if !self.down.contains_key(&id) => {}
                TouchPhase::Start | TouchPhase::Move => self.move_to(id, pos, camera, &mut done),
                TouchPhase::End => {
                    self.move_to(id, pos, camera, &mut done);
                    self.lift(pos, now, camera, &mut done);
                    self.down.remove(&id);
                }
                TouchPhase::Cancel => done.gestures.extend(self.let_go()),
            }
        }
        if let State::Unsure { way, since } = &self.state
            && !self.taps_only
        {
            let (button, wait) =
                if way.len() > 1 { (Button::Left, GRACE) } else { (Button::Right, LONG_PRESS) };
            if now - since >= wait {
                self.press(button, camera, &mut done);
            } else {
                ui.request_repaint_after_secs((since + wait - now) as f32);
            }
        }
        done
    }

    /// While a stroke rests at the edge, the board slides under it and the stroke goes on.
    pub fn pan_at_edge(&self, ui: &Ui, camera: &mut Camera) -> Option<Gesture> {
        if !matches!(self.state, State::Stroking) {
            return None;
        }
        let pos = self.pointing()?;
        let before = camera.placement().spot(pos);
        navigation::pan_toward(ui, pos, PAN_INSET, camera);
        let spot = camera.placement().spot(pos);
        (spot != before).then_some(Gesture::Drag(spot))
    }

    fn interrupt(&mut self) -> Option<Gesture> {
        matches!(std::mem::take(&mut self.state), State::Stroking).then_some(Gesture::Cancel)
    }

    fn move_to(&mut self, id: TouchId, pos: Pos2, camera: &mut Camera, done: &mut TouchInput) {
        let (middle, spread) = self.grip();
        let before = self.down.insert(id, pos).unwrap_or(pos);
        match &mut self.state {
            State::Viewing if self.down.len() > 1 => {
                let (new_middle, new_spread) = self.grip();
                camera.zoom(new_spread / spread, Some(middle));
                camera.pan(new_middle - middle);
            }
            State::Viewing => {}
            State::Unsure { way, .. } if way.len() == 1 && way[0].distance(pos) <= SLIP => {}
            State::Unsure { way, .. } if self.taps_only => {
                self.state = State::Swiping { from: way[0], last: None };
                self.move_to(id, pos, camera, done);
            }
            State::Unsure { way, .. } => way.push(pos),
            State::Stroking => done.gestures.extend(drag(before, pos, camera)),
            State::Swiping { from, last } => {
                if from.distance(pos) >= SWIPE {
                    let way = heading(pos - std::mem::replace(from, pos));
                    done.swipes.extend((last.replace(way) != Some(way)).then_some(way));
                }
            }
        }
    }

    fn lift(&mut self, pos: Pos2, now: f64, camera: &Camera, done: &mut TouchInput) {
        let mut end = pos;
        if let State::Unsure { way, since } = &self.state {
            let is_long = self.taps_only && now - since >= LONG_PRESS;
            // A tap that has slipped ends in the cell where it began.
            end = way[way.len() - 1];
            self.press(if is_long { Button::Right } else { Button::Left }, camera, done);
        }
        if matches!(std::mem::take(&mut self.state), State::Stroking) {
            done.gestures.push(Gesture::Release(camera.placement().spot(end)));
        }
    }

    /// Begins the stroke, and replays the path that was held back.
    fn press(&mut self, button: Button, camera: &Camera, done: &mut TouchInput) {
        if let State::Unsure { way, .. } = std::mem::replace(&mut self.state, State::Stroking) {
            let start = camera.placement().spot(way[0]);
            done.gestures.push(Gesture::Press(start, button, Modifiers::NONE));
            done.gestures.extend(way.windows(2).filter_map(|it| drag(it[0], it[1], camera)));
        }
    }

    /// Returns the middle of the fingers, and their mean distance from it.
    fn grip(&self) -> (Pos2, f32) {
        let count = self.down.len() as f32;
        let middle = self.down.values().fold(Pos2::ZERO, |sum, pos| sum + pos.to_vec2()) / count;
        let spread = self.down.values().map(|pos| pos.distance(middle)).sum::<f32>() / count;
        (middle, spread.max(SLIP))
    }
}

fn drag(from: Pos2, to: Pos2, camera: &Camera) -> Option<Gesture> {
    let [from, to] = [from, to].map(|pos| camera.placement().spot(pos));
    (from != to).then_some(Gesture::Drag(to))
}
