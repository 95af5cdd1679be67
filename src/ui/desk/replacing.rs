//! Whether the file that the user has named for a save or an export may be replaced.

use std::path::{Path, PathBuf};

use super::prompts::Prompt;
use super::{Desk, file_name};
use crate::files::Replaces;
use crate::language::{Text, tr};
use crate::ui::platform::disk;

impl Desk {
    /// Calls `write`, unless the file is open here or the user wants to keep what it holds.
    pub(super) fn write_if_allowed(
        &mut self,
        path: PathBuf,
        replaces: Replaces,
        write: impl FnOnce(&mut Self, PathBuf, Replaces) + 'static,
    ) {
        if let Some(reason) = self.reason_to_keep(&path) {
            return self.refuse(&path, reason);
        }
        if replaces == Replaces::Anything || !disk::is_taken(&path) {
            return write(self, path, replaces);
        }
        let title = tr!("Replace {name}?", name = file_name(&path));
        let text = tr!("{path} already exists.", path = path.display());
        let prompt = Prompt::question(title, text).answer(tr!("Replace"), move |desk, _| {
            desk.write_if_allowed(path, Replaces::Anything, write);
        });
        self.prompts.now(prompt.dismissal(tr!("Cancel")));
    }

    /// Says why nothing else may be written over a file, if it is open here.
    pub(super) fn reason_to_keep(&self, path: &Path) -> Option<Text> {
        let identity = disk::identity(path);
        let holder = self.files.at(&identity).next()?;
        Some(if holder.origin_to_save_to().is_some() {
            tr!("That file is open here. Close it first, or choose another name.")
        } else {
            tr!(
                "That file was imported, and writing over it could lose what else it holds. Choose another name."
            )
        })
    }

    pub(super) fn refuse(&mut self, path: &Path, reason: Text) {
        let title = tr!("{name} stays as it is", name = file_name(path));
        self.prompts.now(Prompt::error(title, reason));
    }
}
