use egui::epaint::RectShape;
use egui::{Event, Key, Modifiers, PointerButton, Shape, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{assert_shows, game, long_snake, step, steps_after};
use crate::art::cobra::figure;
use crate::core::direction::Direction;
use crate::core::level::Kind;
use crate::ui::tabs::cobra::CobraTab;
use crate::ui::tabs::cobra::board::VERDICT;
use crate::ui::testing::{Window, button};

#[test]
fn the_keys_step_through_a_script_and_its_output() {
    use Key::{ArrowLeft, ArrowRight, End, Home, PageDown, PageUp};
    let mut window = game();
    window.command("Output pane");
    assert_shows(&window, "Output: 1 frame");
    let keys = [ArrowRight, PageDown, PageDown, PageUp, ArrowLeft, Home, End];
    assert_eq!(steps_after(&mut window, &keys), [3, 5, 7, 5, 4, 0, 10]);
    assert_shows(&window, "Output: 8 frames GAME OVER");
    assert_shows(
        &window,
        "Line 11: the move w runs into row 0, col 2, which holds node #3: the tail.",
    );
    window.click("Scrubber");
    assert_eq!(step(&mut window), 5);
}

#[test]
fn running_and_playing_stop_at_a_breakpoint() {
    let mut window = game();
    window.click("Breakpoint at line 5");
    window.click("Breakpoint at line 9");
    assert_eq!(steps_after(&mut window, &[Key::F5; 3]), [4, 8, 10]);
    window.chord(Modifiers::SHIFT, Key::F5);
    assert_eq!(step(&mut window), 8);

    window.key(Key::Home);
    window.click("Steps a second");
    window.click("500 /s");
    window.key(Key::Space);
    assert_eq!(step(&mut window), 4);
    window.key(Key::F9);
    assert_eq!(steps_after(&mut window, &[Key::Home, Key::F5]), [0, 8]);
}

#[test]
fn a_right_click_in_the_gutter_goes_to_that_line() {
    let mut window = game();
    let place = window.control("Breakpoint at line 8").rect().center();
    window.frame([Event::PointerMoved(place)]);
    window.send([true, false].map(|pressed| button(place, PointerButton::Secondary, pressed)));
    assert_eq!(step(&mut window), 7);
}

#[test]
fn pointer_steps_show_the_list_half_linked() {
    let mut window = Window::with_file("short.in", "MATRIZ 1 4\nCOBRA 0 0\nFRUTA 0 1\nd\nd\n");
    window.key(Key::ArrowRight);
    steps_after(&mut window, &[Key::ArrowDown; 3]);
    assert_shows(&window, "p is NULL, so the walk ends");
    for node in [
        "Node #3: no field is set",
        "Node #3 at row 0, col 2: prev ?, next ?",
        "Node #3 at row 0, col 2: prev NULL, next ?",
        "Node #3 at row 0, col 2: prev NULL, next #2",
        "Node #2 at row 0, col 1: prev #3, next #1",
    ] {
        assert!(!window.shows(node), "{node}");
        window.key(Key::ArrowDown);
        assert_shows(&window, node);
    }
    assert_shows(&window, "The prev of #2 now points back to the new node, #3.");
    window.key(Key::End);
    window.click("if (!is_fruit(r, c)) pop_back();");
    assert_shows(&window, "old keeps the address of the tail, #1.");
    window.click("free(old);");
    assert!(!window.shows("Node #1 at"));
    window.key(Key::ArrowUp);
    assert_shows(&window, "Node #2 at row 0, col 1: prev #3, next NULL");
    assert_shows(&window, "Node #1 at row 0, col 0: prev #2, next NULL");
}

#[test]
fn a_hovered_cell_brings_its_node_into_a_long_list_and_both_ends_stay() {
    let eat = |col| format!("FRUTA 0 {col}\nd\n");
    let script = format!("MATRIZ 2 40\nCOBRA 0 0\n{}", (1..40).map(eat).collect::<String>());
    let mut window = Window::with_file("long.in", script);
    window.key(Key::End);
    assert!(!window.shows("Node #11 at"));
    window.hover_cell((0, 10));
    let node = window.harness.get_by_label_contains("Node #11 at");
    assert_eq!(node.accesskit_node().toggled(), Some(true.into()));
    assert!(window.shows("Node #40 at") && window.shows("Node #1 at"));

    let other = window.harness.get_by_label_contains("Node #39 at").rect().center();
    window.send([Event::PointerMoved(other)]);
    let lit = window.tab::<CobraTab>(Kind::Cobra).board.lit;
    assert_eq!(lit.map(|cell| (cell.row, cell.col)), Some((0, 38)));
}

#[test]
fn on_a_side_of_two_cells_the_snake_is_drawn_the_way_it_went() {
    use Direction::{Down, Left, Right, Up};
    let script = "MATRIZ 2 2\nCOBRA 0 0\nFRUTA 1 0\nw\nFRUTA 1 1\na\ns\nw\n";
    let mut window = Window::with_file("two.in", script);
    let mut ways_after = |key| {
        window.key(key);
        let scene = window.tab::<CobraTab>(Kind::Cobra).debugger.scene().unwrap();
        let snake = figure(scene.list(), scene.moves(), scene.collision().is_some()).unwrap();
        (snake.heading, snake.body.iter().map(|segment| segment.entered).collect::<Vec<_>>())
    };
    assert_eq!(ways_after(Key::End), (Up, vec![Down, Left, Up]));
    assert_eq!(ways_after(Key::ArrowLeft), (Down, vec![Down, Left, Up]));
    assert_eq!(ways_after(Key::ArrowLeft), (Left, vec![Left, Up, Right]));
    assert_eq!(
        ways_after(Key::ArrowDown),
        (Left, vec![Left, Up, Right]),
        "the head has not moved yet"
    );
}

#[test]
fn a_list_that_is_dragged_taller_shows_more_nodes() {
    let mut window = long_snake(40);
    window.key(Key::End);
    let nodes = |window: &Window| window.harness.query_all_by_label_contains(": prev ").count();
    let before = nodes(&window);
    let head = window.harness.get_by_label_contains("Node #41 at").rect();
    let edge = head.center_top() - vec2(0.0, 53.0);
    let higher = edge - vec2(0.0, 170.0);
    window.frame([Event::PointerMoved(edge)]);
    window.frame([button(edge, PointerButton::Primary, true)]);
    window.frame([Event::PointerMoved(higher)]);
    window.frame([]);
    window.send([button(higher, PointerButton::Primary, false)]);
    assert!(nodes(&window) > 2 * before, "{before} became {}", nodes(&window));
}

#[test]
fn the_verdict_is_in_view_and_covers_no_cell_in_the_tab_or_in_a_pack() {
    let level = serde_json::json!({"kind": "cobra", "version": 1, "script": [super::GAME]});
    let pack = serde_json::json!({"kind": "pack", "version": 1, "levels": [level]});
    let mut pack = Window::with_file("pack.json", pack.to_string());
    pack.key(Key::F5);
    pack.key(Key::Enter);
    for mut window in [game(), pack] {
        window.key(Key::End);
        for (width, height) in [(1280.0, 800.0), (900.0, 480.0), (700.0, 360.0), (360.0, 560.0)] {
            window.resize(width, height);
            window.settle();
            let found = window.shapes().iter().find_map(|it| match &it.shape {
                Shape::Rect(RectShape { rect, .. }) if (rect.size() - VERDICT).length() < 0.1 => {
                    Some((*rect, it.clip_rect))
                }
                _ => None,
            });
            let (verdict, clip) = found.expect("the verdict is painted");
            assert!(clip.contains_rect(verdict), "{width}×{height}");
            assert!(!verdict.intersects(window.board().0), "{width}×{height}");
        }
    }
}
