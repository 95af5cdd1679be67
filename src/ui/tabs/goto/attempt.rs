//! A board as a level of a pack.

use std::sync::Arc;

use egui::{Align, Layout, Ui};

use super::solving::PuzzleMode;
use super::table::{HINT, TAKE_BACK};
use crate::art::BoardArt;
use crate::core::diagnostic::Diagnostic;
use crate::core::editing::Editable;
use crate::core::goto::{self, Board, ExplainedSolution, Square};
use crate::language::{Text, tr};
use crate::ui::canvas::{Canvas, Coordinates, Layer};
use crate::ui::panels::attempt::{Attempt, AttemptStatus, Outcome};
use crate::ui::shell::{Shell, Tab};
use crate::ui::widgets::{self, layout};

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
    Ok(Box::new(GotoAttempt {
        solving,
        canvas: Canvas::new(Coordinates::XAndY),
        layer: Layer::default(),
    }))
}

impl Tab for GotoAttempt {
    fn commands(&mut self, shell: &mut Shell) {
        self.solving.guessing_commands(shell, &mut self.canvas);
        self.canvas.commands(shell);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        layout::bottom(ui, |ui| {
            // A strip that grew with its words would move the board under the pointer.
            let room = egui::vec2(
                ui.available_width(),
                if ui.available_width() < 600.0 { 84.0 } else { 36.0 },
            );
            ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Center), |ui| {
                ui.set_min_height(room.y);
                shell.button(ui, &HINT);
                shell.icon_button(ui, &TAKE_BACK);
                let puzzle = self.solving.puzzle();
                let told = puzzle.hint().and_then(|hint| hint.told.last());
                let text = match told {
                    Some(told) => widgets::full_sentence(&told.sentence),
                    None if puzzle.has_changes() || puzzle.is_solved() => self.solving.standing().1,
                    None => tr!("Click or tap a blank square to turn its arrow."),
                };
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(egui::Label::new(widgets::prose(text)).wrap());
                });
            });
        });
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
    fn briefing(&self) -> Text {
        tr!(
            "Give the blank squares their arrows back, so that they lead from the start to the finish."
        )
    }

    fn standing(&self) -> AttemptStatus {
        let puzzle = self.solving.puzzle();
        AttemptStatus {
            outcome: if puzzle.is_solved() { Outcome::Won } else { Outcome::UnderWay },
            moves: puzzle.guesses().len(),
            par: None,
            is_assisted: puzzle.hints_used() > 0,
        }
    }
}
