//! What a user says about a file that can be read in several ways.

use serde::{Deserialize, Deserializer, Serialize};

use super::Format;
use super::drawing::Crop;
use crate::core::bomber::MAX_PLAYERS;
use crate::core::diagnostic::Diagnostic;
use crate::core::position::{Position, Size};
use crate::core::words::{all_of, printable, quoted};
use crate::language::{Text, tr};

/// Each field is a flag of `check` and `convert`, and a control of the window's preview. Symbols
/// go by their names, so that the choices still hold after the file has been edited.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub from: Option<Format>,
    /// The layers of a Tiled map or an `.ldtk` project that hold the barriers.
    #[serde(alias = "layer", deserialize_with = "one_or_several")]
    pub layers: Vec<String>,
    pub crop: Option<Crop>,
    /// How many cells the cropped part has.
    pub size: Option<Size>,
    pub walls: Option<Vec<String>>,
    pub stones: Vec<String>,
    /// The symbol of the snake's start, or those of an arena's players.
    pub starts: Vec<String>,
    /// The start's cell, where no symbol marks it.
    pub start_at: Option<Position>,
    /// Whether to make a Bomberman arena, and not a Snake map.
    pub is_arena: bool,
    /// Whether the suggestion is taken for whatever the other choices leave open.
    pub accepts: bool,
}

impl Choices {
    pub const NONE: &Self = &Self {
        from: None,
        layers: Vec::new(),
        crop: None,
        size: None,
        walls: None,
        stones: Vec::new(),
        starts: Vec::new(),
        start_at: None,
        is_arena: false,
        accepts: false,
    };

    /// Returns how many starts a board can take.
    pub fn most_starts(&self) -> usize {
        if self.is_arena { MAX_PLAYERS.into() } else { 1 }
    }
}

/// Earlier releases stored one layer, or null.
fn one_or_several<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Several(Vec<String>),
        One(Option<String>),
    }
    Ok(match Stored::deserialize(deserializer)? {
        Stored::Several(layers) => layers,
        Stored::One(layer) => layer.into_iter().collect(),
    })
}

/// The layers of a file that could hold barriers.
#[derive(Debug, Clone, Default)]
pub struct Layers {
    pub paths: Vec<String>,
    /// The places in `paths` of those that are read, from the lowest to the topmost.
    pub taken: Vec<usize>,
    /// Whether `taken` is only a suggestion.
    pub is_in_doubt: bool,
}

impl Layers {
    /// A layer is wanted by its path, or by a name in any letter case that only one layer has.
    pub(super) fn choose(paths: Vec<String>, wanted: &[String]) -> Result<Self, Diagnostic> {
        let mut is_in_doubt = wanted.is_empty() && paths.len() > 1;
        let mut taken = if wanted.is_empty() { suggested(&paths) } else { Vec::new() };
        for name in wanted {
            let ending = format!("/{}", name.trim()).to_lowercase();
            let is_alike =
                |index: &usize| format!("/{}", paths[*index]).to_lowercase().ends_with(&ending);
            let found: Vec<_> = match paths.iter().position(|path| path == name) {
                Some(exact) => vec![exact],
                None => (0..paths.len()).filter(is_alike).collect(),
            };
            if found.is_empty() {
                let (wanted, paths) = (quoted(name), listed(&paths, 30));
                let message =
                    tr!("the map has no tile layer {wanted}, but it has {paths}", wanted, paths);
                return Err(Diagnostic::error("no-such-layer", message));
            }
            is_in_doubt |= found.len() > 1;
            taken.extend(found);
        }
        taken.sort_unstable();
        taken.dedup();
        Ok(Self { paths, taken, is_in_doubt })
    }

    pub fn taken_paths(&self) -> Vec<String> {
        self.taken.iter().map(|&index| self.paths[index].clone()).collect()
    }

    /// Warns of the layers that are not read, among them those of `other_kinds`.
    pub(super) fn left_out(&self, other_kinds: impl Iterator<Item = String>) -> Option<Diagnostic> {
        let taken = self.taken_paths();
        let others = self.paths.iter().filter(|path| !taken.contains(path)).cloned();
        let others: Vec<_> = others.chain(other_kinds).collect();
        let message = tr!(
            "only the layer {chosen} is carried over, not {others}"
                | "only the layers {chosen} are carried over, not {others}" % taken.len(),
            chosen = listed(&taken, 5),
            others = listed(&others, 5)
        );
        (!others.is_empty()).then(|| Diagnostic::warning("not-imported", message))
    }
}

pub(super) fn check_layer_count(layers: usize) -> Result<(), Diagnostic> {
    const MAX_LAYERS: usize = 1000;
    if layers <= MAX_LAYERS {
        return Ok(());
    }
    let message = tr!("the map passes the limit of {limit} layers", limit = MAX_LAYERS);
    Err(Diagnostic::error("too-large", message))
}

/// Cuts a name short, since every path repeats the names of its groups.
pub(super) fn layer_name(name: &str) -> String {
    printable(&name[..name.floor_char_boundary(200)])
}

/// Suggests the layers that are named as walls, or else all above the lowest, which is the floor.
fn suggested(paths: &[String]) -> Vec<usize> {
    let words = ["wall", "solid", "colli", "barri", "block", "obst", "rock", "parede", "muro"];
    let is_wall = |index: &usize| words.iter().any(|it| paths[*index].to_lowercase().contains(it));
    let walls: Vec<_> = (0..paths.len()).filter(is_wall).collect();
    if walls.is_empty() { (usize::from(paths.len() > 1)..paths.len()).collect() } else { walls }
}

pub(super) fn listed(paths: &[String], most: usize) -> Text {
    first_few(paths.iter().map(|path| shown_path(path)), most)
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
