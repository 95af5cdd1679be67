//! The user's files.
#![allow(clippy::unused_async, reason = "a browser's disk has to be waited for")]

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::core::diagnostic::Diagnostic;
pub use crate::files::is_stream;
use crate::files::{self, Replaces, WriteError};
use crate::language::tr;
use crate::ui::platform::Delivery;

/// Returns whether a file of that length may be tried.
pub fn can_write(_bytes: u64) -> bool {
    true
}

/// A file's metadata, which hints at a change. Only the content decides.
#[derive(Clone, PartialEq)]
pub struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
    /// The inode reveals a replaced file where the clock is too coarse.
    #[cfg(unix)]
    inode: u64,
}

pub async fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some(Stamp {
        modified: metadata.modified().ok(),
        length: metadata.len(),
        #[cfg(unix)]
        inode: std::os::unix::fs::MetadataExt::ino(&metadata),
    })
}

pub async fn read(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    files::read_bytes(path)
}

/// Writes a whole file or nothing. A stream is refused, since it would keep none of the work.
pub async fn write(
    path: &Path,
    replaces: Replaces,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    if is_stream(path) {
        return Err(io::Error::other(tr!("that is a pipe or a device, and no file")).into());
    }
    files::write_over(path, replaces, fill)
}

/// Only the page writes through its dialog. Here a dialog gives a path, and touches no file.
pub async fn deliver(_name: &str, _bytes: &[u8], _kept: &[PathBuf]) -> io::Result<Delivery> {
    Err(io::ErrorKind::Unsupported.into())
}

/// The part of a path that means something to the user.
pub fn shown(path: &Path) -> &Path {
    path
}

/// Returns whether the last write to `path` became a download.
pub fn was_downloaded(_path: &Path) -> bool {
    false
}

/// Returns whether writing to `path` would replace something.
pub fn is_taken(path: &Path) -> bool {
    path.is_file()
}

/// Returns a path that is the same for all names of one file, as far as the system can tell.
pub fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// Returns a path that means the same in the next run.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// Returns the folder of the first of these files that still has one, or else the current folder.
pub fn folder_near<'a>(files: impl Iterator<Item = &'a PathBuf>) -> PathBuf {
    let near = files.filter_map(|path| path.parent()).find(|folder| folder.is_dir());
    near.map(Path::to_owned).or_else(|| std::env::current_dir().ok()).unwrap_or_default()
}

/// Returns the files in a folder that are not hidden, or else the path itself unless it is a
/// stream.
pub fn files_at(path: PathBuf) -> Vec<PathBuf> {
    let Ok(entries) = std::fs::read_dir(&path) else {
        return Some(path).filter(|path| !is_stream(path)).into_iter().collect();
    };
    let shown = entries.flatten().filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
    shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Only the page downloads.
pub fn download(_name: &str, _bytes: &[u8]) {}
