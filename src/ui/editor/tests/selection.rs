use egui::{Event, Key, PointerButton};

use super::*;
use crate::core::direction::Direction;
use crate::core::level::AnyLevel;
use crate::core::position::Position;

fn select(window: &mut Window, from: (usize, usize), to: (usize, usize)) {
    window.key(Key::R);
    window.drag(&[from, to]);
}

#[test]
fn selecting_changes_nothing_and_delete_clears_it() {
    let mut window = window(&["##..", "##..", "#..."]);
    select(&mut window, (0, 0), (1, 0));
    assert!(!is_dirty(&mut window));
    window.key(Key::Delete);
    assert_eq!(rows(&mut window), ".#.. .#.. #...");
}

#[test]
fn a_moved_selection_gives_back_what_it_passed_over() {
    let mut window = window(&["#.#..", "..#..", "....."]);
    select(&mut window, (0, 0), (1, 0));
    window.drag(&[(0, 0), (0, 2)]);
    assert_eq!(rows(&mut window), "..#.. ..... .....");
    window.drag(&[(0, 2), (0, 3)]);
    assert_eq!(rows(&mut window), "..##. ..#.. .....");
}

#[test]
fn the_clipboard_holds_the_grid_as_text_and_a_paste_floats_first() {
    let mut window = window(&["##...", "#....", ".....", "....."]);
    select(&mut window, (0, 0), (1, 1));
    window.send([Event::Copy]);
    assert_eq!(window.clipboard.trim_end(), "##\n#.");
    window.send([Event::Cut]);
    window.paste(&window.clipboard.clone());
    window.hover_cell((1, 2));
    window.key(Key::X);
    assert_eq!(shown(&mut window), "..... ..##. ...#. .....");
    assert_eq!(rows(&mut window), "..... ..... ..... .....");
    window.click_cell((1, 2));
    assert_eq!(rows(&mut window), "..... ..##. ...#. .....");
}

#[test]
fn text_from_an_editor_pastes_and_escape_drops_it() {
    let mut window = blank();
    window.paste("#.#\r\n.#.\r\n");
    window.hover_cell((0, 1));
    assert_eq!(shown(&mut window), "#.#... .#.... ...... ...... ......");
    window.key(Key::Escape);
    window.send([Event::PointerGone]);
    assert_eq!((shown(&mut window).as_str(), is_dirty(&mut window)), (BLANK, false));
}

#[test]
fn flips_and_turns_take_the_heading_along() {
    let mut window = window(&["....", "..#.", "...."]);
    select(&mut window, (1, 2), (2, 3));
    window.key(Key::X);
    let start = map(&mut window).start;
    assert_eq!(
        (rows(&mut window).as_str(), start.at, start.heading),
        (".... ...# ....", Position::new(2, 2), Direction::Right)
    );
    window.key(Key::Z);
    let start = map(&mut window).start;
    assert_eq!(
        (rows(&mut window).as_str(), start.at, start.heading),
        (".... .... ...#", Position::new(1, 2), Direction::Down)
    );
    window.key(Key::Y);
    assert_eq!(map(&mut window).start.heading, Direction::Up);
}

#[test]
fn turning_everything_turns_the_board_itself() {
    let mut window = window(&["##.", "..."]);
    window.ctrl(Key::A);
    window.key(Key::Z);
    assert_eq!(rows(&mut window), ".# .# ..");
}

