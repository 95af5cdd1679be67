//! A level's name and settings as a map's custom properties.
//!
//! They are the keys of the level's own file, such as `tick_ms` and `fruit.weights.big`, so a new
//! setting needs nothing here.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::file::Property;
use crate::core::level::{GameLevel, UnknownKeys, json, shape};
use crate::core::position::Size;
use crate::core::snake::Map;
use crate::core::words::quoted;
use crate::files::choices::first_few;
use crate::language::{Text, tr};

/// The keys that hold text. The value of any other is written as JSON.
const TEXTS: [&str; 5] = ["name", "author", "note", "borders", "species"];
/// The keys that the layers hold, or that mean nothing outside a level file.
const ELSEWHERE: [&str; 4] = ["kind", "version", "grid", "start"];
const MAX_PROPERTIES: usize = 200;
const MAX_DOTS: usize = 3;

type Keys<'a> = BTreeMap<String, &'a RawValue>;

fn small(map: &Map) -> Map {
    let mut map = map.clone();
    map.grid = Map::blank(Size::new(1, 1)).grid;
    map.header_mut().unknown = UnknownKeys::default();
    map
}

pub fn write(map: &Map) -> Vec<Property> {
    let mut properties = Vec::new();
    let file = json::write(&small(map));
    let keys: Keys = serde_json::from_str(&file).expect("a level is an object");
    for (key, value) in keys.into_iter().filter(|(key, _)| !ELSEWHERE.contains(&key.as_str())) {
        flatten(key, value, &mut properties);
    }
    properties
}

fn flatten(name: String, value: &RawValue, properties: &mut Vec<Property>) {
    let keys = serde_json::from_str::<Keys>(value.get()).ok().filter(|keys| {
        let is_plain = |key: &String| key.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
        (1..20).contains(&keys.len())
            && keys.keys().all(is_plain)
            && name.matches('.').count() < MAX_DOTS
    });
    if let Some(keys) = keys {
        for (key, value) in keys {
            flatten(format!("{name}.{key}"), value, properties);
        }
        return;
    }
    // XML cannot hold every character, and Tiled drops some white space. Such text stays JSON.
    let is_safe = |text: &String| {
        TEXTS.contains(&name.as_str())
            && text.trim() == text
            && !text.starts_with('"')
            && !text.contains(|it: char| {
                (it < ' ' && it != '\n') || matches!(it, '\u{FFFE}' | '\u{FFFF}')
            })
    };
    let text = serde_json::from_str(value.get()).ok().filter(is_safe);
    let as_json = || {
        shape::compact(value.get()).replace('\u{FFFE}', "\\ufffe").replace('\u{FFFF}', "\\uffff")
    };
    let value = text.unwrap_or_else(as_json);
    properties.push(Property { name, value });
}

impl Property {
    /// Returns the value if Tiled's `int`, which has 32 bits, holds it.
    pub fn as_int(&self) -> Option<i32> {
        if TEXTS.contains(&self.name.as_str()) { None } else { self.value.parse().ok() }
    }
}

/// Returns a map of one cell, with the settings that `properties` give.
pub fn read(properties: &[Property], remarks: &mut Vec<Text>) -> Map {
    let mut map = Map::blank(Size::new(1, 1));
    let usual = write(&map);
    let key_of = |name: &str| name.split('.').next().unwrap_or_default().to_owned();
    let is_setting = |key: &str| {
        TEXTS.contains(&key)
            || Map::NEW_KEYS.contains(&key)
            || Map::NEW_KEYS_3.contains(&key)
            || usual.iter().any(|it| key_of(&it.name) == key)
    };
    let (mut settings, mut foreign) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (index, property) in properties.iter().enumerate() {
        let key = key_of(&property.name);
        if index < MAX_PROPERTIES
            && property.name.matches('.').count() <= MAX_DOTS
            && is_setting(&key)
        {
            settings.entry(key).or_default().push((property.name.as_str(), property));
        } else {
            foreign.push(&property.name);
        }
    }
    let mut file = String::from(
        r#"{"kind":"snake","version":3,"grid":["."],"start":{"row":0,"col":0,"heading":"up"}"#,
    );
    for (key, parts) in settings {
        let longer = format!("{file},{}", members(&parts));
        match json::read(&format!("{longer}}}")) {
            Ok(read) => (map, file) = (read, longer),
            Err(problem) => remarks.push(tr!(
                "the property {key} is not carried over: {cause}",
                key = quoted(&key),
                cause = problem.message
            )),
        }
    }
    if !foreign.is_empty() {
        let names = first_few(foreign.iter().map(|name| Text::verbatim(quoted(name))), 5);
        remarks.push(tr!("the map's custom properties {names} are not carried over", names));
    }
    map
}

/// The members of a JSON object, from properties with what is left of their names.
fn members(parts: &[(&str, &Property)]) -> String {
    let (mut members, mut inner) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    let string = |text: &str| serde_json::Value::from(text).to_string();
    for &(name, property) in parts {
        if let Some((key, rest)) = name.split_once('.') {
            inner.entry(key).or_default().push((rest, property));
            continue;
        }
        let value = &property.value;
        let may_be_json = value.starts_with('"') || !TEXTS.contains(&property.name.as_str());
        let is_json = may_be_json && json::parse::<&RawValue>(value).is_ok();
        let value = if is_json { value.clone() } else { string(value) };
        members.push(format!("{}:{value}", string(name)));
    }
    let objects =
        inner.iter().map(|(key, parts)| format!("{}:{{{}}}", string(key), self::members(parts)));
    members.into_iter().chain(objects).collect::<Vec<_>>().join(",")
}
