//! A Snake map as a `.tmj` file that needs no other file.

use super::{HEADING, START};
use crate::core::snake::{Map, Tile};

const TILE_PIXELS: usize = 32;

/// Tiled erases the cells of a map without a tileset, and hides a layer without `opacity` and
/// `visible`. It loads no picture from within a JSON file, so the one tile has none.
/// The text is laid out here so that a row of the map is a line of the file.
pub fn write(map: &Map) -> String {
    let (size, start) = (map.grid.size(), map.start);
    let cell = |tile: &Tile| if *tile == Tile::Barrier { "1" } else { "0" };
    let row = |row| map.grid.row(row).map(cell).collect::<Vec<_>>().join(",");
    let data = (0..size.rows).map(row).collect::<Vec<_>>().join(",\n        ");
    let [x, y] = [start.at.col, start.at.row].map(|cells| cells.saturating_mul(TILE_PIXELS));
    let (width, height, heading) = (size.cols, size.rows, start.heading);
    format!(
        r#"{{
  "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
  "width": {width}, "height": {height}, "infinite": false,
  "tilewidth": {TILE_PIXELS}, "tileheight": {TILE_PIXELS}, "nextlayerid": 3, "nextobjectid": 2,
  "tilesets": [
    {{
      "firstgid": 1, "name": "Barrier", "tilecount": 1, "columns": 0, "margin": 0, "spacing": 0,
      "tilewidth": {TILE_PIXELS}, "tileheight": {TILE_PIXELS}, "tiles": [{{ "id": 0, "type": "barrier" }}]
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
          "x": {x}, "y": {y}, "width": {TILE_PIXELS}, "height": {TILE_PIXELS},
          "properties": [{{ "name": "{HEADING}", "type": "string", "value": "{heading}" }}]
        }}
      ]
    }}
  ]
}}
"#
    )
}
