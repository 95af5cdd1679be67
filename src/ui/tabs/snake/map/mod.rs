//! The Map tab: draws a barrier map for Snake.

mod analysis;
mod brushes;
mod circuit;
mod course;
mod generator;
mod histogram;
mod lost_cells;
mod playtests;
mod result_cache;
mod settings;
#[cfg(test)]
mod tests;
mod trail;

use std::rc::Rc;

use egui::{Key, Ui};

use super::{PlayRequest, Shared};
use crate::art::{BoardArt, BoardImage};
use crate::core::level::GameLevel;
use crate::core::snake::{Map, playable};
use crate::files::picture::PictureSubject;
use crate::language::tr;
use crate::ui::canvas;
use crate::ui::commands::{ALWAYS, Availability, Command, Table, commands, general, key, when};
use crate::ui::document::{AnyDocument, Document, LevelTab};
use crate::ui::editor::{self, Editor};
use crate::ui::panels::{Guide, answer, inventor};
use crate::ui::shell::{FloatingPaste, Shell, Tab};
use crate::ui::widgets::{self, layout};
use analysis::Analysis;
use course::{Course, puzzle_of};
use generator::Generator;

commands! { TABLE:
    tr!("Map") => {
        PLAYTEST = tr!("Playtest"), "play", Run, [key(Key::F5)];
        FIND_CIRCUIT = tr!("Find a full circuit"), "path", Run, [key(Key::F6)];
        TRIAL = tr!("Playtest 100 games"), "chart-bar", Run, [key(Key::F7)];
        FIND_PAR = tr!("Find the course's par"), "flag-checkered", Run, [key(Key::F8)];
        WATCH_PAR = tr!("Watch the best win"), "film-strip", Run, [];
        COURSE_AS_GOAL = tr!("Make the course the goal"), "flag-checkered", Run, [];
        MEND = tr!("Mend the map"), "wrench", Run, [];
        MAKE_PLAIN = tr!("Keep only lasting simple fruit"), "orange", Run, [];
        SHADE = tr!("Shade the lost cells"), "drop-half", View, [];
        GENERATE = tr!("Generate barriers"), "magic-wand", Run, [];
    }
}

