//! Finds the students' programs that a path stands for.

use std::io;
use std::path::{Path, PathBuf};

use super::process::is_executable;
use crate::files::natural_order;
use crate::language::{Text, tr};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Submission {
    pub path: PathBuf,
    /// This is empty for an executable.
    pub sources: Vec<PathBuf>,
}

/// A folder is one program if its `.c` files have at most one `main` and no folder in it has
/// another. Otherwise it is a class: each `.c` file, executable and folder in it is a program.
pub fn submissions(path: &Path) -> Result<Vec<Submission>, Text> {
    let found = find(path).map_err(|error| tr!("cannot be read: {error}", error))?;
    if !found.is_empty() {
        Ok(found)
    } else if path.is_dir() {
        Err(tr!("the folder holds no `.c` file and no executable"))
    } else {
        Err(tr!("the file is neither a `.c` file nor an executable"))
    }
}

fn find(path: &Path) -> io::Result<Vec<Submission>> {
    if !path.metadata()?.is_dir() {
        return Ok(Vec::from_iter(of_file(path)));
    }
    let entries = entries(path)?;
    let sources: Vec<_> = entries.iter().filter(|it| is_source(it)).cloned().collect();
    let folders = entries.iter().filter(|it| it.is_dir()).map(|folder| of_folder(folder));
    let folders: Vec<_> = folders.filter(|it| !it.sources.is_empty()).collect();
    let inner = folders.iter().flat_map(|it| &it.sources);
    let mains = sources.iter().chain(inner).filter(|source| has_main(source)).count();
    if mains <= 1 && !sources.is_empty() {
        return Ok(vec![of_folder(path)]);
    }
    // An executable built from a source beside it is not another student's program.
    let is_built =
        |it: &Submission| it.sources.is_empty() && sources.contains(&it.path.with_extension("c"));
    let files = entries.iter().filter_map(|it| of_file(it)).filter(|it| !is_built(it));
    let mut class: Vec<_> = files.chain(folders).collect();
    class.sort_by_cached_key(|it| (natural_order(&it.path.to_string_lossy()), it.path.clone()));
    Ok(class)
}

fn of_file(path: &Path) -> Option<Submission> {
    let sources = Vec::from_iter(is_source(path).then(|| path.to_owned()));
    (!sources.is_empty() || is_executable(path)).then(|| Submission { path: path.into(), sources })
}

/// Sources one folder further down, as in `src`, are included too.
fn of_folder(path: &Path) -> Submission {
    let near = entries(path).unwrap_or_default();
    let far: Vec<_> = near.iter().flat_map(|it| entries(it).unwrap_or_default()).collect();
    let mut sources: Vec<_> = near.into_iter().chain(far).filter(|it| is_source(it)).collect();
    // A source that another includes would be defined twice.
    let included: Vec<_> = sources.iter().flat_map(|source| included_names(source)).collect();
    sources.retain(|source| !included.iter().any(|name| source.file_name() == name.file_name()));
    Submission { path: path.into(), sources }
}

/// Returns the names in a source's `#include "…"` lines.
fn included_names(source: &Path) -> Vec<PathBuf> {
    let name = |line: &str| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        rest.split('"').nth(1).map(PathBuf::from)
    };
    text_of(source).lines().filter_map(name).collect()
}

fn text_of(source: &Path) -> String {
    crate::files::decode(&crate::files::read_bytes(source).unwrap_or_default()).0.into_owned()
}

/// Lists a folder in sorted order, without hidden files.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn is_source(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("c"))
}

/// Returns whether `main(` stands outside a line comment, and not as the end of another name.
fn has_main(source: &Path) -> bool {
    text_of(source).lines().any(|line| {
        let code = line.split("//").next().unwrap_or(line);
        code.match_indices("main").any(|(at, word)| {
            !code[..at].ends_with(|it: char| it.is_alphanumeric() || it == '_')
                && code[at + word.len()..].trim_start().starts_with('(')
        })
    })
}
