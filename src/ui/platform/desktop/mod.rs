//! The platform of Linux, Windows and macOS.

mod data;
mod dialog;
pub mod disk;
pub mod recovery;
mod watcher;

use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

use super::Platform;
pub use data::Data;
pub use watcher::Watcher;

impl Platform {
    pub fn of_this_machine(app_id: &str) -> Self {
        let named = std::env::var_os("GRIDSMITH_DATA");
        Self {
            data: Data::locate(named, eframe::storage_dir(app_id)),
            file_dialog: Some(Rc::new(dialog::ask)),
        }
    }
}

/// A seed that differs on every call.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
