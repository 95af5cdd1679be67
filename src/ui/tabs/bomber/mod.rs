//! The Bomberman tab: designs an arena of stacks, and plays, rewinds and solves a copy of it.

mod animation;
mod attempt;
mod board;
mod brushes;
mod cards;
mod controls;
mod design;
mod hints;
mod log;
mod pad;
mod panels;
mod play;
mod previews;
mod seats;
mod slots;
mod solver;
mod stack_editor;
mod steering;
mod table;
#[cfg(test)]
mod tests;
mod xray;

use egui::Ui;

use crate::core::bomber::{Arena, Command, Game, Timeline};
use crate::core::level::GameLevel;
use crate::files::picture::PictureSubject;
use crate::language::{Text, tr};
use crate::ui::background::ChangeDetector;
use crate::ui::canvas;
use crate::ui::commands::{ALWAYS, Table, general, when};
use crate::ui::document::{AnyDocument, Document, LevelTab};
use crate::ui::editor::{self, Editor};
use crate::ui::panels::attempt::{Attempt, Replayable};
use crate::ui::panels::{answer, inventor, transport};
use crate::ui::shell::{FloatingPaste, Shell, Tab};
use design::Design;
use pad::Pad;
use play::Play;
use previews::Previews;
use seats::Seats;
use solver::Solver;
use table::{ALONE, BACK_TO_GAME, DETONATE, NEXT_PLAYER, PLAY, RESET, SOLVE};
use xray::Xray;

/// This many games are kept for earlier states of the arena, so that Undo brings them back.
const MOST_PUT_ASIDE: usize = 32;

/// Starts an attempt at an arena, for a pack.
pub fn attempt(arena: Arena, shell: &Shell) -> Box<dyn Attempt> {
    Box::new(attempt::PuzzleAttempt::new(arena, &shell.ctx))
}

pub fn tables() -> Vec<Table> {
    vec![
        table::TABLE,
        steering::TABLE,
        crate::ui::panels::attempt::TABLE,
        transport::TABLE_BESIDE_STEERING,
        brushes::TABLE,
        answer::TABLE,
        inventor::TABLE,
        editor::TABLE,
        canvas::TABLE,
    ]
}

fn in_turns(count: u64) -> Text {
    tr!("{n} turn" | "{n} turns" % count)
}

fn in_cells(count: u64) -> Text {
    tr!("{n} cell" | "{n} cells" % count)
}

pub struct BomberTab {
    editor: Editor<Arena>,
    design: Design,
    /// The design as a game that is about to start, unless it breaks a rule.
    start: Option<Previews>,
    /// The document's revision that `start` belongs to.
    revision: ChangeDetector,
    /// The game in view, which is the user's own or a demonstration, such as a solution.
    play: Option<Play>,
    /// While a demonstration is shown, leaving it returns to this mode.
    behind_demonstration: Option<Mode>,
    /// The user's own games that are out of view, the oldest first.
    put_aside: Vec<Play>,
    /// A match is being tried as one player's puzzle.
    is_alone: bool,
    seats: Seats,
    pad: Pad,
    solver: Solver,
    what_if: answer::WhatIfOverlay<Game>,
    xray: Xray,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Design,
    Play,
}

impl BomberTab {
    pub fn new(document: Document<Arena>) -> Self {
        Self {
            editor: Editor::new(document),
            design: Design::default(),
            start: None,
            revision: ChangeDetector::default(),
            play: None,
            behind_demonstration: None,
            put_aside: Vec::new(),
            is_alone: false,
            seats: Seats::default(),
            pad: Pad::default(),
            solver: Solver::default(),
            what_if: answer::WhatIfOverlay::default(),
            xray: Xray::default(),
        }
    }

    fn start(&self) -> Option<&Game> {
        self.start.as_ref().map(Previews::game)
    }

    /// An edit puts the game aside, unless it does not affect play, as a new name does not.
    fn follow_document(&mut self, shell: &Shell) {
        if self.revision.update(self.editor.document.revision()) {
            let start = Game::new(self.editor.document.level());
            if start.as_ref() != self.start() {
                self.start = start.map(Previews::new);
                self.stop_playing();
            }
        }
        let start = self.start.as_ref().map(Previews::game);
        let is_puzzle =
            self.play.as_ref().map(Play::start).or(start).and_then(Game::hero).is_some();
        self.solver.follow(shell, start, is_puzzle);
        self.solver.answer.is_mid_stroke = self.editor.is_mid_stroke();
    }

    fn game_to_play(&self) -> Option<Game> {
        let game = self.start()?.clone();
        let hero = self.solver.hero(&game);
        Some(if self.is_alone { game.into_puzzle(hero) } else { game })
    }

    /// Goes on with the game that was put aside, if there is one.
    fn start_playing(&mut self) -> Option<&mut Play> {
        self.editor.cancel();
        let was_watching = self.behind_demonstration.is_some();
        self.stop_playing();
        let mut play = self.take_up(self.game_to_play()?);
        play.reseat(self.seats);
        if play.is_over() && !was_watching {
            play.restart();
        }
        Some(self.play.insert(play))
    }

    fn stop_playing(&mut self) {
        let is_own = self.behind_demonstration.take().is_none();
        if let Some(play) = self.play.take()
            && is_own
            && (play.has_begun() || play.help.so_far)
        {
            self.set_aside(play);
        }
    }

    fn set_aside(&mut self, mut play: Play) {
        play.pause();
        if self.put_aside.len() == MOST_PUT_ASIDE {
            self.put_aside.remove(0);
        }
        self.put_aside.push(play);
    }

