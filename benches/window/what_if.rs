//! How soon the overlay of "What would this cell do?" is whole, and the frames meanwhile.

use std::path::Path;
use std::time::Duration;

use egui::PointerButton;
use gridsmith::bench::bomber::EXAMPLES;
use gridsmith::bench::snake::Map;
use gridsmith::bench::window::Window;

use super::support::{milliseconds, report, timed};
use super::{FRAME, FRAMES, button, paced};

pub fn overlays(folder: &Path) {
    let puzzles = EXAMPLES.iter().filter(|text| text.contains(r#""puzzle""#));
    let courses =
        (0..10).filter_map(|seed| Map::drawn(12, 12, seed % 2 == 0, seed).with_course(6, seed));
    let groups: [(_, Vec<_>); 2] = [
        ("shipped puzzles", puzzles.map(|&text| text.to_owned()).collect()),
        ("courses of 12×12", courses.map(|map| map.to_json()).collect()),
    ];
    for (name, levels) in groups {
        let mut slowest = (Duration::ZERO, None);
        for (index, level) in levels.iter().enumerate() {
            let path = folder.join(format!("{name} {index}.json"));
            std::fs::write(&path, level).expect("a scratch file");
            let mut window = Window::open(&path);
            let ((), time) = timed(|| fill_overlay(&mut window));
            if time > slowest.0 {
                slowest = (time, Some(window));
            }
        }
        report(
            &format!("one brush's overlay, the slowest of the {name}"),
            milliseconds(slowest.0),
            "ms",
            500.0,
        );
        paint(&mut slowest.1.expect("there are levels"), name);
    }
}

/// A batch that has ended starts the next in the following frame, so only two quiet frames in a row
/// show that the overlay is whole.
fn fill_overlay(window: &mut Window) {
    window.choose("What would this cell do?");
    let mut quiet_frames = 0;
    while quiet_frames < 2 {
        window.frame(Vec::new());
        quiet_frames = if window.is_quiet() { quiet_frames + 1 } else { 0 };
        std::thread::sleep(FRAME);
    }
}

/// Clicks four times a second along the bottom row. Each click starts a new overlay.
fn paint(window: &mut Window, name: &str) {
    let board = window.board().shrink(4.0);
    paced(window, &format!("painting with the overlay on the {name}"), |frame| {
        let at = board.lerp_inside(egui::vec2(frame as f32 / FRAMES as f32, 1.0));
        match frame % 15 {
            1 | 2 => button(at, PointerButton::Primary, frame % 15 == 1),
            _ => egui::Event::PointerMoved(at),
        }
    });
}
