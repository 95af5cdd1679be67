//! Tests a student's program, or a whole class, and goes to the cause of what went wrong.
//!
//! Source is tested again whenever it is saved. An executable runs only on one of this file's
//! commands.

mod class;
mod notes;
mod panel;
mod request;
#[cfg(test)]
mod tests;
mod watch;

use super::comparer::SideBySide;
use super::debugger::Debugger;
use super::stepper::Stepper;
use super::table;
use crate::core::cobra::Script;
use crate::core::cobra::grade::{GradeReport, TestRun};
use crate::core::grading::{Confinement, End};
use crate::files::hand_in::Program;
use crate::language::{Text, tr};
use crate::ui::background::Job;
use crate::ui::commands::{ALWAYS, when};
use crate::ui::document::Document;
use crate::ui::panels::class::Setup;
use crate::ui::shell::{Request, Shell};
use class::Class;
use notes::{Note, notes};
use request::{GradeRequest, GradeResults, GradedProgram};
use watch::SourceWatch;

/// The parts of the tab that change when it jumps to a failure.
pub struct TabParts<'a> {
    pub debugger: &'a mut Debugger,
    pub document: &'a mut Document<Script>,
}

/// The program that is on screen.
struct Examined {
    row: GradedProgram,
    notes: Vec<Note>,
    /// This is the index of the note that is shown.
    note: usize,
    /// An executable has no source to step through.
    stepper: Option<Stepper>,
    /// These show a wrong frame of a program that cannot be stepped.
    sides: Option<SideBySide>,
}

#[derive(Default)]
pub struct Examiner {
    /// The one program that is in front. For a student of a class, this is the class's setup.
    setup: Option<Setup>,
    job: Option<Job<GradeResults>>,
    refusal: Option<Text>,
    /// A class stays behind any program, until it is closed or another class is opened.
    class: Option<Class>,
    student: Option<Examined>,
    watch: Option<SourceWatch>,
}

impl Examiner {
    pub fn is_in_use(&self) -> bool {
        self.setup.is_some() || self.class.is_some()
    }

    pub fn shows_class(&self) -> bool {
        self.class.is_some() && self.setup.is_none()
    }

    pub fn show_class(&mut self, ui: &mut egui::Ui, shell: &mut Shell) {
        if let Some(class) = &mut self.class {
            class.show(ui, shell);
        }
    }

    /// Returns the program's source, whether or not it can run.
    pub fn stepper(&mut self) -> Option<&mut Stepper> {
        self.student.as_mut()?.stepper.as_mut()
    }

    fn note(&self) -> Option<&Note> {
        self.student.as_ref().map(|it| &it.notes[it.note])
    }

    /// Returns whether the note that is shown is about the program's output.
    pub fn is_about_output(&self) -> bool {
        self.note().is_some_and(|it| it.failure.is_some())
    }

    fn run_unconfined(&mut self, shell: &Shell) {
        self.setup.iter_mut().for_each(|setup| setup.confinement = Confinement::Unconfined);
        self.start(shell, None);
    }

    fn report(&self) -> Option<&GradeReport> {
        self.student.as_ref()?.row.report.as_ref().ok()
    }

    /// Returns both frames while the debugger is at the one that differs.
    pub fn sides(&mut self, debugger: &Debugger) -> Option<&mut SideBySide> {
        let (failure, place) = (self.note()?.failure.as_ref()?, debugger.place());
        let is_there = failure.script.text() == debugger.run().script.text()
            && (place.step, place.pointer_step) == (failure.step, None);
        if is_there { self.student.as_mut()?.sides.as_mut() } else { None }
    }

