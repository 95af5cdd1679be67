//! Makes the JSON Schema of level files from their types, and keeps the copy in `assets/` current.

use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::additions::Credits;
use super::{GameLevel, Kind, with_game};
use crate::core::limits::{MAX_ARENA_SIDE, MAX_COURSE, MAX_PACK_LEVELS, MAX_SIDE, MAX_STACK_ITEMS};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/schema/level.schema.json");

pub fn schema() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let generator = &mut settings.into_generator();
    let level = json!({ "$ref": "#/definitions/level" });
    let mut pack = generator.subschema_for::<Credits>().to_value();
    pack["description"] = "Levels in playing order.".into();
    pack["properties"]["levels"] =
        json!({ "type": "array", "items": level, "minItems": 1, "maxItems": MAX_PACK_LEVELS });
    pack["required"] = json!(["levels"]);
    let games = Kind::ALL.map(|kind| {
        let schema = with_game!(kind, Game => of_game::<Game>(generator));
        // These games have rules that their types do not show.
        match kind {
            Kind::Snake => snake(schema),
            Kind::Goto => goto(schema),
            Kind::Bomber => bomber(schema),
            Kind::Cobra => schema,
        }
    });
    let mut schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "gridsmith level or pack",
        "oneOf": [level, enveloped(pack, "pack", &[1])],
        "definitions": { "level": { "oneOf": games } },
    });
    bound_numbers(&mut schema);
    schema
}

fn snake(mut schema: Value) -> Value {
    set_rows(&mut schema, MAX_SIDE, &format!(r"^\s*[.#]{{1,{MAX_SIDE}}}\s*$"));
    let new_keys = &mut schema["then"]["allOf"][1]["properties"];
    new_keys["course"]["maxItems"] = MAX_COURSE.into();
    let given =
        |key: &str| json!({ "required": [key], "properties": { key: { "type": "integer" } } });
    let one_aim = json!({
        "oneOf": (["eat", "score", "survive"].map(given)),
        "not": { "allOf": (["survive", "within"].map(given)) },
    });
    new_keys["goal"]["anyOf"] = json!([{ "type": "null" }, one_aim]);
    schema
}

fn goto(mut schema: Value) -> Value {
    set_rows(&mut schema, MAX_SIDE, &format!(r"^\s*([<>^vV.Ff]\s*){{1,{MAX_SIDE}}}$"));
    schema
}

fn bomber(mut schema: Value) -> Value {
    let stack = format!(r"(\.|[gstwbGSTWB#1-9]{{1,{MAX_STACK_ITEMS}}})");
    let row = format!(r"^\s*{stack}(\s+{stack}){{0,{}}}\s*$", MAX_ARENA_SIDE - 1);
    set_rows(&mut schema, MAX_ARENA_SIDE, &row);
    schema["else"] = json!({
        "description": "Walls came with version 2.",
        "properties": { "grid": { "items": { "pattern": "^[^wW]*$" } } },
    });
    let keys = &mut schema["properties"];
    keys["players"]["items"]["description"] = "The details of one player.".into();
    keys["bombs"]["items"]["description"] = "The details of the bomb in one cell.".into();
    schema
}

fn set_rows(schema: &mut Value, most: usize, pattern: &str) {
    let grid = &mut schema["properties"]["grid"];
    (grid["minItems"], grid["maxItems"]) = (1.into(), most.into());
    grid["items"]["pattern"] = pattern.into();
}

/// Validators do not know the `format`s that name Rust's types.
fn bound_numbers(schema: &mut Value) {
    match schema {
        Value::Array(parts) => parts.iter_mut().for_each(bound_numbers),
        Value::Object(keys) => {
            if let Some(format) = keys.remove("format") {
                let most = if format == "uint32" { u32::MAX.into() } else { u64::MAX };
                keys.entry("maximum").or_insert(most.into());
            }
            keys.values_mut().for_each(bound_numbers);
        }
        _ => {}
    }
}

/// In an older version the later keys are the user's own, and may hold anything.
fn of_game<L: GameLevel>(generator: &mut SchemaGenerator) -> Value {
    let mut schema = generator.subschema_for::<L::File>().to_value();
    let new_keys =
        [generator.subschema_for::<Credits>(), generator.subschema_for::<L::Additions>()];
    let since = |version: u64| json!({ "properties": { "version": { "minimum": version } } });
    schema["if"] = since(2);
    schema["then"] = json!({ "allOf": new_keys });
    if !L::NEW_KEYS_3.is_empty() {
        schema["then"]["if"] = since(3);
        schema["then"]["then"] = generator.subschema_for::<L::Additions3>().to_value();
    }
    enveloped(schema, L::KIND.name(), &[1, 2, 3])
}

fn enveloped(mut schema: Value, kind: &str, versions: &[u64]) -> Value {
    schema["properties"]["kind"] = json!({ "const": kind });
    schema["properties"]["version"] = json!({ "enum": versions });
    schema["properties"]["name"] = json!({ "type": ["string", "null"] });
    schema["required"].as_array_mut().unwrap().splice(..0, [json!("kind"), json!("version")]);
    schema
}

#[test]
fn the_published_schema_is_current() {
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(PATH, format!("{:#}\n", schema())).unwrap();
    }
    let published: Value = serde_json::from_slice(&std::fs::read(PATH).unwrap()).unwrap();
    assert!(
        published == schema(),
        "the types have changed: run `UPDATE_SCHEMA=1 cargo test schema`"
    );
}
