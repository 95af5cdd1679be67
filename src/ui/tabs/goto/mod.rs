//! The Goto tab: draws a board of arrows, recovers its path, and sets it as a puzzle.

mod analysis;
mod answer_box;
mod attempt;
mod band;
mod brushes;
mod class;
mod fixes;
mod inspector;
mod reasoning;
mod solving;
mod stepper;
mod table;
#[cfg(test)]
mod tests;
mod typing;
mod workshop;

use std::sync::Arc;

use egui::Ui;

use crate::art::{BoardArt, BoardImage};
use crate::core::diagnostic::Diagnostic;
use crate::core::editing::Editable;
use crate::core::goto::facts::{self, Vocabulary};
use crate::core::goto::{Board, Fate, Square, answer};
use crate::core::level::{AnyLevel, GameLevel};
use crate::core::position::Position;
use crate::files::picture::PictureSubject;
use crate::language::{Text, tr};
use crate::ui::background::{ChangeDetector, Derived, Promise};
use crate::ui::canvas::{self, BoardPainter, Layer, View};
use crate::ui::commands::{ALWAYS, Command, Table, general};
use crate::ui::document::{AnyDocument, Document, LevelTab};
use crate::ui::editor::{self, Editor};
use crate::ui::panels::{self, transport};
use crate::ui::shell::{FloatingPaste, Request, Shell, Tab};
use crate::ui::widgets::layout;
use analysis::Analysis;
pub use attempt::attempt;
use class::ClassScreen;
use solving::PuzzleMode;
use stepper::PathStepper;
use table::{COPY_ENGLISH_FACTS, COPY_FACTS, EDIT, FATES, RECOVER, SOLVE_BY_HAND, TYPE_IN};
use typing::Typing;
use workshop::GeneratorPanel;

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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Edit,
    /// This is a way of drawing, so it has no button of its own among the modes.
    Typing,
    Recover,
    Puzzle,
}

impl Mode {
    const ALL: [Self; 4] = [Self::Edit, Self::Typing, Self::Recover, Self::Puzzle];
    const BUTTONS: [(Self, Text); 3] = [
        (Self::Edit, tr!("a mode" => "Draw")),
        (Self::Recover, tr!("Recover")),
        (Self::Puzzle, tr!("Puzzle")),
    ];

    fn command(self) -> &'static Command {
        match self {
            Self::Edit => &EDIT,
            Self::Typing => &TYPE_IN,
            Self::Recover => &RECOVER,
            Self::Puzzle => &SOLVE_BY_HAND,
        }
    }
}

