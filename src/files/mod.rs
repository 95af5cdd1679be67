//! Levels on disk: reading, safe saving, recovery, and the formats of other programs.

mod barriers;
mod export;
mod format;
mod google_snake;
mod import;
pub mod picture;
mod read;
pub mod recovery;
#[cfg(test)]
mod tests;
mod text_grid;
mod tiled;
mod write;

pub use export::{Export, export};
pub use format::Format;
pub use import::{ImportError, Imported, import};
pub use read::{Stamp, decode, decode_borrowing, read_bytes, read_stream};
pub use tiled::listed as listed_layers;
pub use write::{write_safely, write_safely_with};
