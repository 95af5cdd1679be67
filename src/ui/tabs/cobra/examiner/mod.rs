//! Runs a student's program, or a whole class, and takes the debugger to what went wrong.
//!
//! A program runs only on one of this file's commands or a click in the class's table, and never
//! because the script has changed.

mod class;
mod panel;
mod request;
#[cfg(test)]
mod tests;

use super::comparer::SideBySide;
use super::debugger::Debugger;
use super::table;
use crate::core::cobra::Script;
use crate::core::cobra::grade::{GradeReport, TestRun};
use crate::core::cobra::inspect::Inspection;
use crate::core::grading::{Confinement, End, GradeError};
use crate::language::{Text, tr};
use crate::ui::background::Job;
use crate::ui::commands::{ALWAYS, when};
use crate::ui::document::Document;
use crate::ui::panels::class::Setup;
use crate::ui::shell::{Request, Shell};
use class::Class;
use request::{GradeRequest, GradeResults, GradedProgram};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// Grades the program that was opened, or finds that it is a class.
    GradeAll,
    /// Grades the shown student again.
    GradeAgain,
    /// Runs the shown student's program on the user's script.
    Try,
    /// Only inspects the list, in a game whose failure is already known.
    Look,
}

/// What the shown program does with one script.
struct ScriptResult {
    script: Script,
    failure: Option<TestRun>,
    sides: Option<SideBySide>,
    /// This is `None` until it has been looked at.
    list: Option<Inspection>,
}

impl ScriptResult {
    fn new(script: Script, failure: Option<TestRun>, list: Option<Inspection>) -> Self {
        let sides = failure.as_ref().and_then(|test_run| {
            let has_stopped = !matches!(test_run.end, End::Exited(_));
            let ending =
                has_stopped.then(|| tr!("({outcome})", outcome = test_run.outcome.label()));
            Some(SideBySide::ending_with(
                test_run.difference.as_ref().filter(|_| test_run.is_placed())?,
                ending,
            ))
        });
        Self { script, failure, sides, list }
    }

    /// Returns the step of the first wrong frame, or else the step at which the list breaks.
    fn step(&self) -> Option<usize> {
        let broken = || Some(self.list.as_ref().filter(|it| it.breaks())?.first_fault()?.step);
        self.failure.as_ref().map(|test_run| test_run.step).or_else(broken)
    }
}

/// The parts of the tab that change when it jumps to a failure.
pub struct TabParts<'a> {
    pub debugger: &'a mut Debugger,
    pub document: &'a mut Document<Script>,
}

#[derive(Default)]
pub struct Examiner {
    /// What the user has opened. For a student of a class, it has the options of the class.
    setup: Option<Setup>,
    job: Option<(Purpose, Option<Job<GradeResults>>)>,
    refusal: Option<Text>,
    class: Option<Class>,
    student: Option<GradedProgram>,
    script_result: Option<ScriptResult>,
}

impl Examiner {
    pub fn is_in_use(&self) -> bool {
        self.setup.is_some()
    }

    pub fn shows_class(&self) -> bool {
        self.class.is_some() && self.student.is_none()
    }

    pub fn show_class(&mut self, ui: &mut egui::Ui, shell: &mut Shell) {
        if let Some(class) = &mut self.class {
            class.show(ui, shell);
        }
    }

    /// Says why the program would have to run unconfined, if it is waiting for that.
    fn unconfinable(&self) -> Option<&Text> {
        match &self.student.as_ref()?.report {
            Err(GradeError::Unconfinable(cause))
            | Ok(GradeReport { unsure: Some(GradeError::Unconfinable(cause)), .. }) => Some(cause),
            _ => None,
        }
    }

    fn run_unconfined(&mut self, shell: &Shell) {
        self.setup.iter_mut().for_each(|setup| setup.confinement = Confinement::Unconfined);
        self.start(shell, Purpose::GradeAgain, None);
    }

