//! A class of Prolog solvers, and the board that one of them fails.

use egui::Ui;

use super::table::{BACK_TO_CLASS, CLOSE_CLASS, GRADE_AGAIN, GRADE_FILES, GRADE_FOLDER};
use crate::art::BoardArt;
use crate::core::editing::Editable;
use crate::core::goto::grade::GradeReport;
use crate::core::goto::{Board, Square};
use crate::core::grading::Outcome;
use crate::core::level::Kind;
use crate::files::class::Row;
use crate::language::{Text, tr};
use crate::programs::PrologGrader;
use crate::ui::canvas::{Canvas, Layer};
use crate::ui::commands::{ALWAYS, Command, when};
use crate::ui::panels::class::{Class, ClassGrader, Options, Setup, name_of_student};
use crate::ui::platform::IS_BROWSER;
use crate::ui::shell::{Request, Shell};
use crate::ui::widgets::{self, Emphasis, Tone, button, layout};

impl ClassGrader for PrologGrader {
    const KIND: Kind = Kind::Goto;
    const IS_COMPILED: bool = false;
    const USUAL_POINTS: &'static [&'static str] = &["10"];

    fn commands() -> [&'static Command; 2] {
        [&GRADE_AGAIN, &CLOSE_CLASS]
    }

    fn with_options(options: &Options, _remarks: &mut Vec<Text>) -> Result<Self, Text> {
        Ok(Self::new(options.predicate.trim(), options.timeout()))
    }
}

#[derive(Default)]
pub struct ClassScreen {
    class: Option<Class<PrologGrader>>,
    student: Option<StudentScreen>,
}

impl ClassScreen {
    /// Returns whether a class has the tab, so that the board's own commands are not offered.
    pub fn commands(&mut self, shell: &mut Shell) -> bool {
        let can_run = when(!IS_BROWSER, &tr!("Prolog runs only in the desktop version"));
        if shell.offer(&GRADE_FILES, can_run) {
            shell.request(Request::PickSeveral(&GRADE_FILES));
        }
        if shell.offer(&GRADE_FOLDER, can_run) {
            shell.request(Request::PickFolder(&GRADE_FOLDER));
        }
        if let Some(setup) = Setup::arrived(shell, &[&GRADE_FILES, &GRADE_FOLDER]) {
            *self = Self { class: Some(Class::start(shell, setup)), student: None };
        }
        let Some(class) = &mut self.class else { return false };
        class.commands(shell, self.student.is_none());
        if let Some((row, _)) = class.take_clicked() {
            let canvas = Canvas::new(Board::COORDINATES);
            self.student = Some(StudentScreen { row, canvas, layer: Layer::default() });
        }
        if let Some(student) = &mut self.student {
            student.canvas.commands(shell);
            self.student.take_if(|_| shell.offer(&BACK_TO_CLASS, ALWAYS));
        } else if shell.offer(&GRADE_AGAIN, ALWAYS) {
            class.grade_again(shell);
        }
        if shell.offer(&CLOSE_CLASS, ALWAYS) {
            *self = Self::default();
        }
        true
    }

    /// Returns whether there was anything to show.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        match (&mut self.student, &mut self.class) {
            (Some(student), _) => student.show(ui, shell),
            (None, Some(class)) => class.show(ui, shell),
            (None, None) => return false,
        }
        true
    }
}

struct StudentScreen {
    row: Row<GradeReport>,
    canvas: Canvas,
    layer: Layer<Square>,
}

impl StudentScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        shell.hint(tr!("Esc goes back to the class"));
        layout::inspector(ui, None, |ui| self.inspector(ui, shell));
        let failure = self.row.report.as_ref().ok().and_then(GradeReport::shown_failure);
        layout::centre(ui, |ui| {
            let Some((_, failure)) = failure else {
                return layout::scrolling(ui, |ui| {
                    widgets::note(ui, tr!("There is no failing board to show."));
                });
            };
            let view = self.canvas.show(ui, shell, failure.board.size());
            view.paint_board(&mut self.layer, &failure.board);
        });
    }

    fn inspector(&self, ui: &mut Ui, shell: &mut Shell) {
        shell.wide_button(ui, &BACK_TO_CLASS);
        widgets::heading(ui, name_of_student(&self.row.hand_in));
        for note in self.row.notes() {
            widgets::note(ui, widgets::full_sentence(note));
        }
        let Ok(report) = &self.row.report else { return };
        let tone = if report.outcome() == Outcome::Pass { Tone::Success } else { Tone::Error };
        widgets::callout(ui, tone, report.standing());
        let details = report.load_log.as_ref().map_or(report.standing_on_traps(), Text::verbatim);
        widgets::note(ui, details);
        let Some((title, failure)) = report.shown_failure() else { return };
        widgets::section(ui, title, true, |ui| {
            ui.label(widgets::prose(widgets::full_sentence(&failure.cause)));
            widgets::note(ui, failure.right_answer());
            let copy =
                |ui: &mut Ui| button::plain(ui, tr!("Copy as Prolog facts"), Emphasis::Normal);
            if ui.vertical_centered_justified(copy).inner.clicked() {
                ui.copy_text(failure.facts.join("\n") + "\n");
                shell.notify(tr!("The board is copied as Prolog facts."));
            }
        });
    }
}
