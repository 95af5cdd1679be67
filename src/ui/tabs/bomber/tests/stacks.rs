use egui::Key;

use super::{design, designed, drag, drag_onto, open};
use crate::core::bomber::{Arena, Bomb};
use crate::core::editing::Editable;
use crate::core::level::json;
use crate::core::position::Position;
use crate::language::Language;

#[test]
fn a_new_item_finds_its_place_and_a_misplaced_one_says_why() {
    let mut window = open("g1 g", "");
    window.click_cell((0, 1));
    window.click("Add stone");
    window.click("Add skates gift");
    assert_eq!(designed(&mut window), "g1 gs#");
    assert!(!window.shows("may stand"));

    window.click("Add bomb");
    assert!(window.shows("A bomb may stand only on grass, not on a stone."));
    window.click("Add grass");
    assert_eq!(designed(&mut window), "g1 gs#b");
    window.click("Remove bomb");
    assert_eq!(designed(&mut window), "g1 gs#");

    drag_onto(&mut window, "Slot 1: grass", "Slot 3: stone");
    assert_eq!(designed(&mut window), "g1 s#g");
    assert!(window.shows("A skates gift may stand only on grass, not at the base."));
    assert!(window.shows("Grass may stand only at the base, not on a stone."));
    window.click("Put the items in order");
    assert_eq!(designed(&mut window), "g1 gs#");
}

#[test]
fn items_are_dragged_in_and_out_removed_and_popped() {
    let mut window = open("g1 g#", "");
    window.click_cell((0, 1));
    drag_onto(&mut window, "Add wall", "Slot 2: stone");
    assert_eq!(designed(&mut window), "g1 gw#");
    // A drop on a slot's rule or mend is a drop on that slot, and not outside the stack.
    let under_the_wall = window.control("Slot 2: wall").rect().center() + egui::vec2(0.0, 30.0);
    drag(&mut window, "Slot 3: stone", under_the_wall);
    assert_eq!(designed(&mut window), "g1 g#w");

    let outside = window.cell_centre((0, 0));
    drag(&mut window, "Slot 3: wall", outside);
    window.click("Remove slot 1");
    assert_eq!(designed(&mut window), "g1 #");
    window.command("Pop the top item");
    assert!(window.shows("this is a hole"));
    window.ctrl(Key::Z);
    assert_eq!(designed(&mut window), "g1 #");
}

#[test]
fn an_illegal_stack_is_saved_whole() {
    let mut window = open("g1 gb", r#""bombs": [{"row": 0, "col": 1, "range": 3}]"#);
    window.click_cell((0, 1));
    window.click("Add bomb");
    window.click("Add wall");
    window.ctrl(Key::S);
    let text = std::fs::read_to_string(window.path("arena.json")).unwrap();
    let saved: Arena = json::read(&text).unwrap();
    assert_eq!(saved, design(&mut window));
    let stack = saved.piece(Position::new(0, 1));
    assert_eq!(stack.to_string(), "gbbw");
    assert_eq!(stack.bomb(), Some(Bomb { fuse: None, range: 3 }));
}

#[test]
fn rules_and_mends_fit_a_small_window_in_every_language() {
    for language in Language::all() {
        let mut window = open("g1 #tg gst#b wg", "");
        window.resize(1024.0, 640.0);
        window.command(language.name());
        for col in 1..4 {
            window.click_cell((0, col));
            assert_eq!(window.misfits(), [""; 0]);
        }
    }
}

#[test]
fn a_small_window_shows_the_whole_illegal_stack_and_then_the_next_problem() {
    let mut window = open("g1 #tg wg", "");
    window.resize(1024.0, 640.0);
    assert!(window.control("Slot 1: stone").rect().bottom() < 600.0 && !window.shows("2 problems"));
    window.click("Put the items in order");
    assert!(window.shows("1 problem"));
}
