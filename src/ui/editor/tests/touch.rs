use egui::{Key, TouchPhase, vec2};

use super::{BLANK, blank, is_dirty, rows, shown};
use crate::ui::testing::touch::UPRIGHT;

#[test]
fn a_finger_paints_a_long_press_erases_and_no_preview_stays() {
    let mut window = blank().on_phone(UPRIGHT);
    let [a, b, c] = [(0, 0), (0, 3), (2, 1)].map(|cell| window.cell_centre(cell));
    window.stroke(&[a, b], 0);
    window.stroke(&[c, c + vec2(3.0, 2.0)], 0);
    assert_eq!(rows(&mut window), "####.. ...... .#.... ...... ......");
    window.stroke(&[c], 40);
    assert_eq!(shown(&mut window), "####.. ...... ...... ...... ......");
    window.tap("Eraser");
    window.stroke(&[b], 0);
    assert_eq!(rows(&mut window), "###... ...... ...... ...... ......");
    (0..4).for_each(|_| window.tap("Undo"));
    assert_eq!(shown(&mut window), BLANK);
}

#[test]
fn a_second_finger_takes_back_what_the_first_began_with_any_tool() {
    for tool in [Key::B, Key::L, Key::F] {
        for frames in [0, 10, 40] {
            let mut window = blank().on_phone(UPRIGHT);
            window.key(tool);
            let [a, b, c] = [(0, 0), (0, 3), (2, 1)].map(|cell| window.cell_centre(cell));
            window.put_finger(&[a, b]);
            (0..frames).for_each(|_| window.frame([]));
            if tool == Key::B {
                assert_eq!(shown(&mut window).starts_with("####"), frames > 0);
            }
            window.touch(1, TouchPhase::Start, c);
            window.touch(1, TouchPhase::End, c);
            window.touch(0, TouchPhase::Move, c);
            window.touch(0, TouchPhase::End, c);
            window.settle();
            assert_eq!(shown(&mut window), BLANK, "{tool:?} after {frames} frames");
            assert!(!is_dirty(&mut window) && window.steps() == (0, 0));
        }
    }
}

#[test]
fn two_fingers_zoom_about_their_middle_and_carry_the_board() {
    let mut window = blank().on_phone(UPRIGHT);
    let (fitted, middle, arm) = (window.board().0, window.cell_centre((1, 2)), vec2(30.0, 0.0));
    let (moved, phases) = (middle + vec2(20.0, 50.0), [TouchPhase::Move, TouchPhase::End]);
    window.touch(0, TouchPhase::Start, middle - arm);
    window.touch(1, TouchPhase::Start, middle + arm);
    for phase in phases {
        window.touch(0, phase, moved - 2.0 * arm);
        window.touch(1, phase, moved + 2.0 * arm);
    }
    assert!((window.board().0.width() / fitted.width() - 2.0).abs() < 0.05);
    assert!(window.cell_centre((1, 2)).distance(moved) < 3.0);
    window.tap("Fit the board");
    assert_eq!((window.board().0, rows(&mut window)), (fitted, BLANK.to_owned()));
}
