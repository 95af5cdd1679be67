//! A class of either game: its table, its marks and its feedback.

mod course;
mod grading;
mod inspector;
mod job;
mod options;
mod saving;
mod setup;
mod table;

use std::path::PathBuf;

use egui::Ui;

use crate::core::grading::Confinement;
use crate::files::class::Row;
use crate::language::{Text, tr};
use crate::ui::commands::{commands, general, when};
use crate::ui::platform;
use crate::ui::shell::{Request, Shell};
use crate::ui::stored::Stored;
use crate::ui::widgets::{Emphasis, button, layout};
use course::{Course, Courses};
pub use grading::ClassGrader;
use job::{ClassJob, Results};
pub use options::Options;
use options::Points;
use saving::Saving;
pub use setup::{Setup, name_of, name_of_student};
use table::Table;

commands! { TABLE:
    tr!("The class") => {
        SAVE_MARKS = tr!("Save the class's table…"), "table", Palette, [];
        SAVE_FEEDBACK = tr!("Save feedback for Moodle…"), "file-zip", Palette, [];
        SAVE_PAGES = tr!("Save a page for each student…"), "files", Palette, [];
        CHOOSE_TESTS = tr!("Add the course's tests…"), "folder-open", Nowhere, [];
    }
}

const STALE: &Text = &tr!("The options have changed, so grade the class again");

pub struct Class<G: ClassGrader> {
    /// The results were graded by this.
    setup: Setup,
    /// These are on screen, and apply when the class is graded again.
    options: Options,
    points: Points,
    courses: Stored<Courses>,
    job: Option<ClassJob<G>>,
    results: Results<G::Report>,
    table: Table,
    saving: Saving,
}

impl<G: ClassGrader> Class<G> {
    /// Grades a class as the last one of its game was graded.
    pub fn start(shell: &Shell, setup: Setup) -> Self {
        let courses = Stored::<Courses>::load(&shell.ctx, shell.data.clone());
        let Course { options, points } = courses.course(G::KIND);
        let mut class = Self {
            setup,
            options,
            points: points.or_usual(G::USUAL_POINTS),
            courses,
            job: None,
            results: Results::default(),
            table: Table::default(),
            saving: Saving::default(),
        };
        class.grade_again(shell);
        class
    }

    pub fn grade_again(&mut self, shell: &Shell) {
        self.setup.options.clone_from(&self.options);
        self.results = Results::default();
        self.job = Some(ClassJob::start(&shell.ctx, self.setup.clone(), platform::jobs_at_once()));
    }

    pub fn add_tests(&mut self, shell: &Shell, tests: PathBuf) {
        self.options.tests = Some(tests);
        self.grade_again(shell);
    }

    fn is_stale(&self) -> bool {
        self.options != self.setup.options
    }

    fn run_unconfined(&mut self, shell: &Shell) {
        self.setup.confinement = Confinement::Unconfined;
        self.grade_again(shell);
    }

    /// While the table `is_shown`, it is what Save saves.
    pub fn commands(&mut self, shell: &mut Shell, is_shown: bool) {
        if let Some(job) = &mut self.job {
            job.follow(&shell.ctx, &mut self.results);
        }
        self.job.take_if(|job| job.has_ended());
        let is_graded = self.results.rows.iter().any(|row| row.passed().is_some());
        let can_save = when(self.job.is_none(), &tr!("The class is being graded"))
            .and(when(is_graded, &tr!("No program has been graded")))
            .and(when(self.points.are_usable(), &tr!("Correct the points first")))
            .and(when(!self.is_stale(), STALE));
        if is_shown && shell.offer(&general::SAVE, can_save) {
            shell.choose(&SAVE_MARKS);
        }
        let saved =
            self.saving.commands(shell, can_save, &self.results.rows, self.points.weights());
        self.setup.saved.extend(saved);
        if shell.offer(&CHOOSE_TESTS, when(G::IS_COMPILED, &tr!("Not available now"))) {
            shell.request(Request::PickFolder(&CHOOSE_TESTS));
        }
        if let Some(folder) = shell.picked(&CHOOSE_TESTS) {
            self.add_tests(shell, folder);
        }
    }

    /// Shows the whole screen.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        shell.hint(tr!("A click on a row opens that student · a click on a heading sorts"));
        shell.status.subject = Some(self.setup.title());
        layout::headed_inspector(ui, None, |ui| self.inspector(ui, shell));
        layout::actions(ui, |ui| self.standing(ui));
        let (rows, weights) = (&self.results.rows, self.points.weights());
        layout::centre(ui, |ui| self.table.show(ui, rows, weights, self.job.is_some()));
        let course = Course { options: self.setup.options.clone(), points: self.points.clone() };
        self.courses.keep(G::KIND, course);
    }

    /// Returns the student whose row was clicked, and how they were graded.
    pub fn take_clicked(&mut self) -> Option<(Row<G::Report>, Setup)> {
        Some((self.results.rows.get(self.table.take_clicked()?)?.clone(), self.setup.clone()))
    }

    /// Takes in a student who was graded again, unless that was by other options than the class's.
    pub fn update(&mut self, setup: &Setup, fresh: &Row<G::Report>) {
        if setup.options != self.setup.options {
            return;
        }
        let mut rows = self.results.rows.iter_mut();
        if let Some(row) = rows.find(|row| row.hand_in.path == fresh.hand_in.path) {
            row.clone_from(fresh);
        }
    }
}

/// Shows an answer to a question as a button of the full width, and returns whether it was clicked.
fn is_chosen(ui: &mut Ui, answer: Text) -> bool {
    ui.vertical_centered_justified(|ui| button::plain(ui, answer, Emphasis::Normal)).inner.clicked()
}
