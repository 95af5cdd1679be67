//! A drag past the edge of the view.

use egui::{Event, Key, PointerButton, pos2};

use super::{rows, window};
use crate::ui::testing::{Window, button};

/// Holds a stroke from the middle of the top row past the view's right edge, for two seconds.
fn drag_past_the_edge(window: &mut Window) {
    window.hold(PointerButton::Primary, &[(0, 20)]);
    let outside = pos2(1400.0, window.cell_centre((0, 20)).y);
    window.frame([Event::PointerMoved(outside)]);
    window.harness.run_steps(120);
    window.send([button(outside, PointerButton::Primary, false)]);
}

#[test]
fn a_stroke_past_the_edge_pans_until_the_end_of_the_board_is_in_view() {
    let row = ".".repeat(40);
    let mut window = window(&[&row, &row]);
    for _ in 0..6 {
        window.key(Key::Plus);
    }
    let view = window.control("Board").rect();
    assert!(window.board().0.right() > 1400.0);
    drag_past_the_edge(&mut window);
    assert!((view.right() - 10.0..view.right()).contains(&window.board().0.right()));
    assert!(rows(&mut window).starts_with(&(".".repeat(20) + &"#".repeat(20))));
}

#[test]
fn a_board_that_is_all_in_view_stays_where_it_is() {
    let row = ".".repeat(40);
    let mut window = window(&[&row, &row]);
    let board = window.board().0;
    drag_past_the_edge(&mut window);
    assert_eq!(window.board().0, board);
}

#[test]
fn a_finger_pans_from_just_inside_the_edge() {
    let row = ".".repeat(40);
    let mut window = window(&[&row, &row]);
    for _ in 0..6 {
        window.key(Key::Plus);
    }
    let start = window.cell_centre((0, 20));
    let edge = pos2(window.control("Board").rect().right() - 2.0, start.y);
    window.stroke(&[start, edge], 480);
    assert!(rows(&mut window).starts_with(&(".".repeat(20) + &"#".repeat(20))));
}
