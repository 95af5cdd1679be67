//! What a map's file holds, under Tiled's own names. serde fills these types from JSON, and
//! [`super::xml_map`] from XML.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::data::Data;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct MapFile<'a> {
    pub r#type: Option<String>,
    pub orientation: Option<String>,
    pub infinite: bool,
    pub width: Option<usize>,
    pub height: Option<usize>,
    pub tilewidth: f64,
    pub tileheight: f64,
    #[serde(deserialize_with = "properties")]
    pub properties: Vec<Property>,
    pub tilesets: Vec<Tileset>,
    #[serde(borrow)]
    pub layers: Vec<Layer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    /// The file that holds the tileset, if the map does not.
    pub source: Option<String>,
    pub objectalignment: String,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub tileoffset: Point,
    #[serde(deserialize_with = "tiles")]
    pub tiles: BTreeMap<u32, Object>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// A layer, a group, or a chunk of a layer.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer<'a> {
    pub r#type: String,
    pub name: String,
    /// Its place and its size are in cells, and its offset is in pixels.
    pub x: f64,
    pub y: f64,
    pub width: usize,
    pub height: usize,
    pub offsetx: f64,
    pub offsety: f64,
    pub parallaxx: Option<f64>,
    pub parallaxy: Option<f64>,
    pub visible: Option<bool>,
    pub opacity: Option<f64>,
    #[serde(borrow)]
    pub data: Option<Data<'a>>,
    pub compression: Option<String>,
    pub properties: Option<IgnoredAny>,
    /// An infinite map's layer has these in the place of data.
    pub chunks: Option<Vec<Layer<'a>>>,
    pub layers: Vec<Layer<'a>>,
    pub objects: Vec<Object>,
}

/// An object, or a tile of a tileset, which has only an id, a class and properties.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    /// Only a tile's is read, so an object's may be anything.
    pub id: Value,
    pub name: String,
    pub r#type: String,
    pub class: String,
    /// This is its anchor, in pixels.
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    /// The angle is in degrees, clockwise about the anchor.
    pub rotation: f64,
    /// The tile that it shows, if it shows one.
    pub gid: Option<u32>,
    pub visible: Option<bool>,
    pub template: Option<String>,
    /// Their corners are measured from the anchor.
    pub polygon: Vec<Point>,
    pub polyline: Vec<Point>,
    #[serde(deserialize_with = "properties")]
    pub properties: Vec<Property>,
}

pub struct Property {
    pub name: String,
    pub value: String,
}

impl Object {
    /// Tiled 1.9 alone calls the type `class`.
    pub fn class(&self) -> &str {
        if self.class.is_empty() { &self.r#type } else { &self.class }
    }

    pub fn heading(&self) -> Option<&str> {
        let found = self.properties.iter().find(|it| it.name.eq_ignore_ascii_case(super::HEADING));
        found.map(|property| &*property.value)
    }
}

/// They are a list, but were an object by id before Tiled 1.2.
fn tiles<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<u32, Object>, D::Error> {
    let raw = <&RawValue>::deserialize(deserializer)?;
    Ok(match Vec::<Object>::deserialize(raw) {
        Ok(tiles) => tiles.into_iter().map(|it| (it.id.as_u64().unwrap_or(0) as u32, it)).collect(),
        Err(_) => BTreeMap::deserialize(raw).unwrap_or_default(),
    })
}

/// They are a list, but were an object by name before Tiled 1.2.
fn properties<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Property>, D::Error> {
    #[derive(Deserialize)]
    struct Entry<'a> {
        name: String,
        #[serde(borrow)]
        value: &'a RawValue,
    }
    let property = |(name, raw): (String, &RawValue)| {
        let value = String::deserialize(raw).unwrap_or_else(|_| raw.get().to_owned());
        Property { name, value }
    };
    let raw = <&RawValue>::deserialize(deserializer)?;
    Ok(match Vec::<Entry>::deserialize(raw) {
        Ok(entries) => entries.into_iter().map(|it| property((it.name, it.value))).collect(),
        Err(_) => BTreeMap::deserialize(raw).into_iter().flatten().map(property).collect(),
    })
}
