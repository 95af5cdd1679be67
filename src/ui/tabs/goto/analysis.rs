//! What the solver says about the board, and the parts of the inspector that show it.

use std::sync::Arc;

use egui::{Sense, Ui, vec2};

use crate::core::diagnostic::Diagnostic;
use crate::core::goto::{self, Board, Fate, Measure, Recovery, Verdict};
use crate::core::grid::Grid;
use crate::core::words::{counted, grouped};
use crate::ui::widgets::paint_sketch;
use crate::ui::widgets::{self, Tone};

pub struct Analysis {
    pub recovery: Result<Arc<Recovery>, Diagnostic>,
    /// Only for a legal board.
    measure: Option<Measure>,
    /// Only while they are shown.
    pub fates: Option<Grid<Option<Fate>>>,
}

impl Analysis {
    pub fn of(board: &Board, with_fates: bool) -> Self {
        let solution = goto::solve(board);
        let path = solution.as_ref().ok().and_then(|it| it.path()).unwrap_or_default();
        let is_legal = solution.as_ref().is_ok_and(goto::Solution::is_legal);
        Self {
            measure: is_legal.then(|| Measure::of(board.grid(), path)),
            fates: with_fates.then(|| goto::fates(board.grid(), path)),
            recovery: solution.map(|solution| Arc::new(Recovery::new(board.clone(), solution))),
        }
    }

    pub fn show_verdict(&self, ui: &mut Ui) {
        match &self.recovery {
            Ok(recovery) => show_verdict(ui, recovery),
            Err(error) => widgets::callout(ui, Tone::Error, full_sentence(&error.message)),
        }
    }

    pub fn show_difficulty(&self, ui: &mut Ui) {
        let Some(measure) = &self.measure else {
            return widgets::note(ui, "Only a legal board can be measured.");
        };
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::figure(
            ui,
            "Path",
            format!(
                "{}, {}",
                counted(measure.path_length, "square"),
                counted(measure.bends, "bend")
            ),
        );
        widgets::figure(ui, "Blanks", grouped(measure.blanks as u64));
        widgets::figure(ui, "False leads", grouped(measure.false_leads as u64));
        if measure.false_leads > 0 {
            let longest = grouped(measure.longest_lead as u64);
            widgets::figure(
                ui,
                "Their length",
                format!("mean {:.1}, longest {longest}", measure.mean_lead()),
            );
        }
    }
}

pub fn show_verdict(ui: &mut Ui, recovery: &Recovery) {
    let (tone, text) = match &recovery.solution.verdict {
        Verdict::Legal { path } if path.len() == 1 => {
            (Tone::Info, "To draw a path, drag from (1,1). The finish follows.".into())
        }
        Verdict::Legal { .. } => {
            (Tone::Success, "Legal: exactly one path obeys the viruses' rules.".into())
        }
        Verdict::BreaksRules { unique: true, .. } => {
            (Tone::Warning, "Not legal. One path reaches the finish, but it breaks a rule.".into())
        }
        Verdict::BreaksRules { unique: false, .. } => (
            Tone::Warning,
            "Not legal. Several paths reach the finish, and all break a rule.".into(),
        ),
        Verdict::NoPath { repair, .. } => (
            Tone::Error,
            format!("No path. Turning {} would open one.", counted(repair.turns.len(), "arrow")),
        ),
    };
    let swap = if recovery.solution.swaps.is_empty() { "" } else { " X and Y seem to be swapped." };
    widgets::callout(ui, tone, text + swap);
}

pub fn show_fate_legend(ui: &mut Ui) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = 20.0;
        for (fate, meaning) in [
            (Fate::OnPath, "On the path"),
            (Fate::Circles, "Circles"),
            (Fate::Exits, "Leaves the board"),
            (Fate::ReachesBlank, "Reaches a blank"),
            (Fate::JoinsPath, "Joins the path or the finish"),
        ] {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(20.0, 20.0), Sense::hover());
                paint_sketch(ui, rect, |pen, palette| fate.draw_key(pen, palette));
                ui.label(meaning);
            });
        }
    });
}

/// A message of `core` as a sentence of its own.
pub fn full_sentence(message: impl Into<String>) -> String {
    widgets::sentence(message) + "."
}
