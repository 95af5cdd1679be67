//! The column beside the class's table: how the class did, and what can be done with it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use egui::{Align, FontId, Layout, Sense, Ui, vec2};

use super::table::verdict;
use super::{Class, ClassGrader, Options, SAVE_FEEDBACK, SAVE_MARKS, SAVE_PAGES, STALE, is_chosen};
use crate::core::grading::Outcome;
use crate::files::class::{Report, Row};
use crate::files::hand_in::Program;
use crate::language::{Argument, Text, tr};
use crate::ui::commands::Command;
use crate::ui::platform::IS_BROWSER;
use crate::ui::shell::Shell;
use crate::ui::theme;
use crate::ui::widgets::{self, Caption, Emphasis, Tone, layout};

impl<G: ClassGrader> Class<G> {
    pub(super) fn inspector(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let [again, close] = G::commands();
        let is_stale = self.is_stale();
        layout::foot(ui, |ui| {
            let (text, emphasis) = if is_stale {
                (tr!("Grade by these options"), Emphasis::Primary)
            } else {
                (tr!("Grade the class again"), Emphasis::Normal)
            };
            ui.vertical_centered_justified(|ui| shell.labelled_button(ui, again, text, emphasis));
        });
        layout::scrolling(ui, |ui| {
            self.title(ui, shell, close);
            self.sections(ui, shell);
        });
    }

    fn title(&self, ui: &mut Ui, shell: &mut Shell, close: &'static Command) {
        let size = vec2(ui.available_width(), theme::control(ui));
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            shell.icon_button(ui, close);
            let ink = theme::palette(ui).text_strong;
            let title = Caption::new(self.setup.title(), theme::bold(13.5), ink);
            let title = title.fit(ui.painter(), vec2(ui.available_width() - 6.0, theme::CONTROL));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.label(title));
        });
    }

    fn sections(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.standing(ui);
        if self.job.is_none() {
            self.ask_for_leave(ui, shell);
        }
        if !self.results.remarks.is_empty() {
            widgets::callout(ui, Tone::Warning, Text::join(&self.results.remarks, "\n"));
        }
        self.points.show(ui);
        self.saving.show(ui, shell, &self.results.rows, self.points.weights());
        ui.vertical_centered_justified(|ui| {
            shell.primary_button(ui, &SAVE_MARKS);
            shell.button(ui, &SAVE_FEEDBACK);
            shell.button(ui, &SAVE_PAGES);
        });
        // Options that an earlier class has left must not apply unseen.
        let is_unusual = self.setup.options != Options::default();
        if is_unusual && self.job.is_some() {
            widgets::unfold(ui, &tr!("How to grade"));
        }
        widgets::section(ui, tr!("How to grade"), is_unusual, |ui| {
            self.options.show(ui, shell, G::IS_COMPILED);
        });
        let troubles = troubles(&self.results.rows);
        if !troubles.is_empty() {
            widgets::section(ui, tr!("What goes wrong"), true, |ui| {
                for (trouble, count) in troubles {
                    show_trouble(ui, trouble, count);
                }
            });
        }
    }

    /// Shows the progress, or how many programs pass.
    pub(super) fn standing(&mut self, ui: &mut Ui) {
        let rows = &self.results.rows;
        let count =
            |test: &dyn Fn(&Row<G::Report>) -> bool| rows.iter().filter(|it| test(it)).count();
        let waiting = count(&Row::is_waiting);
        if let Some(job) = &self.job {
            let doing = match rows.len() {
                0 => tr!("Reading the hand-ins"),
                all => tr!("Graded {done} of {all}", done = all - waiting, all),
            };
            // A program that hangs takes longer than the job can know beforehand.
            let graded = (rows.len() - waiting) as f32 / rows.len().max(1) as f32;
            let share = job.progress().midpoint(graded);
            if widgets::progress(ui, share, doing) {
                self.job = None;
            }
        } else if self.is_stale() {
            widgets::callout(ui, Tone::Warning, widgets::full_sentence(STALE));
        } else if let Some(cause) = &self.results.refusal {
            widgets::callout(ui, Tone::Error, widgets::full_sentence(cause));
        } else if waiting > 0 || rows.is_empty() {
            widgets::callout(ui, Tone::Warning, tr!("Grading was stopped before its end."));
        } else {
            let passed = count(&|row| row.outcome() == Outcome::Pass);
            let mut sentences = vec![widgets::full_sentence(Outcome::tally(passed, rows.len()))];
            let weights = self.points.weights();
            if self.setup.options != Options::default() {
                sentences.push(tr!("Your own options apply."));
            }
            if let unmarked @ 1.. = count(&|row| weights.is_some() && row.mark(weights).is_none()) {
                sentences.push(tr!("{n} has no mark." | "{n} have no mark." % unmarked));
            }
            if let doubts @ 1.. = count(&|row| !row.all_notes(weights).is_empty()) {
                sentences
                    .push(tr!("{n} has a note to read." | "{n} have a note to read." % doubts));
            }
            let tone = if passed == rows.len() { Tone::Success } else { Tone::Info };
            widgets::callout(ui, tone, Text::join(sentences, " "));
        }
    }

    /// Asks about what has not been run because it needs the user's leave.
    fn ask_for_leave(&mut self, ui: &mut Ui, shell: &Shell) {
        let agrees = |ui: &mut Ui, question: Text, answer: Text| {
            widgets::callout(ui, Tone::Warning, question);
            is_chosen(ui, answer)
        };
        let rows = &self.results.rows;
        let is_executable =
            |it: &&Row<_>| matches!(it.hand_in.program, Some(Program::Executable(_)));
        let executables = rows.iter().filter(is_executable).count();
        let unconfinable: Vec<_> = rows.iter().filter_map(Row::unconfinable).collect();
        if executables > 0 && !self.setup.may_run_executables && !IS_BROWSER {
            let question = tr!("{n} hand-in is an executable, and was not run."
                | "{n} hand-ins are executables, and were not run." % executables);
            if agrees(ui, question, tr!("Run the executables")) {
                self.setup.may_run_executables = true;
                self.grade_again(shell);
            }
        } else if let Some(&cause) = unconfinable.first() {
            let question = tr!(
                "{n} program has no sure grade unless it runs unconfined. It could then read, change and send anything that you can, so agree only for code that you trust."
                    | "{n} programs have no sure grade unless they run unconfined. They could then read, change and send anything that you can, so agree only for code that you trust."
                        % unconfinable.len()
            );
            let question = Text::join([widgets::full_sentence(cause), question], " ");
            if agrees(ui, question, tr!("Run with my own rights")) {
                self.run_unconfined(shell);
            }
        }
    }
}

/// Counts each wrong result, list and memory, and puts the commonest first.
fn troubles<R: Report>(rows: &[Row<R>]) -> Vec<(String, usize)> {
    let mut counts = BTreeMap::new();
    for row in rows {
        for (place, cell) in row.cells().iter().enumerate() {
            if verdict(row, place) == Some(false) {
                *counts.entry(widgets::prose(cell.capitalised())).or_insert(0) += 1;
            }
        }
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

fn show_trouble(ui: &mut Ui, trouble: String, count: usize) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let palette = theme::palette(ui);
    let (left, right) = rect.split_left_right_at_x(rect.left() + 28.0);
    Caption::new(count.to_text(), theme::bold(13.0), palette.text_strong).paint(ui.painter(), left);
    Caption::new(Text::verbatim(trouble), FontId::proportional(12.5), palette.text)
        .paint(ui.painter(), right.expand2(vec2(0.0, 4.0)));
}
