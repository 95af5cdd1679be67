//! Where unsaved work outlives a reload or a crash. `page/work.js` stores it, tries again after a
//! failure, and has the user told of that.
#![expect(clippy::unused_self, clippy::unnecessary_wraps, reason = "the desktop's signatures")]

use std::io;
use std::path::Path;

use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;

use super::{Data, host};
use crate::files::{Timestamp, Work};
use crate::language::{Text, tr};

/// A reload is common, so the page restores work without asking.
pub const ASKS_BEFORE_RESTORING: bool = false;

pub struct Store;

/// Unsaved work of a copy of the page that has ended.
pub struct Orphan {
    /// The error says why it cannot be read.
    pub work: Result<Work, Text>,
    name: String,
}

/// When a user's file was last written, to compare with the date of restored work.
pub async fn modified_at(path: &Path) -> Option<Timestamp> {
    let file = JsFuture::from(host::file_at(&path.to_string_lossy())).await.ok()?;
    let milliseconds = Reflect::get(&file, &"lastModified".into()).ok()?.as_f64()?;
    Some(milliseconds as Timestamp / 1000)
}

pub fn open(_data: &Data) -> io::Result<Store> {
    Ok(Store)
}

/// Says that an orphan's work is now kept under `number`. Its old record goes in the very step that
/// stores the new one, so that no reload finds both.
pub fn hand_over(orphan: &Orphan, number: u64) {
    host::rename_work(&orphan.name, &record_name(number));
}

/// The browser sorts records by name.
fn record_name(number: u64) -> String {
    format!("{number:020}")
}

impl Store {
    /// Replaces the work that is kept under `number`.
    pub fn keep(&self, number: u64, work: &Work) -> io::Result<()> {
        host::keep_work(&record_name(number), &work.to_json());
        Ok(())
    }

    pub fn forget(&self, number: u64) {
        host::forget_work(&record_name(number));
    }

    /// The orphans come in the order in which they were opened.
    pub fn orphans(&self) -> Vec<Orphan> {
        let orphan = |[name, record]: &[String; 2]| Orphan {
            work: Work::from_json(record),
            name: name.clone(),
        };
        host::take_inherited().as_chunks().0.iter().map(orphan).collect()
    }
}

impl Orphan {
    /// Returns where a person can find it.
    pub fn place(&self) -> String {
        tr!("the browser's storage").into()
    }

    /// Deletes the work for good. An orphan that is merely dropped is offered again.
    pub fn discard(&self) {
        host::forget_work(&self.name);
    }
}
