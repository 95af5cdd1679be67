use egui::Event;

use super::*;
use crate::core::level::AnyLevel;
use crate::core::position::Size;

fn three() -> Window {
    with_files(&[("a.json", MAP), ("b.json", &map_with(".#..")), ("c.pl", SOLVER)])
}

#[test]
fn the_list_switches_by_click_and_by_key_and_hides_for_one_file() {
    let mut window = three();
    assert_eq!(
        (listed(&window), window.active()),
        (vec!["a.json".into(), "b.json".into(), "c.pl".into()], TabId::Goto)
    );
    window.click("a.json");
    assert_eq!((window.active(), rows(&mut window).as_str()), (TabId::Map, ".... ...."));
    window.ctrl(Key::Tab);
    assert_eq!(rows(&mut window), ".#.. ....");
    window.ctrl(Key::PageUp);
    window.ctrl(Key::PageUp);
    assert_eq!(front(&window), "c.pl");

    window.ctrl(Key::W);
    assert_eq!(front(&window), "a.json");
    assert!(window.shows("Close b.json"));
    window.ctrl(Key::W);
    assert!(front(&window) == "b.json" && !window.shows("Close b.json"));
}

#[test]
fn each_level_keeps_its_own_history_selection_and_view() {
    let mut window = three();
    window.click("a.json");
    window.click_cell((1, 1));
    window.ctrl(Key::A);
    window.key(Key::Minus);
    let zoomed = window.board().0;
    window.click("b.json");
    assert_ne!(window.board().0, zoomed);
    window.key(Key::Delete);
    window.ctrl(Key::Z);
    assert_eq!(rows(&mut window), ".#.. ....");

    window.click("a.json, unsaved");
    assert_eq!((rows(&mut window).as_str(), window.board().0), (".... .#..", zoomed));
    window.key(Key::X);
    assert_eq!(rows(&mut window), ".... ..#.");
}

#[test]
fn cells_are_copied_from_one_open_map_to_another() {
    let mut window = three();
    window.click("b.json");
    window.ctrl(Key::A);
    window.send([Event::Copy]);
    window.click("a.json");
    window.paste(&window.clipboard.clone());
    window.key(Key::Enter);
    assert_eq!((front(&window).as_str(), rows(&mut window).as_str()), ("a.json", ".#.. ...."));
}

#[test]
fn the_next_start_brings_back_every_file_and_what_each_tab_showed() {
    let mut window = three();
    window.click("a.json");
    window.ctrl(Key::Num4);
    let mut window = window.restart();
    assert_eq!(listed(&window), ["a.json", "b.json", "c.pl"]);
    assert_eq!((front(&window).as_str(), rows(&mut window).as_str()), ("c.pl", ".... ...."));
}

#[test]
fn a_file_is_open_only_once_and_namesakes_show_their_folders() {
    let mut window = with_files(&[("ana/map.json", MAP), ("rui/map.json", &map_with(".#.."))]);
    window.click("ana/map.json");
    window.click_cell((1, 1));
    window.click("rui/map.json");
    window.ctrl(Key::O);
    window.answer_path(&window.path("rui/../ana/map.json"));
    assert_eq!((listed(&window).len(), rows(&mut window).as_str()), (2, ".... .#.."));
}

#[test]
fn no_file_is_saved_over_another_that_is_open() {
    let mut window = three();
    window.click("a.json");
    window.command("Save as");
    window.answer_path(&window.path("b.json"));
    assert!(window.shows("That file is open here") && read(&window, "b.json") == map_with(".#.."));
}

#[test]
fn save_all_writes_in_place_and_asks_for_the_missing_names() {
    let mut window = three();
    for name in ["a.json", "b.json"] {
        window.click(name);
        window.click_cell((1, 3));
    }
    window.command("Duplicate");
    window.click_cell((1, 2));
    assert_eq!(front(&window), "b.json (copy)");
    window.command("Save all");
    window.answer_path(&window.path("d"));
    for (name, row) in [("a.json", "\"...#\""), ("b.json", "\"...#\""), ("d.json", "\"..##\"")] {
        assert!(read(&window, name).contains(row), "{name}");
    }
    assert!(close(&mut window));
}

