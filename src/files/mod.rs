//! Levels on disk: reading, safe saving, recovery, and the formats of other programs.

mod choices;
pub mod class;
mod draft;
pub mod drawing;
mod export;
mod format;
mod games;
mod google_snake;
pub mod hand_in;
mod import;
mod ldtk;
mod markup;
mod naming;
pub mod page;
mod pasted;
pub mod picture;
mod pixels;
mod read;
mod readers;
pub mod recovery;
pub mod replace;
pub mod replay;
mod seal;
pub mod share_code;
mod sokoban;
#[cfg(test)]
mod tests;
mod text;
mod tiled;
mod work;
mod write;

pub use choices::Choices;
pub use export::{Export, Exported, export_content, to_save};
pub use format::Format;
pub use import::{ImportError, Imported, Preview, import, import_to_edit};
pub use naming::{name_or_stem, named, natural_order, stem_of};
pub use pasted::import_pasted;
#[cfg(target_family = "wasm")]
pub use read::unreadable;
pub use read::{decode, read_bytes, read_stream};
pub use work::{Origin, Timestamp, Work, WorkKind};
pub use write::{Replaces, WriteError, is_stream, unless_missing, write_over, write_safely};
