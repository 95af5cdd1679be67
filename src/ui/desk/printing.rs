//! Exporting pictures, sheets and slides: a form, then a file's name, then a job that draws.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use egui::{Id, Ui, vec2};
use serde::{Deserialize, Serialize};

use super::Desk;
use super::file_purpose::{FilePurpose, Output};
use super::prompts::Prompt;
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
pub(super) struct PictureOptions {
    medium: PictureFormat,
    is_bare: bool,
}

impl Default for PictureOptions {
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
    /// Offers the pictures that need only the level or its pack. Each tab offers the picture of what it shows.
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
        if let PictureSubject::Sheet { with_answers, .. } = subject {
            return self.ask_for_sheet(name, subject, with_answers);
        }
        let show = |(title, options): &mut (Title, PictureOptions), ui: &mut Ui| {
            ui.add_enabled_ui(options.has_title(), |ui| title.show(ui));
            options.show(ui);
            export_or_cancel(ui)
        };
        let (heading, form) =
            (tr!("Export a picture"), (self.title_for(name), self.picture_options));
        self.prompts.now(Prompt::form(heading, WIDTH, form, show, |(title, options), desk, _| {
            desk.picture_options = options;
            desk.export_picture(subject, options.has_title().then_some(title.text), options.medium);
        }));
    }

    fn ask_for_sheet(&mut self, name: &str, subject: PictureSubject, with_answers: bool) {
        let (heading, note) = if with_answers {
            let note = tr!("The key is a PDF with each board's answer drawn and written out.");
            (tr!("Export the answer key"), note)
        } else {
            (
                tr!("Export a sheet"),
                tr!("The sheet is a PDF with several boards on each page of A4."),
            )
        };
        let (mut title, pack) = (self.title_for(name), (self.files.front().0.id, name.to_owned()));
        if let Some((_, text)) = self.sheet_title.as_ref().filter(|it| it.0 == pack) {
            title.text.clone_from(text);
        }
        let show = move |title: &mut Title, ui: &mut Ui| {
            title.show(ui);
            widgets::note(ui, &note);
            export_or_cancel(ui)
        };
        self.prompts.now(Prompt::form(heading, WIDTH, title, show, |title, desk, _| {
            desk.sheet_title = Some((pack, title.text.clone()));
            desk.export_picture(subject, Some(title.text), PictureFormat::Pdf);
        }));
    }

    pub(super) fn ask_for_slides(&mut self, name: &str, mut fields: SlidesForm) {
        let show = move |(title, subject): &mut (Title, Option<_>), ui: &mut Ui| {
            title.show(ui);
            *subject = fields(ui);
            export_or_cancel(ui).filter(|&goes_on| !goes_on || subject.is_some())
        };
        let (heading, form) = (tr!("Export slides"), (self.title_for(name), None));
        self.prompts.now(Prompt::form(heading, WIDTH, form, show, |(title, subject), desk, _| {
            let subject = subject.expect("the form goes on only with one");
            desk.export_picture(subject, Some(title.text), PictureFormat::Pdf);
        }));
    }

    fn export_picture(
        &mut self,
        subject: PictureSubject,
        title: Option<String>,
        medium: PictureFormat,
    ) {
        let output = Output::Picture(Arc::new(Picture { subject, title, medium }));
        self.choose_file(FilePurpose::Export(output), false);
    }

    /// Draws in a job, behind a progress bar. Unless the user cancels, `then` gets the file or the
    /// cause of the failure.
    pub(super) fn draw(
        &mut self,
        picture: Picture,
        then: impl FnOnce(&mut Self, Result<Exported, Text>) + 'static,
    ) {
        let mut job = Some(Job::start(&self.ctx, Print(picture, Language::current())));
        let show = move |printed: &mut <Print as Task>::Output, ui: &mut Ui| {
            if let Some(result) = Job::finish(&mut job) {
                *printed = result;
                return Some(true);
            }
            let is_cancelled = |job: &Job<_>| widgets::progress(ui, job.progress(), tr!("Drawing"));
            job.as_ref().is_none_or(is_cancelled).then_some(false)
        };
        let decoded = |(bytes, warnings): (String, Vec<Text>)| Exported {
            bytes: STANDARD.decode(bytes).expect("the job wrote it"),
            warnings: warnings.into_iter().map(|it| Diagnostic::warning("picture", it)).collect(),
        };
        self.prompts.now(Prompt::form(
            tr!("Export"),
            WIDTH,
            Err(Text::EMPTY),
            show,
            move |printed, desk, _| {
                then(desk, printed.map(decoded));
            },
        ));
    }

    /// Suggests a level's name, or else its file's.
    fn title_for(&self, name: &str) -> Title {
        let name = name_or_stem(name, self.files.front().0.path());
        let text = shown_name(&name.chars().take(LONGEST_TITLE).collect::<String>()).to_string();
        Title { text, is_new: true }
    }
}

impl PictureOptions {
    fn has_title(self) -> bool {
        !self.is_bare || self.medium != PictureFormat::Png
    }

    fn show(&mut self, ui: &mut Ui) {
        let media = PictureFormat::ALL.map(|it| (it, Text::verbatim(it.name().to_uppercase())));
        widgets::row(ui, tr!("Format"), |ui| widgets::choice(ui, &mut self.medium, &media));
        ui.add_enabled_ui(self.medium == PictureFormat::Png, |ui| {
            let label = tr!("Only the board, with no title or coordinates");
            widgets::switch(ui, &mut self.is_bare, label)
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
