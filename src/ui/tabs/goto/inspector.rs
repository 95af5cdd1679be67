//! The column beside the board, and what stays of it on a narrow screen.

use egui::Ui;

use super::table::{FATES, GUIDE, RECOVER, TYPE_IN};
use super::typing::Typing;
use super::{GotoTab, Mode, analysis};
use crate::language::tr;
use crate::ui::shell::Shell;
use crate::ui::widgets::{self, layout};

impl GotoTab {
    fn mode_buttons(&self, ui: &mut Ui, shell: &mut Shell) {
        let mut chosen = if self.mode == Mode::Typing { Mode::Edit } else { self.mode };
        if widgets::choice(ui, &mut chosen, &Mode::BUTTONS) {
            shell.choose(chosen.command());
        }
    }

    /// Shows what a narrow screen keeps of the inspector. The modes keep their place at the screen's
    /// edge, whatever the rest needs.
    pub(super) fn actions(&self, ui: &mut Ui, shell: &mut Shell) {
        if layout::is_sideways(ui) {
            self.mode_buttons(ui, shell);
            self.brief(ui, shell);
        } else {
            self.brief(ui, shell);
            self.mode_buttons(ui, shell);
        }
    }

    fn brief(&self, ui: &mut Ui, shell: &mut Shell) {
        match (self.mode, &self.stepper, &self.solving) {
            (Mode::Edit, ..) if !layout::is_sideways(ui) => {}
            (Mode::Typing, ..) => Typing::show_keys(ui, shell),
            (Mode::Recover, Some(stepper), _) => stepper.show_in_brief(ui),
            (Mode::Puzzle, _, Some(solving)) => solving.show_in_brief(ui, shell),
            _ => self.verdict(ui),
        }
    }

    pub(super) fn inspector(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.mode_buttons(ui, shell);
        match (self.mode, &self.stepper, &mut self.solving) {
            (Mode::Edit, ..) => self.editing_sections(ui, shell),
            (Mode::Typing, ..) => return Typing::show(ui, shell, &mut self.editor.document),
            (Mode::Recover, Some(stepper), _) => {
                stepper.show(ui, shell);
                self.fate_switch(ui);
            }
            (Mode::Puzzle, _, Some(solving)) => solving.show(ui, shell),
            (Mode::Puzzle, ..) => {
                self.verdict(ui);
                let note =
                    tr!("A puzzle needs a path. Where there is none, Recover offers a repair.");
                widgets::note(ui, note);
            }
            (Mode::Recover, ..) => self.verdict(ui),
        }
        GUIDE.show(ui);
    }

    fn editing_sections(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.verdict(ui);
        ui.vertical_centered_justified(|ui| {
            shell.primary_button(ui, &RECOVER);
            shell.button(ui, &TYPE_IN);
        });
        if self.wants_fates {
            self.fate_switch(ui);
        }
        widgets::section(ui, tr!("Goto board"), true, |ui| {
            self.editor.level_rows(ui, shell);
            if let Some(analysis) = self.analysis.latest() {
                analysis.show_difficulty(ui);
            }
        });
        self.workshop.show(ui, shell);
    }

    fn verdict(&self, ui: &mut Ui) {
        // While drawing, a verdict that trails the stroke is better than one that flickers.
        let latest = self.analysis.latest().filter(|_| self.mode == Mode::Edit);
        match self.analysis.current(self.analysis_key()).or(latest) {
            Some(analysis) => analysis.show_verdict(ui),
            None => widgets::callout(ui, widgets::Tone::Info, tr!("Solving…")),
        }
    }

    fn fate_switch(&mut self, ui: &mut Ui) {
        if widgets::switch(ui, &mut self.wants_fates, &FATES.label).changed() {
            ui.request_repaint();
        }
        if self.wants_fates {
            analysis::show_fate_legend(ui);
        }
    }
}
