//! Exporting pictures, sheets and slides: a form, then a file's name, then a job that draws.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use egui::{Id, Ui, vec2};
use serde::{Deserialize, Serialize};

use super::file_purpose::{FilePurpose, Output};
use super::prompts::{Prompt, nothing};
use super::{Desk, Then};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::{Content, Kind, shown_name};
use crate::files::picture::{LONGEST_TITLE, Picture, PictureFormat, PictureSubject};
use crate::files::{Exported, name_or_stem};
use crate::language::{Language, Text, tr};
use crate::ui::background::{Job, Reporter, Task};
use crate::ui::commands::ALWAYS;
use crate::ui::commands::general::{EXPORT_ANSWER, EXPORT_KEY, EXPORT_SHEET};
use crate::ui::shell::{Shell, SlidesForm};
use crate::ui::widgets::{self, dialog, layout};

const WIDTH: f32 = 420.0;
/// A notice has room for few, and a key also prints what they say.
const MOST_WARNINGS: usize = 2;

/// What the last form chose, for the next: a lecturer exports many pictures in a row.
#[derive(Clone, Copy)]
pub(super) struct LastExportOptions {
    medium: PictureFormat,
    is_bare: bool,
}

impl Default for LastExportOptions {
    fn default() -> Self {
        Self { medium: PictureFormat::Png, is_bare: false }
    }
}

/// A form's field for the title.
struct Title {
    text: String,
    is_new: bool,
}

#[derive(Serialize, Deserialize)]
struct Print(Picture, Language);

impl Task for Print {
    /// The file in base64, which a web worker sends in a third of the room, and the warnings.
    type Output = Result<(String, Vec<Text>), Text>;

    fn run(self, reporter: &Reporter<Self::Output>) -> Self::Output {
        self.1.make_current();
        let printed = self.0.print(&mut |share| reporter.report(share)).map_err(|it| it.message)?;
        let warnings = printed.warnings.into_iter().rev().take(MOST_WARNINGS).rev();
        Ok((STANDARD.encode(printed.bytes), warnings.map(|it| it.message).collect()))
    }
}

impl Desk {
    /// Those that need only the level or its pack. Each tab offers the picture of what it shows.
    pub(super) fn printing_commands(&mut self, shown: Option<Kind>, shell: &mut Shell) {
        if shown.is_some_and(|kind| kind != Kind::Cobra) && shell.offer(&EXPORT_ANSWER, ALWAYS) {
            let level = self.files.tab(shown).document().snapshot();
            let name = level.name().to_owned();
            self.ask_for_picture(&name, PictureSubject::Level { level, with_answer: true });
        }
        for (command, with_answers) in [(&EXPORT_SHEET, false), (&EXPORT_KEY, true)] {
            let file = self.files.front().0;
            if file.pack.is_some()
                && shell.offer(command, ALWAYS)
                && let Content::Pack(pack) = file.snapshot()
            {
                let name = pack.header.name.clone();
                self.ask_for_picture(&name, PictureSubject::Sheet { pack, with_answers });
            }
        }
    }

    pub(super) fn ask_for_picture(&mut self, name: &str, subject: PictureSubject) {
        let (heading, note) = match subject {
            PictureSubject::Sheet { with_answers: false, .. } => (
                tr!("Export a sheet"),
                Some(tr!("The sheet is a PDF with several boards on each page of A4.")),
            ),
            PictureSubject::Sheet { .. } => (
                tr!("Export the answer key"),
                Some(tr!("The key is a PDF with each board's answer drawn and written out.")),
            ),
            _ => (tr!("Export a picture"), None),
        };
        let (mut title, mut options, mut subject) =
            (self.title_for(name), self.last_export_options, Some(subject));
        let pack = (self.files.front().0.id, name.to_owned());
        if let Some((_, text)) =
            self.sheet_title.as_ref().filter(|it| it.0 == pack && note.is_some())
        {
            title.text.clone_from(text);
        }
        let form = move |ui: &mut Ui| -> Option<Then> {
            let is_bare = note.is_none() && options.is_bare && options.medium == PictureFormat::Png;
            ui.add_enabled_ui(!is_bare, |ui| title.show(ui));
            match &note {
                Some(note) => widgets::note(ui, note),
                None => options.show(ui),
            }
            if !export_or_cancel(ui)? {
                return Some(nothing());
            }
            let medium = if note.is_some() { PictureFormat::Pdf } else { options.medium };
            let title = (!is_bare).then(|| title.text.clone());
            let sheet_title = title.clone().filter(|_| note.is_some()).map(|it| (pack.clone(), it));
            let picture = Arc::new(Picture { subject: subject.take()?, title, medium });
            Some(Box::new(move |desk, shell| {
                desk.last_export_options = options;
                desk.sheet_title = sheet_title.or(desk.sheet_title.take());
                desk.choose_file(FilePurpose::Export(Output::Picture(picture)), false, shell);
            }))
        };
        self.prompts.now(Prompt::form(heading, WIDTH, form));
    }

