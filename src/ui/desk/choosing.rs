//! Asking the user for a file, through the system's dialog or by a typed path.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::closing::Next;
use super::path_form::PathForm;
use super::prompts::{Prompt, nothing};
use super::saving::Save;
use super::{Desk, DocId, Start, Then, file_name};
use crate::core::level;
use crate::files::picture::{Moment, Picture, Subject};
use crate::files::{self, Export, Format, Replaces};
use crate::language::{Text, tr};
use crate::ui::commands::Command;
use crate::ui::document::next_revision;
use crate::ui::platform::{FileAnswer, FileQuestion, IS_BROWSER, Wanted, disk};
use crate::ui::shell::{Content, FileName, Request, Shell};

/// What a file is wanted for.
#[derive(Clone)]
pub(super) enum FilePurpose {
    Open,
    Pick {
        id: DocId,
        command: &'static Command,
        is_folder: bool,
    },
    /// Levels for a pack or, from a folder, for a new one.
    Gather(Option<DocId>),
    Save(DocId, Option<Next>),
    Export(Box<level::Content>, Export),
    Print(Arc<Picture>),
    Write(FileName, Content),
}

impl FilePurpose {
    fn title(&self) -> Text {
        match self {
            Self::Open => tr!("Open levels"),
            Self::Pick { command, .. } => command.label.clone(),
            Self::Gather(Some(_)) => tr!("Add levels"),
            Self::Gather(None) => tr!("New pack from a folder"),
            Self::Save(..) => tr!("Save the level"),
            Self::Export(..) | Self::Print(_) | Self::Write(..) => tr!("Export"),
        }
    }

    /// That of the file to write, or `None` for one to read.
    fn ending(&self) -> Option<&str> {
        match self {
            Self::Open | Self::Pick { .. } | Self::Gather(_) => None,
            Self::Save(..) => Some("json"),
            Self::Export(_, format) => Some(format.ending()),
            Self::Print(picture) => Some(picture.medium.name()),
            Self::Write(FileName::Ending(ending), _) => Some(ending),
            Self::Write(FileName::Whole(name), _) => name.rsplit('.').next(),
        }
    }

    /// A name for the file that keeps it apart from the level's other pictures.
    fn stem(&self, stem: String) -> String {
        let Self::Print(picture) = self else { return stem };
        match &picture.subject {
            Subject::Level { with_answer: true, .. } => tr!("{stem}-answer", stem).into(),
            Subject::Sheet { with_answers: true, .. } => tr!("{stem}-key", stem).into(),
            Subject::Steps(_, moments) => match moments[..] {
                [Moment { step, pointer_step: None }] => format!("{stem}-{step}"),
                [Moment { step, pointer_step: Some(index) }] => {
                    format!("{stem}-{step}-{}", index + 1)
                }
                _ => stem,
            },
            _ => stem,
        }
    }

    /// A level always ends in `.json`. An export keeps any ending that the user gave it.
    fn with_ending(&self, path: PathBuf) -> PathBuf {
        let is_fit =
            |it: &OsStr| !matches!(self, Self::Save(..)) || it.eq_ignore_ascii_case("json");
        match self.ending() {
            Some(ending) if !path.extension().is_some_and(is_fit) => {
                path.with_added_extension(ending)
            }
            _ => path,
        }
    }
}

impl Desk {
    pub fn serve(&mut self, request: Request, shell: &mut Shell) {
        let purpose = match request {
            Request::Write { name, content } => FilePurpose::Write(name, content),
            Request::Picture(picture) => return self.ask_for_picture(&picture.0.name, picture.1),
            Request::Slides(run) => return self.ask_for_slides(run.0, run.1),
            Request::GoToStep(step) => return self.go_to_step(step, shell),
            Request::Open(pack) => {
                self.files.add_content(level::Content::Pack(*pack), Start::Packed);
                return;
            }
            Request::Pick(command) | Request::PickFolder(command) => {
                let is_folder = matches!(request, Request::PickFolder(_));
                FilePurpose::Pick { id: self.files.foremost(None).0.id, command, is_folder }
            }
        };
        self.choose_file(purpose, false, shell);
    }

    pub(super) fn choose_file(&mut self, purpose: FilePurpose, is_typed: bool, shell: &mut Shell) {
        let (folder, name) = self.suggestion(&purpose);
        let typed = typed_path(purpose.clone(), PathForm::new(folder.clone(), &name));
        let (title, number) = (purpose.title(), next_revision());
        let wanted = match purpose {
            FilePurpose::Open | FilePurpose::Gather(Some(_)) => Wanted::Several,
            FilePurpose::Gather(None) | FilePurpose::Pick { is_folder: true, .. } => Wanted::Folder,
            FilePurpose::Pick { .. } => Wanted::One,
            _ => Wanted::New(name.clone()),
        };
        let instead = typed_path(purpose.clone(), PathForm::new(folder.clone(), &name));
        let then = move |answer| -> Then {
            Box::new(move |desk, shell| desk.on_dialog(number, purpose, answer, instead, shell))
        };
        let question = FileQuestion { title: title.to_string(), folder, wanted };
        if is_typed || !self.dialogs.ask(&shell.ctx, question, then) {
            return self.prompts.now(typed);
        }
        let mut waiting =
            Prompt::question(title, tr!("Choose the file in the dialog that has opened."));
        if !IS_BROWSER {
            waiting = waiting.answer(tr!("Type a path instead"), move |desk, _| {
                desk.prompts.now(typed.beside_dialog(number));
            });
        }
        self.prompts.now(waiting.dismissal(tr!("Cancel")).beside_dialog(number));
    }

