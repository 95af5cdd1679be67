//! The Analysis section: what can be found out about a map, with one overlay at a time.

use std::rc::Rc;

use egui::Ui;
use egui::style::ScrollAnimation;

use super::circuit::Circuit;
use super::lost_cells::LostCells;
use super::playtests::Playtests;
use super::trail::Trail;
use super::{FIND_CIRCUIT, TRIAL, offer_to_run};
use crate::art::BoardArt;
use crate::core::snake::Map;
use crate::core::snake::autopilot::Playtest;
use crate::language::{Text, tr};
use crate::ui::canvas::BoardPainter;
use crate::ui::commands::ALWAYS;
use crate::ui::document::{AnyDocument, Document};
use crate::ui::editor::Editor;
use crate::ui::shell::Shell;
use crate::ui::tabs::snake::{Shared, species_name};
use crate::ui::widgets::{self, Emphasis, button, layout};

#[derive(Default)]
enum Overlay {
    #[default]
    LostCells,
    Circuit,
    Games,
    Trail(Trail),
}

#[derive(Default)]
pub struct Analysis {
    shared: Rc<Shared>,
    lost_cells: LostCells,
    circuit: Circuit,
    playtests: Playtests,
    overlay: Overlay,
    /// The inspector should unfold the section, and scroll to a new result.
    has_news: bool,
}

impl Analysis {
    pub fn new(shared: Rc<Shared>) -> Self {
        Self { shared, ..Self::default() }
    }

    pub fn commands(&mut self, shell: &mut Shell, editor: &mut Editor<Map>) {
        self.lost_cells.commands(shell, editor);
        let follows = matches!(self.overlay, Overlay::Circuit) && !editor.is_large();
        let answers = [
            self.circuit.commands(shell, editor, follows),
            self.playtests.commands(shell, editor.document.revision(), &self.shared),
        ];
        for answer in answers.into_iter().flatten() {
            self.has_news = true;
            if layout::is_narrow(&shell.ctx) {
                shell.notify(answer);
            }
        }
        self.start_commands(shell, editor);
        let map = editor.document.level();
        let played = self.shared.last_playtest.take().filter(|replay| replay.map == *map);
        if let Some(trail) = played.and_then(Trail::of) {
            self.turn_to(Overlay::Trail(trail));
        }
        if matches!(&self.overlay, Overlay::Trail(trail) if trail.size != map.grid.size()) {
            self.overlay = Overlay::LostCells;
        }
        if let Some(at) = editor.followed_link.take() {
            self.playtests.watch_death(shell, &editor.document, at);
        }
        let has_deaths = matches!(self.overlay, Overlay::Games);
        editor.links = self.playtests.deaths().into_keys().filter(|_| has_deaths).collect();
    }

    fn start_commands(&mut self, shell: &mut Shell, editor: &mut Editor<Map>) {
        if offer_to_run(shell, editor, &FIND_CIRCUIT, ALWAYS) {
            self.turn_to(Overlay::Circuit);
            self.circuit.ask(shell, editor.document.level());
        }
        if offer_to_run(shell, editor, &TRIAL, ALWAYS) {
            self.turn_to(Overlay::Games);
            self.playtests.ask(shell, &editor.document);
        }
    }

    fn turn_to(&mut self, overlay: Overlay) {
        self.circuit.answers.stop();
        self.playtests.all_results.stop();
        self.overlay = overlay;
        self.has_news = true;
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, document: &Document<Map>) {
        let has_news = std::mem::take(&mut self.has_news);
        if has_news {
            widgets::unfold(ui, &tr!("Analysis"));
        }
        widgets::section(ui, tr!("Analysis"), false, |ui| {
            self.lost_cells.show(ui, shell);
            self.offer_overlays(ui, shell, document.level());
            match &self.overlay {
                _ if !self.has_overlay() => return,
                Overlay::LostCells => {}
                Overlay::Circuit => self.circuit.show(ui, shell, document.level()),
                Overlay::Games => self.playtests.show(ui, shell, document),
                Overlay::Trail(trail) => trail.show(ui),
            }
            let hide = |ui: &mut Ui| button::plain(ui, tr!("Hide the answer"), Emphasis::Normal);
            if ui.vertical_centered_justified(hide).inner.clicked() {
                self.turn_to(Overlay::LostCells);
            }
            if has_news {
                ui.scroll_to_cursor_animation(None, ScrollAnimation::none());
            }
        });
    }

    /// Shows a button for each overlay that is not shown.
    fn offer_overlays(&self, ui: &mut Ui, shell: &mut Shell, map: &Map) {
        let species = species_name(map.species);
        let trial = tr!("Playtest {games} games as {species}", games = Playtest::GAMES, species);
        for (is_own, command, text) in [
            (matches!(self.overlay, Overlay::Circuit), &FIND_CIRCUIT, FIND_CIRCUIT.label.clone()),
            (matches!(self.overlay, Overlay::Games), &TRIAL, trial),
        ] {
            if !(is_own && self.has_overlay()) {
                ui.vertical_centered_justified(|ui| {
                    shell.labelled_button(ui, command, text, Emphasis::Normal)
                });
            }
        }
    }

    pub fn has_overlay(&self) -> bool {
        match self.overlay {
            Overlay::LostCells => false,
            Overlay::Circuit => self.circuit.has_something_to_show(),
            Overlay::Games => self.playtests.has_something_to_show(),
            Overlay::Trail(_) => true,
        }
    }

    /// Returns what the overlay shows, for a picture of it.
    pub fn caption(&self) -> Text {
        match &self.overlay {
            Overlay::Circuit => self.circuit.finding(),
            Overlay::Games => self.playtests.summary(),
            Overlay::Trail(trail) => Some(trail.story().1),
            Overlay::LostCells => None,
        }
        .unwrap_or_default()
    }

    /// Paints the overlay, which lies under the start and the fruit.
    pub fn paint(&mut self, view: &impl BoardPainter, document_map: &Map) {
        match &self.overlay {
            Overlay::Circuit if self.has_overlay() => self.circuit.paint(view, document_map),
            Overlay::Games if self.has_overlay() => self.playtests.paint_tints(view),
            Overlay::Trail(trail) => trail.paint(view),
            _ => self.lost_cells.paint(view),
        }
    }

    /// Paints the start and the fruit again, and what lies over them.
    pub fn paint_markers(&self, view: &impl BoardPainter, map: &Map) {
        view.draw(|pen, palette| map.draw_markers(pen, palette));
        if matches!(self.overlay, Overlay::Games) {
            self.playtests.paint_counts(view, map);
        }
    }
}
