mod verdict;

use egui::{Event, Key, PointerButton, Shape};

use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::level::Kind;
use crate::core::level::{GameLevel, json};
use crate::core::position::{Position, Size};
use crate::core::snake::generate::{Style, generate};
use crate::core::snake::{Aim, Borders, Goal, Map, Start, Tile, testing};
use crate::language::tr;
use crate::ui::tabs::snake::map::MapTab;
use crate::ui::testing::{Tour, Window, button};
use crate::ui::theme;
use crate::ui::window::TabId;

fn map(window: &mut Window) -> Map {
    window.tab::<MapTab>(Kind::Snake).editor.document.level().clone()
}

#[test]
fn a_map_is_designed_saved_and_opened_again() {
    let mut window = Window::on(TabId::Map);
    window.ctrl(Key::N);
    window.type_text("6");
    window.fill_in("Rows", "3");
    window.drag(&[(1, 1), (1, 4)]);
    window.click("Start");
    window.click_cell((0, 5));
    window.click_cell((0, 5));
    window.fill_in("Name", "Bar");
    window.click("Rules of play");
    window.click("Solid");
    window.fill_in("Tick", "80");
    window.click("Goal and fruit");
    window.click("Special fruit appears");
    window.ctrl(Key::S);
    window.answer_path(&window.path("bar"));

    let saved: Map =
        json::read(&std::fs::read_to_string(window.path("bar.json")).unwrap()).unwrap();
    assert_eq!(saved.grid.to_rows(|tile| tile.symbol()), ["......", ".####.", "......"]);
    assert_eq!(saved.start, Start { at: Position::new(0, 5), heading: Direction::Down });
    assert_eq!((&*saved.header().name, saved.borders, saved.tick_ms), ("Bar", Borders::Solid, 80));
    assert_eq!(saved.fruit.special_interval, None);

    window.ctrl(Key::W);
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
    assert_eq!(maze, generate(&before, Style::Maze, 7));
    assert_ne!(maze, before);
    window.ctrl(Key::Z);
    assert_eq!(map(&mut window), before);
}

fn editing(rows: &str) -> Window {
    Window::with_file("map.json", json::write(&testing::map(rows)))
}

#[test]
fn lost_cells_are_counted_and_listed_as_they_are_drawn() {
    let mut window = editing(">..... ...... ......");
    window.drag(&[(0, 3), (2, 3)]);
    window.click("Analysis");
    assert!(
        window.shows("Sealed off")
            && window.shows("6 cells, the first at row 0, col 4, are sealed")
    );
    window.drag(&[(1, 1), (1, 2)]);
    assert!(window.shows("in a dead end"));
}

#[test]
fn the_circuit_follows_the_edits_and_one_click_mends_the_map() {
    let mut window = editing(">... .... .... ....");
    window.key(Key::F6);
    assert!(window.shows("Found: a circuit passes through the 16 reachable cells"));
    window.click_cell((1, 1));
    assert!(window.shows("8 cells have one colour and 7 the other. 1 change gives it a circuit."));
    window.click("Mend the map");
    assert!(window.shows("Found: a circuit"));
    window.ctrl(Key::Z);
    assert!(window.shows("No circuit") && !window.shows("Found"));
}

#[test]
fn running_a_map_with_an_error_goes_to_the_error() {
    for key in [Key::F5, Key::F6] {
        let mut window = editing("... ..>");
        window.click_cell((1, 2));
        window.click_cell((0, 0));
        window.key(key);
        let cursor = window.tab::<MapTab>(Kind::Snake).editor.cursor();
        assert_eq!((window.active(), cursor), (TabId::Map, Position::new(1, 2)));
    }
}

#[test]
fn a_circuit_promises_no_win_against_a_time_limit() {
    let mut field = testing::map(">... ....");
    field.goal = Some(Goal { aim: Aim::Eat, count: 5, within: Some(3) });
    let mut window = Window::with_file("map.json", json::write(&field));
    window.key(Key::F6);
    assert!(window.shows("may not win within the time limit") && !window.shows("is sure to"));
}

#[test]
fn a_hundred_games_show_their_scores_and_deaths() {
    let mut window = editing(">. ..");
    window.click("Rules of play");
    window.click("Star");
    window.click("Analysis");
    window.click("Playtest 100 games");
    assert!(window.shows("Clear rate") && !window.shows("100 won"));
    window.click("Autopilot");
    assert!(window.shows("100 games: 100 won, 0 dead") && window.shows("Scores from 6 to 6"));
    window.click_cell((1, 1));
    window.click("Playtest 100 games");
    assert!(window.shows("100 games: 0 won, 100 dead") && window.shows("Deaths, red on the board"));
    window.ctrl(Key::Z);
    assert!(window.shows("100 games: 100 won, 0 dead"));
}

#[test]
fn the_games_can_be_cancelled() {
    let large = Map::default().cleared(Size::new(200, 200));
    let mut window = Window::with_file("map.json", json::write(&large));
    window.click("Analysis");
    // Unlike `click`, these frames do not wait for the games to end.
    for name in ["Playtest 100 games", "Cancel"] {
        let place = window.control(name).rect().center();
        window.frame([Event::PointerMoved(place)]);
        window.frame([true, false].map(|pressed| button(place, PointerButton::Primary, pressed)));
        window.frame([]);
    }
    window.settle();
    assert!(!window.shows("Playing game") && !window.shows("100 games: "));
}

#[test]
fn the_start_is_drawn_over_the_deaths() {
    let mut window = editing(">. .#");
    window.key(Key::F7);
    assert!(window.shows("Deaths, red on the board"));
    let start = window.cell_centre((0, 0));
    let top = window.shapes().iter().rev().find_map(|it| match &it.shape {
        Shape::Circle(disc) if disc.center.distance(start) < disc.radius / 1.2 => Some(disc.fill),
        _ => None,
    });
    assert_eq!(top, Some(theme::palette(&window.harness.ctx).green.into()));
}

#[test]
fn the_words_of_a_course_and_its_playtest_fit() {
    Tour::of(TabId::Map, |tour| {
        let mut race = testing::course(">... .... ....", &[(0, 3), (2, 0)]);
        race.goal = Some(Goal { aim: Aim::Eat, count: 2, within: Some(9) });
        race.grid.set(Position::new(1, 1), Tile::Barrier);
        tour.window.tab::<MapTab>(Kind::Snake).editor.document.commit(tr!("Paste level"), race);
        for key in [Key::F6, Key::F7, Key::F5, Key::H] {
            tour.press(key);
        }
    });
}
