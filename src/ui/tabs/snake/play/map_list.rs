//! The maps that the start screen offers.

use super::scores::MapKey;
use crate::core::level::{GameLevel, json};
use crate::core::snake::{EXAMPLES, Map};
use crate::language::{Text, tr};
use crate::ui::panels::level_name;
use crate::ui::panels::thumbnail::{self, Thumbnail};

pub struct MapChoice {
    pub map: Map,
    pub key: MapKey,
    pub thumbnail: Thumbnail,
}

impl MapChoice {
    fn new(map: Map) -> Self {
        Self { key: MapKey::of(&map), thumbnail: thumbnail::of_board(map.clone()), map }
    }
}

pub struct MapList {
    /// The editor's map, the other open maps, and then the examples.
    entries: Vec<MapChoice>,
    /// These indices into `entries` leave out each map that plays just as an earlier one does.
    offered: Vec<usize>,
    /// This is an index into `offered`.
    place: usize,
}

impl Default for MapList {
    fn default() -> Self {
        let examples = EXAMPLES.iter().filter_map(|text| json::read(text).ok());
        let entries = std::iter::once(Map::default()).chain(examples).map(MapChoice::new).collect();
        let mut list = Self { entries, offered: vec![0], place: 0 };
        list.change(|_| {});
        list
    }
}

impl MapList {
    pub fn follow_editor(&mut self, map: &Map) {
        if self.entries[0].map != *map {
            self.change(|entries| entries[0] = MapChoice::new(map.clone()));
        }
    }

    /// Takes the open maps besides the editor's.
    pub fn offer(&mut self, others: Vec<Map>) {
        let range = 1..self.entries.len() - EXAMPLES.len();
        if !self.entries[range.clone()].iter().map(|entry| &entry.map).eq(&others) {
            self.change(|entries| {
                _ = entries.splice(range, others.into_iter().map(MapChoice::new));
            });
        }
    }

    /// The chosen map stays chosen if it is still there. Otherwise the editor's is.
    fn change(&mut self, change: impl FnOnce(&mut Vec<MapChoice>)) {
        let chosen = (self.place > 0).then(|| self.chosen().key);
        change(&mut self.entries);
        let keys: Vec<_> = self.entries.iter().map(|entry| entry.key).collect();
        self.offered =
            (0..keys.len()).filter(|&index| !keys[..index].contains(&keys[index])).collect();
        self.place =
            self.offered.iter().position(|&index| Some(keys[index]) == chosen).unwrap_or(0);
    }

    pub fn count(&self) -> usize {
        self.offered.len()
    }

    /// Returns the chosen map's place in the row, from 0.
    pub fn place(&self) -> usize {
        self.place
    }

    /// Returns the place that lies `steps` from the chosen one. The row goes round.
    pub fn place_after(&self, steps: isize) -> usize {
        (self.place as isize + steps).rem_euclid(self.count() as isize) as usize
    }

    pub fn choose(&mut self, place: usize) {
        self.place = place;
    }

    pub fn chosen(&self) -> &MapChoice {
        &self.entries[self.offered[self.place]]
    }

    /// Returns the name and the picture for the card at a place.
    pub fn card(&mut self, place: usize) -> (Text, &mut Thumbnail) {
        let entry = &mut self.entries[self.offered[place]];
        let name = level_name(&entry.map.header().name);
        let name = if place == 0 { tr!("{name}, in the editor", name) } else { name };
        (name, &mut entry.thumbnail)
    }
}
