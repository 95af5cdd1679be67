//! What stands above a student's source: the score, one note, and the moments of its fault.

use egui::{
    Align, CursorIcon, FontId, Label, Layout, RichText, ScrollArea, Sense, StrokeKind, Ui, vec2,
};

use super::class::name_of_student;
use super::{Examined, Examiner, TabParts};
use crate::core::grading::Outcome;
use crate::language::{Text, tr};
use crate::ui::panels::class::Setup;
use crate::ui::shell::Shell;
use crate::ui::tabs::cobra::stepper::shortened;
use crate::ui::tabs::cobra::table;
use crate::ui::theme::{self, Icon, RADIUS};
use crate::ui::widgets::{self, Caption, Emphasis, Tone, button, layout};

impl Examiner {
    /// Invites the user to choose a program.
    pub fn invite(ui: &mut Ui, shell: &mut Shell) {
        widgets::section(ui, tr!("Your program"), true, |ui| {
            ui.vertical_centered_justified(|ui| {
                shell.primary_button(ui, &table::RUN_PROGRAM);
                shell.button(ui, &table::RUN_FOLDER);
            });
            widgets::note(
                ui,
                tr!(
                    "Choose or drop your .c files. You land on the line that most likely causes the fault, and can step from there."
                ),
            );
        });
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, tab: &mut TabParts) {
        ui.spacing_mut().item_spacing.y = 6.0;
        // A lecture's own bar has the sentence.
        let is_lecture = layout::is_lecture(ui);
        if !is_lecture {
            self.title(ui, shell);
        }
        if tab.document.history().is_only_shown() {
            shell.status.subject = self.name();
        }
        if let Some(job) = &self.job
            && widgets::progress(ui, job.progress(), tr!("Building and testing"))
        {
            self.job = None;
        }
        if let Some(cause) = &self.refusal {
            widgets::callout(ui, Tone::Error, widgets::full_sentence(cause));
        }
        let can_try = self.report().is_some_and(|it| it.build_log.is_none()) && self.job.is_none();
        let Some(student) = &mut self.student else { return };
        let note = &student.notes[student.note];
        let is_waiting = student.row.unconfinable().is_some() && self.job.is_none();
        let is_elsewhere =
            note.script.as_ref().is_some_and(|it| it.text() != tab.document.level().text());
        let mut sentence = note.sentence.clone();
        if is_elsewhere {
            sentence = tr!("In another game: {sentence}", sentence);
        }
        shell.caption(|| sentence.clone());
        if !is_lecture {
            widgets::callout(ui, note.tone, &sentence);
            note.advice.iter().for_each(|it| widgets::note(ui, it));
            if let Some(log) = &note.log {
                // The compiler's carets point at columns, so its lines must not wrap.
                let log = Label::new(RichText::new(widgets::clipped(log)).monospace().size(11.0));
                ScrollArea::horizontal().id_salt("log").show(ui, |ui| ui.add(log.extend()));
            }
        }
        let has_passed = note.script.is_none() && note.tone == Tone::Success;
        let offers_script = can_try && !is_lecture && (is_elsewhere || has_passed);
        let offers_cause = note.moments.is_empty() && note.script.is_some();
        if let Some(moment) = student.moments(ui) {
            student.go_to(shell, tab, Some(moment));
        }
        if offers_cause || offers_script {
            ui.horizontal_wrapped(|ui| {
                if offers_cause {
                    shell.button(ui, &table::CAUSE);
                }
                if offers_script {
                    shell.button(ui, &table::RUN_SCRIPT);
                }
            });
        }
        if student.stepper.is_none() && can_try {
            widgets::note(
                ui,
                tr!(
                    "An executable is tested on its output alone. Open its .c files to step through it."
                ),
            );
        }
        // The reason is the last note of a program that was graded without the compiler.
        if is_waiting && (student.row.report.is_err() || student.note + 1 == student.notes.len()) {
            let question = tr!(
                "Run it unconfined? It could then read, change and send anything that you can, so agree \
                 only for code that you trust."
            );
            widgets::callout(ui, Tone::Warning, question);
            if button::plain(ui, tr!("Run with my own rights"), Emphasis::Normal).clicked() {
                self.run_unconfined(shell);
            }
        }
    }

