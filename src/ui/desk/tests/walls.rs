//! The preview in which the barriers of a maze are chosen.

use super::*;
use crate::files::{Work, WorkKind};

const NUMBERS: &str = "33,33,33\n33,77,77\n55,55,33\n";

fn chosen() -> Window {
    let mut window = Window::with_file("maze.csv", NUMBERS);
    assert!(window.shows("0 of the 9 cells are barriers."));
    for symbol in ["33", "77", "55", "77"] {
        window.click(symbol);
    }
    assert!(window.shows("7 of the 9 cells are barriers."));
    window.key(Key::Enter);
    window
}

#[test]
fn the_choice_comes_back_at_the_next_start_and_on_a_reload() {
    let mut window = chosen();
    assert_eq!(rows(&mut window), "### #.. ###");
    let mut window = window.restart();
    assert_eq!(rows(&mut window), "### #.. ###");
    change(&window, "maze.csv", &NUMBERS.replace("55,55", "77,55"));
    window.wait_until(|window| rows(window) == "### #.. .##");
    assert!(!is_asking(&window));
}

#[test]
fn the_choice_is_part_of_a_recovery_record() {
    let window = chosen();
    let origin = window.file(Kind::Snake).origin().cloned();
    let content = window.file(Kind::Snake).snapshot();
    let work = Work { content, origin, kind: WorkKind::Unsaved, key: None, changed_at: None };
    let kept = Work::from_json(&work.to_json()).unwrap().origin.unwrap();
    assert_eq!(kept.choices.walls.unwrap(), ["33", "55"]);
}

#[test]
fn a_dismissed_preview_opens_nothing() {
    let mut window = Window::with_file("maze.csv", NUMBERS);
    assert!(is_asking(&window));
    window.key(Key::Escape);
    assert!(!is_asking(&window) && !listed(&window).contains(&"maze.csv".to_owned()));
}
