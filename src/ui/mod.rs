//! The workbench. Its modules stand in layers, which `layers.rs` lists and checks.

pub mod background;
mod canvas;
mod commands;
mod desk;
mod document;
mod editor;
#[cfg(test)]
mod layers;
mod pack;
mod panels;
pub mod platform;
mod shell;
mod stamps;
mod stored;
mod tabs;
#[cfg(test)]
mod testing;
mod theme;
mod watched;
mod widgets;
pub mod window;

use platform::Platform;
use window::{App, Settings};

/// Opens the window, and returns when it is closed.
#[cfg(not(target_family = "wasm"))]
pub fn run(files: &[std::path::PathBuf]) -> eframe::Result {
    let platform = Platform::of_this_machine();
    let settings = Settings::load(platform.data.as_ref());
    let viewport = egui::ViewportBuilder::default()
        .with_inner_size(settings.window_size)
        .with_min_inner_size(window::SMALLEST_WINDOW);
    platform::run(platform, viewport, |ctx, platform| App::new(ctx, platform, settings, files))
}

/// The page's script calls this. It fails if the browser has no WebGL.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub async fn start(
    canvas: eframe::web_sys::HtmlCanvasElement,
) -> Result<(), wasm_bindgen::JsValue> {
    let platform = Platform::of_this_machine();
    let settings = Settings::load(platform.data.as_ref());
    platform::run(canvas, |ctx| App::new(ctx, platform, settings, &[])).await
}
