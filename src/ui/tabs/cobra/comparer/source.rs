//! Where an output comes from. A file is read as a stream, since it may run to gigabytes.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use crate::core::cobra::Program;
use crate::core::cobra::compare::{Finding, compare};
use crate::core::words::printable;
use crate::ui::background::Reporter;
use crate::ui::desk::file_name;
use crate::ui::watched::Watched;

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Pasted(Arc<str>),
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => printable(&file_name(path)),
            Self::Pasted(_) => "pasted text".into(),
        }
    }

    pub fn compare(&self, program: &Program, reporter: &Reporter) -> io::Result<Finding> {
        match self {
            Self::File(path) => {
                let file = File::open(path)?;
                let length = file.metadata()?.len().max(1) as f32;
                compare(program, Watched::new(file, |read| reporter.report(read as f32 / length)))
            }
            Self::Pasted(text) => compare(program, text.as_bytes()),
        }
    }
}
