//! Making, playing and handing over a pack, driven through the window.

use std::fs;

use egui::{Event, Key, PointerButton};
use serde_json::json;

use crate::core::level::pack::FIRST_STEPS;
use crate::core::level::{AnyLevel, Content, Kind, shown_name};
use crate::ui::testing::{Tour, Window, button};
use crate::ui::window::TabId;

fn board(name: &str) -> serde_json::Value {
    json!({ "kind": "goto", "version": 2, "name": name, "note": "Mind the gap.", "grid": [".F", "^<"] })
}

fn pack_of(levels: &[serde_json::Value]) -> Window {
    let pack = json!({ "kind": "pack", "version": 1, "name": "Week", "levels": levels });
    Window::with_file("week.json", pack.to_string())
}

fn abc() -> Window {
    pack_of(&[board("A"), board("B"), board("C")])
}

fn content(window: &Window) -> Content {
    window.harness.state().desk.files.front().0.snapshot()
}

fn names(window: &Window) -> String {
    content(window).levels().iter().map(AnyLevel::name).collect::<Vec<_>>().join(" ")
}

#[test]
fn levels_are_dragged_duplicated_and_removed_and_undo_takes_it_all_back() {
    let mut window = abc();
    assert_eq!(window.active(), TabId::Pack);
    let [from, to] = ["A", "C"].map(|name| window.control(name).rect().center());
    window.frame([Event::PointerMoved(from)]);
    window.frame([button(from, PointerButton::Primary, true)]);
    window.frame([Event::PointerMoved(from.lerp(to, 0.5))]);
    window.frame([Event::PointerMoved(to)]);
    window.send([button(to, PointerButton::Primary, false)]);
    assert_eq!(names(&window), "B C A");
    window.ctrl(Key::D);
    window.click("C");
    window.key(Key::Delete);
    assert_eq!(names(&window), "B A A (copy)");
    window.fill_in("Name", "Month");
    assert_eq!(&*content(&window).header().name, "Month");
    for _ in 0..4 {
        window.ctrl(Key::Z);
    }
    assert!(names(&window) == "A B C" && !window.harness.state().desk.files.front().0.is_unsaved());
}

#[test]
fn an_edit_of_one_cell_in_its_tab_changes_one_line_and_outlives_a_crash() {
    let mut window = abc();
    window.ctrl(Key::S);
    let before = fs::read_to_string(window.path("week.json")).unwrap();
    window.key(Key::ArrowRight);
    window.key(Key::Enter);
    assert!(window.active() == TabId::Goto && window.shows("Level 2 of 3 in Week"));
    window.drag_with(PointerButton::Secondary, &[(1, 1)]);
    window.key(Key::F4);
    window.harness.state_mut().close();

    let mut window = Window::start(window.kill(), &[]);
    window.click("Restore");
    window.ctrl(Key::S);
    let after = fs::read_to_string(window.path("week.json")).unwrap();
    assert_eq!(before.lines().zip(after.lines()).filter(|(a, b)| a != b).count(), 1);
    assert_eq!(window.restart().active(), TabId::Pack);
}

#[test]
fn an_outside_change_to_a_pack_is_reloaded_as_one_step() {
    let mut window = abc();
    let changed = json!({ "kind": "pack", "version": 1, "levels": [board("C"), board("D")] });
    crate::files::write_safely(&window.path("week.json"), changed.to_string().as_bytes()).unwrap();
    window.wait_until(|window| names(window) == "C D");
    window.ctrl(Key::Z);
    assert_eq!(names(&window), "A B C");
    assert!(window.shows("Undid: Reload"));
}

