//! The workbench. Its modules stand in layers, which `layers.rs` lists and checks.

pub mod background;
mod canvas;
mod commands;
mod desk;
mod document;
mod editor;
#[cfg(test)]
mod layers;
mod panels;
pub mod platform;
mod shell;
mod tabs;
#[cfg(test)]
mod testing;
mod theme;
mod watched;
mod widgets;
pub mod window;

use std::path::PathBuf;

use platform::Platform;
use window::{App, SMALLEST_WINDOW, Settings};

const APP_ID: &str = "gridsmith";

/// Opens the window, and returns when it is closed.
pub fn run(files: &[PathBuf]) -> eframe::Result {
    let platform = Platform::of_this_machine(APP_ID);
    let settings = Settings::load(platform.data.as_ref());
    let viewport = egui::ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_icon(theme::logo())
        .with_inner_size(settings.window_size)
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_drag_and_drop(true);
    let options = eframe::NativeOptions { viewport, persist_window: false, ..Default::default() };
    eframe::run_native(
        APP_ID,
        options,
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, platform, settings, files)))),
    )
}
