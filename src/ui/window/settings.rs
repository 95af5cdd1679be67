//! What comes back at the next start. Several windows share it, so each writes only what it changed.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::TabId;
use super::languages::Preference;
use crate::core::level::Kind;
use crate::files::Choices;
use crate::ui::desk::{LastOpen, MOST_RECENT, OnScreen};
use crate::ui::platform::Data;

const FILE: &str = "settings.json";
/// With its frame and title bar, it fits a screen of 1024×640.
pub const SMALLEST_WINDOW: [f32; 2] = [1000.0, 590.0];
pub const INTERFACE_SCALES: std::ops::RangeInclusive<f32> = 0.7..=2.5;

/// Every key is optional, so that a file from any release opens.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub version: u32,
    pub language: Preference,
    pub light_theme: bool,
    pub interface_scale: f32,
    pub grid_lines: bool,
    pub wide_tools: Option<bool>,
    pub window_size: [f32; 2],
    pub tab: TabId,
    /// The tabs whose help has been shown once, and now starts folded.
    pub visited_tabs: BTreeSet<TabId>,
    /// The file and the level that were on screen.
    pub on_screen: Option<OnScreen>,
    pub open_files: Vec<PathBuf>,
    /// These open files are the ones that their tabs show.
    pub front_files: Vec<PathBuf>,
    /// What was chosen in the preview of each open maze.
    pub choices: BTreeMap<PathBuf, Choices>,
    /// Earlier releases kept the choices in these three, which are only read.
    pub tiled_layers: BTreeMap<PathBuf, String>,
    pub tiled_layer: Option<String>,
    pub walls: BTreeMap<PathBuf, Vec<String>>,
    pub recent_files: Vec<PathBuf>,
    /// The New form remembers the rows and columns for each game.
    pub new_sizes: BTreeMap<Kind, [usize; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            language: None,
            light_theme: false,
            interface_scale: 1.0,
            grid_lines: true,
            wide_tools: None,
            window_size: [1360.0, 840.0],
            tab: TabId::Map,
            visited_tabs: BTreeSet::new(),
            on_screen: None,
            open_files: Vec::new(),
            front_files: Vec::new(),
            choices: BTreeMap::new(),
            tiled_layers: BTreeMap::new(),
            tiled_layer: None,
            walls: BTreeMap::new(),
            recent_files: Vec::new(),
            new_sizes: BTreeMap::new(),
        }
    }
}

type Keys = Map<String, Value>;

impl Settings {
    pub fn load(data: Option<&Data>) -> Self {
        let mut settings = Self::of(keys_in(data.and_then(|data| data.read(FILE).ok()?)));
        settings.interface_scale =
            settings.interface_scale.clamp(*INTERFACE_SCALES.start(), *INTERFACE_SCALES.end());
        settings.window_size =
            [0, 1].map(|axis| settings.window_size[axis].clamp(SMALLEST_WINDOW[axis], 8192.0));
        settings
    }

    /// A value that this release does not know costs only its own key.
    fn of(mut keys: Keys) -> Self {
        let read = |keys: Keys| Self::deserialize(Value::Object(keys));
        keys.retain(|key, value| read(Keys::from_iter([(key.clone(), value.clone())])).is_ok());
        read(keys).unwrap_or_default()
    }

    pub fn last_open(&self) -> impl Iterator<Item = LastOpen> {
        self.open_files.iter().map(|path| LastOpen {
            path: path.clone(),
            choices: self.choices.get(path).cloned().unwrap_or_else(|| Choices {
                layers: Vec::from_iter(
                    self.tiled_layers.get(path).or(self.tiled_layer.as_ref()).cloned(),
                ),
                walls: self.walls.get(path).cloned(),
                // Those releases asked about nothing else.
                accepts: self.walls.contains_key(path),
                ..Choices::default()
            }),
            is_in_front: self.front_files.contains(path),
        })
    }

    /// JSON cannot hold a path that is not Unicode, so those are left out.
    pub fn set_files(&mut self, mut open: Vec<LastOpen>, recent: &[PathBuf]) {
        open.retain(|file| file.path.to_str().is_some());
        let path = |file: &LastOpen| file.path.clone();
        self.open_files = open.iter().map(path).collect();
        self.front_files = open.iter().filter(|file| file.is_in_front).map(path).collect();
        open.retain(|file| file.choices != *Choices::NONE);
        self.choices = open.into_iter().map(|file| (file.path, file.choices)).collect();
        (self.tiled_layers, self.tiled_layer, self.walls) = Default::default();
        self.recent_files = recent.iter().filter(|path| path.to_str().is_some()).cloned().collect();
    }

    /// Stores what differs from `before`, and leaves the rest as another window or release wrote it.
    pub fn save(mut self, before: &Self, data: &Data) -> io::Result<()> {
        data.update(FILE, |stored| {
            let mut keys = keys_in(stored);
            let stored = Self::of(keys.clone());
            let has_new_screen = stored.on_screen.is_some() && self.on_screen != before.on_screen;
            self.recent_files =
                merged_recent(&before.recent_files, &self.recent_files, stored.recent_files);
            let is_foreign = |path: &PathBuf| {
                !before.open_files.contains(path) && !self.open_files.contains(path)
            };
            let foreign: Vec<_> = stored.open_files.into_iter().filter(is_foreign).collect();
            let layers = stored.tiled_layers.into_iter().filter(|(path, _)| foreign.contains(path));
            self.tiled_layers.extend(layers);
            self.walls.extend(stored.walls.into_iter().filter(|(path, _)| foreign.contains(path)));
            self.choices
                .extend(stored.choices.into_iter().filter(|(path, _)| foreign.contains(path)));
            self.open_files.extend(foreign);

            let before = serde_json::to_value(before)?;
            for (key, value) in serde_json::from_value::<Keys>(serde_json::to_value(&self)?)? {
                // The tab and what it shows must come from the same window.
                let goes_with_screen = key == "tab" && has_new_screen;
                if before[&key] != value || goes_with_screen || !keys.contains_key(&key) {
                    keys.insert(key, value);
                }
            }
            Ok(serde_json::to_vec_pretty(&keys)?)
        })
    }
}

/// A missing or damaged file has no keys.
fn keys_in(bytes: Option<Vec<u8>>) -> Keys {
    bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

/// Returns the files that this window has used between `before` and `now`, and then the `stored`.
fn merged_recent(before: &[PathBuf], now: &[PathBuf], stored: Vec<PathBuf>) -> Vec<PathBuf> {
    let explains = |&count: &usize| {
        let (used, rest) = now.split_at(count);
        before.iter().filter(|path| !used.contains(path)).take(rest.len()).eq(rest)
    };
    let used = &now[..(0..now.len()).find(explains).unwrap_or(now.len())];
    let older = stored.into_iter().filter(|path| !used.contains(path));
    used.iter().cloned().chain(older).take(MOST_RECENT).collect()
}
