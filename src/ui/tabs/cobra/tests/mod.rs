mod breakpoints;
mod editing;
mod first_screen;
mod lecture;
mod modes;
mod stepping;

use egui::{Key, vec2};

use super::CobraTab;
use crate::core::level::Kind;
use crate::ui::testing::Window;

/// Eats at steps 3, 5 and 7, and bites its tail at step 10. A step is on the line after its number.
const GAME: &str = "MATRIZ 3 5\nCOBRA 0 0\nFRUTA 0 1\nd\nFRUTA 0 2\nd\nFRUTA 0 3\nd\ns\na\nw\n";

fn game() -> Window {
    Window::with_file("game.in", GAME)
}

/// Puts the text cursor at the start of a line.
fn click_line(window: &mut Window, line: usize) {
    let gutter = window.control(&format!("Breakpoint at line {line}")).rect();
    window.click_at(gutter.right_center() + vec2(4.0, 0.0));
}

fn step(window: &mut Window) -> usize {
    window.tab::<CobraTab>(Kind::Cobra).debugger.step()
}

fn text(window: &mut Window) -> String {
    window.tab::<CobraTab>(Kind::Cobra).document.level().text().to_owned()
}

fn steps_after(window: &mut Window, keys: &[Key]) -> Vec<usize> {
    let press = |&key: &Key| {
        window.key(key);
        step(window)
    };
    keys.iter().map(press).collect()
}

#[track_caller]
fn assert_shows(window: &Window, text: &str) {
    assert!(window.shows(text), "the window does not show {text:?}");
}

/// Returns a snake of `length` on the top row, which then moves down without eating.
fn long_snake(length: usize) -> Window {
    let meals: Vec<_> = (1..length).map(|col| format!("FRUTA 0 {col}\nd\n")).collect();
    let script = format!("MATRIZ 2 {length}\nCOBRA 0 0\n{}FRUTA 1 0\ns\n", meals.concat());
    Window::with_file("long.in", script)
}