    fn on_dialog(
        &mut self,
        number: u64,
        mut purpose: FilePurpose,
        answer: FileAnswer,
        typed: Prompt,
        shell: &mut Shell,
    ) {
        let was_awaited = self.prompts.withdraw_beside_dialog(number);
        if let (FilePurpose::Save(_, next), false) = (&mut purpose, was_awaited) {
            // The file is still saved, but Cancel has called off the closing.
            *next = None;
        }
        match answer {
            FileAnswer::Chosen(paths) if let FilePurpose::Gather(pack) = purpose => {
                self.gather(pack, paths);
            }
            FileAnswer::Chosen(paths) => {
                for path in paths {
                    self.file_chosen(purpose.clone(), &path, true, shell);
                }
            }
            FileAnswer::NoDialog if IS_BROWSER => {
                shell.notify(tr!("The browser gave no file. Try again, or drop one on the page."));
            }
            FileAnswer::NoDialog if was_awaited => self.prompts.now(typed),
            FileAnswer::NoDialog => {}
        }
    }

    /// `is_confirmed` if the user has agreed to replace a file at exactly this path.
    fn file_chosen(
        &mut self,
        purpose: FilePurpose,
        chosen: &Path,
        is_confirmed: bool,
        shell: &mut Shell,
    ) {
        let path = purpose.with_ending(disk::absolute(chosen));
        let name = file_name(&path);
        let is_confirmed = is_confirmed && path == chosen;
        let replaces = if is_confirmed { Replaces::Anything } else { Replaces::Nothing };
        let identity = disk::identity(&path);
        let holder = self.files.at(&identity).next().filter(|_| purpose.ending().is_some());
        let holder = holder.map(|file| (file.id, file.origin_to_save_to().is_some()));
        if matches!(
            purpose,
            FilePurpose::Export(..) | FilePurpose::Print(_) | FilePurpose::Write(..)
        ) {
            self.last_export = Some((self.files.front().0.id, path.clone()));
        }
        let refuse = |text| Prompt::error(tr!("{name} stays as it is", name), text);
        match (purpose, holder) {
            (FilePurpose::Open, _) => self.open(&path),
            (FilePurpose::Gather(pack), _) => self.gather(pack, vec![path]),
            (FilePurpose::Pick { id, command, .. }, _) if self.files.get(id).is_some() => {
                self.files.show(id);
                shell.picked = Some((command, path));
            }
            (FilePurpose::Pick { id, .. } | FilePurpose::Save(id, _), _) if self.files.get(id).is_none() => {
                self.prompts.now(refuse(tr!("The level that this dialog was for has been closed.")));
            }
            (FilePurpose::Save(id, next), Some((own, true))) if id == own => self.save(id, next, shell),
            (_, Some((_, true))) => {
                let text = tr!("That file is open here. Close it first, or choose another name.");
                self.prompts.now(refuse(text));
            }
            (_, Some((_, false))) => self.prompts.now(refuse(tr!(
                "That file was imported, and writing over it could lose what else it holds. Choose another name."
            ))),
            (purpose, None) if !is_confirmed && disk::is_taken(&path) => {
                let text = tr!("{path} already exists.", path = path.display());
                let prompt = Prompt::question(tr!("Replace {name}?", name), text).answer(
                    tr!("Replace"),
                    move |desk, shell| desk.file_chosen(purpose, &path, true, shell),
                );
                self.prompts.now(prompt.dismissal(tr!("Cancel")));
            }
            (FilePurpose::Save(id, next), None) => {
                self.write(Save { id, path, format: Format::Level, replaces, next });
            }
            (FilePurpose::Export(level, format), None) => {
                self.export(path, replaces, move || files::export_content(&level, format));
            }
            (FilePurpose::Print(picture), None) => {
                self.print(path, replaces, Arc::unwrap_or_clone(picture), shell);
            }
            (FilePurpose::Write(_, content), None) => self.stream(path, replaces, content),
            (FilePurpose::Pick { .. }, None) => {}
        }
    }

    /// The folder to start in, and the name to offer.
    fn suggestion(&self, purpose: &FilePurpose) -> (PathBuf, String) {
        let saved = if let FilePurpose::Save(id, _) = purpose { self.files.get(*id) } else { None };
        let file = saved.unwrap_or_else(|| self.files.front().0);
        let own = file.origin().map(|origin| &origin.path);
        let exported = self.last_export.as_ref().filter(|(id, _)| *id == file.id).map(|it| &it.1);
        let is_export = saved.is_none() && purpose.ending().is_some();
        let near = if is_export { [exported, own] } else { [own, exported] };
        let folder = disk::folder_near(near.into_iter().flatten().chain(&self.recent));
        let name = match (purpose, purpose.ending()) {
            (FilePurpose::Write(FileName::Whole(name), _), _) => name.clone(),
            (_, None) => String::new(),
            (_, Some(ending)) => {
                let stem = purpose.stem(file.stem());
                let is_own = own == Some(&folder.join(format!("{stem}.{ending}")));
                let may_replace = saved.is_some_and(|file| file.origin_to_save_to().is_some());
                let stem =
                    if is_own && !may_replace { tr!("{stem}-edited", stem).into() } else { stem };
                format!("{stem}.{ending}")
            }
        };
        (folder, name)
    }
}

fn typed_path(purpose: FilePurpose, mut form: PathForm) -> Prompt {
    Prompt::form(purpose.title(), 560.0, move |ui| {
        let takes_folder =
            matches!(purpose, FilePurpose::Gather(_) | FilePurpose::Pick { is_folder: true, .. });
        if !form.show(ui, purpose.ending().is_some(), takes_folder)? {
            return Some(nothing());
        }
        let (purpose, path) = (purpose.clone(), form.path());
        Some(Box::new(move |desk, shell| desk.file_chosen(purpose, &path, false, shell)))
    })
}
