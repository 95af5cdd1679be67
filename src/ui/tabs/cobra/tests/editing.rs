use egui::{Key, Modifiers};

use super::{GAME, assert_shows, click_line, game, step, steps_after, text};
use crate::ui::testing::{Window, key_event};

#[test]
fn an_edit_reruns_the_script_and_keeps_the_place_and_the_breakpoints() {
    let mut window = game();
    window.click("Breakpoint at line 10");
    window.key(Key::PageDown);
    window.key(Key::PageDown);
    click_line(&mut window, 3);
    window.type_text("q");
    window.key(Key::Enter);
    assert_shows(&window, "Line 3: “q” is no instruction");

    window.key(Key::ArrowLeft);
    window.key(Key::Backspace);
    window.type_text("s w");
    assert_eq!(text(&mut window), GAME.replacen("FRUTA", "s w\nFRUTA", 1));
    assert_eq!(step(&mut window), 7);
    assert_shows(&window, "Line 9: no new fruit follows");
    window.key(Key::Escape);
    assert_eq!(steps_after(&mut window, &[Key::F5]), [11]);
}

#[test]
fn typing_is_undone_a_line_at_a_time() {
    let mut window = game();
    click_line(&mut window, 4);
    for text in ["s", " ", "w"] {
        window.type_text(text);
    }
    for is_down in [true, false] {
        window.send([key_event(Modifiers::NONE, Key::Enter, is_down)]);
    }
    window.type_text("s w ");
    window.ctrl(Key::Z);
    assert_eq!(text(&mut window), GAME.replacen("d\n", "s wd\n", 1));
    window.ctrl(Key::Z);
    assert_eq!(text(&mut window), GAME);
    window.type_text("x");
    assert_eq!(text(&mut window), GAME.replacen("d\n", "xd\n", 1), "the cursor went back too");
}

#[test]
fn a_click_on_a_problem_selects_its_word_for_mending() {
    let mut window = Window::with_file("typo.in", "MATRIZ 1 2\nCOBRA 0 0\nFRUTA 0 7\nd\n");
    window.click("Line 3: column “7” is off the board, whose columns are 0 to 1");
    window.type_text("1");
    assert_shows(&window, "The snake covers every cell.");
}

#[test]
fn a_script_without_a_board_can_be_typed_from_nothing() {
    let mut window = game();
    click_line(&mut window, 1);
    window.ctrl(Key::A);
    window.key(Key::Delete);
    assert_shows(&window, "The board appears once");
    window.type_text("MATRIZ 1 1 COBRA 0 0");
    window.key(Key::Escape);
    window.key(Key::End);
    assert_shows(&window, "The snake covers every cell.");
}

#[test]
fn a_long_script_is_listed_but_not_edited_and_its_current_line_stays_in_view() {
    let mut window =
        Window::with_file("long.in", format!("MATRIZ 2 2\nCOBRA 0 0\n{}", "d\n".repeat(19_999)));
    assert!(window.shows("Read-only") && !window.shows("Script text"));
    assert!(!window.shows("Breakpoint at line 20001"));
    window.key(Key::End);
    assert_shows(&window, "Breakpoint at line 20001");
}

#[test]
fn the_current_line_of_an_edited_script_stays_in_view() {
    let mut window =
        Window::with_file("long.in", format!("MATRIZ 2 2\nCOBRA 0 0\n{}", "d\n".repeat(298)));
    assert!(!window.shows("Breakpoint at line 300"));
    window.key(Key::End);
    assert_shows(&window, "Breakpoint at line 300");
}
