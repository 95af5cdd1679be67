//! Tells students' programs from levels among the files that are opened, and passes them to a tab.

use std::path::{Path, PathBuf};

use super::Desk;
use crate::core::level::Kind;
use crate::files::hand_in::{Allowance, cobra_likeness};
use crate::files::{self, Choices, ImportError};
use crate::ui::background::Failure;
use crate::ui::commands::general;
use crate::ui::platform::{self, IS_BROWSER, disk};
use crate::ui::shell::Shell;

impl Desk {
    /// Opens what the user has named at once. C files, folders and zips are tested together, after
    /// the levels among them have been opened.
    pub fn open_all(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        let paths = paths.into_iter().map(|path| disk::absolute(&path));
        let (programs, levels): (Vec<_>, Vec<_>) = paths.partition(|path| may_be_program(path));
        for path in &levels {
            self.open_level(path);
        }
        if programs.is_empty() {
            return;
        }
        let paths = programs.clone();
        let work = async move || Ok::<_, Failure>(game_of(&paths).await);
        self.reader.run(work, move |desk, _, game| {
            let Ok(Some(game)) = game else {
                return programs.iter().for_each(|path| desk.open_level(path));
            };
            if let [only] = &programs[..] {
                desk.remember(only);
            }
            desk.opened_programs = Some((game, programs));
        });
    }

    /// It waits for the files of the last run, which would take the tab's place.
    pub(super) fn pass_on_programs(&mut self, shell: &mut Shell) {
        if !self.is_resuming()
            && let Some((game, paths)) = self.opened_programs.take()
        {
            self.files.show_game(game);
            shell.picked = Some((&general::OPEN, paths));
            shell.ctx.request_repaint();
        }
    }
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|it| endings.iter().any(|ending| it.eq_ignore_ascii_case(ending)))
}

fn may_be_program(path: &Path) -> bool {
    has_ending(path, &["c", "h", "zip"]) || disk::is_folder(path)
}

/// Returns the game whose tab tests these files, or `None` if they are to be read as levels.
async fn game_of(paths: &[PathBuf]) -> Option<Kind> {
    if !IS_BROWSER && is_mostly_prolog(paths) {
        return Some(Kind::Goto);
    }
    for path in paths {
        if !has_ending(path, &["c", "h"]) || !holds_maze(path).await {
            return Some(Kind::Cobra);
        }
    }
    None
}

fn is_mostly_prolog(paths: &[PathBuf]) -> bool {
    let Ok(given) = platform::given_entry(paths) else { return false };
    let files = given.list(&Allowance::for_class()).files;
    let count = |ending| files.iter().filter(|it| has_ending(&it.1.path, &[ending])).count();
    count("pl") > count("c")
}

/// A maze may be an array in a C file, which then shows no sign of the assignment.
async fn holds_maze(path: &Path) -> bool {
    let Ok(bytes) = disk::read(path).await else { return false };
    cobra_likeness(&bytes) == 0
        && match files::import_to_edit(&bytes, &Choices::default()) {
            Err(ImportError::Unreadable(problem)) => problem.code == "bad-array",
            _ => true,
        }
}
