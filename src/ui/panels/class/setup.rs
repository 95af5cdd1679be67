//! What the user has given to be graded, and how.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::core::grading::{Confinement, GradeError};
use crate::core::words::printable;
use crate::files::hand_in::{Assignment, Game, HandIn, Program, find};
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
        Text::verbatim(printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()))
    }

    /// Only a task may call this. The result is never empty.
    pub fn hand_ins(&self, game: Game) -> Result<Vec<HandIn>, Text> {
        let assignment = Assignment { game, ..Assignment::default() };
        let found = find(&platform::given_entry(&self.paths)?, &assignment)?.hand_ins;
        if found.is_empty() { Err(assignment.game.nothing_found()) } else { Ok(found) }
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
