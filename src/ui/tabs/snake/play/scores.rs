//! The best score of each map and species, kept in the data folder.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::core::digest::fnv;
use crate::core::snake::{Map, Species};
use crate::ui::stored::{Record, Stored};

/// A hash of everything in a map that affects play. So renaming a map keeps its scores, and editing
/// it starts new ones.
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
        // A map without a goal or a course adds no bytes, so the keys of older scores stay valid.
        let goal =
            map.goal.into_iter().flat_map(|it| [it.aim as u32, it.count, it.within.unwrap_or(0)]);
        let course = map.course.cells().flat_map(|at| [at.row as u32, at.col as u32]);
        let added = goal.chain(course).flat_map(u32::to_le_bytes);
        Self(fnv(bytes.chain(tiles).chain(added).chain(map.turn_based.then_some(1))))
    }

    fn text(self) -> String {
        format!("{:016x}", self.0)
    }
}

pub type Scores = Stored<Table>;

#[derive(Default, Serialize, Deserialize)]
pub struct Table {
    best: BTreeMap<String, BTreeMap<Species, u64>>,
}

impl Record for Table {
    const STEM: &str = "snake-scores";
    const VERSION: u64 = 1;

    fn salvage(file: &Value) -> Self {
        let maps = file["best"].as_object().into_iter().flatten().map(|(map, scores)| {
            let scores = scores.as_object().into_iter().flatten();
            let sound = scores.filter_map(|(it, score)| Some((it.parse().ok()?, score.as_u64()?)));
            (map.clone(), sound.collect())
        });
        Self { best: maps.collect() }
    }
}

impl Scores {
    pub fn best(&self, map: MapKey, species: Species) -> Option<u64> {
        self.get().best.get(&map.text())?.get(&species).copied()
    }

    /// Returns whether the score is a new best.
    pub fn enter(&mut self, map: MapKey, species: Species, score: u64) -> bool {
        let is_best = score > self.best(map, species).unwrap_or(0);
        if is_best {
            self.change(move |table| {
                let best = table.best.entry(map.text()).or_default().entry(species).or_default();
                *best = score.max(*best);
            });
        }
        is_best
    }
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
        named.make_course_the_goal();
        assert!(with_course != MapKey::of(&map(">#")) && with_course != MapKey::of(&named));
    }
}