    fn name(&self) -> Option<Text> {
        let student = self.student.as_ref().map(|it| name_of_student(&it.row.hand_in));
        student.or(self.setup.as_ref().map(Setup::title))
    }

    fn title(&self, ui: &mut Ui, shell: &mut Shell) {
        let Some(name) = self.name() else { return };
        let (size, palette) = (vec2(ui.available_width(), theme::control(ui)), theme::palette(ui));
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            shell.icon_button(ui, &table::CLOSE_PROGRAM);
            shell.icon_button(ui, &table::RUN_AGAIN);
            if let Some(student) = self.student.as_ref().filter(|it| it.notes.len() > 1) {
                shell.icon_button(ui, &table::NEXT_NOTE);
                ui.weak(tr!("{now} of {all}", now = student.note + 1, all = student.notes.len()));
                shell.icon_button(ui, &table::PREVIOUS_NOTE);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                if self.class.is_some() {
                    shell.icon_button(ui, &table::CLASS);
                }
                let room = ui.available_width() - if self.student.is_some() { 58.0 } else { 6.0 };
                let name = shortened(&name.to_string(), (room / 7.5).max(5.0) as usize);
                let name =
                    Caption::new(Text::verbatim(name), theme::bold(13.5), palette.text_strong);
                ui.label(name.fit(ui.painter(), vec2(room, theme::CONTROL)));
                ui.add_space(6.0);
                if let Some(report) = self.report().filter(|it| it.build_log.is_none()) {
                    let ink = match report.outcome() {
                        Outcome::Pass if report.findings.as_ref().is_none_or(Vec::is_empty) => {
                            palette.success
                        }
                        Outcome::Pass => palette.warning,
                        _ => palette.error,
                    };
                    let [score, ..] = report.columns();
                    let about =
                        Text::join([report.standing()].into_iter().chain(report.doubt()), " ");
                    ui.label(RichText::from(score).font(theme::bold(13.0)).color(ink))
                        .on_hover_text(about);
                }
            });
        });
    }
}

impl Examined {
    /// Shows a button for each moment of the note, and returns the one that was clicked.
    fn moments(&self, ui: &mut Ui) -> Option<usize> {
        let (note, stepper) = (&self.notes[self.note], self.stepper.as_ref()?);
        let count = Some(note.moments.len()).filter(|&it| it > 0)?;
        let palette = theme::palette(ui);
        let row = ui.allocate_space(vec2(ui.available_width(), theme::control(ui))).1;
        let width = ((row.width() + 6.0) / count as f32).min(220.0);
        let mut clicked = None;
        for (index, moment) in note.moments.iter().enumerate() {
            let left = row.left() + index as f32 * width;
            let rect = row.with_min_x(left).with_max_x(left + width - 6.0);
            let response = ui.interact(rect, ui.scope_id().with(("moment", index)), Sense::CLICK);
            let is_on = stepper.moment() == Some(index);
            let place = stepper.name_of_line(moment.span);
            let is_cause = index == note.cause && count > 1;
            let is_symptom = count > 1 && note.symptom == Some(index);
            let label = if is_cause {
                tr!("Likely cause: {place}", place)
            } else if is_symptom {
                tr!("It shows: {place}", place)
            } else {
                place.capitalised()
            };
            button::describe(&response, &label, Some(is_on));
            let (fill, ink) =
                button::colours(ui, Emphasis::Normal, Some(is_on), response.hovered());
            let edge = if is_cause { note.tone.look(palette).1 } else { fill };
            ui.painter().rect(rect, RADIUS, fill, (1.0, edge), StrokeKind::Inside);
            Caption::new(label, FontId::proportional(12.5), ink)
                .aligned(Align::Center)
                .paint(ui.painter(), rect.shrink2(vec2(6.0, 0.0)));
            if index > 0 {
                let place = rect.left_center() - vec2(3.0, 0.0);
                Icon("caret-right").paint(ui.painter(), place, 9.0, palette.text_weak);
            }
            let about =
                if moment.message == Text::EMPTY { &note.sentence } else { &moment.message };
            let response = response.on_hover_cursor(CursorIcon::PointingHand);
            if response.on_hover_text(widgets::prose(about)).clicked() {
                clicked = Some(index);
            }
        }
        clicked
    }
}
