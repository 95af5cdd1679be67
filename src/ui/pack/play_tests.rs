//! Playing a pack's levels, by keys and by fingers.

use std::fs;

use egui::{Event, Key, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};
use serde_json::{Value, json};

use crate::language::Language;
use crate::ui::testing::touch::{SIDEWAYS, UPRIGHT};
use crate::ui::testing::{Window, button};

const HELD_KEYS: &str = include_str!("../../../tests/levels/progress-pack.json");
const TRAP: &str = include_str!("../../../tests/levels/goto-trap.json");
const CROSSFIRE: &str = include_str!("../../../tests/levels/crossfire.json");
const BACKSTOP: &str = include_str!("../../../tests/levels/backstop.json");
const TWO_VISITS: &str = include_str!("../../../tests/levels/two-visits.json");

fn on_the_list(levels: &[Value]) -> Window {
    let pack = json!({ "kind": "pack", "version": 1, "name": "Week", "levels": levels });
    let mut window = Window::with_file("week.json", pack.to_string());
    window.key(Key::F5);
    window
}

fn playing(level: Value) -> Window {
    let mut window = on_the_list(&[level]);
    window.key(Key::Enter);
    window
}

fn press(window: &mut Window, letters: &str) {
    for letter in letters.chars() {
        window.key(Key::from_name(&letter.to_string()).unwrap());
    }
}

/// `sdd` wins, and `dd` leads into a dead end.
fn course() -> Value {
    json!({ "kind": "snake", "version": 3, "name": "Course", "turn_based": true, "borders": "solid",
        "grid": ["...#", "..#.", "...."], "start": { "row": 0, "col": 0, "heading": "right" },
        "goal": { "eat": 1 }, "course": [[2, 1]], "fruit": { "special_interval": null } })
}

/// `dbaz` wins, and `a` falls.
fn arena() -> Value {
    json!({ "kind": "bomber", "version": 2, "name": "Arena", "fuse": 2,
        "grid": [". g1 g g g2"], "puzzle": { "player": 1 } })
}

#[test]
fn a_key_makes_one_tick_and_a_fatal_move_none() {
    let mut window = playing(course());
    press(&mut window, "w");
    assert!(window.shows("Ticks 0") && window.shows("The way is blocked."));
    press(&mut window, "sw");
    assert!(window.shows("Ticks 1") && window.shows("cannot go backwards"));
    press(&mut window, "usds");
    assert!(window.shows("Solved at par"));
}

#[test]
fn kitty_has_her_own_par_in_a_pack() {
    let mut level = course();
    level["course"] = json!([[1, 3]]);
    assert!(playing(level.clone()).shows("Par 6"));
    level["species"] = "kitty".into();
    assert!(playing(level).shows("Par 4"));
}

#[test]
fn undo_after_a_loss_is_free_and_the_last_winnable_turn_is_a_hint() {
    for (level, loss, [undone, after_help]) in
        [(course(), "dd", ["uss", "ss"]), (arena(), "a", ["udbaz", "dbaz"])]
    {
        for (keys, mark) in [(undone.to_owned(), "at par"), (format!("h{after_help}"), "with help")]
        {
            let mut window = playing(level.clone());
            press(&mut window, loss);
            window.wait_until(|window| window.shows("Not this time"));
            press(&mut window, &keys);
            window.wait_until(|window| window.shows("Solved"));
            assert!(window.shows(mark), "{keys}");
        }
    }
}

