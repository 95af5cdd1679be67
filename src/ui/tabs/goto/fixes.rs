//! The repair and the swaps, each shown on the board before it can be applied.

use std::sync::Arc;

use egui::Ui;

use super::band::Band;
use super::table::{APPLY_FIX, SHOW_AXES_SWAP, SHOW_FINISH_SWAP, SHOW_FIX, SHOW_REPAIR};
use crate::art::goto::{BandCell, Hue};
use crate::core::editing::Editable;
use crate::core::goto::{Board, ExplainedSolution, Swap, Swapped};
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
    /// The number is an index into the solution's swaps.
    Swap(usize),
    Repair,
}

pub struct Fixes {
    explained: Arc<ExplainedSolution>,
    shown: Option<(Fix, Band)>,
}

impl Fixes {
    /// A repair leaves the board recognisable, so it is shown at once unless a swap is likelier.
    pub fn new(explained: Arc<ExplainedSolution>) -> Self {
        let mut fixes = Self { explained, shown: None };
        if fixes.all().first() == Some(&Fix::Repair) {
            fixes.preview(Fix::Repair);
        }
        fixes
    }

    pub fn hide(&mut self) {
        self.shown = None;
    }

    pub fn is_shown(&self) -> bool {
        self.shown.is_some()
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
        let is_shown = self.is_shown();
        if let Some(&likeliest) = self.all().first()
            && shell.offer(&SHOW_FIX, when(!is_shown, &tr!("A fix is being shown")))
        {
            self.preview(likeliest);
        }
        if shell.offer(&APPLY_FIX, when(is_shown, &tr!("Show a fix on the board first"))) {
            match (self.swapped_board(), self.explained.solution.repair()) {
                (Some(board), _) => document.commit(tr!("Swap X and Y"), board.clone()),
                (None, Some(repair)) => document.edit(tr!("Repair"), |board| repair.apply(board)),
                (None, None) => {}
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
                widgets::note(ui, full_sentence(self.describe(fix)));
                ui.vertical_centered_justified(|ui| {
                    shell.button(ui, self.command(fix));
                    if self.shows(fix) {
                        shell.primary_button(ui, &APPLY_FIX);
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
    }

    fn all(&self) -> Vec<Fix> {
        let solution = &self.explained.solution;
        (0..solution.swaps.len())
            .map(Fix::Swap)
            .chain(solution.repair().map(|_| Fix::Repair))
            .collect()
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
            None => &SHOW_REPAIR,
        }
    }

    fn describe(&self, fix: Fix) -> Text {
        if let Some(swap) = self.swap(fix) {
            return swap.hint().message;
        }
        let turns = self.explained.solution.repair().map_or(&[][..], |repair| &repair.turns);
        let named = turns.iter().take(MOST_NAMED).map(|&(at, way)| {
tr!("an arrow to turn" => "{square} {way}", square = self.explained.board.xy(at), way)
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
            (Some(swap), _) => (&swap.board, &swap.path),
            (None, Some(repair)) => (&self.explained.board, &repair.path),
            (None, None) => return,
        };
        let mut band = Band::new(board.size());
        band.lay(0, BandCell::along(board, path, 0, None, Hue::Success));
        self.shown = Some((fix, band));
    }
}
