//! The level file and the editing of maps.

use proptest::prelude::*;

use super::editing::Square;
use super::testing::{any_map, map};
use super::*;
use crate::core::direction::Direction;
use crate::core::editing::{Editable, Piece, Transform};
use crate::core::level::{GameLevel, json};
use crate::core::position::{Position, Size};
use crate::core::testing::seeded;

fn read(keys: &str) -> Map {
    json::read(&format!(r#"{{"kind": "snake", "version": 1, "grid": ["..", ".."], {keys}}}"#))
        .unwrap()
}

#[test]
fn the_examples_are_named_sound_and_stored_as_they_save() {
    for &text in EXAMPLES {
        let map: Map = json::read(text).unwrap();
        assert!(!map.header().name.is_empty());
        assert_eq!(map.problems(), [], "{}", map.header().name);
        assert_eq!(json::write(&map), text);
    }
}

#[test]
fn each_missing_key_takes_its_default_and_null_means_never() {
    let map = read(
        r#""start": {"row": 0, "col": 0, "heading": "Down"},
           "fruit": {"simple_lifetime": null, "weights": {"bomb": 0}}"#,
    );
    assert_eq!((map.borders, map.start_length, map.tick_ms), (Borders::Wrap, 3, 120));
    let FruitRules { simple_lifetime, special_interval, special_lifetime, weights, .. } = map.fruit;
    assert_eq!((simple_lifetime, special_interval, special_lifetime), (None, Some(150), 80));
    assert_eq!((weights.big, weights.bomb, weights.decrease), (5, 0, 2));
}

#[test]
fn nested_unknown_keys_are_named_and_kept() {
    let map = read(
        r#""start": {"row": 0, "col": 0, "heading": "down", "a": 1},
           "fruit": {"b": 2, "weights": {"c": 3}}"#,
    );
    let messages: Vec<_> = map.problems().into_iter().map(|problem| problem.message).collect();
    assert_eq!(messages.len(), 3);
    for (message, key) in messages.iter().zip(["`start.a`", "`fruit.b`", "`fruit.weights.c`"]) {
        assert!(message.contains(key), "{message}");
    }
    assert_eq!(json::read::<Map>(&json::write(&map)).unwrap().problems(), map.problems());
}

#[test]
fn the_start_moves_and_turns_but_is_never_erased() {
    let mut edited = map(">.. ...");
    let corner = Position::new(1, 2);
    edited.paint(corner, Brush::Start(Direction::Up));
    edited.paint(corner, Brush::Floor);
    assert_eq!(edited, map("... ..^"));
    let turned = edited.piece(corner).transformed(Transform::RotateClockwise);
    assert_eq!(turned.start, Some(Direction::Right));
    assert_eq!(edited.cleared(Size::new(1, 2)), map(".^"));
}

#[test]
fn typed_clipboard_text_is_filled_out() {
    let squares = Square::from_text("\r\n# @\r\n#\r\n").unwrap();
    assert_eq!(Square::to_text(&squares), "#.>\n#..");
    assert_eq!(Square::from_text("#x").unwrap_err().code(), "bad-cell");
}

proptest! {
    #![proptest_config(seeded(64))]
    #[test]
    fn a_saved_map_opens_the_same(map in any_map(6)) {
        prop_assert_eq!(json::read::<Map>(&json::write(&map)).unwrap(), map);
    }
}