#[test]
fn an_outside_change_to_the_level_being_edited_keeps_that_level_on_screen() {
    let mut window = abc();
    window.key(Key::Enter);
    let changed =
        json!({ "kind": "pack", "version": 1, "levels": [board("Z"), board("B"), board("C")] });
    crate::files::write_safely(&window.path("week.json"), changed.to_string().as_bytes()).unwrap();
    window.wait_until(|window| names(window) == "Z B C");
    assert_eq!(window.active(), TabId::Goto);
    window.ctrl(Key::Z);
    assert_eq!(names(&window), "A B C");
}

#[test]
fn typing_a_name_never_swallows_a_step_that_came_between() {
    let mut window = abc();
    window.fill_in("Name", "Month");
    window.click("Add a new level…");
    window.click("Create");
    window.fill_in("Name", "Year");
    window.ctrl(Key::Z);
    assert_eq!((&*content(&window).header().name, content(&window).levels().len()), ("Month", 4));
}

#[test]
fn what_an_import_leaves_out_of_a_pack_is_told() {
    let window = Window::with_file("two.txt", "#####\n#@$.#\n#####\n\n#####\n# $.#\n#####\n");
    assert!(window.active() == TabId::Pack && window.shows("Not everything came along"));
}

#[test]
fn a_pack_is_made_from_a_folder_or_the_open_levels_and_takes_more() {
    let mut window = Window::with_file("open.json", board("Open").to_string());
    fs::create_dir(window.path("week")).unwrap();
    for (name, text) in [("map10.txt", "@."), ("map2.txt", "@#"), ("notes.txt", "Hello")] {
        fs::write(window.path("week").join(name), text).unwrap();
    }
    window.command("New pack from a folder");
    window.answer_path(&window.path("week"));
    assert!(window.shows("notes.txt was left out"));
    window.click("OK");
    window.click("Add an open level…");
    window.click("open.json");
    window.key(Key::N);
    window.click("Bomberman");
    window.click("Create");
    assert_eq!(names(&window), "map2 map10 Open ");
    assert_eq!(content(&window).levels()[3].kind(), Kind::Bomber);

    window.command("New pack of the open");
    assert_eq!(names(&window), "Open");
}

#[test]
fn a_win_leads_to_the_next_level_and_its_mark_is_kept() {
    let second = json!({ "kind": "goto", "version": 1, "name": "B", "grid": ["vF", ">."] });
    let mut window = pack_of(&[board("A"), second]);
    window.key(Key::F5);
    assert!(window.shows("0 of 2 solved"));
    window.click("A");
    assert!(window.shows("Mind the gap.") && !window.shows("Next level"));
    window.key(Key::ArrowRight);
    assert!(window.shows("You made 1 move."));
    window.click("Next level");
    window.key(Key::H);
    window.key(Key::ArrowUp);
    assert!(window.shows("Solved with help"));

    let mut window = window.restart();
    window.key(Key::F5);
    assert!(window.shows("2 of 2 solved") && window.shows("Solved with help"));
}

#[test]
fn marks_of_version_1_are_read() {
    let mut window = abc();
    fs::write(
        window.path("data/pack-marks.json"),
        include_str!("../../../tests/fixtures/version-2/pack-marks.json"),
    )
    .unwrap();
    window.key(Key::F5);
    assert!(window.shows("3 of 3 solved · 3 at par"));
}

#[test]
fn a_lost_puzzle_is_retried_and_a_broken_level_is_passed() {
    let puzzle = json!({ "kind": "bomber", "version": 2, "name": "Hole", "grid": [". g1 g g2"], "puzzle": {"player": 1} });
    let mut window = pack_of(&[json!({ "kind": "goto", "version": 1, "grid": ["."] }), puzzle]);
    window.key(Key::F5);
    window.key(Key::Enter);
    assert!(window.shows("This level cannot be played"));
    window.key(Key::Enter);
    window.key(Key::A);
    window.wait_until(|window| window.shows("Not this time"));
    window.key(Key::Enter);
    assert!(window.shows("2. Hole") && !window.shows("Not this time"));
}

