//! A map as both of Tiled's formats give it, with its layers taken out of their groups.

use std::collections::{BTreeMap, HashMap};

use super::data::Data;
use super::is_start;
use crate::core::diagnostic::Diagnostic;
use crate::core::position::Size;
use crate::core::words::printable;
use crate::language::{Text, tr};

const MAX_LAYERS: usize = 1000;
/// Bytes of a layer's or group's name. Every path repeats the names of its groups.
const LONGEST_NAME: usize = 200;
/// The four highest bits of a cell only flip and rotate its tile.
pub const TILE_BITS: u32 = 0x0FFF_FFFF;

/// Across and down.
pub type Pixels = [f64; 2];

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate fact about the file")]
pub struct TiledMap<'a> {
    pub orientation: String,
    pub is_infinite: bool,
    /// Columns and rows.
    pub extent: [usize; 2],
    pub cell: Pixels,
    /// By the id of their first tile.
    pub tilesets: BTreeMap<u32, Tileset>,
    pub properties: Vec<Property>,
    pub has_layer_properties: bool,
    pub tile_layers: Vec<TileLayer<'a>>,
    /// The paths of layers with images, or with objects beside the start.
    pub other_layers: Vec<String>,
    pub start: Option<(Place, Object)>,
    pub has_hidden_start: bool,
    pub has_templates: bool,
    /// What the reader of the format could not make out.
    pub doubts: Vec<Text>,
    layers: usize,
    /// The paths of the tile layers, each with the number of its last namesake.
    paths: HashMap<String, usize>,
}

pub struct Property {
    pub name: String,
    pub value: String,
}

#[derive(Default)]
pub struct Tileset {
    pub is_external: bool,
    pub alignment: String,
    pub tile: Pixels,
    pub offset: Pixels,
    pub tiles: BTreeMap<u32, TileNotes>,
}

pub struct TileNotes {
    pub class: String,
    pub heading: Option<String>,
}

/// What a layer says of itself, and inherits from its groups.
#[derive(Clone, Default)]
pub struct Place {
    /// Such as `Cave/Walls`.
    pub path: String,
    pub offset: Pixels,
    pub is_hidden: bool,
    /// Whether it scrolls at a speed of its own.
    pub has_parallax: bool,
}

pub struct TileLayer<'a> {
    pub place: Place,
    /// One, unless the map is infinite.
    pub chunks: Vec<Chunk<'a>>,
    /// A layer of objects counts as a tile layer if some of them are tiles. These are those.
    pub objects: Vec<Object>,
}

pub struct Chunk<'a> {
    /// In cells, across and down.
    pub corner: [f64; 2],
    /// That of the map, where it is not given.
    pub size: Option<Size>,
    pub data: Data<'a>,
}

#[derive(Default)]
pub struct Object {
    pub name: String,
    pub class: String,
    pub anchor: Pixels,
    pub extent: Pixels,
    /// The corners of a polygon or a line, from the anchor.
    pub points: Vec<Pixels>,
    /// In degrees, clockwise about the anchor.
    pub rotation: f64,
    pub tile: Option<u32>,
    pub is_hidden: bool,
    pub has_template: bool,
    pub heading: Option<String>,
}

impl<'a> TiledMap<'a> {
    /// Counts a layer or a group that has `own` as its name and settings, and puts it in `group`.
    pub fn enter(&mut self, group: &Place, own: &Place) -> Result<Place, Diagnostic> {
        self.layers += 1;
        if self.layers > MAX_LAYERS {
            let message = tr!("the map passes the limit of {limit} layers", limit = MAX_LAYERS);
            return Err(Diagnostic::error("too-large", message));
        }
        let name = printable(own.path[..own.path.floor_char_boundary(LONGEST_NAME)].trim());
        let name = if name.is_empty() { "unnamed" } else { &name };
        Ok(Place {
            path: if group.path.is_empty() {
                name.to_owned()
            } else {
                format!("{}/{name}", group.path)
            },
            offset: [0, 1].map(|axis| group.offset[axis] + own.offset[axis]),
            is_hidden: group.is_hidden || own.is_hidden,
            has_parallax: group.has_parallax || own.has_parallax,
        })
    }

    pub fn add_tiles(&mut self, place: Place, chunks: Vec<Chunk<'a>>) {
        self.add_layer(place, chunks, Vec::new());
    }

    /// Namesakes are numbered.
    fn add_layer(&mut self, mut place: Place, chunks: Vec<Chunk<'a>>, objects: Vec<Object>) {
        let stem = place.path.clone();
        while self.paths.contains_key(&place.path) {
            let number = self.paths.entry(stem.clone()).or_default();
            *number += 1;
            place.path = format!("{stem} ({number})");
        }
        self.paths.insert(place.path.clone(), 1);
        self.tile_layers.push(TileLayer { place, chunks, objects });
    }

    /// The map's first start that shows is the one that counts. The tilesets must be known.
    pub fn add_objects(&mut self, place: Place, objects: impl Iterator<Item = Object>) {
        let (mut holds_more, mut tiles) = (false, Vec::new());
        for object in objects {
            let of_tile =
                object.tile.and_then(|id| self.tile(id)).filter(|_| object.class.is_empty());
            let class = of_tile.map_or(&object.class, |tile| &tile.class);
            let is_start = is_start(&object.name) || is_start(class);
            self.has_templates |= object.has_template;
            if is_start && (object.is_hidden || place.is_hidden) {
                self.has_hidden_start = true;
            } else if is_start && self.start.is_none() {
                self.start = Some((place.clone(), object));
            } else if !is_start && object.tile.is_some() && !object.is_hidden {
                tiles.push(object);
            } else {
                holds_more = true;
            }
        }
        if tiles.is_empty() {
            self.other_layers.extend(holds_more.then_some(place.path));
        } else {
            self.add_layer(place, Vec::new(), tiles);
        }
    }

    pub fn tileset(&self, id: u32) -> Option<&Tileset> {
        self.tilesets.range(..=id & TILE_BITS).next_back().map(|(_, tileset)| tileset)
    }

    pub fn tile(&self, id: u32) -> Option<&TileNotes> {
        let (first, tileset) = self.tilesets.range(..=id & TILE_BITS).next_back()?;
        tileset.tiles.get(&((id & TILE_BITS) - first))
    }
}

pub fn heading(properties: Vec<Property>) -> Option<String> {
    properties
        .into_iter()
        .find(|it| it.name.eq_ignore_ascii_case(super::HEADING))
        .map(|it| it.value)
}
