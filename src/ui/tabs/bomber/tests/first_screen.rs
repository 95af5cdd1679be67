use egui_kittest::kittest::Queryable;

use crate::language::{Language, tr};
use crate::ui::testing::Window;
use crate::ui::window::TabId;

#[test]
fn the_tab_opens_on_a_puzzle_with_a_buried_gift_and_few_controls() {
    let window = Window::on(TabId::Bomber);
    for text in ["Par is 7 turns", "Slot 2: throw gift", "Slot 3: stone", "Add wall"] {
        assert!(window.shows(text), "{text}");
    }
    for text in ["gt#", "Id of player", "Row of player"] {
        assert!(!window.shows(text), "{text}");
    }
    let controls = window.controls_in_view();
    println!("{controls} controls are in view");
    assert!(controls <= 64);
}

#[test]
fn the_capacities_are_in_view_on_a_small_screen() {
    for language in Language::all() {
        let mut window = Window::on(TabId::Bomber);
        window.resize(1024.0, 640.0);
        window.command(language.name());
        let name = tr!("{label} of player {id}", label = tr!("Skates"), id = 1).to_string();
        let top_of_problems = window.harness.get_by_label(&tr!("No problems").to_string()).rect();
        assert!(window.control(&name).rect().bottom() < top_of_problems.top());
    }
}