fn playing(levels: &[serde_json::Value]) -> Window {
    let mut window = pack_of(levels);
    window.key(Key::F5);
    window.key(Key::Enter);
    window
}

#[test]
fn levels_that_cannot_be_played_do_not_keep_a_pack_from_its_ending() {
    let goto = |grid: &[&str]| json!({ "kind": "goto", "version": 1, "grid": grid });
    let mut window = playing(&[goto(&["."]), goto(&[".F", "^<"]), goto(&["..", "F."])]);
    window.key(Key::Escape);
    assert!(window.shows("0 of 3 solved") && !window.shows("The pack is complete"));
    for key in [Key::Enter, Key::Enter, Key::ArrowRight, Key::Enter] {
        window.key(key);
    }
    assert!(window.shows("The pack is complete") && window.shows("2 levels cannot be played"));
}

#[test]
fn a_board_with_several_paths_says_so_and_has_one_par() {
    // The shortest path has two blanks, and the way round has one.
    let board = json!({ "kind": "goto", "version": 1, "grid": [">>v", "^<v", "..F"] });
    let mut window = playing(std::slice::from_ref(&board));
    assert!(window.shows("Several paths lead there") && window.shows("Par 1"));
    window.key(Key::ArrowRight);
    window.key(Key::ArrowRight);
    assert!(window.shows("You made 2 moves. Par is 1.") && !window.shows("at par"));
    window.key(Key::R);
    window.key(Key::ArrowUp);
    assert!(window.shows("Solved at par"));

    let mut window = pack_of(&[board]);
    window.key(Key::F6);
    assert!(window.shows("it has no single answer"));
}

#[test]
fn a_script_is_played_without_rulers() {
    let script = ["MATRIZ 1 14", "COBRA 0 0", "FRUTA 0 4", "d"];
    let window = playing(&[json!({ "kind": "cobra", "version": 1, "script": script })]);
    let (board, size) = window.board();
    assert_eq!(size.cols, 14);
    assert!((board.center() - window.control("Board").rect().center()).length() < 2.0);
}

#[test]
fn the_report_has_a_row_for_each_level_and_a_row_opens_its_level() {
    let mut window =
        pack_of(&[board("A"), json!({ "kind": "goto", "version": 1, "name": "B", "grid": ["."] })]);
    window.key(Key::F6);
    assert!(window.shows("2. B, It cannot be played"));
    window.click("1. A, A path that breaks the rules of the viruses, 3 warnings, –");
    assert_eq!(window.document(Kind::Goto).name(), "A");
}

#[test]
fn a_share_code_opens_once_beside_unsaved_work_and_starts_on_the_level_select() {
    let mut giver = abc();
    giver.command("Copy the share code");
    let mut window = Window::on(TabId::Map);
    window.click_cell((0, 0));
    for _ in 0..2 {
        window.paste(&format!("https://example.org/#{}", giver.clipboard));
    }
    assert!(window.shows("0 of 3 solved") && content(&window) == content(&giver));
    window.click("Open the editor");
    assert!(window.shows("Add a new level") && window.file(Kind::Snake).is_unsaved());
    assert_eq!(window.harness.state().desk.files.listed().count(), 2);

    window.paste(&giver.clipboard[..40]);
    assert!(window.shows("cut short or damaged"));
}

#[test]
fn every_shipped_level_starts_and_only_the_cards_in_view_are_drawn() {
    let mut window = Window::on(TabId::Map);
    window.command("Play the pack");
    for _ in 0..content(&window).levels().len() {
        window.key(Key::Enter);
        assert!(window.shows("Retry") && !window.shows("cannot be played"));
        window.key(Key::Escape);
        window.key(Key::ArrowRight);
    }
    let levels: Vec<_> = (1..=1000).map(|number| board(&format!("L{number}."))).collect();
    let window = pack_of(&levels);
    assert!(window.shows("1,000 levels") && window.shows("L1.") && !window.shows("L100."));
}

