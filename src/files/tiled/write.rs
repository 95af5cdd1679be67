//! A Snake map as a `.tmj` file that needs no other file.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{HEADING, START};
use crate::art::raster::Raster;
use crate::art::{CellArt, Palette};
use crate::core::snake::{Map, Tile};

const TILE_PIXELS: usize = 32;

/// Tiled erases the cells of a map without a tileset, and hides a layer without `opacity` and
/// `visible`. The text is laid out here so that a row of the map is a line of the file.
pub fn write(map: &Map) -> String {
    let (size, start) = (map.grid.size(), map.start);
    let cell = |tile: &Tile| if *tile == Tile::Barrier { "1" } else { "0" };
    let row = |row| map.grid.row(row).map(cell).collect::<Vec<_>>().join(",");
    let data = (0..size.rows).map(row).collect::<Vec<_>>().join(",\n        ");
    let [x, y] = [start.at.col, start.at.row].map(|cells| cells.saturating_mul(TILE_PIXELS));
    let (width, height, heading, image) = (size.cols, size.rows, start.heading, barrier_image());
    format!(
        r#"{{
  "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
  "width": {width}, "height": {height}, "infinite": false,
  "tilewidth": {TILE_PIXELS}, "tileheight": {TILE_PIXELS}, "nextlayerid": 3, "nextobjectid": 2,
  "tilesets": [
    {{
      "firstgid": 1, "name": "Barrier", "tilecount": 1, "columns": 1, "margin": 0, "spacing": 0,
      "tilewidth": {TILE_PIXELS}, "tileheight": {TILE_PIXELS}, "imagewidth": {TILE_PIXELS}, "imageheight": {TILE_PIXELS},
      "image": "data:image/png;base64,{image}"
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

fn barrier_image() -> String {
    let mut raster = Raster::new(1, 1, TILE_PIXELS);
    Tile::Barrier.draw(&mut raster, &Palette::LIGHT);
    BASE64_STANDARD.encode(raster.into_png())
}
