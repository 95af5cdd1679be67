//! The window's side of files: the commands, and the rule that unsaved work is never dropped unasked.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Context, ViewportCommand};

use super::chooser::Errand;
use super::opening::{Purpose, Read, Source};
use super::prompts::Prompt;
use super::recovery::Recovery;
use super::saving::Written;
use super::watcher::Watcher;
use super::{AnyDocument, Incoming};
use crate::core::goto::facts::Vocabulary;
use crate::core::level::{AnyLevel, Kind};
use crate::core::{bomber::Arena, cobra::Script, goto::Board, snake::Map};
use crate::files::Export;
use crate::files::recovery::Orphan;
use crate::ui::background::Worker;
use crate::ui::commands::general::{
    self, NEW, OPEN, OPEN_TYPED, PASTE_LEVEL, QUIT, REDO, SAVE, SAVE_AS, SAVE_TYPED, UNDO,
};
use crate::ui::commands::{ALWAYS, Command, when};
use crate::ui::shell::{Content, Request, Shell};
use crate::ui::tabs::{TabId, Tabs};

const MOST_RECENT: usize = 12;

/// A step that drops unsaved work, and so may have to wait for an answer.
pub(super) enum Next {
    /// With the recovery file that the level came from, if it did.
    Load(Box<Incoming>, Option<Box<Orphan>>),
    /// With the documents that the user has already given up.
    Quit(Vec<Kind>),
}

pub struct Desk {
    /// The latest first.
    pub recent: Vec<PathBuf>,
    pub(super) prompts: VecDeque<Prompt>,
    pub(super) reader: Worker<Read>,
    pub(super) writer: Worker<Written>,
    /// For the tabs' own files, which may take minutes and must not hold up a save.
    pub(super) streamer: Worker<Written>,
    pub(super) is_closing: Arc<AtomicBool>,
    pub(super) has_file_dialogs: bool,
    recovery: Recovery,
    watcher: Watcher,
    may_close: bool,
    /// Until when the clipboard's answer to "Paste as a new level" is expected, in frames.
    pastes_level_until: u64,
}

impl Desk {
    pub fn new(ctx: &Context, data_folder: Option<&Path>, has_file_dialogs: bool) -> Self {
        Self {
            recent: Vec::new(),
            prompts: VecDeque::new(),
            reader: Worker::new(ctx),
            writer: Worker::new(ctx),
            streamer: Worker::new(ctx),
            is_closing: Arc::default(),
            has_file_dialogs,
            recovery: Recovery::new(ctx, data_folder),
            watcher: Watcher::new(ctx),
            may_close: false,
            pastes_level_until: 0,
        }
    }

    /// The part that goes on while the window is hidden.
    pub fn update(&mut self, tabs: &mut Tabs, shell: &mut Shell) {
        while let Some(written) = self.writer.poll().or_else(|| self.streamer.poll()) {
            self.on_written(written, tabs, shell);
        }
        while let Some(read) = self.reader.poll() {
            self.on_read(read, tabs, shell);
        }
        for (kind, origin) in self.watcher.changes(tabs) {
            self.read(Source::File(origin.path), origin.layer, Purpose::Reload(kind));
        }
        if shell.ctx.input(|input| input.viewport().close_requested()) && !self.may_close {
            self.prompts.retain(|prompt| !matches!(prompt, Prompt::Unsaved(_, Next::Quit(_))));
            self.attempt(Next::Quit(Vec::new()), tabs, shell);
            if !self.may_close {
                shell.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            }
        }
        if !self.may_close {
            self.prompts.extend(
                self.recovery
                    .update(tabs, shell)
                    .into_iter()
                    .map(|it| Prompt::Recover(Box::new(it))),
            );
        }
    }

    /// Called however the program ends. Unless the user gave it up, unsaved work stays recoverable.
    pub fn close(&mut self, tabs: &mut Tabs) {
        self.is_closing.store(true, Ordering::Relaxed);
        self.writer.finish();
        self.streamer.finish();
        self.recovery.close(tabs, self.may_close);
    }

    pub fn is_asking(&self) -> bool {
        !self.prompts.is_empty()
    }

    /// Runs before the tab's commands, which would otherwise paste the text into their board.
    pub fn take_pasted_level(&mut self, shell: &mut Shell) {
        if shell.ctx.cumulative_frame_nr() < self.pastes_level_until {
            self.paste_level(shell);
        }
    }

