use egui::Key;

use super::{Settings, TabId};
use crate::ui::platform::Data;
use crate::ui::testing::Window;
use crate::ui::testing::touch::UPRIGHT;
use crate::ui::theme;

fn is_lecture(window: &Window) -> bool {
    theme::is_lecture(&window.harness.ctx)
}

/// In pixels.
fn board_width(window: &Window) -> f32 {
    window.board().0.width() * window.harness.ctx.zoom_factor()
}

#[test]
fn each_tab_shows_its_board_larger_until_any_of_the_ways_out() {
    for tab in [TabId::Map, TabId::Cobra, TabId::Goto, TabId::Bomber] {
        let mut window = Window::on(tab);
        let usual = board_width(&window);
        let ways_out: [fn(&mut Window); 3] = [
            |window| window.key(Key::F11),
            |window| window.key(Key::Escape),
            |window| window.click("Leave the lecture view"),
        ];
        for leave in ways_out {
            window.command("Lecture view");
            assert!(!window.shows("Go to Snake map") && !window.shows("Problems"), "{tab}");
            assert!(tab == TabId::Cobra || board_width(&window) > usual, "{tab}");
            assert_eq!(window.misfits(), [""; 0]);
            leave(&mut window);
            assert!(window.shows("Go to Snake map") && (board_width(&window) - usual).abs() < 1.0);
        }
    }
}

#[test]
fn leaving_full_screen_leaves_the_lecture_view() {
    let mut window = Window::on(TabId::Cobra);
    window.key(Key::F11);
    // The screen takes a moment to fill, and may never do so.
    for (is_full_screen, goes_on) in [(false, true), (true, true), (false, false)] {
        let viewports = &mut window.harness.input_mut().viewports;
        viewports.entry(egui::ViewportId::ROOT).or_default().fullscreen = Some(is_full_screen);
        window.harness.step();
        assert_eq!(is_lecture(&window), goes_on);
    }
}

#[test]
fn a_clicker_steps_along_a_recovered_path_and_escape_keeps_it() {
    let mut window = Window::on(TabId::Goto);
    window.key(Key::F11);
    assert!(!window.shows("Go on in the lecture"));
    window.key(Key::F5);
    assert!(window.shows("C = ["));
    window.key(Key::PageUp);
    assert!(!window.shows("C = ["));
    window.key(Key::PageDown);
    assert!(window.shows("C = ["));
    window.key(Key::Escape);
    assert!(!is_lecture(&window) && window.shows("Scrubber"));
}

#[test]
fn the_answer_of_a_search_is_told_without_its_panel() {
    let mut window = Window::on(TabId::Map);
    for key in [Key::F11, Key::F6, Key::Num0] {
        window.key(key);
    }
    assert!(window.shows("No circuit: "));
}

#[test]
fn escape_closes_a_dialog_before_it_ends_the_lecture() {
    let mut window = Window::on(TabId::Play);
    for key in [Key::F11, Key::F1, Key::Escape] {
        window.key(key);
    }
    assert!(is_lecture(&window) && !window.shows("Keyboard shortcuts"));
}

#[test]
fn the_size_of_a_lecture_is_not_remembered() {
    let mut window = Window::on(TabId::Map);
    window.ctrl(Key::Plus);
    let data = Data::at(window.path("data"));
    window.key(Key::F11);
    assert!(window.harness.ctx.zoom_factor() > 1.5);
    window.ctrl(Key::Plus);
    window.harness.state_mut().close();
    assert!((Settings::load(Some(&data)).interface_scale - 1.1).abs() < 0.01);
}

#[test]
fn a_finger_steps_and_leaves() {
    let mut window = Window::on(TabId::Cobra).on_phone(UPRIGHT);
    window.command("Lecture view");
    window.tap("Go on in the lecture");
    assert!(window.shows("The walk starts") && window.controls_off_screen().is_empty());
    window.tap("Leave the lecture view");
    assert!(!is_lecture(&window));
}
