//! The questions that the window asks about files, one at a time.

use std::collections::VecDeque;

use egui::{Context, Label, Ui};

use super::{Desk, DocId, Then};
use crate::language::{Text, tr};
use crate::ui::shell::Shell;
use crate::ui::theme::Icon;
use crate::ui::widgets::{ListRow, dialog, prose};

const WIDTH: f32 = 420.0;

/// Draws itself, and gives what follows once it is answered.
type Form = Box<dyn FnMut(&mut Ui) -> Option<Then>>;

/// What makes a prompt stale.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Nothing,
    File(DocId),
    /// A change on disk, which any later one overtakes.
    News(DocId),
    Closing(DocId),
    /// The system's dialog of this number.
    Dialog(u64),
}

#[must_use]
pub struct Prompt {
    title: Text,
    text: Text,
    width: f32,
    form: Option<Form>,
    /// The first is the one that Enter gives.
    answers: Vec<(Text, Then)>,
    topic: Topic,
}

fn nothing() -> Then {
    Box::new(|_, _| {})
}

impl Prompt {
    /// Esc and the cross dismiss any prompt, and nothing follows.
    pub fn question(title: Text, text: Text) -> Self {
        Self { title, text, width: WIDTH, form: None, answers: Vec::new(), topic: Topic::Nothing }
    }

    pub fn error(title: Text, text: Text) -> Self {
        Self::question(title, text).dismissal(tr!("OK"))
    }

    /// What an import could not carry over into a pack.
    pub(super) fn left_out(remarks: impl IntoIterator<Item = Text>) -> Self {
        Self::error(tr!("Not everything came along"), Text::join(remarks, "\n\n"))
    }

    /// `show` draws the fields and their buttons, and returns true to go on or false to cancel.
    pub fn form<S: 'static>(
        title: Text,
        width: f32,
        state: S,
        mut show: impl FnMut(&mut S, &mut Ui) -> Option<bool> + 'static,
        then: impl FnOnce(S, &mut Desk, &mut Shell) + 'static,
    ) -> Self {
        let mut unanswered = Some((state, then));
        let form = move |ui: &mut Ui| -> Option<Then> {
            if !show(&mut unanswered.as_mut()?.0, ui)? {
                return Some(nothing());
            }
            let (state, then) = unanswered.take()?;
            Some(Box::new(move |desk, shell| then(state, desk, shell)))
        };
        Self { width, form: Some(Box::new(form)), ..Self::question(title, Text::EMPTY) }
    }

    /// `then` gets the index of the item that is chosen.
    pub fn list(
        title: Text,
        text: Text,
        items: Vec<Text>,
        then: impl FnOnce(usize, &mut Desk, &mut Shell) + 'static,
    ) -> Self {
        let show = move |chosen: &mut usize, ui: &mut Ui| {
            *chosen = list(ui, &items)?;
            Some(true)
        };
        Self { text, ..Self::form(title, WIDTH, 0, show, then) }
    }

    pub fn answer(
        mut self,
        label: Text,
        then: impl FnOnce(&mut Desk, &mut Shell) + 'static,
    ) -> Self {
        self.answers.push((label, Box::new(then)));
        self
    }

    pub fn dismissal(self, label: Text) -> Self {
        self.answer(label, nothing())
    }

    pub fn about(self, topic: Topic) -> Self {
        Self { topic, ..self }
    }

    fn show(&mut self, ctx: &Context) -> Option<Then> {
        let shown = dialog::show(ctx, &self.title, self.width, |ui| {
            if self.text != Text::EMPTY {
                ui.add(Label::new(prose(&self.text)).wrap());
            }
            if let Some(form) = &mut self.form {
                return form(ui);
            }
            let labels: Vec<_> =
                self.answers.iter().map(|(label, _)| label.clone()).enumerate().collect();
            let chosen = dialog::answers(ui, &labels)?;
            Some(self.answers.swap_remove(chosen).1)
        });
        shown.unwrap_or_else(|| Some(nothing()))
    }
}

#[derive(Default)]
pub struct Prompts(VecDeque<Prompt>);

impl Prompts {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Puts first the reply to something that the user has just done.
    pub fn now(&mut self, prompt: Prompt) {
        self.0.push_front(prompt);
    }

    pub fn later(&mut self, prompt: Prompt) {
        self.0.push_back(prompt);
    }

    /// Gives what follows, once the first prompt is answered.
    pub fn show(&mut self, ctx: &Context) -> Option<Then> {
        self.0.front_mut()?.show(ctx).inspect(|_| _ = self.0.pop_front())
    }

    /// Takes back the prompts on the stale topics, and returns whether there were any.
    pub fn withdraw(&mut self, is_stale: impl Fn(Topic) -> bool) -> bool {
        let count = self.0.len();
        self.0.retain(|prompt| !is_stale(prompt.topic));
        self.0.len() < count
    }
}

fn list(ui: &mut Ui, items: &[Text]) -> Option<usize> {
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = egui::ScrollArea::vertical().max_height(300.0);
    area.show_rows(ui, ListRow::height(ui), items.len(), |ui, rows| {
        for index in rows {
            if ListRow::new(&items[index]).icon(Icon("stack")).show(ui).clicked() {
                chosen = Some(index);
            }
        }
    });
    chosen
}
