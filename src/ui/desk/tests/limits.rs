use egui::Shape;

use super::*;
use crate::core::level::AnyLevel;

fn typed_script(name: &str, text: &str) -> Window {
    let script = "MATRIZ 1 2\nCOBRA 0 0\n";
    let json = AnyLevel::from(crate::core::cobra::Script::from_text(script)).to_json();
    let mut window = Window::with_file(name, if name == "game.in" { script } else { &json });
    window.click("Script text");
    window.ctrl(Key::A);
    window.type_text(text);
    window
}

fn script(window: &mut Window) -> String {
    let AnyLevel::Cobra(script) = window.document(Kind::Cobra).snapshot() else { unreachable!() };
    script.text().to_owned()
}

#[test]
fn a_board_past_the_limit_is_recovered_saved_and_opened_again() {
    for name in ["game.json", "game.in"] {
        let mut window = typed_script(name, "MATRIZ 3 3000");
        window.harness.state_mut().close();
        let mut window = Window::start(window.kill(), &[]);
        window.click("Restore");
        window.ctrl(Key::S);
        let mut window = window.restart();
        assert_eq!(
            (front(&window).as_str(), script(&mut window).as_str()),
            (name, "MATRIZ 3 3000\n")
        );
        assert!(window.shows("the limit is 1,024 cells") && !is_asking(&window));
    }
}

#[test]
fn a_plain_script_that_would_open_as_something_else_is_saved_as_json() {
    for text in ["hello", "#.#"] {
        let mut window = typed_script("game.in", text);
        window.ctrl(Key::S);
        window.key(Key::Enter);
        assert!(read(&window, "game.in").starts_with("MATRIZ"));
        let mut window = window.restart();
        assert_eq!((front(&window).as_str(), script(&mut window).trim()), ("game.json", text));
    }
}

#[test]
fn the_longest_history_gives_way_and_says_so() {
    let wide = MAP.replace("....", &format!("#{}", ".".repeat(999)));
    let mut window = with_files(&[("small.json", MAP), ("wide.json", &wide)]);
    window.harness.state_mut().desk.files.most_history_bytes = 20_000;
    window.click("small.json");
    window.click_cell((1, 1));
    window.click("wide.json");
    window.unfold_history();
    window.ctrl(Key::A);
    for _ in 0..5 {
        window.key(Key::X);
    }
    // A flip leaves 2,000 cells in 32 blocks behind, which with their overhead is 4,304 bytes.
    assert_eq!(window.steps(), (4, 4));
    assert!(
        window.shows("The oldest steps of wide.json were dropped")
            && window.shows("1 step dropped")
    );
    window.click("small.json, unsaved");
    assert_eq!(window.steps(), (1, 1));
}

#[test]
fn a_huge_name_is_kept_whole_and_only_its_start_is_laid_out() {
    let name = "n".repeat(2_000_000);
    let named = MAP.replace("\"version\"", &format!("\"name\":\"{name}\",\"version\""));
    let mut window = Window::with_file("map.json", named);
    assert!(window.shows("Editing it drops its hidden end."));
    let steps: [fn(&mut Window); 5] = [
        |window| window.click_cell((1, 1)),
        |window| window.ctrl(Key::S),
        |window| window.command("Duplicate"),
        |window| window.key(Key::F5),
        |window| window.ctrl(Key::K),
    ];
    for step in steps {
        step(&mut window);
        let longest = window.shapes().iter().map(|it| match &it.shape {
            Shape::Text(text) => text.galley.text().len(),
            _ => 0,
        });
        assert!(longest.max() < Some(2000));
    }
    assert!(read(&window, "map.json").contains(&name));
}
