use egui::Key;

use crate::core::direction::Direction;
use crate::core::level::{GameLevel, json};
use crate::core::position::{Position, Size};
use crate::core::snake::{Borders, Map, Start};
use crate::ui::tabs::TabId;
use crate::ui::testing::Window;

fn map(window: &mut Window) -> Map {
    window.tabs().map.editor.document.level().clone()
}

#[test]
fn a_map_is_designed_saved_and_opened_again() {
    let mut window = Window::on(TabId::Map);
    window.ctrl(Key::N);
    window.click("Resize the board…");
    window.fill_in("Columns", "6");
    window.click("Resize the board…");
    window.fill_in("Rows", "3");
    window.drag(&[(1, 1), (1, 4)]);
    window.click("Start, down");
    window.click_cell((0, 5));
    window.click("Solid");
    window.fill_in("Name", "Bar");
    window.fill_in("Tick", "80");
    window.click("Fruit");
    window.click("Special fruit appears");
    window.ctrl(Key::S);
    window.answer_path(&window.path("bar"));

    let saved: Map =
        json::read(&std::fs::read_to_string(window.path("bar.json")).unwrap()).unwrap();
    assert_eq!(saved.grid.to_rows(|tile| tile.symbol()), ["......", ".####.", "......"]);
    assert_eq!(saved.start, Start { at: Position::new(0, 5), heading: Direction::Down });
    assert_eq!(
        (saved.header().name.as_str(), saved.borders, saved.tick_ms),
        ("Bar", Borders::Solid, 80)
    );
    assert_eq!(saved.fruit.special_interval, None);

    window.ctrl(Key::N);
    assert_ne!(map(&mut window).grid.size(), Size::new(3, 6));
    window.ctrl(Key::O);
    window.answer_path(&window.path("bar.json"));
    assert_eq!(map(&mut window), saved);
}

#[test]
fn generating_is_one_undoable_step_that_its_seed_decides() {
    let mut window = Window::on(TabId::Map);
    let before = map(&mut window);
    window.click("Generate");
    window.click("Maze");
    window.fill_in("Seed", "7");
    window.click("Generate barriers");
    let maze = map(&mut window);
    assert_eq!(
        maze,
        crate::core::snake::generate::generate(
            &before,
            crate::core::snake::generate::Style::Maze,
            7
        )
    );
    assert_ne!(maze, before);
    window.ctrl(Key::Z);
    assert_eq!(map(&mut window), before);
}
