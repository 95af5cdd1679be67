//! How long each command holds the window on the largest boards.

use std::path::Path;
use std::time::Duration;

use egui::{Event, Key, PointerButton, Pos2};
use gridsmith::bench::window::Window;

use crate::support::{milliseconds, report, timed};
use crate::{FRAME, SIDE, button, goto_board, key, map};

const TARGET_MILLISECONDS: f64 = 50.0;
/// A search that goes on for longer is left.
const MOST_FRAMES: usize = 120;

pub fn all(folder: &Path) {
    let (map, board) = (map(folder, "commands"), goto_board(folder));
    let script = folder.join("wide.cobra");
    let text = format!("MATRIZ {SIDE} {SIDE}\nCOBRA 0 0\nFRUTA 0 9\n{}", "d\n".repeat(8));
    std::fs::write(&script, text).expect("a scratch file");
    for (name, file, before) in [
        ("a map", &map, &["Select all", "Flip left-right"][..]),
        ("a goto board", &board, &["Select all", "Flip left-right", "Undo"]),
        ("a recovered path", &board, &["Recover path"]),
        ("a goto puzzle", &board, &["Solve by hand"]),
        ("a game of Snake", &map, &["Playtest"]),
        ("a script", &script, &[]),
    ] {
        let labels = open(file, before).commands();
        let times = labels.iter().map(|label| {
            let mut window = open(file, before);
            window.choose(label);
            // Enter answers the dialog that a command may open.
            let events = [Vec::new(), vec![key(Key::Enter)]];
            let presses = if label.ends_with('…') { 2 } else { 1 };
            (longest_frame(&mut window, events.into_iter().take(presses)), label.as_str())
        });
        report_longest(name, times.collect());
    }
    for (name, file) in [("the tools on a map", &map), ("the tools on a goto board", &board)] {
        report_longest(name, tools(file));
    }
}

/// Each is dragged from corner to corner.
fn tools(file: &Path) -> Vec<(Duration, &'static str)> {
    let works = [
        ("Pencil", &["Pencil"][..]),
        ("Line", &["Line"]),
        ("Filled rectangle", &["Filled rectangle"]),
        ("Fill", &["Flood fill"]),
        ("Moving all", &["Select all"]),
        ("Pasting all", &["Select all", "Cut"]),
    ];
    let times = works.map(|(name, before)| {
        let mut window = open(file, before);
        let board = window.board().shrink(2.0);
        let (from, to) = (board.left_top(), board.right_bottom());
        let click = |at: Pos2, is_down| vec![button(at, PointerButton::Primary, is_down)];
        let pasted = (!window.clipboard.is_empty()).then(|| Event::Paste(window.clipboard.clone()));
        let events = [
            pasted.into_iter().collect(),
            vec![Event::PointerMoved(from)],
            click(from, true),
            vec![Event::PointerMoved(board.center())],
            vec![Event::PointerMoved(to)],
            click(to, false),
        ];
        (longest_frame(&mut window, events), name)
    });
    times.into()
}

/// On a copy of `file`, since a command may save it.
fn open(file: &Path, commands: &[&str]) -> Window {
    let copy = file.with_file_name("copy").with_extension(file.extension().unwrap_or_default());
    let _ = std::fs::remove_dir_all(copy.with_extension("data"));
    std::fs::copy(file, &copy).expect("a scratch file");
    let mut window = Window::open(&copy);
    for label in commands {
        window.run(label);
    }
    window
}

/// Of the frames that take in each set of events, and then the work that it has started.
fn longest_frame(window: &mut Window, events: impl IntoIterator<Item = Vec<Event>>) -> Duration {
    let mut longest = Duration::ZERO;
    for mut events in events {
        let mut quiet_frames = 0;
        for _ in 0..MOST_FRAMES {
            longest = longest.max(timed(|| window.frame(std::mem::take(&mut events))).1);
            if window.is_quiet() {
                quiet_frames += 1;
            } else {
                std::thread::sleep(FRAME);
            }
            if quiet_frames == 4 {
                break;
            }
        }
    }
    longest
}

/// Prints the slowest, and every other that misses the target.
fn report_longest(scene: &str, mut times: Vec<(Duration, &str)>) {
    times.sort_by(|a, b| b.cmp(a));
    for (rank, &(time, label)) in times.iter().enumerate() {
        if rank == 0 || milliseconds(time) > TARGET_MILLISECONDS {
            let work = format!("longest frame, {scene}, of {}: {label}", times.len());
            report(&work, milliseconds(time), "ms", TARGET_MILLISECONDS);
        }
    }
}
