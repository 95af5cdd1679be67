//! The inspector's panel that says how the program did, and why.

use egui::{Align, FontId, Label, Layout, RichText, Ui, vec2};

use super::class::name_of_student;
use super::{Examiner, Purpose};
use crate::core::cobra::grade::{GradeReport, TestRun};
use crate::core::cobra::inspect::{Inspection, Problem};
use crate::core::grading::{GradeError, Outcome};
use crate::language::{Text, tr};
use crate::ui::panels::class::Setup;
use crate::ui::shell::Shell;
use crate::ui::tabs::cobra::comparer::show_diagnosis;
use crate::ui::tabs::cobra::debugger::Debugger;
use crate::ui::tabs::cobra::table;
use crate::ui::theme;
use crate::ui::widgets::{self, Caption, Emphasis, Tone, button};

impl Examiner {
    /// Invites the user to choose a program.
    pub fn invite(ui: &mut Ui, shell: &mut Shell) {
        widgets::section(ui, tr!("Your program"), true, |ui| {
            ui.vertical_centered_justified(|ui| {
                shell.primary_button(ui, &table::RUN_PROGRAM);
                shell.button(ui, &table::RUN_FOLDER);
            });
            let about = tr!(
                "Choose a .c file or an executable. You land on the smallest game that it fails, with its \
                 own linked list."
            );
            widgets::note(ui, about);
        });
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, debugger: &Debugger) {
        self.title(ui, shell);
        if let Some((purpose, Some(job))) = &self.job {
            let doing = match purpose {
                Purpose::GradeAll | Purpose::GradeAgain => tr!("Building and testing"),
                Purpose::Try | Purpose::Look => tr!("Following its list"),
            };
            if widgets::progress(ui, job.progress(), doing) {
                self.job = None;
            }
        } else {
            shell.button_pair(
                ui,
                [(&table::RUN_AGAIN, tr!("Again")), (&table::RUN_SCRIPT, tr!("This script"))],
            );
        }
        let error = self.student.as_ref().and_then(|it| it.report.as_ref().err());
        if let Some(cause) = self.unconfinable().filter(|_| self.job.is_none()) {
            let question = tr!(
                "Run it unconfined? It could then read, change and send anything that you can, so agree \
                 only for code that you trust."
            );
            widgets::callout(
                ui,
                Tone::Warning,
                Text::join([widgets::full_sentence(cause), question], " "),
            );
            let agree =
                |ui: &mut Ui| button::plain(ui, tr!("Run with my own rights"), Emphasis::Normal);
            if ui.vertical_centered_justified(agree).inner.clicked() {
                self.run_unconfined(shell);
            }
        } else if let Some(cause) = self.refusal.clone().or(error.map(GradeError::cause)) {
            widgets::callout(ui, Tone::Error, widgets::full_sentence(cause));
        }
        for note in self.student.iter().flat_map(|it| &it.hand_in.notes) {
            widgets::note(ui, widgets::full_sentence(note));
        }
        if let Some(report) = self.report() {
            self.show_report(ui, shell, debugger, report);
        }
    }

    fn title(&self, ui: &mut Ui, shell: &mut Shell) {
        let student = self.student.as_ref().map(|it| name_of_student(&it.hand_in));
        let Some(name) = student.or(self.setup.as_ref().map(Setup::title)) else { return };
        let size = vec2(ui.available_width(), theme::control(ui));
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            shell.icon_button(ui, &table::CLOSE_PROGRAM);
            if let Some(report) = self.report().filter(|it| it.build_log.is_none()) {
                let palette = theme::palette(ui);
                let ink =
                    if report.outcome() == Outcome::Pass { palette.success } else { palette.error };
                let [score, ..] = report.columns();
                ui.label(RichText::from(score).font(theme::bold(13.0)).color(ink))
                    .on_hover_text(report.standing());
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if self.class.is_some() && self.student.is_some() {
                    shell.icon_button(ui, &table::CLASS);
                }
                let name = Caption::new(name, theme::bold(13.5), theme::palette(ui).text_strong);
                ui.label(name.fit(ui.painter(), vec2(ui.available_width() - 6.0, theme::CONTROL)));
            });
        });
    }

    fn show_report(
        &self,
        ui: &mut Ui,
        shell: &mut Shell,
        debugger: &Debugger,
        report: &GradeReport,
    ) {
        if let Some(log) = &report.build_log {
            widgets::callout(ui, Tone::Error, report.standing());
            ui.add(Label::new(RichText::new(log).font(FontId::monospace(11.0))).wrap());
            return;
        }
        let script_result = self.script_result(debugger);
        let failure = script_result.and_then(|it| it.failure.as_ref());
        let list = script_result.and_then(|it| it.list.as_ref());
        match failure {
            Some(test_run) => show_failure(ui, test_run),
            None if report.failure.is_none() => {
                widgets::callout(ui, Tone::Success, report.standing());
            }
            None if script_result.is_some() => {
                widgets::callout(ui, Tone::Info, tr!("Its output for this script is right."));
            }
            None => widgets::note(ui, tr!("Your program has not been run on this script.")),
        }
        let is_shown = |script: &crate::core::cobra::Script, step| {
            script.text() == debugger.run().script.text() && step == debugger.step()
        };
        if report.failure.as_ref().is_some_and(|it| !is_shown(&it.script, it.step)) {
            ui.vertical_centered_justified(|ui| shell.button(ui, &table::FAILURE));
        }
        // A fault in this very script is easier to follow than one in another.
        let follows_failure =
            |it: &Inspection| failure.is_some() && it.problem() == Some(Problem::WrongCells);
        let list = list.filter(|it| it.problem().is_some() && !follows_failure(it));
        let list = list.or(report.list.as_ref());
        if let Some(list) = list {
            show_list(ui, list, list.script.text() == debugger.run().script.text());
        }
        let broken = report.list.as_ref().filter(|it| it.breaks());
        if broken.is_some_and(|it| {
            it.first_fault().is_some_and(|fault| !is_shown(&it.script, fault.step))
        }) {
            ui.vertical_centered_justified(|ui| shell.button(ui, &table::LIST_FAULT));
        }
        let faults = report.faults().unwrap_or_default();
        if faults.is_empty() {
            let [.., memory] = report.columns();
            widgets::figure(ui, tr!("Memory"), memory);
        } else {
            widgets::callout(
                ui,
                Tone::Warning,
                Text::join(faults.iter().map(|it| &it.1.message), " "),
            );
        }
    }
}

fn show_failure(ui: &mut Ui, test_run: &TestRun) {
    widgets::callout(
        ui,
        Tone::Error,
        Text::join([test_run.headline()].into_iter().chain(test_run.facts()), " "),
    );
    show_diagnosis(ui, &test_run.diagnosis);
}

fn show_list(ui: &mut Ui, list: &Inspection, is_of_this_script: bool) {
    match list.problem() {
        _ if list.unchecked.is_some() => widgets::note(ui, list.verdict()),
        None => widgets::figure(ui, tr!("List"), list.label()),
        Some(_) if list.breaks() && !is_of_this_script => {
            widgets::callout(
                ui,
                Tone::Warning,
                tr!("In another game, its list goes wrong: {problem}.", problem = list.label()),
            );
        }
        Some(_) => widgets::callout(ui, Tone::Error, list.verdict()),
    }
}
