//! A Snake map as a Tiled map. The text is laid out here so that a row of the map is a line.
//!
//! Tiled erases the cells of a map without a tileset, and hides a JSON layer without `opacity` and
//! `visible`. It loads a tile's picture from within XML, but for JSON only from another file.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tiny_skia::{Color, Pixmap};

use super::file::Property;
use super::{HEADING, START, settings};
use crate::core::snake::{Map, Tile};

const PIXELS: usize = 32;
/// The picture of the barriers, which a `.tmj` file expects beside it.
pub const TILE_FILE: &str = "gridsmith-barrier.png";

pub fn tile_picture() -> Vec<u8> {
    let mut picture = Pixmap::new(PIXELS as u32, PIXELS as u32).expect("the size is not 0");
    picture.fill(Color::from_rgba8(0x3B, 0x46, 0x5E, 0xFF));
    picture.encode_png().expect("memory takes every write")
}

fn rows(map: &Map, separator: &str) -> String {
    let cell = |tile: &Tile| if *tile == Tile::Barrier { "1" } else { "0" };
    let row = |row| map.grid.row(row).map(cell).collect::<Vec<_>>().join(",");
    (0..map.grid.size().rows).map(row).collect::<Vec<_>>().join(separator)
}

fn start_pixels(map: &Map) -> [usize; 2] {
    [map.start.at.col, map.start.at.row].map(|cells| cells.saturating_mul(PIXELS))
}

pub fn write_json(map: &Map) -> String {
    let property = |it: &Property| {
        let (kind, value) =
            it.as_int().map_or(("string", json!(it.value)), |number| ("int", json!(number)));
        format!(r#"{{ "name": {}, "type": "{kind}", "value": {value} }}"#, Value::from(&*it.name))
    };
    let properties = settings::write(map).iter().map(property).collect::<Vec<_>>().join(",\n    ");
    let (size, data, [x, y]) = (map.grid.size(), rows(map, ",\n        "), start_pixels(map));
    let (width, height, heading) = (size.cols, size.rows, map.start.heading);
    format!(
        r#"{{
  "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
  "width": {width}, "height": {height}, "infinite": false,
  "tilewidth": {PIXELS}, "tileheight": {PIXELS}, "nextlayerid": 3, "nextobjectid": 2,
  "properties": [
    {properties}
  ],
  "tilesets": [
    {{
      "firstgid": 1, "name": "Barrier", "tilecount": 1, "columns": 0, "margin": 0, "spacing": 0,
      "tilewidth": {PIXELS}, "tileheight": {PIXELS},
      "tiles": [
        {{
          "id": 0, "type": "barrier",
          "image": "{TILE_FILE}", "imagewidth": {PIXELS}, "imageheight": {PIXELS}
        }}
      ]
    }}
  ],
  "layers": [
    {{
      "id": 1, "type": "tilelayer", "name": "Barriers", "opacity": 1, "visible": true,
      "x": 0, "y": 0, "width": {width}, "height": {height},
      "data": [
        {data}
      ]
    }},
    {{
      "id": 2, "type": "objectgroup", "name": "Start", "opacity": 1, "visible": true,
      "x": 0, "y": 0, "draworder": "topdown",
      "objects": [
        {{
          "id": 1, "name": "{START}", "type": "", "rotation": 0, "visible": true,
          "x": {x}, "y": {y}, "width": {PIXELS}, "height": {PIXELS},
          "properties": [{{ "name": "{HEADING}", "type": "string", "value": "{heading}" }}]
        }}
      ]
    }}
  ]
}}
"#
    )
}

pub fn write_xml(map: &Map) -> String {
    let property = |it: &Property| {
        let kind = if it.as_int().is_some() { "int" } else { "string" };
        let value = it.value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        // So that no text counts against the limits that a reader sets on markup.
        let value =
            value.replace('\n', "&#10;").replace('=', "&#61;").replace("xmlns", "&#120;mlns");
        format!(r#"<property name="{}" type="{kind}" value="{value}"/>"#, it.name)
    };
    let properties = settings::write(map).iter().map(property).collect::<Vec<_>>().join("\n  ");
    let (size, data, [x, y]) = (map.grid.size(), rows(map, ",\n"), start_pixels(map));
    let (width, height, heading) = (size.cols, size.rows, map.start.heading);
    let picture = BASE64_STANDARD.encode(tile_picture());
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{PIXELS}" tileheight="{PIXELS}" infinite="0" nextlayerid="3" nextobjectid="2">
 <properties>
  {properties}
 </properties>
 <tileset firstgid="1" name="Barrier" tilewidth="{PIXELS}" tileheight="{PIXELS}" tilecount="1" columns="0">
  <tile id="0" type="barrier">
   <image format="png" width="{PIXELS}" height="{PIXELS}"><data encoding="base64">{picture}</data></image>
  </tile>
 </tileset>
 <layer id="1" name="Barriers" width="{width}" height="{height}">
  <data encoding="csv">
{data}
</data>
 </layer>
 <objectgroup id="2" name="Start">
  <object id="1" name="{START}" x="{x}" y="{y}" width="{PIXELS}" height="{PIXELS}">
   <properties><property name="{HEADING}" value="{heading}"/></properties>
  </object>
 </objectgroup>
</map>
"#
    )
}
