mod export;
mod recovery;
mod saved_by_people;
mod text;
mod tiled;
mod write;

use super::export::export;
use super::*;
use crate::core::diagnostic::Diagnostic;
use crate::core::snake::Map;

/// For a file of one level.
fn import(text: &str, layer: Option<&str>) -> Result<Imported, ImportError> {
    let Imported { level, format, warnings } = super::import(text, layer)?;
    Ok(Imported { level: level.levels()[0].clone(), format, warnings })
}

/// A Snake map, and the codes of its import's warnings.
fn read_map(text: &str, layer: Option<&str>) -> (Map, Vec<&'static str>) {
    let Imported { level, warnings, .. } = import(text, layer).unwrap();
    (level.try_into().unwrap(), warnings.iter().map(Diagnostic::code).collect())
}

fn rows(map: &Map) -> Vec<String> {
    map.grid.to_rows(|tile| tile.symbol())
}

fn refusal(text: &str) -> Diagnostic {
    match import(text, None) {
        Err(ImportError::Unreadable(problem)) => problem,
        other => panic!("{other:?}"),
    }
}
