//! The choices before a game.

use super::*;

#[test]
fn the_start_screen_chooses_the_species_and_an_example() {
    let mut window = window(&map(FIELD));
    window.click("Kitty");
    window.click("Classic");
    window.key(Key::F5);
    assert_eq!(
        (game(&mut window).figure.species, window.board().1),
        (Species::Kitty, Size::new(50, 50))
    );
    window.key(Key::Escape);
    assert!(window.shows("Paused"));
    window.key(Key::Escape);
    assert!(window.shows("Start the game"));
}

#[test]
fn the_arrow_keys_choose_on_the_start_screen_and_wrap_round() {
    let mut window = window(&map(FIELD));
    window.send(presses(&[Key::ArrowLeft, Key::ArrowRight, Key::ArrowRight, Key::ArrowRight]));
    window.send(presses(&[Key::ArrowUp, Key::ArrowUp, Key::ArrowUp, Key::ArrowDown, Key::Enter]));
    assert_eq!(
        (game(&mut window).figure.species, window.board().1),
        (Species::Kitty, Size::new(50, 50))
    );
}

#[test]
fn the_cards_fill_a_large_window_and_fit_a_small_one() {
    let mut window = window(&map(FIELD));
    for (width, height) in [(1920.0, 1080.0), (1024.0, 640.0)] {
        window.resize(width, height);
        let bottom = window.control("Open field").rect().bottom();
        assert!((0.8 * height..height - 30.0).contains(&bottom), "{bottom} of {height}");
    }
}
