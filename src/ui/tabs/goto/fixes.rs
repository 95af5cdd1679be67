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
use crate::ui::widgets;
use crate::ui::widgets::full_sentence;

/// Only this many turned arrows of a repair are named, and this many are ringed on the board.
const MOST_NAMED: usize = 6;
const MOST_RINGED: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fix {
    /// This is the chosen one of the corrections.
    Correction,
    /// The number is an index into the solution's swaps.
    Swap(usize),
    Repair,
}

pub struct Fixes {
    explained: Arc<ExplainedSolution>,
    corrections: Vec<Correction>,
    chosen_correction: usize,
    shown: Option<(Fix, Band)>,
}

impl Fixes {
    /// The likeliest fix is shown at once, unless it is a swap, which would change the whole board.
    pub fn new(explained: Arc<ExplainedSolution>) -> Self {
        let slips = explained.solution.slips.iter();
        let corrections = slips.flat_map(|slips| slips.corrections.clone()).collect();
        let mut fixes = Self { explained, corrections, chosen_correction: 0, shown: None };
        if let Some(&fix @ (Fix::Correction | Fix::Repair)) = fixes.all().first() {
            fixes.preview(fix);
        }
        fixes
    }

    pub fn hide(&mut self) {
        self.shown = None;
    }

    pub fn is_shown(&self) -> bool {
        self.shown.is_some()
    }

    /// Returns the correction that is on the board.
    pub fn shown_correction(&self) -> Option<&Correction> {
        self.shows(Fix::Correction).then(|| &self.corrections[self.chosen_correction])
    }

    pub fn is_empty(&self) -> bool {
        self.all().is_empty()
    }

    /// Returns the board to draw in place of the document's.
    pub fn swapped_board(&self) -> Option<&Board> {
        self.swap(self.shown.as_ref()?.0).map(|swap| &swap.board)
    }

    pub fn commands(&mut self, shell: &mut Shell, document: &mut Document<Board>) {
        for fix in self.all() {
            if shell.offer_switch(self.command(fix), ALWAYS, self.shows(fix)) {
                if self.shows(fix) { self.hide() } else { self.preview(fix) }
            }
        }
        if self.corrections.len() > 1 && shell.offer(&NEXT_CORRECTION, ALWAYS) {
            self.chosen_correction = (self.chosen_correction + 1) % self.corrections.len();
            self.preview(Fix::Correction);
        }
        let is_shown = self.is_shown();
        if let Some(&likeliest) = self.all().first()
            && shell.offer(&SHOW_FIX, when(!is_shown, &tr!("A fix is being shown")))
        {
            self.preview(likeliest);
        }
        if shell.offer(&APPLY_FIX, when(is_shown, &tr!("Show a fix on the board first"))) {
            if let Some(correction) = self.shown_correction() {
                document.edit(tr!("Correct the copy"), |board| correction.apply(board));
            } else if let Some(board) = self.swapped_board() {
                document.commit(tr!("Swap X and Y"), board.clone());
            } else if let Some(repair) = self.explained.solution.repair() {
                document.edit(tr!("Repair"), |board| repair.apply(board));
            }
        }
    }

    pub fn show(&self, ui: &mut Ui, shell: &mut Shell) {
        let fixes = self.all();
        if fixes.is_empty() {
            return;
        }
        widgets::section(ui, tr!("Fixes"), true, |ui| {
            for fix in fixes {
                widgets::note(ui, self.describe(fix));
                ui.vertical_centered_justified(|ui| {
                    if self.shows(fix) {
                        shell.primary_button(ui, &APPLY_FIX);
                    } else {
                        shell.button(ui, self.command(fix));
                    }
                    if fix == Fix::Correction && self.corrections.len() > 1 {
                        shell.button(ui, &NEXT_CORRECTION);
                    }
                });
            }
        });
    }

    pub fn paint(&mut self, view: &impl BoardPainter) {
        let Some((fix, band)) = &mut self.shown else { return };
        band.paint(view);
        if let (Fix::Repair, Some(repair)) = (fix, self.explained.solution.repair()) {
            for &(at, _) in repair.turns.iter().take(MOST_RINGED) {
                view.outline(at, view.palette().pink);
            }
        }
        if let Some(correction) = self.shown_correction() {
            view.draw_whole(|pen, palette| {
                for change in &correction.changes {
                    draw_correction(pen, centre(change.at), change.square, palette);
                }
            });
        }
    }

    fn all(&self) -> Vec<Fix> {
        let solution = &self.explained.solution;
        let correction = self.corrections.first().map(|_| Fix::Correction);
        let swaps = (0..solution.swaps.len()).map(Fix::Swap);
        // Where one square is wrong, the repair is one of the corrections.
        let is_one_square = self.corrections.first().is_some_and(|it| it.changes.len() == 1);
        let repair = (solution.repair().is_some() && !is_one_square).then_some(Fix::Repair);
        correction.into_iter().chain(swaps).chain(repair).collect()
    }

    fn shows(&self, fix: Fix) -> bool {
        self.shown.as_ref().is_some_and(|(shown, _)| *shown == fix)
    }

    fn swap(&self, fix: Fix) -> Option<&Swap> {
        let Fix::Swap(index) = fix else { return None };
        self.explained.solution.swaps.get(index)
    }

    fn command(&self, fix: Fix) -> &'static Command {
        match self.swap(fix).map(|swap| swap.swapped) {
            Some(Swapped::Finish) => &SHOW_FINISH_SWAP,
            Some(Swapped::AllFacts) => &SHOW_AXES_SWAP,
            None if fix == Fix::Correction => &SHOW_CORRECTION,
            None => &SHOW_REPAIR,
        }
    }

    fn describe(&self, fix: Fix) -> Text {
        match self.swap(fix) {
            Some(swap) => full_sentence(swap.hint().message),
            None if fix == Fix::Correction => self.describe_correction(),
            None => full_sentence(self.describe_repair()),
        }
    }

    fn describe_correction(&self) -> Text {
        let correction = &self.corrections[self.chosen_correction];
        let count = self.corrections.len();
        let place = (count > 1).then(|| {
            tr!("Correction {number} of {count}.", number = self.chosen_correction + 1, count)
        });
        let sentence = full_sentence(correction.sentence(self.explained.board.size()));
        Text::join(place.into_iter().chain([sentence]), " ")
    }

    fn describe_repair(&self) -> Text {
        let turns = self.explained.solution.repair().map_or(&[][..], |repair| &repair.turns);
        let named = turns.iter().take(MOST_NAMED).map(|&(at, way)| {
            let square = self.explained.board.xy(at);
            tr!("an arrow to turn" => "{square} {way}", square, way)
        });
        let arrows = Text::join(named, ", ");
        if turns.len() > MOST_NAMED {
            tr!("the fewest arrows to turn: {arrows}, and more", arrows)
        } else {
            tr!("the fewest arrows to turn: {arrows}", arrows)
        }
    }

    fn preview(&mut self, fix: Fix) {
        let (board, path) = match (self.swap(fix), self.explained.solution.repair()) {
            _ if fix == Fix::Correction => {
                (&self.explained.board, &self.corrections[self.chosen_correction].path)
            }
            (Some(swap), _) => (&swap.board, &swap.path),
            (None, Some(repair)) => (&self.explained.board, &repair.path),
            (None, None) => return,
        };
        let mut band = Band::new(board.size());
        band.lay(0, BandCell::along(board, path, 0, None, Hue::Success));
        self.shown = Some((fix, band));
    }
}
