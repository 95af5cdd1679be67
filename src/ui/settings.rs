//! What comes back at the next start.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::tabs::TabId;
use crate::files;

const FILE: &str = "settings.json";
pub const SMALLEST_WINDOW: [f32; 2] = [1024.0, 640.0];
pub const INTERFACE_SCALES: std::ops::RangeInclusive<f32> = 0.7..=2.5;

/// Every key is optional, so that a file from any release opens.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub version: u32,
    pub light_theme: bool,
    pub interface_scale: f32,
    pub grid_lines: bool,
    pub window_size: [f32; 2],
    pub tab: TabId,
    pub open_files: Vec<PathBuf>,
    /// The layer that was chosen, if the Map tab's file is a Tiled map.
    pub tiled_layer: Option<String>,
    pub recent_files: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            light_theme: false,
            interface_scale: 1.0,
            grid_lines: true,
            window_size: [1360.0, 840.0],
            tab: TabId::Map,
            open_files: Vec::new(),
            tiled_layer: None,
            recent_files: Vec::new(),
        }
    }
}

impl Settings {
    /// A missing or damaged file gives the defaults.
    pub fn load(folder: Option<&Path>) -> Self {
        let bytes = folder.and_then(|folder| files::read_bytes(&folder.join(FILE)).ok());
        let mut settings: Self =
            bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
        settings.interface_scale =
            settings.interface_scale.clamp(*INTERFACE_SCALES.start(), *INTERFACE_SCALES.end());
        settings.window_size =
            [0, 1].map(|axis| settings.window_size[axis].clamp(SMALLEST_WINDOW[axis], 8192.0));
        settings
    }

    pub fn save(mut self, folder: &Path) -> io::Result<()> {
        // JSON cannot hold a path that is not Unicode.
        self.open_files.retain(|path| path.to_str().is_some());
        self.recent_files.retain(|path| path.to_str().is_some());
        std::fs::create_dir_all(folder)?;
        files::write_safely(&folder.join(FILE), &serde_json::to_vec_pretty(&self)?)
    }
}
