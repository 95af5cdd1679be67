//! Saves a class's table and pages, by the rule that the commands replace files by.

use std::io;
use std::path::{Path, PathBuf};

use egui::Ui;

use super::setup::name_of;
use super::{SAVE_FEEDBACK, SAVE_MARKS, SAVE_PAGES, is_chosen};
use crate::core::grading::Weights;
use crate::files::class::{self, Report, Row, Separator, feedback};
use crate::files::replace::{Destination, NewFile, Refusal};
use crate::language::{Argument, Language, Text, tr};
use crate::ui::background::Promise;
use crate::ui::commands::{Availability, Command};
use crate::ui::platform::{IS_BROWSER, disk};
use crate::ui::shell::{Request, Shell};
use crate::ui::widgets::{self, Tone};

#[derive(Clone, Copy, PartialEq, Eq)]
enum ClassFile {
    Table,
    Feedback,
    /// This is a folder, which the page gives as a zip.
    Pages,
}

impl ClassFile {
    fn command(self) -> &'static Command {
        match self {
            Self::Table => &SAVE_MARKS,
            Self::Feedback => &SAVE_FEEDBACK,
            Self::Pages => &SAVE_PAGES,
        }
    }

    fn name(self) -> String {
        match self {
            Self::Table => format!("{}.csv", tr!("a file's name" => "marks")),
            Self::Feedback => "feedback.zip".into(),
            Self::Pages => format!("{}.zip", tr!("a file's name" => "pages")),
        }
    }

    fn bytes<R: Report>(self, rows: &[Row<R>], weights: Option<Weights>) -> io::Result<Vec<u8>> {
        match self {
            Self::Table => Ok(class::csv(rows, weights, Separator::of_current_language()).into()),
            Self::Feedback => feedback::zip(rows, weights),
            Self::Pages => feedback::zip_of(class::pages(rows, weights, Path::new(""))),
        }
    }
}

#[derive(Clone)]
struct Target {
    file: ClassFile,
    path: PathBuf,
    is_forced: bool,
}

/// The error names the file that is refused.
type Written = Result<(), (PathBuf, Refusal)>;

impl Target {
    /// Writes no file unless all of them are allowed.
    fn write<R: Report>(&self, rows: &[Row<R>], weights: Option<Weights>) -> Written {
        let unwritable = |path: &Path, error| (path.to_owned(), Refusal::Unwritable(error));
        let new_rows: Vec<_> = rows.iter().map(|row| row.as_new(weights)).collect();
        let kind = match self.file {
            ClassFile::Table => NewFile::Grades(&new_rows),
            ClassFile::Feedback => NewFile::Feedback,
            ClassFile::Pages => NewFile::ReportPage,
        };
        let files = if self.file == ClassFile::Pages {
            let pages = class::pages(rows, weights, &self.path).into_iter();
            pages.map(|(name, page)| (self.path.join(name), page.into_bytes())).collect()
        } else {
            let bytes = self.file.bytes(rows, weights).map_err(|it| unwritable(&self.path, it))?;
            vec![(self.path.clone(), bytes)]
        };
        let permits = files.iter().map(|(path, _)| {
            Destination::open(path).permit(kind, self.is_forced).map_err(|it| (path.clone(), it))
        });
        for (permit, (path, bytes)) in permits.collect::<Result<Vec<_>, _>>()?.iter().zip(&files) {
            permit.write(bytes).map_err(|error| unwritable(path, error))?;
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Saving {
    writing: Vec<(Target, Option<Promise<Written>>)>,
    /// This write would lose something, as the text says.
    question: Option<(Target, Text)>,
    failure: Option<Text>,
}

impl Saving {
    /// Returns the paths that have just been written.
    pub fn commands<R: Report>(
        &mut self,
        shell: &mut Shell,
        availability: Availability,
        rows: &[Row<R>],
        weights: Option<Weights>,
    ) -> Vec<PathBuf> {
        // The rows that the question was about are gone.
        self.question.take_if(|_| availability.is_err());
        for file in [ClassFile::Table, ClassFile::Feedback, ClassFile::Pages] {
            let command = file.command();
            if shell.offer(command, availability) {
                match file {
                    _ if IS_BROWSER => match file.bytes(rows, weights) {
                        Ok(bytes) => disk::download(&file.name(), &bytes),
                        Err(error) => self.failure = Some(widgets::full_sentence(error.to_text())),
                    },
                    ClassFile::Pages => shell.request(Request::PickFolder(command)),
                    _ => shell.request(Request::PickNew(command, file.name())),
                }
            }
            if let Some(path) = shell.picked(command) {
                self.start(shell, Target { file, path, is_forced: false }, rows, weights);
            }
        }
        self.take_news(shell)
    }

    fn start<R: Report>(
        &mut self,
        shell: &Shell,
        target: Target,
        rows: &[Row<R>],
        weights: Option<Weights>,
    ) {
        let (wanted, rows) = (target.clone(), rows.to_vec());
        let language = Language::current();
        let promise = Promise::spawn(&shell.ctx, async move || {
            language.make_current();
            wanted.write(&rows, weights)
        });
        self.writing.push((target, Some(promise)));
        self.question = None;
        self.failure = None;
    }

    fn take_news(&mut self, shell: &mut Shell) -> Vec<PathBuf> {
        let mut saved = Vec::new();
        for (target, promise) in &mut self.writing {
            match Promise::finish(promise) {
                None => {}
                Some(Err(failure)) => self.failure = Some(failure.sentence()),
                Some(Ok(Ok(()))) => {
                    shell.notify(tr!("{name} is saved.", name = name_of(&target.path)));
                    saved.push(target.path.clone());
                }
                Some(Ok(Err((path, Refusal::WouldLose(cause))))) => {
                    let text =
                        tr!("{name} is not replaced: {cause}.", name = name_of(&path), cause);
                    self.question = Some((target.clone(), text));
                }
                Some(Ok(Err((path, Refusal::Unwritable(error))))) => {
                    let name = name_of(&path);
                    self.failure = Some(tr!("{name} cannot be written: {error}.", name, error));
                }
            }
        }
        self.writing.retain(|(_, promise)| promise.is_some());
        saved
    }

    /// Shows why the last file was not saved, if it was not.
    pub fn show<R: Report>(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        rows: &[Row<R>],
        weights: Option<Weights>,
    ) {
        if let Some(failure) = &self.failure {
            widgets::callout(ui, Tone::Error, failure);
        }
        let Some((target, text)) = self.question.clone() else { return };
        widgets::callout(ui, Tone::Warning, text);
        ui.columns_const(|[left, right]: &mut [Ui; 2]| {
            if is_chosen(left, tr!("Keep it")) {
                self.question = None;
            }
            if is_chosen(right, tr!("Replace")) {
                self.start(shell, Target { is_forced: true, ..target }, rows, weights);
            }
        });
    }
}
