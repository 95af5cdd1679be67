mod autopilot;
mod courses;
mod from_the_map;
mod live;
mod records;
mod start_screen;

use std::sync::Arc;

use egui::{Event, Key, Modifiers, Shape};

use super::game_loop::Clock;
use super::session::LoopCommand;
use super::snapshot::{Driver, Hint, Phase, Snapshot};
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::level::{GameLevel, Kind, json};
use crate::core::position::{Position, Size};
use crate::core::snake::autopilot::Guarantee;
use crate::core::snake::testing::{course, map};
use crate::core::snake::{Game, Map, Replay, Species, Status, moves};
use crate::ui::tabs::snake::map::MapTab;
use crate::ui::testing::{Window, key_event};
use crate::ui::theme;
use crate::ui::window::TabId;

const FIELD: &str = ">....... ........ ...#.... ........";

/// On the start screen, with `map` in the editor, the seed fixed at 0 and the clock stopped.
fn window(map: &Map) -> Window {
    on_start_screen(Window::with_file("map.json", json::write(map)))
}

fn on_start_screen(mut window: Window) -> Window {
    window.play().clock = Clock::ByHand;
    window.ctrl(Key::Num2);
    window.click("Autopilot and seed");
    window.click("Fruit from a fixed seed");
    window
}

/// Walks the row of maps once round, and returns their names from the chosen one on.
fn offered(window: &mut Window) -> Vec<String> {
    let names = (0..window.play().start_screen.maps.count()).map(|_| {
        let name = window.play().start_screen.maps.chosen().map.header().name.to_string();
        window.key(Key::ArrowRight);
        name
    });
    names.collect()
}

fn playing(map: &Map) -> Window {
    let mut window = window(map);
    window.key(Key::Enter);
    beats(&mut window, 3);
    window
}

fn beats(window: &mut Window, count: usize) {
    let game_loop = &window.play().round.as_ref().unwrap().game_loop;
    (0..count).for_each(|_| game_loop.send(LoopCommand::Beat));
    window.settle();
}

fn game(window: &mut Window) -> Arc<Snapshot> {
    window.play().round.as_ref().unwrap().game_loop.state().unwrap().snapshot
}

fn head(window: &mut Window) -> (usize, usize) {
    let Position { row, col } = game(window).figure.body[0].at;
    (row, col)
}

fn presses(keys: &[Key]) -> Vec<Event> {
    keys.iter()
        .flat_map(|&key| [true, false].map(|down| key_event(Modifiers::NONE, key, down)))
        .collect()
}

fn race() -> Map {
    let mut race = course(">... ..##", &[(1, 1), (1, 0), (0, 3)]);
    race.header_mut().note = "Mind the dead end.".into();
    race.tick_ms = 600;
    race
}

fn steer(window: &mut Window, keys: &str) {
    for letter in keys.chars() {
        Key::from_name(&letter.to_string()).inspect(|&key| window.key(key));
        beats(window, 1);
    }
}
