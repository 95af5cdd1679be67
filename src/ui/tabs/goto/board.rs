//! Paints the board as each mode shows it, on the screen and in an exported picture.

use egui::Ui;

use super::{GotoTab, Mode};
use crate::art::{BoardArt, BoardImage};
use crate::core::editing::Editable;
use crate::core::goto::Board;
use crate::files::picture::PictureSubject;
use crate::language::{Text, tr};
use crate::ui::canvas::{self, BoardPainter, View};
use crate::ui::editor::Editor;
use crate::ui::shell::Shell;

impl GotoTab {
    pub(super) fn board(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.mode == Mode::Edit {
            let analysis = self.analysis.latest();
            let fates = analysis.and_then(|it| it.fates.as_ref()).filter(|_| self.wants_fates);
            return self.editor.board(ui, shell, |view, _| {
                fates.inspect(|fates| self.fate_layer.paint(view, fates));
                analysis.inspect(|analysis| analysis.paint_slips(view));
                self.workshop.paint(view);
            });
        }
        if self.mode == Mode::Typing {
            let Editor { document, canvas, .. } = &mut self.editor;
            let view = canvas.show(ui, shell, document.level().size());
            view.paint_board(&mut self.board_layer, document.level());
            return self.typing.paint(&view, shell, document);
        }
        self.editor.check(ui);
        let board = self.shown_board();
        let view = self.editor.canvas.show(ui, shell, board.size());
        view.paint_board(&mut self.board_layer, &board);
        self.paint_fates(&view);
        match (self.mode, &mut self.stepper, &mut self.solving) {
            (Mode::Recover, Some(stepper), _) => stepper.paint(&view, shell),
            (Mode::Puzzle, _, Some(solving)) => solving.paint(&view, shell),
            _ => shell.hint(tr!("Esc goes back to editing")),
        }
        board.draw_markers(&mut view.pen(), view.palette);
        self.paint_marks(&view);
    }

    pub(super) fn picture(&mut self) -> PictureSubject {
        let (board, mut caption) = (self.shown_board(), Text::EMPTY);
        let bare = BoardImage::of_cells(board.grid(), Board::COORDINATES);
        let image = canvas::painted(bare, |painter| {
            self.paint_fates(painter);
            if let Some(stepper) = &mut self.stepper {
                stepper.paint_step(painter);
                caption = stepper.caption();
            } else if let (Mode::Puzzle, Some(solving)) = (self.mode, &mut self.solving) {
                solving.paint_trail(painter, 0..board.size().rows);
            }
            painter.draw(|pen, palette| board.draw_markers(pen, palette));
        });
        PictureSubject::View(image, caption)
    }

    /// Returns the board of a swap that is being previewed.
    pub(super) fn swapped_board(&self) -> Option<&Board> {
        self.stepper.as_ref()?.fixes.swapped_board()
    }

    pub(super) fn shows_correction(&self) -> bool {
        self.stepper.as_ref().is_some_and(|it| it.fixes.shows_correction())
    }

    fn shown_board(&self) -> Board {
        self.swapped_board().unwrap_or(self.editor.document.level()).clone()
    }

    fn paint_fates(&mut self, painter: &impl BoardPainter) {
        if self.shows_fates()
            && self.swapped_board().is_none()
            && let Some(fates) = self.analysis.latest().and_then(|it| it.fates.as_ref())
        {
            painter.lay(&mut self.fate_layer, fates);
        }
    }

    /// Marks the squares that break a rule, the suspected slips and the problem that was clicked.
    fn paint_marks(&mut self, view: &View) {
        let is_swapped = self.swapped_board().is_some();
        if is_swapped || !view.gestures.is_empty() {
            self.pointed.clear();
        }
        // In a puzzle, the marks would give the path away.
        if self.mode == Mode::Recover && !is_swapped {
            // The problems that a correction removes would distract from its square.
            if !self.shows_correction() {
                self.editor.paint_problems(view);
            }
            self.analysis.latest().inspect(|analysis| analysis.paint_slips(view));
        }
        for &at in &self.pointed {
            view.outline_cell(at, view.palette.text_strong);
        }
    }
}
