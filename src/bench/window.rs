//! What `benches/window.rs` measures.

use std::path::Path;

use egui::{Context, Event, Id, Pos2, RawInput, Rect, vec2};

use crate::core::position::Size;
use crate::ui::platform::{Data, Ledger, Platform};
use crate::ui::window::{App, Settings};

/// The whole window at 1920×1080, with no screen behind it.
pub struct Window {
    ctx: Context,
    app: App,
}

impl Window {
    /// Its recovery files go beside `file`.
    pub fn open(file: &Path) -> Self {
        let ctx = Context::default();
        let platform =
            Platform { data: Some(Data::at(file.with_extension("data"))), ..Platform::default() };
        let mut window =
            Self { app: App::new(&ctx, platform, Settings::default(), &[file.to_owned()]), ctx };
        window.settle();
        window
    }

    /// Lays out and tessellates one frame.
    pub fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let input =
            RawInput { screen_rect, events, max_texture_side: Some(8192), ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.update();
            self.app.show(ui);
        });
        std::hint::black_box(
            self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        output.drop_without_applying_deltas();
    }

    /// Runs frames until the background work is done.
    pub fn settle(&mut self) {
        for _ in 0..6 {
            while !Ledger::of(&self.ctx).is_quiet() {
                std::thread::yield_now();
            }
            self.frame(Vec::new());
        }
    }

    /// Where the board lies on screen.
    pub fn board(&self) -> Rect {
        self.ctx
            .data(|data| data.get_temp::<(Rect, Size)>(Id::unique("board")))
            .expect("a board is shown")
            .0
    }

    /// The steps in the current document's history.
    pub fn steps(&mut self) -> usize {
        self.app.desk.files.tab(None).document().steps().1
    }
}
