//! The cells of a tile layer, in each of the ways that Tiled stores them.

use std::borrow::Cow;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use flate2::read::{GzDecoder, ZlibDecoder};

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
    Base64 {
        text: String,
        compression: String,
    },
    /// An element whose children are one `<tile>` a cell.
    Elements(roxmltree::Node<'a, 'a>),
    /// With its name in quotes.
    UnknownEncoding(String),
}

impl Data<'_> {
    pub fn base64(text: String, compression: &str) -> Self {
        // Every chunk gets a copy.
        Self::Base64 {
            text,
            compression: compression[..compression.floor_char_boundary(50)].to_owned(),
        }
    }

    /// The ids of the cells' tiles in reading order, 0 for none.
    pub fn ids(&self, size: Size) -> Result<Vec<u32>, Diagnostic> {
        match self {
            Self::Csv(text) => gather(text.trim().split_terminator(',').map(number), size),
            Self::Elements(data) => {
                let tiles = data.children().filter(|child| child.has_tag_name("tile"));
                gather(tiles.map(|tile| tile.attribute("gid").map_or(Ok(0), number)), size)
            }
            Self::Base64 { text, compression } => {
                let bytes = unpack(text, compression, (size.area() + 1) * 4)?;
                match bytes.as_chunks() {
                    (cells, []) => gather(cells.iter().map(|it| Ok(u32::from_le_bytes(*it))), size),
                    _ => Err(damaged(tr!("its data stops in the middle of a cell"))),
                }
            }
            Self::UnknownEncoding(encoding) => {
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
    let tiles: Vec<_> = cells
        .take(size.area() + 1)
        .map(|cell| cell.map(|id| id & TILE_BITS))
        .collect::<Result<_, _>>()?;
    let limit = size.area();
    if tiles.len() > size.area() {
        let message = tr!(
            "its data passes the limit of {n} cell that a {size} map has"
                | "its data passes the limit of {n} cells that a {size} map has" % limit,
            size
        );
        return Err(Diagnostic::error("too-large", message));
    }
    if tiles.len() < size.area() {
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
