//! Maps of the Tiled editor. Any tile of one tile layer is a barrier, and an object called `start`
//! is the start. Tilesets are never opened.

mod data;
mod json;
mod layers;
mod write;
mod xml;

use super::{Format, ImportError, Imported, barriers};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::limits::MAX_SIDE;
use crate::core::position::{Position, Size};
use crate::core::snake::Start;
use crate::core::words::{printable, quoted};
use crate::language::{Text, tr};
use layers::Layers;
pub use layers::listed;
pub use write::write;

/// The name or class of the object that marks the start, and its property for the heading.
const START: &str = "start";
const HEADING: &str = "heading";

/// A map as both of Tiled's formats give it.
struct TiledMap<'a> {
    orientation: String,
    infinite: bool,
    size: Size,
    /// A tile's width and height in pixels, in which objects are placed.
    tile: (f64, f64),
    layers: Layers<'a>,
}

/// An object that marks the start. Its place and extent are in pixels.
struct Marker {
    corner: (f64, f64),
    extent: (f64, f64),
    /// A tile object hangs from its lower corner, and every other from its upper one.
    is_tile: bool,
    heading: Option<String>,
}

pub fn read_json(text: &str, layer: Option<&str>) -> Result<Imported, ImportError> {
    json::parse(text)?.import(Format::TiledJson, layer)
}

pub fn read_xml(text: &str, layer: Option<&str>) -> Result<Imported, ImportError> {
    xml::parse(&xml::document(text)?)?.import(Format::TiledXml, layer)
}

impl TiledMap<'_> {
    fn import(&self, format: Format, layer: Option<&str>) -> Result<Imported, ImportError> {
        if !self.orientation.eq_ignore_ascii_case("orthogonal") {
            let orientation = quoted(&self.orientation);
            let message =
                tr!("the map is {orientation}; only orthogonal maps are read", orientation);
            return Err(unsupported(message).into());
        }
        if self.infinite {
            let message = tr!("the map is infinite; untick Infinite in Tiled's Map Properties");
            return Err(unsupported(message).into());
        }
        let size = Size::checked(self.size.rows, self.size.cols, MAX_SIDE)?;
        let (path, data) = self.layers.choose(layer)?;
        let tiles = data.tiles(size).map_err(|problem| Diagnostic {
            message: tr!(
                "layer `{layer}`: {cause}",
                layer = printable(path),
                cause = problem.message
            ),
            ..problem
        })?;
        let mut warnings: Vec<_> = self.layers.dropped_beside(path).into_iter().collect();
        if self.layers.have_properties {
            let message =
                tr!("the custom properties of the map and its layers are not carried over");
            warnings.push(Diagnostic::warning("not-imported", message));
        }
        let start = self.layers.start.as_ref().and_then(|marker| {
            let ignored = |cause| tr!("the start object is not carried over: {cause}", cause);
            let warning = |cause| Diagnostic::warning("not-imported", ignored(cause));
            self.start(marker).map_err(|cause| warnings.push(warning(cause))).ok()
        });
        Ok(barriers::imported(format, Grid::from_slice(size, &tiles), start, warnings))
    }

    fn start(&self, marker: &Marker) -> Result<Start, Text> {
        let (width, height) = marker.extent;
        let col = (marker.corner.0 + width / 2.0) / self.tile.0;
        let row =
            (marker.corner.1 + height / if marker.is_tile { -2.0 } else { 2.0 }) / self.tile.1;
        let at = Position::new(row as usize, col as usize);
        if !(row >= 0.0 && col >= 0.0 && self.size.contains(at)) {
            return Err(tr!("it lies off the map"));
        }
        let heading = marker.heading.as_deref().map_or(Ok(Direction::Right), str::parse)?;
        Ok(Start { at, heading })
    }
}

fn is_start(labels: [&str; 3]) -> bool {
    labels.iter().any(|label| label.trim().eq_ignore_ascii_case(START))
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