#[test]
fn the_words_of_every_screen_fit_in_both_languages() {
    Tour::of(TabId::Map, |tour| {
        tour.run("Play the pack “First steps”");
        tour.run("Open the editor");
        tour.run("Report on the pack");
        tour.run("Play the pack");
        tour.click(&shown_name("The missing arrow"));
        tour.run("Hint");
    });
}

#[test]
fn a_bar_of_the_report_replays_a_game_and_its_code_replays_elsewhere() {
    let first = Content::from_json_to_edit(FIRST_STEPS).unwrap().levels()[0].to_json();
    let mut window = pack_of(&[serde_json::from_str(&first).unwrap()]);
    window.key(Key::F6);
    window.click("The curve of difficulty");
    assert_eq!(window.active(), TabId::Play);
    window.wait_until(|window| window.play().replay().is_some_and(|it| !it.moves.is_empty()));
    window.command("Copy the share code");
    let replay = crate::files::replay::find(&window.clipboard).unwrap();
    assert!(!replay.moves.is_empty());

    let mut other = Window::on(TabId::Goto);
    other.paste(&window.clipboard);
    assert_eq!(
        (other.active(), other.play().title().unwrap().english().as_str()),
        (TabId::Play, "First bites")
    );
}

#[test]
fn play_offers_the_other_open_maps() {
    let mut window = Window::with_file("cave.txt", "@.\n..");
    window.command("Duplicate the file");
    window.click_cell((1, 1));
    window.ctrl(Key::Num2);
    window.click("cave");
    window.click("Start the game");
    assert_eq!(window.play().title().unwrap(), "cave");
}

#[test]
fn a_level_is_renamed_on_its_card_in_one_step_and_escape_keeps_its_name() {
    let mut window = abc();
    window.key(Key::ArrowRight);
    for (ending, expected) in [(Key::Escape, "A B C"), (Key::Enter, "A Bridge C")] {
        window.key(Key::F2);
        window.type_text("Bri");
        window.type_text("dge");
        window.key(ending);
        assert_eq!((window.active(), names(&window)), (TabId::Pack, expected.to_owned()));
    }
    window.ctrl(Key::Z);
    assert_eq!(names(&window), "A B C");
}

#[test]
fn saving_or_leaving_keeps_a_name_that_is_being_typed() {
    let mut window = abc();
    window.key(Key::F2);
    window.type_text("Saved");
    window.ctrl(Key::S);
    assert!(fs::read_to_string(window.path("week.json")).unwrap().contains("Saved"));
    window.key(Key::Enter);
    window.key(Key::F2);
    window.type_text("Left");
    window.click("Go to COBRA");
    window.click("week.json, unsaved");
    assert_eq!(names(&window), "Left B C");
}

#[test]
fn a_level_is_copied_from_one_pack_and_pasted_into_another() {
    let mut giver = abc();
    giver.key(Key::ArrowRight);
    giver.send([Event::Copy]);
    let mut window = pack_of(&[board("Z")]);
    window.paste(&giver.clipboard);
    assert_eq!(content(&window).levels()[1], content(&giver).levels()[1]);
    window.paste("Hello");
    assert!(window.shows("Cannot open the pasted text") && names(&window) == "Z B");
}

#[test]
fn cards_show_par_needs_and_problems() {
    let across = json!({ "kind": "bomber", "version": 2, "grid": ["g1 g . g g2"],
        "puzzle": {"player": 1}, "players": [{"id": 1, "throw": 2}] });
    let apart =
        json!({ "kind": "bomber", "version": 2, "grid": ["g1 g w g2"], "puzzle": {"player": 1} });
    let window = pack_of(&[across, apart, json!({ "kind": "goto", "version": 1, "grid": ["."] })]);
    for fact in ["Par ", "Needs a throw", "Cannot be won", "1 error"] {
        assert!(window.shows(fact), "{fact}");
    }
}
