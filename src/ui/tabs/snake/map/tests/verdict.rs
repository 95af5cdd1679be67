//! The verdict and the route, which follow the drawing.

use egui::{Color32, Event, Key, PointerButton, Shape};

use super::{editing, map};
use crate::core::level::json;
use crate::core::position::Position;
use crate::core::snake::{Aim, Goal, testing};
use crate::language::tr;
use crate::ui::testing::{Tour, Window, button};
use crate::ui::theme;
use crate::ui::window::TabId;

const LEFT: PointerButton = PointerButton::Primary;

fn corridor() -> Window {
    let course = testing::course(">...... ....... .......", &[(0, 6)]);
    Window::with_file("map.json", json::write(&course))
}

fn fruits(window: &mut Window) -> Vec<(usize, usize)> {
    map(window).course.cells().map(|at| (at.row, at.col)).collect()
}

/// Returns whether the board has the route's tag with this number.
fn has_tag(window: &Window, number: &str) -> bool {
    window.shapes().iter().any(|it| match &it.shape {
        Shape::Text(text) => text.galley.text() == number && window.board().0.contains(text.pos),
        _ => false,
    })
}

#[test]
fn the_tab_opens_on_a_course_with_its_par_and_its_route() {
    let mut window = Window::on(TabId::Map);
    assert!(window.shows("Par is 38 ticks.") && has_tag(&window, "35"));
    window.command("Draw the best win");
    assert!(window.shows("Par is 38 ticks.") && !has_tag(&window, "35"));
}

#[test]
fn an_edit_shows_the_par_before_and_after_it() {
    let mut window = corridor();
    window.click_cell((0, 3));
    assert!(window.shows("6 → 8") && window.shows("Par is 8 ticks."));
    window.click_cell((2, 0));
    assert!(window.shows("Par is 8 ticks.") && !window.shows("→ 8"));
    window.drag(&[(1, 3), (2, 3)]);
    assert!(window.shows("8 → No win"));
    window.ctrl(Key::Z);
    assert!(window.shows("No win → 8"));
    window.fill_in("Name", "Corridor");
    assert!(window.shows("No win → 8"));
}

#[test]
fn an_old_answer_is_never_shown_as_the_current_one() {
    let mut window = corridor();
    assert!(has_tag(&window, "5"));
    window.hold(LEFT, &[(0, 3)]);
    window.settle();
    assert!(window.shows("6 → …") && !window.shows("Par is") && !has_tag(&window, "5"));
    window.frame([button(window.cell_centre((0, 3)), LEFT, false)]);
    window.wait_until(|window| {
        assert!(!window.shows("Par is 6"));
        window.shows("Par is 8")
    });
}

#[test]
fn the_first_fruit_makes_the_course_the_goal_and_the_goal_follows_it() {
    let mut window = editing(">... ....");
    assert!(window.shows("No par"));
    window.click("Course");
    window.click_cell((0, 3));
    assert!(window.shows("Par is 3 ticks."));
    window.click_cell((1, 0));
    assert!(window.shows("3 → 7"));
    window.drag_with(PointerButton::Secondary, &[(0, 3)]);
    assert!(window.shows("7 → 1"));
    window.ctrl(Key::Z);

    window.click("Goal and fruit");
    window.click("Time limit");
    window.fill_in("Within", "6");
    assert_eq!(map(&mut window).goal, Some(Goal { aim: Aim::Eat, count: 2, within: Some(6) }));
    assert!(window.shows("Fruit 2, at row 1, col 0, cannot be eaten within 6 ticks."));
}

#[test]
fn a_resize_that_cuts_off_a_fruit_takes_it_from_the_goal() {
    let course = testing::course(">...... .......", &[(0, 1), (0, 6)]);
    let mut window = Window::with_file("map.json", json::write(&course));
    window.ctrl(Key::R);
    window.type_text("4");
    window.key(Key::Enter);
    assert_eq!(map(&mut window).goal, Some(Goal { aim: Aim::Eat, count: 1, within: None }));
}

#[test]
fn fruit_is_dragged_to_a_cell_or_onto_another_for_its_number() {
    let mut window = corridor();
    window.key(Key::Num4);
    window.drag(&[(2, 0), (2, 1), (2, 2)]);
    window.drag(&[(0, 6), (0, 4)]);
    assert_eq!(fruits(&mut window), [(0, 4), (2, 2)]);
    window.drag(&[(2, 2), (0, 4)]);
    assert_eq!(fruits(&mut window), [(2, 2), (0, 4)]);
    assert!(window.shows("Par is 8 ticks."));
    assert_eq!(window.steps(), (3, 3));
}

#[test]
fn one_enter_places_the_start_and_the_next_turns_it() {
    let mut window = corridor();
    for key in [Key::Num3, Key::ArrowDown, Key::Enter, Key::Enter] {
        window.key(key);
    }
    assert_eq!(map(&mut window).start, testing::map(". v").start);
}

#[test]
fn a_course_that_cannot_be_won_names_its_fruit_and_marks_it() {
    let course = include_str!("../../../../../../tests/levels/unwinnable-course.json");
    let mut window = Window::with_file("map.json", course);
    assert!(window.shows("No win") && !window.shows("No problems"));
    assert!(window.shows("Fruit 4, at row 3, col 0, cannot be eaten"));
    window.send([Event::PointerGone]);
    let red = Color32::from(theme::palette(&window.harness.ctx).red);
    let frames = window.shapes().iter().filter_map(|it| match &it.shape {
        Shape::Rect(frame) if frame.stroke.color == red => Some(frame.rect.center()),
        _ => None,
    });
    let marked: Vec<_> = frames.map(|at| at.distance(window.cell_centre((3, 0))) < 1.0).collect();
    assert_eq!(marked, [true]);
    assert_eq!(map(&mut window).course.last_index_at(Position::new(3, 0)), Some(3));
}

#[test]
fn the_verdict_stays_in_view_when_the_panel_scrolls_or_folds_away() {
    let mut window = corridor();
    window.resize(1024.0, 640.0);
    let pinned = window.control("Watch the best win").rect();
    for section in ["Goal and fruit", "Rules of play", "Analysis", "Generate"] {
        window.click(section);
    }
    assert_eq!(window.control("Watch the best win").rect(), pinned);
    window.resize(390.0, 800.0);
    assert!(window.shows("Par is 6 ticks."));
}

#[test]
fn the_slowest_tick_fits_the_panel() {
    Tour::of(TabId::Map, |tour| {
        tour.window.paste(include_str!("../../../../../../tests/levels/tick-2000.json"));
        let width = |window: &Window| window.control(&tr!("Analysis").to_string()).rect().width();
        let folded = width(&tour.window);
        tour.click(&tr!("Goal and fruit"));
        tour.click(&tr!("Rules of play"));
        assert!((width(&tour.window) - folded).abs() < 0.5);
    });
}
