//! Opening, saving and never losing work, driven through the window.

mod dialogs;
mod history;
mod inventing;
mod limits;
mod many_files;
mod one_file;
mod outside_changes;
mod pictures;
mod preview;
mod recovery;
mod resuming;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};

use crate::core::level::Kind;
use crate::ui::tabs::snake::map::MapTab;
use crate::ui::testing::Window;
use crate::ui::window::TabId;

const MAP: &str = r#"{"kind":"snake","version":1,"start":{"row":0,"col":0,"heading":"right"},"grid":["....","...."]}"#;
const SOLVER: &str = "tamanho(2).\ngoto(1,1,c). goto(1,2,f).\ncaminho(C) :- busca(C).\n";
const TWO_LAYERS: &str = r#"{"type":"map","orientation":"orthogonal","width":2,"height":1,"tilesets":[],"layers":[
    {"type":"tilelayer","name":"Ground","width":2,"height":1,"data":[1,1]},
    {"type":"tilelayer","name":"Walls","width":2,"height":1,"data":[0,1]}]}"#;

fn edited() -> Window {
    let mut window = Window::with_file("map.json", MAP);
    window.click_cell((1, 2));
    window
}

fn rows(window: &mut Window) -> String {
    window
        .tab::<MapTab>(Kind::Snake)
        .editor
        .document
        .level()
        .grid
        .to_rows(|tile| tile.symbol())
        .join(" ")
}

fn is_dirty(window: &mut Window) -> bool {
    window.file(Kind::Snake).is_unsaved()
}

fn read(window: &Window, name: &str) -> String {
    fs::read_to_string(window.path(name)).unwrap()
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn drop_file(window: &mut Window, name: &str, content: &str) {
    let path = window.path(name);
    fs::write(&path, content).unwrap();
    window.harness.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    window.settle();
}

/// Says whether the window let itself be closed.
fn close(window: &mut Window) -> bool {
    window
        .harness
        .input_mut()
        .viewports
        .entry(ViewportId::ROOT)
        .or_default()
        .events
        .push(ViewportEvent::Close);
    window.frame([]);
    let commands = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
    let is_closed = !commands.contains(&ViewportCommand::CancelClose);
    window.settle();
    is_closed
}

/// The map with this top row.
fn map_with(row: &str) -> String {
    MAP.replacen("....", row, 1)
}

/// Started with these files on its command line.
fn with_files(files: &[(&str, &str)]) -> Window {
    let folder = tempfile::tempdir().unwrap();
    let paths: Vec<_> = files.iter().map(|(name, _)| folder.path().join(name)).collect();
    for (path, (_, content)) in paths.iter().zip(files) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    Window::start(folder, &paths)
}

fn listed(window: &Window) -> Vec<String> {
    window.harness.state().desk.files.listed().map(|file| file.title().english()).collect()
}

fn front(window: &Window) -> String {
    window.harness.state().desk.files.foremost(None).0.title().english()
}

fn is_asking(window: &Window) -> bool {
    window.harness.state().desk.is_asking()
}

/// Changes a file so that only its content shows it: the date and the place on disk stay.
fn change_unseen(path: &Path, content: &str) {
    let file = fs::File::options().write(true).open(path).unwrap();
    let date = file.metadata().unwrap().modified().unwrap();
    std::io::Write::write_all(&mut &file, content.as_bytes()).unwrap();
    file.set_modified(date).unwrap();
}

fn change(window: &Window, name: &str, content: &str) {
    crate::files::write_safely(&window.path(name), content.as_bytes()).unwrap();
}
