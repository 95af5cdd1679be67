//! The workbench: five tabs on one shared canvas, editor, document and command table.

pub mod app;
pub mod background;
mod bars;
mod canvas;
mod commands;
mod documents;
mod editor;
mod gallery;
mod settings;
mod shell;
mod tabs;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod theme;
mod watched;
mod widgets;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use crate::art::raster::Raster;
use crate::art::{Palette, Pen, pt};
use app::{App, Platform};
use settings::{SMALLEST_WINDOW, Settings};

const APP_ID: &str = "gridsmith";

/// Opens the window, and returns when it is closed.
pub fn run(files: &[PathBuf]) -> eframe::Result {
    let data_folder = std::env::var_os("GRIDSMITH_DATA")
        .map(PathBuf::from)
        .or_else(|| eframe::storage_dir(APP_ID));
    let viewport = egui::ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_icon(icon())
        .with_inner_size(Settings::load(data_folder.as_deref()).window_size)
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_drag_and_drop(true);
    let options = eframe::NativeOptions { viewport, persist_window: false, ..Default::default() };
    let platform = Platform { data_folder, has_file_dialogs: true };
    eframe::run_native(
        APP_ID,
        options,
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, platform, files)))),
    )
}

/// A seed that differs on every call.
fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// A snake on a small grid.
fn icon() -> egui::IconData {
    const CELLS: usize = 4;
    const CELL_PIXELS: usize = 32;
    let (palette, mut pen) = (&Palette::DARK, Raster::new(CELLS, CELLS, CELL_PIXELS));
    pen.rect(pt(0.1, 0.1), pt(3.9, 3.9), 0.9, palette.raised);
    pen.rect(pt(2.6, 2.6), pt(3.4, 3.4), 0.18, palette.accent);
    pen.line(
        &[pt(1.0, 3.0), pt(2.0, 3.0), pt(2.0, 2.0), pt(1.0, 2.0), pt(1.0, 1.0), pt(3.0, 1.0)],
        0.7,
        palette.green,
    );
    pen.circle(pt(3.0, 0.92), 0.12, palette.ink);
    let pixels = pen
        .into_pixmap()
        .pixels()
        .iter()
        .map(tiny_skia::PremultipliedColorU8::demultiply)
        .collect::<Vec<_>>();
    let rgba = pixels.iter().flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
    egui::IconData {
        rgba,
        width: (CELLS * CELL_PIXELS) as u32,
        height: (CELLS * CELL_PIXELS) as u32,
    }
}
