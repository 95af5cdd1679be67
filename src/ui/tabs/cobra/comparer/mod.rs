//! Compares a program's output with the script's, and goes to where it first differs.

mod sides;
mod source;

use egui::{Ui, ViewportCommand};

use super::debugger::Debugger;
use super::table;
use crate::core::cobra::compare::{Diagnosis, Difference, Finding};
use crate::language::{Text, tr};
use crate::ui::background::{ChangeDetector, Job};
use crate::ui::commands::{Availability, when};
use crate::ui::platform::IS_BROWSER;
use crate::ui::shell::{Request, Shell};
use crate::ui::widgets::{self, Emphasis, Tone};
pub use sides::SideBySide;
pub use source::take_pasted_output;
use source::{Compared, Comparison, Source};

#[derive(Default)]
pub struct Comparer {
    source: Option<Source>,
    /// The revision of the script that the job or the finding belongs to.
    compared: ChangeDetector,
    job: Option<Job<Compared>>,
    finding: Option<Compared>,
    sides: Option<SideBySide>,
    /// This is false when an edit caused the comparison, so that the user stays where they are.
    goes_to_difference: bool,
}

impl Comparer {
    /// Returns whether an output has just arrived.
    pub fn commands(
        &mut self,
        shell: &mut Shell,
        debugger: &mut Debugger,
        pasted: Option<Source>,
        is_active: bool,
    ) -> bool {
        let run = debugger.run().clone();
        let is_sound = run.valid_run().map(|_| ());
        if shell.offer(&table::OPEN_OUTPUT, is_sound) {
            shell.request(Request::Pick(&table::OPEN_OUTPUT));
        }
        let mut source = shell.picked(&table::OPEN_OUTPUT).map(Source::File).or(pasted);
        if is_active {
            if shell.offer(&table::PASTE_OUTPUT, is_sound) {
                shell.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            if shell.offer(&table::COMPARE_AGAIN, is_sound.and(self.can_read_again())) {
                if IS_BROWSER {
                    // The page may hold only a copy of the file, as it was when it was chosen.
                    shell.request(Request::Pick(&table::OPEN_OUTPUT));
                } else {
                    source.clone_from(&self.source);
                }
            }
            let is_elsewhere =
                when(!self.is_at_difference(debugger), &tr!("This is the difference"));
            let has_difference =
                when(self.difference().is_some(), &tr!("No difference has been found"));
            self.goes_to_difference |=
                shell.offer(&table::DIFFERENCE, has_difference.and(is_elsewhere));
        }
        let has_arrived = source.is_some();
        if has_arrived {
            *self = Self { source, goes_to_difference: true, ..Self::default() };
        }

        if (is_active || has_arrived) && self.compared.update(run.revision) {
            (self.finding, self.sides) = (None, None);
            let source = if is_sound.is_ok() { self.source.clone() } else { None };
            let task = source.map(|source| Comparison { script: run.script.clone(), source });
            self.job = task.map(|task| Job::start(&shell.ctx, task));
        }
        let was_comparing = self.job.is_some();
        if let Some(finding) = Job::finish(&mut self.job) {
            self.finding = Some(finding);
            self.sides = self.difference().map(SideBySide::of);
        } else if was_comparing && self.job.is_none() {
            // The job has failed, and the window already says why.
            self.source = None;
        }
        if self.job.is_none()
            && std::mem::take(&mut self.goes_to_difference)
            && let Some(difference) = self.difference()
        {
            debugger.go_to(difference.step);
        }
        has_arrived
    }

    fn can_read_again(&self) -> Availability {
        match self.source {
            Some(Source::File(_)) => Ok(()),
            Some(Source::Pasted(_)) => {
                Err(&tr!("Pasted text does not change. Paste the new output"))
            }
            None => Err(&tr!("Open an output first")),
        }
    }

    fn difference(&self) -> Option<&Difference> {
        self.finding.as_ref()?.as_ref().ok()?.difference()
    }

    fn is_at_difference(&self, debugger: &Debugger) -> bool {
        let place = debugger.place();
        place.pointer_step.is_none()
            && self.difference().is_some_and(|difference| difference.step == place.step)
    }

    /// Returns both frames while the debugger is at the one that differs.
    pub fn sides(&mut self, debugger: &Debugger) -> Option<&mut SideBySide> {
        let is_there = self.is_at_difference(debugger);
        if is_there { self.sides.as_mut() } else { None }
    }

    pub fn is_in_use(&self) -> bool {
        self.source.is_some()
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        widgets::section(ui, tr!("Your program's output"), true, |ui| {
            ui.horizontal(|ui| {
                let mut button =
                    |command, text| shell.labelled_button(ui, command, text, Emphasis::Normal);
                button(&table::OPEN_OUTPUT, tr!("Open…"));
                button(&table::PASTE_OUTPUT, tr!("Paste"));
                if self.is_in_use() {
                    button(&table::COMPARE_AGAIN, tr!("Again"));
                }
            });
            self.show_finding(ui, shell);
        });
    }

    fn show_finding(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(source) = &self.source else {
            let invitation = tr!(
                "Run your program on this script (File > Export gives it as plain text), then open \
                 or paste what it printed. You land on the first frame that is wrong."
            );
            return widgets::note(ui, invitation);
        };
        widgets::figure(ui, tr!("Output"), source.name());
        if let Some(job) = &self.job {
            let is_cancelled = widgets::progress(ui, job.progress(), tr!("Comparing"));
            if is_cancelled {
                *self = Self::default();
            }
            return;
        }
        let (tone, text) = match &self.finding {
            None => return widgets::note(ui, tr!("Mend the errors in the script to compare it.")),
            Some(Ok(Finding::Differs(it))) => return explain(ui, shell, it, self.sides.as_ref()),
            Some(Ok(Finding::Identical)) => (Tone::Success, tr!("The output is right.")),
            Some(Ok(Finding::SameButForWhiteSpace)) => (
                Tone::Success,
                tr!("The output is right. Only its white space differs, which the grader ignores."),
            ),
            Some(Err(error)) => (Tone::Error, tr!("The output cannot be read: {error}.", error)),
        };
        widgets::callout(ui, tone, text);
    }
}

fn explain(ui: &mut Ui, shell: &mut Shell, difference: &Difference, sides: Option<&SideBySide>) {
    if let Some(sides) = sides {
        let place = difference.place();
        let headline = tr!("It first differs at {place}: {cause}.", place, cause = sides.cause);
        let shown = ui.scope(|ui| widgets::callout(ui, Tone::Error, headline));
        if let Some(line) = difference.output_line.map(Text::verbatim) {
            let frame = difference.frame;
            let place = tr!("This is frame {frame}, on line {line} of the output.", frame, line);
            shown.response.on_hover_text(place);
        }
    }
    if let Some(hint) = difference.crash_hint() {
        widgets::callout(ui, Tone::Warning, hint);
    }
    for fact in difference.facts() {
        widgets::note(ui, fact);
    }
    show_diagnosis(ui, &difference.diagnosis);
    if difference.diagnosis.mistakes.is_empty() {
        let note = if difference.misfit.is_some() {
            tr!(
                "It may be the output of another script. If not, see how your program reads MATRIZ."
            )
        } else {
            tr!("None of the common mistakes gives this output.")
        };
        widgets::note(ui, note);
    }
    shell.wide_button(ui, &table::DIFFERENCE);
}

/// Each of several mistakes gets a box of its own.
pub fn show_diagnosis(ui: &mut Ui, diagnosis: &Diagnosis) {
    let Some(sentence) = diagnosis.sentence() else { return };
    if let [only] = diagnosis.mistakes[..] {
        return widgets::callout(ui, Tone::Warning, Text::join([sentence, only.remedy()], " "));
    }
    widgets::note(ui, sentence);
    for (_, advice) in diagnosis.advice() {
        widgets::callout(ui, Tone::Warning, advice);
    }
}
