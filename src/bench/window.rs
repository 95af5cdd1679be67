//! What `benches/window` and `benches/jobs.rs` measure.

use std::path::Path;

use egui::accesskit::{Node, TreeUpdate};
use egui::{Context, Event, Id, OutputCommand, Pos2, RawInput, Rect, pos2, vec2};

use crate::core::position::Size;
use crate::ui::platform::{Data, Platform, WorkTracker};
use crate::ui::window::{App, Settings};

/// The whole window at 1920×1080, with no screen behind it.
pub struct Window {
    ctx: Context,
    app: App,
    pub clipboard: String,
}

impl Window {
    /// Starts as on a first run, with `data` as its data folder.
    pub fn empty(data: &Path) -> Self {
        let ctx = Context::default();
        let platform = Platform { data: Some(Data::at(data.to_owned())), ..Platform::default() };
        let app = App::new(&ctx, platform, Settings::default(), &[]);
        let mut window = Self { ctx, app, clipboard: String::new() };
        window.settle();
        window
    }

    /// Starts with a file open. Its recovery files go beside it.
    pub fn open(file: &Path) -> Self {
        let mut window = Self::empty(&file.with_extension("data"));
        window.drop_file(file);
        window.settle();
        window
    }

    /// Begins to open a file, as if it were dropped on the window.
    pub fn drop_file(&mut self, file: &Path) {
        self.app.desk.open_all(vec![file.to_owned()]);
    }

    /// Lays out and tessellates one frame.
    pub fn frame(&mut self, events: Vec<Event>) {
        self.frame_with_controls(events);
    }

    fn controls(&mut self) -> Vec<Node> {
        self.ctx.enable_accesskit();
        let controls = self.frame_with_controls(Vec::new()).expect("they were asked for").nodes;
        self.ctx.disable_accesskit();
        controls.into_iter().map(|(_, control)| control).collect()
    }

    /// Returns all that a screen reader could say of the window.
    pub fn words(&mut self) -> String {
        let controls = self.controls();
        let words = controls.iter().flat_map(|it| [it.label(), it.value()]).flatten();
        words.collect::<Vec<_>>().join("\n")
    }

    /// Returns the middle of the control with that English name.
    pub fn place_of(&mut self, name: &str) -> Pos2 {
        let control = self.controls().into_iter().find(|it| it.label() == Some(name));
        let bounds = control.and_then(|control| control.bounds());
        let bounds = bounds.unwrap_or_else(|| panic!("no control is called `{name}`"));
        pos2(bounds.x0.midpoint(bounds.x1) as f32, bounds.y0.midpoint(bounds.y1) as f32)
    }

    fn frame_with_controls(&mut self, events: Vec<Event>) -> Option<TreeUpdate> {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let input =
            RawInput { screen_rect, events, max_texture_side: Some(8192), ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.update();
            self.app.show(ui);
        });
        for command in output.platform_output.commands.drain(..) {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard = text;
            }
        }
        std::hint::black_box(
            self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        let controls = output.platform_output.accesskit_update.take();
        output.drop_without_applying_deltas();
        controls
    }

    /// Runs frames until the background work is done.
    pub fn settle(&mut self) {
        for _ in 0..6 {
            while !self.is_quiet() {
                std::thread::yield_now();
            }
            self.frame(Vec::new());
        }
    }

    /// Returns where the board lies on screen.
    pub fn board(&self) -> Rect {
        self.ctx
            .data(|data| data.get_temp::<(Rect, Size)>(Id::unique("board")))
            .expect("a board is shown")
            .0
    }

    /// Returns the English labels of the commands that can run now.
    pub fn commands(&self) -> Vec<String> {
        let offers = self.app.shell.offers.all().iter().filter(|it| it.availability.is_ok());
        offers.map(|offer| offer.command.label.english()).collect()
    }

    /// The command with that label runs in the next frame.
    pub fn choose(&mut self, label: &str) {
        let mut offers = self.app.shell.offers.all().iter();
        let offer =
            offers.find(|it| it.availability.is_ok() && it.command.label.english() == label);
        let command = offer.unwrap_or_else(|| panic!("`{label}` cannot run now")).command;
        self.app.shell.choose(command);
    }

    /// Chooses a command, and waits for its work.
    pub fn run(&mut self, label: &str) {
        self.choose(label);
        self.settle();
    }

    /// Returns whether no work is under way in the background.
    pub fn is_quiet(&self) -> bool {
        WorkTracker::of(&self.ctx).is_quiet()
    }

    /// Returns the steps in the current document's history.
    pub fn steps(&mut self) -> usize {
        self.app.desk.files.front().0.history().last()
    }
}
