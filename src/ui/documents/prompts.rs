//! The questions that the window asks about files, one at a time.

use std::path::PathBuf;

use egui::{Context, Label, Ui};

use super::chooser::{Answer, Errand};
use super::desk::Next;
use super::opening::{Purpose, Source, file_name};
use super::path_form::PathForm;
use super::{Desk, Incoming, recovery};
use crate::core::level::Kind;
use crate::files::recovery::Orphan;
use crate::ui::background::Job;
use crate::ui::shell::Shell;
use crate::ui::tabs::{TabId, Tabs};
use crate::ui::theme::Icon;
use crate::ui::widgets::{ListRow, dialog, prose};

pub(super) enum Prompt {
    Unsaved(Kind, Next),
    ChangedOnDisk(Box<Incoming>),
    Recover(Box<Orphan>),
    Layer(Source, Purpose, Vec<String>),
    SystemDialog {
        errand: Errand,
        job: Option<Job<Answer>>,
        form: PathForm,
    },
    TypePath(Errand, PathForm),
    Replace(Errand, PathBuf),
    /// A title and a text.
    Error(String, String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Reply {
    Yes,
    No,
    /// Cancel, Esc or the cross.
    Dismissed,
    Item(usize),
}

impl Desk {
    pub fn show_prompt(&mut self, tabs: &mut Tabs, shell: &mut Shell) {
        let Some(mut prompt) = self.prompts.pop_front() else { return };
        if let Prompt::SystemDialog { job, .. } = &mut prompt
            && let Some(answer) = Job::finish(job)
        {
            match (answer, prompt) {
                (Answer::Chosen(path), Prompt::SystemDialog { errand, .. }) => {
                    self.file_chosen(errand, &path, true, tabs, shell);
                }
                (Answer::NoDialog, prompt) => self.obey(prompt, Reply::No, tabs, shell),
                _ => {}
            }
        } else if let Some(reply) = ask(&shell.ctx, &mut prompt, tabs) {
            self.obey(prompt, reply, tabs, shell);
        } else {
            return self.prompts.push_front(prompt);
        }
        shell.ctx.request_repaint();
    }

    fn obey(&mut self, prompt: Prompt, reply: Reply, tabs: &mut Tabs, shell: &mut Shell) {
        match (prompt, reply) {
            (Prompt::Unsaved(kind, next), Reply::Yes) => self.save(kind, Some(next), tabs, shell),
            (Prompt::Unsaved(kind, Next::Quit(mut given_up)), Reply::No) => {
                given_up.push(kind);
                self.attempt(Next::Quit(given_up), tabs, shell);
            }
            (Prompt::Unsaved(_, next), Reply::No) => self.carry_out(next, tabs, shell),
            (Prompt::ChangedOnDisk(incoming), Reply::No) => {
                tabs.document(incoming.level.kind()).reload(*incoming);
            }
            (Prompt::ChangedOnDisk(incoming), _) => {
                tabs.document(incoming.level.kind())
                    .set_saved(Some(incoming.level), incoming.origin);
            }
            (Prompt::Recover(orphan), Reply::Yes) => {
                self.attempt(
                    Next::Load(Box::new(recovery::incoming(&orphan)), Some(orphan)),
                    tabs,
                    shell,
                );
            }
            (Prompt::Recover(orphan), Reply::No) => orphan.discard(),
            (Prompt::Layer(source, purpose, mut layers), Reply::Item(index)) => {
                self.read(source, Some(layers.swap_remove(index)), purpose);
            }
            (Prompt::SystemDialog { errand, form, .. }, Reply::No) => {
                self.prompts.push_front(Prompt::TypePath(errand, form));
            }
            (Prompt::TypePath(errand, form), Reply::Yes) => {
                self.file_chosen(errand, &form.path(), false, tabs, shell);
            }
            (Prompt::Replace(errand, path), Reply::Yes) => {
                self.file_chosen(errand, &path, true, tabs, shell);
            }
            _ => {}
        }
    }
}

fn ask(ctx: &Context, prompt: &mut Prompt, tabs: &mut Tabs) -> Option<Reply> {
    use Reply::{Dismissed, No, Yes};
    let question = |title: &str, text: &str, options: &[(Reply, &str)]| {
        dialog::show(ctx, title, 420.0, |ui| {
            ui.add(Label::new(prose(text)).wrap());
            dialog::answers(ui, options)
        })
    };
    let reply = match prompt {
        Prompt::Unsaved(kind, _) => {
            let text = format!("{} has changes that are not saved.", tabs.document(*kind).title());
            question(
                "Save your changes?",
                &text,
                &[(Yes, "Save"), (No, "Discard"), (Dismissed, "Cancel")],
            )
        }
        Prompt::ChangedOnDisk(incoming) => {
            let name = tabs.document(incoming.level.kind()).title();
            let text = format!(
                "Another program changed {name}, and you have unsaved changes. Undo takes a reload back."
            );
            question("The file has changed", &text, &[(Yes, "Keep mine"), (No, "Reload")])
        }
        Prompt::Recover(orphan) => {
            let (tab, name) = (TabId::of(orphan.level.kind()).title(), recovery::title(orphan));
            let text = format!(
                "gridsmith ended while {name} had unsaved changes in the {tab} tab. Restoring them changes no file."
            );
            question(
                "Restore unsaved work?",
                &text,
                &[(Yes, "Restore"), (No, "Discard"), (Dismissed, "Ask next time")],
            )
        }
        Prompt::Layer(source, _, layers) => {
            dialog::show(ctx, "Choose a layer", 420.0, |ui| layer_list(ui, source, layers))
        }
        Prompt::SystemDialog { errand, .. } => {
            let text = "Choose the file in the dialog that has opened.";
            question(errand.title(), text, &[(No, "Type a path instead"), (Dismissed, "Cancel")])
        }
        Prompt::TypePath(errand, form) => dialog::show(ctx, errand.title(), 560.0, |ui| {
            form.show(ui, errand.writes()).map(|goes_on| if goes_on { Yes } else { Dismissed })
        }),
        Prompt::Replace(_, path) => {
            let text = format!("{} already exists.", path.display());
            question(
                &format!("Replace {}?", file_name(path)),
                &text,
                &[(Yes, "Replace"), (Dismissed, "Cancel")],
            )
        }
        Prompt::Error(title, text) => question(title, text, &[(Dismissed, "OK")]),
    };
    reply.unwrap_or(Some(Dismissed))
}

fn layer_list(ui: &mut Ui, source: &Source, layers: &[String]) -> Option<Reply> {
    ui.add(Label::new(format!("Which layer of {} holds the barriers?", source.name())).wrap());
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    egui::ScrollArea::vertical().max_height(300.0).show_rows(
        ui,
        ListRow::HEIGHT,
        layers.len(),
        |ui, rows| {
            for index in rows {
                if ListRow::new(&layers[index]).icon(Icon("stack")).show(ui).clicked() {
                    chosen = Some(Reply::Item(index));
                }
            }
        },
    );
    chosen
}
