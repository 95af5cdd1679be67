use egui::{Event, Key, Modifiers, PointerButton};

use super::*;
use crate::art::Colour;
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::core::snake::Brush;
use crate::ui::testing::button;

#[test]
fn the_pencil_previews_then_paints_and_both_erasers_erase() {
    let mut window = blank();
    window.hover_cell((0, 0));
    assert_eq!(
        (shown(&mut window).as_str(), rows(&mut window).as_str()),
        ("#..... ...... ...... ...... ......", BLANK)
    );
    window.drag(&[(0, 0), (0, 5)]);
    window.drag_with(PointerButton::Secondary, &[(0, 1), (0, 2)]);
    window.key(Key::E);
    window.click_cell((0, 4));
    assert_eq!(rows(&mut window), "#..#.# ...... ...... ...... ......");
}

#[test]
fn a_stroke_within_one_frame_is_unbroken_and_one_step() {
    let mut window = blank();
    let [a, b, c] = [(0, 0), (0, 5), (3, 5)].map(|cell| window.cell_centre(cell));
    let down = button(a, PointerButton::Primary, true);
    let up = button(c, PointerButton::Primary, false);
    window.send([Event::PointerMoved(a), down, Event::PointerMoved(b), Event::PointerMoved(c), up]);
    assert_eq!(rows(&mut window), "###### .....# .....# .....# ......");
    window.ctrl(Key::Z);
    assert_eq!(rows(&mut window), BLANK);
}

#[test]
fn shift_click_joins_the_last_cell_with_a_line() {
    let mut window = blank();
    window.click_cell((1, 0));
    let pos = window.cell_centre((1, 3));
    let press = Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::SHIFT,
    };
    window.send([press, button(pos, PointerButton::Primary, false)]);
    assert_eq!(rows(&mut window), "...... ####.. ...... ...... ......");
}

#[test]
fn shapes_show_while_dragged_and_keep_only_their_last_form() {
    for (modifiers, key, expected) in [
        (Modifiers::NONE, Key::L, "#..... .#.... ..#... ...... ......"),
        (Modifiers::NONE, Key::U, "###... #.#... ###... ...... ......"),
        (Modifiers::SHIFT, Key::U, "###... ###... ###... ...... ......"),
    ] {
        let mut window = blank();
        window.chord(modifiers, key);
        window.hold(PointerButton::Primary, &[(0, 0), (3, 5), (2, 2)]);
        assert_eq!((shown(&mut window).as_str(), rows(&mut window).as_str()), (expected, BLANK));
        window.release(PointerButton::Primary, (2, 2));
        assert_eq!(rows(&mut window), expected);
    }
}

#[test]
fn the_fill_lights_its_region_and_then_fills_it() {
    let mut window = window(&["..#.", "..#.", "###."]);
    window.key(Key::F);
    window.hover_cell((0, 1));
    let region = window.tab::<MapTab>(Kind::Snake).editor.fill_region.latest().unwrap();
    assert_eq!(
        region.to_rows(|&tint| if tint == Colour::CLEAR { '.' } else { 'x' }),
        ["xx..", "xx..", "...."]
    );
    window.click_cell((0, 1));
    assert_eq!(rows(&mut window), "###. ###. ###.");
}

#[test]
fn number_keys_and_the_picker_choose_the_brush() {
    let mut window = window(&["#...", "...."]);
    window.key(Key::Num3);
    window.click_cell((0, 2));
    assert_eq!(
        (map(&mut window).start.at, map(&mut window).start.heading),
        (Position::new(0, 2), Direction::Left)
    );
    window.key(Key::I);
    window.click_cell((0, 0));
    assert_eq!(window.tab::<MapTab>(Kind::Snake).editor.brush, Brush::Barrier);
    window.click_cell((1, 0));
    assert_eq!(rows(&mut window), "#... #...");
}

#[test]
fn mirrors_draw_on_both_sides() {
    let mut window = blank();
    window.key(Key::M);
    window.click_cell((0, 1));
    window.click("More tools");
    window.click("Mirror top-bottom");
    window.click_cell((1, 2));
    assert_eq!(rows(&mut window), ".#..#. ..##.. ...... ..##.. ......");
}

#[test]
fn a_level_can_be_drawn_by_keyboard_alone() {
    use Key::{ArrowDown, ArrowRight, Delete, Enter, U};
    let mut window = blank();
    for key in [
        Enter, ArrowDown, ArrowRight, U, Enter, ArrowRight, ArrowRight, ArrowDown, ArrowDown,
        Enter, Delete,
    ] {
        window.key(key);
    }
    assert_eq!(rows(&mut window), "#..... .###.. .#.#.. .##... ......");
    window.chord(Modifiers::SHIFT, Key::ArrowLeft);
    window.chord(Modifiers::SHIFT, Key::ArrowLeft);
    window.ctrl(Key::ArrowDown);
    assert_eq!(rows(&mut window), "#..... .###.. .#.#.. ...... .##...");
}

#[test]
fn typing_a_name_chooses_no_tool() {
    let mut window = blank();
    window.click("Name");
    window.key(Key::E);
    window.click_cell((0, 0));
    assert_eq!(rows(&mut window), "#..... ...... ...... ...... ......");
}
