//! Maps of the Tiled editor. The tiles of the chosen layers are the symbols, and an object called
//! `start` is the start. Other files, such as tilesets and templates, are never opened.

mod data;
mod file;
mod map;
mod settings;
mod start;
mod tiles;
mod write;
mod xml;
mod xml_map;

use super::Choices;
use super::choices::{Layers, shown_path};
use super::drawing::{Drawing, Legend, Meaning};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::level::json;
use crate::core::words::quoted;
use crate::language::{Text, tr};
use file::{MapFile, Object};
use map::TiledMap;
pub use write::{TILE_FILE, tile_picture, write_json, write_xml};
pub use xml::document as xml_document;

/// The name or class of the object that marks the start, and its property for the heading.
const START: &str = "start";
const HEADING: &str = "heading";

pub fn read_json(text: &str, choices: &Choices) -> Result<Drawing, Diagnostic> {
    drawing(&json::parse(text)?, choices, Vec::new())
}

pub fn read_xml(text: &str, choices: &Choices) -> Result<Drawing, Diagnostic> {
    let document = xml::document(text)?;
    let (file, remark) = xml_map::parse(document.root_element())?;
    drawing(&file, choices, Vec::from_iter(remark))
}

/// `remarks` name what is not carried over, and become warnings.
fn drawing(
    file: &MapFile,
    choices: &Choices,
    mut remarks: Vec<Text>,
) -> Result<Drawing, Diagnostic> {
    let map = TiledMap::new(file)?;
    if let Some(other) =
        file.orientation.as_ref().filter(|it| !it.eq_ignore_ascii_case("orthogonal"))
    {
        let orientation = quoted(other);
        let message = tr!("the map is {orientation}; only orthogonal maps are read", orientation);
        return Err(unsupported(message));
    }
    if !map.is_infinite {
        map.frame_as_stated()?;
    }
    if map.tile_layers.is_empty() {
        return Err(damaged(tr!("the map has no tile layer")));
    }
    let paths: Vec<_> = map.tile_layers.iter().map(|it| it.place.path.clone()).collect();
    let mut drawing = Drawing::new(Legend::Tiles);
    drawing.layers = Layers::choose(paths, &choices.layers)?;
    drawing.warnings.extend(drawing.layers.left_out(map.other_layers.iter().cloned()));
    let layers: Vec<_> = drawing.layers.taken.iter().map(|&it| &map.tile_layers[it]).collect();

    let marker = map.marker(&mut remarks);
    let (frame, ids) = map.cells(&layers, marker.map(|it| it.cell), &mut remarks)?;
    if layers[0].place.is_hidden && choices.layers.is_empty() {
        let layer = shown_path(&layers[0].place.path);
        remarks.push(tr!("the layer {layer} is hidden in Tiled, and is read all the same", layer));
    }
    let cells: Vec<_> = ids.into_iter().map(|id| drawing.number(id)).collect::<Result<_, _>>()?;
    let board = drawing.push_board(frame.size, &cells)?;
    board.start = marker.and_then(|it| it.start_in(frame, &mut remarks));
    board.settings = settings::read(&file.properties, &mut remarks);
    if map.has_layer_properties {
        remarks.push(tr!("the custom properties of layers are not carried over"));
    }
    drawing.warnings.extend(remarks.into_iter().map(|it| Diagnostic::warning("not-imported", it)));

    // Any tile is a barrier, unless it marks the start.
    for symbol in &mut drawing.symbols {
        let tile = symbol.name.parse().ok().and_then(|id| map.tile(id));
        symbol.label = tile.map_or("", Object::class).into();
        let heading = tile.and_then(|tile| tile.heading()?.parse().ok());
        symbol.meaning = if symbol.name == "0" {
            Meaning::Free
        } else if is_start(&symbol.label) {
            Meaning::Start { rank: 1, heading: heading.unwrap_or(Direction::Right) }
        } else {
            Meaning::Barrier
        };
    }
    Ok(drawing)
}

fn is_start(label: &str) -> bool {
    label.trim().eq_ignore_ascii_case(START)
}

fn unsupported(message: Text) -> Diagnostic {
    Diagnostic::error("unsupported-tiled", message)
}

fn damaged(message: Text) -> Diagnostic {
    Diagnostic::error("bad-tiled", message)
}

fn not_a_map(what: &str) -> Diagnostic {
    unsupported(tr!("this is a {what}, and a Tiled map is needed", what = quoted(what)))
}