pub struct GotoTab {
    editor: Editor<Board>,
    mode: Mode,
    /// The key is the revision, and whether fates are included.
    analysis: Derived<Analysis, (u64, bool)>,
    shows_fates: bool,
    /// The revision that the stepper and the puzzle belong to.
    seen: ChangeDetector,
    typing: Typing,
    stepper: Option<PathStepper>,
    /// It outlives its mode, so that a look at the other modes loses no guess.
    solving: Option<PuzzleMode>,
    /// A pasted list waits here until the puzzle is ready to mark it.
    pasted_answer: Option<String>,
    /// The squares of the problem that was last clicked outside the editor.
    pointed: Vec<Position>,
    workshop: GeneratorPanel,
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
            shows_fates: false,
            typing: Typing::default(),
            stepper: None,
            solving: None,
            pasted_answer: None,
            pointed: Vec::new(),
            workshop: GeneratorPanel::default(),
            class: ClassScreen::default(),
            copying: None,
            board_layer: Layer::default(),
            fate_layer: Layer::default(),
        }
    }

    /// Follows the document, and sets up the current mode once the solver has answered.
    fn sync(&mut self, shell: &Shell) {
        if self.seen.update(self.editor.document.revision()) {
            (self.stepper, self.solving) = (None, None);
            self.pointed.clear();
        }
        if self.mode == Mode::Typing {
            return;
        }
        // A puzzle coloured by fate would give itself away.
        let with_fates = self.shows_fates && self.mode != Mode::Puzzle;
        let (board, revision) = self.editor.working();
        let (key, is_large) = ((revision, with_fates), self.editor.is_large());
        self.analysis
            .update(&shell.ctx, key, board, is_large, move |board| Analysis::of(board, with_fates));

        let Some(Analysis { explained: Ok(explained), .. }) = self.analysis.current(key) else {
            return;
        };
        match self.mode {
            Mode::Recover if self.stepper.is_none() => {
                self.stepper = Some(PathStepper::new(Arc::clone(explained)));
            }
            Mode::Puzzle if self.solving.is_none() && explained.solution.path().is_some() => {
                self.solving = PuzzleMode::new(Arc::clone(explained));
            }
            _ => {}
        }
        if let (Some(text), Some(solving)) = (self.pasted_answer.take(), &mut self.solving) {
            solving.check_answer(text);
        }
    }

    /// The new mode's commands are offered in the next round, where no key can clash.
    fn enter(&mut self, mode: Mode, shell: &Shell) {
        self.editor.cancel();
        self.mode = mode;
        self.stepper = None;
        self.pasted_answer = None;
        self.pointed.clear();
        if mode == Mode::Typing {
            self.typing = Typing::default();
            // A control that had the focus would take the arrow keys and Space.
            shell.ctx.memory_mut(egui::Memory::stop_text_input);
        }
        shell.ctx.request_repaint();
    }

    /// Whether typing here would write over arrows that were not typed in.
    fn holds_another_board(&self) -> bool {
        let mut squares = self.editor.document.level().grid().iter();
        !self.typing.has_begun() && squares.any(|(_, square)| matches!(square, Square::Arrow(_)))
    }

    /// The new board's own tab gets the command next.
    fn type_into_a_new_board(&self, shell: &mut Shell) {
        let blank = AnyLevel::blank(Board::KIND, self.editor.document.level().grid().size());
        shell.request(Request::Open(Box::new(blank.into())));
        shell.choose(&TYPE_IN);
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
        for (command, vocabulary) in
            [(&COPY_FACTS, Vocabulary::Portuguese), (&COPY_ENGLISH_FACTS, Vocabulary::English)]
        {
            if shell.offer(command, ALWAYS) {
                let board = self.editor.document.level().clone();
                self.copying = Some(Promise::spawn(&shell.ctx, async move || {
                    facts::write(&board, vocabulary)
                }));
            }
        }
    }

    fn point_at(&mut self, problem: Diagnostic) {
        self.editor.go_to(&problem);
        // A swap's preview has other squares in those places.
        if let Some(stepper) = self.stepper.as_mut().filter(|it| it.fixes.swapped_board().is_some())
        {
            stepper.fixes.hide();
        }
        self.pointed = problem.cells;
    }

    fn picture(&mut self) -> PictureSubject {
        let swapped = self.stepper.as_ref().and_then(|stepper| stepper.fixes.swapped_board());
        let shows_fates = self.shows_fates && self.mode != Mode::Puzzle && swapped.is_none();
        let board = swapped.unwrap_or(self.editor.document.level()).clone();
        let fates = self.analysis.latest().and_then(|analysis| analysis.fates.as_ref());
        let mut caption = Text::EMPTY;
        let board_image =
            canvas::painted(BoardImage::of_cells(board.grid(), Board::COORDINATES), |painter| {
                if shows_fates && let Some(fates) = fates {
                    painter.lay(&mut self.fate_layer, fates);
                }
                match (self.mode, &mut self.stepper, &mut self.solving) {
                    (Mode::Recover, Some(stepper), _) => {
                        stepper.paint_step(painter);
                        caption = stepper.caption();
                    }
                    (Mode::Puzzle, _, Some(solving)) => {
                        solving.paint_trail(painter, 0..board.size().rows);
                    }
                    _ => {}
                }
                painter.draw(|pen, palette| board.draw_markers(pen, palette));
            });
        PictureSubject::View(board_image, caption)
    }

    fn board(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let analysis = self.analysis.latest();
        let fates = analysis.and_then(|analysis| analysis.fates.as_ref());
        let paint_slips = |view: &View| analysis.into_iter().for_each(|it| it.paint_slips(view));
        let mut paint_fates = |view: &View| {
            if let Some(fates) = fates.filter(|_| self.shows_fates) {
                self.fate_layer.paint(view, fates);
            }
        };
        if self.mode == Mode::Edit {
            return self.editor.board(ui, shell, |view, _| {
                paint_fates(view);
                paint_slips(view);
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
        let board = self.editor.document.level();
        let view = self.editor.canvas.show(ui, shell, board.size());
        let swapped = self.stepper.as_ref().and_then(|stepper| stepper.fixes.swapped_board());
        view.paint_board(&mut self.board_layer, swapped.unwrap_or(board));
        let is_swapped = swapped.is_some();
        if self.mode == Mode::Recover && !is_swapped {
            paint_fates(&view);
        }
        match (self.mode, &mut self.stepper, &mut self.solving) {
            (Mode::Recover, Some(stepper), _) => stepper.paint(&view, shell),
            (Mode::Puzzle, _, Some(solving)) => solving.paint(&view, shell),
            _ => shell.hint(tr!("Esc goes back to editing")),
        }
        board.draw_markers(&mut view.pen(), view.palette);
        if is_swapped || !view.gestures.is_empty() {
            self.pointed.clear();
        }
        // In a puzzle, the marks would give the path away.
        if self.mode == Mode::Recover && !is_swapped {
            // The problems that a correction removes would distract from its square.
            if self.stepper.as_ref().is_none_or(|it| it.fixes.shown_correction().is_none()) {
                self.editor.paint_problems(&view);
            }
            paint_slips(&view);
        }
        for &at in &self.pointed {
            view.outline_cell(at, view.palette.text_strong);
        }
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
        if self.class.commands(shell) {
            return;
        }
        for mode in Mode::ALL {
            // In the editor, Esc is the editor's own. While typing, a stray T must not start again.
            let is_offered = mode != self.mode || matches!(mode, Mode::Recover | Mode::Puzzle);
            if is_offered && shell.offer(mode.command(), ALWAYS) {
                if mode == Mode::Typing && self.holds_another_board() {
                    return self.type_into_a_new_board(shell);
                }
                return self.enter(mode, shell);
            }
        }
        if let Some(text) = shell.offers.take_paste(|it| answer::is_in(it).then(|| it.to_owned())) {
            self.enter(Mode::Puzzle, shell);
            self.pasted_answer = Some(text);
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
            shell.toggle(&FATES, &mut self.shows_fates);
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
            Mode::Recover | Mode::Puzzle => !problems.is_empty(),
        };
        let problems = lists_problems.then_some(&*problems);
        if let Some(problem) = layout::inspector(ui, problems, |ui| self.inspector(ui, shell)) {
            self.point_at(problem);
            ui.request_repaint();
        }
        layout::actions(ui, |ui| {
            // The modes keep their place at the screen's edge, whatever the others need.
            if layout::is_sideways(ui) {
                self.modes(ui, shell);
                self.actions(ui, shell);
            } else {
                self.actions(ui, shell);
                self.modes(ui, shell);
            }
        });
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