    fn report(&self) -> Option<&GradeReport> {
        self.student.as_ref()?.report.as_ref().ok()
    }

    /// Returns `None` if the script has been edited since the program ran.
    fn script_result(&self, debugger: &Debugger) -> Option<&ScriptResult> {
        self.script_result.as_ref().filter(|it| it.script.text() == debugger.run().script.text())
    }

    /// Returns the program's list, or why its pane is empty, or `None` to hide the pane.
    pub fn list(&self, debugger: &Debugger) -> Option<Result<&Inspection, Text>> {
        let is_hidden = |list: &Inspection| list.unchecked.is_some() || list.names.node.is_empty();
        if self.report()?.list.as_ref().is_none_or(is_hidden) {
            return None;
        }
        Some(match self.script_result(debugger).and_then(|it| it.list.as_ref()) {
            Some(list) if list.unchecked.is_some() => Err(list.verdict()),
            Some(list) => Ok(list),
            None if self.job.is_some() => Err(tr!("Looking at your program's memory…")),
            None => Err(tr!("Your program has not been run on this script.")),
        })
    }

    /// Returns both frames while the debugger is at the one that differs.
    pub fn sides(&mut self, debugger: &Debugger) -> Option<&mut SideBySide> {
        let step = self.script_result(debugger)?.failure.as_ref()?.step;
        let place = debugger.place();
        self.script_result
            .as_mut()?
            .sides
            .as_mut()
            .filter(|_| place.step == step && place.pointer_step.is_none())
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
            *self = Self { setup, ..Self::default() };
            self.start(shell, Purpose::GradeAll, None);
        }
        if let Some(class) = &mut self.class {
            class.commands(shell);
        }
        if is_active {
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
        let has_failed = self.report().is_some_and(|it| it.failure.is_some());
        let breaks = self.report().and_then(|it| it.list.as_ref()).is_some_and(Inspection::breaks);
        let has_class = when(self.class.is_some(), &tr!("Run a folder of programs first"));
        let is_sound = tab.debugger.run().valid_run().map(|_| ());
        let offers = [
            (&table::RUN_AGAIN, ALWAYS),
            (&table::RUN_SCRIPT, is_built.and(is_sound)),
            (&table::FAILURE, when(has_failed, &tr!("No test has failed"))),
            (&table::LIST_FAULT, when(breaks, &tr!("No fault has been found in the list"))),
            (&table::CLASS, has_class.and(when(self.student.is_some(), &tr!("This is the class")))),
            (&table::CLOSE_PROGRAM, ALWAYS),
        ];
        let chosen = offers.map(|(command, availability)| shell.offer(command, availability));
        let [again, script, failure, list, class, close] = chosen;
        if again && let (Some(class), None) = (&mut self.class, &self.student) {
            class.grade_again(shell);
        } else if again {
            let purpose =
                if self.student.is_some() { Purpose::GradeAgain } else { Purpose::GradeAll };
            self.start(shell, purpose, None);
        } else if script {
            self.start(shell, Purpose::Try, Some(tab.document.level().clone()));
        } else if failure {
            self.go_to_failure(shell, tab);
        } else if list {
            self.go_to_list_fault(shell, tab);
        } else if class {
            (self.student, self.script_result, self.job) = (None, None, None);
        } else if close {
            *self = Self::default();
        }
        chosen.contains(&true)
    }

    fn start(&mut self, shell: &Shell, purpose: Purpose, script: Option<Script>) {
        let student = if purpose == Purpose::GradeAll { None } else { self.student.as_ref() };
        let student = student.map(|it| it.hand_in.path.clone());
        let Some(setup) = self.setup.clone() else { return };
        let request = GradeRequest { setup, student, script };
        self.refusal = None;
        self.job = Some((purpose, Some(Job::start(&shell.ctx, request))));
    }

