//! The stamps of every game, which all open levels share and the data folder keeps.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::core::level::Kind;
use crate::ui::stored::{Record, Stored};

/// A stamp is kept as the text that the clipboard would hold for its cells.
pub type Stamp = Arc<str>;

pub type Stamps = Stored<StampLibrary>;

#[derive(Default, Serialize, Deserialize)]
pub struct StampLibrary {
    /// The key is the game's name, and the oldest stamp comes first.
    stamps: BTreeMap<String, Vec<Stamp>>,
}

impl Record for StampLibrary {
    const STEM: &str = "stamps";
    const VERSION: u64 = 1;

    fn salvage(file: &Value) -> Self {
        let games = file["stamps"].as_object().into_iter().flatten().map(|(game, stamps)| {
            let stamps = stamps.as_array().into_iter().flatten();
            (game.clone(), stamps.filter_map(|it| Some(it.as_str()?.into())).collect())
        });
        Self { stamps: games.collect() }
    }
}

impl Stamps {
    pub fn of(&self, kind: Kind) -> &[Stamp] {
        self.get().stamps.get(kind.name()).map_or(&[], Vec::as_slice)
    }

    pub fn add(&mut self, kind: Kind, stamp: Stamp) {
        self.insert(kind, usize::MAX, stamp);
    }

    /// Puts a stamp at `index`, or last if there are fewer. A stamp that is there already stays.
    pub fn insert(&mut self, kind: Kind, index: usize, stamp: Stamp) {
        self.change(move |shelf| {
            let stamps = shelf.stamps.entry(kind.name().into()).or_default();
            if !stamps.contains(&stamp) {
                stamps.insert(index.min(stamps.len()), stamp.clone());
            }
        });
    }

    pub fn remove(&mut self, kind: Kind, stamp: Stamp) {
        self.change(move |shelf| {
            shelf.stamps.entry(kind.name().into()).or_default().retain(|it| *it != stamp);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::platform::Data;

    #[test]
    fn two_windows_keep_each_others_changes_to_a_stored_file() {
        let folder = tempfile::tempdir().unwrap();
        let data = Data::at(folder.path().into());
        data.write("stamps.json", include_bytes!("../../tests/fixtures/stamps-v1.json")).unwrap();
        let open = || Stamps::load(&egui::Context::default(), Some(data.clone()));
        let (mut first, mut second) = (open(), open());
        first.add(Kind::Snake, "#.#".into());
        second.remove(Kind::Snake, "##\n#.".into());
        drop((first, second));
        assert_eq!(open().of(Kind::Snake), ["#.#".into()]);
        assert_eq!(open().of(Kind::Bomber), ["w g\ng g#".into()]);
    }
}
