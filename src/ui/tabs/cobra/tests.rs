use std::fs;

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::art::cobra::figure;
use crate::core::cobra::{Ending, Script, Transcript, generate};
use crate::core::direction::Direction;
use crate::core::level::Kind;
use crate::core::position::Size;
use crate::ui::tabs::cobra::CobraTab;
use crate::ui::testing::{Window, button, key_event};
use crate::ui::window::TabId;

/// Eats at steps 3, 5 and 7, and bites its tail at step 10. A step is on the line after its number.
const GAME: &str = "MATRIZ 3 5\nCOBRA 0 0\nFRUTA 0 1\nd\nFRUTA 0 2\nd\nFRUTA 0 3\nd\ns\na\nw\n";

fn game() -> Window {
    Window::with_file("game.in", GAME)
}

fn step(window: &mut Window) -> usize {
    window.tab::<CobraTab>(Kind::Cobra).debugger.step()
}

fn text(window: &mut Window) -> String {
    window.tab::<CobraTab>(Kind::Cobra).document.level().text().to_owned()
}

fn steps_after(window: &mut Window, keys: &[Key]) -> Vec<usize> {
    let press = |&key: &Key| {
        window.key(key);
        step(window)
    };
    keys.iter().map(press).collect()
}

fn expected_output(text: &str) -> String {
    let mut bytes = Vec::new();
    Transcript::write(Script::from_text(text).program().unwrap(), &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Puts the text cursor at the start of a line.
fn click_line(window: &mut Window, line: usize) {
    let gutter = window.control(&format!("Breakpoint at line {line}")).rect();
    window.click_at(gutter.right_center() + vec2(4.0, 0.0));
}

#[track_caller]
fn assert_shows(window: &Window, text: &str) {
    assert!(window.shows(text), "the window does not show {text:?}");
}

#[test]
fn the_keys_step_through_a_script_and_its_output() {
    use Key::{ArrowLeft, ArrowRight, End, Home, PageDown, PageUp};
    let mut window = game();
    assert_shows(&window, "Output: 1 frame");
    let keys = [ArrowRight, PageDown, PageDown, PageUp, ArrowLeft, Home, End];
    assert_eq!(steps_after(&mut window, &keys), [3, 5, 7, 5, 4, 0, 10]);
    assert_shows(&window, "Output: 8 frames GAME OVER");
    assert_shows(&window, "Move 6 (w) runs into row 0, col 2, which holds node #3: the tail.");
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
        "Node #3 at row 0, col 0: prev NULL, next NULL",
        "Node #3 at row 0, col 2: prev NULL, next NULL",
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
fn an_edit_reruns_the_script_and_keeps_the_place_and_the_breakpoints() {
    let mut window = game();
    window.click("Breakpoint at line 10");
    window.key(Key::PageDown);
    window.key(Key::PageDown);
    click_line(&mut window, 3);
    window.type_text("q");
    window.key(Key::Enter);
    assert_shows(&window, "Line 3: “q” is no instruction");

    window.key(Key::ArrowLeft);
    window.key(Key::Backspace);
    window.type_text("s w");
    assert_eq!(text(&mut window), GAME.replacen("FRUTA", "s w\nFRUTA", 1));
    assert_eq!(step(&mut window), 7);
    assert_shows(&window, "Line 9: no new fruit follows");
    window.key(Key::Escape);
    assert_eq!(steps_after(&mut window, &[Key::F5]), [11]);
}

#[test]
fn typing_is_undone_a_line_at_a_time() {
    let mut window = game();
    click_line(&mut window, 4);
    for text in ["s", " ", "w"] {
        window.type_text(text);
    }
    for is_down in [true, false] {
        window.send([key_event(Modifiers::NONE, Key::Enter, is_down)]);
    }
    window.type_text("s w ");
    window.ctrl(Key::Z);
    assert_eq!(text(&mut window), GAME.replacen("d\n", "s wd\n", 1));
    window.ctrl(Key::Z);
    assert_eq!(text(&mut window), GAME);
    window.type_text("x");
    assert_eq!(text(&mut window), GAME.replacen("d\n", "xd\n", 1), "the cursor went back too");
}

#[test]
fn a_click_on_a_problem_selects_its_word_for_mending() {
    let mut window = Window::with_file("typo.in", "MATRIZ 1 2\nCOBRA 0 0\nFRUTA 0 7\nd\n");
    window.click("Line 3: column “7” is off the board, whose columns are 0 to 1");
    window.type_text("1");
    assert_shows(&window, "Output: 2 frames YOU WIN");
}

#[test]
fn a_script_without_a_board_can_be_typed_from_nothing() {
    let mut window = game();
    click_line(&mut window, 1);
    window.ctrl(Key::A);
    window.key(Key::Delete);
    assert_shows(&window, "The board appears once");
    window.type_text("MATRIZ 1 1 COBRA 0 0");
    window.key(Key::Escape);
    window.key(Key::End);
    assert_shows(&window, "YOU WIN");
}

#[test]
fn a_long_script_is_listed_but_not_edited_and_its_current_line_stays_in_view() {
    let mut window =
        Window::with_file("long.in", format!("MATRIZ 2 2\nCOBRA 0 0\n{}", "d\n".repeat(19_999)));
    assert!(window.shows("Read-only") && !window.shows("Script text"));
    assert!(!window.shows("Breakpoint at line 20001"));
    window.key(Key::End);
    assert_shows(&window, "Breakpoint at line 20001");
}

#[test]
fn the_current_line_of_an_edited_script_stays_in_view() {
    let mut window =
        Window::with_file("long.in", format!("MATRIZ 2 2\nCOBRA 0 0\n{}", "d\n".repeat(298)));
    assert!(!window.shows("Breakpoint at line 300"));
    window.key(Key::End);
    assert_shows(&window, "Breakpoint at line 300");
}

#[test]
fn a_game_is_recorded_with_keys_and_clicks() {
    let mut window = Window::on(TabId::Cobra);
    window.key(Key::R);
    window.fill_in("Rows", "2");
    window.fill_in("Columns", "3");
    window.click("Start on an empty board");
    window.click_cell((1, 0));
    window.click_cell((0, 1));
    window.send(
        [Key::W, Key::D]
            .into_iter()
            .flat_map(|key| [true, false].map(|down| key_event(Modifiers::NONE, key, down))),
    );
    window.click_cell((0, 0));
    assert_eq!(text(&mut window), "MATRIZ 2 3\nCOBRA 1 0\nFRUTA 0 1\nw\nd\n");

    window.key(Key::A);
    window.key(Key::S);
    assert_shows(&window, "the neck");
    window.key(Key::ArrowLeft);
    assert_shows(&window, "replaces 1 later step");
    window.key(Key::S);
    assert!(text(&mut window).ends_with("w\nd\ns\n"));
    window.ctrl(Key::Z);
    assert!(text(&mut window).ends_with("w\nd\na\n"));
}

#[test]
fn an_opened_output_lands_on_its_first_wrong_frame_and_is_compared_again() {
    let mut window = game();
    let right = expected_output(GAME);
    let path = window.path("mine.txt");
    fs::write(&path, right.replacen("# # # _ _ \n", "# _ # # _ \n", 1)).unwrap();
    window.click("Compare");
    window.click("Open a program's output…");
    window.answer_path(&path);
    assert_eq!(step(&mut window), 5);
    assert_shows(&window, "frame 4 (script line 6): row 0, col 1 should be snake, but is empty");
    assert_shows(&window, "Both frames, with 2 cells marked");

    window.key(Key::Home);
    assert!(!window.shows("Both frames"));
    window.click("Go to the difference");
    assert_shows(&window, "Both frames");
    fs::write(&path, right.replace('\n', "\r\n")).unwrap();
    window.click("Compare again");
    assert_shows(&window, "Only its white space differs");
}

#[test]
fn a_pasted_output_has_its_mistake_named() {
    let mut window = game();
    window.key(Key::C);
    window.paste(&expected_output(GAME).replace("GAME OVER", "__##_ __##_ _____"));
    assert_eq!((step(&mut window), text(&mut window).as_str()), (10, GAME));
    assert_shows(&window, "Likely mistake: the tail's cell is treated as free.");
}

#[test]
fn a_generated_script_is_saved_with_its_expected_output() {
    let mut window = game();
    window.click("Generate");
    window.click("Body");
    window.fill_in("Rows", "2");
    window.fill_in("Columns", "2");
    window.click("Generate the script");
    assert_shows(&window, "no snake can bite its body");
    assert_eq!(text(&mut window), GAME);

    window.fill_in("Columns", "3");
    window.fill_in("Seed", "4");
    window.click("Generate the script");
    let script = generate(Size::new(2, 3), Ending::Body, 4).unwrap();
    assert_eq!(text(&mut window), script);
    let output = expected_output(&script);
    assert_shows(&window, &format!("{} bytes", output.len()));
    window.click("Save the expected output…");
    window.answer_path(&window.path("test.res"));
    assert_eq!(fs::read_to_string(window.path("test.res")).unwrap(), output);
}

fn open_another(window: &mut Window, script: &str) {
    let path = window.path("another.in");
    fs::write(&path, script).unwrap();
    window.ctrl(Key::O);
    window.answer_path(&path);
}

#[test]
fn opening_a_script_or_a_new_one_ends_recording() {
    let (mut window, script) = (game(), "MATRIZ 2 2\nCOBRA 0 0\nFRUTA 0 1\ns\ns\n");
    window.key(Key::R);
    open_another(&mut window, script);
    window.key(Key::D);
    assert_eq!(text(&mut window), script);
    window.key(Key::R);
    window.ctrl(Key::N);
    window.click("Create");
    assert_eq!(window.tab::<CobraTab>(Kind::Cobra).mode, super::Mode::Debug);
}

#[test]
fn an_output_is_forgotten_with_its_script_and_one_of_another_size_says_so() {
    let mut window = game();
    window.key(Key::C);
    window.paste(&expected_output(GAME));
    assert_shows(&window, "pasted text");
    open_another(&mut window, "MATRIZ 2 2\nCOBRA 0 0\nd\n");
    window.key(Key::C);
    assert!(window.shows("Run your program on this script") && !window.shows("pasted text"));
    window.paste(&expected_output(GAME));
    assert_shows(
        &window,
        "frames have 3 rows and 5 columns, but the board has 2 rows and 2 columns",
    );
}

#[test]
fn large_frames_open_zoomed_to_their_difference_and_zoom_as_one() {
    let script = "MATRIZ 100 100\nCOBRA 50 50\nd\n";
    let mut window = Window::with_file("wide.in", script);
    window.key(Key::C);
    window.paste(&expected_output(&script.replace("50 50", "20 30")));
    // The board that is drawn last is the one that follows the other.
    let cell = |window: &Window| window.board().0.width() / 100.0;
    assert!(cell(&window) >= 16.0);
    window.hover_cell((20, 32));
    assert_shows(&window, "row 20, col 32");
    window.key(Key::Plus);
    assert!(cell(&window) >= 20.0);
    window.key(Key::Num0);
    assert!(cell(&window) < 6.0);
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
fn generating_shows_its_progress_and_can_be_cancelled() {
    let mut window = game();
    window.click("Generate");
    window.click("Win");
    window.fill_in("Rows", "1024");
    window.fill_in("Columns", "1024");
    // Frame by frame, since `click` would wait for the script.
    for name in ["Generate the script", "Cancel"] {
        let place = window.control(name).rect().center();
        window.frame([Event::PointerMoved(place)]);
        for pressed in [true, false] {
            window.frame([button(place, PointerButton::Primary, pressed)]);
        }
        crate::ui::testing::wait(|| {
            window.frame([]);
            window.shows("Generating") == (name != "Cancel")
        });
    }
    window.settle();
    assert_eq!(text(&mut window), GAME);
}
