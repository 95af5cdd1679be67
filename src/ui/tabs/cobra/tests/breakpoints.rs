use egui::{Key, Modifiers};

use super::{click_line, steps_after, text};
use crate::core::level::Kind;
use crate::ui::tabs::cobra::CobraTab;
use crate::ui::testing::Window;

/// Lines 4 to 7 are equal.
const SCRIPT: &str = "MATRIZ 3 9\nCOBRA 0 0\nFRUTA 2 8\nd\nd\nd\nd\ns\nd\nd\ns\n";

fn with_breakpoints(lines: &[usize]) -> Window {
    let mut window = Window::with_file("game.in", SCRIPT);
    for line in lines {
        window.click(&format!("Breakpoint at line {line}"));
    }
    window
}

fn lines(window: &mut Window) -> Vec<usize> {
    let breakpoints = window.tab::<CobraTab>(Kind::Cobra).debugger.breakpoints();
    (1..100).filter(|&line| breakpoints.is_on(line)).collect()
}

fn delete_line(window: &mut Window, line: usize) {
    click_line(window, line);
    window.chord(Modifiers::SHIFT, Key::ArrowDown);
    window.key(Key::Delete);
}

#[test]
fn a_breakpoint_among_equal_lines_follows_a_deletion_its_undo_and_its_redo() {
    let mut window = with_breakpoints(&[7]);
    delete_line(&mut window, 4);
    assert_eq!(lines(&mut window), [6]);
    window.click("Breakpoint at line 4");
    window.ctrl(Key::Z);
    assert_eq!(lines(&mut window), [5, 7]);
    window.ctrl(Key::Y);
    assert_eq!(lines(&mut window), [4, 6]);
}

#[test]
fn a_breakpoint_goes_with_its_instruction_and_comes_back_with_it() {
    let mut window = with_breakpoints(&[5]);
    delete_line(&mut window, 5);
    assert_eq!(lines(&mut window), [0; 0]);
    window.ctrl(Key::Z);
    assert_eq!(lines(&mut window), [5]);
}

#[test]
fn what_is_typed_or_pasted_before_an_instruction_pushes_its_breakpoint_down() {
    let mut window = with_breakpoints(&[4, 5]);
    click_line(&mut window, 5);
    window.type_text("d");
    window.key(Key::Enter);
    assert_eq!(lines(&mut window), [4, 6]);
    window.paste("d\nd\n");
    assert_eq!(lines(&mut window), [4, 8]);
    window.type_text("d ");
    window.key(Key::Escape);
    assert_eq!(steps_after(&mut window, &[Key::Home, Key::F5, Key::F5]), [0, 3, 8]);
}

#[test]
fn recording_keeps_the_breakpoints_of_the_steps_that_it_keeps() {
    let mut window = with_breakpoints(&[4, 5]);
    steps_after(&mut window, &[Key::R, Key::Home, Key::F5, Key::D]);
    assert_eq!(lines(&mut window), [4]);
    window.ctrl(Key::Z);
    assert_eq!(lines(&mut window), [4, 5]);
}

#[test]
fn a_generated_script_inherits_no_breakpoint_and_undo_brings_them_back() {
    let mut window = with_breakpoints(&[1, 7]);
    window.command("Generate the script");
    assert_eq!(lines(&mut window), [0; 0]);
    window.key(Key::F9);
    window.ctrl(Key::Z);
    assert_eq!(lines(&mut window), [1, 7]);
}

#[test]
fn breakpoints_follow_a_reload_that_changes_both_ends() {
    let mut window = with_breakpoints(&[5, 8]);
    let changed = SCRIPT.replace("2 8\n", "2 7\nw\n") + "a\n";
    std::fs::write(window.path("game.in"), &changed).unwrap();
    window.wait_until(|window| text(window) == changed);
    assert_eq!(lines(&mut window), [6, 9]);
}