    /// Returns whether the user asked for something that this panel shows. A result waits until the
    /// panel is active, since it may replace the script.
    pub fn commands(&mut self, shell: &mut Shell, tab: &mut TabParts, is_active: bool) -> bool {
        if shell.offer(&table::RUN_PROGRAM, ALWAYS) {
            shell.request(Request::PickSeveral(&table::RUN_PROGRAM));
        }
        if shell.offer(&table::RUN_FOLDER, ALWAYS) {
            shell.request(Request::PickFolder(&table::RUN_FOLDER));
        }
        let setup = Setup::arrived(shell, &[&table::RUN_PROGRAM, &table::RUN_FOLDER]);
        let has_arrived = setup.is_some();
        if has_arrived {
            // The same files, dropped again, stay on screen so that they keep their place.
            let is_same = setup.as_ref().map(Setup::title) == self.setup.as_ref().map(Setup::title);
            let student = if is_same { self.student.take() } else { None };
            self.close_program();
            self.setup = setup;
            self.start(shell, None);
            self.student = student;
        }
        if let Some(class) = &mut self.class {
            class.commands(shell, is_active && self.setup.is_none());
        }
        if is_active {
            if self.watch.as_mut().is_some_and(|it| it.has_changed(&shell.ctx)) {
                self.start(shell, None);
            }
            self.take_news(shell, tab);
        }
        let is_asked = self.is_in_use() && self.follow_up(shell, tab);
        has_arrived || is_asked
    }

    /// Offers the commands that need a chosen program, and returns whether one of them ran.
    fn follow_up(&mut self, shell: &mut Shell, tab: &mut TabParts) -> bool {
        let is_built = when(
            self.report().is_some_and(|it| it.build_log.is_none()),
            &tr!("Run a program first"),
        );
        let has_place = self.note().is_some_and(|it| it.script.is_some() || !it.moments.is_empty());
        let has_class = when(self.class.is_some(), &tr!("Run a folder of programs first"));
        let is_sound = tab.debugger.run().valid_run().map(|_| ());
        let (note, count) = self.student.as_ref().map_or((0, 0), |it| (it.note, it.notes.len()));
        let offers = [
            (&table::RUN_AGAIN, ALWAYS),
            (&table::RUN_SCRIPT, is_built.and(is_sound)),
            (&table::CAUSE, when(has_place, &tr!("No test has failed"))),
            (&table::PREVIOUS_NOTE, when(note > 0, &tr!("This is the start"))),
            (&table::NEXT_NOTE, when(note + 1 < count, &tr!("This is the end"))),
            (&table::CLASS, has_class.and(when(self.setup.is_some(), &tr!("This is the class")))),
            (&table::CLOSE_PROGRAM, ALWAYS),
        ];
        let chosen = offers.map(|(command, availability)| shell.offer(command, availability));
        let [again, script, cause, previous, next, class, close] = chosen;
        if again && let (Some(class), None) = (&mut self.class, &self.setup) {
            class.grade_again(shell);
        } else if again {
            self.start(shell, None);
        } else if script {
            self.start(shell, Some(tab.document.level().clone()));
        } else if let (true, Some(student)) = (cause || previous || next, &mut self.student) {
            student.show_note(note + usize::from(next) - usize::from(previous));
            student.go_to(shell, tab, None);
        } else if close && self.shows_class() {
            self.class = None;
        } else if class || close {
            self.close_program();
        }
        chosen.contains(&true)
    }

    fn close_program(&mut self) {
        *self = Self { class: self.class.take(), ..Self::default() };
    }

    /// Grades the student who is shown, or else all that was opened. A script takes the tests' place.
    fn start(&mut self, shell: &Shell, script: Option<Script>) {
        let student = self.student.as_ref().map(|it| it.row.hand_in.path.clone());
        let Some(setup) = self.setup.clone() else { return };
        self.refusal = None;
        self.job = Some(Job::start(&shell.ctx, GradeRequest { setup, student, script }));
    }

    fn take_news(&mut self, shell: &mut Shell, tab: &mut TabParts) {
        if let Some((row, setup)) = self.class.as_mut().and_then(Class::take_clicked) {
            self.setup = Some(setup);
            self.open(shell, tab, row);
        }
        match Job::finish(&mut self.job) {
            None => {}
            Some(GradeResults::Refused(cause)) => self.refusal = Some(cause),
            Some(GradeResults::Class) => {
                let setup = std::mem::take(self).setup;
                self.class = setup.map(|setup| Class::start(shell, setup));
            }
            Some(GradeResults::Tests) => self.add_tests(shell),
            Some(GradeResults::Tried(row)) => self.tried(shell, tab, &row),
            Some(GradeResults::Program(row)) => {
                if let (Some(class), Some(setup)) = (&mut self.class, &self.setup) {
                    class.update(setup, &row);
                }
                self.open(shell, tab, *row);
            }
        }
    }