static GUIDE: Guide = Guide {
    rules: &[
        tr!(
            "The snake eats the fruit in order. The blue line is its quickest way: draw a barrier across it, and watch the par change."
        ),
        tr!(
            "Rows and columns count from 0 at the top left. Times are in ticks, one for each move."
        ),
    ],
    legend: &[
        (brushes::BARRIER_SKETCH, tr!("Barrier: deadly to all but Kitty")),
        (brushes::START_SKETCH, tr!("The start and its heading")),
        (brushes::COURSE_SKETCH, tr!("A fruit of the course, with its number")),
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
    vec![TABLE, brushes::TABLE, answer::TABLE, inventor::TABLE, editor::TABLE, canvas::TABLE]
}

pub struct MapTab {
    shared: Rc<Shared>,
    pub editor: Editor<Map>,
    generator: Generator,
    course: Course,
    what_if: answer::WhatIfOverlay<Map>,
    analysis: Analysis,
}

impl MapTab {
    pub fn new(document: Document<Map>, shared: Rc<Shared>) -> Self {
        Self {
            analysis: Analysis::new(shared.clone()),
            shared,
            editor: Editor::new(document),
            generator: Generator::default(),
            course: Course::default(),
            what_if: answer::WhatIfOverlay::default(),
        }
    }

    fn show_sections(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::section(ui, tr!("Map"), true, |ui| self.editor.level_rows(ui, shell));
        widgets::section(ui, tr!("Goal and fruit"), false, |ui| {
            settings::goal(ui, &mut self.editor.document);
            settings::fruit(ui, &mut self.editor.document);
        });
        widgets::section(ui, tr!("Rules of play"), false, |ui| {
            settings::rules(ui, &mut self.editor.document);
        });
        self.analysis.show(ui, shell, &self.editor.document);
        widgets::section(ui, tr!("Generate"), false, |ui| self.generator.show(ui, shell));
        GUIDE.show(ui);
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
        if offer_to_run(shell, &mut self.editor, &PLAYTEST, ALWAYS) {
            self.shared.ask(shell, PlayRequest::Playtest);
        }
        let is_plain = self.editor.document.level().fruit.is_plain();
        if shell.offer(&MAKE_PLAIN, when(!is_plain, &tr!("The map has no other fruit"))) {
            self.editor.document.edit(&MAKE_PLAIN.label, |map| map.fruit.make_plain());
        }
        self.generator.commands(shell, &mut self.editor.document);
        self.editor.commands(shell);
        self.course.commands(shell, &mut self.editor, &self.shared);
        self.editor.offer_what_if(shell, &mut self.what_if, &mut self.course.answer);
        self.analysis.commands(shell, &mut self.editor);
        if shell.offer(&general::EXPORT_PICTURE, ALWAYS) {
            let map = self.editor.document.level();
            let image = canvas::painted(BoardImage::of_cells(&map.grid, Map::COORDINATES), |it| {
                self.analysis.paint(it, map);
                self.analysis.paint_markers(it, map);
            });
            let picture = PictureSubject::View(image, self.analysis.caption());
            shell.request_picture(map.header(), picture);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.course.follow(shell, &self.editor);
        let saved = self.editor.document.level().clone();
        let mut problems = self.editor.problems();
        // A problem may list a million cells, so the list is copied only if it must be.
        if let Some(problem) = self.course.answer.problem() {
            problems = problems.iter().cloned().chain([problem]).collect();
        }
        let clicked = layout::headed_inspector(ui, Some(&problems), |ui| {
            layout::head(ui, |ui| {
                self.course.show(ui, shell, &saved);
                ui.vertical_centered_justified(|ui| shell.primary_button(ui, &PLAYTEST));
            });
            layout::scrolling(ui, |ui| self.show_sections(ui, shell));
        });
        if let Some(problem) = clicked {
            self.editor.go_to(&problem);
        }
        let has_overlay = self.analysis.has_overlay();
        let verdict = || self.course.answer.card().map(|card| card.sentence).unwrap_or_default();
        shell.caption(|| if has_overlay { self.analysis.caption() } else { verdict() });
        self.generator.inventor.show_dialog(shell);
        editor::actions(ui, shell, &PLAYTEST);
        self.editor.tool_panel(ui, shell);
        if !saved.course.is_empty() {
            self.course.card(&saved).show_strip(ui);
        }
        // The panels may have edited the map.
        self.course.follow(shell, &self.editor);
        self.editor.update_what_if(shell, &mut self.what_if, &self.course.answer, puzzle_of);
        layout::centre(ui, |ui| {
            self.editor.board(ui, shell, |view, map| {
                self.course.answer.paint_spare(view, view.palette.floor);
                self.analysis.paint(view, &saved);
                // The board shows one answer at a time, unless the user asks for a second.
                if !has_overlay || self.what_if.is_on() {
                    self.what_if.paint(view, &self.course.answer);
                }
                self.analysis.paint_markers(view, map);
                self.what_if.paint_labels(view);
            });
        });
        self.what_if.hint(shell);
    }

    fn floating_paste(&mut self) -> Option<&mut dyn FloatingPaste> {
        self.editor.floating_paste()
    }

    fn leave(&mut self) {
        self.editor.leave();
        self.what_if.leave();
    }
}

/// Offers a command that runs the map. While the map has an error, it goes there instead.
fn offer_to_run(
    shell: &mut Shell,
    editor: &mut Editor<Map>,
    command: &'static Command,
    availability: Availability,
) -> bool {
    shell.offer(command, availability)
        && playable(editor.document.level()).inspect_err(|_| editor.go_to_error(shell)).is_ok()
}
