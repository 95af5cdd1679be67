//! A map's layers, taken out of their groups, and the choice of one.

use super::data::Data;
use super::{Marker, damaged};
use crate::core::diagnostic::Diagnostic;
use crate::core::words::{printable, quoted};
use crate::files::ImportError;
use crate::language::{Text, tr};

const MAX_LAYERS: usize = 1000;
/// Bytes of a layer's or group's name. Every path repeats the names of its groups.
const LONGEST_NAME: usize = 200;

#[derive(Default)]
pub struct Layers<'a> {
    /// Each under a path of its own, such as `Cave/Walls`.
    tiles: Vec<(String, Data<'a>)>,
    /// The paths of layers with images or objects.
    others: Vec<String>,
    pub(super) start: Option<Marker>,
    /// Whether the map or a layer has custom properties.
    pub have_properties: bool,
    count: usize,
}

impl<'a> Layers<'a> {
    /// Counts a layer or group, and gives its path. `group` is empty at the top.
    pub fn enter(&mut self, group: &str, name: &str) -> Result<String, Diagnostic> {
        self.count += 1;
        if self.count > MAX_LAYERS {
            let message = tr!("the map passes the limit of {limit} layers", limit = MAX_LAYERS);
            return Err(Diagnostic::error("too-large", message));
        }
        let name = printable(name[..name.floor_char_boundary(LONGEST_NAME)].trim());
        let name = if name.is_empty() { "unnamed" } else { &name };
        Ok(if group.is_empty() { name.to_owned() } else { format!("{group}/{name}") })
    }

    pub fn add_tiles(&mut self, path: &str, data: Data<'a>) {
        let mut number = 1 + self.tiles.iter().filter(|(other, _)| is_copy(other, path)).count();
        let mut unique = path.to_owned();
        while self.tiles.iter().any(|(other, _)| *other == unique) {
            unique = format!("{path} ({number})");
            number += 1;
        }
        self.tiles.push((unique, data));
    }

    /// Takes a layer's objects, each as a start marker or as `None`. The map's first marker counts.
    pub(super) fn add_objects(
        &mut self,
        path: String,
        objects: impl Iterator<Item = Option<Marker>>,
    ) {
        let mut holds_more = false;
        for object in objects {
            match object {
                Some(marker) if self.start.is_none() => self.start = Some(marker),
                _ => holds_more = true,
            }
        }
        self.others.extend(holds_more.then_some(path));
    }

    pub fn add_other(&mut self, path: String) {
        self.others.push(path);
    }

    /// The layer with the path `wanted`, or else the only one that has this name in any letter case.
    pub fn choose(&self, wanted: Option<&str>) -> Result<&(String, Data<'a>), ImportError> {
        let paths = || self.tiles.iter().map(|(path, _)| path.clone()).collect::<Vec<_>>();
        let wanted = match (wanted, &self.tiles[..]) {
            (_, []) => return Err(damaged(tr!("the map has no tile layer")).into()),
            (None, [only]) => return Ok(only),
            (None, _) => return Err(ImportError::ChooseLayer(paths())),
            (Some(wanted), _) => wanted,
        };
        if let Some(exact) = self.tiles.iter().find(|(path, _)| path == wanted) {
            return Ok(exact);
        }
        let ending = format!("/{}", wanted.trim()).to_lowercase();
        let is_alike = |path: &str| format!("/{path}").to_lowercase().ends_with(&ending);
        match self.tiles.iter().filter(|(path, _)| is_alike(path)).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [] => {
                let (wanted, paths) = (quoted(wanted), listed(&paths()));
                let message =
                    tr!("the map has no tile layer {wanted}, but it has {paths}", wanted, paths);
                Err(Diagnostic::error("no-such-layer", message).into())
            }
            ref alike => {
                Err(ImportError::ChooseLayer(alike.iter().map(|it| it.0.clone()).collect()))
            }
        }
    }

    pub fn dropped_beside(&self, chosen: &str) -> Option<Diagnostic> {
        let tiles = self.tiles.iter().map(|(path, _)| path).filter(|path| *path != chosen);
        let dropped: Vec<_> = tiles.chain(&self.others).cloned().collect();
        let message = tr!(
            "only the layer `{chosen}` is carried over, not {others}",
            chosen,
            others = listed(&dropped)
        );
        (!dropped.is_empty()).then(|| Diagnostic::warning("not-imported", message))
    }
}

/// Whether `other` is `path`, or a numbered namesake of it.
fn is_copy(other: &str, path: &str) -> bool {
    other.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with(" ("))
}

/// Layers' paths for a message.
pub fn listed(paths: &[String]) -> Text {
    const MOST: usize = 50;
    let named: Vec<_> = paths.iter().take(MOST).map(|path| format!("`{path}`")).collect();
    match paths.len().saturating_sub(MOST) {
        0 => Text::join(named, ", "),
        count => crate::core::words::all_of(vec![
            Text::join(named, ", "),
            tr!("after a list" => "{count} more", count),
        ]),
    }
}
