//! The overlay in the whole window. Its sentences are held against the verdict after the click.

use egui::{Event, Key, PointerButton, Shape};

use crate::core::bomber::testing::level_text;
use crate::core::level::json;
use crate::core::snake::testing::course;
use crate::ui::testing::{Window, button};

fn switched_on(level: String) -> Window {
    let mut window = Window::with_file("level.json", level);
    window.click("What would this cell do?");
    window
}

fn snake(rows: &str, fruits: &[(usize, usize)]) -> Window {
    switched_on(json::write(&course(rows, fruits)))
}

/// Returns the words that are drawn inside a cell.
fn label(window: &Window, cell: (usize, usize)) -> String {
    let (board, size) = window.board();
    let extent = egui::Vec2::splat(board.width() / size.cols as f32);
    let place = egui::Rect::from_center_size(window.cell_centre(cell), extent);
    let texts = window.shapes().iter().filter_map(|it| match &it.shape {
        Shape::Text(text) if place.contains(text.pos) => Some(text.galley.text()),
        _ => None,
    });
    texts.filter(|text| text.starts_with(['+', '−', '?'])).collect()
}

fn says(window: &mut Window, cell: (usize, usize), sentence: &str) -> bool {
    window.hover_cell(cell);
    window.settle();
    window.shows(sentence)
}

#[test]
fn each_cell_shows_what_the_brush_would_do_there() {
    let mut window = snake(">...... ...#... .......", &[(0, 6)]);
    assert_eq!([(0, 3), (0, 5), (2, 2)].map(|cell| label(&window, cell)), ["+4", "+2", ""]);
    assert!(says(&mut window, (0, 3), "takes par from 6 to 10"));
    assert!(says(&mut window, (2, 2), "leaves par at 6"));
    assert!(says(&mut window, (0, 6), "a level that has no par"));
    window.click_cell((0, 3));
    assert!(window.shows("Par is 10 ticks.") && says(&mut window, (2, 3), "leaves no win"));
    window.command("Floor brush");
    assert_eq!([(0, 3), (1, 3)].map(|cell| label(&window, cell)), ["−4", "−2"]);
    window.click("What would this cell do?");
    assert_eq!(label(&window, (0, 3)), "");
}

#[test]
fn pointing_at_a_cell_draws_its_route() {
    let mut window = snake(">...... ...#... .......", &[(0, 6)]);
    let mut crosses_the_last_row = |cell| {
        window.hover_cell(cell);
        window.settle();
        let (above, below) = (window.cell_centre((1, 3)), window.cell_centre((2, 3)));
        window.shapes().iter().any(|it| match it.shape {
            Shape::LineSegment { points: [from, to], .. } => {
                let is_low = |y: f32| (y - below.y).abs() < (below.y - above.y) / 2.0;
                from.x < below.x && below.x < to.x && is_low(from.y) && is_low(to.y)
            }
            _ => false,
        })
    };
    assert!(crosses_the_last_row((0, 3)) && !crosses_the_last_row((2, 0)));
}

#[test]
fn the_numbers_allow_for_a_mirror_and_for_a_marker() {
    let mut window = snake("....... >...... .......", &[(1, 6)]);
    window.command("Start brush");
    assert_eq!(label(&window, (1, 4)), "−4");
    window.command("Barrier brush");
    window.click_cell((1, 3));
    assert!(says(&mut window, (0, 3), "leaves par at 8"));
    window.command("Mirror top");
    assert!(says(&mut window, (0, 3), "leaves no win"));
    window.click_cell((0, 3));
    assert!(window.shows("8 → No win") && says(&mut window, (0, 0), "leaves no win"));
}

#[test]
fn an_earlier_level_is_never_shown() {
    let mut window = snake(">...... ...#... .......", &[(0, 6)]);
    let at = window.cell_centre((0, 3));
    window.frame([Event::PointerMoved(at)]);
    assert_eq!(label(&window, (0, 5)), "+2");
    window.frame([true, false].map(|pressed| button(at, PointerButton::Primary, pressed)));
    window.wait_until(|window| {
        assert_ne!(label(window, (0, 5)), "+2");
        window.shows("leaves par at 10")
    });
    window.ctrl(Key::Z);
    assert_eq!(label(&window, (0, 5)), "+2");
}

#[test]
fn in_bomberman_the_sentence_is_the_verdict_after_the_click() {
    let keys = r#""fuse": 2, "puzzle": {"player": 1}"#;
    let mut window = switched_on(level_text("g1 g g g g2/g g . g g", keys));
    window.command("Hole brush");
    assert!(window.shows("Par is 5 turns") && says(&mut window, (0, 2), "leaves no win"));
    window.command("Stone brush");
    let rise = label(&window, (0, 2)).parse::<usize>().unwrap();
    window.click_cell((0, 2));
    assert!(rise > 0 && window.shows(&format!("Par is {} turns", 5 + rise)));
}

#[test]
fn a_board_that_is_too_large_is_told_so() {
    let rows = format!(">{} {}", ".".repeat(900), ".".repeat(901));
    let window = snake(&rows, &[(0, 6)]);
    assert!(window.shows("too large to try every cell"));
}
