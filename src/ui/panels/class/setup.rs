//! What the user has given to be graded, and how.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Options;
use crate::core::grading::{Confinement, GradeError};
use crate::core::words::printable;
use crate::files::hand_in::{Allowance, Assignment, Entry, Found, Game, HandIn, Program, find};
use crate::language::{Text, tr};
use crate::ui::commands::{Command, general};
use crate::ui::platform;
use crate::ui::shell::Shell;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// These are files, folders and zips.
    pub paths: Vec<PathBuf>,
    /// Leave to run unconfined holds only for these paths.
    pub confinement: Confinement,
    /// Opening or dropping something is no request to run an executable that it holds.
    pub may_run_executables: bool,
    pub options: Options,
    /// The class's own table and pages may lie in its folder, and are nobody's hand-in.
    pub saved: Vec<PathBuf>,
}

impl Setup {
    /// Takes the programs that were opened, or that were chosen for one of the tab's `commands`.
    pub fn arrived(shell: &mut Shell, commands: &[&Command]) -> Option<Self> {
        let chosen = commands.iter().find_map(|command| shell.all_picked(command));
        let may_run_executables = chosen.is_some();
        let paths = chosen.or_else(|| shell.all_picked(&general::OPEN))?;
        Some(Self { paths, may_run_executables, ..Self::default() })
    }

    pub fn title(&self) -> Text {
        let [path] = &self.paths[..] else {
            return tr!("{n} file" | "{n} files" % self.paths.len());
        };
        name_of(path)
    }

    /// Lists what a task must be able to read.
    pub fn files(&self) -> Vec<PathBuf> {
        let tests = self.options.tests.iter().filter(|it| !self.paths.contains(it));
        self.paths.iter().chain(tests).cloned().collect()
    }

    /// Only a task may call this. It finds at least one hand-in.
    pub fn find(&self, game: Game) -> Result<Found, Text> {
        let task = self.options.task.trim();
        let task = (!task.is_empty()).then(|| task.to_owned());
        let skipped = self.saved.iter().chain(&self.options.tests).cloned().collect();
        let assignment = Assignment { game, task, skipped };
        let found = find(&platform::given_entry(&self.paths)?, &assignment)?;
        if found.hand_ins.is_empty() { Err(assignment.game.nothing_found()) } else { Ok(found) }
    }

    /// Returns whether it is one folder or zip with scripts to test by. Only a task may call this.
    pub fn holds_tests(&self) -> bool {
        let is_test = |name: &str| name.to_lowercase().ends_with(".in");
        let has_tests = |entry: Entry| {
            entry.is_folder()
                && entry.list(&Allowance::for_class()).files.iter().any(|it| is_test(&it.0))
        };
        self.paths.len() == 1 && platform::given_entry(&self.paths).is_ok_and(has_tests)
    }

    /// Returns the hand-in's program, if it may be run.
    pub fn program<'a>(&self, hand_in: &'a HandIn) -> Result<&'a Program, GradeError> {
        match hand_in.program.as_ref().ok_or(GradeError::NoProgram)? {
            Program::Executable(_) if !self.may_run_executables => Err(GradeError::Cannot(tr!(
                "it is an executable, which runs only if you choose to run it"
            ))),
            program => Ok(program),
        }
    }
}

pub fn name_of(path: &Path) -> Text {
    Text::verbatim(printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()))
}

/// Moodle's own names are too long to show.
pub fn name_of_student(hand_in: &HandIn) -> Text {
    match hand_in.student.id {
        Some(_) => Text::verbatim(printable(&hand_in.student.name)),
        None => name_of(&hand_in.path),
    }
}
