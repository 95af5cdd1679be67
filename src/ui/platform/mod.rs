//! All that the window needs from the machine that it runs on.

mod desktop;

use std::path::PathBuf;
use std::pin::Pin;
use std::rc::Rc;

pub use desktop::{Data, Watcher, disk, fresh_seed, recovery};

pub struct Platform {
    /// Where settings, scores and unsaved work are kept, if there is such a place.
    pub data: Option<Data>,
    /// Without one, a path is typed.
    pub file_dialog: Option<FileDialog>,
}

/// Opens the system's dialog. The UI thread polls the answer, so it must never block.
pub type FileDialog = Rc<dyn Fn(FileQuestion) -> Pin<Box<dyn Future<Output = FileAnswer>>>>;

pub struct FileQuestion {
    pub title: String,
    pub folder: PathBuf,
    pub wanted: Wanted,
}

pub enum Wanted {
    One,
    Several,
    /// A file to write, with the name to suggest.
    New(String),
}

pub enum FileAnswer {
    /// Empty when the user cancelled. A file to write may be replaced: the dialog has asked.
    Chosen(Vec<PathBuf>),
    NoDialog,
}
