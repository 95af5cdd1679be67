//! Runs the app on the page's canvas, and does for it what eframe leaves undone in a browser.

use eframe::web_sys::HtmlCanvasElement;
use eframe::{App, Frame, Storage};
use egui::{Context, FullOutput, OutputCommand, RawInput, Ui, ViewportCommand};
use wasm_bindgen::prelude::*;

use super::{host, input, mirror};
use crate::language::Language;

/// A notch of the wheel scrolls this far on the desktop. On the web, egui expects several lines a
/// notch, but [`input::complete`] makes it one.
const POINTS_A_NOTCH: f32 = 40.0;

/// Fails if the browser has no WebGL.
pub async fn run<A: App + 'static>(
    canvas: HtmlCanvasElement,
    make_app: impl FnOnce(&Context) -> A + 'static,
) -> Result<(), JsValue> {
    std::panic::set_hook(Box::new(|panic| host::show_stopped(&panic.to_string())));
    let create = move |creation: &eframe::CreationContext| {
        let ctx = creation.egui_ctx.clone();
        ctx.enable_accesskit();
        ctx.options_mut(|options| options.input_options.line_scroll_speed = POINTS_A_NOTCH);
        let page = Page { app: make_app(&ctx), controls: String::new(), language: None };
        host::repaint_by(Closure::<dyn Fn()>::new(move || ctx.request_repaint()).into_js_value());
        Ok(Box::new(page) as Box<dyn App>)
    };
    eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), Box::new(create)).await
}

struct Page<A> {
    app: A,
    /// These are the controls as the mirror last showed them.
    controls: String,
    /// This is `None` before the first frame.
    language: Option<Language>,
}

impl<A: App> App for Page<A> {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input::complete(ctx, input);
        self.app.raw_input_hook(ctx, input);
    }

    fn logic(&mut self, ctx: &Context, frame: &mut Frame) {
        self.app.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        self.app.ui(ui, frame);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        for viewport in output.viewport_output.values_mut() {
            for command in viewport.commands.drain(..) {
                match command {
                    ViewportCommand::Title(title) => host::set_title(&title),
                    ViewportCommand::Fullscreen(is_on) => host::set_full_screen(is_on),
                    ViewportCommand::RequestPaste => host::request_paste(),
                    _ => {}
                }
            }
        }
        output.platform_output.commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else { return true };
            host::copy(text);
            false
        });
        if let Some(update) = output.platform_output.accesskit_update.take() {
            let controls = mirror::describe(&update, ctx.zoom_factor());
            if controls != self.controls {
                host::mirror(&controls);
                self.controls = controls;
            }
        }
        let before = self.language.replace(Language::current());
        if before != self.language {
            host::set_language(Language::current().code());
        }
        if before.is_none() {
            host::uncover();
        }
    }

    /// eframe calls this when the page loses the focus, and just before it is left.
    fn save(&mut self, storage: &mut dyn Storage) {
        self.app.save(storage);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }
}
