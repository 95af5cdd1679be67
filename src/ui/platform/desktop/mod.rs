//! The platform of Linux, Windows and macOS.

mod data;
mod dialog;
pub mod disk;
pub mod recovery;
mod start;
mod threads;

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Platform;
use crate::core::diagnostic::Diagnostic;
use crate::files::hand_in::Entry;
use crate::language::{Language, Text};
pub use data::Data;
pub use start::run;
pub use threads::{Inbox, Outbox, Spawned, TaskHandle, assign, mailbox, queue_analysis, spawn};

pub const IS_BROWSER: bool = false;
const APP_ID: &str = "gridsmith";

impl Platform {
    /// [`run`] adds the file dialog, which needs the window.
    pub fn of_this_machine() -> Self {
        let named = std::env::var_os("GRIDSMITH_DATA");
        Self {
            data: Data::locate(named, eframe::storage_dir(APP_ID)),
            file_dialog: None,
            locales: sys_locale::get_locales().collect(),
            language: Language::chosen(),
        }
    }
}

/// Returns a seed that differs on every call.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Returns how many jobs a large piece of work should be split into. Here one job can start a
/// thread for each core.
pub fn jobs_at_once() -> usize {
    1
}

/// Returns whether the key for commands is Cmd, and not Ctrl.
pub fn has_cmd_key() -> bool {
    cfg!(target_os = "macos")
}

/// Opens the current task's file as a stream, and returns it with its length.
pub fn open_stream(path: &Path) -> io::Result<(impl Read + use<>, u64)> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    Ok((file, length))
}

/// Returns those of the current task's files and folders that lie at `paths`, as one entry.
pub fn given_entry(paths: &[PathBuf]) -> Result<Entry, Text> {
    Ok(Entry::together(paths.iter().map(|path| Entry::on_disk(path)).collect::<Result<_, _>>()?))
}

/// Returns the browser build, to publish a pack in.
pub fn page_source() -> Result<String, Diagnostic> {
    crate::files::page::read(None)
}

/// Returns the address that a share code is appended to, to make a link.
pub fn page_address() -> Option<String> {
    None
}

/// Returns whether this run began with a reload of the page.
pub fn is_reload() -> bool {
    false
}

/// A desktop has no Back button.
pub fn went_back(_is_in_level: bool) -> bool {
    false
}

/// Returns the share codes that have come with the page or by a link since the last call.
pub fn take_shared_codes() -> Vec<String> {
    Vec::new()
}
