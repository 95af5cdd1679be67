//! The tab's four modes, and the passage from one to another.

use std::sync::Arc;

use super::GotoTab;
use super::analysis::Analysis;
use super::solving::PuzzleMode;
use super::stepper::PathStepper;
use super::table::{EDIT, RECOVER, SOLVE_BY_HAND, TYPE_IN};
use super::typing::Typing;
use crate::core::goto::{Board, answer};
use crate::core::level::{AnyLevel, GameLevel};
use crate::language::{Text, tr};
use crate::ui::commands::{ALWAYS, Command};
use crate::ui::document::AnyDocument;
use crate::ui::shell::{Request, Shell};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Edit,
    /// This is a way of drawing, so it has no button of its own among the modes.
    Typing,
    Recover,
    Puzzle,
}

impl Mode {
    const ALL: [Self; 4] = [Self::Edit, Self::Typing, Self::Recover, Self::Puzzle];
    pub const BUTTONS: [(Self, Text); 3] = [
        (Self::Edit, tr!("a mode" => "Draw")),
        (Self::Recover, tr!("Recover")),
        (Self::Puzzle, tr!("Puzzle")),
    ];

    pub fn command(self) -> &'static Command {
        match self {
            Self::Edit => &EDIT,
            Self::Typing => &TYPE_IN,
            Self::Recover => &RECOVER,
            Self::Puzzle => &SOLVE_BY_HAND,
        }
    }
}

impl GotoTab {
    /// Offers the other modes, and returns whether one was chosen. A pasted list of squares
    /// chooses the puzzle.
    pub(super) fn mode_commands(&mut self, shell: &mut Shell) -> bool {
        // In the editor, Esc is the editor's own. While typing, a stray T must not start again.
        let is_offered = |mode| mode != self.mode || matches!(mode, Mode::Recover | Mode::Puzzle);
        let is_chosen = |&mode: &Mode| is_offered(mode) && shell.offer(mode.command(), ALWAYS);
        match Mode::ALL.into_iter().find(is_chosen) {
            Some(Mode::Typing) if self.holds_another_board() => self.type_into_a_new_board(shell),
            Some(mode) => self.enter(mode, shell),
            None => {
                let pasted = shell.offers.take_paste(|it| answer::is_in(it).then(|| it.to_owned()));
                if pasted.is_none() {
                    return false;
                }
                self.enter(Mode::Puzzle, shell);
                self.pasted_answer = pasted;
            }
        }
        true
    }

    /// The new mode's commands are offered in the next round, where no key can clash.
    pub(super) fn enter(&mut self, mode: Mode, shell: &Shell) {
        self.editor.cancel();
        self.mode = mode;
        self.stepper = None;
        self.pasted_answer = None;
        self.pointed.clear();
        if mode == Mode::Typing {
            if !self.typing.can_resume(&self.editor.document) {
                self.typing = Typing::default();
            }
            // A control that had the focus would take the arrow keys and Space.
            shell.ctx.memory_mut(egui::Memory::stop_text_input);
        }
        shell.ctx.request_repaint();
    }

    /// Follows the document, and sets up the current mode once the solver has answered.
    pub(super) fn sync(&mut self, shell: &Shell) {
        if self.seen.update(self.editor.document.revision()) {
            (self.stepper, self.solving) = (None, None);
            self.pointed.clear();
        }
        if self.mode == Mode::Typing {
            return;
        }
        let key @ (_, with_fates) = self.analysis_key();
        let analyse = move |board: &Board| Analysis::of(board, with_fates);
        let (board, is_large) = (self.editor.working().0, self.editor.is_large());
        self.analysis.update(&shell.ctx, key, board, is_large, analyse);

        let Some(Analysis { explained: Ok(explained), .. }) = self.analysis.current(key) else {
            return;
        };
        if self.mode == Mode::Recover && self.stepper.is_none() {
            self.stepper = Some(PathStepper::new(Arc::clone(explained)));
        } else if self.mode == Mode::Puzzle && self.solving.is_none() {
            self.solving = PuzzleMode::new(Arc::clone(explained));
        }
        if let (Some(text), Some(solving)) = (self.pasted_answer.take(), &mut self.solving) {
            solving.check_answer(text);
        }
    }

    /// Returns whether typing here would write over the arrows of a finished board.
    fn holds_another_board(&self) -> bool {
        let mut squares = self.editor.document.level().grid().iter();
        !self.typing.can_resume(&self.editor.document)
            && squares.any(|(_, square)| square.arrow().is_some())
    }

    /// The new board's own tab gets the command next.
    fn type_into_a_new_board(&self, shell: &mut Shell) {
        let blank = AnyLevel::blank(Board::KIND, self.editor.document.level().grid().size());
        shell.request(Request::Open(Box::new(blank.into())));
        shell.choose(&TYPE_IN);
    }
}
