//! Small games for the tests.

use proptest::prelude::*;

use super::*;
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::grid::Grid;
use crate::core::level::json;
use crate::core::position::Size;

/// `/` separates the rows, and `keys` are more keys of the level file.
pub fn arena(rows: &str, keys: &str) -> Arena {
    json::read(&level_text(rows, keys)).unwrap()
}

pub fn level_text(rows: &str, keys: &str) -> String {
    let rows = rows.split('/').collect::<Vec<_>>();
    let comma = if keys.is_empty() { "" } else { "," };
    let version = if rows.concat().contains('w') { 2 } else { 1 };
    format!(r#"{{"kind": "bomber", "version": {version}, "grid": {rows:?}{comma} {keys}}}"#)
}

pub fn game(rows: &str, keys: &str) -> Game {
    Game::new(&arena(rows, keys)).unwrap()
}

pub fn picture(stacks: &Grid<Stack>) -> String {
    write_rows(stacks).join(" / ")
}

/// `,` separates the commands.
pub fn commands(list: &str) -> Vec<Command> {
    read_commands(&list.replace(',', "\n")).map(|line| line.unwrap().1).collect()
}

pub fn played(start: Game, list: &str) -> Timeline {
    let mut timeline = Timeline::new(start);
    for command in commands(list) {
        timeline.play(command).unwrap();
    }
    timeline
}

pub fn all_actions() -> Vec<Action> {
    let aimed = Direction::ALL.map(|way| [Action::Move(way), Action::Dash(way), Action::Face(way)]);
    [aimed.as_flattened(), &[Action::Bomb, Action::Throw, Action::Wait]].concat()
}

/// Generates a legal arena of two to `players` players, with stacks drawn from `stacks`.
pub fn any_arena(size: Size, players: usize, stacks: &'static str) -> impl Strategy<Value = Arena> {
    let stack = prop::sample::select(stacks.split(' ').collect::<Vec<_>>());
    let cells = prop::collection::vec((stack, prop::option::of(0..6_u32), 0..4_u32), size.area());
    let places = Just(size.positions().collect::<Vec<_>>()).prop_shuffle();
    let details = prop::collection::vec((0..4_usize, 0..2_u32, 0..3_u32, 0..3_u32), 2..=players);
    (cells, places, details, 0..4_u32).prop_map(move |(cells, places, details, fuse)| {
        let stacks = Grid::from_fn(size, |at| match cells[size.index(at)] {
            ("gb", fuse, range) => Stack::on_grass(Bomb { fuse, range }),
            (text, ..) => text.parse().unwrap(),
        });
        let mut arena = Arena { fuse, ..Arena::new(stacks) };
        for ((id, at), (facing, skates, bomb, throw)) in (1..).zip(places).zip(details) {
            let player = Player { id, facing: Direction::ALL[facing], skates, bomb, throw };
            arena.put(at, Stack::on_grass(player));
        }
        arena
    })
}

pub const MIXED: &str = "g g g g g g g g . w # g# gs gt gs# gt# gb gb";
