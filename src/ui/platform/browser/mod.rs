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
pub use data::Data;
pub use jobs::{Assignment, assign, open_stream};
pub use start::run;
pub use threads::{Inbox, Outbox, Spawned, mailbox, spawn, take_turn};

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

/// A seed that differs on every call.
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 2_f64.powi(53)) as u64
}

/// Whether the key for commands is Cmd, and not Ctrl.
pub fn has_cmd_key() -> bool {
    thread_local!(static SYSTEM: OperatingSystem = OperatingSystem::from_user_agent(&host::user_agent()));
    SYSTEM.with(OperatingSystem::is_mac)
}