    fn add_tests(&mut self, shell: &Shell) {
        let tests = self.setup.as_ref().and_then(|setup| setup.paths.first().cloned());
        if let (Some(class), Some(tests)) = (&mut self.class, tests) {
            class.add_tests(shell, tests);
            self.close_program();
        } else {
            self.refusal = Some(tr!("these are tests, so open a class first and then add them"));
        }
    }

    /// The notes of one game take the place of those of the tests, whose score stays.
    fn tried(&mut self, shell: &mut Shell, tab: &mut TabParts, row: &GradedProgram) {
        let Some(student) = &mut self.student else { return };
        if source_of(row) != source_of(&student.row) {
            // The file has changed unnoticed, so these notes are not about the source on screen.
            return self.start(shell, None);
        }
        student.notes = notes(row, student.stepper.as_ref().and_then(Stepper::refusal), true);
        student.show_note(0);
        student.go_to(shell, tab, None);
    }

    /// Opens a program at the cause of its worst fault, or at the place of its earlier version.
    fn open(&mut self, shell: &mut Shell, tab: &mut TabParts, row: GradedProgram) {
        self.job = None;
        let source = source_of(&row);
        if self.watch.as_ref().map(|it| &it.source) != source {
            let opened = self.setup.as_ref().map_or(&[][..], |it| &it.paths);
            self.watch = source.map(|it| SourceWatch::new(&shell.ctx, it, &row.hand_in, opened));
        }
        let accepts_first_frame = self.setup.as_ref().is_some_and(|it| it.options.first_frame);
        let mut stepper = source.map(|it| Stepper::new(it, accepts_first_frame));
        let earlier = self.student.take();
        let versions = stepper.as_mut().zip(earlier.as_ref().and_then(|it| it.stepper.as_ref()));
        let has_place =
            versions.is_some_and(|(new, old)| new.follow_on_from(old) && new.refusal().is_none());
        let notes = notes(&row, stepper.as_ref().and_then(Stepper::refusal), false);
        // A place in the user's own script is kept whatever happens. One in a failing game is of
        // no more use once the program fails in another way.
        let fails_anew = notes[0].script.is_some()
            && earlier.is_some_and(|it| it.notes[0].sentence != notes[0].sentence)
            && tab.document.history().is_only_shown();
        let student = self.student.insert(Examined { row, notes, note: 0, stepper, sides: None });
        student.show_note(0);
        if !has_place || fails_anew {
            student.go_to(shell, tab, None);
        }
    }
}

fn source_of(row: &GradedProgram) -> Option<&crate::c::Source> {
    match &row.hand_in.program {
        Some(Program::Source(source)) => Some(source),
        _ => None,
    }
}

impl Examined {
    fn show_note(&mut self, index: usize) {
        self.note = index;
        let note = &self.notes[index];
        self.sides = note.failure.as_ref().and_then(sides_of);
        if let Some(stepper) = &mut self.stepper {
            stepper.set_moments(note.moments.clone(), note.script.clone());
        }
    }

    /// Goes to a moment of the note that is shown, or else to its cause.
    fn go_to(&mut self, shell: &Shell, tab: &mut TabParts, moment: Option<usize>) {
        let TabParts { debugger, document } = tab;
        let note = &self.notes[self.note];
        if let Some(script) = note.script.as_ref().filter(|it| it.text() != document.level().text())
        {
            let script = document.level().with_text(script.text());
            debugger.replace_script(document, tr!("Show the game that fails"), script);
            document.history().mark_as_only_shown();
            debugger.follow(&shell.ctx, document);
        }
        match (&mut self.stepper, &note.failure) {
            (Some(stepper), _) if !note.moments.is_empty() => {
                stepper.go_to_moment(moment.unwrap_or(note.cause));
            }
            (stepper, Some(failure)) => {
                debugger.go_to(failure.step);
                if let Some(stepper) = stepper {
                    stepper.go_to_instruction(failure.step);
                }
            }
            _ => {}
        }
        shell.ctx.request_repaint();
    }
}

fn sides_of(failure: &TestRun) -> Option<SideBySide> {
    let has_stopped = !matches!(failure.end, End::Exited(_));
    let ending = has_stopped.then(|| tr!("({outcome})", outcome = failure.outcome.label()));
    let difference = if failure.is_placed() { failure.difference.as_ref() } else { None };
    Some(SideBySide::ending_with(difference?, ending))
}
