//! Pictures of what each tab shows, slides and sheets.

use std::fs;

use egui::Key;

use crate::files::picture::testing::{pdf_pages, svg_words};
use crate::ui::testing::Window;
use crate::ui::window::TabId;

const SCRIPT: &str = "MATRIZ 3 4\nCOBRA 0 0\nFRUTA 0 1\nd\nFRUTA 2 2\ns\nw\n";

/// Accepts the form that is open.
fn export(window: &mut Window, name: &str) -> Vec<u8> {
    window.click("Export…");
    window.answer_path(&window.path(name));
    window.wait_until(|window| window.shows(&format!("Saved {name}")));
    let bytes = fs::read(window.path(name)).unwrap();
    fs::remove_file(window.path(name)).unwrap();
    bytes
}

fn on_screen(window: &mut Window) -> Vec<u8> {
    window.command("Export a picture…");
    export(window, "shown.svg")
}

#[test]
fn a_script_is_pictured_at_the_debuggers_place_under_the_typed_title() {
    let mut window = Window::with_file("game.in", SCRIPT);
    window.key(Key::ArrowRight);
    assert!(svg_words(&on_screen(&mut window)).starts_with("game Line 4 of 7"));
    window.key(Key::ArrowRight);
    window.key(Key::ArrowDown);
    window.command("Export a picture…");
    window.type_text("<Lists>");
    let words = svg_words(&export(&mut window, "step.svg"));
    assert!(words.starts_with("<Lists> Line 6 of 7, pointer step 1 of"), "{words}");
}

#[test]
fn a_key_bears_the_title_that_was_typed_for_its_sheet_until_the_pack_is_renamed() {
    let mut window = Window::with_file("game.in", SCRIPT);
    window.command("New pack of the open levels");
    window.command("Export a sheet");
    window.type_text("Second test");
    assert!(pdf_pages(&export(&mut window, "sheet.pdf"))[0].starts_with("Second test"));
    window.command("Export the answer key");
    assert!(pdf_pages(&export(&mut window, "key.pdf"))[0].starts_with("Answer key: Second test"));

    window.fill_in("Name", "Third test");
    window.command("Export a sheet");
    assert!(pdf_pages(&export(&mut window, "sheet.pdf"))[0].starts_with("Third test"));
}

#[test]
fn slides_have_the_pages_that_the_form_promises() {
    let mut window = Window::with_file("game.in", SCRIPT);
    window.command("Export slides");
    assert!(window.shows("will have 7 slides"));
    assert_eq!(pdf_pages(&export(&mut window, "all.pdf")).len(), 7);

    window.command("Export slides");
    window.click("From line");
    window.ctrl(Key::A);
    window.type_text("6");
    window.key(Key::Tab);
    let pages = pdf_pages(&export(&mut window, "end.pdf"));
    assert!(pages.len() == 2 && pages[0].contains("Line 6 of 7"), "{pages:?}");

    window.command("Export slides");
    window.click("A page a pointer step");
    let pages = pdf_pages(&export(&mut window, "pointers.pdf"));
    assert!(pages.len() > 20 && pages.iter().any(|page| page.contains("pointer step 2 of")));

    window.command("Export slides");
    window.click("Export…");
    window.answer_path(&window.path("slides.png"));
    assert!(window.shows("only as .pdf") && !window.path("slides.png").exists());
}

#[test]
fn too_many_slides_are_refused_before_a_file_is_asked_for() {
    let script = format!("MATRIZ 1 9\nCOBRA 0 0\n{}", "d\n".repeat(600));
    let mut window = Window::with_file("long.in", script);
    window.command("Export slides");
    window.click("Export…");
    assert!(window.shows("more than 500 slides"));
}

#[test]
fn a_goto_picture_has_the_path_only_while_it_is_shown() {
    let mut window = Window::on(TabId::Goto);
    let plain = on_screen(&mut window);
    window.key(Key::F5);
    let whole = on_screen(&mut window);
    window.key(Key::ArrowLeft);
    let earlier = on_screen(&mut window);
    assert!(plain.len() < earlier.len() && earlier != whole);
    assert!(svg_words(&whole).contains("C = [(1,1),") && !svg_words(&plain).contains("C = "));
}

#[test]
fn a_maps_picture_has_the_circuit_once_it_is_found() {
    let mut window = Window::with_file("ring.txt", "@...\n....\n");
    let plain = on_screen(&mut window);
    window.key(Key::F6);
    let found = on_screen(&mut window);
    let stamps = |svg: &[u8]| String::from_utf8_lossy(svg).matches("<use").count();
    assert_eq!([stamps(&plain), stamps(&found)], [0, 8]);
    assert!(svg_words(&found).contains("Found: a circuit"));
}

#[test]
fn games_are_pictured_at_their_tick_or_turn() {
    let mut window = Window::on(TabId::Bomber);
    window.command("Play the arena");
    let before = on_screen(&mut window);
    window.command("Wait");
    let after = on_screen(&mut window);
    assert!(svg_words(&before).contains("Turn ") && svg_words(&before) != svg_words(&after));

    let mut window = Window::on(TabId::Play);
    window.command("Start the game");
    assert!(svg_words(&on_screen(&mut window)).contains("Tick 0: score 0"));
}

#[test]
fn a_bare_png_is_exported_with_and_without_its_answer() {
    let mut window = Window::with_file("ring.txt", "@...\n....\n");
    window.command("Export a picture…");
    window.click("Only the board, with no title or coordinates");
    let plain = export(&mut window, "plain.png");
    window.command("Export a picture with the answer");
    let answer = export(&mut window, "answer.png");
    let [plain, answer] = [plain, answer].map(|it| tiny_skia::Pixmap::decode_png(&it).unwrap());
    assert!((plain.width(), answer.width()) == (256, 256) && plain != answer);
}

#[test]
fn an_exam_is_generated_and_printed_with_its_key_in_the_windows_language() {
    let mut window = Window::on(TabId::Goto);
    window.command("Generate a pack of puzzles");
    assert_eq!(window.active(), TabId::Pack);
    window.click("Export a sheet…");
    let sheet = pdf_pages(&export(&mut window, "sheet.pdf"));
    assert!(sheet.len() == 1 && sheet[0].contains("6. Goto #6"));

    window.command("Português");
    window.command("Export the answer key");
    window.click("Exportar…");
    window.fill_in("Caminho", window.path("key.pdf").to_str().unwrap());
    window.wait_until(|window| window.path("key.pdf").exists());
    let key = pdf_pages(&fs::read(window.path("key.pdf")).unwrap()).concat();
    assert!(key.starts_with("Gabarito") && key.matches("C = [").count() == 6, "{key}");
}
