//! The cells of a tile layer, in each of the ways that Tiled stores them.

use std::borrow::Cow;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use flate2::read::{GzDecoder, ZlibDecoder};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::file::Layer;
use super::map::TILE_BITS;
use super::{damaged, unsupported};
use crate::core::diagnostic::Diagnostic;
use crate::core::position::Size;
use crate::core::words::quoted;
use crate::language::tr;

/// A layer's cells, still packed: only the chosen layer is worth unpacking.
pub enum Data<'a> {
    /// Numbers between commas.
    Csv(Cow<'a, str>),
    Base64(String),
    /// An element whose children are one `<tile>` a cell.
    Elements(roxmltree::Node<'a, 'a>),
    /// It holds the encoding's name in quotes.
    UnknownEncoding(String),
}

/// In JSON a string is base64, and a list of numbers is CSV between brackets.
impl<'de: 'a, 'a> Deserialize<'de> for Data<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = <&RawValue>::deserialize(deserializer)?.get();
        let list = json.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(json);
        Ok(serde_json::from_str(json).map_or(Self::Csv(list.into()), Self::Base64))
    }
}

/// A rectangle of a layer's cells.
pub struct Chunk<'a> {
    /// The corner is in cells, across and down.
    pub corner: [f64; 2],
    pub size: Size,
    data: Option<&'a Data<'a>>,
    compression: &'a str,
}

impl<'a> Chunk<'a> {
    /// A chunk that gives no size has that of the `map`.
    pub fn all_of(layer: &'a Layer, map: Size) -> Vec<Self> {
        let chunk = |part: &'a Layer<'a>, x: f64, y: f64| Self {
            corner: [layer.x + x, layer.y + y],
            size: if part.height.min(part.width) > 0 {
                Size::new(part.height, part.width)
            } else {
                map
            },
            data: part.data.as_ref(),
            compression: layer.compression.as_deref().unwrap_or_default(),
        };
        match &layer.chunks {
            Some(chunks) => chunks.iter().map(|it| chunk(it, it.x, it.y)).collect(),
            None => vec![chunk(layer, 0.0, 0.0)],
        }
    }

    /// Returns the ids of the cells' tiles in reading order, with 0 for none.
    pub fn ids(&self) -> Result<Vec<u32>, Diagnostic> {
        let size = self.size;
        match self.data {
            None => gather(std::iter::empty(), size),
            Some(Data::Csv(text)) => gather(text.trim().split_terminator(',').map(number), size),
            Some(Data::Elements(data)) => {
                let tiles = data.children().filter(|child| child.has_tag_name("tile"));
                gather(tiles.map(|tile| tile.attribute("gid").map_or(Ok(0), number)), size)
            }
            Some(Data::Base64(text)) => {
                match unpack(text, self.compression, (size.area() + 1) * 4)?.as_chunks() {
                    (cells, []) => gather(cells.iter().map(|it| Ok(u32::from_le_bytes(*it))), size),
                    _ => Err(damaged(tr!("its data stops in the middle of a cell"))),
                }
            }
            Some(Data::UnknownEncoding(encoding)) => {
                Err(unsupported(tr!("its encoding {encoding} is not CSV or base64", encoding)))
            }
        }
    }
}

fn number(text: &str) -> Result<u32, Diagnostic> {
    text.trim()
        .parse()
        .map_err(|_| damaged(tr!("{word} is no tile number", word = quoted(text.trim()))))
}

fn gather(
    cells: impl Iterator<Item = Result<u32, Diagnostic>>,
    size: Size,
) -> Result<Vec<u32>, Diagnostic> {
    let limit = size.area();
    let tiles = cells.take(limit + 1).map(|cell| cell.map(|id| id & TILE_BITS));
    let tiles: Vec<_> = tiles.collect::<Result<_, _>>()?;
    if tiles.len() > limit {
        let message = tr!(
            "its data passes the limit of {n} cell that a {size} map has"
                | "its data passes the limit of {n} cells that a {size} map has" % limit,
            size
        );
        return Err(Diagnostic::error("too-large", message));
    }
    if tiles.len() < limit {
        return Err(damaged(tr!(
            "its data has {n} cell, and a {size} map needs {limit}"
                | "its data has {n} cells, and a {size} map needs {limit}" % tiles.len(),
            size,
            limit
        )));
    }
    Ok(tiles)
}

/// Stops at `most` bytes, however many the data would give.
fn unpack(text: &str, compression: &str, most: usize) -> Result<Vec<u8>, Diagnostic> {
    let letters: String = text.split_ascii_whitespace().collect();
    let packed = STANDARD_PAD_INDIFFERENT.decode(letters);
    let packed = packed.map_err(|_| damaged(tr!("its base64 data is damaged")))?;
    let source: Box<dyn Read> = match compression.trim().to_ascii_lowercase().as_str() {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        _ => {
            return Err(unsupported(tr!(
                "{compression} compression is not read; choose CSV, zlib or gzip as the Tile Layer Format \
                 in Tiled's Map Properties",
                compression = quoted(compression)
            )));
        }
    };
    let mut bytes = Vec::new();
    match source.take(most as u64).read_to_end(&mut bytes) {
        Ok(_) => Ok(bytes),
        Err(error) => Err(damaged(tr!(
            "its {compression} data is damaged: {error}",
            compression = compression.trim(),
            error = error.to_string()
        ))),
    }
}
