//! Work is where one left it: in the list of files, and after a restart.

use super::history::{content, pack_json, selected_card, week};
use super::*;
use crate::files::share_code;

fn code() -> String {
    share_code::write(&pack_json(&[("A", "...."), ("B", "....")]))
}

/// Starts again as a reloaded page does, which restores unsaved work and then follows its link.
fn reload_with_link(mut window: Window) -> Window {
    window.harness.state_mut().close();
    let mut window = Window::start(window.kill(), &[]);
    if is_asking(&window) {
        window.click("Restore");
    }
    window.harness.state_mut().desk.open_link(code(), true);
    window.settle();
    window
}

fn opened_by_link() -> Window {
    let mut window = Window::on(TabId::Map);
    window.harness.state_mut().desk.open_link(code(), false);
    window.settle();
    window
}

#[test]
fn a_lone_file_is_listed_in_every_other_tab() {
    for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5] {
        let mut window = week();
        window.ctrl(key);
        window.click("week.json");
        assert_eq!(window.active(), TabId::Pack);
    }
}

#[test]
fn a_restart_returns_to_the_level_the_card_or_the_tab_that_was_on_screen() {
    let mut window = week();
    window.key(Key::ArrowRight);
    window.key(Key::F6);
    let mut window = window.restart();
    assert!(window.shows("The curve of difficulty") && selected_card(&window) == 1);
    window.key(Key::F4);
    window.key(Key::Enter);
    let mut window = window.restart();
    assert!(window.shows("Level 2 of 3 in Week"));
    for (key, tab) in [(Key::Num4, TabId::Goto), (Key::Num2, TabId::Play)] {
        window.ctrl(key);
        window = window.restart();
        assert_eq!((window.active(), listed(&window)), (tab, vec!["week.json".to_owned()]));
    }
}

#[test]
fn a_pasted_share_code_stays_open_without_a_question_until_it_is_closed() {
    let mut window = Window::on(TabId::Map);
    window.paste(&code());
    for _ in 0..2 {
        window = window.restart();
        assert!(window.shows("0 of 2 solved") && window.shows("Open the editor"));
        assert_eq!((listed(&window), is_asking(&window)), (vec!["Week".to_owned()], false));
    }
    assert!(close(&mut window));
    let mut window = window.restart();
    window.ctrl(Key::W);
    assert_eq!(listed(&window.restart()), [""; 0]);
}

#[test]
fn a_reload_returns_to_the_edited_pack_of_a_link_and_adds_no_twin() {
    let mut window = opened_by_link();
    for key in [Key::F4, Key::ArrowRight, Key::Enter] {
        window.key(key);
    }
    window = reload_with_link(window);
    assert!(window.shows("Level 2 of 2 in Week"));
    window.click_cell((1, 1));
    let edited = content(&window);
    for _ in 0..2 {
        window = reload_with_link(window);
        assert!(window.shows("Level 2 of 2 in Week") && content(&window) == edited);
        assert_eq!(listed(&window), ["Week"]);
    }
    window.harness.state_mut().desk.open_link(code(), false);
    window.settle();
    assert!(window.shows("0 of 2 solved") && content(&window) != edited);
    window.key(Key::F4);
    assert_eq!(listed(&window), ["Week", "Week"]);
}

#[test]
fn a_new_pack_takes_the_levels_that_were_never_saved_and_copies_the_others() {
    let mut window = Window::with_file("map.json", MAP);
    window.ctrl(Key::N);
    window.key(Key::Enter);
    window.click_cell((1, 1));
    let drawn = content(&window);
    window.command("New pack of the open");
    assert_eq!(listed(&window), ["map.json", "Untitled"]);
    assert_eq!(content(&window).levels()[1], drawn.levels()[0]);

    let mut window = Window::start(window.kill(), &[]);
    window.click("Restore");
    assert!(!is_asking(&window) && content(&window).levels()[1] == drawn.levels()[0]);
}

#[test]
fn text_that_was_not_utf_8_is_not_saved_over_its_only_copy() {
    let level = MAP.replace("\"version\"", "\"name\":\"A??o\",\"version\"");
    for text in [level, pack_json(&[("A??o", "....")])] {
        let latin_1: Vec<_> = text.bytes().map(|it| if it == b'?' { 0xE7 } else { it }).collect();
        let mut window = Window::with_file("map.json", &latin_1);
        if is_asking(&window) {
            window.click("OK");
            window.key(Key::Enter);
        }
        window.click_cell((1, 1));
        window.ctrl(Key::S);
        window.answer_path(&window.path("map.json"));
        window.key(Key::Enter);
        assert_eq!(fs::read(window.path("map.json")).unwrap(), latin_1);

        window.fill_in("Name", "Ação");
        window.ctrl(Key::S);
        assert!(read(&window, "map.json").contains("Ação"));
    }
}
