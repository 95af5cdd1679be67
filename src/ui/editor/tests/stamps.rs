use egui::{Event, Key, Modifiers, PointerButton};

use super::{rows, shown, window};
use crate::ui::testing::Window;

/// Opens a window that holds the stamp `##` over `#.`, which is erased from the board.
fn with_stamp() -> Window {
    let mut window = window(&["##......", "#.......", "........", "........", "........"]);
    window.key(Key::R);
    window.drag(&[(0, 0), (1, 1)]);
    window.click("Make a stamp");
    window.drag_with(PointerButton::Secondary, &[(1, 0), (0, 0), (0, 1)]);
    window
}

#[test]
fn a_stamp_repeats_side_by_side_as_one_step() {
    let mut window = with_stamp();
    let before = rows(&mut window);
    window.hover_cell((1, 1));
    assert_eq!(shown(&mut window), "........ .##..... .#...... ........ ........");
    window.drag(&[(1, 1), (1, 2), (1, 5)]);
    assert_eq!(rows(&mut window), "........ .######. .#.#.#.. ........ ........");
    window.ctrl(Key::Z);
    assert_eq!(rows(&mut window), before);

    window.chord(Modifiers::SHIFT, Key::U);
    window.drag(&[(0, 0), (2, 2)]);
    assert_eq!(rows(&mut window), "###..... #.#..... ###..... ........ ........");
}

#[test]
fn a_stamp_turns_and_follows_the_mirror() {
    let mut window = with_stamp();
    window.key(Key::Y);
    window.key(Key::M);
    window.click_cell((0, 0));
    assert_eq!(rows(&mut window), "#......# ##....## ........ ........ ........");
}

#[test]
fn empty_cells_erase_unless_the_stamp_is_see_through() {
    let mut window = with_stamp();
    window.click_cell((1, 1));
    window.click_cell((0, 0));
    assert_eq!(rows(&mut window), "##...... #.#..... .#...... ........ ........");
    window.ctrl(Key::Z);
    window.click("Leave what lies under a stamp's empty cells");
    window.click_cell((0, 0));
    assert_eq!(rows(&mut window), "##...... ###..... .#...... ........ ........");
}

#[test]
fn a_stamp_serves_other_levels_and_runs_until_it_is_removed() {
    let mut window = with_stamp();
    window.ctrl(Key::S);
    let mut window = window.restart();
    window.paste(r#"{"kind": "snake", "version": 1, "start": {"row": 1, "col": 2, "heading": "left"}, "grid": ["...", "..."]}"#);
    window.click("Stamp 1: 2×2");
    window.click_cell((0, 0));
    assert_eq!(rows(&mut window), "##. #..");
    window.click("Remove the stamp");
    window.click_cell((0, 2));
    assert_eq!((rows(&mut window), window.shows("Stamps")), ("### #..".into(), false));
}

#[test]
fn a_drag_with_ctrl_copies_and_one_without_moves_the_copy() {
    let mut window = window(&["##....", "......", "......"]);
    window.key(Key::R);
    window.drag(&[(0, 0), (0, 1)]);
    let (pos, button) = (window.cell_centre((0, 0)), PointerButton::Primary);
    window.frame([Event::PointerButton {
        pos,
        button,
        pressed: true,
        modifiers: Modifiers::COMMAND,
    }]);
    window.release(button, (1, 1));
    assert_eq!(rows(&mut window), "##.... .##... ......");
    window.drag(&[(1, 1), (1, 3)]);
    assert_eq!(rows(&mut window), "##.... ...##. ......");
}

#[test]
fn choosing_select_leaves_the_brushes_where_they_are() {
    for width in [1024.0, 1280.0] {
        let mut window = window(&["..."]);
        window.resize(width, 590.0);
        let before = window.control("Barrier").rect();
        window.key(Key::R);
        assert_eq!(window.control("Barrier").rect(), before);
        assert!(window.control("Rotate clockwise").rect().bottom() < 590.0);
    }
}
