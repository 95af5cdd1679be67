//! Where a student types or pastes a path of their own.

use egui::{Event, TextEdit, Ui, vec2};

use crate::core::diagnostic::Diagnostic;
use crate::core::goto::ExplainedSolution;
use crate::core::goto::answer::{self, Marking};
use crate::language::tr;
use crate::ui::widgets::{self, Tone, full_sentence};

/// The field holds this many bytes. A longer list is marked but not shown, as layout is slow.
const LONGEST_SHOWN: usize = 2000;

#[derive(Default)]
pub struct AnswerBox {
    text: String,
    result: Option<Result<Marking, Diagnostic>>,
}

impl AnswerBox {
    pub fn marking(&self) -> Option<&Marking> {
        self.result.as_ref()?.as_ref().ok()
    }

    /// Hides the marked answer, so that the board shows the player's own arrows again.
    pub fn dismiss(&mut self) {
        self.result = None;
    }

    pub fn check(&mut self, explained: &ExplainedSolution, text: String) {
        let is_given = !text.trim().is_empty();
        self.result =
            is_given.then(|| answer::read(&text).map(|squares| answer::mark(explained, &squares)));
        self.text = if text.len() <= LONGEST_SHOWN { text } else { String::new() };
    }

    /// Returns whether the answer has changed.
    pub fn show(&mut self, ui: &mut Ui, explained: &ExplainedSolution) -> bool {
        let id = ui.make_persistent_id("goto answer");
        let long_paste =
            ui.memory(|memory| memory.has_focus(id)).then(|| take_long_paste(ui)).flatten();
        let field = TextEdit::multiline(&mut self.text)
            .id(id)
            .font(egui::FontId::monospace(11.5))
            .hint_text("C = [(1,1),(1,2),…]")
            .desired_rows(2)
            .margin(vec2(7.0, 5.0))
            .desired_width(f32::INFINITY);
        let typed =
            ui.add(field).accessible_name(tr!("Your path")).changed().then(|| self.text.clone());
        let is_changed = long_paste.or(typed).map(|text| self.check(explained, text)).is_some();
        match &self.result {
            None => widgets::note(
                ui,
                tr!("Paste what your program prints to see its first wrong step."),
            ),
            Some(Err(error)) => widgets::callout(ui, Tone::Warning, full_sentence(&error.message)),
            Some(Ok(Marking { mistake: Some(mistake), .. })) => {
                widgets::callout(ui, Tone::Error, full_sentence(&mistake.message));
            }
            Some(Ok(Marking { right, mistake: None })) => {
                let praise = tr!("Your path of {n} square is right."
                    | "Your path of {n} squares is right." % right.len());
                widgets::callout(ui, Tone::Success, praise);
            }
        }
        is_changed
    }
}

fn take_long_paste(ui: &Ui) -> Option<String> {
    let is_long =
        |event: &mut Event| matches!(event, Event::Paste(text) if text.len() > LONGEST_SHOWN);
    match ui.input_mut(|input| input.events.extract_if(.., is_long).last())? {
        Event::Paste(text) => Some(text),
        _ => None,
    }
}
