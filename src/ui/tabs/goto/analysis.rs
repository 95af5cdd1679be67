//! What the solver says about the board, and the parts of the inspector that show it.

use std::sync::Arc;

use egui::{Sense, Ui, vec2};

use crate::core::diagnostic::Diagnostic;
use crate::core::editing::Editable;
use crate::core::goto::{self, Board, BoardMetrics, ExplainedSolution, Fate, Slips, Trap, Verdict};
use crate::core::grid::Grid;
use crate::language::{Argument, Text, tr};
use crate::ui::canvas::View;
use crate::ui::widgets::{self, Tone, full_sentence, paint_sketch};

pub struct Analysis {
    pub explained: Result<Arc<ExplainedSolution>, Diagnostic>,
    /// Only a legal board has these.
    measure: Option<BoardMetrics>,
    trap: Option<Trap>,
    /// The fates are computed only while they are shown.
    pub fates: Option<Grid<Option<Fate>>>,
}

impl Analysis {
    pub fn of(board: &Board, with_fates: bool) -> Self {
        let solution = goto::solve(board);
        let path = solution.as_ref().ok().and_then(|it| it.path()).unwrap_or_default();
        let is_legal = solution.as_ref().is_ok_and(goto::Solution::is_legal);
        Self {
            measure: is_legal.then(|| BoardMetrics::of(board.grid(), path)),
            trap: solution.as_ref().ok().and_then(|solution| Trap::of(board, solution)),
            fates: with_fates.then(|| goto::fates(board.grid(), path)),
            explained: solution
                .map(|solution| Arc::new(ExplainedSolution::new(board.clone(), solution))),
        }
    }

    pub fn show_verdict(&self, ui: &mut Ui) {
        match &self.explained {
            Ok(explained) => {
                show_verdict(ui, explained);
                if let Some(trap) = self.trap {
                    let sentence = full_sentence(trap.sentence(&explained.board));
                    widgets::callout(ui, Tone::Info, sentence);
                }
            }
            Err(error) => widgets::callout(ui, Tone::Error, full_sentence(&error.message)),
        }
    }

    /// Frames each square that may have been copied wrongly.
    pub fn paint_slips(&self, view: &View) {
        let slips = self.explained.iter().flat_map(|explained| &explained.solution.slips);
        for at in slips.flat_map(Slips::squares).filter(|&at| view.size().contains(at)) {
            view.outline_cell(at, view.palette.pink);
        }
    }

    pub fn show_difficulty(&self, ui: &mut Ui) {
        let Some(measure) = &self.measure else { return };
        ui.spacing_mut().item_spacing.y = 4.0;
        let squares = tr!("{n} square" | "{n} squares" % measure.path_length);
        let bends = tr!("{n} bend" | "{n} bends" % measure.bends);
        widgets::figure(ui, tr!("Path"), Text::join([squares, bends], ", "));
        widgets::figure(ui, tr!("Blanks"), measure.blanks.to_text());
        widgets::figure(ui, tr!("False leads"), measure.false_leads.to_text());
        if measure.false_leads > 0 {
            let mean = Text::decimal(measure.mean_lead(), 1);
            let lengths =
                tr!("mean {mean}, longest {longest}", mean, longest = measure.longest_lead);
            widgets::figure(ui, tr!("Their length"), lengths);
        }
    }
}

pub fn show_verdict(ui: &mut Ui, explained: &ExplainedSolution) {
    let slip = explained.solution.slip_hint(explained.board.size());
    let (tone, text) = match &explained.solution.verdict {
        Verdict::Legal { path } if path.len() == 1 => {
            (Tone::Info, tr!("To draw a path, drag from (1,1). The finish follows."))
        }
        Verdict::Legal { .. } if !explained.blank_steps().is_empty() => (
            Tone::Success,
            tr!("Legal: a virus erased {n} arrow, and exactly one path can be recovered."
                | "Legal: a virus erased {n} arrows, and exactly one path can be recovered."
                    % explained.blank_steps().len()),
        ),
        Verdict::Legal { .. } => {
            (Tone::Success, tr!("Legal: exactly one path obeys the viruses' rules."))
        }
        Verdict::BreaksRules { .. } if slip.is_some() => (Tone::Warning, tr!("Not legal.")),
        Verdict::NoPath { .. } if slip.is_some() => (Tone::Error, tr!("No path.")),
        Verdict::BreaksRules { unique: true, .. } => {
            (Tone::Warning, tr!("Not legal. One path reaches the finish, but it breaks a rule."))
        }
        Verdict::BreaksRules { unique: false, .. } => {
            (Tone::Warning, tr!("Not legal. Several paths reach the finish, and all break a rule."))
        }
        Verdict::NoPath { repair, .. } => (
            Tone::Error,
            tr!("No path. Turning {n} arrow would open one."
                | "No path. Turning {n} arrows would open one." % repair.changes.len()),
        ),
    };
    let swap = explained.solution.swaps.first().map(|_| tr!("X and Y seem to be swapped."));
    let slip = slip.map(|hint| full_sentence(hint.message));
    widgets::callout(ui, tone, Text::join([text].into_iter().chain(slip).chain(swap), " "));
}

pub fn show_fate_legend(ui: &mut Ui) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = 20.0;
        for (fate, meaning) in [
            (Fate::OnPath, tr!("On the path")),
            (Fate::Circles, tr!("Circles")),
            (Fate::Exits, tr!("Leaves the board")),
            (Fate::ReachesBlank, tr!("Reaches a blank")),
            (Fate::JoinsPath, tr!("Joins the path or the finish")),
        ] {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::hover());
                paint_sketch(ui, rect, |pen, palette| fate.draw_key(pen, palette));
                ui.label(meaning);
            });
        }
    });
}
