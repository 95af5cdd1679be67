//! Finds each student's program in what a class hands in: folders, zips and loose files.
//!
//! A [`HandIn`] holds its files' bytes, so whoever grades it needs no disk, and a program that is
//! run outside is shown a copy of those files and nothing else.

mod choose;
mod class;
mod names;
mod outline;
#[cfg(test)]
mod tests;
mod tree;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use class::{Found, find};
pub use names::Student;
pub use outline::cobra_likeness;
pub use tree::{Allowance, Entry};

pub use crate::c::{Source, SourceFile as File};
use crate::language::{Text, tr};

/// What to look for.
#[derive(Debug, Clone, Default)]
pub struct Assignment {
    pub game: Game,
    /// The folder inside each hand-in that holds this assignment.
    pub task: Option<String>,
    /// The grader's own files, which are nobody's hand-in even if they lie in the class's folder.
    pub skipped: Vec<PathBuf>,
}

#[derive(Debug, Clone, Default)]
pub enum Game {
    /// A program in C, or an executable.
    #[default]
    Cobra,
    /// A Prolog file that defines this predicate.
    Goto { predicate: String },
}

impl Game {
    /// Says that a hand-in has nothing to grade.
    pub fn nothing_found(&self) -> Text {
        match self {
            Self::Cobra => tr!("it holds no `.c` file and no executable"),
            Self::Goto { .. } => tr!("it holds no `.pl` file"),
        }
    }
}

/// All that one student has handed in.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct HandIn {
    /// It may lead into a zip, as in `class.zip/ann`.
    pub path: PathBuf,
    pub student: Student,
    pub program: Option<Program>,
    /// Where the choice of files is in doubt, and what could not be read.
    pub notes: Vec<Text>,
    /// A part could not be read, so a missing program may not be the student's fault.
    pub is_partly_unread: bool,
}

impl HandIn {
    /// The files that were taken as the program.
    pub fn files(&self) -> impl Iterator<Item = &File> {
        let (first, second) = match &self.program {
            Some(Program::Source(source)) => (&source.units[..], &source.included[..]),
            Some(Program::Executable(file)) => (std::slice::from_ref(file), &[][..]),
            None => (&[][..], &[][..]),
        };
        first.iter().chain(second)
    }

    pub fn file_names(&self) -> Vec<&str> {
        self.files().map(|file| file.name.as_str()).collect()
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Program {
    Source(Source),
    Executable(File),
}
