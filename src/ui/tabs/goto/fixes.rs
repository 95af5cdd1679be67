//! The corrections of slips, the swaps and the repair, each shown on the board before it can be applied.

use std::sync::Arc;

use egui::Ui;

use super::band::Band;
use super::table::{
    APPLY_FIX, NEXT_CORRECTION, SHOW_AXES_SWAP, SHOW_CORRECTION, SHOW_FINISH_SWAP, SHOW_FIX,
    SHOW_REPAIR,
};
use crate::art::centre;
use crate::art::goto::{BandCell, Hue, draw_correction};
use crate::core::editing::Editable;
use crate::core::goto::{Board, Correction, ExplainedSolution, Swap, Swapped};
use crate::language::{Text, tr};
use crate::ui::canvas::BoardPainter;
use crate::ui::commands::{ALWAYS, Command, when};
use crate::ui::document::Document;
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, full_sentence};

/// Only this many turned arrows of a repair are named, and this many are ringed on the board.
const MOST_NAMED: usize = 6;
const MOST_RINGED: usize = 200;

#[derive(Clone, Copy)]
enum Fix<'a> {
    /// This is the chosen one of the corrections.
    Correction(&'a Correction),
    Swap(&'a Swap),
    Repair(&'a Correction),
}

impl Fix<'_> {
    fn command(self) -> &'static Command {
        match self {
            Self::Correction(_) => &SHOW_CORRECTION,
            Self::Swap(Swap { swapped: Swapped::Finish, .. }) => &SHOW_FINISH_SWAP,
            Self::Swap(Swap { swapped: Swapped::AllFacts, .. }) => &SHOW_AXES_SWAP,
            Self::Repair(_) => &SHOW_REPAIR,
        }
    }

    fn apply(self, document: &mut Document<Board>) {
        match self {
            Self::Correction(it) => document.edit(tr!("Correct the copy"), |board| it.apply(board)),
            Self::Swap(swap) => document.commit(tr!("Swap X and Y"), swap.board.clone()),
            Self::Repair(repair) => document.edit(tr!("Repair"), |board| repair.apply(board)),
        }
    }
}

pub struct Fixes {
    explained: Arc<ExplainedSolution>,
    chosen_correction: usize,
    /// The fix that is on the board, as an index into [`Self::all`], and its path.
    shown: Option<(usize, Band)>,
}

impl Fixes {
    /// The likeliest fix is shown at once, unless it is a swap, which would change the whole board.
    pub fn new(explained: Arc<ExplainedSolution>) -> Self {
        let mut fixes = Self { explained, chosen_correction: 0, shown: None };
        if let Some(Fix::Correction(_) | Fix::Repair(_)) = fixes.all().first() {
            fixes.preview(0);
        }
        fixes
    }

    pub fn hide(&mut self) {
        self.shown = None;
    }

    pub fn is_shown(&self) -> bool {
        self.shown.is_some()
    }

    pub fn shows_correction(&self) -> bool {
        matches!(self.shown_fix(), Some(Fix::Correction(_)))
    }

    pub fn is_empty(&self) -> bool {
        self.all().is_empty()
    }

    /// Returns the board to draw in place of the document's.
    pub fn swapped_board(&self) -> Option<&Board> {
        let Fix::Swap(swap) = self.shown_fix()? else { return None };
        Some(&swap.board)
    }

    pub fn commands(&mut self, shell: &mut Shell, document: &mut Document<Board>) {
        for index in 0..self.all().len() {
            if shell.offer_switch(self.all()[index].command(), ALWAYS, self.shows(index)) {
                if self.shows(index) { self.hide() } else { self.preview(index) }
            }
        }
        let count = self.explained.solution.corrections().len();
        if count > 1 && shell.offer(&NEXT_CORRECTION, ALWAYS) {
            self.chosen_correction = (self.chosen_correction + 1) % count;
            self.preview(0);
        }
        let is_shown = self.is_shown();
        if !self.is_empty() && shell.offer(&SHOW_FIX, when(!is_shown, &tr!("A fix is being shown")))
        {
            self.preview(0);
        }
        if shell.offer(&APPLY_FIX, when(is_shown, &tr!("Show a fix on the board first")))
            && let Some(fix) = self.shown_fix()
        {
            fix.apply(document);
        }
    }

