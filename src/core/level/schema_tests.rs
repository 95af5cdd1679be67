//! The schema and the reader agree on what a file may hold.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use regex_lite::Regex;
use serde_json::{Value, json};

use super::Content;
use crate::core::testing::seeded;

static SCHEMA: LazyLock<Value> = LazyLock::new(super::schema::schema);

/// Validates by the keywords that our schema uses, and panics at any other.
fn allows(schema: &Value, value: &Value) -> bool {
    let Some(keywords) = schema.as_object() else { return schema == true };
    let is_same =
        |other: &Value| other == value || (other.is_number() && other.as_f64() == value.as_f64());
    let compared = |bound: &Value| value.as_f64()?.partial_cmp(&bound.as_f64()?);
    let length = |bound: &Value| Some((value.as_array()?.len() as u64).cmp(&bound.as_u64()?));
    keywords.iter().all(|(keyword, rule)| {
        let mut list = rule.as_array().map_or(std::slice::from_ref(rule), Vec::as_slice).iter();
        match keyword.as_str() {
            "$schema" | "title" | "description" | "default" | "definitions" | "then" | "else" => {
                true
            }
            "$ref" => allows(SCHEMA.pointer(&rule.as_str().unwrap()[1..]).unwrap(), value),
            "additionalProperties" if rule == true => true,
            "type" => list.any(|name| has_type(value, name.as_str().unwrap())),
            "const" | "enum" => list.any(is_same),
            "minimum" => compared(rule).is_none_or(std::cmp::Ordering::is_ge),
            "maximum" => compared(rule).is_none_or(std::cmp::Ordering::is_le),
            "minItems" => length(rule).is_none_or(std::cmp::Ordering::is_ge),
            "maxItems" => length(rule).is_none_or(std::cmp::Ordering::is_le),
            "pattern" => value.as_str().is_none_or(|text| matches(rule.as_str().unwrap(), text)),
            "items" => value.as_array().into_iter().flatten().all(|item| allows(rule, item)),
            "required" => {
                !value.is_object() || list.all(|key| value.get(key.as_str().unwrap()).is_some())
            }
            "properties" => (rule.as_object().unwrap().iter())
                .all(|(key, rule)| value.get(key).is_none_or(|value| allows(rule, value))),
            "allOf" => list.all(|rule| allows(rule, value)),
            "anyOf" => list.any(|rule| allows(rule, value)),
            "oneOf" => list.filter(|rule| allows(rule, value)).count() == 1,
            "not" => !allows(rule, value),
            "if" => keywords
                .get(if allows(rule, value) { "then" } else { "else" })
                .is_none_or(|it| allows(it, value)),
            other => panic!("the keyword {other} is not validated"),
        }
    })
}

fn has_type(value: &Value, name: &str) -> bool {
    match value {
        Value::Null => name == "null",
        Value::Bool(_) => name == "boolean",
        Value::Number(number) => name == "integer" && number.as_f64().unwrap().fract() == 0.0,
        Value::String(_) => name == "string",
        Value::Array(_) => name == "array",
        Value::Object(_) => name == "object",
    }
}

fn matches(pattern: &str, text: &str) -> bool {
    thread_local!(static BUILT: RefCell<HashMap<String, Regex>> = RefCell::default());
    BUILT.with_borrow_mut(|built| {
        built
            .entry(pattern.to_owned())
            .or_insert_with(|| Regex::new(pattern).unwrap())
            .is_match(text)
    })
}

/// Together these files have every key.
fn files() -> Vec<Value> {
    let start = json!({ "row": 0, "col": 0, "heading": "right" });
    let fruit = json!({ "simple_lifetime": 1, "special_interval": 1, "special_lifetime": 1,
        "weights": { "big": 1, "bomb": 1, "decrease": 1 } });
    let goto = json!({ "kind": "goto", "version": 1, "name": "", "grid": [">F"], "note": 1 });
    vec![
        json!({ "kind": "snake", "version": 3, "species": "kitty", "turn_based": true, "author": "a", "note": "n", "grid": [".#"], "start": start,
            "borders": "wrap", "start_length": 1, "tick_ms": 1, "fruit": fruit,
            "goal": { "eat": 1, "score": null, "survive": null, "within": 9 }, "course": [[0, 1]] }),
        json!({ "kind": "snake", "version": 2, "grid": ["."], "start": start, "goal": { "survive": 1, "within": null } }),
        json!({ "kind": "bomber", "version": 2, "grid": ["g1 gb w"], "fuse": 1, "puzzle": { "player": 1 },
            "players": [{ "id": 1, "facing": "N", "skates": 1, "bomb": 1, "throw": 1 }],
            "bombs": [{ "row": 0, "col": 1, "fuse": 1, "range": 1 }] }),
        json!({ "kind": "cobra", "version": 1, "script": ["MATRIZ 1 2", "COBRA 0 0"] }),
        json!({ "kind": "pack", "version": 1, "name": "p", "author": "a", "levels": [goto] }),
        goto,
    ]
}

fn pointers(value: &Value, here: &str, found: &mut Vec<String>) {
    let items =
        value.as_array().into_iter().flatten().enumerate().map(|(at, it)| (at.to_string(), it));
    for (key, inner) in
        items.chain(value.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it)))
    {
        found.push(format!("{here}/{key}"));
        pointers(inner, &format!("{here}/{key}"), found);
    }
}

/// `None` takes the key away.
fn replacements() -> Vec<Option<Value>> {
    let values = json!([
        null, true, 0, 1, 2, 3, 9, 10, 256, -1, 1.0, 2.0, 1.5, 4_294_967_295_u32, 4_294_967_296_u64, 1e30,
        "", " ", "x", ".", " # ", "F", "g w", "g.", "up", "solid", "W", "snake", "pack",
        [], [0], [0, 0], [0.0, 1.0], [0, 0, 0], ["."], [[]], {}, { "id": 1 }, { "player": 3 },
    ]);
    values.as_array().unwrap().iter().cloned().map(Some).chain([None]).collect()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_schema_allows_just_what_is_read_and_all_that_is_saved(
        mut file in select(files()),
        place: Index,
        replacement in select(replacements()),
    ) {
        let mut places = Vec::new();
        pointers(&file, "", &mut places);
        let place = place.get(&places);
        let (parent, key) = place.rsplit_once('/').unwrap();
        match (replacement, file.pointer_mut(parent).unwrap()) {
            (None, Value::Object(keys)) => _ = keys.remove(key),
            (value, _) => *file.pointer_mut(place).unwrap() = value.unwrap_or_default(),
        }
        let read = Content::from_json_to_edit(&file.to_string());
        prop_assert_eq!(allows(&SCHEMA, &file), read.is_ok(), "{} {:?}", file, read.as_ref().err());
        if let Ok(content) = read {
            prop_assert!(allows(&SCHEMA, &serde_json::from_str(&content.to_json()).unwrap()));
        }
    }
}

#[test]
fn the_key_for_a_schema_is_kept_without_a_warning() {
    let file =
        r#"{"$schema": "level.schema.json", "kind": "goto", "version": 1.0, "grid": [">F"]}"#;
    let content = Content::from_json_to_edit(file).unwrap();
    assert!(content.to_json().contains("level.schema.json"));
    assert!(content.problems().iter().all(|problem| problem.code != "unknown-key"));
}
