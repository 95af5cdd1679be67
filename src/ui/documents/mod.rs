//! Documents, and everything that happens between them and the disk.

mod chooser;
mod desk;
mod document;
mod history_list;
mod opening;
mod path_form;
mod prompts;
mod recovery;
mod saving;
#[cfg(test)]
mod tests;
mod watcher;

pub use desk::Desk;
pub use document::{AnyDocument, Document, Incoming, Origin, next_revision};
pub use history_list::history_list;
pub use opening::file_name;
