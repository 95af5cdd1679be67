use proptest::prelude::*;

use super::*;
use crate::core::direction::Direction;
use crate::core::goto::facts::Vocabulary;
use crate::core::grid::Grid;
use crate::core::level::{AnyLevel, GameLevel};
use crate::core::position::Size;
use crate::core::random::Random;
use crate::core::snake::{Borders, Start, Tile};
use crate::core::testing::seeded;

fn level(text: &str) -> AnyLevel {
    import(text, None).unwrap().level
}

fn reopened(level: &AnyLevel, format: Export) -> AnyLevel {
    let exported = export(level, format).unwrap();
    let imported = import(&exported.bytes, None).unwrap();
    assert_eq!([exported.warnings, imported.warnings].concat(), []);
    imported.level
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_map_comes_back_from_each_format(rows in 1..9_usize, cols in 1..9_usize, seed: u64) {
        let (size, mut random) = (Size::new(rows, cols), Random::new(seed));
        let mut grid = Grid::from_fn(size, |_| if random.chance(40) { Tile::Barrier } else { Tile::Free });
        let at = size.position(random.below(size.area()));
        grid.set(at, Tile::Free);
        let any_heading = random.pick(&Direction::ALL).unwrap();
        for (format, heading) in [(Export::TextGrid, Direction::Right), (Export::TiledJson, any_heading), (Export::TiledXml, any_heading)] {
            let map = Map::new(grid.clone(), Start { at, heading }).into();
            prop_assert_eq!(reopened(&map, format), map);
        }
    }
}

#[test]
fn scripts_and_facts_come_back() {
    let script = level("MATRIZ 1 2\n\nCOBRA 0 x");
    let board = level("size(2). goto(1,1,u). goto(1,2,f).");
    assert_eq!(reopened(&script, Export::Script), script);
    for vocabulary in [Vocabulary::Portuguese, Vocabulary::English] {
        assert_eq!(reopened(&board, Export::Facts(vocabulary)), board);
    }
}

#[test]
fn a_tiled_map_carries_the_name_and_every_setting() {
    let old = include_str!("../../../tests/fixtures/version-1/snake.json");
    let new = r#"{"kind":"snake","version":2,"grid":["..#","..."],"start":{"row":1,"col":0,"heading":"up"},
        "borders":"solid","start_length":4294967295,"tick_ms":7,"author":"12","note":"a=\"b\" <&>\nc",
        "fruit":{"simple_lifetime":null,"weights":{"big":0}},"goal":{"eat":2,"within":9},"course":[[0,1],[1,2]]}"#;
    for text in [old, new] {
        for name in ["Plain", " \u{1}\t\r\u{FFFF}", "\"quoted\"", "null"] {
            let mut map = level(text);
            map.header_mut().name = name.into();
            map.header_mut().unknown = crate::core::level::UnknownKeys::default();
            for format in [Export::TiledJson, Export::TiledXml] {
                assert_eq!(reopened(&map, format), map);
            }
        }
    }
}

#[test]
fn padding_a_board_that_is_not_square_is_named() {
    let board = level(r#"{"kind":"goto","version":1,"grid":[">>F"]}"#);
    assert_eq!(
        export(&board, Export::Facts(Vocabulary::English)).unwrap().warnings[0].message,
        "a .pl board is square, so this one of 1 row and 3 columns is padded with blanks to 3 by 3"
    );
}

#[test]
fn what_a_format_cannot_hold_is_named() {
    let mut map = Map::default();
    map.header_mut().name = "Field".into();
    (map.start.heading, map.borders, map.tick_ms) = (Direction::Up, Borders::Solid, 50);
    assert_eq!(
        export(&map.into(), Export::TextGrid).unwrap().warnings[0].message,
        "a .txt file does not hold the name, the heading, the solid borders, the speed"
    );
}

#[test]
fn a_format_of_another_game_is_refused_with_the_right_ones() {
    assert_eq!(
        export(&Map::default().into(), Export::Script).unwrap_err().message,
        "a snake level cannot be written as .cobra, only as .json, .txt, .tmj, .tmx, .svg, .pdf or .png"
    );
}
