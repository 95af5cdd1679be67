//! A board as a level of a pack.

use std::sync::Arc;

use egui::Ui;

use super::solving::PuzzleMode;
use super::table::{HINT, TAKE_BACK};
use crate::art::BoardArt;
use crate::core::diagnostic::Diagnostic;
use crate::core::editing::Editable;
use crate::core::goto::{self, Board, ExplainedSolution, Square};
use crate::language::{Argument, Text, tr};
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::panels::attempt::{Attempt, AttemptStatus, Controls, Outcome, Replayable};
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::{Tone, layout};

struct GotoAttempt {
    solving: PuzzleMode,
    canvas: Canvas,
    layer: Layer<Square>,
}

pub fn attempt(board: Board) -> Result<Box<dyn Attempt>, Diagnostic> {
    let solution = goto::solve(&board)?;
    let solving = PuzzleMode::new(Arc::new(ExplainedSolution::new(board, solution)));
    let solving =
        solving.ok_or_else(|| Diagnostic::error("no-path", tr!("the board has no path")))?;
    Ok(Box::new(GotoAttempt { solving, canvas: Canvas::without_rulers(), layer: Layer::default() }))
}

impl Tab for GotoAttempt {
    fn commands(&mut self, shell: &mut Shell) {
        self.solving.guessing_commands(shell, &mut self.canvas);
        self.canvas.commands(shell);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        layout::centre(ui, |ui| {
            let explained = Arc::clone(self.solving.puzzle().explained());
            let view = self.canvas.show(ui, shell, explained.board.size());
            view.paint_board(&mut self.layer, &explained.board);
            self.solving.paint(&view, shell);
            explained.board.draw_markers(&mut view.pen(), view.palette);
        });
    }

    fn leave(&mut self) {}
}

impl Attempt for GotoAttempt {
    fn game(&mut self) -> &mut dyn Replayable {
        &mut self.solving
    }

    fn standing(&self) -> AttemptStatus {
        let puzzle = self.solving.puzzle();
        AttemptStatus {
            outcome: if puzzle.is_solved() { Outcome::Won } else { Outcome::UnderWay },
            moves: puzzle.moves(),
            par: Some(puzzle.par()),
            is_assisted: puzzle.hints_used() > 0,
            ..AttemptStatus::default()
        }
    }

    fn task(&self) -> Text {
        self.solving.task()
    }

    fn figures(&self) -> Vec<(Text, Text)> {
        let puzzle = self.solving.puzzle();
        vec![(tr!("Moves"), puzzle.moves().to_text()), (tr!("Par"), puzzle.par().to_text())]
    }

    fn controls(&self) -> Option<Controls> {
        let advice = self.solving.puzzle().hint().and_then(goto::Hint::advice);
        let message = advice.map_or_else(|| self.solving.standing(), |it| (Tone::Warning, it));
        Some(Controls { undo: &TAKE_BACK, hint: &HINT, message })
    }
}
