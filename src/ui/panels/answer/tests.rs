//! What both editors say a puzzle is about.

use egui::Key;
use serde_json::json;

use crate::core::bomber::testing::level_text;
use crate::core::study::OVER_THE_WALL;
use crate::ui::testing::Window;

const DIM: &str = "Dim the spare pieces";
const REMOVE: &str = "Remove spare pieces";

fn over_the_wall() -> Window {
    Window::with_file("wall.json", level_text(OVER_THE_WALL, r#""puzzle": {"player": 1}"#))
}

/// The fruit lies behind a row of barriers, and one more barrier stands out of the way.
fn walled_course() -> Window {
    let map = json!({
        "kind": "snake", "version": 2, "grid": ["..#..", "..#..", "..#.#"], "start_length": 1,
        "start": {"row": 0, "col": 0, "heading": "left"}, "course": [[0, 3]], "goal": {"eat": 1},
        "fruit": {"special_interval": null},
    });
    Window::with_file("course.json", map.to_string())
}

#[test]
fn one_step_removes_only_the_spare_pieces_that_can_go_together() {
    let mut window = over_the_wall();
    assert!(window.shows("Needs a throw") && !window.shows("Spare"));
    window.click(DIM);
    assert!(window.shows("Spare: 4 pieces and 3 holes.") && window.shows("can go together"));
    window.click(REMOVE);
    assert_eq!(window.steps(), (1, 1));
    assert!(window.shows("Par is 25 turns") && window.shows("Needs a throw"));
    assert!(!window.shows("Spare: 4 pieces and 3 holes.") && !window.shows("No longer"));
    window.ctrl(Key::Z);
    assert!(window.shows("Spare: 4 pieces and 3 holes."));
}

#[test]
fn an_edit_that_opens_a_shortcut_says_so_until_it_is_undone() {
    let mut window = over_the_wall();
    window.click("Grass");
    window.click_cell((0, 4));
    assert!(window.shows("Par is 10 turns") && window.shows("No longer needs a throw"));
    window.ctrl(Key::Z);
    assert!(window.shows("Needs a throw") && !window.shows("No longer"));
}

#[test]
fn a_shortcut_is_told_even_if_the_best_win_still_uses_the_action() {
    let mut window = over_the_wall();
    window.click("Grass");
    window.click_cell((2, 4));
    assert!(window.shows("Par is 14 turns") && window.shows("No longer needs a throw"));
}

#[test]
fn a_course_keeps_the_barriers_that_make_it_need_the_border() {
    let mut window = walled_course();
    assert!(window.shows("Needs a border crossing"));
    window.click(DIM);
    assert!(window.shows("Spare: 4 pieces.") && window.shows("The framed one can go"));
    window.click(REMOVE);
    assert!(window.shows("Spare: 3 pieces.") && window.shows("Needs a border crossing"));
}
