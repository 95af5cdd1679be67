//! Levels and grids as parts of a message, which is how they reach a web worker and come back.
//! Nothing here is ever stored.

use std::collections::HashMap;
use std::hash::Hash;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bomber::Arena;
use super::cobra::Script;
use super::goto::Board;
use super::grid::Grid;
use super::level::{AnyLevel, json};
use super::position::Size;
use super::snake::Map;

macro_rules! sent_as_their_files {
    ($($level:ty),+) => {$(
        impl Serialize for $level {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                json::write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $level {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                json::read(&String::deserialize(deserializer)?).map_err(Error::custom)
            }
        }
    )+};
}

sent_as_their_files!(Map, Script, Board, Arena);

impl Serialize for AnyLevel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_json().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AnyLevel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json_to_edit(&String::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// A million cells are of a few kinds, so each kind is spelled once.
#[derive(Serialize, Deserialize)]
struct Indexed<T> {
    size: Size,
    kinds: Vec<T>,
    cells: Vec<usize>,
}

impl<T: Serialize + Eq + Hash> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut kinds, mut indices) = (Vec::new(), HashMap::new());
        let cells = self.iter().map(|(_, cell)| {
            *indices.entry(cell).or_insert_with(|| {
                kinds.push(cell);
                kinds.len() - 1
            })
        });
        let cells = cells.collect();
        Indexed { size: self.size(), kinds, cells }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Clone> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Indexed::<T> { size, kinds, cells } = Indexed::deserialize(deserializer)?;
        if cells.len() != size.area() || cells.iter().any(|&kind| kind >= kinds.len()) {
            return Err(Error::custom("the cells do not fit the grid"));
        }
        Ok(Self::from_fn(size, |at| kinds[cells[size.index(at)]].clone()))
    }
}
