//! Makes the JSON Schema of level files from their types, and keeps the copy in `assets/` current.

use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::GameLevel;
use super::additions::Credits;
use super::json::VERSION;
use crate::core::limits::MAX_PACK_LEVELS;
use crate::core::{bomber::Arena, cobra::Script, goto::Board, snake::Map};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/schema/level.schema.json");

fn schema() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let generator = &mut settings.into_generator();
    let level = json!({ "$ref": "#/definitions/level" });
    let mut pack = generator.subschema_for::<Credits>().to_value();
    pack["description"] = "Levels in playing order.".into();
    pack["properties"]["levels"] =
        json!({ "type": "array", "items": level, "minItems": 1, "maxItems": MAX_PACK_LEVELS });
    pack["required"] = json!(["levels"]);
    let games = [
        of_game::<Map>(generator),
        of_game::<Script>(generator),
        of_game::<Board>(generator),
        of_game::<Arena>(generator),
    ];
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "gridsmith level or pack",
        "oneOf": [level, enveloped(pack, "pack", &[1])],
        "definitions": { "level": { "oneOf": games } },
    })
}

/// In version 1 the later keys are the user's own, and may hold anything.
fn of_game<L: GameLevel>(generator: &mut SchemaGenerator) -> Value {
    let mut schema = generator.subschema_for::<L::File>().to_value();
    let new_keys =
        [generator.subschema_for::<Credits>(), generator.subschema_for::<L::Additions>()];
    schema["if"] = json!({ "properties": { "version": { "const": VERSION } } });
    schema["then"] = json!({ "allOf": new_keys });
    enveloped(schema, L::KIND.name(), &[1, VERSION])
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
