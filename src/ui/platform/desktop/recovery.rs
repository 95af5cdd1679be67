//! Where unsaved work outlives a crash.

use std::io;

use super::Data;
pub use crate::files::recovery::{Orphan, Store};

/// A crash is rare here, and its work may be meant for another window.
pub const ASKS_BEFORE_RESTORING: bool = true;

pub fn open(data: &Data) -> io::Result<Store> {
    Store::open(&data.folder().join("recovery"))
}
