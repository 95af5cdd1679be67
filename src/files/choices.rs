//! What a user says about a file that can be read in several ways.

use serde::{Deserialize, Serialize};

use super::ImportError;
use crate::core::diagnostic::Diagnostic;
use crate::core::words::{all_of, quoted};
use crate::language::{Text, tr};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// The layer of a Tiled map or an `.ldtk` project that holds the barriers.
    pub layer: Option<String>,
    /// The names of the symbols that are barriers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub walls: Option<Vec<String>>,
}

impl Choices {
    pub const NONE: &Self = &Self { layer: None, walls: None };

    /// Finds the chosen path in `paths`, or else the only layer with that name in any letter case.
    pub(super) fn layer_among(&self, paths: &[String]) -> Result<usize, ImportError> {
        let wanted = match (&self.layer, paths) {
            (None, [_]) => return Ok(0),
            (None, _) => return Err(ImportError::ChooseLayer(paths.to_vec())),
            (Some(wanted), _) => wanted,
        };
        if let Some(exact) = paths.iter().position(|path| path == wanted) {
            return Ok(exact);
        }
        let ending = format!("/{}", wanted.trim()).to_lowercase();
        let is_alike =
            |index: &usize| format!("/{}", paths[*index]).to_lowercase().ends_with(&ending);
        match (0..paths.len()).filter(is_alike).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [] => {
                let (wanted, paths) = (quoted(wanted), listed_layers(paths));
                let message =
                    tr!("the map has no tile layer {wanted}, but it has {paths}", wanted, paths);
                Err(Diagnostic::error("no-such-layer", message).into())
            }
            ref alike => {
                Err(ImportError::ChooseLayer(alike.iter().map(|&it| paths[it].clone()).collect()))
            }
        }
    }
}

/// Lists the layers to choose from, for a message.
pub fn listed_layers(paths: &[String]) -> Text {
    first_few(paths.iter().map(|path| shown_path(path)), 30)
}

/// Warns that the other layers are not imported.
pub(super) fn other_layers(chosen: &str, others: &[&String]) -> Option<Diagnostic> {
    let message = tr!(
        "only the layer {chosen} is carried over, not {others}",
        chosen = shown_path(chosen),
        others = first_few(others.iter().map(|path| shown_path(path)), 5)
    );
    (!others.is_empty()).then(|| Diagnostic::warning("not-imported", message))
}

/// A long path keeps its end, which tells it from its neighbours.
pub(super) fn shown_path(path: &str) -> Text {
    const LONGEST: usize = 60;
    Text::verbatim(match path.char_indices().nth_back(LONGEST) {
        Some((cut, _)) => format!("`…{}`", &path[cut..]),
        None => format!("`{path}`"),
    })
}

/// Makes a list that stays short, as in `a, b and 7 more`.
pub(super) fn first_few(items: impl ExactSizeIterator<Item = Text>, most: usize) -> Text {
    let count = items.len().saturating_sub(most);
    let named = Text::join(items.take(most), ", ");
    if count == 0 {
        named
    } else {
        all_of(vec![named, tr!("after a list" => "{count} more", count)])
    }
}
