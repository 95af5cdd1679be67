//! Turns pointer events into gestures in cells, and into panning.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Ui};

use super::camera::Camera;
use super::fingers::{TouchInput, TouchTracker};
use super::navigation;
use crate::core::editing::Spot;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

/// Every press is followed by any number of drags, and then by a release or a cancel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Press(Spot, Button, Modifiers),
    /// The pointer has entered another cell, which may be far from the last.
    Drag(Spot),
    Release(Spot),
    /// A second finger came down, or the release happened while the canvas was not shown.
    Cancel,
}

#[derive(Debug, Clone, Copy)]
enum DragTarget {
    Board(Spot),
    View(Pos2),
}

#[derive(Default)]
pub struct Pointer {
    held: Option<(PointerButton, DragTarget)>,
    hover: Option<Pos2>,
    last_pass: u64,
    pub fingers: TouchTracker,
    /// The last pointing device was a finger, and not the mouse.
    is_by_finger: bool,
}

impl Pointer {
    pub fn hover(&self) -> Option<Pos2> {
        self.hover
    }

    pub fn is_panning(&self) -> bool {
        matches!(self.held, Some((_, DragTarget::View(_))))
    }

    /// Reads the raw events: egui's own drags start late, and skip the moves within a frame.
    pub fn read(&mut self, ui: &Ui, viewport: Rect, camera: &mut Camera) -> TouchInput {
        let is_free = !ui.any_popup_open() && ui.is_enabled();
        let is_ours = |pos| {
            is_free
                && viewport.contains(pos)
                && ui.layer_id_at(pos).is_none_or(|it| it == ui.layer_id())
        };
        let (events, is_space_down) =
            ui.input(|input| (input.events.clone(), input.key_down(Key::Space)));
        let mut gestures = Vec::new();
        let was_away =
            std::mem::replace(&mut self.last_pass, ui.cumulative_pass_nr()) + 1 < self.last_pass;
        // A finger also arrives as a mouse, whose events are left unread.
        let is_touched = ui.input(egui::InputState::any_touches)
            || events.iter().any(|event| matches!(event, Event::Touch { .. }));
        if (was_away || is_touched) && matches!(self.held.take(), Some((_, DragTarget::Board(_)))) {
            gestures.push(Gesture::Cancel);
        }
        if was_away || !is_touched {
            gestures.extend(self.fingers.let_go());
        }
        if is_touched {
            let mut touches = self.fingers.read(ui, &events, is_ours, camera);
            touches.gestures.splice(..0, gestures);
            touches.gestures.extend(self.fingers.pan_at_edge(ui, camera));
            (self.hover, self.is_by_finger) = (self.fingers.pointing(), true);
            return touches;
        }
        self.is_by_finger &= !events.iter().any(|event| matches!(event, Event::PointerMoved(_)));
        for event in &events {
            match *event {
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if self.held.is_none() && is_ours(pos) =>
                {
                    ui.memory_mut(egui::Memory::stop_text_input);
                    let spot = camera.placement().spot(pos);
                    let pressed = match button {
                        PointerButton::Primary if !is_space_down => Some(Button::Left),
                        PointerButton::Secondary => Some(Button::Right),
                        _ => None,
                    };
                    let mut target = DragTarget::View(pos);
                    if let Some(pressed) = pressed {
                        gestures.push(Gesture::Press(spot, pressed, modifiers));
                        target = DragTarget::Board(spot);
                    }
                    self.held = Some((button, target));
                }
                Event::PointerMoved(pos) => gestures.extend(self.move_to(pos, camera)),
                Event::PointerButton { pos, button, pressed: false, .. }
                    if self.held.is_some_and(|it| it.0 == button) =>
                {
                    gestures.extend(self.move_to(pos, camera));
                    if let Some((_, DragTarget::Board(spot))) = self.held.take() {
                        gestures.push(Gesture::Release(spot));
                    }
                }
                _ => {}
            }
        }
        gestures.extend(self.pan_past_edge(ui, camera));
        let is_busy_elsewhere = self.held.is_none() && ui.input(|input| input.pointer.any_down());
        let hovers = !is_busy_elsewhere && !self.is_by_finger;
        self.hover = ui.pointer_hover_pos().filter(|&pos| hovers && is_ours(pos));
        if let Some(pos) = self.hover {
            navigation::apply(&events, pos, camera);
        }
        TouchInput { gestures, swipes: Vec::new() }
    }

    /// While a drag is held past the edge, the board slides under it and the drag goes on.
    fn pan_past_edge(&mut self, ui: &Ui, camera: &mut Camera) -> Option<Gesture> {
        if !matches!(self.held, Some((_, DragTarget::Board(_)))) {
            return None;
        }
        let pos = ui.pointer_latest_pos()?;
        if navigation::pan_toward(ui, pos, 0.0, camera) { self.move_to(pos, camera) } else { None }
    }

    fn move_to(&mut self, pos: Pos2, camera: &mut Camera) -> Option<Gesture> {
        match &mut self.held.as_mut()?.1 {
            DragTarget::View(last) => {
                camera.pan(pos - std::mem::replace(last, pos));
                None
            }
            DragTarget::Board(last) => {
                let spot = camera.placement().spot(pos);
                (std::mem::replace(last, spot) != spot).then_some(Gesture::Drag(spot))
            }
        }
    }
}
