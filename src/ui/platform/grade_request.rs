//! A request to run students' COBRA programs, which only a desktop can serve.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Reporter, Task};
use crate::core::cobra::Script;
use crate::core::cobra::grade::GradeReport;
use crate::language::{Text, tr};

pub static NO_PROGRAMS: Text = tr!("A page cannot run programs; use the desktop version");

#[derive(Serialize, Deserialize)]
pub struct GradeRequest {
    /// A program or a folder of them, which the user has chosen to run.
    pub path: PathBuf,
    /// If this is set, only this script is run, and not the test suite.
    pub script: Option<Script>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct GradedProgram {
    pub path: PathBuf,
    /// The error says why the program could not be run.
    pub report: Result<GradeReport, Text>,
}

/// A row for each program, or why there is none.
pub type GradeResults = Result<Vec<GradedProgram>, Text>;

impl Task for GradeRequest {
    type Output = GradeResults;

    fn run(self, reporter: &Reporter<GradeResults>) -> GradeResults {
        super::examine(self, reporter)
    }
}
