//! The Map tab: draws a barrier map for Snake.

mod analysis;
mod brushes;
mod generator;
mod settings;
#[cfg(test)]
mod tests;
mod trial;

use std::rc::Rc;

use egui::style::ScrollAnimation;
use egui::{Key, Ui};

use super::Shared;
use crate::art::BoardArt;
use crate::core::diagnostic::Diagnostic;
use crate::core::snake::{Map, Species};
use crate::language::{Text, tr};
use crate::ui::canvas;
use crate::ui::commands::{Table, commands, general, key, when};
use crate::ui::document::{AnyDocument, Document, LevelTab};
use crate::ui::editor::{self, Editor};
use crate::ui::panels::Guide;
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::{self, Emphasis, button, layout};
use analysis::Analysis;
use generator::Generator;
use trial::Trial;

commands! { TABLE:
    tr!("Map") => {
        PLAYTEST = tr!("Playtest"), "play", Run, [key(Key::F5)];
        FIND_CIRCUIT = tr!("Find a full circuit"), "path", Run, [key(Key::F6)];
        TRIAL = tr!("Playtest 100 games"), "chart-bar", Run, [key(Key::F7)];
        SHADE = tr!("Shade the lost cells"), "drop-half", View, [];
        GENERATE = tr!("Generate barriers"), "magic-wand", Run, [];
    }
}

static GUIDE: Guide = Guide {
    rules: &[
        tr!(
            "Draw the barriers that the snake must steer round, and place its start. A playtest never changes the map."
        ),
        tr!(
            "Rows and columns count from 0 at the top left. Times are in ticks, one for each move."
        ),
    ],
    legend: &[
        (brushes::BARRIER_SKETCH, tr!("Barrier: deadly to all but Kitty")),
        (brushes::START_SKETCH, tr!("The start and its heading")),
    ],
    keys: &[
        &PLAYTEST,
        &editor::PENCIL,
        &editor::ERASER,
        &editor::FILL,
        &editor::SELECT,
        &canvas::FIT,
    ],
};

pub fn tables() -> Vec<Table> {
    vec![TABLE, brushes::TABLE, editor::TABLE, canvas::TABLE]
}

pub struct MapTab {
    shared: Rc<Shared>,
    pub editor: Editor<Map>,
    generator: Generator,
    analysis: Analysis,
    trial: Trial,
}

impl MapTab {
    pub fn new(document: Document<Map>, shared: Rc<Shared>) -> Self {
        Self {
            shared,
            editor: Editor::new(document),
            generator: Generator::default(),
            analysis: Analysis::default(),
            trial: Trial::default(),
        }
    }
}

impl LevelTab for MapTab {
    fn document(&self) -> &dyn AnyDocument {
        &self.editor.document
    }

    fn document_mut(&mut self) -> &mut dyn AnyDocument {
        &mut self.editor.document
    }
}

impl Tab for MapTab {
    fn commands(&mut self, shell: &mut Shell) {
        let is_sound = !self.editor.problems().iter().any(Diagnostic::is_error);
        let is_sound = when(is_sound, &tr!("Mend the errors in the problems list first"));
        if shell.offer(&PLAYTEST, is_sound) {
            self.shared.wants_playtest.set(true);
            shell.choose(&general::PLAY_TAB);
        }
        self.generator.commands(shell, &mut self.editor.document);
        self.editor.commands(shell);
        self.analysis.commands(shell, &mut self.editor, is_sound);
        self.trial.commands(shell, &self.editor, self.shared.species.get(), is_sound);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let problems = self.editor.problems();
        let clicked = layout::inspector(ui, Some(&problems), |ui| {
            widgets::section(ui, tr!("Map"), true, |ui| {
                self.editor.level_rows(ui, shell);
                settings::game(ui, &mut self.editor.document);
                let mut species = self.shared.species.get();
                let options = Species::ALL.map(|it| (it, super::species_name(it)));
                widgets::row(ui, tr!("Playtest as"), |ui| {
                    widgets::choice(ui, &mut species, &options)
                });
                self.shared.species.set(species);
                ui.vertical_centered_justified(|ui| shell.primary_button(ui, &PLAYTEST));
            });
            widgets::section(ui, tr!("Fruit"), false, |ui| {
                settings::fruit(ui, &mut self.editor.document);
            });
            widgets::section(ui, tr!("Analysis"), true, |ui| {
                self.analysis.show(ui, shell);
                self.trial.show(ui, shell, self.shared.species.get());
            });
            widgets::section(ui, tr!("Generate"), false, |ui| self.generator.show(ui, shell));
            GUIDE.show(ui);
        });
        if let Some(problem) = clicked {
            self.editor.go_to(&problem);
        }
        self.editor.tool_panel(ui, shell);
        layout::centre(ui, |ui| {
            self.editor.board(ui, shell, |view, map| {
                self.analysis.paint(view);
                self.trial.paint_heat(view);
                map.draw_markers(&mut view.board_pen(), view.palette);
                self.trial.paint_counts(view, map.start.at);
            });
        });
    }

    fn leave(&mut self) {
        self.editor.cancel();
    }
}

/// Says whether it was clicked.
fn wide_button(ui: &mut Ui, text: Text) -> bool {
    ui.vertical_centered_justified(|ui| button::plain(ui, text, Emphasis::Normal)).inner.clicked()
}

/// Brings what was just laid out into view, once: in a small window it lies below the settings.
fn scroll_here(ui: &Ui, is_due: &mut bool) {
    if std::mem::take(is_due) {
        ui.scroll_to_cursor_animation(None, ScrollAnimation::none());
    }
}
