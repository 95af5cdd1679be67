//! The best score of each map and species, kept in the data folder.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::core::snake::{Map, Species};
use crate::files;
use crate::ui::background::Worker;
use crate::ui::shell::Shell;

const FILE_NAME: &str = "snake-scores.json";
const VERSION: u32 = 1;

/// Stands for all of a map that bears on a game, so that renaming keeps its scores and editing
/// starts new ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MapKey(u64);

impl MapKey {
    /// FNV-1a, because the keys are stored and the standard library's hash may change.
    pub fn of(map: &Map) -> Self {
        let (size, start, fruit) = (map.grid.size(), map.start, &map.fruit);
        let numbers = [size.rows, size.cols, start.at.row, start.at.col].map(|it| it as u32);
        let settings = [
            start.heading as u32,
            map.borders as u32,
            map.start_length,
            map.tick_ms,
            fruit.simple_lifetime.unwrap_or(u32::MAX),
            fruit.special_interval.unwrap_or(u32::MAX),
            fruit.special_lifetime,
            fruit.weights.big,
            fruit.weights.bomb,
            fruit.weights.decrease,
        ];
        let bytes = numbers.into_iter().chain(settings).flat_map(u32::to_le_bytes);
        let tiles = map.grid.to_vec().into_iter().map(|tile| tile as u8);
        Self(bytes.chain(tiles).fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }

    fn text(self) -> String {
        format!("{:016x}", self.0)
    }
}

#[derive(Serialize, Deserialize)]
struct Table {
    version: u32,
    best: BTreeMap<String, BTreeMap<Species, u64>>,
}

impl Table {
    fn empty() -> Self {
        Self { version: VERSION, best: BTreeMap::new() }
    }

    fn read(path: &Path) -> io::Result<Self> {
        let table: Self = match std::fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Self::empty(),
            bytes => serde_json::from_slice(&bytes?)?,
        };
        if table.version != VERSION {
            return Err(io::Error::other(format!("it has version {}", table.version)));
        }
        Ok(table)
    }

    fn raise(&mut self, map: MapKey, species: Species, score: u64) {
        let best = self.best.entry(map.text()).or_default().entry(species).or_default();
        *best = score.max(*best);
    }
}

pub struct Scores {
    table: Table,
    path: Option<PathBuf>,
    writer: Worker<Result<(), String>>,
}

impl Scores {
    pub fn load(shell: &Shell) -> Self {
        let path = shell.data_folder.as_ref().map(|folder| folder.join(FILE_NAME));
        let table = path.as_ref().and_then(|path| Table::read(path).ok());
        Self { table: table.unwrap_or_else(Table::empty), path, writer: Worker::new(&shell.ctx) }
    }

    pub fn best(&self, map: MapKey, species: Species) -> Option<u64> {
        self.table.best.get(&map.text())?.get(&species).copied()
    }

    /// Says whether the score is a new best.
    pub fn enter(&mut self, map: MapKey, species: Species, score: u64) -> bool {
        if score <= self.best(map, species).unwrap_or(0) {
            return false;
        }
        self.table.raise(map, species, score);
        if let Some(path) = self.path.clone() {
            self.writer.send(move || {
                store(&path, map, species, score).map_err(|error| {
                    format!("The score is not saved in {}: {error}", path.display())
                })
            });
        }
        true
    }

    pub fn tell_failures(&self, shell: &mut Shell) {
        if let Some(Err(failure)) = self.writer.poll() {
            shell.notify(failure);
        }
    }
}

impl Drop for Scores {
    fn drop(&mut self) {
        self.writer.finish();
    }
}

/// Reads the file again, to keep what another window wrote. One that cannot be read is left alone.
fn store(path: &Path, map: MapKey, species: Species, score: u64) -> io::Result<()> {
    let mut table = Table::read(path)?;
    table.raise(map, species, score);
    path.parent().map(std::fs::create_dir_all).transpose()?;
    files::write_safely(path, &serde_json::to_vec_pretty(&table)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::level::GameLevel;
    use crate::core::snake::testing::map;

    /// The value comes from a separate implementation of FNV-1a.
    #[test]
    fn a_stored_key_stays_valid_and_ignores_the_name() {
        let mut named = map(">#");
        named.header_mut().name = "Wall".into();
        assert_eq!(MapKey::of(&named).text(), "19e26855af3236d7");
    }
}
