use egui::Key;
use egui::accesskit::Action;
use egui_kittest::kittest::Queryable;

use super::{assert_shows, game};
use crate::ui::testing::Window;
use crate::ui::window::TabId;

/// Counts the nodes within the window that can be clicked or focused.
fn controls_in_view(window: &Window) -> usize {
    let screen = window.harness.ctx.content_rect();
    let controls = window.harness.query_all_by(|node| {
        let is_interactive =
            [Action::Click, Action::Focus].iter().any(|&it| node.data().supports_action(it));
        is_interactive && node.bounding_box().is_some()
    });
    controls.filter(|node| screen.contains(node.rect().center())).count()
}

#[test]
fn the_tab_opens_at_the_start_with_a_large_board_and_few_controls() {
    let window = Window::on(TabId::Cobra);
    assert_shows(&window, "Line 3: a fruit appears");
    assert!(window.board().0.width() > 0.55 * window.harness.ctx.content_rect().width());
    let controls = controls_in_view(&window);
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
