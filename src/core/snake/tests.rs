//! The level file and the editing of maps.

use proptest::prelude::*;

use super::editing::Square;
use super::testing::{any_map, course, map};
use super::*;
use crate::core::direction::Direction;
use crate::core::editing::resize::{Anchor, Side, resized};
use crate::core::editing::{Area, Editable, Piece, Spot, Transform, clip};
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
    let mut edited = map("^.. ...");
    let corner = Position::new(1, 2);
    edited.paint(corner, Brush::Start);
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

fn read_2(keys: &str) -> Result<Map, &'static str> {
    let start = r#""start": {"row": 0, "col": 0, "heading": "down"}"#;
    let text =
        format!(r#"{{"kind": "snake", "version": 2, "grid": ["..#", "..."], {start}, {keys}}}"#);
    json::read(&text).map_err(|refusal| refusal.code())
}

fn cells(map: &Map) -> Vec<(usize, usize)> {
    map.course.cells().map(|at| (at.row, at.col)).collect()
}

#[test]
fn a_goal_and_a_course_are_read_only_from_version_2_and_saved_whole() {
    let keys = r#""goal": {"eat": 2, "within": 9, "x": 1}, "course": [[1, 1], [0, 1], [1, 1]]"#;
    let map = read_2(keys).unwrap();
    assert_eq!(map.goal, Some(Goal { aim: Aim::Eat, count: 2, within: Some(9) }));
    assert_eq!(cells(&map), [(1, 1), (0, 1), (1, 1)]);
    assert!(map.problems().iter().any(|problem| problem.message.contains("`goal.x`")));
    assert_eq!(json::read::<Map>(&json::write(&map)).unwrap(), map);
    let old = read(&format!(r#""start": {{"row": 0, "col": 0, "heading": "down"}}, {keys}"#));
    assert_eq!((old.goal, old.course.len()), (None, 0));
}

#[test]
fn a_goal_or_a_course_that_cannot_be_played_is_told() {
    for goal in ["{}", r#"{"eat": 1, "score": 1}"#, r#"{"survive": 1, "within": 1}"#] {
        assert_eq!(read_2(&format!(r#""goal": {goal}"#)), Err("bad-goal"));
    }
    for (keys, code) in [
        (r#""goal": {"score": 0}"#, "zero-setting"),
        (r#""goal": {"eat": 1, "within": 0}"#, "zero-setting"),
        (r#""course": [[1, 1], [0, 2]]"#, "course-on-barrier"),
        (r#""course": [[2, 0]]"#, "course-off-board"),
    ] {
        assert_eq!(playable(&read_2(keys).unwrap()).unwrap_err().code(), code);
    }
    assert_eq!(course(">.#.. ..#..", &[(0, 4)]).check()[1].code(), "course-unreachable");
}

#[test]
fn the_brush_extends_the_course_and_paint_over_a_fruit_takes_it_out() {
    let mut edited = map(">.# ...");
    for (row, col) in [(0, 2), (0, 2), (1, 0), (1, 1), (0, 2)] {
        edited.paint(Position::new(row, col), Brush::Course);
    }
    edited.paint(Position::new(1, 0), Brush::Barrier);
    assert_eq!((cells(&edited), playable(&edited)), (vec![(0, 2), (1, 1), (0, 2)], Ok(())));
}

#[test]
fn fruit_keeps_its_place_in_the_course_when_it_is_moved_flipped_or_resized() {
    let mut edited = course(">... .... ....", &[(1, 1), (1, 0), (0, 3), (1, 1)]);
    let area = Area::between(Spot::new(1, 0), Spot::new(1, 1));
    let lifted = clip::transformed(&clip::copy(&edited, area), Transform::FlipLeftRight);
    clip::clear(&mut edited, area);
    clip::paste(&mut edited, &lifted, Spot::new(2, 1));
    assert_eq!(cells(&edited), [(2, 1), (2, 2), (0, 3), (2, 1)]);
    let cropped = resized(&edited, Size::new(2, 3), Anchor { rows: Side::End, cols: Side::End });
    assert_eq!(cells(&cropped), [(1, 0), (1, 1), (1, 0)]);
}

#[test]
fn copied_fruit_goes_to_the_end_of_the_course_in_its_own_order() {
    let mut edited = course(">.. ... ...", &[(0, 2), (0, 1), (1, 0)]);
    let copied = clip::copy(&edited, Area::between(Spot::new(0, 1), Spot::new(0, 2)));
    let text = Square::to_text(&copied);
    assert_eq!(text, "..\ncourse: 0,1=1 0,0=2");
    clip::paste(&mut edited, &Square::from_text(&text).unwrap(), Spot::new(1, 1));
    clip::paste(&mut edited, &copied, Spot::new(2, 1));
    assert_eq!(cells(&edited), [(0, 2), (0, 1), (1, 0), (1, 2), (1, 1), (2, 2), (2, 1)]);
    assert_eq!(Square::from_text("..\ncourse: 1,0").unwrap_err().code(), "bad-cell");
}

/// Cuts the cells from `near` to `far`, and returns them as they come back from the clipboard.
fn cut(map: &mut Map, near: Spot, far: Spot) -> crate::core::grid::Grid<Square> {
    let area = Area::between(near, far);
    let text = Square::to_text(&clip::copy(map, area));
    clip::clear(map, area);
    Square::from_text(&text).unwrap()
}

#[test]
fn cut_fruit_takes_its_place_back_once_whatever_was_edited_meanwhile() {
    let mut edited = course(">... .... ....", &[(1, 0), (0, 3), (1, 1), (0, 2)]);
    let pieces = cut(&mut edited, Spot::new(1, 0), Spot::new(1, 1));
    edited.paint(Position::new(0, 1), Brush::Course);
    edited = resized(&edited, Size::new(4, 4), Anchor::default());
    clip::paste(&mut edited, &pieces, Spot::new(2, 0));
    clip::paste(&mut edited, &pieces, Spot::new(3, 0));
    assert_eq!(cells(&edited), [(2, 0), (0, 3), (2, 1), (0, 2), (0, 1), (3, 0), (3, 1)]);

    let mut other = course(">... ....", &[(0, 1), (0, 2)]);
    clip::paste(&mut other, &pieces, Spot::new(1, 0));
    assert_eq!(cells(&other), [(0, 1), (0, 2), (1, 0), (1, 1)]);
}

#[test]
fn the_fruit_of_a_stamp_joins_the_end_even_if_the_original_is_gone() {
    let mut edited = course(">... ....", &[(1, 1), (1, 0), (0, 3)]);
    let stamp = cut(&mut edited, Spot::new(1, 0), Spot::new(1, 1)).map(Piece::duplicated);
    assert_eq!(Square::to_text(&stamp), "..\ncourse: 0,1 0,0");
    clip::paste(&mut edited, &stamp, Spot::new(1, 2));
    assert_eq!(cells(&edited), [(0, 3), (1, 3), (1, 2)]);
}

proptest! {
    #![proptest_config(seeded(64))]
    #[test]
    fn a_saved_map_opens_the_same(map in any_map(6)) {
        prop_assert_eq!(json::read::<Map>(&json::write(&map)).unwrap(), map);
    }
}
