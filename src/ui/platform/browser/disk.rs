//! The files that the user has handed to the page, on the small disk of `page/disk.js`.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use js_sys::Uint8Array;
use serde::Deserialize;

use super::host;
use crate::core::diagnostic::Diagnostic;
use crate::core::digest::Digest;
use crate::core::limits::MAX_FILE_BYTES;
use crate::files::{self, Replaces, WriteError};
use crate::ui::platform::Delivery;

/// A file is made in memory, while the page stands still.
pub fn can_write(bytes: u64) -> bool {
    bytes <= 256 << 20
}

/// The page is given no pipes and no devices.
pub fn is_stream(_path: &Path) -> bool {
    false
}

/// A file's metadata, which hints at a change. Only the content decides.
#[derive(Clone, PartialEq)]
pub struct Stamp(String);

pub async fn stamp(path: &Path) -> Option<Stamp> {
    host::stamp_of(&path.to_string_lossy()).await.ok()?.as_string().map(Stamp)
}

pub async fn read(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let bytes = start_of(path).await.map_err(|error| files::unreadable(&error))?;
    files::read_stream(&bytes[..], bytes.len())
}

/// Reads a file up to one byte past the limit, which is enough to tell that it is too large.
async fn start_of(path: &Path) -> io::Result<Vec<u8>> {
    let bytes = host::read_file(&path.to_string_lossy(), MAX_FILE_BYTES + 1).await;
    Ok(Uint8Array::from(bytes.map_err(host::io_error)?).to_vec())
}

/// Writes a whole file or nothing: in its place where the browser allows it, else as a download.
pub async fn write(
    path: &Path,
    replaces: Replaces,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    let name = path.to_string_lossy();
    // Permission must be asked for first, while the user's click still counts.
    let is_allowed = host::ask_to_write(&name).await.is_truthy();
    let mut bytes = Vec::new();
    fill(&mut bytes)?;
    if replaces != Replaces::Anything {
        match start_of(path).await.map(|old| Digest::of(&old)) {
            Ok(found) if replaces != Replaces::Only(found) => {
                return Err(WriteError::Changed(found));
            }
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
    }
    let written = host::write_file(&name, bytes[..].into(), is_allowed).await;
    Ok(written.map_err(host::io_error)?)
}

/// Asks where to put `bytes` and writes them there, unless that is one of the `kept` files. Where
/// the browser has no save dialog, they are downloaded under `name`.
pub async fn deliver(name: &str, bytes: &[u8], kept: &[PathBuf]) -> io::Result<Delivery> {
    /// `Outcome` in `page/saving.js`.
    #[derive(Deserialize)]
    enum Outcome {
        Written(PathBuf),
        PutBack(PathBuf, Option<String>),
        LeftEmpty(PathBuf, String),
        NeedsClick,
        Cancelled,
    }
    let kept = kept.iter().map(|path| path.to_string_lossy().into_owned()).collect();
    let outcome = host::deliver(name, bytes.into(), kept).await.map_err(host::io_error)?;
    let error = |words: String| host::io_error(words.into());
    Ok(match serde_json::from_str(&host::describe(&outcome))? {
        Outcome::Written(path) => Delivery::Written(path),
        Outcome::PutBack(path, cause) => Delivery::PutBack(path, cause.map(error)),
        Outcome::LeftEmpty(path, cause) => Delivery::LeftEmpty(path, error(cause)),
        Outcome::NeedsClick => Delivery::NeedsClick,
        Outcome::Cancelled => Delivery::Cancelled,
    })
}

/// The part of a path that means something to the user. The numbered folders, which keep files of
/// one name apart, are the page's own.
pub fn shown(path: &Path) -> &Path {
    path.file_name().map_or(path, Path::new)
}

/// Returns whether the last write to `path` became a download.
pub fn was_downloaded(path: &Path) -> bool {
    host::was_downloaded(&path.to_string_lossy())
}

/// `write` does its own check, and a download replaces nothing.
pub fn is_taken(_path: &Path) -> bool {
    false
}

/// Each file has one path here.
pub fn identity(path: &Path) -> PathBuf {
    path.to_owned()
}

pub fn absolute(path: &Path) -> PathBuf {
    path.to_owned()
}

/// The browser chooses the folder that its dialog starts in, so this is only the first file's.
pub fn folder_near<'a>(mut files: impl Iterator<Item = &'a PathBuf>) -> PathBuf {
    files.find_map(|path| path.parent()).map(Path::to_owned).unwrap_or_default()
}

/// The page never lists a folder by itself.
pub fn files_at(path: PathBuf) -> Vec<PathBuf> {
    vec![path]
}

/// Only a job can read such a folder, with [`super::given_entry`].
pub fn is_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with('/')
}

/// The browser gives a download a name of its own, so it replaces nothing.
pub fn download(name: &str, bytes: &[u8]) {
    host::offer_download(name, bytes.into());
}
