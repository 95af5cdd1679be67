//! Frame times and undo memory on the largest boards, through the window's own input events.

mod commands;
#[path = "../support/mod.rs"]
mod support;
mod what_if;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use gridsmith::bench::window::Window;
use support::{GRIDSMITH, milliseconds, peak_megabytes, report, timed};

const SIDE: usize = 1024;
const FRAMES: usize = 120;
const FRAME: Duration = Duration::from_micros(16_667);
const MIDDLE: Pos2 = pos2(900.0, 500.0);

fn main() {
    let wanted = std::env::args().skip(1).find(|it| !it.starts_with('-')).unwrap_or_default();
    let folder = tempfile::tempdir().expect("a scratch folder");
    // The first two come first, since only the process's peak memory can be read.
    let parts: [(_, fn(&Path)); _] = [
        ("history", history),
        ("flips", flips),
        ("pack", pack),
        ("editing", editing),
        ("recovery", recovery),
        ("play", play),
        ("script", script),
        ("what-if", what_if::overlays),
        ("commands", commands::all),
    ];
    for (_, part) in parts.iter().filter(|(name, _)| name.contains(&wanted)) {
        part(folder.path());
    }
}

fn editing(folder: &Path) {
    for (name, file) in [("map", map(folder, "frames")), ("goto board", goto_board(folder))] {
        let mut window = Window::open(&file);
        window.frame(vec![key(Key::B)]);
        measure(&mut window, &format!("{name}, zoomed out, pointer moving"), None);
        measure(
            &mut window,
            &format!("{name}, zoomed out, painting"),
            Some(PointerButton::Primary),
        );
        // The smallest cells that are still drawn as shapes put the most on screen.
        while window.board().width() < 12.0 * SIDE as f32 {
            window.frame(vec![Event::PointerMoved(MIDDLE), Event::Zoom(1.02)]);
        }
        measure(
            &mut window,
            &format!("{name}, 12-point cells, panning"),
            Some(PointerButton::Middle),
        );
        measure(
            &mut window,
            &format!("{name}, 12-point cells, painting"),
            Some(PointerButton::Primary),
        );
    }
}

/// The autopilot plays a long snake.
fn play(folder: &Path) {
    for (side, length) in [(50, 1500), (200, 20_000), (SIDE, 20_000)] {
        let start = serde_json::json!({ "row": 0, "col": 0, "heading": "right" });
        let level = serde_json::json!({
            "kind": "snake", "version": 1, "start": start, "start_length": length, "tick_ms": 20,
            "fruit": { "simple_lifetime": null, "special_interval": null },
            "grid": vec![".".repeat(side); side],
        });
        let path = folder.join("field.json");
        std::fs::write(&path, level.to_string()).expect("a scratch file");
        let mut window = Window::open(&path);
        window.run("Playtest");
        window.run("Autopilot");
        // The snake unrolls by one cell a tick.
        let [quick, plain] = ["200×", "1×"].map(|speed| window.place_of(speed));
        click(&mut window, quick);
        std::thread::sleep(Duration::from_millis(500 + length / 8));
        click(&mut window, plain);
        let work = format!("Play on {side}×{side}, length {length}");
        paced(&mut window, &work, |_| Event::PointerMoved(MIDDLE));
        assert!(window.commands().contains(&"Pause".into()), "the game was running");
    }
}

fn recovery(folder: &Path) {
    let mut window = Window::open(&goto_board(folder));
    window.run("Recover path");
    measure(&mut window, "recovered path, zoomed out, panning", Some(PointerButton::Middle));
    paced(&mut window, "recovered path, blank to blank", |_| key(Key::ArrowDown));
}

