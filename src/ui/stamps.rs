//! The stamps of every game, which all open levels share and the data folder keeps.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use egui::Context;
use serde::{Deserialize, Serialize};

use crate::core::level::Kind;
use crate::language::{Text, tr};
use crate::ui::background::Worker;
use crate::ui::platform::Data;

const FILE_NAME: &str = "stamps.json";
const DAMAGED_NAME: &str = "stamps.damaged.json";
const VERSION: u32 = 1;

/// A stamp is kept as the text that the clipboard would hold for its cells.
pub type Stamp = Arc<str>;

#[derive(Serialize, Deserialize)]
struct Shelf {
    version: u32,
    /// By the name of their game, oldest first.
    stamps: BTreeMap<String, Vec<Stamp>>,
}

#[derive(Clone)]
pub enum Change {
    Add(Stamp),
    Remove(Stamp),
}

impl Default for Shelf {
    fn default() -> Self {
        Self { version: VERSION, stamps: BTreeMap::new() }
    }
}

impl Shelf {
    /// `None` for a damaged file. A later release's is refused, so that it is never written over.
    fn read(bytes: &[u8]) -> io::Result<Option<Self>> {
        let file: serde_json::Value = serde_json::from_slice(bytes).unwrap_or_default();
        match file["version"].as_u64() {
            Some(version) if version > VERSION.into() => {
                Err(io::Error::other(tr!("it has version {version}", version)))
            }
            _ => Ok(Self::deserialize(&file).ok()),
        }
    }

    fn apply(&mut self, kind: Kind, change: &Change) {
        let stamps = self.stamps.entry(kind.name().into()).or_default();
        match change {
            Change::Add(new) if stamps.contains(new) => {}
            Change::Add(new) => stamps.push(new.clone()),
            Change::Remove(old) => stamps.retain(|stamp| stamp != old),
        }
    }
}

pub struct Stamps {
    shelf: Shelf,
    data: Option<Data>,
    /// Gives what the user should be told.
    writer: Worker<Option<Text>>,
}

impl Stamps {
    pub fn load(ctx: &Context, data: Option<Data>) -> Self {
        let shelf = data.as_ref().and_then(|it| Shelf::read(&it.read(FILE_NAME).ok()??).ok()?);
        Self { shelf: shelf.unwrap_or_default(), data, writer: Worker::new(ctx) }
    }

    pub fn of(&self, kind: Kind) -> &[Stamp] {
        self.shelf.stamps.get(kind.name()).map_or(&[], Vec::as_slice)
    }

    pub fn change(&mut self, kind: Kind, change: Change) {
        self.shelf.apply(kind, &change);
        if let Some(data) = self.data.clone() {
            self.writer.send(move || async move { store(&data, kind, &change) });
        }
    }

    /// What went wrong in keeping a change.
    pub fn news(&self) -> Option<Text> {
        self.writer.poll()?.unwrap_or_else(|failure| Some(failure.into()))
    }
}

impl Drop for Stamps {
    fn drop(&mut self) {
        self.writer.finish();
    }
}

/// Changes the file as it is now, to keep what another window wrote. A damaged one is copied aside.
fn store(data: &Data, kind: Kind, change: &Change) -> Option<Text> {
    let mut news = None;
    let stored = data.update(FILE_NAME, |old| {
        let shelf = old.as_deref().map(Shelf::read).transpose()?.flatten();
        if let Some(damaged) = old.filter(|_| shelf.is_none()) {
            data.write(DAMAGED_NAME, &damaged)?;
            news = Some(tr!(
                "The file of stamps was damaged. Its old content is kept as {name}.",
                name = DAMAGED_NAME
            ));
        }
        let mut shelf = shelf.unwrap_or_default();
        shelf.apply(kind, change);
        Ok(serde_json::to_vec_pretty(&shelf)?)
    });
    let failure =
        |cause| tr!("The stamps are not saved in {name}: {cause}", name = FILE_NAME, cause);
    stored.err().map(failure).or(news)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(content: &str) -> (tempfile::TempDir, Data) {
        let folder = tempfile::tempdir().unwrap();
        let data = Data::at(folder.path().into());
        data.write(FILE_NAME, content.as_bytes()).unwrap();
        (folder, data)
    }

    #[test]
    fn two_windows_keep_each_others_changes_to_a_stored_file() {
        let (_folder, data) = folder_with(include_str!("../../tests/fixtures/stamps-v1.json"));
        let open = || Stamps::load(&Context::default(), Some(data.clone()));
        let (mut first, mut second) = (open(), open());
        first.change(Kind::Snake, Change::Add("#.#".into()));
        second.change(Kind::Snake, Change::Remove("##\n#.".into()));
        drop((first, second));
        assert_eq!(open().of(Kind::Snake), ["#.#".into()]);
        assert_eq!(open().of(Kind::Bomber), ["w g\ng g#".into()]);
    }

    #[test]
    fn a_damaged_file_is_kept_aside_and_a_later_one_is_left_alone() {
        for (content, kept_as, told) in [
            ("{\"version\": 1, \"sta", DAMAGED_NAME, "was damaged"),
            ("{\"version\": 2}", FILE_NAME, "it has version 2"),
        ] {
            let (_folder, data) = folder_with(content);
            assert!(store(&data, Kind::Snake, &Change::Add("#".into())).unwrap().contains(told));
            assert_eq!(data.read(kept_as).unwrap().unwrap(), content.as_bytes());
        }
    }
}
