//! A temporary copy of a hand-in's program, which is all that a process may read of the class.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::core::grading::GradeError;
use crate::core::words::printable;
use crate::language::tr;

pub struct Workspace(TempDir);

impl Workspace {
    pub fn new() -> Result<Self, GradeError> {
        tempfile::tempdir().map(Self).map_err(cannot_copy)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes a file, and returns its absolute path.
    pub fn add(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, GradeError> {
        let path = self.path().join(name);
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
            super::process::without_starting_any(|| fs::write(&path, bytes))
        };
        write().map_err(cannot_copy)?;
        Ok(path)
    }

    /// Returns a tool's output with the files named as they are in the hand-in.
    pub fn shorten(&self, output: &[u8]) -> String {
        let prefix = format!("{}{}", self.path().display(), std::path::MAIN_SEPARATOR);
        String::from_utf8_lossy(output).replace(&prefix, "")
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
pub fn cannot_copy(error: io::Error) -> GradeError {
    GradeError::Cannot(tr!("cannot copy it to a temporary folder: {error}", error))
}

/// Returns the first lines of a tool's error output, made safe to show.
pub fn first_lines(log: &str) -> String {
    const SHOWN_LINES: usize = 12;
    const LONGEST: usize = 200;
    let shown = |line: &str| {
        printable(&line.replace('\t', "    ").chars().take(LONGEST).collect::<String>())
    };
    log.lines().take(SHOWN_LINES).map(shown).collect::<Vec<_>>().join("\n")
}
