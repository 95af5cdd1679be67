//! The preview of a file that does not settle its board.

use egui::{PointerButton, vec2};

use super::*;
use crate::files::{Work, WorkKind};
use crate::ui::testing::{Tour, button};

const NUMBERS: &str = "33,33,33\n33,77,77\n55,55,33\n";

fn chosen() -> Window {
    let mut window = Window::with_file("maze.csv", NUMBERS);
    assert!(window.shows("3 × 3 cells · 5 barriers"));
    for symbol in ["77", "55", "77"] {
        window.click(symbol);
    }
    assert!(window.shows("3 × 3 cells · 7 barriers"));
    window.key(Key::Enter);
    window
}

#[test]
fn the_choice_comes_back_at_the_next_start_and_on_a_reload() {
    let mut window = chosen();
    assert_eq!(rows(&mut window), "### #.. ###");
    let mut window = window.restart();
    assert_eq!(rows(&mut window), "### #.. ###");
    change(&window, "maze.csv", &NUMBERS.replace("55,55", "77,55"));
    window.wait_until(|window| rows(window) == "### #.. .##");
    assert!(!is_asking(&window));
}

#[test]
fn the_choice_is_part_of_a_recovery_record() {
    let window = chosen();
    let origin = window.file(Kind::Snake).origin().cloned();
    let content = window.file(Kind::Snake).snapshot();
    let work = Work { content, origin, kind: WorkKind::Unsaved, key: None, changed_at: None };
    let kept = Work::from_json(&work.to_json()).unwrap().origin.unwrap();
    assert_eq!(kept.choices.walls.unwrap(), ["33", "55"]);
}

#[test]
fn a_dismissed_preview_opens_nothing() {
    let mut window = Window::with_file("maze.csv", NUMBERS);
    assert!(is_asking(&window));
    window.key(Key::Escape);
    assert!(!is_asking(&window) && !listed(&window).contains(&"maze.csv".to_owned()));
}

/// Returns the middle of a cell of a table of 5 by 5, which the preview shows at its largest.
fn in_file(window: &Window, row: f32, col: f32) -> egui::Pos2 {
    window.control("The file").rect().center() + vec2(col - 2.0, row - 2.0) * 44.0
}

#[test]
fn a_box_is_dragged_and_the_start_is_clicked() {
    let mut window =
        Window::with_file("maze.csv", include_str!("../../../../tests/imports/zero-walls.csv"));
    let [from, to] = [in_file(&window, 1.0, 1.0), in_file(&window, 2.0, 4.0)];
    window.frame([egui::Event::PointerMoved(from), button(from, PointerButton::Primary, true)]);
    window.send([egui::Event::PointerMoved(from.lerp(to, 0.5))]);
    window.send([egui::Event::PointerMoved(to)]);
    window.send([button(to, PointerButton::Primary, false)]);
    assert!(window.shows("4 × 2 cells · 5 barriers"));
    window.click("Start");
    window.click_at(in_file(&window, 2.0, 2.0));
    window.click("Open");
    assert_eq!(rows(&mut window), "###. #.#.");
    let map = crate::core::snake::Map::try_from(window.document(Kind::Snake).snapshot()).unwrap();
    assert_eq!((map.start.at.row, map.start.at.col), (1, 1));
}

#[test]
fn a_picture_gets_its_size_in_cells_typed() {
    let mut window = Window::with_file(
        "a.png",
        include_bytes!("../../../../tests/imports/half-cell-margin.png"),
    );
    assert!(window.shows("9 × 9 cells · 49 barriers"));
    window.fill_in("Rows", "1");
    assert!(window.shows("9 × 1 cells"));
    window.click("Suggest");
    assert!(window.shows("9 × 9 cells · 49 barriers"));
    window.click("Unmark the walls");
    assert!(window.shows("9 × 9 cells · 0 barriers"));
}

#[test]
fn a_box_that_leaves_out_a_caption_gets_its_own_cells() {
    // A board of 5 by 3 cells of 28 pixels, under a striped caption.
    let mut picture = tiny_skia::Pixmap::new(200, 150).unwrap();
    for (index, pixel) in picture.data_mut().chunks_mut(4).enumerate() {
        let (x, y) = (index % 200, index / 200);
        let shade = match (x, y) {
            (58..142, 78..106) => 240,
            (30..170, 50..134) => 40,
            (30..120, 15..29) if x % 14 < 7 => 0,
            _ => 128,
        };
        pixel.copy_from_slice(&[shade, shade, shade, 255]);
    }
    let mut window = Window::with_file("a.png", picture.encode_png().unwrap());
    assert!(!window.shows("5 × 3 cells"));
    for (field, value) in [("Left", "30"), ("Top", "50"), ("Width", "140"), ("Height", "84")] {
        window.fill_in(field, value);
    }
    window.click("Suggest");
    assert!(window.shows("5 × 3 cells · 12 barriers"));
}