    /// Returns the game that was put aside for this start, or else a new one.
    fn take_up(&mut self, start: Game) -> Play {
        match self.put_aside.iter().rposition(|play| *play.start() == start) {
            Some(index) => self.put_aside.remove(index),
            None => Play::new(Timeline::new(start), self.seats),
        }
    }

    /// Shows a game that is not the user's own, which waits meanwhile.
    fn demonstrate(&mut self, timeline: Timeline) -> &mut Play {
        let mode = if self.play.is_some() { Mode::Play } else { Mode::Design };
        let behind = self.behind_demonstration.unwrap_or(mode);
        self.editor.cancel();
        self.stop_playing();
        self.behind_demonstration = Some(behind);
        self.play.insert(Play::new(timeline, self.seats))
    }

    fn watch(&mut self, shell: &Shell, solution: Timeline) {
        let puzzle = solution.game().clone();
        self.demonstrate(solution).transport.play(shell);
        let mut own = self.take_up(puzzle);
        own.help.so_far = true;
        self.set_aside(own);
    }

    fn design_commands(&mut self, shell: &mut Shell) {
        let is_legal = self.start.is_some();
        let asks_to_solve = !is_legal && shell.offer(&SOLVE, ALWAYS);
        if (shell.offer(&PLAY, ALWAYS) && self.start_playing().is_none()) || asks_to_solve {
            self.editor.go_to_error(shell);
        }
        let at = self.editor.cursor();
        let has_bomb = self.editor.document.level().stacks()[at].bomb().is_some();
        let playable = when(is_legal, &tr!("Mend the errors in the problems list first"));
        if shell.offer(&DETONATE, playable.and(when(has_bomb, &tr!("Select a bomb first"))))
            && let Some(game) = self.game_to_play()
        {
            self.demonstrate(Timeline::new(game)).apply(shell, Command::Detonate(at));
        }
        if let Some(cells) = self.solver.answer.spare_commands(shell) {
            self.editor.document.edit(&answer::REMOVE_SPARE.label, |arena| {
                for at in cells {
                    arena.remove_piece(at);
                }
            });
        }
        self.design.commands(shell, &mut self.editor, is_legal);
        self.editor.commands(shell);
        self.editor.offer_what_if(shell, &mut self.what_if, &mut self.solver.answer);
    }

    fn play_commands(&mut self, shell: &mut Shell) {
        if self.behind_demonstration == Some(Mode::Play) {
            if shell.offer(&BACK_TO_GAME, ALWAYS) {
                self.start_playing();
                return;
            }
        } else if shell.offer(&RESET, ALWAYS) {
            return self.stop_playing();
        }
        if self.behind_demonstration.is_none() {
            self.puzzle_commands(shell);
        }
        if let Some(play) = &mut self.play {
            play.commands(shell, &mut self.editor.canvas);
            play.workbench_commands(shell);
        }
    }

    /// Trying a match as a puzzle is another game, so the first is put aside.
    fn puzzle_commands(&mut self, shell: &mut Shell) {
        let Some(game) = self.start.as_ref().map(Previews::game) else { return };
        if game.hero().is_some() {
            return;
        }
        shell.toggle(&ALONE, &mut self.is_alone);
        let taking_turns = &tr!("Players take turns; choose “Puzzle” above the board first");
        if shell.offer(&NEXT_PLAYER, when(self.is_alone, taking_turns)) {
            let mut ids = game.players().iter().map(|(_, player)| player.id);
            self.solver.wanted = ids.find(|&id| id > self.solver.hero(game)).unwrap_or(0);
        }
        let hero = self.is_alone.then(|| self.solver.hero(game));
        if self.play.as_ref().is_some_and(|play| play.start().hero() != hero) {
            self.start_playing();
        }
    }

    fn picture(&mut self) -> PictureSubject {
        if let Some(play) = &mut self.play {
            return play.picture(&self.xray);
        }
        let stacks = self.xray.board_image(self.editor.document.level().stacks());
        let image = canvas::painted(stacks, |painter| {
            if let Some(start) = &mut self.start {
                start.paint(painter, None, [None, Some(self.editor.cursor())]);
            }
        });
        PictureSubject::View(image, self.xray.caption().unwrap_or_default())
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
        self.follow_document(shell);
        self.xray.commands(shell);
        if shell.offer(&general::EXPORT_PICTURE, ALWAYS) {
            let picture = self.picture();
            shell.request_picture(self.editor.document.level().header(), picture);
        }
        let is_in_a_game = self.play.as_ref().is_some_and(Play::has_begun);
        if let Some(solution) = self.solver.commands(shell, is_in_a_game) {
            self.watch(shell, solution);
        }
        if self.play.is_some() {
            self.play_commands(shell);
        } else {
            self.design_commands(shell);
        }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.follow_document(shell);
        match self.play.take() {
            Some(mut play) => {
                self.what_if.leave();
                ui.push_id("play", |ui| self.show_play(ui, shell, &mut play));
                self.play = Some(play);
            }
            None => self.show_design(ui, shell),
        }
        self.design.inventor.show_dialog(shell);
        shell.status.figures.splice(..0, self.xray.caption());
    }

    fn floating_paste(&mut self) -> Option<&mut dyn FloatingPaste> {
        self.editor.floating_paste()
    }

    fn leave(&mut self) {
        self.editor.leave();
        self.what_if.leave();
        if let Some(play) = &mut self.play {
            play.pause();
        }
    }
}
