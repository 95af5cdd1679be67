//! The system's file dialog.

use std::pin::Pin;
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use crate::ui::platform::{DialogKind, FileAnswer, FileQuestion};

/// rfd answers a missing dialog just as it does Cancel, but no person cancels this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(600);

/// `dialog` already knows its parent window.
pub fn ask(
    dialog: AsyncFileDialog,
    question: FileQuestion,
) -> Pin<Box<dyn Future<Output = FileAnswer>>> {
    let dialog = dialog.set_title(question.title).set_directory(question.folder);
    Box::pin(async move {
        let asked = Instant::now();
        let files: Vec<FileHandle> = match question.wanted {
            DialogKind::One => dialog.pick_file().await.into_iter().collect(),
            DialogKind::Several => dialog.pick_files().await.unwrap_or_default(),
            DialogKind::Folder => dialog.pick_folder().await.into_iter().collect(),
            DialogKind::New(name) => {
                dialog.set_file_name(name).save_file().await.into_iter().collect()
            }
        };
        if files.is_empty() && asked.elapsed() < QUICKEST_CANCEL {
            return FileAnswer::NoDialog;
        }
        FileAnswer::Chosen(files.iter().map(|file| file.path().to_owned()).collect())
    })
}