    pub fn show(&self, ui: &mut Ui, shell: &mut Shell) {
        if self.is_empty() {
            return;
        }
        let has_several = self.explained.solution.corrections().len() > 1;
        widgets::section(ui, tr!("Fixes"), true, |ui| {
            for (index, fix) in self.all().into_iter().enumerate() {
                widgets::note(ui, self.describe(fix));
                ui.vertical_centered_justified(|ui| {
                    if self.shows(index) {
                        shell.primary_button(ui, &APPLY_FIX);
                    } else {
                        shell.button(ui, fix.command());
                    }
                    if has_several && matches!(fix, Fix::Correction(_)) {
                        shell.button(ui, &NEXT_CORRECTION);
                    }
                });
            }
        });
    }

    pub fn paint(&mut self, view: &impl BoardPainter) {
        let Some((_, band)) = &mut self.shown else { return };
        band.paint(view);
        match self.shown_fix() {
            Some(Fix::Correction(correction)) => view.draw_whole(|pen, palette| {
                for change in &correction.changes {
                    draw_correction(pen, centre(change.at), change.square, palette);
                }
            }),
            Some(Fix::Repair(repair)) => {
                for change in repair.changes.iter().take(MOST_RINGED) {
                    view.outline(change.at, view.palette().pink);
                }
            }
            Some(Fix::Swap(_)) | None => {}
        }
    }

    /// Lists the fixes, the likeliest first.
    fn all(&self) -> Vec<Fix<'_>> {
        let solution = &self.explained.solution;
        let correction = solution.corrections().get(self.chosen_correction);
        // Where one square is wrong, the repair is one of the corrections.
        let is_one_square = correction.is_some_and(|it| it.changes.len() == 1);
        let repair = solution.repair().filter(|_| !is_one_square).map(Fix::Repair);
        let swaps = solution.swaps.iter().map(Fix::Swap);
        correction.map(Fix::Correction).into_iter().chain(swaps).chain(repair).collect()
    }

    fn shows(&self, index: usize) -> bool {
        self.shown.as_ref().is_some_and(|(shown, _)| *shown == index)
    }

    fn shown_fix(&self) -> Option<Fix<'_>> {
        self.shown.as_ref().map(|&(index, _)| self.all()[index])
    }

    fn describe(&self, fix: Fix) -> Text {
        let ExplainedSolution { board, solution, .. } = &*self.explained;
        match fix {
            Fix::Correction(correction) => {
                let (number, count) = (self.chosen_correction + 1, solution.corrections().len());
                let place = tr!("Correction {number} of {count}.", number, count);
                let sentence = full_sentence(correction.sentence(board.size()));
                if count > 1 { Text::join([place, sentence], " ") } else { sentence }
            }
            Fix::Swap(swap) => full_sentence(swap.hint().message),
            Fix::Repair(repair) => {
                let named = repair.turns().take(MOST_NAMED).map(|(at, way)| {
                    tr!("an arrow to turn" => "{square} {way}", square = board.xy(at), way)
                });
                let arrows = Text::join(named, ", ");
                full_sentence(if repair.changes.len() > MOST_NAMED {
                    tr!("the fewest arrows to turn: {arrows}, and more", arrows)
                } else {
                    tr!("the fewest arrows to turn: {arrows}", arrows)
                })
            }
        }
    }

    fn preview(&mut self, index: usize) {
        let (board, path) = match self.all()[index] {
            Fix::Correction(it) | Fix::Repair(it) => (&self.explained.board, &it.path),
            Fix::Swap(swap) => (&swap.board, &swap.path),
        };
        let mut band = Band::new(board.size());
        band.lay(0, BandCell::along(board, path, 0, None, Hue::Success));
        self.shown = Some((index, band));
    }
}
