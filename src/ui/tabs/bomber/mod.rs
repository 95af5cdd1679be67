//! The Bomberman tab: designs an arena of stacks, and plays, rewinds and solves a copy of it.

mod animation;
mod brushes;
mod cards;
mod controls;
mod design;
mod log;
mod play;
mod previews;
mod slots;
mod solver;
mod stack_editor;
mod table;
#[cfg(test)]
mod tests;
mod xray;

use egui::Ui;

use crate::core::bomber::{Arena, Command, Game};
use crate::language::{Text, tr};
use crate::ui::background::Seen;
use crate::ui::canvas;
use crate::ui::commands::{ALWAYS, Table, when};
use crate::ui::document::{AnyDocument, Document, LevelTab};
use crate::ui::editor::{self, Editor};
use crate::ui::panels::transport;
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::{self, layout};
use design::Design;
use play::Play;
use previews::Previews;
use solver::Solver;
use table::{DETONATE, GUIDE, PLAY, RESET};
use xray::Xray;

const MEND_FIRST: &Text = &tr!("Mend the errors in the problems list first");

pub fn tables() -> Vec<Table> {
    vec![
        table::TABLE,
        transport::TABLE_BESIDE_STEERING,
        brushes::TABLE,
        editor::TABLE,
        canvas::TABLE,
    ]
}

pub struct BomberTab {
    editor: Editor<Arena>,
    design: Design,
    /// The design as a game that is about to start, unless it breaks a rule.
    start: Option<Previews>,
    /// The document's revision that `start`, `play` and `solver` belong to.
    revision: Seen,
    play: Option<Play>,
    /// Whether one chosen player acts, as in a puzzle. It outlasts a game.
    is_alone: bool,
    solver: Solver,
    xray: Xray,
}

impl BomberTab {
    pub fn new(document: Document<Arena>) -> Self {
        Self {
            editor: Editor::new(document),
            design: Design::default(),
            start: None,
            revision: Seen::default(),
            play: None,
            is_alone: false,
            solver: Solver::default(),
            xray: Xray::default(),
        }
    }

    /// An edit ends the game and the search, unless it changes nothing for them, as a new name does.
    fn follow_document(&mut self) {
        if !self.revision.changes_to(self.editor.document.revision()) {
            return;
        }
        let start = Game::new(self.editor.document.level());
        if start.as_ref() != self.start.as_ref().map(Previews::game) {
            self.start = start.map(Previews::new);
            self.play = None;
            self.solver.forget();
        }
    }

    fn start_playing(&mut self) -> Option<&mut Play> {
        self.editor.cancel();
        self.play = Some(Play::new(self.start.as_ref()?.game().clone(), self.editor.cursor()));
        self.play.as_mut()
    }

    fn design_commands(&mut self, shell: &mut Shell) {
        let playable = when(self.start.is_some(), MEND_FIRST);
        let at = self.editor.cursor();
        let has_bomb = self.editor.document.level().stacks()[at].bomb().is_some();
        if shell.offer(&PLAY, playable) {
            self.start_playing();
        }
        if shell.offer(&DETONATE, playable.and(when(has_bomb, &tr!("Select a bomb first"))))
            && let Some(play) = self.start_playing()
        {
            play.apply(shell, Command::Detonate(at));
        }
        self.design.commands(shell, &mut self.editor, self.start.is_some());
        self.editor.commands(shell);
    }

    /// The top of the inspector in both modes.
    fn modes(&self, ui: &mut Ui, shell: &mut Shell, mut is_playing: bool) {
        if widgets::choice(ui, &mut is_playing, &[(false, tr!("Design")), (true, tr!("Play"))]) {
            if self.start.is_none() {
                shell.notify(widgets::full_sentence(MEND_FIRST));
            }
            shell.choose(if is_playing { &PLAY } else { &RESET });
        }
    }

    fn show_design(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let problems = self.editor.problems();
        let clicked = layout::inspector(ui, Some(&problems), |ui| {
            self.modes(ui, shell, false);
            self.solver.show(ui, shell, self.start.as_ref().map(Previews::game));
            widgets::section(ui, tr!("Stack"), true, |ui| {
                self.design.stack(ui, shell, &mut self.editor);
                self.xray.show(ui);
            });
            self.design.sections(ui, shell, &mut self.editor);
            GUIDE.show(ui);
        });
        if let Some(problem) = clicked {
            self.editor.go_to(&problem);
        }
        self.editor.tool_panel(ui, shell);
        self.follow_document();
        let (selected, is_mid_stroke) =
            (self.editor.cursor(), !self.revision.is(&self.editor.working().1));
        layout::centre(ui, |ui| {
            self.editor.board(ui, shell, |view, arena| {
                self.xray.paint(view, arena.stacks());
                if let Some(start) = self.start.as_mut().filter(|_| !is_mid_stroke) {
                    start.paint(view, None);
                }
                view.outline_cell(selected, view.palette.text_strong);
            });
        });
    }

    fn show_play(&mut self, ui: &mut Ui, shell: &mut Shell, play: &mut Play) {
        layout::inspector(ui, None, |ui| {
            self.modes(ui, shell, true);
            play.show_ending(ui, self.solver.par());
            self.solver.show(ui, shell, self.start.as_ref().map(Previews::game));
            widgets::section(ui, tr!("Players"), true, |ui| play.show_players(ui));
            widgets::section(ui, tr!("Stack"), true, |ui| {
                play.show_stack(ui, shell);
                self.xray.show(ui);
            });
            GUIDE.show(ui);
        });
        layout::bottom(ui, |ui| play.show_timeline(ui, shell, &mut self.editor.canvas));
        layout::tools(ui, |ui| controls::action_buttons(ui, shell));
        layout::centre(ui, |ui| {
            play.show_header(ui, shell);
            play.show_board(ui, shell, &mut self.editor.canvas, &mut self.xray);
        });
    }
}

impl LevelTab for BomberTab {
    fn document(&self) -> &dyn AnyDocument {
        &self.editor.document
    }

    fn document_mut(&mut self) -> &mut dyn AnyDocument {
        &mut self.editor.document
    }
}

impl Tab for BomberTab {
    fn commands(&mut self, shell: &mut Shell) {
        self.follow_document();
        self.xray.commands(shell);
        let is_in_a_game = self.play.as_ref().is_some_and(Play::has_begun);
        if let Some((hero, timeline)) = self.solver.commands(
            shell,
            self.editor.document.level(),
            self.start.as_ref().map(Previews::game),
            is_in_a_game,
        ) && let Some(play) = self.start_playing()
        {
            play.watch(shell, hero, timeline);
            self.is_alone = true;
        }
        if self.play.is_some() && shell.offer(&RESET, ALWAYS) {
            self.play = None;
        } else if let Some(play) = &mut self.play {
            play.commands(shell, &mut self.is_alone, &mut self.editor.canvas);
        } else {
            self.design_commands(shell);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.follow_document();
        match self.play.take() {
            Some(mut play) => {
                ui.push_id("play", |ui| self.show_play(ui, shell, &mut play));
                self.play = Some(play);
            }
            None => self.show_design(ui, shell),
        }
        shell.status.figures.splice(..0, self.xray.caption());
    }

    fn leave(&mut self) {
        self.editor.cancel();
        if let Some(play) = &mut self.play {
            play.pause();
        }
    }
}
