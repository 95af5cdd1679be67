//! The layout of the tab in its two modes.

use egui::Ui;

use super::design::Design;
use super::play::Play;
use super::table::{ALONE, BACK_TO_GAME, GUIDE, MEND, PLAY, RESET, RESTART, WATCH};
use super::{BomberTab, Mode, pad};
use crate::core::bomber::Game;
use crate::core::level::{GameLevel, shown_name};
use crate::language::tr;
use crate::ui::editor;
use crate::ui::panels::answer::{Card, Figure};
use crate::ui::shell::Shell;
use crate::ui::theme::Icon;
use crate::ui::widgets::drawers::Drawer;
use crate::ui::widgets::{self, Emphasis, Tone, layout};

const TURNS_WIDTH: f32 = 290.0;
/// A lower window cannot hold both a stack's broken rules and the list of problems.
const HEIGHT_FOR_RULES_AND_PROBLEMS: f32 = 760.0;

impl BomberTab {
    /// Shows the top of the inspector in both modes, which never scrolls away.
    fn show_head(&mut self, ui: &mut Ui, shell: &mut Shell, mut mode: Mode) {
        let modes = [(Mode::Design, tr!("Design")), (Mode::Play, tr!("Play"))];
        if widgets::choice(ui, &mut mode, &modes) {
            if self.behind_demonstration.is_some() {
                self.behind_demonstration = Some(Mode::Design);
            }
            shell.choose(if mode == Mode::Play { &PLAY } else { &RESET });
        }
        if let Some(start) = &self.start {
            return self.solver.show(ui, shell, start.game());
        }
        let sentence = tr!("This arena breaks a rule.");
        Card::new(Tone::Error, Figure::NoPar, sentence).show(ui, shell, &WATCH);
    }

    pub(super) fn show_design(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let mut problems = self.editor.problems().to_vec();
        problems.extend(self.solver.problem());
        let shows_rules = !self.editor.document.level().stacks()[self.editor.cursor()].is_legal();
        let is_low = ui.ctx().content_rect().height() < HEIGHT_FOR_RULES_AND_PROBLEMS;
        let listed = if shows_rules && is_low { None } else { Some(&problems[..]) };
        let clicked = layout::headed_inspector(ui, listed, |ui| {
            layout::head(ui, |ui| self.show_head(ui, shell, Mode::Design));
            layout::scrolling(ui, |ui| {
                widgets::section(ui, tr!("Stack"), true, |ui| {
                    Design::stack(ui, shell, &mut self.editor);
                    if self.start.is_none() {
                        ui.vertical_centered_justified(|ui| shell.primary_button(ui, &MEND));
                    }
                    self.xray.show(ui);
                });
                self.design.sections(ui, shell, &mut self.editor);
                GUIDE.show(ui);
            });
        });
        if let Some(problem) = clicked {
            self.editor.go_to(&problem);
        }
        if self.start().is_some() {
            shell.caption(|| self.solver.card().map(|card| card.sentence).unwrap_or_default());
        }
        editor::actions(ui, shell, &PLAY);
        self.editor.tool_panel(ui, shell);
        self.follow_document(shell);
        if let Some(card) = self.solver.card() {
            card.show_strip(ui);
        }
        self.editor.update_what_if(shell, &mut self.what_if, &self.solver.answer, |arena| {
            Game::new(&arena).map(|game| self.solver.puzzle_of(game))
        });
        let selected = self.editor.cursor();
        let is_mid_stroke = self.editor.is_mid_stroke();
        layout::centre(ui, |ui| {
            self.editor.board(ui, shell, |view, arena| {
                self.xray.paint(view, arena.stacks());
                self.solver.answer.paint_spare(view, view.palette.grass);
                view.outline_cell(selected, view.palette.text_strong);
                if let Some(start) = self.start.as_mut().filter(|_| !is_mid_stroke) {
                    start.paint(view, None, [view.hovered(), Some(selected)]);
                }
                self.what_if.paint(view, &self.solver.answer);
                self.what_if.paint_labels(view);
            });
        });
        self.what_if.hint(shell);
    }

    pub(super) fn show_play(&mut self, ui: &mut Ui, shell: &mut Shell, play: &mut Play) {
        let hero = self.start().map(|game| self.solver.hero(game));
        let par = self.solver.par().filter(|_| play.start().hero() == hero);
        layout::headed_inspector(ui, None, |ui| {
            layout::head(ui, |ui| {
                self.show_head(ui, shell, Mode::Play);
                play.show_ending(ui, par);
            });
            layout::scrolling(ui, |ui| {
                let note = &self.editor.document.level().header().note;
                if !note.is_empty() {
                    widgets::callout(ui, Tone::Info, shown_name(&widgets::clipped(note)));
                }
                widgets::section(ui, tr!("Players"), true, |ui| {
                    play.show_players(ui, &mut self.seats);
                });
                widgets::section(ui, tr!("Stack"), true, |ui| {
                    play.show_stack(ui, shell);
                    self.xray.show(ui);
                });
                GUIDE.show(ui);
            });
        });
        layout::actions(ui, |ui| {
            shell.button_pair(ui, [(&RESET, tr!("Design")), (&RESTART, tr!("Restart"))]);
            self.pad.show(ui, shell, play.keys());
        });
        layout::folding_bottom(ui, Drawer::new(tr!("Log"), Icon("list-numbers")), |ui| {
            play.show_timeline(ui, shell, &mut self.editor.canvas);
        });
        if !layout::is_narrow(ui) {
            layout::tools(ui, |ui| pad::action_buttons(ui, shell, play.keys()));
        }
        layout::centre(ui, |ui| {
            play.show_header(ui, shell, par, |ui, shell| self.show_ways_to_play(ui, shell));
            play.show_board(ui, shell, &mut self.editor.canvas, Some(&mut self.xray));
        });
        shell.hint(play.status_hint());
    }

    /// Shows the right end of the strip above the board.
    fn show_ways_to_play(&self, ui: &mut Ui, shell: &mut Shell) {
        match (self.behind_demonstration, self.start()) {
            (Some(Mode::Play), _) => {
                shell.labelled_button(ui, &BACK_TO_GAME, &BACK_TO_GAME.label, Emphasis::Normal);
            }
            (None, Some(game)) if game.hero().is_none() => {
                let alone = tr!("Puzzle: player {id} alone", id = self.solver.hero(game));
                let (options, share) = if layout::is_narrow(ui) {
                    ([(false, tr!("a game" => "Match")), (true, tr!("Puzzle"))], 0.45)
                } else {
                    ([(false, tr!("Players take turns")), (true, alone)], 0.6)
                };
                let mut size = ui.available_size();
                size.x = TURNS_WIDTH.min(size.x * share);
                let choice = |ui: &mut Ui| widgets::choice(ui, &mut { self.is_alone }, &options);
                if ui.allocate_ui(size, choice).inner {
                    shell.choose(&ALONE);
                }
            }
            _ => {}
        }
    }
}
