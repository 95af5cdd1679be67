//! Where unsaved work outlives a crash.

use std::io;
use std::path::Path;

use super::Data;
pub use crate::files::recovery::{Orphan, Store};
use crate::files::{self, Timestamp};

/// A crash is rare here, and its work may be meant for another window.
pub const ASKS_BEFORE_RESTORING: bool = true;

/// When a user's file was last written, to compare with the date of restored work.
#[expect(clippy::unused_async, reason = "a browser's disk has to be waited for")]
pub async fn modified_at(path: &Path) -> Option<Timestamp> {
    files::recovery::modified_at(path)
}

pub fn open(data: &Data) -> io::Result<Store> {
    Store::open(&data.folder().join("recovery"))
}

/// Says that an orphan's work is now kept under `number`. Nothing has to be done here: the old record
/// is discarded as soon as the new one is on disk.
pub fn hand_over(_orphan: &Orphan, _number: u64) {}
