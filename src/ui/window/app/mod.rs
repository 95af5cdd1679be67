//! The window: it hands input to the commands, and the space to the active tab.

mod input;

use std::collections::BTreeSet;
use std::path::PathBuf;

use egui::{Context, Theme, Ui, ViewportCommand};

use super::file_list::FileList;
use super::languages::Languages;
use super::lecture::{self, Lecture};
use super::overlay::Overlay;
use super::phone_menu::PhoneMenu;
use super::settings::Settings;
use super::tabs::Tabs;
use super::{bars, phone};
use crate::core::level::Kind;
use crate::core::position::Size;
use crate::files::replay;
use crate::language::Text;
use crate::ui::background::{ChangeDetector, Worker};
use crate::ui::desk::{Desk, DocId};
use crate::ui::document::LevelId;
use crate::ui::pack;
use crate::ui::panels::Guide;
use crate::ui::platform::{Platform, WorkTracker};
use crate::ui::shell::Shell;
use crate::ui::tabs::TabId;
use crate::ui::theme;
use crate::ui::widgets::{dialog, drawers};

/// A tab, with its file and its level where it has those.
type Shown = (TabId, Option<DocId>, Option<LevelId>);

pub struct App {
    pub tabs: Tabs,
    pub shell: Shell,
    pub desk: Desk,
    file_list: FileList,
    /// This is what was last drawn.
    drawn: Option<Shown>,
    visited_tabs: BTreeSet<TabId>,
    overlay: Option<Overlay>,
    is_hidden: ChangeDetector<bool>,
    languages: Languages,
    has_light_theme: bool,
    /// This is the user's choice, which a lecture sets aside.
    interface_scale: f32,
    lecture: Lecture,
    title: String,
    stored: Settings,
    settings_writer: Worker<()>,
}

impl App {
    pub fn new(ctx: &Context, platform: Platform, settings: Settings, files: &[PathBuf]) -> Self {
        let languages = Languages::new(&platform, settings.language);
        theme::install(ctx);
        ctx.set_zoom_factor(settings.interface_scale);
        let mut tabs = Tabs::new();
        let mut desk = Desk::new(ctx, &platform, tabs.maker());
        tabs.show(settings.tab, &mut desk.files);
        desk.recent.clone_from(&settings.recent_files);
        let sizes = settings.new_sizes.iter();
        desk.new_sizes =
            sizes.map(|(&kind, &[rows, cols])| (kind, Size::new(rows, cols))).collect();
        desk.resume(settings.last_open(), settings.on_screen.clone());
        desk.open_all(files.to_vec());
        let mut shell = Shell::new(ctx, platform.data);
        shell.grid_lines = settings.grid_lines;
        shell.wide_tools = settings.wide_tools;
        Self {
            tabs,
            shell,
            desk,
            file_list: FileList::default(),
            drawn: None,
            visited_tabs: settings.visited_tabs.clone(),
            overlay: None,
            is_hidden: ChangeDetector::default(),
            languages,
            has_light_theme: settings.light_theme,
            interface_scale: settings.interface_scale,
            lecture: Lecture::default(),
            title: String::new(),
            stored: settings,
            settings_writer: Worker::new(ctx),
        }
    }

    pub fn active(&self) -> TabId {
        self.tabs.active(&self.desk.files)
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let dropped = ui.input(|input| input.raw.dropped_files.clone());
        self.desk.open_all(dropped.iter().map(|file| file.path().to_owned()));
        self.serve_requests();
        self.deliver_input(ui);
        ui.set_theme(if self.has_light_theme { Theme::Light } else { Theme::Dark });
        theme::fit_controls(ui);
        ui.set_style(ui.global_style());
        let is_lecture = theme::is_lecture(ui);
        let scale = if is_lecture { lecture::scale(ui) } else { self.interface_scale };
        if (scale - ui.zoom_factor()).abs() > 0.01 && !ui.input(|it| it.pointer.any_down()) {
            // Until it moves, the pointer's place is in the old scale, so it would hover wrongly.
            ui.input_mut(|input| input.pointer = egui::PointerState::default());
        }
        ui.set_zoom_factor(scale);

        let status = if is_lecture || self.is_bare() { None } else { self.show_bars(ui) };
        let lecture_bar = is_lecture.then(|| lecture::reserve_bar(ui));
        let (dock, shown) = (drawers::reserve(ui), self.shown());
        if self.drawn.is_none_or(|drawn| drawn.0 != shown.0) {
            Guide::set_first_visit(ui, self.visited_tabs.insert(shown.0));
        }
        if self.drawn.replace(shown).is_some_and(|drawn| drawn != shown) && !self.desk.is_asking() {
            // The field that had the keys is no longer there.
            ui.memory_mut(egui::Memory::stop_text_input);
        }
        // Each level keeps its own scroll positions and folded sections.
        let scope = egui::Id::unique(shown);
        ui.scope_builder(egui::UiBuilder::new().scope_id(scope), |ui| {
            self.tabs.with_current(&mut self.desk, |tab| tab.show(ui, &mut self.shell));
        });
        let offered = drawers::gather(ui, scope);
        let mut texts = std::mem::take(&mut self.shell.status);
        let subject = texts.subject.take();
        if let Some(rect) = status {
            bars::status(ui, rect, texts);
        } else if let Some(rect) = lecture_bar {
            lecture::bar(ui, rect, &mut self.shell, texts.caption);
        }
        if let Some(rect) = dock {
            phone::dock(ui, rect, &mut self.shell, &offered);
        }

        if self.desk.is_asking() {
            self.overlay = None;
            self.desk.show_prompt(&mut self.shell);
        } else if let Some(overlay) = &mut self.overlay
            && !overlay.show(&mut self.shell, &mut self.desk, &self.tabs, &mut self.languages)
        {
            self.overlay = None;
            ui.request_repaint();
        }
        if self.shown() != shown {
            self.offer_commands(None);
        }
        self.shell.notices.paint(ui);
        self.set_title(ui, subject);
        self.store_settings(ui, false);
    }

