//! A map with its layers taken out of their groups, and its start found.

use std::collections::{BTreeMap, HashMap};

use super::data::Chunk;
use super::file::{Layer, MapFile, Object, Tileset};
use super::{damaged, is_start, not_a_map};
use crate::core::diagnostic::Diagnostic;
use crate::core::position::Size;
use crate::files::choices::{check_layer_count, layer_name};
use crate::language::tr;

/// The four highest bits of a cell only flip and rotate its tile.
pub const TILE_BITS: u32 = 0x0FFF_FFFF;

/// A length across and a length down.
pub type Pixels = [f64; 2];

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate fact about the file")]
pub struct TiledMap<'a> {
    pub is_infinite: bool,
    pub rows: usize,
    pub cols: usize,
    pub cell: Pixels,
    pub has_layer_properties: bool,
    pub tile_layers: Vec<TileLayer<'a>>,
    /// The paths of layers with images, or with objects beside the start.
    pub other_layers: Vec<String>,
    pub start: Option<(Place, &'a Object)>,
    pub has_hidden_start: bool,
    pub has_templates: bool,
    /// Each is listed under the id of its first tile.
    tilesets: BTreeMap<u32, &'a Tileset>,
    layer_count: usize,
    /// The paths of the tile layers, each with the number of its last namesake.
    paths: HashMap<String, usize>,
}

/// What a layer says of itself, and inherits from its groups.
#[derive(Clone, Default)]
pub struct Place {
    /// Its name follows those of its groups, as in `Cave/Walls`.
    pub path: String,
    pub offset: Pixels,
    pub is_hidden: bool,
    /// Whether it scrolls at a speed of its own.
    pub has_parallax: bool,
}

pub struct TileLayer<'a> {
    pub place: Place,
    /// There is one, unless the map is infinite.
    pub chunks: Vec<Chunk<'a>>,
    /// A layer of objects counts as a tile layer if some of them are tiles. These are those.
    pub objects: Vec<&'a Object>,
}

impl Place {
    /// Returns the place of a layer in this group.
    fn of_member(&self, layer: &Layer) -> Self {
        let name = layer_name(layer.name.trim());
        let name = if name.is_empty() { "unnamed" } else { &name };
        let speeds = [layer.parallaxx, layer.parallaxy];
        Self {
            path: if self.path.is_empty() { name.into() } else { format!("{}/{name}", self.path) },
            offset: [self.offset[0] + layer.offsetx, self.offset[1] + layer.offsety],
            is_hidden: self.is_hidden || layer.visible == Some(false) || layer.opacity == Some(0.0),
            has_parallax: self.has_parallax
                || speeds.iter().any(|&it| it.is_some() && it != Some(1.0)),
        }
    }
}

impl<'a> TiledMap<'a> {
    pub fn new(file: &'a MapFile) -> Result<Self, Diagnostic> {
        if let Some(other) = file.r#type.as_ref().filter(|it| !it.eq_ignore_ascii_case("map")) {
            return Err(not_a_map(other));
        }
        let (Some(rows), Some(cols)) = (file.height, file.width) else {
            return Err(damaged(tr!(
                "this looks like a Tiled map, but it lacks `width` or `height`"
            )));
        };
        let cell = [file.tilewidth, file.tileheight];
        let mut map = Self { is_infinite: file.infinite, rows, cols, cell, ..Self::default() };
        map.tilesets.extend(file.tilesets.iter().map(|tileset| (tileset.firstgid, tileset)));
        map.gather(&file.layers, &Place::default()).map(|()| map)
    }

    fn gather(&mut self, layers: &'a [Layer], group: &Place) -> Result<(), Diagnostic> {
        for layer in layers {
            self.layer_count += 1;
            check_layer_count(self.layer_count)?;
            self.has_layer_properties |= layer.properties.is_some();
            let place = group.of_member(layer);
            match layer.r#type.to_ascii_lowercase().as_str() {
                "group" => self.gather(&layer.layers, &place)?,
                "tilelayer" => {
                    let chunks = Chunk::all_of(layer, Size::new(self.rows, self.cols));
                    self.add_layer(TileLayer { place, chunks, objects: Vec::new() });
                }
                "objectgroup" => self.add_objects(place, &layer.objects),
                _ => self.other_layers.push(place.path),
            }
        }
        Ok(())
    }

    /// Namesakes are numbered.
    fn add_layer(&mut self, mut layer: TileLayer<'a>) {
        let (stem, path) = (layer.place.path.clone(), &mut layer.place.path);
        while self.paths.contains_key(path.as_str()) {
            let number = self.paths.entry(stem.clone()).or_default();
            *number += 1;
            *path = format!("{stem} ({number})");
        }
        self.paths.insert(path.clone(), 1);
        self.tile_layers.push(layer);
    }

    /// The map's first start that shows is the one that counts.
    fn add_objects(&mut self, place: Place, objects: &'a [Object]) {
        let (mut holds_more, mut tiles) = (false, Vec::new());
        for object in objects {
            let tile = object.gid.and_then(|id| self.tile(id));
            let class = tile.filter(|_| object.class().is_empty()).unwrap_or(object).class();
            let is_start = is_start(&object.name) || is_start(class);
            let is_hidden = object.visible == Some(false);
            self.has_templates |= object.template.is_some();
            if is_start && (is_hidden || place.is_hidden) {
                self.has_hidden_start = true;
            } else if is_start && self.start.is_none() {
                self.start = Some((place.clone(), object));
            } else if !is_start && object.gid.is_some() && !is_hidden {
                tiles.push(object);
            } else {
                holds_more = true;
            }
        }
        if tiles.is_empty() {
            self.other_layers.extend(holds_more.then_some(place.path));
        } else {
            self.add_layer(TileLayer { place, chunks: Vec::new(), objects: tiles });
        }
    }

    pub fn tileset(&self, id: u32) -> Option<&'a Tileset> {
        self.tilesets.range(..=id & TILE_BITS).next_back().map(|(_, &tileset)| tileset)
    }

    /// Returns how large a tile is drawn and how far it is moved, or zeros if that is not known.
    pub fn size_and_offset(&self, id: u32) -> (Pixels, Pixels) {
        let Some(it) = self.tileset(id) else { return Default::default() };
        ([it.tilewidth, it.tileheight], [it.tileoffset.x, it.tileoffset.y])
    }

    pub fn tile(&self, id: u32) -> Option<&'a Object> {
        let tileset = self.tileset(id)?;
        tileset.tiles.get(&((id & TILE_BITS) - tileset.firstgid))
    }
}
