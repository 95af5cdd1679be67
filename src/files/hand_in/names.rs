//! What the names of files and folders tell.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Entry;
use crate::files::natural_order;

const MOODLE_MARK: &str = "_assignsubmission_";
/// These kinds of archive cannot be opened, but each is surely somebody's work.
const OTHER_ARCHIVES: [&str; 6] = ["rar", "7z", "tar", "gz", "tgz", "xz"];
const PROGRAM_ENDINGS: [&str; 8] = ["c", "pl", "pro", "prolog", "txt", "exe", "out", "zip"];
/// A program's parts and a course's tasks are called so, perhaps with a number. No student is.
const WORDS_OF_A_PROJECT: &str = "makefile cmakelists src include main snake cobra jogo game goto \
    solver caminho task tarefa lab week semana aula ex exercicio atividade trabalho tp hw";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    /// The hand-in's name, without its ending and without what Moodle adds.
    pub name: String,
    /// Moodle's number for the student in this assignment.
    pub id: Option<u64>,
    /// The hand-in's name with what Moodle adds, by which Moodle knows whose feedback a file is.
    pub folder: String,
}

impl Student {
    pub(super) fn of(entry: &Entry) -> Self {
        if let Some((student, _)) = Self::from_moodle(&entry.name) {
            return student;
        }
        let mut name = entry.name.as_str();
        // The dot in a folder such as `ann.north` starts no ending.
        while (entry.is_zip() || !entry.is_folder())
            && (PROGRAM_ENDINGS.contains(&&*ending(name)) || is_other_archive(name))
        {
            name = stem(name);
        }
        Self { name: name.into(), id: None, folder: name.into() }
    }

    /// Reads `NAME_101_assignsubmission_file`, and returns the file's name that may follow it.
    pub(super) fn from_moodle(name: &str) -> Option<(Self, &str)> {
        let (who, what) = name.split_once(MOODLE_MARK)?;
        let (student, id) = who.rsplit_once('_')?;
        let (plugin, file) = what.split_at(what.find(['_', '.']).unwrap_or(what.len()));
        let folder = if file == "_" { name.into() } else { format!("{who}{MOODLE_MARK}{plugin}") };
        let student = Self { name: student.into(), id: Some(id.parse().ok()?), folder };
        Some((student, file.strip_prefix('_').unwrap_or_default()))
    }

    /// The name, with the id that tells two students of one name apart.
    pub fn label(&self) -> String {
        self.id.map_or_else(|| self.name.clone(), |id| format!("{} ({id})", self.name))
    }
}

/// What follows the last dot, in small letters.
pub fn ending(name: &str) -> String {
    name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default()
}

pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn is_other_archive(name: &str) -> bool {
    OTHER_ARCHIVES.contains(&&*ending(name))
}

pub fn is_part_of_a_project(name: &str) -> bool {
    let name = without_accents(stem(name)).to_lowercase();
    let word = name.trim_end_matches(|it: char| it.is_ascii_digit() || " -_".contains(it));
    WORDS_OF_A_PROJECT.split_whitespace().any(|it| it == word)
}

/// Puts `Álvaro` beside `Alice`, and `group2` before `group10`.
pub fn sorting_key(name: &str) -> Vec<(usize, String)> {
    natural_order(&without_accents(name))
}

fn without_accents(name: &str) -> String {
    name.nfd().filter(|&it| !is_combining_mark(it)).collect()
}
