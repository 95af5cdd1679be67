//! The course's own tests, which `--tests` adds.

use std::path::Path;

use crate::cli::outcome::file_name;
use crate::cli::{Failure, report};
use crate::core::cobra::grade::{Game, TestSuite};
use crate::files::class::course_tests::{self, Refusal};
use crate::files::hand_in::Entry;
use crate::language::Argument;

pub fn read(folder: &Path, suite: &TestSuite) -> Result<Vec<Game>, Failure> {
    let entry = Entry::on_disk(folder).map_err(Refusal::Unreadable);
    entry.and_then(|it| course_tests::read(&it, suite, report)).map_err(|refusal| match refusal {
        Refusal::BrokenScript => Failure::BrokenRule,
        other => Failure::Usage(other.cause(&file_name(folder).to_text())),
    })
}
