//! Edits that could easily do something other than what was meant.

use egui::{Event, Key, Modifiers, PointerButton};

use super::*;
use crate::art::Colour;
use crate::core::bomber::testing::{arena, level_text};
use crate::core::level::{AnyLevel, json};
use crate::ui::testing::{Cell, button};

fn select(window: &mut Window, from: Cell, to: Cell) {
    window.key(Key::R);
    window.drag(&[from, to]);
}

fn shift_click(window: &mut Window, cell: Cell) {
    let (pos, primary) = (window.cell_centre(cell), PointerButton::Primary);
    let modifiers = Modifiers::SHIFT;
    let press = Event::PointerButton { pos, button: primary, pressed: true, modifiers };
    window.send([press, button(pos, primary, false)]);
}

/// Replaces a field's text one key at a time, as a person does.
fn type_into(window: &mut Window, field: &str, text: &str) {
    window.click(field);
    window.ctrl(Key::A);
    text.chars().for_each(|key| window.type_text(&key.to_string()));
}

#[test]
fn a_fill_and_its_preview_and_mirror_stay_within_the_selection() {
    let mut window = window(&["......", "..#...", "..#...", "......", "......"]);
    select(&mut window, (1, 0), (2, 4));
    window.key(Key::F);
    window.key(Key::M);
    window.click_cell((0, 0));
    assert!(!is_dirty(&mut window));
    window.hover_cell((1, 1));
    let region = window.tab::<MapTab>(Kind::Snake).editor.fill_region.latest().unwrap();
    let lit = region.to_rows(|&tint| if tint == Colour::CLEAR { '.' } else { 'x' });
    assert_eq!(lit.join(" "), "...... xx..x. xx..x. ...... ......");
    window.click_cell((1, 1));
    assert_eq!(rows(&mut window), "...... ###.#. ###.#. ...... ......");
}

#[test]
fn a_fill_with_a_stamp_stays_within_the_selection() {
    let mut window = window(&["#.....", "......", "......"]);
    select(&mut window, (0, 0), (0, 1));
    window.click("Make a stamp");
    select(&mut window, (1, 0), (1, 3));
    window.key(Key::F);
    window.click_cell((1, 0));
    assert_eq!(rows(&mut window), "#..... #.#... ......");
}

#[test]
fn shift_click_draws_from_the_last_stroke_that_is_not_undone() {
    let mut window = blank();
    window.click_cell((1, 0));
    shift_click(&mut window, (4, 0));
    window.ctrl(Key::Z);
    shift_click(&mut window, (1, 3));
    assert_eq!(rows(&mut window), "...... ####.. ...... ...... ......");
    window.ctrl(Key::Z);
    window.ctrl(Key::Z);
    shift_click(&mut window, (2, 2));
    assert_eq!(rows(&mut window), "...... ...... ..#... ...... ......");
}

#[test]
fn a_fruit_that_is_cut_turned_and_pasted_keeps_its_number() {
    let level = r#"{"kind": "snake", "version": 2, "start": {"row": 2, "col": 0, "heading": "up"},
        "course": [[0, 0], [2, 4]], "grid": [".....", ".....", "....."]}"#;
    let mut window = Window::with_file("course.json", level);
    select(&mut window, (0, 0), (0, 1));
    window.send([Event::Cut]);
    window.paste(&window.clipboard.clone());
    window.key(Key::X);
    window.click_cell((1, 2));
    window.ctrl(Key::ArrowUp);
    let course: Vec<_> = map(&mut window).course.cells().map(|at| (at.row, at.col)).collect();
    assert_eq!(course, [(0, 3), (2, 4)]);
}

#[test]
fn undo_brings_a_removed_stamp_back_to_its_place_in_the_order_of_time() {
    let mut window = window(&["#....", ".....", "....."]);
    for far in [(0, 1), (0, 2)] {
        select(&mut window, (0, 0), far);
        window.click("Make a stamp");
    }
    window.click_cell((1, 1));
    window.click("Stamp 1: 2×1");
    window.click("Remove the stamp");
    window.click_cell((0, 4));
    window.ctrl(Key::Z);
    assert!(!window.shows("Stamp 1: 2×1"));
    window.ctrl(Key::Z);
    assert_eq!(rows(&mut window), "#.... #.... .....");
    window.ctrl(Key::Z);
    assert_eq!(rows(&mut window), "#.... ..... .....");
    let window = window.restart();
    assert!(window.shows("Stamp 1: 2×1") && window.shows("Stamp 2: 3×1"));
}

