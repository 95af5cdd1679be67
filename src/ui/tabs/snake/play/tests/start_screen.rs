//! The choices before a game.

use super::*;
use crate::core::snake::EXAMPLES;

#[test]
fn the_start_screen_chooses_the_species_and_an_example() {
    let mut window = window(&map(FIELD));
    window.click("Kitty");
    for name in ["Garden path", "Courtyard", "Classic"] {
        window.click(name);
    }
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
    window.send(presses(&[Key::ArrowUp, Key::ArrowLeft, Key::ArrowLeft]));
    window.send(presses(&[Key::ArrowDown, Key::ArrowRight, Key::Enter]));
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
        let bottom = window.control("Untitled, in the editor").rect().bottom();
        assert!((0.75 * height..height - 30.0).contains(&bottom), "{bottom} of {height}");
    }
}

#[test]
fn no_map_is_offered_twice() {
    let mut window = Window::on(TabId::Play);
    let examples = offered(&mut window);
    assert_eq!((examples.len(), examples[0].as_str()), (EXAMPLES.len(), "Garden path"));

    window.paste(EXAMPLES[2]);
    window.paste(EXAMPLES[3]);
    window.ctrl(Key::Num2);
    let names = offered(&mut window);
    assert_eq!(names.len(), EXAMPLES.len());
    assert!(examples.iter().all(|name| names.contains(name)), "{names:?}");

    window.ctrl(Key::Num1);
    window.click_cell((0, 0));
    window.ctrl(Key::Num2);
    assert_eq!(offered(&mut window).len(), EXAMPLES.len() + 1);
}
