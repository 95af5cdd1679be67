//! Drives the whole window without a display, through pointer and key events.

mod text_overflow;
pub mod touch;
mod tour;

use std::any::Any;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Event, Id, Key, Modifiers, OutputCommand, PointerButton, Pos2, Rect, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use crate::core::level::Kind;
use crate::core::position::Size;
use crate::language::tr;
use crate::ui::commands::{Command, Offer, general};
use crate::ui::desk::OpenFile;
use crate::ui::document::{AnyDocument, LevelTab};
use crate::ui::platform::{Data, FileDialog, Platform, WorkTracker};
use crate::ui::tabs::snake::play::PlayTab;
use crate::ui::window::{App, Settings, TabId};

pub use tour::Tour;

/// A row and a column, from 0 at the top left in every tab.
pub type Cell = (usize, usize);

pub struct Window {
    pub harness: Harness<'static, App>,
    pub clipboard: String,
    /// Unless this is set, a panic in any of the window's threads fails the test.
    pub expects_panics: bool,
    folder: TempDir,
}

impl Window {
    /// Starts a window on `tab`, which shows its example.
    pub fn on(tab: TabId) -> Self {
        let mut window = Self::start(TempDir::new().unwrap(), &[]);
        window.click(&tab.command().label.english());
        window
    }

