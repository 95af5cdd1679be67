//! Opens the system's window.

use std::rc::Rc;

use egui::{Context, ViewportBuilder};

use super::{APP_ID, dialog};
use crate::language::tr;
use crate::ui::platform::Platform;

/// Returns when the window is closed.
pub fn run<A: eframe::App + 'static>(
    mut platform: Platform,
    viewport: ViewportBuilder,
    make_app: impl FnOnce(&Context, Platform) -> A,
) -> eframe::Result {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../../assets/icon.png"));
    let viewport =
        viewport.with_app_id(APP_ID).with_icon(icon.unwrap_or_default()).with_drag_and_drop(true);
    let options = eframe::NativeOptions { viewport, persist_window: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext| {
        // A double click opens a console, which closes once it is released here. A terminal stays
        // open, and still waits for the exit status.
        #[cfg(windows)]
        let _ = winsafe::FreeConsole();
        let owned = rfd::AsyncFileDialog::new().set_parent(creation);
        platform.file_dialog = Some(Rc::new(move |question| dialog::ask(owned.clone(), question)));
        Ok(Box::new(make_app(&creation.egui_ctx, platform)) as Box<dyn eframe::App>)
    };
    eframe::run_native(APP_ID, options, Box::new(create)).inspect_err(|error| {
        // That console would vanish with the message in it.
        if cfg!(windows) {
            let text = tr!(
                "gridsmith cannot open its window here ({error}). The file gridsmith.html runs the same program in a browser.",
                error = error.to_string()
            );
            rfd::MessageDialog::new().set_title(APP_ID).set_description(text).show();
        }
    })
}