#[test]
fn a_symbol_that_the_box_has_left_out_gets_no_warning() {
    let mut window = Window::with_file("maze.csv", NUMBERS);
    window.click("55");
    window.fill_in("Height", "2");
    window.click("Open");
    assert_eq!(rows(&mut window), "### #..");
    assert!(!window.shows("No cell holds"));
}

#[test]
fn several_layers_become_an_arena_that_comes_back_at_the_next_start() {
    let mut window =
        Window::with_file("a.tmx", include_str!("../../../../tests/imports/two-solid-layers.tmx"));
    for control in ["Crates", "Bomberman arena", "Stone", "2"] {
        window.click(control);
    }
    assert!(window.shows("4 × 3 cells · 4 walls · 2 stones"));
    window.click("Open");
    let arena = window.restart().document(Kind::Bomber).snapshot().to_json();
    assert!(["w w w w", "g1 g g g", "g g g# g#"].iter().all(|row| arena.contains(row)), "{arena}");
}

#[test]
fn a_board_is_marked_by_hand_in_a_file_of_no_format() {
    let mut window = Window::with_file("notes.txt", "some words: #.#\nmore words: ..#\n");
    window.click("Mark a board in it…");
    window.fill_in("Left", "12");
    window.click("Open");
    assert_eq!(rows(&mut window), "#.# ..#");
}

fn wheel(points: f32) -> egui::Event {
    egui::Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: vec2(0.0, points),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Wheel,
        modifiers: egui::Modifiers::NONE,
    }
}

#[test]
fn on_a_phone_the_result_stays_in_view_while_the_rest_scrolls() {
    for screen in [vec2(360.0, 640.0), vec2(390.0, 844.0), vec2(844.0, 390.0)] {
        let mut window = Window::with_file("maze.csv", NUMBERS).on_phone(screen);
        assert_eq!(window.misfits(), Vec::<String>::new());
        let fixed = |window: &Window| {
            let title = window.shapes().iter().find_map(|it| match &it.shape {
                egui::Shape::Text(text) if text.galley.text().starts_with("3. ") => {
                    Some(text.visual_bounding_rect())
                }
                _ => None,
            });
            [title.unwrap(), window.control("Cancel").rect()]
        };
        let (before, symbol) = (fixed(&window), window.control("33").rect());
        assert!(before.iter().all(|it| it.top() > 0.0 && it.bottom() < screen.y), "{screen:?}");
        let margin = window.control("Bomberman arena").rect().right_center() + vec2(5.0, 0.0);
        window.send([egui::Event::PointerMoved(margin)]);
        window.send([wheel(-2000.0)]);
        window.click("33");
        assert!(window.control("33").rect().top() < symbol.top(), "it has scrolled");
        assert_eq!(fixed(&window), before, "{screen:?}");
        window.click("Open");
        assert_eq!(rows(&mut window), "... ... ...");
    }
}

#[test]
fn on_a_phone_a_long_list_of_symbols_scrolls_with_the_form() {
    let values: Vec<_> = (100..400).map(|it| (it / 2 * 2).to_string()).collect();
    let table: Vec<_> = values.chunks(20).map(|row| row.join(",")).collect();
    let mut window = Window::with_file("maze.csv", table.join("\n")).on_phone(vec2(360.0, 640.0));
    let pointer = window.control("Bomberman arena").rect().center();
    window.send([egui::Event::PointerMoved(pointer)]);
    for _ in 0..4 {
        window.send([wheel(-2000.0)]);
    }
    let last = window.control("398").rect();
    assert!(last.top() > 0.0 && last.bottom() < window.control("Open").rect().top(), "{last:?}");
}

#[test]
fn the_words_of_the_preview_fit() {
    Tour::of(TabId::Map, |tour| {
        for name in ["zero-walls.csv", "x-walls-ragged.txt", "two-solid-layers.tmx"] {
            let path = format!("{}/tests/imports/{name}", env!("CARGO_MANIFEST_DIR"));
            tour.window.harness.state_mut().desk.open(Path::new(&path));
            tour.window.wait_until(|window| is_asking(window));
            tour.look();
            tour.click(&crate::language::tr!("Bomberman arena"));
            tour.window.key(Key::Escape);
        }
    });
}

#[test]
fn adjusting_an_import_replaces_the_open_level_unless_it_was_edited() {
    let mut window = Window::with_file("maze.txt", "#@.\n..#\n");
    let copies = |window: &Window| listed(window).iter().filter(|it| *it == "maze.txt").count();
    for (symbol, grid, open) in [("#", "... ...", 1), (".", "..# ##.", 2)] {
        window.command("Adjust the import");
        window.click(symbol);
        window.click("Open");
        assert_eq!((&*rows(&mut window), copies(&window)), (grid, open));
        assert_eq!(window.shows("Your edits are still in the other copy"), open == 2);
        window.click_cell((1, 0));
    }
}