#[test]
fn quitting_asks_about_each_unsaved_file() {
    let mut window = three();
    for name in ["a.json", "b.json"] {
        window.click(name);
        window.click_cell((1, 3));
    }
    assert!(!close(&mut window) && window.shows("a.json has changes"));
    window.click("Discard");
    assert!(window.shows("b.json has changes"));
    window.click("Save");
    assert!(close(&mut window) && read(&window, "a.json") == MAP);
    assert!(read(&window, "b.json").contains("\"...#\""));
}

#[test]
fn closing_a_minimised_window_brings_its_question_up() {
    let mut window = edited();
    let input = window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    input.events.push(ViewportEvent::Close);
    window.frame([]);
    let commands = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::Minimized(false)));
}

#[test]
fn the_palette_finds_open_and_recent_files() {
    let mut window = three();
    window.command("a.json");
    assert_eq!(front(&window), "a.json");
    window.ctrl(Key::W);
    assert_eq!(listed(&window), ["b.json", "c.pl"]);
    window.command("a.json");
    assert_eq!(listed(&window), ["b.json", "c.pl", "a.json"]);
}

#[test]
fn new_asks_for_a_size_and_remembers_it_for_its_game() {
    let mut window = Window::on(TabId::Map);
    window.ctrl(Key::N);
    window.type_text("7");
    window.fill_in("Rows", "5");
    let mut window = window.restart();
    for (tab, size) in [(Key::Num1, Size::new(5, 7)), (Key::Num5, Size::new(8, 8))] {
        window.ctrl(tab);
        window.ctrl(Key::N);
        window.key(Key::Enter);
        assert_eq!(window.board().1, size);
    }
}

#[test]
fn examples_that_were_only_looked_at_do_not_pile_up() {
    let mut window = edited();
    for example in &crate::core::snake::EXAMPLES[1..3] {
        let name = AnyLevel::from_json(example).unwrap().name().to_owned();
        window.ctrl(Key::E);
        window.click(&name);
        assert_eq!(listed(&window), ["map.json", &name]);
    }
}

#[test]
fn our_own_clipboard_pastes_as_a_new_level_from_any_tab() {
    let map = MAP.replace("right", "down");
    let arena = r#"{"kind":"bomber","version":1,"grid":["g1 #"],"players":[{"id":1,"throw":2}]}"#;
    let board = r#"{"kind":"goto","version":1,"grid":[">F","^."]}"#;
    for level in [&map, arena, board] {
        let (mut window, level) =
            (Window::with_file("a.json", level), AnyLevel::from_json(level).unwrap());
        window.ctrl(Key::A);
        window.send([Event::Copy]);
        for tab in [TabId::of(level.kind()), TabId::Cobra] {
            window.click(&tab.command().label.to_string());
            window.harness.state_mut().shell.choose(&crate::ui::commands::general::PASTE_LEVEL);
            window.frame([]);
            window.paste(&window.clipboard.clone());
            assert!(window.file(level.kind()).is_unsaved());
            assert_eq!(window.document(level.kind()).snapshot(), level);
        }
    }
}

#[test]
fn two_windows_keep_each_others_recent_and_open_files() {
    let mut first = Window::with_file("a.json", MAP);
    let other = first.path("b.json");
    fs::write(&other, MAP).unwrap();
    let mut second = first.beside(&[other]);
    drop_file(&mut first, "c.json", MAP);
    second.harness.state_mut().close();
    let window = first.restart();
    let recent =
        window.harness.state().desk.recent.iter().map(|path| crate::ui::desk::file_name(path));
    assert_eq!(recent.collect::<Vec<_>>(), ["c.json", "b.json", "a.json"]);
    assert_eq!(listed(&window), ["a.json", "c.json", "b.json"]);
}

#[test]
fn an_unknown_setting_costs_only_itself_and_is_kept() {
    let window = Window::with_file("a.json", MAP);
    let (path, folder) = (window.path("data/settings.json"), window.kill());
    fs::write(&path, r#"{"light_theme": true, "tab": "packs", "future": [1]}"#).unwrap();
    let mut window = Window::start(folder, &[]);
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
    window.harness.state_mut().close();
    let stored: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!((&stored["tab"], &stored["future"][0]), (&"packs".into(), &1.into()));
}