#[test]
fn each_game_outlives_another_level_a_restart_and_a_crash() {
    let arrows = HELD_KEYS.parse::<Value>().unwrap()["levels"][2].clone();
    let mut window = on_the_list(&[course(), arena(), arrows]);
    let games =
        [("Course", Key::S, "Ticks"), ("Arena", Key::Z, "Turn"), ("Arrows", Key::ArrowUp, "Moves")];
    for (name, key, unit) in games {
        window.click(name);
        window.key(key);
        window.key(Key::R);
        assert!(window.shows(&format!("{unit} 0")));
        if name != "Arrows" {
            window.key(Key::Escape);
        }
    }
    let path = window.path("week.json");
    let mut window = Window::start(window.kill(), &[path]);
    window.key(Key::F5);
    assert!(window.shows("Under way"));
    for (name, _, unit) in games {
        window.click(name);
        window.key(Key::U);
        window.key(Key::Escape);
        window.click(name);
        assert!(window.shows(&format!("{unit} 1")), "{name}");
        window.key(Key::Escape);
    }
}

#[test]
fn a_hint_is_not_forgotten_with_the_level() {
    let mut window = playing(course());
    window.key(Key::H);
    window.key(Key::Escape);
    window.key(Key::Enter);
    press(&mut window, "dss");
    assert!(window.shows("Solved with help"));
}

#[test]
fn stored_moves_that_make_no_sense_are_dropped() {
    let mut window = on_the_list(&[course(), arena(), TRAP.parse().unwrap()]);
    let keys = [("Course", Key::S), ("Arena", Key::Z), ("So near", Key::ArrowUp)];
    for (name, key) in keys {
        window.click(name);
        window.key(key);
        window.key(Key::Escape);
    }
    let path = window.path("data/pack-games.json");
    let mut file: Value = fs::read_to_string(&path).unwrap().parse().unwrap();
    for game in file["games"].as_object_mut().unwrap().values_mut() {
        game["game"]["moves"] = "99,99,w".into();
    }
    fs::write(path, file.to_string()).unwrap();
    let mut window = window.restart();
    for ((name, _), start) in keys.into_iter().zip(["Ticks 0", "Turn 0", "Moves 0"]) {
        window.click(name);
        assert!(window.shows(start));
        window.key(Key::Escape);
    }
}

#[test]
fn a_win_is_recorded_before_its_blast_has_faded_and_ends_the_pack() {
    let mut window = playing(arena());
    press(&mut window, "dbaz");
    assert!(!window.shows("Solved"));
    window.key(Key::Escape);
    assert!(window.shows("1 of 1 solved · 1 at par") && window.shows("The pack is complete"));
    assert!(!window.shows("Under way"));
}

#[test]
fn the_numbers_of_a_puzzle_are_shown_before_the_first_move() {
    for (level, shown) in [
        (CROSSFIRE, ["Par 10", "Fuse 2", "Throw 0"]),
        (BACKSTOP, ["Par 11", "Fuse 7", "Throw 2"]),
        (TWO_VISITS, ["Par 31", "Length 7", "Eat 3 fruits"]),
    ] {
        let window = playing(level.parse().unwrap());
        assert!(shown.iter().all(|text| window.shows(text)), "{shown:?}");
    }
    let mut unarmed: serde_json::Value = BACKSTOP.parse().unwrap();
    unarmed["players"][0]["bomb"] = 0.into();
    let window = playing(unarmed);
    assert!(window.shows("Throw 2") && !window.shows("Fuse 7") && !window.shows("Range 0"));
}

#[test]
fn a_goto_task_says_what_counts_and_only_a_flawless_solve_earns_a_star() {
    let mut window = playing(TRAP.parse().unwrap());
    assert!(window.shows("must pass every blank"));
    window.key(Key::ArrowRight);
    assert!(window.shows("not by the path that the task asks for"));

    let mut window = playing(json!({ "kind": "goto", "version": 1, "grid": [".F", "^<"] }));
    window.key(Key::ArrowUp);
    window.key(Key::ArrowRight);
    assert!(window.shows("You made 2 moves. Par is 1.") && !window.shows("at par"));
    window.key(Key::R);
    window.click_cell((0, 0));
    window.click_cell((0, 0));
    assert!(window.shows("Solved at par"));
}

