//! The window: it hands input to the commands, and the space to the active tab.

use std::path::PathBuf;

use egui::{Context, Event, FocusDirection, Key, Theme, Ui, ViewportCommand};

use super::background::Worker;
use super::commands::palette::CommandPalette;
use super::commands::{ALWAYS, Trigger, general, sheet, when};
use super::documents::{Desk, Incoming};
use super::gallery::{Choice, Gallery};
use super::settings::{INTERFACE_SCALES, Settings};
use super::shell::{Request, Shell};
use super::tabs::{TabId, Tabs};
use super::{bars, theme};
use crate::core::level::Kind;

/// What the machine offers to the window.
#[derive(Default)]
pub struct Platform {
    /// For settings, scores and recovery files.
    pub data_folder: Option<PathBuf>,
    pub has_file_dialogs: bool,
}

enum Overlay {
    Palette(CommandPalette),
    Shortcuts,
    Gallery(Gallery),
}

pub struct App {
    pub tabs: Tabs,
    pub shell: Shell,
    pub desk: Desk,
    overlay: Option<Overlay>,
    has_light_theme: bool,
    title: String,
    stored: Settings,
    settings_writer: Worker<()>,
}

impl App {
    pub fn new(ctx: &Context, platform: Platform, files: &[PathBuf]) -> Self {
        let settings = Settings::load(platform.data_folder.as_deref());
        theme::install(ctx);
        ctx.set_zoom_factor(settings.interface_scale);
        let mut desk = Desk::new(ctx, platform.data_folder.as_deref(), platform.has_file_dialogs);
        desk.recent.clone_from(&settings.recent_files);
        for path in &settings.open_files {
            desk.resume(path, settings.tiled_layer.clone());
        }
        for path in files {
            desk.open(path);
        }
        let mut shell = Shell::new(ctx, platform.data_folder);
        shell.grid_lines = settings.grid_lines;
        let tabs = Tabs { active: settings.tab, ..Tabs::default() };
        Self {
            tabs,
            shell,
            desk,
            overlay: None,
            has_light_theme: settings.light_theme,
            title: String::new(),
            stored: settings,
            settings_writer: Worker::new(ctx),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.shell.edited_map = self.tabs.map.editor.document.level().clone();
        for file in ui.input(|input| input.raw.dropped_files.clone()) {
            self.desk.open(file.path());
        }
        self.serve_requests();
        self.deliver_input(ui);
        ui.set_theme(if self.has_light_theme { Theme::Light } else { Theme::Dark });
        ui.set_style(ui.global_style());

        bars::top(ui, &mut self.shell, &mut self.tabs);
        let status = bars::reserve_status(ui);
        // Each tab keeps its own scroll positions and folded sections.
        ui.push_id(self.tabs.active.title(), |ui| self.tabs.current().show(ui, &mut self.shell));
        bars::status(ui, status, &mut self.shell);

        if self.desk.is_asking() {
            self.overlay = None;
            self.desk.show_prompt(&mut self.tabs, &mut self.shell);
        } else {
            self.show_overlay(ui);
        }
        self.shell.notices.paint(ui);
        self.set_title(ui);
        self.store_settings(ui, false);
    }

    /// The part of a frame that goes on while the window is hidden.
    pub fn update(&mut self) {
        self.desk.update(&mut self.tabs, &mut self.shell);
    }

    pub fn close(&mut self) {
        self.tabs.current().leave();
        self.desk.close(&mut self.tabs);
        self.store_settings(&self.shell.ctx.clone(), true);
        self.settings_writer.finish();
    }

    /// Hands over chosen commands and keys one by one, then gathers what is on offer after them.
    fn deliver_input(&mut self, ctx: &Context) {
        for command in self.shell.offers.take_chosen() {
            self.offer_commands(Some(Trigger::Chosen(command)));
        }
        let is_in_menu = ctx.any_popup_open();
        for event in ctx.input_mut(|input| std::mem::take(&mut input.events)) {
            if let (
                Event::PointerButton { pressed: true, .. }
                | Event::Key { key: Key::Enter | Key::Tab, pressed: true, .. },
                Some(kind),
            ) = (&event, self.tabs.active.kind())
            {
                self.tabs.document(kind).end_adjustment();
            }
            if matches!(
                event,
                Event::PointerButton { pressed: true, .. }
                    | Event::Key { pressed: true, repeat: false, .. }
            ) {
                self.shell.notices.dismiss();
            }
            let is_in_dialog = self.overlay.is_some()
                || self.desk.is_asking()
                || ctx.memory(|it| it.top_modal_layer().is_some());
            let trigger = Trigger::of(ctx, &event).filter(|_| !is_in_dialog && !is_in_menu);
            if trigger.is_some() && self.offer_commands(trigger) {
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                ctx.request_repaint();
            } else {
                ctx.input_mut(|input| input.events.push(event));
            }
        }
        let tab = self.tabs.active;
        self.offer_commands(None);
        if self.tabs.active != tab {
            self.offer_commands(None);
        }
    }

    /// Says whether a command took the trigger.
    fn offer_commands(&mut self, trigger: Option<Trigger>) -> bool {
        self.shell.offers.begin(trigger);
        self.desk.take_pasted_level(&mut self.shell);
        self.tabs.current().commands(&mut self.shell);
        self.desk.commands(&mut self.tabs, &mut self.shell);
        self.window_commands();
        self.desk.offer_quit(&mut self.tabs, &mut self.shell);
        self.serve_requests();
        self.shell.offers.end().is_none()
    }

    fn window_commands(&mut self) {
        let (ctx, shell) = (self.shell.ctx.clone(), &mut self.shell);
        for id in TabId::ALL {
            if shell.offer(id.command(), ALWAYS) {
                shell.request(Request::Show(id));
            }
        }
        shell.toggle(&general::LIGHT_THEME, &mut self.has_light_theme);
        let scale = ctx.zoom_factor();
        // The tabs need this much room, however large the interface is drawn.
        let has_room = (ctx.content_rect().size() * scale / (scale + 0.1)
            - egui::vec2(800.0, 500.0))
        .min_elem()
            >= 0.0;
        for (command, target, is_possible) in [
            (&general::ENLARGE, scale + 0.1, has_room),
            (&general::SHRINK, scale - 0.1, true),
            (&general::NORMAL_SIZE, 1.0, true),
        ] {
            let target = (target * 10.0).round() / 10.0;
            let availability = when(is_possible, "The window is too small for that");
            if shell.offer(
                command,
                availability
                    .and(when(INTERFACE_SCALES.contains(&target), "That is as far as it goes")),
            ) {
                ctx.set_zoom_factor(target);
            }
        }
        if shell.offer(&general::GALLERY, ALWAYS) {
            self.overlay = Some(Overlay::Gallery(Gallery::new(
                self.tabs.active.kind().unwrap_or(Kind::Snake),
            )));
        }
        if shell.offer(&general::PALETTE, ALWAYS) {
            self.overlay = Some(Overlay::Palette(CommandPalette::default()));
        }
        if shell.offer(&general::SHORTCUTS, ALWAYS) {
            self.overlay = Some(Overlay::Shortcuts);
        }
    }

    fn serve_requests(&mut self) {
        for request in std::mem::take(&mut self.shell.requests) {
            match request {
                Request::Show(id) if id == self.tabs.active => {}
                Request::Show(id) => {
                    self.tabs.current().leave();
                    self.tabs.active = id;
                    self.shell.edited_map = self.tabs.map.editor.document.level().clone();
                }
                Request::Write { name, content } => {
                    self.desk.write_for_tab(name, content, &mut self.tabs, &self.shell);
                }
                Request::Pick(command) => {
                    self.desk.pick_for_tab(command, &mut self.tabs, &self.shell);
                }
            }
        }
    }

    fn show_overlay(&mut self, ctx: &Context) {
        let stays = match &mut self.overlay {
            None => return,
            Some(Overlay::Palette(palette)) => palette.show(&mut self.shell),
            Some(Overlay::Shortcuts) => {
                sheet::show(ctx, self.tabs.active.title(), &self.tabs.active.tables())
            }
            Some(Overlay::Gallery(gallery)) => {
                let answer = gallery.show(ctx, &self.desk.recent);
                let stays = answer.is_none();
                match answer {
                    Some(Choice::Example(level)) => {
                        self.desk.load(
                            Incoming::replaceable(*level, "Open example"),
                            &mut self.tabs,
                            &mut self.shell,
                        );
                    }
                    Some(Choice::File(path)) => self.desk.open(&path),
                    Some(Choice::Dismissed) | None => {}
                }
                stays
            }
        };
        if !stays {
            self.overlay = None;
            ctx.request_repaint();
        }
    }

    fn set_title(&mut self, ctx: &Context) {
        let document = self.tabs.document(self.tabs.active.kind().unwrap_or(Kind::Snake));
        let title = format!(
            "{}{} – gridsmith",
            document.title(),
            if document.is_dirty() { " •" } else { "" }
        );
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// A new window size alone waits for the next change or the end, or a drag would churn the disk.
    fn store_settings(&mut self, ctx: &Context, is_closing: bool) {
        let Some(folder) = self.shell.data_folder.clone() else { return };
        let tiled_layer = self.tabs.document(Kind::Snake).origin().and_then(|it| it.layer.clone());
        let origin = |kind| Some(self.tabs.document(kind).origin()?.path.clone());
        let mut settings = Settings {
            open_files: Kind::ALL.into_iter().filter_map(origin).collect(),
            tiled_layer,
            light_theme: self.has_light_theme,
            interface_scale: ctx.zoom_factor(),
            grid_lines: self.shell.grid_lines,
            tab: self.tabs.active,
            recent_files: self.desk.recent.clone(),
            ..self.stored.clone()
        };
        if settings != self.stored || is_closing {
            settings.window_size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round().into();
            self.stored = settings.clone();
            // Settings are a convenience: a folder that cannot be written is reported by recovery.
            self.settings_writer.send(move || _ = settings.save(&folder));
        }
        while self.settings_writer.poll().is_some() {}
    }
}

impl eframe::App for App {
    fn logic(&mut self, _ctx: &Context, _frame: &mut eframe::Frame) {
        self.update();
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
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
