use egui::Key;

use super::{assert_shows, game};
use crate::ui::testing::Window;
use crate::ui::window::TabId;

#[test]
fn the_tab_opens_at_the_start_with_a_large_board_and_few_controls() {
    let window = Window::on(TabId::Cobra);
    assert_shows(&window, "Line 3: a fruit appears");
    assert!(window.board().0.width() > 0.55 * window.harness.ctx.content_rect().width());
    let controls = window.controls_in_view();
    println!("{controls} controls are in view");
    assert!(controls <= 53);
}

#[test]
fn a_part_comes_into_view_when_it_has_something_to_say() {
    let mut window = game();
    for part in ["Pointer steps", "Run back to a breakpoint", "Output: "] {
        assert!(!window.shows(part), "{part}");
    }
    window.key(Key::ArrowRight);
    assert_shows(&window, "Pointer steps");
    window.key(Key::F9);
    assert_shows(&window, "Run back to a breakpoint");
    window.click("Make a script");
    window.click("Generate a test");
    assert_shows(&window, "Output: 2 frames");
}

#[test]
fn a_moment_is_known_by_its_line_of_the_script() {
    let mut window =
        Window::with_file("gaps.in", "MATRIZ 3 5 COBRA 0 0\n\nFRUTA 0 1\n\n\nd\n\nd\n");
    window.key(Key::ArrowRight);
    assert_shows(&window, "line 6 / 8");
    assert_shows(&window, "Line 6: the head goes right");
    window.key(Key::F11);
    assert_shows(&window, "Line 6: the head goes right");
}