#[test]
fn a_board_without_a_blank_is_followed_by_hand() {
    let mut window = playing(json!({ "kind": "goto", "version": 1, "grid": [">F", "^."] }));
    window.key(Key::ArrowRight);
    assert!(window.shows("Follow the arrows") && window.shows("Moves 0"));
    window.click_cell((0, 0));
    window.key(Key::ArrowRight);
    assert!(window.shows("Solved at par"));
}

fn touch(phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None }
}

/// A page gets `pointerdown` in a frame of its own, and then `touchstart`.
#[test]
fn a_pad_acts_once_when_it_is_touched_and_drops_no_quick_tap() {
    let mut window = playing(arena()).on_phone(UPRIGHT);
    let at = window.control("Wait a turn").rect().center();
    let [down, up] = [true, false].map(|pressed| button(at, PointerButton::Primary, pressed));
    let start = [down.clone(), touch(TouchPhase::Start, at)];
    let end = [up.clone(), up, Event::PointerGone, touch(TouchPhase::End, at)];
    window.send([down.clone()]);
    assert!(window.shows("Turn 1"));
    window.send(start.clone());
    window.send(end.clone());
    assert!(window.shows("Turn 1"));
    let tap = [&[down][..], &start, &end].concat();
    window.send([tap.clone(), tap.clone(), tap].concat());
    assert!(window.shows("Turn 4"));
}

#[test]
fn the_first_drag_scrolls_the_list() {
    let levels: Vec<_> = (0..30).map(|_| arena()).chain([course()]).rev().collect();
    let mut window = on_the_list(&levels).on_phone(UPRIGHT);
    let before = window.control("Course").rect();
    let way = [0.0, 20.0, 40.0, 60.0].map(|up| before.center() - vec2(0.0, up));
    window.stroke(&way, 30);
    assert!(window.control("Course").rect().top() < before.top() - 30.0);
}

#[test]
fn the_card_leaves_the_board_and_the_pad_alone_and_all_words_fit() {
    for language in Language::all() {
        for screen in [UPRIGHT, SIDEWAYS, vec2(360.0, 640.0), vec2(1024.0, 640.0)] {
            for (level, loss, win) in [(course(), "dd", "rdss"), (arena(), "a", "rdbaz")] {
                let mut window = playing(level).on_phone(screen);
                window.command(language.name());
                let board = window.board().0;
                let retry = super::table::RETRY.label.to_string();
                let pad = window.control(&retry).rect();
                for keys in ["", loss, win] {
                    press(&mut window, keys);
                    window.harness.run_steps(60);
                    assert_eq!(window.misfits(), [""; 0], "{screen:?} after {keys}");
                    assert_eq!(window.board().0, board);
                    let card = window.control(&retry).rect();
                    assert!(
                        keys.is_empty() || (card.bottom() <= pad.top() && !card.intersects(board))
                    );
                }
            }
        }
    }
}

#[test]
fn a_script_goes_on_from_the_step_where_it_was_left() {
    let script = ["MATRIZ 1 5", "COBRA 0 0", "FRUTA 0 4", "d", "d", "d"];
    let mut window = playing(json!({ "kind": "cobra", "version": 1, "script": script }));
    window.key(Key::Escape);
    assert!(!window.shows("Under way"));
    for key in [Key::Enter, Key::ArrowRight, Key::Escape, Key::Enter] {
        window.key(key);
    }
    assert!(window.shows("line 4 / 6"));
    window.key(Key::R);
    assert!(window.shows("line 3 / 6"));
    window.ctrl(Key::Z);
    assert!(window.shows("line 4 / 6"));
}

#[test]
fn a_player_is_told_why_an_action_is_refused_and_of_no_editors_key() {
    let mut window = playing(arena());
    window.key(Key::T);
    assert!(window.shows("throw capacity of 0"));
    window.key(Key::F1);
    assert!(window.shows("Face east") && !window.shows("X-ray") && !window.shows("Save"));
}
