//! Makes the JSON Schema of level files from their types, and keeps the copy in `assets/` current.

use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::GameLevel;
use super::json::VERSION;
use crate::core::{bomber::Arena, cobra::Script, goto::Board, snake::Map};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/schema/level.schema.json");

fn schema() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let generator = &mut settings.into_generator();
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "gridsmith level",
        "oneOf": [
            of_game::<Map>(generator),
            of_game::<Script>(generator),
            of_game::<Board>(generator),
            of_game::<Arena>(generator),
        ],
    })
}

fn of_game<L: GameLevel>(generator: &mut SchemaGenerator) -> Value {
    let mut schema = generator.subschema_for::<L::File>().to_value();
    schema["properties"]["kind"] = json!({ "const": L::KIND });
    schema["properties"]["version"] = json!({ "const": VERSION });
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
