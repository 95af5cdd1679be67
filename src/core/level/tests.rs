use serde_json::Value;

use super::*;
use crate::core::direction::Direction;
use crate::core::position::Position;
use crate::core::snake::{Borders, Map, Species, Start, Tile};
use crate::language::Language;

const VERSION_1: [&str; 4] = [
    include_str!("../../../tests/fixtures/version-1/snake.json"),
    include_str!("../../../tests/fixtures/version-1/cobra.json"),
    include_str!("../../../tests/fixtures/version-1/goto.json"),
    include_str!("../../../tests/fixtures/version-1/bomber.json"),
];

/// Returns a goto level with more keys.
fn with(keys: &str) -> Result<AnyLevel, Diagnostic> {
    AnyLevel::from_json(&format!(r#"{{"kind":"goto","version":1,"grid":["..",">F"],{keys}}}"#))
}

/// Returns whether every value of `part` is in `whole`.
fn holds(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (_, Value::Object(keys)) => keys.iter().all(|(key, value)| holds(&whole[key], value)),
        (Value::Array(all), Value::Array(some)) => {
            some.iter().all(|value| all.iter().any(|other| holds(other, value)))
        }
        _ => whole == part,
    }
}

#[test]
fn files_of_version_1_are_read_with_every_value() {
    for (text, kind) in VERSION_1.into_iter().zip(Kind::ALL) {
        let level = AnyLevel::from_json(text).unwrap();
        assert_eq!(level.kind(), kind);
        assert!(level.problems().iter().all(|it| !it.is_error() && it.code != "unknown-key"));
        let [saved, original] = [&level.to_json(), text].map(|it| it.parse::<Value>().unwrap());
        assert!(holds(&saved, &original), "{saved}");
    }
    let map: Map = json::read(VERSION_1[0]).unwrap();
    assert_eq!(map.start, Start { at: Position::new(2, 1), heading: Direction::Up });
    assert_eq!((map.grid[Position::new(1, 3)], map.borders), (Tile::Barrier, Borders::Solid));
}

#[test]
fn every_example_saves_and_opens_as_itself() {
    for kind in Kind::ALL {
        assert!(!kind.examples().is_empty());
        for text in kind.examples() {
            let level = AnyLevel::from_json(text).unwrap();
            assert_eq!(level.kind(), kind);
            assert_eq!(AnyLevel::from_json(&level.to_json()).unwrap(), level);
        }
    }
}

#[test]
fn unknown_values_keep_their_spelling_at_any_depth() {
    let value = r#"{"z":[123456789012345678901234567890,1.10,1e400,-0],"a":"x \" y"}"#;
    let spaced = value.replace(',', " ,\r\n ");
    let text = VERSION_1[0]
        .replace(r#""big""#, &format!(r#""inner": {spaced}, "big""#))
        .replace(r#""name""#, &format!(r#""outer": {spaced}, "name""#));
    let level = AnyLevel::from_json(&text).unwrap();
    assert_eq!(level.to_json().matches(value).count(), 2);
    assert_eq!(AnyLevel::from_json(&level.to_json()).unwrap(), level);
    assert_eq!(level.problems().iter().filter(|it| it.code == "unknown-key").count(), 2);
}

#[test]
fn many_unknown_keys_give_few_warnings() {
    let keys: Vec<_> = (0..1000).map(|number| format!(r#""k{number}":0"#)).collect();
    let problems = with(&keys.join(",")).unwrap().problems();
    assert_eq!(problems.len(), 21);
    assert_eq!(problems[20].message, "the same holds for 980 more keys");
}

#[test]
fn a_newer_version_is_refused_by_name_whatever_its_kind() {
    for kind in ["goto", "chess"] {
        let refusal = AnyLevel::from_json(&format!(r#"{{"kind":"{kind}","version":4}}"#));
        let message = "the level has version 4, and this gridsmith reads versions 1 to 3";
        assert_eq!(refusal.unwrap_err().message, message);
    }
}

#[test]
fn nesting_and_parts_are_limited_but_not_inside_strings() {
    let nested = |depth: usize| format!(r#""x":{}{}"#, "[".repeat(depth), "]".repeat(depth));
    assert!(with(&nested(99)).is_ok());
    assert_eq!(with(&nested(100)).unwrap_err().code, "too-deep");
    assert!(with(&format!(r#""name":"\\\"{}""#, "[".repeat(200))).is_ok());
    assert_eq!(
        with(&format!(r#""x":[{}0]"#, "[],".repeat(500_000))).unwrap_err().code,
        "too-large"
    );
}

#[test]
fn a_list_of_millions_is_refused_before_it_is_read() {
    assert!(
        with(&format!(r#""x":[{}]"#, ",".repeat(8_400_000)))
            .unwrap_err()
            .message
            .contains("8,400,000")
    );
}

#[test]
fn too_many_rows_are_refused_with_the_limit_of_the_game() {
    let rows = r#""g","#.repeat(64);
    let refusal =
        AnyLevel::from_json(&format!(r#"{{"kind":"bomber","version":1,"grid":[{rows}0]}}"#));
    assert_eq!(
        refusal.unwrap_err().message,
        "the board has more than 64 rows; the limit is 64 cells a side"
    );
}

#[test]
fn an_error_has_its_place_in_characters_and_plain_words() {
    let text = VERSION_1[0].replace(r#""tick_ms": 90"#, r#""é": 0, "tick_ms": -1"#);
    let refusal = AnyLevel::from_json(&text).unwrap_err();
    assert_eq!(refusal.span.map(|span| (span.line, span.column)), Some((9, 23)));
    assert!(refusal.message.ends_with("expected a whole number from 0 to 4,294,967,295"));

    let cut_off = AnyLevel::from_json(&VERSION_1[0][..80]).unwrap_err();
    assert!(cut_off.message.contains("cut off"));
    let long = VERSION_1[0].replace("90", &format!("\"{}\"", "x".repeat(9999)));
    assert!(AnyLevel::from_json(&long).unwrap_err().to_string().len() < 200);
}

#[test]
fn a_level_of_another_game_is_refused_by_name() {
    let refusal = Map::try_from(AnyLevel::from_json(VERSION_1[2]).unwrap()).unwrap_err();
    assert_eq!(refusal.message, "this is a goto level, and a snake level is needed");
}

#[test]
fn words_in_a_file_cannot_choose_the_code() {
    for value in [r#""a; the limit is b""#, r#""{\"TooLarge\":{\"Verbatim\":\"x\"}}""#] {
        for key in ["version", "kind"] {
            let refusal = AnyLevel::from_json(&format!(r#"{{"{key}":{value}}}"#)).unwrap_err();
            assert_eq!(refusal.code(), "bad-json", "{refusal}");
        }
    }
}

#[test]
fn the_parsers_complaints_are_translated() {
    for (json, english, portuguese) in [
        (r#"{"kind" 1}"#, "expected `:`", "falta `:`"),
        (r#"{"kind":"goto",}"#, "trailing comma", "há uma vírgula a mais no fim"),
        (r#"{"kind":"goto"}"#, "missing key `version`", "falta a chave `version`"),
        (
            r#"{"kind":[]}"#,
            "invalid type: sequence, expected a string",
            "tipo errado: deveria vir um texto, mas veio uma lista",
        ),
        (
            r#"{"version":-1}"#,
            "invalid value: integer `-1`, expected a whole number that is not negative",
            "valor inválido: deveria vir um número inteiro não negativo, mas veio o inteiro `-1`",
        ),
        (
            r#"{"kind":"{x} at line 1"}"#,
            "`{x} at line 1` is not one of snake, cobra, goto, bomber",
            "`{x} at line 1` não é uma das opções: snake, cobra, goto, bomber",
        ),
    ] {
        // The library's own `Display` stays English.
        Language::PORTUGUESE.make_current();
        let refusal = AnyLevel::from_json(json).unwrap_err();
        assert_eq!([refusal.to_string(), refusal.message.to_string()], [english, portuguese]);
    }
}

fn snake(version: u64, keys: &str) -> Map {
    let board = r#""grid":[".#."],"borders":"solid","start":{"row":0,"col":0,"heading":"right"}"#;
    json::read(&format!(r#"{{"kind":"snake","version":{version},{board},{keys}}}"#)).unwrap()
}

fn saved(map: &Map) -> Value {
    json::write(map).parse().unwrap()
}

#[test]
fn only_a_species_or_turns_make_a_map_version_3() {
    let kitty = snake(3, r#""species":"kitty","turn_based":true"#);
    assert_eq!((kitty.species, kitty.turn_based), (Species::Kitty, true));
    assert_eq!(saved(&kitty)["version"], 3);
    assert_eq!(json::read::<Map>(&json::write(&kitty)).unwrap(), kitty);
    let plain = snake(3, r#""species":"simple","turn_based":false,"note":"n""#);
    assert_eq!(json::write(&plain), json::write(&snake(2, r#""note":"n""#)));
    assert_eq!(saved(&plain)["version"], 2);
}

#[test]
fn a_later_key_in_an_older_file_stays_the_users_own_and_names_its_version() {
    for (version, key, needed) in [(1, "goal", 2), (1, "turn_based", 3), (2, "species", 3)] {
        let mut map = snake(version, &format!(r#""{key}":[7]"#));
        let problems = map.problems();
        let warning = problems.iter().find(|it| it.code == "unknown-key").unwrap();
        assert!(warning.message.ends_with(&format!("unless `version` is {needed}")));
        assert_eq!(saved(&map)[key][0], 7);
        map.turn_based = true;
        assert_eq!(saved(&map)[format!("{key}_v{}", needed - 1)][0], 7);
        assert!(json::read::<Map>(&json::write(&map)).unwrap().turn_based);
    }
}

#[test]
fn a_map_is_checked_and_solved_as_its_species() {
    let course = r#""goal":{"eat":1},"course":[[0,2]],"fruit":{"special_interval":null}"#;
    let par = |map: &Map| {
        map.solve(Effort::Normal, &mut crate::core::progress::unwatched, &mut drop).par()
    };
    let kitty = snake(3, &format!(r#"{course},"species":"kitty""#));
    assert_eq!(par(&kitty), Some(2));
    assert!(kitty.check().iter().all(|it| it.code == "dead-end"));
    assert_ne!(par(&snake(3, course)), Some(2));
}
