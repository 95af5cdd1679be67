//! The Goto tab: draws a board of arrows, recovers its path, and sets it as a puzzle.

mod analysis;
mod answer_box;
mod attempt;
mod band;
mod board;
mod brushes;
mod class;
mod fixes;
mod inspector;
mod modes;
mod reasoning;
mod solving;
mod stepper;
mod table;
#[cfg(test)]
mod tests;
mod typing;
mod workshop;

use egui::Ui;

use crate::core::diagnostic::Diagnostic;
use crate::core::goto::facts::{self, Vocabulary};
use crate::core::goto::{Board, Fate, Square};
use crate::core::level::GameLevel;
use crate::core::position::Position;
use crate::language::tr;
use crate::ui::background::{ChangeDetector, Derived, Promise};
use crate::ui::canvas::{self, Layer};
use crate::ui::commands::{ALWAYS, Table, general};
use crate::ui::document::{AnyDocument, Document, LevelTab};
use crate::ui::editor::{self, Editor};
use crate::ui::panels::{self, transport};
use crate::ui::shell::{FloatingPaste, Shell, Tab};
use crate::ui::widgets::layout;
use analysis::Analysis;
pub use attempt::attempt;
use class::ClassScreen;
use modes::Mode;
use solving::PuzzleMode;
use stepper::PathStepper;
use table::{COPY_ENGLISH_FACTS, COPY_FACTS, FATES};
use typing::Typing;
use workshop::Workshop;

pub fn tables() -> Vec<Table> {
    vec![
        table::TABLE,
        panels::class::TABLE,
        transport::TABLE,
        brushes::TABLE,
        editor::TABLE,
        canvas::TABLE,
    ]
}

pub struct GotoTab {
    editor: Editor<Board>,
    mode: Mode,
    /// The key is the revision, and whether fates are included.
    analysis: Derived<Analysis, (u64, bool)>,
    wants_fates: bool,
    /// The revision that the stepper and the puzzle belong to.
    seen: ChangeDetector,
    typing: Typing,
    /// It exists only in the Recover mode.
    stepper: Option<PathStepper>,
    /// It outlives its mode, so that a look at the other modes loses no guess.
    solving: Option<PuzzleMode>,
    /// A pasted list waits here until the puzzle is ready to mark it.
    pasted_answer: Option<String>,
    /// The squares of the problem that was last clicked outside the editor.
    pointed: Vec<Position>,
    workshop: Workshop,
    class: ClassScreen,
    copying: Option<Promise<String>>,
    board_layer: Layer<Square>,
    fate_layer: Layer<Option<Fate>>,
}

impl GotoTab {
    pub fn new(document: Document<Board>) -> Self {
        Self {
            seen: ChangeDetector::default(),
            editor: Editor::new(document),
            mode: Mode::default(),
            analysis: Derived::default(),
            wants_fates: false,
            typing: Typing::default(),
            stepper: None,
            solving: None,
            pasted_answer: None,
            pointed: Vec::new(),
            workshop: Workshop::default(),
            class: ClassScreen::default(),
            copying: None,
            board_layer: Layer::default(),
            fate_layer: Layer::default(),
        }
    }

    /// Returns whether the squares are coloured by fate. A puzzle never is, since that would give
    /// it away.
    fn shows_fates(&self) -> bool {
        self.wants_fates && self.mode != Mode::Puzzle
    }

    fn analysis_key(&self) -> (u64, bool) {
        (self.editor.working().1, self.shows_fates())
    }

    fn copy_commands(&mut self, shell: &mut Shell) {
        match Promise::finish(&mut self.copying) {
            Some(Ok(text)) => {
                shell.ctx.copy_text(text);
                shell.notify(tr!("The board is copied as Prolog facts."));
            }
            Some(Err(failure)) => shell.notify(failure.sentence()),
            None => {}
        }
        let copies =
            [(&COPY_FACTS, Vocabulary::Portuguese), (&COPY_ENGLISH_FACTS, Vocabulary::English)];
        for (command, vocabulary) in copies {
            if shell.offer(command, ALWAYS) {
                let board = self.editor.document.level().clone();
                let write = async move || facts::write(&board, vocabulary);
                self.copying = Some(Promise::spawn(&shell.ctx, write));
            }
        }
    }

    fn point_at(&mut self, problem: Diagnostic) {
        self.editor.go_to(&problem);
        // A swap's preview has other squares in those places.
        if self.swapped_board().is_some()
            && let Some(stepper) = &mut self.stepper
        {
            stepper.fixes.hide();
        }
        self.pointed = problem.cells;
    }
}

impl LevelTab for GotoTab {
    fn document(&self) -> &dyn AnyDocument {
        &self.editor.document
    }

    fn document_mut(&mut self) -> &mut dyn AnyDocument {
        &mut self.editor.document
    }
}

impl Tab for GotoTab {
    fn commands(&mut self, shell: &mut Shell) {
        if self.class.commands(shell) || self.mode_commands(shell) {
            return;
        }
        self.workshop.finish(shell, &mut self.editor);
        self.sync(shell);
        self.copy_commands(shell);
        if shell.offer(&general::EXPORT_PICTURE, ALWAYS) {
            let picture = self.picture();
            shell.request_picture(self.editor.document.level().header(), picture);
        }
        if matches!(self.mode, Mode::Edit | Mode::Recover) {
            shell.toggle(&FATES, &mut self.wants_fates);
        }
        let Editor { document, canvas, .. } = &mut self.editor;
        match (self.mode, &mut self.stepper, &mut self.solving) {
            (Mode::Edit, ..) => {
                self.workshop.commands(shell, document);
                return self.editor.commands(shell);
            }
            (Mode::Typing, ..) => {
                let is_finished = self.typing.commands(shell, document, canvas);
                if is_finished {
                    return self.enter(Mode::Recover, shell);
                }
            }
            (Mode::Recover, Some(stepper), _) => stepper.commands(shell, document, canvas),
            (Mode::Puzzle, _, Some(solving)) => solving.commands(shell, canvas),
            _ => {}
        }
        canvas.commands(shell);
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.class.show(ui, shell) {
            return;
        }
        self.sync(shell);
        let problems = self.editor.problems();
        let lists_problems = match self.mode {
            Mode::Edit => true,
            Mode::Typing => false,
            // The problems are those of the uncorrected path, which is not the one on screen.
            Mode::Recover | Mode::Puzzle => !problems.is_empty() && !self.shows_correction(),
        };
        let problems = lists_problems.then_some(&*problems);
        if let Some(problem) = layout::inspector(ui, problems, |ui| self.inspector(ui, shell)) {
            self.point_at(problem);
            ui.request_repaint();
        }
        layout::actions(ui, |ui| self.actions(ui, shell));
        if let Some(stepper) = &mut self.stepper {
            layout::bottom(ui, |ui| stepper.show_transport(ui, shell));
        }
        if self.mode == Mode::Edit {
            self.editor.tool_panel(ui, shell);
        }
        layout::centre(ui, |ui| self.board(ui, shell));
    }

    fn floating_paste(&mut self) -> Option<&mut dyn FloatingPaste> {
        self.editor.floating_paste()
    }

    fn leave(&mut self) {
        self.editor.leave();
        if let Some(stepper) = &mut self.stepper {
            stepper.pause();
        }
    }
}
