//! A field for a file's path, for machines that have no file dialog.

use std::path::{Path, PathBuf};

use egui::{Id, TextEdit, Ui, vec2};

use super::file_purpose::FilePurpose;
use super::prompts::Prompt;
use crate::language::{Text, tr};
use crate::ui::platform::DialogKind;
use crate::ui::widgets::{self, dialog};

/// No system has longer paths, in characters.
const LONGEST: usize = 32_767;

struct PathForm {
    purpose: FilePurpose,
    /// A bare name is looked for here.
    folder: PathBuf,
    text: String,
    is_new: bool,
}

pub(super) fn prompt(purpose: FilePurpose, folder: PathBuf, name: &str) -> Prompt {
    let (title, text) = (purpose.title(), folder.join(name).to_string_lossy().into_owned());
    let form = PathForm { purpose, folder, text, is_new: true };
    Prompt::form(title, 560.0, form, PathForm::show, |form, desk, shell| {
        let path = form.path();
        desk.files_chosen(form.purpose, &[path], false, shell);
    })
}

impl PathForm {
    /// People paste paths in quotes, and start them with `~`.
    fn path(&self) -> PathBuf {
        let text = self.text.trim().trim_matches(['"', '\'']);
        match text.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.folder.join(text),
        }
    }

    fn show(&mut self, ui: &mut Ui) -> Option<bool> {
        let id = Id::unique("typed path");
        if self.is_new {
            widgets::focus_and_select(ui, id, &self.text);
        }
        let field =
            TextEdit::singleline(&mut self.text).id(id).char_limit(LONGEST).margin(vec2(8.0, 6.0));
        let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name(tr!("Path"));
        self.is_new &= ui.is_sizing_pass() || !field.has_focus();

        let obstacle = self.obstacle();
        let hint = tr!("Enter goes on with {path}", path = self.path().display());
        widgets::note(ui, obstacle.clone().unwrap_or(hint));
        let verb = if self.purpose.ending().is_some() { tr!("Save") } else { tr!("Open") };
        let answer = dialog::answers(ui, &[(true, verb), (false, tr!("Cancel"))]);
        if answer == Some(true) && obstacle.is_some() {
            field.request_focus();
            return None;
        }
        answer
    }

    fn obstacle(&self) -> Option<Text> {
        let path = self.path();
        let takes_folder = matches!(
            self.purpose,
            FilePurpose::Open
                | FilePurpose::Gather(_)
                | FilePurpose::Pick { wanted: DialogKind::Folder | DialogKind::Several, .. }
        );
        if path.is_dir() {
            (!takes_folder).then_some(tr!("Type a file's name, or a whole path."))
        } else if self.purpose.ending().is_some() {
            (!path.parent().is_some_and(Path::is_dir)).then_some(tr!("There is no such folder."))
        } else {
            (!path.exists()).then_some(tr!("There is no such file."))
        }
    }
}
