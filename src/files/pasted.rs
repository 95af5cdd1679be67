//! Pasted text as a level: a whole file, or cells that were copied from a board.

use super::games::level_of_cells;
use super::{Choices, Format, ImportError, Imported, import_to_edit};
use crate::core::level::Kind;

/// Some cells fit several games, as dots do. They go to `preferred` then.
pub fn import_pasted(text: &str, preferred: Kind) -> Result<Imported, ImportError> {
    let cells = |kind| {
        let content = level_of_cells(text, kind)?.into();
        Some(Imported { content, format: Format::TextGrid, warnings: Vec::new() })
    };
    let any_cells = || [preferred].into_iter().chain(Kind::ALL).find_map(cells);
    match import_to_edit(text.as_bytes(), Choices::NONE) {
        // Another game's cells can pass for a maze with odd letters.
        Ok(file) if file.warnings.iter().any(|it| it.code == "other-symbols") => {
            Ok(any_cells().unwrap_or(file))
        }
        Ok(file) if file.content.levels()[0].kind() == preferred => Ok(file),
        Ok(file) => Ok(cells(preferred).unwrap_or(file)),
        Err(error) => any_cells().ok_or(error),
    }
}