    pub(super) fn ask_for_slides(&mut self, name: &str, mut fields: SlidesForm) {
        let mut title = self.title_for(name);
        let form = move |ui: &mut Ui| -> Option<Then> {
            title.show(ui);
            let subject = fields(ui);
            if !export_or_cancel(ui)? {
                return Some(nothing());
            }
            let subject = subject?;
            let picture =
                Picture { subject, title: Some(title.text.clone()), medium: PictureFormat::Pdf };
            Some(Box::new(move |desk, shell| {
                let output = Output::Picture(Arc::new(picture));
                desk.choose_file(FilePurpose::Export(output), false, shell);
            }))
        };
        self.prompts.now(Prompt::form(tr!("Export slides"), WIDTH, form));
    }

    /// Draws in a job, behind a progress bar. Unless the user cancels, `then` gets the file or the
    /// cause of the failure.
    pub(super) fn draw(
        &mut self,
        picture: Picture,
        shell: &Shell,
        then: impl FnOnce(&mut Self, &mut Shell, Result<Exported, Text>) + 'static,
    ) {
        let mut job = Some(Job::start(&shell.ctx, Print(picture, Language::current())));
        let mut then = Some(then);
        let form = move |ui: &mut Ui| -> Option<Then> {
            let Some(result) = Job::finish(&mut job) else {
                let is_cancelled =
                    |job: &Job<_>| widgets::progress(ui, job.progress(), tr!("Drawing"));
                return job.as_ref().is_none_or(is_cancelled).then(nothing);
            };
            let drawn = result.map(|(bytes, warnings)| {
                let bytes = STANDARD.decode(bytes).expect("the job wrote it");
                let warnings = warnings.into_iter().map(|it| Diagnostic::warning("picture", it));
                Exported { bytes, warnings: warnings.collect() }
            });
            let then = then.take()?;
            Some(Box::new(move |desk, shell| then(desk, shell, drawn)))
        };
        self.prompts.now(Prompt::form(tr!("Export"), WIDTH, form));
    }

    /// A level's name, or else its file's.
    fn title_for(&self, name: &str) -> Title {
        let name = name_or_stem(name, self.files.front().0.path());
        let text = shown_name(&name.chars().take(LONGEST_TITLE).collect::<String>()).to_string();
        Title { text, is_new: true }
    }
}

impl LastExportOptions {
    fn show(&mut self, ui: &mut Ui) {
        let media = PictureFormat::ALL.map(|it| (it, Text::verbatim(it.name().to_uppercase())));
        widgets::row(ui, tr!("Format"), |ui| widgets::choice(ui, &mut self.medium, &media));
        ui.add_enabled_ui(self.medium == PictureFormat::Png, |ui| {
            widgets::switch(
                ui,
                &mut self.is_bare,
                tr!("Only the board, with no title or coordinates"),
            )
            .on_disabled_hover_text(tr!("Only a PNG can be the board alone"));
        });
    }
}

impl Title {
    fn show(&mut self, ui: &mut Ui) {
        let id = Id::unique("picture's title");
        // On a phone the focus would bring up a keyboard over the form.
        if self.is_new && ui.is_enabled() && !layout::is_narrow(ui) {
            widgets::focus_and_select(ui, id, &self.text);
        }
        widgets::row(ui, tr!("Title"), |ui| {
            let field = widgets::text_field(ui, &mut self.text).id(id).char_limit(LONGEST_TITLE);
            let field = ui.add(field.margin(vec2(7.0, 5.0)).desired_width(f32::INFINITY));
            self.is_new &= ui.is_sizing_pass() || !field.has_focus();
            field.accessible_name(tr!("Title"))
        });
    }
}

fn export_or_cancel(ui: &mut Ui) -> Option<bool> {
    dialog::answers(ui, &[(true, tr!("Export…")), (false, tr!("Cancel"))])
}
