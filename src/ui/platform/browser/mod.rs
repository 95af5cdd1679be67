//! The platform of the page. Its JavaScript is in `page/`.

mod data;
mod dialog;
pub mod disk;
mod host;
mod input;
mod jobs;
mod mirror;
pub mod recovery;
mod start;
mod threads;

use std::rc::Rc;

use egui::os::OperatingSystem;

use super::Platform;
use crate::core::diagnostic::Diagnostic;
pub use data::Data;
pub use jobs::{TaskHandle, assign, given_entry, open_stream};
pub use start::run;
pub use threads::{Inbox, Outbox, Spawned, mailbox, queue_analysis, spawn};

pub const IS_BROWSER: bool = true;

impl Platform {
    pub fn of_this_machine() -> Self {
        Self {
            data: Some(Data),
            file_dialog: Some(Rc::new(dialog::ask)),
            locales: host::languages(),
            language: None,
        }
    }
}

/// Returns a seed that differs on every call.
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 2_f64.powi(53)) as u64
}

/// Returns how many jobs a large piece of work should be split into. Each has a memory of its own,
/// of which a phone with eight cores may have little.
pub fn jobs_at_once() -> usize {
    host::cores().clamp(1, 4)
}

/// Returns whether the key for commands is Cmd, and not Ctrl.
pub fn has_cmd_key() -> bool {
    thread_local!(static SYSTEM: OperatingSystem = OperatingSystem::from_user_agent(&host::user_agent()));
    SYSTEM.with(OperatingSystem::is_mac)
}

/// Returns the browser build, to publish a pack in.
#[expect(clippy::unnecessary_wraps, reason = "a desktop may lack it")]
pub fn page_source() -> Result<String, Diagnostic> {
    Ok(host::page_source())
}

/// Returns the address that a share code is appended to, to make a link.
#[expect(clippy::unnecessary_wraps, reason = "a desktop has none")]
pub fn page_address() -> Option<String> {
    Some(host::page_address())
}

/// Returns whether this run began with a reload of the page.
pub fn is_reload() -> bool {
    host::is_reload()
}

/// Returns whether the browser's Back button has left the level. Call it in every frame.
pub fn went_back(is_in_level: bool) -> bool {
    host::went_back(is_in_level)
}

/// Returns the share codes that have come with the page or by a link since the last call.
pub fn take_shared_codes() -> Vec<String> {
    host::take_shared_codes()
}
