//! Asking the user for a file: through the system's dialog, or by a typed path.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::Context;

use super::desk::Next;
use super::opening::file_name;
use super::path_form::PathForm;
use super::prompts::Prompt;
use super::saving::format_in_place;
use super::{AnyDocument, Desk};
use crate::core::level::Kind;
use crate::files::{Export, Format};
use crate::ui::background::Job;
use crate::ui::commands::Command;
use crate::ui::shell::{Content, Shell};
use crate::ui::tabs::Tabs;

/// rfd answers a missing dialog just as it does Cancel, but no person cancels this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(600);

/// What a file is wanted for.
pub(super) enum Errand {
    Open,
    Pick(&'static Command),
    Save(Kind, Option<Next>),
    Export(Kind, Export),
    Write(String, Content),
}

impl Errand {
    pub fn writes(&self) -> bool {
        !matches!(self, Self::Open | Self::Pick(_))
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Open => "Open a level",
            Self::Pick(command) => command.label.trim_end_matches('…'),
            Self::Save(..) => "Save the level",
            Self::Export(..) | Self::Write(..) => "Export",
        }
    }

    /// A level always ends in `.json`. An export keeps any ending that the user gave it.
    fn with_ending(&self, path: PathBuf) -> PathBuf {
        let ending = match (self, path.extension()) {
            (Self::Save(..), given) if given.is_none_or(|it| !it.eq_ignore_ascii_case("json")) => {
                "json".into()
            }
            (Self::Export(_, format), None) => format.ending().into(),
            (Self::Write(name, _), None) => {
                Path::new(name).extension().map(OsString::from).unwrap_or_default()
            }
            _ => return path,
        };
        path.with_added_extension(ending)
    }
}

pub(super) enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

impl Desk {
    pub(super) fn choose_file(
        &mut self,
        errand: Errand,
        is_typed: bool,
        tabs: &mut Tabs,
        shell: &Shell,
    ) {
        let (folder, name) = self.suggestion(&errand, tabs);
        let form = PathForm::new(folder.clone(), &name);
        self.prompts.push_front(if self.has_file_dialogs && !is_typed {
            let job = system_dialog(&shell.ctx, &errand, &folder, &name);
            Prompt::SystemDialog { errand, job: Some(job), form }
        } else {
            Prompt::TypePath(errand, form)
        });
    }

    /// `is_confirmed` if the user has agreed to replace a file at exactly this path.
    pub(super) fn file_chosen(
        &mut self,
        errand: Errand,
        chosen: &Path,
        is_confirmed: bool,
        tabs: &mut Tabs,
        shell: &mut Shell,
    ) {
        let path =
            errand.with_ending(std::path::absolute(chosen).unwrap_or_else(|_| chosen.to_owned()));
        if errand.writes()
            && Kind::ALL.into_iter().any(|kind| is_protected(&path, tabs.document(kind)))
        {
            let text = "That file was imported, and writing over it could lose what else it holds. Choose another name.";
            self.prompts.push_front(Prompt::Error(
                format!("{} stays as it is", file_name(&path)),
                text.to_owned(),
            ));
        } else if errand.writes() && path.is_file() && !(is_confirmed && path == chosen) {
            self.prompts.push_front(Prompt::Replace(errand, path));
        } else {
            match errand {
                Errand::Open => self.open(&path),
                Errand::Pick(command) => shell.picked = Some((command, path)),
                Errand::Save(kind, next) => {
                    self.save_to(path, Format::Level, tabs.document(kind), next);
                }
                Errand::Export(kind, format) => {
                    self.export_to(path, tabs.document(kind).snapshot(), format);
                }
                Errand::Write(_, content) => self.stream_to(path, content),
            }
        }
    }

    /// The folder to start in, and the name to offer.
    fn suggestion(&self, errand: &Errand, tabs: &mut Tabs) -> (PathBuf, String) {
        let kind = match errand {
            Errand::Save(kind, _) | Errand::Export(kind, _) => *kind,
            _ => tabs.active.kind().unwrap_or(Kind::Snake),
        };
        let document = tabs.document(kind);
        let near = document.origin().map(|origin| &origin.path).into_iter().chain(&self.recent);
        let folder = near
            .filter_map(|path| path.parent())
            .find(|folder| folder.is_dir())
            .map(Path::to_owned);
        let folder = folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let named = |ending: &str| {
            let (stem, name) = (stem(document), format!("{}.{ending}", stem(document)));
            if is_protected(&folder.join(&name), document) {
                format!("{stem}-edited.{ending}")
            } else {
                name
            }
        };
        let name = match errand {
            Errand::Open | Errand::Pick(_) => String::new(),
            Errand::Save(..) => named("json"),
            Errand::Export(_, format) => named(format.ending()),
            Errand::Write(name, _) => name.clone(),
        };
        (folder, name)
    }
}

/// Whether `path` is the file that the document was imported from, under any of its names.
fn is_protected(path: &Path, document: &dyn AnyDocument) -> bool {
    let imported = document.origin().filter(|_| format_in_place(document).is_none());
    imported
        .and_then(|origin| Some(origin.path.canonicalize().ok()? == path.canonicalize().ok()?))
        .unwrap_or(false)
}

/// A level's name can be any text, so only its letters and digits reach a path.
fn stem(document: &dyn AnyDocument) -> String {
    if let Some(stem) = document.origin().and_then(|origin| origin.path.file_stem()) {
        return stem.to_string_lossy().into_owned();
    }
    let title = document.title().to_lowercase();
    let words: Vec<_> =
        title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "untitled".to_owned() } else { words.join("-") }
}

fn system_dialog(ctx: &Context, errand: &Errand, folder: &Path, name: &str) -> Job<Answer> {
    let (dialog, asked) = (
        rfd::AsyncFileDialog::new().set_title(errand.title()).set_directory(folder),
        Instant::now(),
    );
    // macOS wants a dialog started on the UI thread. Only the waiting moves off it.
    let answer: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> =
        if errand.writes() {
            Box::pin(dialog.set_file_name(name).save_file())
        } else {
            Box::pin(dialog.pick_file())
        };
    Job::spawn(ctx, move |_| match pollster::block_on(answer) {
        Some(file) => Answer::Chosen(file.path().to_owned()),
        None if asked.elapsed() < QUICKEST_CANCEL => Answer::NoDialog,
        None => Answer::Cancelled,
    })
}
