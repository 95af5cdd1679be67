use egui::Key;

use super::{GAME, assert_shows, game, long_snake, step, steps_after, text};
use crate::language::Language;
use crate::ui::testing::touch::{SIDEWAYS, UPRIGHT};

#[test]
fn a_lecture_has_the_list_and_its_c_and_a_clicker_goes_by_pointers() {
    let mut window = game();
    window.key(Key::F11);
    assert!(!window.shows("Script text") && !window.shows("Output") && !window.shows("Scrubber"));
    assert_shows(&window, "Node #1 at row 0, col 0");
    assert_eq!(steps_after(&mut window, &[Key::PageDown; 2]), [3, 3]);
    assert_shows(&window, "p is NULL, so the walk ends");
    assert_shows(&window, "return NULL;");
    window.click("Go on in the lecture");
    assert_shows(&window, "Node #2 is allocated");
    window.click("head = node;");
    assert_shows(&window, "The head pointer moves to #2.");
    window.key(Key::PageUp);
    assert_shows(&window, "The prev of #1 now points back");
    assert_eq!(steps_after(&mut window, &[Key::ArrowRight; 2]), [3, 4]);

    window.key(Key::Escape);
    assert_eq!(steps_after(&mut window, &[Key::PageDown; 2]), [5, 7], "it goes by meals again");
}

#[test]
fn a_lecture_says_that_it_records_and_lists_only_the_keys_that_work() {
    let mut window = game();
    window.key(Key::F11);
    window.key(Key::R);
    assert_shows(&window, "Recording:");
    window.key(Key::R);
    window.key(Key::F1);
    assert!(window.shows("Step forward") && !window.shows("Next fruit eaten"));
}

#[test]
fn the_keys_step_in_a_lecture_that_starts_while_typing() {
    let mut window = game();
    window.click("Script text");
    window.key(Key::F11);
    window.type_text("x");
    window.key(Key::ArrowRight);
    assert_eq!((step(&mut window), text(&mut window).as_str()), (3, GAME));
    window.key(Key::F9);
    assert_eq!(steps_after(&mut window, &[Key::Home, Key::F5]), [0, 3]);
}

#[test]
fn the_board_keeps_its_share_of_a_large_screen() {
    let mut window = game();
    window.resize(1920.0, 1080.0);
    window.key(Key::F11);
    assert!(window.board().0.height() > 0.4 * window.harness.ctx.content_rect().height());
    window.key(Key::Home);
    assert_shows(&window, "head and tail are NULL");
}

#[test]
fn every_pointer_step_of_a_long_snake_fits_any_screen_in_any_language() {
    let projectors = [[1024.0, 640.0], [1024.0, 768.0], [1920.0, 1080.0]];
    for language in Language::all() {
        let mut window = long_snake(200);
        window.command(language.name());
        for [width, height] in projectors.into_iter().chain([UPRIGHT.into(), SIDEWAYS.into()]) {
            window.resize(width, height);
            steps_after(&mut window, &[Key::F11, Key::End, Key::ArrowLeft]);
            for _ in 0..15 {
                window.key(Key::PageDown);
                assert_eq!(window.misfits(), [""; 0], "{width}×{height}");
                assert!(window.shows("#200") && window.shows("#2 "));
            }
            window.key(Key::F11);
        }
    }
}
