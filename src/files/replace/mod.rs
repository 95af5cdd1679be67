//! The one rule for replacing a file, which every command that writes goes through.
//!
//! A command opens a [`Destination`] for each of its files, and asks it for a [`Permit`] before it
//! does any work. Only a permit can be written to, and only while the file is as it was then.

mod exports;
mod grades;
mod levels;
mod unsealed;

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::picture::PictureFormat;
use super::seal::Markup;
use super::{Export, Replaces, WriteError, is_stream, read_bytes, write_over, write_safely};
use crate::core::digest::Digest;
use crate::language::{Text, tr};
pub use grades::NewRow;

/// What is to be written. It tells as much as is known before the slow work is done.
#[derive(Clone, Copy)]
pub enum NewFile<'a> {
    /// A level or a pack in this format, with its bytes.
    Levels(Export, &'a [u8]),
    Picture(PictureFormat),
    PublishedPage,
    ReportPage,
    /// A zip of report pages.
    Feedback,
    /// A table with these rows.
    Grades(&'a [NewRow<'a>]),
}

#[derive(Debug)]
pub enum Refusal {
    /// Work could be lost, for this reason. Forcing overrides it.
    WouldLose(Text),
    /// Nothing can be written there.
    Unwritable(io::Error),
}

/// A path to write to, with what it holds now.
pub struct Destination {
    path: PathBuf,
    /// This is `None` if nothing could be lost, and an error if the file cannot be read.
    old: Option<Result<Vec<u8>, Text>>,
    is_input: bool,
}

impl Destination {
    pub fn open(path: &Path) -> Self {
        let is_file = path.is_file() && !is_stream(path);
        let old = is_file.then(|| read_bytes(path).map_err(|problem| problem.message));
        Self { path: path.to_owned(), old, is_input: false }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_input(&self) -> bool {
        self.is_input
    }

    fn old_bytes(&self) -> Option<&[u8]> {
        self.old.as_ref()?.as_deref().ok()
    }

    /// Takes the bytes of one of the command's inputs, and returns whether they are this file's.
    /// Comparing bytes finds the file under any name, be it a link or standard input.
    pub fn note_input(&mut self, input: &[u8]) -> bool {
        let is_this_file = self.old_bytes() == Some(input);
        self.is_input |= is_this_file;
        is_this_file
    }

    /// Applies the rule.
    pub fn permit(&self, new: NewFile, is_forced: bool) -> Result<Permit, Refusal> {
        if self.path.is_dir() {
            return Err(Refusal::Unwritable(io::Error::other(tr!("it is a folder"))));
        }
        if self.path.is_file() && self.path.metadata().is_ok_and(|it| it.permissions().readonly()) {
            return Err(Refusal::Unwritable(io::Error::other(tr!("the file is read-only"))));
        }
        let replaces = match &self.old {
            _ if is_forced => Replaces::Anything,
            None => Replaces::Nothing,
            Some(Err(cause)) => return Err(Refusal::WouldLose(cause.clone())),
            Some(Ok(old)) => {
                self.check(old, new).map_err(Refusal::WouldLose)?;
                Replaces::Only(Digest::of(old))
            }
        };
        Ok(Permit { path: self.path.clone(), replaces })
    }

    /// The error says what could be lost.
    fn check(&self, old: &[u8], new: NewFile) -> Result<(), Text> {
        match new {
            // An empty file, such as `mktemp` makes, has nothing to lose.
            _ if old.is_empty() => Ok(()),
            NewFile::Levels(_, bytes) if bytes == old => Ok(()),
            NewFile::Levels(format, bytes) if self.is_input => {
                levels::check_carried_over(old, format, bytes)
            }
            NewFile::Levels(Export::Level | Export::Script, _) => Err(levels::describe_loss(old)),
            NewFile::Levels(format, _) => exports::check_board(old, format),
            NewFile::Grades(rows) => grades::check_kept(old, rows),
            _ if self.is_input => Err(levels::only_a_part_is_kept()),
            NewFile::Picture(medium) => exports::check_picture(old, medium),
            NewFile::PublishedPage => exports::check_page(old, Markup::PublishedPage),
            NewFile::Feedback => exports::check_feedback(old),
            NewFile::ReportPage => exports::check_page(old, Markup::ReportPage),
        }
    }
}

/// Leave to write one file.
pub struct Permit {
    path: PathBuf,
    replaces: Replaces,
}

impl Permit {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Fails if another program has written the file since the permit was given. A command with
    /// several files asks this of all before it writes the first.
    pub fn check_unchanged(&self) -> io::Result<()> {
        if self.replaces == Replaces::Anything || !self.path.is_file() || is_stream(&self.path) {
            return Ok(());
        }
        let found = Digest::read(File::open(&self.path)?)?;
        if self.replaces == Replaces::Only(found) {
            Ok(())
        } else {
            Err(WriteError::Changed(found).into())
        }
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        if !is_stream(&self.path) {
            return Ok(write_over(&self.path, self.replaces, |file| file.write_all(bytes))?);
        }
        match write_safely(&self.path, bytes) {
            // The reader of a pipe may leave early.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written,
        }
    }
}