/// Moves the pointer along a curve at 60 frames a second, with `held` pressed.
fn measure(window: &mut Window, work: &str, held: Option<PointerButton>) {
    let along = |frame: usize| {
        MIDDLE + vec2((frame as f32 / 17.0).sin(), (frame as f32 / 11.0).sin()) * 300.0
    };
    let steps = window.steps();
    window.settle();
    window.frame(
        [Event::PointerMoved(MIDDLE)]
            .into_iter()
            .chain(held.map(|it| button(MIDDLE, it, true)))
            .collect(),
    );
    paced(window, work, |frame| Event::PointerMoved(along(frame)));
    window.frame(held.map(|it| button(along(FRAMES), it, false)).into_iter().collect());
    assert_eq!(
        window.steps() - steps,
        usize::from(held == Some(PointerButton::Primary)),
        "only a stroke edits"
    );
}

/// Of frames at 60 a second with one event each, from the quickest.
fn paced_times(window: &mut Window, event: impl Fn(usize) -> Event) -> Vec<Duration> {
    let frame = |index| {
        let ((), time) = timed(|| window.frame(vec![event(index)]));
        std::thread::sleep(FRAME.saturating_sub(time));
        time
    };
    let mut times: Vec<_> = (1..=FRAMES).map(frame).collect();
    times.sort();
    times
}

fn paced(window: &mut Window, work: &str, event: impl Fn(usize) -> Event) {
    let times = paced_times(window, event);
    report(&format!("frame, {work}: median"), milliseconds(times[FRAMES / 2]), "ms", 2.0);
    report(
        &format!("frame, {work}: 95th centile"),
        milliseconds(times[FRAMES * 95 / 100]),
        "ms",
        4.0,
    );
}

/// Every stroke crosses the whole map, by turns from top to bottom and from side to side.
fn history(folder: &Path) {
    let mut window = Window::open(&map(folder, "history"));
    let board = window.board().shrink(1.0);
    for stroke in 0..1000 {
        let [a, b] = [stroke * 37 % 1000, stroke * 91 % 1000].map(|place| place as f32 / 1000.0);
        let ends = if stroke % 2 == 0 {
            [vec2(a, 0.0), vec2(b, 1.0)]
        } else {
            [vec2(0.0, a), vec2(1.0, b)]
        };
        let [from, to] = ends.map(|end| board.lerp_inside(end));
        window.frame(vec![Event::PointerMoved(from), button(from, PointerButton::Primary, true)]);
        window.frame(vec![Event::PointerMoved(to), button(to, PointerButton::Primary, false)]);
    }
    assert_eq!(window.steps(), 1000);
    if let Some(megabytes) = peak_megabytes() {
        report("peak memory after 1,000 strokes across the map", megabytes, "MB", 200.0);
    }
}

/// Each flip changes every block of the map, so the history fills up.
fn flips(folder: &Path) {
    let mut window = Window::open(&map(folder, "flips"));
    let all = Event::Key {
        key: Key::A,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    };
    window.frame(vec![all]);
    for _ in 0..400 {
        let mut release = key(Key::X);
        if let Event::Key { pressed, .. } = &mut release {
            *pressed = false;
        }
        window.frame(vec![key(Key::X), release]);
    }
    println!("steps that are kept of 400 flips: {}", window.steps());
    if let Some(megabytes) = peak_megabytes() {
        report("peak memory after 400 flips of the map", megabytes, "MB", 350.0);
    }
}

fn pack(folder: &Path) {
    let mut pack: serde_json::Value =
        serde_json::from_str(include_str!("../../levels/packs/first-steps.json"))
            .expect("it is JSON");
    let levels = pack["levels"].as_array().expect("it has levels").clone();
    pack["levels"] = levels.into_iter().cycle().take(1000).collect();
    let path = folder.join("pack.json");
    std::fs::write(&path, pack.to_string()).expect("a scratch file");
    let (mut window, time) = timed(|| Window::open(&path));
    report("the window opens a pack of 1,000 levels", milliseconds(time), "ms", 1000.0);
    window.frame(vec![Event::PointerMoved(MIDDLE)]);
    paced(&mut window, "scrolling that pack", |_| scroll(60.0));
}

