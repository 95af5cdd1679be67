//! All that the window needs from the machine that it runs on. The two halves, `desktop` and
//! `browser`, have the same functions.

#[cfg(test)]
mod loader_sentences;
mod task;
mod tracker;
mod watcher;

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

use std::path::PathBuf;
use std::pin::Pin;
use std::rc::Rc;

use crate::language::Language;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use task::{Reporter, Task, TaskMessage};
pub use tracker::{Failure, PendingWork, WorkTracker};
pub use watcher::Watcher;
/// The standard library's clock traps in a browser.
pub use web_time::Instant;

#[derive(Default)]
pub struct Platform {
    /// Settings, scores and unsaved work are kept here, if there is such a place.
    pub data: Option<Data>,
    /// Without a dialog, the user types a path.
    pub file_dialog: Option<FileDialog>,
    /// The user's locales, such as `pt-BR`, the most wanted first.
    pub locales: Vec<String>,
    /// The language that the command line asked for.
    pub language: Option<Language>,
}

/// Opens the system's dialog. The UI thread polls the answer, so it must never block.
pub type FileDialog = Rc<dyn Fn(FileQuestion) -> Pin<Box<dyn Future<Output = FileAnswer>>>>;

pub struct FileQuestion {
    pub title: String,
    pub folder: PathBuf,
    pub wanted: DialogKind,
}

#[derive(Clone)]
pub enum DialogKind {
    One,
    Several,
    Folder,
    /// A file to write, with the name to suggest.
    New(String),
}

pub enum FileAnswer {
    /// Empty when the user cancelled. A file to write may be replaced: the dialog has asked.
    Chosen(Vec<PathBuf>),
    NoDialog,
}

/// How the page's save dialog ended. That dialog empties the file that is chosen, so it is given
/// the bytes beforehand and fills the file itself.
#[derive(Debug)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only the page has it"))]
pub enum Delivery {
    Written(PathBuf),
    /// The chosen file holds again what the page last saw in it. Without a cause, it was one of
    /// those that were to be kept.
    PutBack(PathBuf, Option<std::io::Error>),
    /// Nothing could be written to the chosen file.
    LeftEmpty(PathBuf, std::io::Error),
    /// The user's last click or key is too long ago for the browser to open a dialog.
    NeedsClick,
    Cancelled,
}
