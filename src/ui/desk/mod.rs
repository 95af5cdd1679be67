//! The open files, and everything that happens between them and the disk.
//!
//! Whatever waits, be it a question, a dialog or a write, names its file by [`DocId`]. If that file
//! is closed by the time of the answer, nothing is done to any other.

mod choosing;
mod closing;
mod commands;
mod dates;
mod dialogs;
mod exporting;
mod file_purpose;
mod hand_ins;
mod new_form;
mod open_file;
mod open_files;
mod open_pack;
mod opening;
mod packing;
mod page_saving;
mod path_form;
mod preview;
mod printing;
mod prompts;
mod queue;
mod reading;
mod recovery;
mod reloading;
mod replacing;
mod restoring;
mod resuming;
mod saving;
mod sharing;
#[cfg(test)]
mod tests;
mod undoing;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::Context;

use crate::core::level::Kind;
use crate::core::position::Size;
use crate::ui::platform::{FileDialog, Platform, Watcher};
use crate::ui::shell::Shell;
pub use open_file::{DocId, OpenFile, OpenLevel, file_name};
pub use open_files::{MakeTab, OpenFiles, Start};
pub use open_pack::{OpenPack, PackMode};
use prompts::Prompts;
use queue::Queue;
use recovery::Recovery;
pub use resuming::{LastOpen, OnScreen};

pub const MOST_RECENT: usize = 12;

/// What follows an answer or a piece of finished work.
type Then = Box<dyn FnOnce(&mut Desk, &mut Shell)>;

pub struct Desk {
    pub files: OpenFiles,
    /// The latest comes first.
    pub recent: Vec<PathBuf>,
    /// The size that a new level of each game was last given.
    pub new_sizes: BTreeMap<Kind, Size>,
    /// The share code of a game that somebody played, until the window takes it to show.
    pub recorded_game: Option<String>,
    /// Students' programs that were opened, until the tab of their game takes them.
    opened_programs: Option<(Kind, Vec<PathBuf>)>,
    prompts: Prompts,
    picture_options: printing::PictureOptions,
    /// The pack of the last sheet, with its name then, and the title. Its key should bear the same.
    sheet_title: Option<((DocId, String), String)>,
    /// The path of the last export, and the file whose next export should land beside it.
    last_export: Option<(DocId, PathBuf)>,
    ctx: Context,
    /// Without a dialog, the user types a path.
    file_dialog: Option<FileDialog>,
    dialogs: Vec<dialogs::OpenDialog>,
    /// Opens files in the order that they were named.
    reader: Queue,
    /// Saves open files and reads them again, so that neither overtakes the other.
    keeper: Queue,
    /// Exports may take minutes, and must not hold up a save.
    exporter: Queue,
    /// There is one queue for each pipe, which may never end.
    streams: Vec<Queue>,
    resuming: resuming::Resuming,
    recovery: Recovery,
    watcher: Watcher,
    /// Whether the user has dealt with all unsaved work.
    may_close: bool,
    is_closing: Arc<AtomicBool>,
    /// Whether "Paste as a new level" waits for the clipboard. A browser may first ask the user.
    pub awaits_pasted_level: bool,
}

impl Desk {
    pub fn new(ctx: &Context, platform: &Platform, make_tab: MakeTab) -> Self {
        Self {
            files: OpenFiles::new(make_tab),
            recent: Vec::new(),
            new_sizes: BTreeMap::new(),
            recorded_game: None,
            opened_programs: None,
            prompts: Prompts::default(),
            picture_options: printing::PictureOptions::default(),
            sheet_title: None,
            last_export: None,
            ctx: ctx.clone(),
            file_dialog: platform.file_dialog.clone(),
            dialogs: Vec::new(),
            reader: Queue::new(ctx),
            keeper: Queue::new(ctx),
            exporter: Queue::new(ctx),
            streams: Vec::new(),
            resuming: resuming::Resuming::default(),
            recovery: Recovery::new(ctx, platform.data.as_ref()),
            watcher: Watcher::new(ctx),
            may_close: false,
            is_closing: Arc::default(),
            awaits_pasted_level: false,
        }
    }

    /// The part of a frame that goes on while the window is hidden.
    pub fn update(&mut self, shell: &mut Shell) {
        self.take_finished_work(shell);
        while let Some(then) = self.poll_dialogs() {
            then(self, shell);
        }
        self.reread_changed_files();
        self.answer_close_request(shell);
        self.files.bound_history(shell);
        if !self.may_close {
            for orphan in self.recovery.update(&self.files, shell) {
                self.offer_back(orphan, shell);
            }
        }
        self.follow_links();
        self.pass_on_programs(shell);
    }

    /// Called however the program ends. Unless the user gave it up, unsaved work stays recoverable.
    pub fn close(&mut self, shell: &mut Shell) {
        self.is_closing.store(true, Ordering::Relaxed);
        self.keeper.finish();
        self.exporter.finish();
        self.take_finished_work(shell);
        self.recovery.is_unsaved_given_up = self.may_close;
        self.recovery.close(&self.files);
    }

    /// Stores unsaved work without the usual pause.
    pub fn keep_work_now(&mut self) {
        if !self.may_close {
            self.recovery.catch_up(&self.files);
        }
    }

    pub fn is_asking(&self) -> bool {
        !self.prompts.is_empty()
    }

    pub fn show_prompt(&mut self, shell: &mut Shell) {
        if let Some(then) = self.prompts.show(&shell.ctx) {
            then(self, shell);
            shell.ctx.request_repaint();
        }
    }

    fn take_finished_work(&mut self, shell: &mut Shell) {
        while let Some(then) = self.next_finished() {
            then(self, shell);
        }
        self.streams.retain(Queue::is_busy);
    }

    fn next_finished(&mut self) -> Option<Then> {
        let queues = [&mut self.keeper, &mut self.exporter, &mut self.reader];
        queues.into_iter().chain(&mut self.streams).find_map(Queue::poll)
    }

    fn remember(&mut self, path: &Path) {
        self.recent.retain(|known| known != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(MOST_RECENT);
    }
}