fn scroll(points: f32) -> Event {
    Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: vec2(0.0, -points),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Trackpad,
        modifiers: Modifiers::NONE,
    }
}

fn script(folder: &Path) {
    let text = format!("MATRIZ 100 100\nCOBRA 0 0\nFRUTA 50 0\n{}", "d\ns\n".repeat(500_000));
    let mut window = open_script(folder, "1,000,000 moves of one node", &text);
    window.frame(vec![Event::PointerMoved(pos2(120.0, 400.0))]);
    paced(&mut window, "scrolling that script", |_| scroll(400.0));

    let mut window = open_script(folder, "500,000 meals", &meals(1000, 500_000));
    window.run("Last step");
    paced(&mut window, "the pointer over that snake", |it| {
        Event::PointerMoved(MIDDLE + vec2(it as f32, 0.0))
    });
    let times = paced_times(&mut window, |_| key(Key::ArrowLeft));
    report("a step back with that snake: slowest", milliseconds(times[FRAMES - 1]), "ms", 50.0);

    let mut window = open_script(folder, "20,000 lines to type in", &meals(100, 9998));
    let field = window.place_of("Script text");
    click(&mut window, pos2(field.x, 400.0));
    window.frame(vec![key(Key::End)]);
    let steps = window.steps();
    // Each key makes a script that the last one was not, and every other one is sound.
    let times = paced_times(&mut window, |frame| match frame % 4 {
        1 => Event::Text(" ".into()),
        2 => Event::Text("x".into()),
        3 => key(Key::Backspace),
        _ => Event::Text("  ".into()),
    });
    assert!(window.steps() > steps, "the keys reached the script");
    report("a key in that script: median", milliseconds(times[FRAMES / 2]), "ms", 16.0);
    report("a key in that script: slowest", milliseconds(times[FRAMES - 1]), "ms", 16.0);
}

fn open_script(folder: &Path, what: &str, text: &str) -> Window {
    let path = folder.join(format!("{}.cobra", text.len()));
    std::fs::write(&path, text).expect("a scratch file");
    let (window, time) = timed(|| Window::open(&path));
    report(&format!("the window opens a script of {what}"), milliseconds(time), "ms", 500.0);
    window
}

/// A snake that eats at every move, along the rows of a square board.
fn meals(side: usize, count: usize) -> String {
    let meal = |cell: usize| {
        let (row, along) = (cell / side, cell % side);
        let (col, way) = if row % 2 == 0 { (along, 'd') } else { (side - 1 - along, 'a') };
        format!("FRUTA {row} {col}\n{}\n", if along == 0 { 's' } else { way })
    };
    format!("MATRIZ {side} {side}\nCOBRA 0 0\n") + &(1..=count).map(meal).collect::<String>()
}

fn map(folder: &Path, name: &str) -> PathBuf {
    let row = |row: usize| {
        (0..SIDE).map(|col| if row % 4 == 2 && col % 8 > 2 { '#' } else { '.' }).collect::<String>()
    };
    let grid: Vec<_> = (0..SIDE).map(row).collect();
    let start = serde_json::json!({ "row": 0, "col": 0, "heading": "right" });
    let level = serde_json::json!({ "kind": "snake", "version": 1, "start": start, "grid": grid });
    let path = folder.join(format!("{name}.json"));
    std::fs::write(&path, level.to_string()).expect("a scratch file");
    path
}

fn goto_board(folder: &Path) -> PathBuf {
    let output = Command::new(GRIDSMITH)
        .args(["goto", "generate", "--size", "1024", "--seed", "1"])
        .output();
    let path = folder.join("board.json");
    std::fs::write(&path, output.expect("gridsmith runs").stdout).expect("a scratch file");
    path
}

fn click(window: &mut Window, at: Pos2) {
    window.frame(vec![Event::PointerMoved(at), button(at, PointerButton::Primary, true)]);
    window.frame(vec![button(at, PointerButton::Primary, false)]);
}

fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

fn key(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }
}
