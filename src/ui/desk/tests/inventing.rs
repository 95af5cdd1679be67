//! An invented puzzle is always a new level.

use super::history::{content, week};
use super::*;

#[test]
fn an_invented_puzzle_joins_the_pack_on_screen_as_one_step() {
    let mut window = week();
    window.key(Key::Enter);
    let before = content(&window);
    window.click("Generate");
    window.click("Invent a puzzle…");
    assert!((1..=6).all(|seed| window.shows(&format!("Snake #{seed}: par"))));
    window.click("Add as a new level");
    let after = content(&window);
    assert_eq!(after.levels()[..3], *before.levels());
    assert_eq!(after.levels()[3].name(), "Snake #1");
    window.ctrl(Key::Z);
    assert_eq!(content(&window), before);
}

#[test]
fn outside_a_pack_it_opens_as_a_new_file_and_a_vast_board_is_refused() {
    let moat = include_str!("../../../../levels/bomber/moat.json");
    let mut window = Window::with_file("moat.json", moat);
    window.command("Invent a puzzle…");
    window.fill_in("Rows", "40");
    window.click("Invent six more");
    assert!(window.shows("is too large to search"));
    window.click("Add as a new level");
    assert_eq!(content(&window).levels()[0].name(), "Bomberman #1");
    let mut files = window.harness.state().desk.files.iter();
    assert!(files.any(|file| file.snapshot().header().name == "The moat" && !file.is_unsaved()));
}
