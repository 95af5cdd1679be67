//! Where an output comes from. A file is read as a stream, since it may run to gigabytes.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;

use crate::core::cobra::Program;
use crate::core::cobra::compare::{Finding, compare};
use crate::core::words::printable;
use crate::ui::background::Reporter;

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Pasted(Arc<str>),
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => {
                printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
            }
            Self::Pasted(_) => "pasted text".into(),
        }
    }

    pub fn compare(&self, program: &Program, reporter: &Reporter) -> io::Result<Finding> {
        match self {
            Self::File(path) => {
                let file = File::open(path)?;
                let length = file.metadata()?.len();
                compare(program, Watched { file, read: 0, length, reporter })
            }
            Self::Pasted(text) => compare(program, text.as_bytes()),
        }
    }
}

/// A file that reports how far it has been read, and fails once the job is cancelled.
struct Watched<'a> {
    file: File,
    read: u64,
    length: u64,
    reporter: &'a Reporter,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.reporter.report(self.read as f32 / self.length.max(1) as f32).is_break() {
            return Err(io::Error::other("it was cancelled"));
        }
        self.file.read(buffer).inspect(|&count| self.read += count as u64)
    }
}
