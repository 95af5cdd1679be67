//! A script as a level of a pack. There is nothing to decide, so stepping to its end solves it.

use egui::Ui;

use super::board::Board;
use super::code_pane;
use super::debugger::Debugger;
use super::jumps;
use super::list_pane::ListPane;
use crate::core::cobra::{Script, Trace};
use crate::language::{Text, tr};
use crate::ui::canvas::Canvas;
use crate::ui::commands::{ALWAYS, general};
use crate::ui::document::{AnyDocument, Document};
use crate::ui::panels::attempt::{Attempt, AttemptStatus, Outcome, Replayable, SavedGame};
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::layout;

struct CobraAttempt {
    document: Document<Script>,
    debugger: Debugger,
    board: Board,
    list_pane: ListPane,
    /// The step to go to, once the script has been run.
    resumed_step: Option<usize>,
    restarted: Vec<SavedGame>,
}

pub fn attempt(script: Script) -> Box<dyn Attempt> {
    let mut board = Board::default();
    board.canvas = Canvas::without_rulers();
    Box::new(CobraAttempt {
        document: Document::detached(script),
        debugger: Debugger::default(),
        board,
        list_pane: ListPane::default(),
        resumed_step: None,
        restarted: Vec::new(),
    })
}

impl Tab for CobraAttempt {
    fn commands(&mut self, shell: &mut Shell) {
        self.debugger.follow(&shell.ctx, &self.document);
        let has_run = self.debugger.run().revision == self.document.revision();
        if let Some(step) = self.resumed_step.take_if(|_| has_run) {
            self.debugger.go_to(step);
        }
        if !self.restarted.is_empty()
            && self.debugger.step() <= Trace::FIRST_FRAME
            && shell.offer(&general::UNDO, ALWAYS)
        {
            self.undo_restart();
        }
        self.debugger.commands(shell, None);
        self.board.canvas.commands(shell);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        layout::bottom(ui, |ui| {
            self.debugger.bar(ui, shell);
            if !layout::is_narrow(ui) {
                jumps::strip(ui, shell);
            }
        });
        let lit = self.list_pane.show(ui, self.debugger.scene(), None);
        code_pane::show(ui, shell, &mut self.debugger);
        layout::centre(ui, |ui| self.board.show(ui, shell, &self.debugger, lit, false));
    }

    fn leave(&mut self) {
        self.debugger.pause();
    }
}

/// A script has no choices, so its moves are written as their number.
impl Replayable for CobraAttempt {
    fn saved(&self) -> SavedGame {
        let step = self.resumed_step.unwrap_or(self.debugger.step());
        let moves = if step <= Trace::FIRST_FRAME { String::new() } else { step.to_string() };
        SavedGame { moves, ..SavedGame::default() }
    }

    fn restore(&mut self, game: &SavedGame) {
        self.debugger.pause();
        self.resumed_step = Some(game.moves.parse().unwrap_or(Trace::FIRST_FRAME));
    }

    fn restarted(&mut self) -> &mut Vec<SavedGame> {
        &mut self.restarted
    }
}

impl Attempt for CobraAttempt {
    fn game(&mut self) -> &mut dyn Replayable {
        self
    }

    fn task(&self) -> Text {
        tr!("Step through the script to its end, and watch the linked list change.")
    }

    fn standing(&self) -> AttemptStatus {
        let (run, step) = (self.debugger.run(), self.debugger.step());
        let is_at_end = run.revision == self.document.revision() && step == run.last_step();
        let outcome = if is_at_end { Outcome::Won } else { Outcome::UnderWay };
        AttemptStatus { outcome, moves: step, is_ticking: true, ..AttemptStatus::default() }
    }
}
