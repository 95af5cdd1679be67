//! Small games for the tests.

use proptest::prelude::*;

use super::*;
use crate::core::direction::Direction;
use crate::core::editing::Editable;
use crate::core::grid::Grid;
use crate::core::level::json;
use crate::core::position::Size;
use crate::core::random::Random;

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

/// A board of up to ten cells, on which every rule can come up.
pub fn small_game(seed: u64) -> Game {
    const STACKS: &str = "g g g g g g g g g g . w # g# g# gs gt gs# gt# gb gb";
    let (mut random, stacks) = (Random::new(seed), STACKS.split(' ').collect::<Vec<_>>());
    let size = [(2, 4), (3, 3), (2, 5), (1, 7), (4, 2)].map(|(rows, cols)| Size::new(rows, cols));
    let size = random.pick(&size).unwrap();
    let mut places: Vec<_> = size.positions().collect();
    random.shuffle(&mut places);
    let mut below = |bound| random.below(bound) as u32;
    let mut arena =
        Arena::new(Grid::from_fn(size, |_| match stacks[below(stacks.len()) as usize] {
            "gb" => Stack::on_grass(Bomb {
                fuse: Some(below(12)).filter(|&it| it < 7),
                range: below(4),
            }),
            text => text.parse().unwrap(),
        }));
    arena.fuse = below(4);
    for (id, at) in (1..=2 + u8::from(below(4) == 0)).zip(places) {
        let facing = Direction::ALL[below(4) as usize];
        let (skates, bomb, throw) = (below(3) / 2, below(6).div_ceil(2), below(3));
        arena.put(at, Stack::on_grass(Player { id, facing, skates, bomb, throw }));
    }
    Game::new(&arena).unwrap()
}
