//! Saves files so that a failure at any moment leaves the old content whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::draft;
use crate::core::digest::Digest;
use crate::language::tr;

/// On Windows a rename fails while another program, such as a virus scanner, has either file open.
/// It is tried again after each of these pauses.
const RENAME_PAUSES_MS: &[u64] = if cfg!(windows) { &[10, 30, 100, 300, 600, 1000] } else { &[] };

/// What a write may overwrite. Creating a new file is always allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Replaces {
    Nothing,
    Only(Digest),
    Anything,
}

#[derive(Debug)]
pub enum WriteError {
    /// The file has this content, which the write may not replace.
    Changed(Digest),
    Io(io::Error),
}

impl From<io::Error> for WriteError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<WriteError> for io::Error {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::Changed(_) => {
                Self::other(tr!("another program has just written that file"))
            }
            WriteError::Io(error) => error,
        }
    }
}

pub fn write_safely(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_safely_with(path, |file| file.write_all(bytes))
}

/// Replaces a file in one step, or appends to a stream.
pub fn write_safely_with(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    if is_stream(path) {
        return buffered(&OpenOptions::new().append(true).open(path)?, fill);
    }
    Ok(write_over(path, Replaces::Anything, fill)?)
}

/// Lets `fill` write a draft beside the file, and then puts the draft in its place in one step.
pub fn write_over(
    path: &Path,
    replaces: Replaces,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    let chain = links_from(path);
    let target = chain.last().filter(|end| !end.is_symlink());
    let target = target
        .ok_or_else(|| io::Error::other(tr!("the path leads through too many symbolic links")))?;
    // Renaming asks only the folder's permission, and an administrator passes every check.
    if target.metadata().is_ok_and(|old| old.permissions().readonly()) {
        return Err(
            io::Error::new(ErrorKind::PermissionDenied, tr!("the file is read-only")).into()
        );
    }
    let old = unless_missing(OpenOptions::new().write(true).open(target))?;
    let folder = folder_of(target);
    draft::sweep(folder);
    let draft = draft::create(folder)?;
    if let Some(old) = old {
        draft::inherit(draft.as_file(), &old)?;
    }
    buffered(draft.as_file(), fill)?;
    draft.as_file().sync_all()?;
    let mut pauses = RENAME_PAUSES_MS.iter().copied().map(Duration::from_millis);
    put_in_place(draft, target, replaces, || pauses.next().map(std::thread::sleep).is_some())?;
    // This makes the new name survive a power cut. Not every system can do it.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Renames `draft` to `target`. After a failure, `pause` waits and says whether to try again.
pub(super) fn put_in_place(
    mut draft: NamedTempFile,
    target: &Path,
    replaces: Replaces,
    mut pause: impl FnMut() -> bool,
) -> Result<(), WriteError> {
    loop {
        // This is checked just before each try, since filling, syncing and pausing take a while.
        if replaces != Replaces::Anything
            && let Some(found) = unless_missing(File::open(target).and_then(Digest::read))?
            && replaces != Replaces::Only(found)
        {
            return Err(WriteError::Changed(found));
        }
        match draft.persist(target) {
            Ok(file) => {
                let _ = file.unlock();
                return Ok(());
            }
            Err(failure) if pause() => draft = failure.file,
            Err(failure) => return Err(failure.error.into()),
        }
    }
}

/// Returns whether `path` is a pipe or a device, or leads through an open descriptor as
/// `/dev/stdout` does. What lies behind that must not be replaced.
pub fn is_stream(path: &Path) -> bool {
    // A descriptor is recognised by the real name of its folder.
    let is_descriptor = |link: &PathBuf| {
        let folder = folder_of(link).canonicalize();
        folder.is_ok_and(|folder| folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
    };
    path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
        || (cfg!(unix) && links_from(path).iter().any(is_descriptor))
}

/// Turns the error for a missing file into `None`.
pub fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

fn buffered(target: &File, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut writer = BufWriter::with_capacity(1 << 16, target);
    fill(&mut writer)?;
    writer.flush()
}

/// Returns a path, and each that its symbolic links lead to, even if nothing is at the end yet.
fn links_from(path: &Path) -> Vec<PathBuf> {
    const MOST_LINKS: usize = 64;
    let next = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).collect()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
