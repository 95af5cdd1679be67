//! Pasted text as a level: a whole file, or cells that were copied from a board.

use super::games::level_of_cells;
use super::{Choices, Format, ImportError, Imported, import_to_edit};
use crate::core::level::{Content, Kind};

/// Some cells fit several games, as dots do. They go to `preferred` then.
pub fn import_pasted(
    text: &str,
    choices: &Choices,
    preferred: Kind,
) -> Result<Imported<Content>, ImportError> {
    if choices != Choices::NONE {
        return import_to_edit(text.as_bytes(), choices);
    }
    let cells = |kind| {
        let level = level_of_cells(text, kind)?.into();
        Some(Imported { level, format: Format::TextGrid, warnings: Vec::new() })
    };
    let any_cells = || [preferred].into_iter().chain(Kind::ALL).find_map(cells);
    match import_to_edit(text.as_bytes(), choices) {
        // Another game's cells can pass for a maze with odd letters.
        Ok(file) if file.warnings.iter().any(|it| it.code == "other-symbols") => {
            Ok(any_cells().unwrap_or(file))
        }
        Ok(file) if file.level.levels()[0].kind() == preferred => Ok(file),
        Ok(file) => Ok(cells(preferred).unwrap_or(file)),
        Err(error) => any_cells().ok_or(error),
    }
}
