//! The wheel, the trackpad, and a drag past the edge of the view.

use egui::{Event, MouseWheelSource, MouseWheelUnit, Pos2, Ui, vec2};

use super::ZOOM_STEP;
use super::camera::Camera;

const POINTS_PER_LINE: f32 = 40.0;

/// A wheel and a pinch zoom about `pointer`; two fingers pan. With Ctrl both zoom, with Shift both pan.
pub fn apply(events: &[Event], pointer: Pos2, camera: &mut Camera) {
    for event in events {
        match *event {
            Event::Zoom(factor) => camera.zoom(factor, Some(pointer)),
            Event::MouseWheel { unit, delta, source, modifiers, .. } => {
                let is_in_points = unit == MouseWheelUnit::Point;
                let points = if is_in_points { delta } else { delta * POINTS_PER_LINE };
                // The system does not name the device. On Windows, vertical scrolling by lines is a
                // wheel. Elsewhere a wheel turns in notches, or in eighths of one if its steps are
                // fine.
                let is_notch = !is_in_points && (cfg!(windows) || (delta.y * 8.0).fract() == 0.0);
                let is_wheel = source == MouseWheelSource::Wheel
                    || (source == MouseWheelSource::Unknown && is_notch);
                if modifiers.shift {
                    camera.pan(vec2(points.x + points.y, 0.0));
                } else if modifiers.command || modifiers.ctrl || (is_wheel && delta.x == 0.0) {
                    camera.zoom(ZOOM_STEP.powf(points.y / POINTS_PER_LINE), Some(pointer));
                } else {
                    camera.pan(points);
                }
            }
            _ => {}
        }
    }
}

/// Pans for one frame toward a drag at `pos`, and asks for the next frame. Returns whether it moved.
pub fn pan_toward(ui: &Ui, pos: Pos2, inset: f32, camera: &mut Camera) -> bool {
    // The first frame after a rest must not make up for all of that rest.
    let seconds = ui.input(|input| input.stable_dt).min(0.05);
    let has_moved = camera.pan_toward(pos, inset, seconds);
    if has_moved {
        ui.request_repaint();
    }
    has_moved
}
