//! A field for a file's path, for machines that have no file dialog.

use std::path::PathBuf;

use egui::{Id, TextEdit, Ui, vec2};

use crate::language::{Text, tr};
use crate::ui::widgets::{self, dialog};

/// No system has longer paths, in characters.
const LONGEST: usize = 32_767;

pub(super) struct PathForm {
    /// Where a bare name is looked for.
    folder: PathBuf,
    text: String,
    is_new: bool,
}

impl PathForm {
    pub fn new(folder: PathBuf, name: &str) -> Self {
        Self { text: folder.join(name).to_string_lossy().into_owned(), folder, is_new: true }
    }

    /// People paste paths in quotes, and start them with `~`.
    pub fn path(&self) -> PathBuf {
        let text = self.text.trim().trim_matches(['"', '\'']);
        match text.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.folder.join(text),
        }
    }

    /// Gives true to go on with [`Self::path`], and false to cancel.
    pub fn show(&mut self, ui: &mut Ui, is_for_writing: bool, takes_folder: bool) -> Option<bool> {
        let id = Id::unique("typed path");
        if self.is_new {
            widgets::focus_and_select(ui, id, &self.text);
        }
        let field =
            TextEdit::singleline(&mut self.text).id(id).char_limit(LONGEST).margin(vec2(8.0, 6.0));
        let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name(tr!("Path"));
        self.is_new &= ui.is_sizing_pass() || !field.has_focus();

        let obstacle =
            self.obstacle(is_for_writing).filter(|_| !(takes_folder && self.path().is_dir()));
        widgets::note(
            ui,
            obstacle
                .clone()
                .unwrap_or_else(|| tr!("Enter goes on with {path}", path = self.path().display())),
        );
        let answer = dialog::answers(
            ui,
            &[
                (true, if is_for_writing { tr!("Save") } else { tr!("Open") }),
                (false, tr!("Cancel")),
            ],
        );
        if answer == Some(true) && obstacle.is_some() {
            field.request_focus();
            return None;
        }
        answer
    }

    fn obstacle(&self, is_for_writing: bool) -> Option<Text> {
        let path = self.path();
        if path.is_dir() {
            Some(tr!("Type a file's name, or a whole path."))
        } else if is_for_writing {
            path.parent()
                .is_none_or(|folder| !folder.is_dir())
                .then_some(tr!("There is no such folder."))
        } else {
            (!path.exists()).then_some(tr!("There is no such file."))
        }
    }
}
