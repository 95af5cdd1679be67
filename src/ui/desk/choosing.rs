//! Asking the user for a file, through the system's dialog or by a typed path.

use std::path::PathBuf;

use super::file_purpose::{FilePurpose, Output};
use super::path_form;
use super::prompts::{Prompt, Topic};
use super::{Desk, Start};
use crate::core::level;
use crate::files::Replaces;
use crate::language::tr;
use crate::ui::document::next_revision;
use crate::ui::platform::{DialogKind, FileAnswer, FileQuestion, IS_BROWSER, disk};
use crate::ui::shell::{FileName, Request, Shell};

impl Desk {
    pub fn serve(&mut self, request: Request, shell: &mut Shell) {
        let id = self.files.foremost(None).0.id;
        let pick = |command, wanted| FilePurpose::Pick { id, command, wanted };
        let purpose = match request {
            Request::Write { name, content } => FilePurpose::Export(Output::Stream(name, content)),
            Request::Picture(picture) => return self.ask_for_picture(&picture.0.name, picture.1),
            Request::Slides(header, form) => return self.ask_for_slides(&header.name, form),
            Request::GoToStep(step) => return self.go_to_step(step, shell),
            Request::AddLevel(level) => return self.add_level(*level),
            Request::Open(content) => {
                let is_pack = matches!(*content, level::Content::Pack(_));
                self.files.add_content(*content, if is_pack { Start::Packed } else { Start::New });
                return;
            }
            Request::Pick(command) => pick(command, DialogKind::One),
            Request::PickSeveral(command) => pick(command, DialogKind::Several),
            Request::PickNew(command, name) => pick(command, DialogKind::New(name)),
            Request::PickFolder(command) => pick(command, DialogKind::Folder),
        };
        self.choose_file(purpose, false);
    }

    pub(super) fn choose_file(&mut self, mut purpose: FilePurpose, is_typed: bool) {
        let (folder, name) = self.suggestion(&purpose);
        let wanted = match purpose {
            FilePurpose::Open | FilePurpose::Gather(Some(_)) => DialogKind::Several,
            // The page reads a folder only for a job.
            FilePurpose::Gather(None) if IS_BROWSER => DialogKind::Several,
            FilePurpose::Gather(None) => DialogKind::Folder,
            FilePurpose::Pick { ref wanted, .. } => wanted.clone(),
            FilePurpose::Save(id, next) if IS_BROWSER => return self.save_in_page(id, next, name),
            FilePurpose::Export(output) if IS_BROWSER => return self.export_in_page(output, name),
            FilePurpose::Save(..) | FilePurpose::Export(_) => DialogKind::New(name.clone()),
        };
        let typed_path = || path_form::prompt(purpose.clone(), folder.clone(), &name);
        let Some(dialog) = self.file_dialog.clone().filter(|_| !is_typed) else {
            return self.prompts.now(typed_path());
        };
        let (topic, title) = (Topic::Dialog(next_revision()), purpose.title());
        let (typed_instead, typed_after_failure) = (typed_path().about(topic), typed_path());
        let answer = dialog(FileQuestion { title: title.to_string(), folder, wanted });
        self.after_dialog(answer, move |desk, shell, answer| {
            let was_awaited = desk.prompts.withdraw(|it| it == topic);
            if !was_awaited && let FilePurpose::Save(_, next) = &mut purpose {
                // The file is still saved, but Cancel has called off the closing.
                *next = None;
            }
            match answer {
                FileAnswer::Chosen(paths) => desk.files_chosen(purpose, &paths, true, shell),
                FileAnswer::NoDialog if IS_BROWSER => shell
                    .notify(tr!("The browser gave no file. Try again, or drop one on the page.")),
                FileAnswer::NoDialog if was_awaited => desk.prompts.now(typed_after_failure),
                FileAnswer::NoDialog => {}
            }
        });
        let mut waiting =
            Prompt::question(title, tr!("Choose the file in the dialog that has opened."));
        if !IS_BROWSER {
            let label = tr!("Type a path instead");
            waiting = waiting.answer(label, |desk, _| desk.prompts.now(typed_instead));
        }
        self.prompts.now(waiting.dismissal(tr!("Cancel")).about(topic));
    }

    /// Hands the files to whatever wanted them. `is_confirmed` says that the user has agreed to
    /// replace a file at exactly the chosen path.
    pub(super) fn files_chosen(
        &mut self,
        purpose: FilePurpose,
        paths: &[PathBuf],
        is_confirmed: bool,
        shell: &mut Shell,
    ) {
        let Some(chosen) = paths.first().cloned() else { return };
        let paths: Vec<_> = paths.iter().map(|path| disk::absolute(path)).collect();
        let path = purpose.with_ending(paths[0].clone());
        let replaces =
            if is_confirmed && path == chosen { Replaces::Anything } else { Replaces::Nothing };
        match purpose {
            FilePurpose::Open => self.open_all(paths),
            FilePurpose::Gather(pack) => self.gather(pack, paths),
            FilePurpose::Pick { id, .. } | FilePurpose::Save(id, _)
                if self.files.get(id).is_none() =>
            {
                self.refuse(&path, tr!("The level that this dialog was for has been closed."));
            }
            FilePurpose::Pick { id, command, .. } => {
                self.files.show(id);
                shell.picked = Some((command, paths));
            }
            FilePurpose::Save(id, next) => self.save_as(id, next, path, replaces, shell),
            FilePurpose::Export(output) => self.export_as(output, path, replaces),
        }
    }

    /// Gives the folder to start in, and the name to offer.
    fn suggestion(&self, purpose: &FilePurpose) -> (PathBuf, String) {
        let saved = if let FilePurpose::Save(id, _) = purpose { self.files.get(*id) } else { None };
        let file = saved.unwrap_or_else(|| self.files.front().0);
        let own = file.origin().map(|origin| &origin.path);
        let exported = self.last_export.as_ref().filter(|(id, _)| *id == file.id).map(|it| &it.1);
        let is_export = matches!(purpose, FilePurpose::Export(_));
        let near = if is_export { [exported, own] } else { [own, exported] };
        let folder = disk::folder_near(near.into_iter().flatten().chain(&self.recent));
        let Some(ending) = purpose.ending() else { return (folder, String::new()) };
        let stem = match purpose {
            FilePurpose::Export(Output::Stream(FileName::Whole(name), _))
            | FilePurpose::Pick { wanted: DialogKind::New(name), .. } => {
                return (folder, name.clone());
            }
            FilePurpose::Export(output) => output.stem(file.stem()),
            _ => file.stem(),
        };
        let is_own = own == Some(&folder.join(format!("{stem}.{ending}")));
        let may_replace = saved.is_some_and(|file| file.origin_to_save_to().is_some());
        let stem = if is_own && !may_replace { tr!("{stem}-edited", stem).into() } else { stem };
        (folder, format!("{stem}.{ending}"))
    }
}