    /// Starts a window with one file, in any format, on its command line.
    pub fn with_file(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, content).unwrap();
        Self::start(folder, &[path])
    }

    /// Its settings and recovery files are in `data` inside `folder`.
    pub fn start(folder: TempDir, files: &[PathBuf]) -> Self {
        Self::with_dialog(folder, files, None)
    }

    pub fn with_dialog(
        folder: TempDir,
        files: &[PathBuf],
        file_dialog: Option<FileDialog>,
    ) -> Self {
        Self::on_platform(folder, files, Platform { file_dialog, ..Platform::default() })
    }

    pub fn on_platform(folder: TempDir, files: &[PathBuf], platform: Platform) -> Self {
        let data = Data::at(folder.path().join("data"));
        Self::in_folder(folder, files, Platform { data: Some(data), ..platform })
    }

    fn in_folder(folder: TempDir, files: &[PathBuf], platform: Platform) -> Self {
        let settings = Settings::load(platform.data.as_ref());
        let builder = Harness::builder().with_size(vec2(1440.0, 900.0)).with_step_dt(1.0 / 60.0);
        let harness = builder
            .build_eframe(|creation| App::new(&creation.egui_ctx, platform, settings, files));
        let mut window = Self { harness, clipboard: String::new(), expects_panics: false, folder };
        window.settle();
        window
    }

    /// Starts a second window, which shares this one's data folder.
    pub fn beside(&self, files: &[PathBuf]) -> Self {
        let platform = Platform { data: Some(Data::at(self.path("data"))), ..Platform::default() };
        Self::in_folder(TempDir::new().unwrap(), files, platform)
    }

    /// Ends the program as a crash would, and returns its folder for the next start.
    pub fn kill(self) -> TempDir {
        self.folder
    }

    pub fn restart(mut self) -> Self {
        self.harness.state_mut().close();
        Self::start(self.kill(), &[])
    }

    /// Returns a path in the scratch folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn active(&self) -> TabId {
        self.harness.state().active()
    }

    /// Returns the tab of the foremost level of `kind`.
    pub fn tab<T: LevelTab>(&mut self, kind: Kind) -> &mut T {
        let tab: &mut dyn Any = self.harness.state_mut().desk.files.tab(Some(kind));
        tab.downcast_mut().unwrap()
    }

    pub fn play(&mut self) -> &mut PlayTab {
        &mut self.harness.state_mut().tabs.play
    }

    pub fn document(&mut self, kind: Kind) -> &mut dyn AnyDocument {
        self.harness.state_mut().desk.files.tab(Some(kind)).document_mut()
    }

    /// The present step in the history of the file on screen, and the last step.
    pub fn steps(&self) -> (usize, usize) {
        let history = self.harness.state().desk.files.front().0.history();
        (history.position(), history.last())
    }

    /// Returns the file of the foremost level of `kind`.
    pub fn file(&self, kind: Kind) -> &OpenFile {
        self.harness.state().desk.files.foremost(Some(kind)).0
    }

    /// Runs one frame, a sixtieth of a second long, with these events in it.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
        let app = self.harness.state();
        check_offers(
            app.shell.offers.all(),
            &app.tabs.tables(&app.desk.files).concat(),
            app.active(),
        );
        if !self.expects_panics {
            assert_eq!(
                WorkTracker::of(&self.harness.ctx).take_panics(),
                [],
                "background work panicked"
            );
        }
    }

    /// Runs frames until the background work is done and its results are shown.
    pub fn settle(&mut self) {
        let tracker = WorkTracker::of(&self.harness.ctx);
        let mut quiet_frames = 0;
        while quiet_frames < 3 {
            wait(|| tracker.is_quiet());
            // A quick job can end in the frame that began it, and the next frame may begin another.
            quiet_frames =
                if tracker.stays_quiet(|| self.frame([])) { quiet_frames + 1 } else { 0 };
        }
    }

    /// Runs frames until something happens that a thread's own clock decides.
    pub fn wait_until(&mut self, mut has_happened: impl FnMut(&mut Self) -> bool) {
        wait(|| {
            self.frame([]);
            has_happened(self)
        });
        self.settle();
    }

    /// Returns whether any widget's name or text contains `text`.
    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// Returns the words of the last frame that are cut, that leave their place, or that lie on
    /// others.
    pub fn misfits(&self) -> Vec<String> {
        text_overflow::among(self.shapes())
    }

    /// Returns what the last frame painted, from the bottom up.
    pub fn shapes(&self) -> &[egui::epaint::ClippedShape] {
        &self.harness.output().shapes
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.harness.set_size(vec2(width, height));
        self.settle();
    }

    /// Returns the topmost control with exactly this accessible name.
    pub fn control<'a>(&'a self, name: &'a str) -> Node<'a> {
        let is_control =
            |node: &Node| !matches!(node.accesskit_node().role(), Role::Label | Role::TextRun);
        let found = self.harness.query_all_by_label(name).rfind(is_control);
        found.unwrap_or_else(|| panic!("no control is named {name:?}"))
    }

    /// Clicks a control, after scrolling it into view.
    pub fn click(&mut self, name: &str) {
        self.control(name).scroll_to_me();
        let mut place = None;
        while place != Some(self.control(name).rect()) {
            place = Some(self.control(name).rect());
            self.settle();
        }
        self.click_at(self.control(name).rect().center());
    }

    /// Clicks the title's words, since Undo and Redo lie on the rest of it.
    pub fn unfold_history(&mut self) {
        let title = tr!("History").to_string();
        self.click_at(self.control(&title).rect().left_center() + vec2(8.0, 0.0));
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.frame([Event::PointerMoved(pos)]);
        self.frame([button(pos, PointerButton::Primary, true)]);
        self.frame([button(pos, PointerButton::Primary, false)]);
        self.settle();
    }

    /// Replaces the text of a field or a number, and presses Enter.
    pub fn fill_in(&mut self, name: &str, text: &str) {
        self.click(name);
        self.ctrl(Key::A);
        self.type_text(text);
        self.key(Key::Enter);
    }

    /// Answers the prompt for a path, which stands in for the system's file dialog.
    pub fn answer_path(&mut self, path: &Path) {
        self.fill_in("Path", path.to_str().unwrap());
    }

    /// Runs a command through the palette.
    pub fn command(&mut self, label: &str) {
        self.ctrl(Key::K);
        self.type_text(label);
        self.key(Key::Enter);
    }

    pub fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    pub fn ctrl(&mut self, key: Key) {
        self.chord(Modifiers::COMMAND, key);
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.send([key_event(modifiers, key, true), key_event(modifiers, key, false)]);
    }

    pub fn type_text(&mut self, text: &str) {
        self.send([Event::Text(text.to_owned())]);
    }

    pub fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
    }

    /// Sends all the events in one frame, and then calls [`Self::settle`].
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.frame(events);
        self.settle();
    }

    /// Returns the board that was drawn last: its rectangle on screen, and its size.
    pub fn board(&self) -> (Rect, Size) {
        self.harness.ctx.data(|data| data.get_temp(Id::unique("board"))).expect("a board is shown")
    }

    pub fn cell_centre(&self, (row, col): Cell) -> Pos2 {
        let (rect, size) = self.board();
        rect.min + vec2(col as f32 + 0.5, row as f32 + 0.5) * (rect.width() / size.cols as f32)
    }

    pub fn hover_cell(&mut self, cell: Cell) {
        self.send([Event::PointerMoved(self.cell_centre(cell))]);
    }

    pub fn click_cell(&mut self, cell: Cell) {
        self.drag(&[cell]);
    }

    pub fn drag(&mut self, cells: &[Cell]) {
        self.drag_with(PointerButton::Primary, cells);
    }

    pub fn drag_with(&mut self, pressed: PointerButton, cells: &[Cell]) {
        self.hold(pressed, cells);
        self.release(pressed, cells[cells.len() - 1]);
    }

    /// Presses on the first cell and moves through the others, one a frame, without letting go.
    pub fn hold(&mut self, pressed: PointerButton, cells: &[Cell]) {
        let start = self.cell_centre(cells[0]);
        self.frame([Event::PointerMoved(start)]);
        self.frame([button(start, pressed, true)]);
        for &cell in &cells[1..] {
            self.frame([Event::PointerMoved(self.cell_centre(cell))]);
        }
    }

    pub fn release(&mut self, pressed: PointerButton, cell: Cell) {
        self.send([button(self.cell_centre(cell), pressed, false)]);
    }
}

pub fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

pub fn key_event(modifiers: Modifiers, key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }
}

/// The deadline only turns a hang into a failure.
pub fn wait(mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_mins(2);
    while !has_happened() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// In every state that any test reaches, no two commands answer to one key, and all are listed.
fn check_offers(offers: &[Offer], listed: &[&Command], tab: TabId) {
    let enabled = offers.iter().filter(|offer| {
        offer.availability.is_ok() && !general::OVERRIDING.contains(&offer.command)
    });
    let keys: Vec<_> = enabled
        .flat_map(|offer| offer.command.keys.iter().map(|&key| (key, offer.command)))
        .collect();
    for (index, &(key, command)) in keys.iter().enumerate() {
        if let Some((_, other)) = keys[..index].iter().find(|(other, _)| other.clashes_with(key)) {
            panic!("{key} runs both {:?} and {:?}", command.label, other.label);
        }
    }
    for Offer { command, .. } in offers {
        assert!(
            listed.contains(command),
            "{:?} is missing from the tables of {tab}",
            command.label
        );
    }
}
