//! Tiled's JSON format, `.tmj`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::data::Data;
use super::map::{self, Chunk, Place, Property, TileNotes, TiledMap};
use super::{damaged, not_a_map};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::json;
use crate::core::position::Size;
use crate::language::tr;

#[derive(Default, Deserialize)]
#[serde(default)]
struct MapFile<'a> {
    r#type: Option<String>,
    orientation: Option<String>,
    infinite: bool,
    width: Option<usize>,
    height: Option<usize>,
    tilewidth: f64,
    tileheight: f64,
    #[serde(borrow)]
    properties: Option<&'a RawValue>,
    tilesets: Vec<Tileset<'a>>,
    layers: Vec<Layer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tileset<'a> {
    firstgid: u32,
    source: Option<String>,
    objectalignment: String,
    tilewidth: f64,
    tileheight: f64,
    tileoffset: Point,
    /// A list, but an object by id before Tiled 1.2.
    #[serde(borrow)]
    tiles: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tile<'a> {
    id: u32,
    r#type: String,
    class: String,
    #[serde(borrow)]
    properties: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Point {
    x: f64,
    y: f64,
}

/// A layer, a group, or a chunk of a layer.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Layer<'a> {
    r#type: String,
    name: String,
    x: f64,
    y: f64,
    width: usize,
    height: usize,
    offsetx: f64,
    offsety: f64,
    parallaxx: Option<f64>,
    parallaxy: Option<f64>,
    visible: Option<bool>,
    opacity: Option<f64>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    compression: Option<String>,
    properties: Option<&'a RawValue>,
    chunks: Option<Vec<Layer<'a>>>,
    layers: Vec<Layer<'a>>,
    objects: Vec<Object<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Object<'a> {
    name: String,
    r#type: String,
    class: String,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    rotation: f64,
    gid: Option<u32>,
    visible: Option<bool>,
    template: Option<String>,
    polygon: Vec<Point>,
    polyline: Vec<Point>,
    #[serde(borrow)]
    properties: Option<&'a RawValue>,
}

pub fn parse(text: &str) -> Result<TiledMap<'_>, Diagnostic> {
    let file: MapFile = json::parse(text)?;
    if let Some(other) = file.r#type.filter(|it| !it.eq_ignore_ascii_case("map")) {
        return Err(not_a_map(&other));
    }
    let (Some(rows), Some(cols)) = (file.height, file.width) else {
        return Err(damaged(tr!("this looks like a Tiled map, but it lacks `width` or `height`")));
    };
    let mut map = TiledMap::default();
    map.orientation = file.orientation.unwrap_or_else(|| "orthogonal".to_owned());
    (map.is_infinite, map.extent) = (file.infinite, [cols, rows]);
    (map.cell, map.properties) = ([file.tilewidth, file.tileheight], properties(file.properties));
    map.tilesets = file.tilesets.into_iter().map(|it| (it.firstgid, tileset(it))).collect();
    gather(file.layers, &Place::default(), &mut map)?;
    Ok(map)
}

fn tileset(set: Tileset) -> map::Tileset {
    let listed = |raw| {
        Vec::<Tile>::deserialize(raw).map(|all| all.into_iter().map(|it| (it.id, it)).collect())
    };
    let tiles = set
        .tiles
        .and_then(|raw| listed(raw).or_else(|_| BTreeMap::<u32, Tile>::deserialize(raw)).ok());
    let notes = |(id, tile): (u32, Tile)| {
        let heading = map::heading(properties(tile.properties));
        (id, TileNotes { class: either(tile.class, tile.r#type), heading })
    };
    map::Tileset {
        is_external: set.source.is_some(),
        alignment: set.objectalignment,
        tile: [set.tilewidth, set.tileheight],
        offset: [set.tileoffset.x, set.tileoffset.y],
        tiles: tiles.into_iter().flatten().map(notes).collect(),
    }
}

fn gather<'a>(
    from: Vec<Layer<'a>>,
    group: &Place,
    map: &mut TiledMap<'a>,
) -> Result<(), Diagnostic> {
    for layer in from {
        let own = Place {
            path: layer.name.clone(),
            offset: [layer.offsetx, layer.offsety],
            is_hidden: layer.visible == Some(false) || layer.opacity == Some(0.0),
            has_parallax: [layer.parallaxx, layer.parallaxy]
                .iter()
                .any(|it| it.is_some() && *it != Some(1.0)),
        };
        let place = map.enter(group, &own)?;
        map.has_layer_properties |= layer.properties.is_some();
        match layer.r#type.to_ascii_lowercase().as_str() {
            "group" => gather(layer.layers, &place, map)?,
            "tilelayer" => map.add_tiles(place, chunks(&layer)),
            "objectgroup" => map.add_objects(place, layer.objects.into_iter().map(object)),
            _ => map.other_layers.push(place.path),
        }
    }
    Ok(())
}

fn chunks<'a>(layer: &Layer<'a>) -> Vec<Chunk<'a>> {
    let chunk = |part: &Layer<'a>, [x, y]: [f64; 2]| Chunk {
        corner: [layer.x + x, layer.y + y],
        size: Some(Size::new(part.height, part.width)).filter(|it| it.rows > 0 && it.cols > 0),
        data: data(part.data, layer.compression.as_deref().unwrap_or_default()),
    };
    match &layer.chunks {
        Some(chunks) => chunks.iter().map(|it| chunk(it, [it.x, it.y])).collect(),
        None => vec![chunk(layer, [0.0; 2])],
    }
}

/// A string is base64, and a list of numbers is CSV between brackets.
fn data<'a>(raw: Option<&'a RawValue>, compression: &str) -> Data<'a> {
    let json = raw.map_or("", RawValue::get);
    if let Ok(text) = serde_json::from_str::<String>(json) {
        return Data::base64(text, compression);
    }
    Data::Csv(json.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(json).into())
}

fn object(object: Object) -> map::Object {
    map::Object {
        name: object.name,
        class: either(object.class, object.r#type),
        anchor: [object.x, object.y],
        extent: [object.width, object.height],
        points: object.polygon.iter().chain(&object.polyline).map(|it| [it.x, it.y]).collect(),
        rotation: object.rotation,
        tile: object.gid,
        is_hidden: object.visible == Some(false),
        has_template: object.template.is_some(),
        heading: map::heading(properties(object.properties)),
    }
}

/// Tiled 1.9 alone calls the type `class`.
fn either(class: String, kind: String) -> String {
    if class.is_empty() { kind } else { class }
}

/// A list, but an object before Tiled 1.2.
fn properties(raw: Option<&RawValue>) -> Vec<Property> {
    #[derive(Deserialize)]
    struct Entry<'a> {
        name: String,
        #[serde(borrow)]
        value: &'a RawValue,
    }
    let property = |name, raw: &RawValue| {
        let value = String::deserialize(raw).unwrap_or_else(|_| raw.get().to_owned());
        Property { name, value }
    };
    let Some(raw) = raw else { return Vec::new() };
    if let Ok(entries) = Vec::<Entry>::deserialize(raw) {
        return entries.into_iter().map(|it| property(it.name, it.value)).collect();
    }
    let entries = BTreeMap::<String, &RawValue>::deserialize(raw).unwrap_or_default();
    entries.into_iter().map(|(name, value)| property(name, value)).collect()
}
