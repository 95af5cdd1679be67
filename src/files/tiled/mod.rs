//! Maps of the Tiled editor. The tiles of the chosen layers are the symbols, and an object called
//! `start` is the start. Other files, such as tilesets and templates, are never opened.

mod data;
mod json;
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
use crate::core::words::quoted;
use crate::language::{Text, tr};
use map::TiledMap;
pub use write::{TILE_FILE, tile_picture, write_json, write_xml};
pub use xml::document as xml_document;

/// The name or class of the object that marks the start, and its property for the heading.
const START: &str = "start";
const HEADING: &str = "heading";

pub fn read_json(text: &str, choices: &Choices) -> Result<Drawing, Diagnostic> {
    json::parse(text)?.drawing(choices)
}

pub fn read_xml(text: &str, choices: &Choices) -> Result<Drawing, Diagnostic> {
    xml_map::parse(&xml::document(text)?)?.drawing(choices)
}

impl TiledMap<'_> {
    fn drawing(&self, choices: &Choices) -> Result<Drawing, Diagnostic> {
        if !self.orientation.eq_ignore_ascii_case("orthogonal") {
            let orientation = quoted(&self.orientation);
            let message =
                tr!("the map is {orientation}; only orthogonal maps are read", orientation);
            return Err(unsupported(message));
        }
        if !self.is_infinite {
            self.frame_as_stated()?;
        }
        if self.tile_layers.is_empty() {
            return Err(damaged(tr!("the map has no tile layer")));
        }
        let paths: Vec<_> = self.tile_layers.iter().map(|it| it.place.path.clone()).collect();
        let mut drawing = Drawing::new(Legend::Tiles);
        drawing.layers = Layers::choose(paths, &choices.layers)?;
        drawing.warnings.extend(drawing.layers.left_out(self.other_layers.iter().cloned()));
        let layers: Vec<_> = drawing.layers.taken.iter().map(|&it| &self.tile_layers[it]).collect();

        let mut doubts = self.doubts.clone();
        let marker = self.marker(&mut doubts);
        let (frame, ids) = self.cells(&layers, marker.map(|it| it.cell), &mut doubts)?;
        if layers[0].place.is_hidden && choices.layers.is_empty() {
            let layer = shown_path(&layers[0].place.path);
            doubts
                .push(tr!("the layer {layer} is hidden in Tiled, and is read all the same", layer));
        }
        let start = marker.and_then(|it| it.start_in(frame, &mut doubts));
        let settings = settings::read(&self.properties, self.has_layer_properties, &mut doubts);
        drawing
            .warnings
            .extend(doubts.into_iter().map(|it| Diagnostic::warning("not-imported", it)));

        let cells: Vec<_> =
            ids.into_iter().map(|id| drawing.number(id)).collect::<Result<_, _>>()?;
        let board = drawing.push_board(frame.size, &cells)?;
        (board.start, board.settings) = (start, settings);
        self.explain(&mut drawing);
        Ok(drawing)
    }

    /// Any tile is a barrier, unless it marks the start.
    fn explain(&self, drawing: &mut Drawing) {
        for symbol in &mut drawing.symbols {
            let tile = symbol.name.parse().ok().and_then(|id| self.tile(id));
            symbol.label = tile.map(|tile| tile.class.clone()).unwrap_or_default();
            let heading = tile.and_then(|tile| tile.heading.as_ref()?.parse().ok());
            symbol.meaning = if symbol.name == "0" {
                Meaning::Free
            } else if is_start(&symbol.label) {
                Meaning::Start { rank: 1, heading: heading.unwrap_or(Direction::Right) }
            } else {
                Meaning::Barrier
            };
        }
    }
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
