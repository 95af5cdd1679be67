//! Packs, levels of any game and grids as parts of a message, which is how they reach a web worker and come back.
//! Nothing here is ever stored.

use std::collections::HashMap;
use std::hash::Hash;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::grid::Grid;
use super::level::{AnyLevel, Pack};
use super::position::Size;

/// Sends a type as the text of its file, with the functions that write and read that.
macro_rules! sent_as_file {
    ($type:ty, $write:path, $read:path) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&$write(self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text: String = serde::Deserialize::deserialize(deserializer)?;
                $read(&text).map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(super) use sent_as_file;

sent_as_file!(AnyLevel, AnyLevel::to_json, AnyLevel::from_json_to_edit);
sent_as_file!(Pack, Pack::to_json, Pack::from_json_to_edit);

/// A grid as it is sent. A million cells are of a few kinds, so each kind is written once.
#[derive(Serialize, Deserialize)]
struct Indexed<T> {
    size: Size,
    kinds: Vec<T>,
    /// A letter for each cell, since one long string is much quicker to read than a list.
    cells: String,
}

/// The letter of the first kind. More letters follow it than a board has cells.
const FIRST: char = '#';

impl<T: Serialize + Eq + Hash> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (size, mut unused) = (self.size(), FIRST..=char::MAX);
        let (mut kinds, mut letters) = (Vec::new(), HashMap::new());
        let mut cells = String::with_capacity(size.area());
        let slices = (0..size.rows).flat_map(|row| self.slices(row, 0..size.cols));
        for run in slices.flat_map(|slice| slice.chunk_by(T::eq)) {
            let letter = *letters.entry(&run[0]).or_insert_with(|| {
                kinds.push(&run[0]);
                unused.next().unwrap_or_default()
            });
            cells.extend(std::iter::repeat_n(letter, run.len()));
        }
        Indexed { size, kinds, cells }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Clone> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Indexed::<T> { size, kinds, cells } = Indexed::deserialize(deserializer)?;
        let kind = |letter| kinds.get((FIRST..letter).size_hint().0).cloned();
        let cells: Option<Vec<T>> = cells.chars().map(kind).collect();
        let cells = cells.filter(|cells| cells.len() == size.area());
        Ok(Self::from_slice(size, &cells.ok_or(Error::custom("the cells do not fit the grid"))?))
    }
}
