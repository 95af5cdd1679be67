use std::fs;

use egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::NodeT;

use super::{GAME, assert_shows, game, step, text};
use crate::core::cobra::{Ending, Script, Transcript, generate};
use crate::core::level::Kind;
use crate::core::position::Size;
use crate::ui::tabs::cobra::{CobraTab, Mode};
use crate::ui::testing::{Window, button, key_event};
use crate::ui::window::TabId;

fn expected_output(text: &str) -> String {
    let mut bytes = Vec::new();
    Transcript::write(Script::from_text(text).program().unwrap(), &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn open_another(window: &mut Window, script: &str) {
    let path = window.path("another.in");
    fs::write(&path, script).unwrap();
    window.ctrl(Key::O);
    window.answer_path(&path);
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
    window.click("Test my program");
    window.click("Open a program's output…");
    window.answer_path(&path);
    assert_eq!(step(&mut window), 5);
    assert_shows(&window, "at script line 6: row 0, col 1 should be snake, but is empty");
    assert_shows(&window, "Both frames, with 2 cells marked");

    window.key(Key::F11);
    assert_shows(&window, "Row 0, col 1 should be snake, but is empty; 2 cells differ.");
    window.key(Key::F11);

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
fn a_pasted_output_is_compared_in_every_mode_and_even_while_typing() {
    let echoing = format!("MATRIZ 3 5\n{}", expected_output(GAME));
    let ways: [fn(&mut Window); 4] = [
        |_| {},
        |window| window.key(Key::R),
        |window| window.key(Key::G),
        |window| window.click("Script text"),
    ];
    for prepare in ways {
        let mut window = game();
        prepare(&mut window);
        window.paste(&echoing);
        assert_shows(&window, "It first differs at script line 3");
        assert_eq!(text(&mut window), GAME);
    }
}

#[test]
fn a_pasted_script_stays_a_script_while_comparing() {
    let (mut window, script) = (game(), "MATRIZ 2 2\nCOBRA 0 0\nd\n");
    window.key(Key::C);
    window.paste(script);
    assert_eq!(text(&mut window), script);
}

#[test]
fn a_pasted_output_is_neither_called_exact_nor_compared_again() {
    let mut window = game();
    // The clipboard turns every CRLF into LF, so the program's own bytes are not known.
    window.paste(&expected_output(GAME));
    assert_shows(&window, "The output is right.");
    assert!(window.control("Compare again").accesskit_node().is_disabled());
}

#[test]
fn a_new_script_asks_for_its_rows_first_and_shows_them_first() {
    let mut window = game();
    window.ctrl(Key::N);
    window.type_text("4");
    window.click("Create");
    assert!(text(&mut window).starts_with("MATRIZ 4 8\n"));
    assert_shows(&window, "4 rows × 8 cols");
}

#[test]
fn a_generated_script_is_saved_with_its_expected_output() {
    let mut window = game();
    window.key(Key::G);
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
    assert_eq!(window.tab::<CobraTab>(Kind::Cobra).mode, Mode::Debug);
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
fn generating_shows_its_progress_and_can_be_cancelled() {
    let mut window = game();
    window.key(Key::G);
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
