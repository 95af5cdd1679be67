//! Fingers, with the events that eframe makes of them in a page.

use egui::accesskit::Action;
use egui::{
    Event, PointerButton, Pos2, Rect, Role, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{Window, button};

pub const UPRIGHT: Vec2 = vec2(390.0, 844.0);
pub const SIDEWAYS: Vec2 = vec2(844.0, 390.0);

impl Window {
    pub fn on_phone(mut self, screen: Vec2) -> Self {
        self.frame([Event::PointerGone]);
        self.resize(screen.x, screen.y);
        self
    }

    /// Sends a touch in one frame. Finger 0 arrives as a mouse too.
    pub fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        let mut events = match (finger, phase) {
            (0, TouchPhase::Start) => vec![button(pos, PointerButton::Primary, true)],
            (0, TouchPhase::Move) => vec![Event::PointerMoved(pos)],
            (0, TouchPhase::End) => {
                vec![button(pos, PointerButton::Primary, false), Event::PointerGone]
            }
            _ => Vec::new(),
        };
        let (device_id, id) = (TouchDeviceId(0), TouchId(finger));
        events.push(Event::Touch { device_id, id, phase, pos, force: None });
        self.frame(events);
    }

    /// Puts a finger on the first place and moves it through the others, one a frame.
    pub fn put_finger(&mut self, way: &[Pos2]) {
        self.touch(0, TouchPhase::Start, way[0]);
        for &pos in &way[1..] {
            self.touch(0, TouchPhase::Move, pos);
        }
    }

    /// Puts a finger down, moves it, rests it for `frames` and lifts it.
    pub fn stroke(&mut self, way: &[Pos2], frames: usize) {
        self.put_finger(way);
        (0..frames).for_each(|_| self.frame([]));
        self.touch(0, TouchPhase::End, way[way.len() - 1]);
        self.settle();
    }

    /// Taps a control, which must be on the screen without scrolling, and large enough for a finger.
    pub fn tap(&mut self, name: &str) {
        let rect = self.control(name).rect();
        assert!(self.harness.ctx.content_rect().contains_rect(rect), "{name:?} is at {rect:?}");
        assert!(rect.size().min_elem() >= 36.0, "{name:?} measures {:?}", rect.size());
        self.stroke(&[rect.center()], 0);
    }

    /// Swipes across the middle of the board.
    pub fn swipe(&mut self, shift: Vec2) {
        let start = self.board().0.center();
        self.stroke(&[start, start + shift / 2.0, start + shift], 0);
    }

    /// Counts the nodes within the window that can be clicked or focused.
    pub fn controls_in_view(&self) -> usize {
        let screen = self.harness.ctx.content_rect();
        let controls = self.harness.query_all_by(|node| {
            let is_interactive =
                [Action::Click, Action::Focus].iter().any(|&it| node.data().supports_action(it));
            is_interactive && node.bounding_box().is_some()
        });
        controls.filter(|node| screen.contains(node.rect().center())).count()
    }

    /// Returns the controls that reach past the screen's left or right edge, where no panel
    /// scrolls.
    pub fn controls_off_screen(&self) -> Vec<String> {
        let screen = self.harness.ctx.content_rect().expand(1.0);
        let is_off = |rect: Rect| rect.left() < screen.left() || rect.right() > screen.right();
        let buttons = self.harness.query_all_by_role(Role::Button);
        let off = buttons.filter(|node| is_off(node.rect()));
        off.map(|node| format!("{:?} is off the screen", node.accesskit_node().label())).collect()
    }
}
