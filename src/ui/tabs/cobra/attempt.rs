//! A script as a level of a pack. There is nothing to decide, so stepping to its end solves it.

use egui::Ui;

use super::board::Board;
use super::code_pane;
use super::debugger::Debugger;
use super::jumps;
use super::list_pane::ListPane;
use crate::core::cobra::Script;
use crate::language::{Text, tr};
use crate::ui::document::{AnyDocument, Document};
use crate::ui::panels::attempt::{Attempt, AttemptStatus, Outcome};
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::layout;

struct CobraAttempt {
    document: Document<Script>,
    debugger: Debugger,
    board: Board,
    list_pane: ListPane,
}

pub fn attempt(script: Script) -> Box<dyn Attempt> {
    Box::new(CobraAttempt {
        document: Document::detached(script),
        debugger: Debugger::default(),
        board: Board::default(),
        list_pane: ListPane::default(),
    })
}

impl Tab for CobraAttempt {
    fn commands(&mut self, shell: &mut Shell) {
        self.debugger.follow(&shell.ctx, &self.document);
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

impl Attempt for CobraAttempt {
    fn briefing(&self) -> Text {
        tr!("Step through the script to its end, and watch the linked list change.")
    }

    fn standing(&self) -> AttemptStatus {
        let (run, step) = (self.debugger.run(), self.debugger.step());
        let is_at_end = run.revision == self.document.revision() && step == run.last_step();
        let outcome = if is_at_end { Outcome::Won } else { Outcome::UnderWay };
        AttemptStatus { outcome, moves: step, par: None, is_assisted: false }
    }
}