#[test]
fn arrows_and_facings_turn_in_the_other_editors() {
    for (kind, before, after) in [
        (Kind::Goto, r#""kind":"goto","grid":[">F","^."]"#, r#""kind":"goto","grid":[">v",".F"]"#),
        (
            Kind::Bomber,
            r#""kind":"bomber","grid":["g1 g#"],"players":[{"id":1,"facing":"N","skates":2}]"#,
            r#""kind":"bomber","grid":["g1","g#"],"players":[{"id":1,"facing":"L","skates":2}]"#,
        ),
    ] {
        let level = |keys| format!(r#"{{"version":1,{keys}}}"#);
        let mut window = Window::with_file("level.json", level(before));
        window.ctrl(Key::A);
        window.key(Key::Z);
        assert_eq!(window.document(kind).snapshot(), AnyLevel::from_json(&level(after)).unwrap());
    }
}

#[test]
fn escape_puts_a_dragged_selection_back() {
    let mut window = window(&["#...", "#...", "...."]);
    select(&mut window, (0, 0), (1, 0));
    window.hold(PointerButton::Primary, &[(0, 0), (0, 2)]);
    window.key(Key::Escape);
    window.release(PointerButton::Primary, (0, 2));
    assert!(!is_dirty(&mut window));
    window.key(Key::Delete);
    assert_eq!(rows(&mut window), ".... .... ....");
}

#[test]
fn a_resize_warns_of_what_it_cuts_and_undo_brings_it_back() {
    let mut window = window(&["#..#", "....", "#..."]);
    let before = map(&mut window);
    window.ctrl(Key::R);
    window.click("Keep the top right");
    window.click("Rows");
    window.ctrl(Key::A);
    window.type_text("2");
    window.key(Key::Tab);
    assert!(window.shows("This cuts off 2 drawn cells."));
    window.fill_in("Columns", "2");
    assert_eq!(rows(&mut window), ".# ..");
    window.ctrl(Key::Z);
    assert_eq!(map(&mut window), before);
}

#[test]
fn undo_and_redo_take_the_selection_along() {
    let turn: fn(&mut Window) = |window| window.key(Key::Z);
    let nudge: fn(&mut Window) = |window| window.ctrl(Key::ArrowRight);
    for (to, change) in [((0, 2), turn), ((2, 3), turn), ((1, 1), nudge)] {
        let mut window = window(&["##..", "##..", "...."]);
        let area = |window: &mut Window| window.tab::<MapTab>(Kind::Snake).editor.selected_area();
        select(&mut window, (0, 0), to);
        let before = area(&mut window);
        change(&mut window);
        let after = area(&mut window);
        window.ctrl(Key::Z);
        assert_eq!(area(&mut window), before);
        window.ctrl(Key::Y);
        assert!(area(&mut window) == after && after != before);
    }
}

#[test]
fn four_turns_at_an_edge_change_nothing() {
    for (from, to) in [((0, 0), (0, 3)), ((0, 0), (3, 0)), ((2, 1), (3, 4)), ((0, 0), (0, 4))] {
        let mut window = window(&["##.#.", "#....", "..#..", "#.##."]);
        let before = map(&mut window);
        select(&mut window, from, to);
        for _ in 0..4 {
            window.key(Key::Z);
        }
        assert_eq!(map(&mut window), before, "{from:?} to {to:?}");
    }
}

#[test]
fn a_bomb_and_a_player_keep_their_details_on_the_clipboard() {
    let level = r#"{"kind":"bomber","version":1,"grid":["g1 gb"],
        "players":[{"id":1,"facing":"N","skates":2,"team":"red"}],
        "bombs":[{"row":0,"col":1,"fuse":3,"range":5}]}"#;
    let mut window = Window::with_file("arena.json", level);
    window.ctrl(Key::A);
    window.send([Event::Cut]);
    assert_ne!(window.document(Kind::Bomber).snapshot(), AnyLevel::from_json(level).unwrap());
    window.paste(&window.clipboard.clone());
    window.key(Key::Enter);
    assert_eq!(window.document(Kind::Bomber).snapshot(), AnyLevel::from_json(level).unwrap());
}

#[test]
fn the_resize_dialog_takes_typing_at_once_and_previews_it() {
    let mut window = window(&["#..#", "...."]);
    window.ctrl(Key::R);
    window.type_text("3");
    assert!(window.shows("This cuts off 2 drawn cells."));
}