    pub fn commands(&mut self, tabs: &mut Tabs, shell: &mut Shell) {
        let kind = tabs.active.kind();
        let has_document = when(kind.is_some(), "The Play tab has no document: go to Map");
        if shell.offer(&NEW, has_document)
            && let Some(kind) = kind
        {
            self.load(Incoming::replaceable(blank(kind), "New"), tabs, shell);
        }
        for (command, is_typed) in [(&OPEN, false), (&OPEN_TYPED, true)] {
            if shell.offer(command, ALWAYS) {
                self.choose_file(Errand::Open, is_typed, tabs, shell);
            }
        }
        if shell.offer(&PASTE_LEVEL, ALWAYS) {
            self.pastes_level_until = shell.ctx.cumulative_frame_nr() + 3;
            shell.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        self.paste_level(shell);
        for command in [&SAVE, &SAVE_AS, &SAVE_TYPED] {
            match kind.filter(|_| shell.offer(command, ALWAYS)) {
                Some(kind) if command == &SAVE => self.save(kind, None, tabs, shell),
                Some(kind) => {
                    self.choose_file(Errand::Save(kind, None), command == &SAVE_TYPED, tabs, shell);
                }
                None => _ = shell.offer(command, has_document),
            }
        }
        if let Some(kind) = kind {
            for (command, format) in exports(kind) {
                if shell.offer(command, ALWAYS) {
                    self.choose_file(Errand::Export(kind, format), false, tabs, shell);
                }
            }
            history_commands(tabs.document(kind), shell);
        }
    }

    pub fn offer_quit(&mut self, tabs: &mut Tabs, shell: &mut Shell) {
        if shell.offer(&QUIT, ALWAYS) {
            self.attempt(Next::Quit(Vec::new()), tabs, shell);
        }
    }

    pub fn write_for_tab(
        &mut self,
        name: String,
        content: Content,
        tabs: &mut Tabs,
        shell: &Shell,
    ) {
        self.choose_file(Errand::Write(name, content), false, tabs, shell);
    }

    pub fn pick_for_tab(&mut self, command: &'static Command, tabs: &mut Tabs, shell: &Shell) {
        self.choose_file(Errand::Pick(command), false, tabs, shell);
    }

    /// Puts a level in its tab, once any unsaved work there is dealt with.
    pub fn load(&mut self, incoming: Incoming, tabs: &mut Tabs, shell: &mut Shell) {
        self.attempt(Next::Load(Box::new(incoming), None), tabs, shell);
    }

    pub(super) fn attempt(&mut self, next: Next, tabs: &mut Tabs, shell: &mut Shell) {
        let at_risk = |kind: &Kind| match &next {
            Next::Load(incoming, _) => incoming.level.kind() == *kind,
            Next::Quit(given_up) => !given_up.contains(kind),
        };
        match Kind::ALL.into_iter().filter(at_risk).find(|&kind| tabs.document(kind).is_dirty()) {
            Some(kind) => {
                shell.request(Request::Show(TabId::of(kind)));
                self.prompts.push_front(Prompt::Unsaved(kind, next));
            }
            None => self.carry_out(next, tabs, shell),
        }
    }

    pub(super) fn carry_out(&mut self, next: Next, tabs: &mut Tabs, shell: &mut Shell) {
        match next {
            Next::Load(incoming, orphan) => {
                let kind = incoming.level.kind();
                if let Some(origin) = &incoming.origin {
                    self.remember(&origin.path);
                }
                tabs.document(kind).load(*incoming);
                if let Some(orphan) = orphan {
                    self.recovery.adopt(*orphan);
                }
                shell.request(Request::Show(TabId::of(kind)));
            }
            Next::Quit(_) => {
                self.may_close = true;
                shell.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub(super) fn remember(&mut self, path: &Path) {
        self.recent.retain(|known| known != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(MOST_RECENT);
    }

    fn paste_level(&mut self, shell: &mut Shell) {
        if let Some(text) = shell.offers.take_paste(|text| Some(text.to_owned())) {
            self.read(Source::Pasted(text), None, Purpose::Open);
        }
    }
}

fn history_commands(document: &mut dyn AnyDocument, shell: &mut Shell) {
    let (step, last) = document.steps();
    if shell.offer(&UNDO, when(step > 0, "There is nothing to undo")) {
        document.go_to(step - 1);
    }
    if shell.offer(&REDO, when(step < last, "There is nothing to redo")) {
        document.go_to(step + 1);
    }
}

fn blank(kind: Kind) -> AnyLevel {
    match kind {
        Kind::Snake => Map::default().into(),
        Kind::Cobra => Script::default().into(),
        Kind::Goto => Board::default().into(),
        Kind::Bomber => Arena::default().into(),
    }
}

fn exports(kind: Kind) -> Vec<(&'static Command, Export)> {
    let picture = (&general::EXPORT_PICTURE, Export::Png { overlays: false });
    let answer = (&general::EXPORT_ANSWER, Export::Png { overlays: true });
    match kind {
        Kind::Snake => vec![
            (&general::EXPORT_TEXT, Export::TextGrid),
            (&general::EXPORT_TILED, Export::Tiled),
            picture,
            answer,
        ],
        Kind::Cobra => vec![(&general::EXPORT_SCRIPT, Export::Script), picture],
        Kind::Goto => vec![
            (&general::EXPORT_FACTS, Export::Facts(Vocabulary::Portuguese)),
            (&general::EXPORT_ENGLISH_FACTS, Export::Facts(Vocabulary::English)),
            picture,
            answer,
        ],
        Kind::Bomber => vec![picture],
    }
}
