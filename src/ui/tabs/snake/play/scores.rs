//! The best score of each map and species, kept in the data folder.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::core::digest::fnv;
use crate::core::snake::{Map, Species};
use crate::language::{Text, tr};
use crate::ui::background::Worker;
use crate::ui::platform::Data;
use crate::ui::shell::Shell;

const DAMAGED_NAME: &str = "snake-scores.damaged.json";
const FILE_NAME: &str = "snake-scores.json";
const VERSION: u32 = 1;

/// Stands for all of a map that bears on a game, so that renaming keeps its scores and editing
/// starts new ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MapKey(u64);

impl MapKey {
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
        // A map without these adds no bytes, and so keeps the key that it had before there were any.
        let goal =
            map.goal.into_iter().flat_map(|it| [it.aim as u32, it.count, it.within.unwrap_or(0)]);
        let course = map.course.cells().flat_map(|at| [at.row as u32, at.col as u32]);
        Self(fnv(bytes.chain(tiles).chain(goal.chain(course).flat_map(u32::to_le_bytes))))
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

    /// With every score that can be made out, and whether that was all. A later release's is refused.
    fn read(bytes: &[u8]) -> io::Result<(Self, bool)> {
        let file: Value = serde_json::from_slice(bytes).unwrap_or_default();
        if let Some(version) = file["version"].as_u64().filter(|&it| it > VERSION.into()) {
            let cause = tr!("it has version {version}", version);
            return Err(io::Error::other(cause));
        }
        let mut table = Self::empty();
        for (map, scores) in file["best"].as_object().into_iter().flatten() {
            let scores = scores.as_object().into_iter().flatten();
            let sound = scores.filter_map(|(it, score)| Some((it.parse().ok()?, score.as_u64()?)));
            table.best.insert(map.clone(), sound.collect());
        }
        Ok((table, Self::deserialize(&file).is_ok()))
    }

    fn raise(&mut self, map: MapKey, species: Species, score: u64) {
        let best = self.best.entry(map.text()).or_default().entry(species).or_default();
        *best = score.max(*best);
    }
}

pub struct Scores {
    table: Table,
    data: Option<Data>,
    /// Gives what the player should be told.
    writer: Worker<Option<Text>>,
}

impl Scores {
    pub fn load(shell: &Shell) -> Self {
        let data = shell.data.clone();
        let table = data.as_ref().and_then(|it| Table::read(&it.read(FILE_NAME).ok()??).ok());
        Self {
            table: table.map_or_else(Table::empty, |it| it.0),
            data,
            writer: Worker::new(&shell.ctx),
        }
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
        if let Some(data) = self.data.clone() {
            self.writer.send(move || async move { store(&data, map, species, score) });
        }
        true
    }

    pub fn tell_failures(&self, shell: &mut Shell) {
        if let Some(news) =
            self.writer.poll().and_then(|it| it.unwrap_or_else(|it| Some(it.into())))
        {
            shell.notify(news);
        }
    }
}

impl Drop for Scores {
    fn drop(&mut self) {
        self.writer.finish();
    }
}

/// Reads the file again, to keep what another window wrote. A damaged one is copied aside.
fn store(data: &Data, map: MapKey, species: Species, score: u64) -> Option<Text> {
    let mut news = None;
    let stored = data.update(FILE_NAME, |old| {
        let read = old.as_deref().map(Table::read).transpose()?;
        let (mut table, is_whole) = read.unwrap_or((Table::empty(), true));
        if !is_whole {
            data.write(DAMAGED_NAME, &old.unwrap_or_default())?;
            news = Some(tr!(
                "The file of scores was damaged. Its old content is kept as {name}.",
                name = DAMAGED_NAME
            ));
        }
        table.raise(map, species, score);
        Ok(serde_json::to_vec_pretty(&table)?)
    });
    let failure = |cause| tr!("The score is not saved in {name}: {cause}", name = FILE_NAME, cause);
    stored.err().map(failure).or(news)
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
        named.course = [named.start.at].into_iter().collect();
        let with_course = MapKey::of(&named);
        named.race_the_course();
        assert!(with_course != MapKey::of(&map(">#")) && with_course != MapKey::of(&named));
    }
}