    /// The part of a frame that goes on while the window is hidden.
    pub fn update(&mut self) {
        self.desk.update(&mut self.shell);
        if let Some(replay) = self.desk.recorded_game.take().and_then(|code| replay::find(&code)) {
            self.tabs.show(TabId::Play, &mut self.desk.files);
            self.tabs.play.watch(replay, &mut self.shell);
        }
        let untold = WorkTracker::of(&self.shell.ctx).take_notices();
        if !untold.is_empty() {
            self.shell.notify(Text::join(untold, " "));
        }
        // A game must pause even if a level comes before it while the window is hidden.
        let is_hidden = self.shell.ctx.input(|input| input.viewport().visible() == Some(false));
        let has_vanished = self.is_hidden.update(is_hidden) && is_hidden;
        self.tabs.with_current(&mut self.desk, |tab| {
            if has_vanished {
                tab.leave();
            }
        });
    }

    pub fn close(&mut self) {
        self.tabs.with_current(&mut self.desk, |tab| tab.leave());
        self.desk.close(&mut self.shell);
        self.store_settings(&self.shell.ctx.clone(), true);
        self.settings_writer.finish();
    }

    fn shown(&self) -> Shown {
        let level = self.active().kind().map(|_| self.desk.files.foremost(None).1.id);
        (self.active(), self.tabs.shown_pack(&self.desk.files), level)
    }

    /// A pack that was handed over fills the window, until its player asks for the editor. So
    /// does a level of any pack while it is played.
    fn is_bare(&self) -> bool {
        let file = self.desk.files.front().0;
        self.active() == TabId::Pack
            && (file.is_for_playing() || self.tabs.packs.played(file.id).is_some())
    }

    /// Returns the room of the status bar, which a phone does without.
    fn show_bars(&mut self, ui: &mut Ui) -> Option<egui::Rect> {
        let shown = self.shown();
        if !theme::is_narrow(ui) {
            bars::top(ui, &mut self.shell, &mut self.languages, &self.desk.files, shown.0);
        } else if phone::top(ui, &mut self.shell, &self.desk.files, shown.0) {
            self.overlay = Some(Overlay::Menu(PhoneMenu::default()));
        }
        let front = (shown.0 != TabId::Play).then(|| self.desk.files.front().0.id);
        self.file_list.show(ui, &mut self.desk, front, &mut self.shell);
        if self.shown() != shown {
            self.offer_commands(None);
        }
        if self.active().kind().is_some() {
            pack::level_bar(ui, &self.desk.files, &mut self.shell);
        }
        (!theme::is_narrow(ui)).then(|| bars::reserve_status(ui))
    }

    fn set_title(&mut self, ctx: &Context, subject: Option<Text>) {
        let (files, active) = (&self.desk.files, self.active());
        let file = if active == TabId::Play {
            files.foremost(Some(Kind::Snake)).0
        } else {
            files.front().0
        };
        let played = self.tabs.shown_pack(files).and_then(|id| self.tabs.packs.played(id));
        let mark = if file.is_unsaved() { " •" } else { "" };
        let subject = subject.or(self.tabs.play.title().filter(|_| active == TabId::Play));
        let title = match (played, subject) {
            (Some((level, _)), _) => format!("{level} – {}", file.title()),
            (_, Some(subject)) => format!("{subject} – gridsmith"),
            _ => format!("{}{mark} – gridsmith", file.title()),
        };
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// A new window size alone waits for the next change or the end, or a drag would churn the disk.
    fn store_settings(&mut self, ctx: &Context, is_closing: bool) {
        let Some(data) = self.shell.data.clone() else { return };
        let sizes = self.desk.new_sizes.iter();
        let mut settings = Settings {
            language: self.languages.stored,
            light_theme: self.has_light_theme,
            interface_scale: self.interface_scale,
            grid_lines: self.shell.grid_lines,
            wide_tools: self.shell.wide_tools,
            visited_tabs: self.visited_tabs.clone(),
            new_sizes: sizes.map(|(&kind, size)| (kind, [size.rows, size.cols])).collect(),
            ..self.stored.clone()
        };
        // Until the last run's files are back, the screen is not one that the user has chosen.
        if !self.desk.is_resuming() {
            settings.tab = self.active();
            settings.on_screen = Some(self.desk.on_screen(settings.tab != TabId::Play));
        }
        settings.set_files(self.desk.last_open(), &self.desk.recent);
        if settings != self.stored || is_closing {
            if !theme::is_lecture(ctx) {
                settings.window_size =
                    (ctx.viewport_rect().size() * ctx.zoom_factor()).round().into();
            }
            let before = std::mem::replace(&mut self.stored, settings.clone());
            // Settings are a convenience: a folder that cannot be written is reported by recovery.
            self.settings_writer.send(move || async move { _ = settings.save(&before, &data) });
        }
        while let Some(result) = self.settings_writer.poll() {
            WorkTracker::of(ctx).ok_or_report(result);
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, _ctx: &Context, _frame: &mut eframe::Frame) {
        self.update();
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        dialog::dropping_covered_tooltips(&ui.ctx().clone(), || self.show(ui));
    }

    /// A page is never closed, but gets this call when it may be about to end.
    fn save(&mut self, _storage: &mut dyn eframe::Storage) {
        self.desk.keep_work_now();
        // Another copy of the page may have stored its own screen since this one last did.
        self.stored.on_screen.take_if(|_| !self.desk.is_resuming());
        self.store_settings(&self.shell.ctx.clone(), false);
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.close();
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