    fn take_news(&mut self, shell: &mut Shell, tab: &mut TabParts) {
        if let Some((row, setup)) = self.class.as_mut().and_then(Class::take_clicked) {
            self.setup = Some(setup);
            self.open(shell, tab, row);
        }
        let Some((purpose, job)) = &mut self.job else { return };
        let (purpose, marks) = (*purpose, Job::finish(job));
        self.job.take_if(|(_, job)| job.is_none());
        match marks {
            None => {}
            Some(GradeResults::Refused(cause)) => self.refusal = Some(cause),
            Some(GradeResults::Class) => {
                self.class = self.setup.clone().map(|setup| Class::start(shell, setup));
            }
            Some(GradeResults::Program(row)) => self.take_row(shell, tab, purpose, *row),
        }
    }

    fn take_row(
        &mut self,
        shell: &mut Shell,
        tab: &mut TabParts,
        purpose: Purpose,
        row: GradedProgram,
    ) {
        match (purpose, row.report.clone()) {
            (Purpose::GradeAll | Purpose::GradeAgain, _)
            | (_, Ok(GradeReport { build_log: Some(_), .. })) => {
                self.class.iter_mut().for_each(|class| class.update(&row));
                self.open(shell, tab, row);
            }
            (_, Err(error)) => self.refusal = Some(error.cause()),
            (Purpose::Look, Ok(GradeReport { list, .. })) => {
                if let Some(script_result) = &mut self.script_result {
                    script_result.list = list;
                }
            }
            (Purpose::Try, Ok(GradeReport { failure, list, .. })) => {
                let Some(script) = list.as_ref().map(|it| it.script.clone()) else { return };
                self.script_result = Some(ScriptResult::new(script, failure, list));
                if let Some(step) = self.script_result(tab.debugger).and_then(ScriptResult::step) {
                    tab.debugger.go_to(step);
                }
            }
        }
    }

    /// Opens a student at the most serious fault, or on the user's own script if there is none.
    fn open(&mut self, shell: &mut Shell, tab: &mut TabParts, row: GradedProgram) {
        (self.student, self.script_result, self.job) = (Some(row), None, None);
        let Some(report) = self.report().filter(|it| it.build_log.is_none()) else { return };
        if report.failure.is_some() {
            self.go_to_failure(shell, tab);
        } else if report.list.as_ref().is_some_and(Inspection::breaks) {
            self.go_to_list_fault(shell, tab);
        } else if tab.debugger.run().valid_run().is_ok() {
            self.start(shell, Purpose::Try, Some(tab.document.level().clone()));
        }
    }

    fn go_to_failure(&mut self, shell: &mut Shell, tab: &mut TabParts) {
        let Some(test_run) = self.report().and_then(|it| it.failure.clone()) else { return };
        let script = test_run.script.clone();
        let known = self
            .script_result
            .take()
            .filter(|it| it.script.text() == script.text())
            .and_then(|it| it.list);
        if known.is_none() {
            self.start(shell, Purpose::Look, Some(script.clone()));
        }
        self.land(shell, tab, ScriptResult::new(script, Some(test_run), known));
    }

    fn go_to_list_fault(&mut self, shell: &mut Shell, tab: &mut TabParts) {
        let Some(list) = self.report().and_then(|it| it.list.clone()) else { return };
        self.job.take_if(|(purpose, _)| *purpose == Purpose::Look);
        self.land(shell, tab, ScriptResult::new(list.script.clone(), None, Some(list)));
    }

    fn land(&mut self, shell: &mut Shell, tab: &mut TabParts, script_result: ScriptResult) {
        let TabParts { debugger, document } = tab;
        if document.level().text() != script_result.script.text() {
            let script = document.level().with_text(script_result.script.text());
            debugger.replace_script(document, tr!("Show the game that fails"), script);
            debugger.follow(&shell.ctx, document);
        }
        debugger.go_to(script_result.step().unwrap_or_default());
        self.script_result = Some(script_result);
    }
}
