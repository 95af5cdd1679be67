use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchPhase, Vec2, vec2,
};

use super::*;
use crate::core::position::Position;
use crate::ui::testing::key_event;
use crate::ui::window::TabId;

fn wheel(unit: MouseWheelUnit, delta: Vec2, source: MouseWheelSource) -> Event {
    Event::MouseWheel { unit, delta, phase: TouchPhase::Move, source, modifiers: Modifiers::NONE }
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_fit_returns() {
    let mut window = Window::on(TabId::Map);
    let (fitted, pointer) = (window.board().0, window.cell_centre((3, 5)));
    window.hover_cell((3, 5));
    window.send([wheel(MouseWheelUnit::Line, vec2(0.0, 3.0), MouseWheelSource::Unknown)]);
    assert!(window.board().0.width() > 1.8 * fitted.width());
    assert!(window.cell_centre((3, 5)).distance(pointer) < 1.5);
    window.key(Key::Num0);
    assert_eq!(window.board().0, fitted);
}

#[test]
fn the_middle_button_space_and_a_trackpad_pan_and_paint_nothing() {
    let mut window = blank();
    let (start, cell) = (window.board().0, window.board().0.width() / 6.0);
    window.hold(PointerButton::Middle, &[(1, 1), (1, 2)]);
    window.release(PointerButton::Middle, (1, 1));
    assert_eq!(window.board().0, start.translate(vec2(cell, 0.0)));

    window.send([key_event(Modifiers::NONE, Key::Space, true)]);
    window.hold(PointerButton::Primary, &[(1, 1), (2, 1)]);
    window.release(PointerButton::Primary, (1, 1));
    assert_eq!(window.board().0, start.translate(vec2(cell, cell)));

    window.send([wheel(MouseWheelUnit::Point, vec2(-cell, -cell), MouseWheelSource::Trackpad)]);
    assert_eq!((window.board().0, is_dirty(&mut window)), (start, false));
}

#[test]
fn the_hovered_cell_is_named_in_the_games_own_coordinates() {
    let mut window = blank();
    window.hover_cell((1, 4));
    assert!(window.shows("row 1, col 4"));
    let mut window = Window::with_file("board.pl", "size(4). goto(4,4,f).");
    window.hover_cell((0, 1));
    assert!(window.shows("(2,4)"));
}

#[test]
fn the_grid_switches_off() {
    let mut window = blank();
    let shapes = window.harness.output().shapes.len();
    window.ctrl(Key::G);
    assert_eq!(window.harness.output().shapes.len(), shapes - 1);
}

#[test]
fn a_problem_shows_during_the_stroke_and_a_click_on_it_goes_to_its_cell() {
    let mut window = blank();
    assert!(window.shows("No problems"));
    window.hold(PointerButton::Primary, &[(0, 5), (4, 5)]);
    window.settle();
    let problem = window.tab::<MapTab>(Kind::Snake).editor.problems()[0].clone();
    assert_eq!(problem.cells, [Position::new(4, 5)]);
    window.hover_cell((4, 0));
    window.release(PointerButton::Primary, (4, 0));
    window.hover_cell((0, 0));
    for _ in 0..3 {
        window.key(Key::Plus);
    }
    let canvas = window.control("Board").rect();
    assert!(!canvas.contains(window.cell_centre((4, 5))));
    window.click(&crate::ui::widgets::prose(problem.message.capitalised()));
    assert_eq!(window.tab::<MapTab>(Kind::Snake).editor.cursor(), Position::new(4, 5));
    assert!(canvas.contains(window.cell_centre((4, 5))));
}

#[test]
fn the_keyboards_cell_is_named_too() {
    let mut window = blank();
    window.key(Key::ArrowDown);
    assert!(window.shows("row 1, col 0") && window.shows("5 rows × 6 cols"));
}

#[test]
fn a_small_window_has_a_rail_that_paints_selects_and_stamps() {
    let mut window = window(&["........................", "........................"]);
    window.resize(1024.0, 615.0);
    assert!(!window.shows("History") && window.board().0.width() > 1024.0 * 0.55);
    window.click("Barrier");
    window.drag(&[(0, 1), (0, 2)]);
    window.click("Select");
    window.drag(&[(0, 1), (0, 2)]);
    window.click("Make a stamp");
    window.click("Stamp 1: 2×1");
    window.click_cell((1, 4));
    assert_eq!(rows(&mut window).matches("##").count(), 2);
}

#[test]
fn the_rail_stays_widened_until_the_user_leaves_it_to_the_screen_again() {
    const WIDEN: &str = "Show the brushes' names and the history";
    let mut window = Window::on(TabId::Map);
    window.resize(1024.0, 615.0);
    window.click(WIDEN);
    let mut window = window.restart();
    window.resize(1024.0, 615.0);
    assert!(window.shows("History"));
    window.click(WIDEN);
    assert!(!window.shows("History"));
    window.resize(1440.0, 900.0);
    assert!(window.shows("History"));
}
