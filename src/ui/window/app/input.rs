//! Hands keys and chosen commands to the tab, the desk and the window, in that order.

use egui::{Context, Event, FocusDirection, Key};

use super::App;
use crate::core::level::Kind;
use crate::language::tr;
use crate::ui::commands::{ALWAYS, Menu, Trigger, general, when};
use crate::ui::pack;
use crate::ui::platform;
use crate::ui::tabs::{self, TabId};
use crate::ui::theme;
use crate::ui::window::gallery::Gallery;
use crate::ui::window::overlay::Overlay;
use crate::ui::window::palette::CommandPalette;
use crate::ui::window::settings::INTERFACE_SCALES;

impl App {
    fn deliver_chosen(&mut self) {
        for command in self.shell.offers.take_chosen() {
            self.offer_commands(Some(Trigger::Chosen(command)));
        }
    }

    /// Hands over chosen commands and keys one by one, then gathers what is on offer after them.
    pub(super) fn deliver_input(&mut self, ctx: &Context) {
        self.deliver_chosen();
        let is_in_menu = ctx.any_popup_open();
        let mut events = ctx.input_mut(|it| std::mem::take(&mut it.events)).into_iter().peekable();
        while let Some(event) = events.next() {
            if let Event::PointerButton { pressed: true, .. }
            | Event::Key { key: Key::Enter | Key::Tab, pressed: true, .. } = event
            {
                self.desk.files.front().0.history().end_adjustment();
            }
            if matches!(
                event,
                Event::PointerButton { pressed: true, .. }
                    | Event::Key { pressed: true, repeat: false, .. }
            ) {
                self.shell.notices.dismiss();
                self.desk.awaits_pasted_level = false;
            }
            let is_in_dialog = self.overlay.is_some()
                || self.desk.is_asking()
                || ctx.memory(|it| it.top_modal_layer().is_some());
            let trigger = Trigger::of(ctx, &event).filter(|_| !is_in_dialog && !is_in_menu);
            if trigger
                .into_iter()
                .flat_map(Trigger::readings)
                .any(|it| self.offer_commands(Some(it)))
            {
                // The key's letter must not be typed into a field that its command opens.
                events.next_if(|next| matches!(next, Event::Text(_)));
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                ctx.request_repaint();
                self.deliver_chosen();
            } else {
                ctx.input_mut(|input| input.events.push(event));
            }
        }
        let shown = self.shown();
        self.offer_commands(None);
        // A job that ends in that round may have opened a file, which has other commands.
        if self.shown() != shown {
            self.offer_commands(None);
        }
        if platform::went_back(self.shell.offers.find(&pack::LEVEL_SELECT).is_some()) {
            self.shell.choose(&pack::LEVEL_SELECT);
        }
    }

    /// A command that saves, exports or runs the level must get it as it is on screen.
    fn settle_floating_paste(&mut self, trigger: &Trigger) {
        let Some(paste) = self.desk.files.tab(None).floating_paste() else { return };
        let mut offered = self.shell.offers.all().iter().map(|offer| offer.command);
        match offered.find(|command| trigger.is_for(command)) {
            Some(command) if *command == general::PASTE_LEVEL => paste.discard(),
            Some(command) if matches!(command.menu, Menu::File | Menu::Export | Menu::Run) => {
                paste.put_down();
            }
            _ => {}
        }
    }

    /// Returns whether a command took the trigger.
    pub(super) fn offer_commands(&mut self, trigger: Option<Trigger>) -> bool {
        if let Some(trigger) = &trigger {
            self.settle_floating_paste(trigger);
        }
        self.shell.offers.begin(trigger);
        self.lecture.commands(&mut self.shell);
        self.desk.take_pasted_level(&mut self.shell);
        self.tabs.with_current(&mut self.desk, |tab| tab.commands(&mut self.shell));
        let active = self.active();
        if active.kind().is_some() {
            pack::level_commands(&mut self.desk.files, &mut self.shell);
        }
        self.desk.commands(active.kind(), active != TabId::Play, &mut self.shell);
        if let Some(kind) = active.kind() {
            self.desk.export_commands(tabs::exports(kind), &mut self.shell);
        }
        self.window_commands();
        self.desk.offer_quit(&mut self.shell);
        self.serve_requests();
        self.shell.offers.end().is_none()
    }

    fn window_commands(&mut self) {
        let (ctx, active, shell) = (self.shell.ctx.clone(), self.active(), &mut self.shell);
        for id in TabId::ALL {
            if shell.offer(id.command(), ALWAYS) {
                self.tabs.show(id, &mut self.desk.files);
            }
        }
        shell.toggle(&general::LIGHT_THEME, &mut self.has_light_theme);
        let scale = self.interface_scale;
        let is_free = when(!theme::is_lecture(&ctx), &tr!("The lecture view chooses the size"));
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
            let availability =
                is_free.and(when(is_possible, &tr!("The window is too small for that")));
            if shell.offer(
                command,
                availability.and(when(
                    INTERFACE_SCALES.contains(&target),
                    &tr!("That is as far as it goes"),
                )),
            ) {
                self.interface_scale = target;
            }
        }
        if shell.offer(&general::GALLERY, ALWAYS) {
            self.overlay =
                Some(Overlay::Gallery(Gallery::new(active.kind().unwrap_or(Kind::Snake))));
        }
        if shell.offer(&general::PALETTE, ALWAYS) {
            self.overlay = Some(Overlay::Palette(CommandPalette::default()));
        }
        if shell.offer(&general::SHORTCUTS, ALWAYS) {
            self.overlay = Some(Overlay::Shortcuts);
        }
    }

    pub(super) fn serve_requests(&mut self) {
        for request in std::mem::take(&mut self.shell.requests) {
            self.desk.serve(request, &mut self.shell);
        }
    }
}
