use std::pin::Pin;

use js_sys::Array;

use super::host;
use crate::ui::platform::{DialogKind, FileAnswer, FileQuestion};

pub fn ask(question: FileQuestion) -> Pin<Box<dyn Future<Output = FileAnswer>>> {
    Box::pin(async move {
        let paths = match question.wanted {
            DialogKind::One => host::pick_files(false).await,
            DialogKind::Several => host::pick_files(true).await,
            DialogKind::Folder => host::pick_folder().await,
            // The dialog for that empties the file, so only `disk::deliver` may open it.
            DialogKind::New(_) => return FileAnswer::NoDialog,
        };
        let Ok(paths) = paths else { return FileAnswer::NoDialog };
        let paths = Array::from(&paths).into_iter().filter_map(|path| path.as_string());
        FileAnswer::Chosen(paths.map(Into::into).collect())
    })
}
