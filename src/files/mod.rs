//! Levels on disk: reading, safe saving, recovery, and the formats of other programs.

mod barriers;
mod draft;
mod export;
mod format;
mod google_snake;
mod import;
mod naming;
pub mod page;
mod pasted;
pub mod picture;
mod read;
pub mod recovery;
pub mod replay;
pub mod share_code;
#[cfg(test)]
mod tests;
mod text_grid;
mod tiled;
mod work;
mod write;

pub use export::{Export, export_content, to_save};
pub use format::Format;
pub use import::{ImportError, Imported, import, import_to_edit};
pub use naming::{levels_for_pack, natural_order, stem_of};
pub use pasted::import_pasted;
#[cfg(target_family = "wasm")]
pub use read::unreadable;
pub use read::{decode, decode_borrowing, read_bytes, read_stream};
pub use tiled::listed as listed_layers;
pub use work::{Origin, Work};
pub use write::{Replaces, WriteError, is_stream, write_over, write_safely};