#[test]
fn a_half_typed_column_neither_blocks_a_player_nor_leaves_them_there() {
    let row = |first: &str, last: &str| format!("{first} {} {last}", ["g"; 10].join(" "));
    for (before, after, is_refused) in [
        (row("g1 g#", "g"), row("g g#", "g1"), false),
        (row("g1 g", "g#"), row("g1 g", "g#"), true),
    ] {
        let mut window = Window::with_file("arena.json", level_text(&before, ""));
        window.click("Details of player 1");
        type_into(&mut window, "Col of player 1", "12");
        assert!(!window.shows("Refused"));
        window.key(Key::Enter);
        assert_eq!(window.document(Kind::Bomber).snapshot(), AnyLevel::from(arena(&after, "")));
        assert_eq!(window.shows("Refused at"), is_refused);
    }
}

#[test]
fn a_half_typed_number_is_not_clamped_and_escape_takes_the_typing_back() {
    let mut window = blank();
    window.click("Rules of play");
    type_into(&mut window, "Tick", "2");
    assert_eq!(map(&mut window).tick_ms, 120);
    window.type_text("5");
    assert_eq!(map(&mut window).tick_ms, 25);
    window.key(Key::Escape);
    assert_eq!((map(&mut window).tick_ms, is_dirty(&mut window)), (120, false));
    window.fill_in("Tick", "2");
    assert_eq!(map(&mut window).tick_ms, 10);
}

#[test]
fn a_generator_keeps_the_size_and_all_that_was_written_about_the_level() {
    let header = r#""version": 2, "name": "Puzzle 3", "author": "A", "note": "N", "own": 1"#;
    for (kind, keys, command) in [
        (Kind::Goto, r#""grid": ["..F", "...", "..."]"#, "Generate a puzzle"),
        (Kind::Cobra, r#""script": ["MATRIZ 3 4"]"#, "Generate the script"),
    ] {
        let level = format!(r#"{{"kind": "{}", {header}, {keys}}}"#, kind.name());
        let mut window = Window::with_file("level.json", level);
        let before = window.document(kind).snapshot();
        window.command(command);
        let after = window.document(kind).snapshot();
        assert_ne!(after, before);
        assert_eq!(after.header(), before.header());
        match after {
            AnyLevel::Goto(board) => assert_eq!(board.grid().size().rows, 3),
            AnyLevel::Cobra(script) => assert!(script.text().starts_with("MATRIZ 3 4\n")),
            _ => unreachable!(),
        }
    }
}

#[test]
fn a_name_that_the_generator_gave_follows_the_next_puzzle() {
    let level = r#"{"kind": "goto", "version": 1, "grid": ["..F", "...", "..."]}"#;
    let mut window = Window::with_file("level.json", level);
    window.click("Generate");
    window.key(Key::G);
    window.click("Hard");
    window.key(Key::G);
    assert_eq!(window.document(Kind::Goto).name(), "Puzzle 1 (3×3, hard)");
}

const PASTED: &str = "...... .##... ...... ...... ......";

fn with_floating_paste() -> Window {
    let mut window = blank();
    window.paste("##");
    window.hover_cell((1, 1));
    assert_eq!((shown(&mut window), rows(&mut window)), (PASTED.into(), BLANK.into()));
    window
}

fn saved_rows(window: &Window) -> String {
    text(&json::read(&std::fs::read_to_string(window.path("map.json")).unwrap()).unwrap())
}

#[test]
fn a_floating_paste_is_saved_shared_and_played_where_it_is_shown() {
    let mut window = with_floating_paste();
    window.ctrl(Key::S);
    assert_eq!(saved_rows(&window), PASTED);
    window.command("Copy the share code");
    let code = window.clipboard.clone();

    // The palette takes the pointer from the board, so the keyboard aims here.
    let with_paste_at_cursor = || {
        let mut window = with_floating_paste();
        window.key(Key::ArrowDown);
        window.key(Key::ArrowRight);
        window
    };
    let mut window = with_paste_at_cursor();
    window.command("Copy the share code");
    assert_eq!(window.clipboard, code);
    let mut window = with_paste_at_cursor();
    window.command("Save all");
    assert_eq!(saved_rows(&window), PASTED);

    for (modifiers, key) in [(Modifiers::NONE, Key::F5), (Modifiers::COMMAND, Key::Num4)] {
        let mut window = with_floating_paste();
        window.chord(modifiers, key);
        assert_eq!(rows(&mut window), PASTED);
    }
}

#[test]
fn closing_asks_about_a_floating_paste() {
    let mut window = with_floating_paste();
    window.ctrl(Key::W);
    assert!(window.shows("has changes that are not saved"));

    let mut window = with_floating_paste();
    let viewport = window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
    viewport.events.push(egui::ViewportEvent::Close);
    window.settle();
    assert!(window.shows("has changes that are not saved"));
}

#[test]
fn a_floating_paste_that_becomes_a_new_level_leaves_this_one_alone() {
    let mut window = with_floating_paste();
    window.command("Paste as a new level");
    window.paste("##");
    window.ctrl(Key::Tab);
    assert_eq!(rows(&mut window), BLANK);
}
