//! Builds a submission into an executable.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tempfile::TempDir;

use super::Submission;
use super::process::{Process, Stream, find};
use crate::core::grading::{End, GradeError, RunLimits};
use crate::language::tr;

const COMPILING: RunLimits = RunLimits { time: Duration::from_secs(30), output_bytes: 1 << 20 };
const SHOWN_LINES: usize = 12;

pub struct Executable {
    /// The path is absolute.
    pub path: PathBuf,
    /// It is linked dynamically, so another library can be preloaded.
    pub is_dynamic: bool,
    pub has_debug_information: bool,
    pub has_sanitizer: bool,
    _folder: Option<TempDir>,
}

impl Executable {
    /// Compiles the submission if it is source, with `flags` added to the usual ones.
    pub fn of(
        submission: &Submission,
        flags: &[&str],
        cancel: &AtomicBool,
    ) -> Result<Self, GradeError> {
        let unreadable = |error| GradeError::Cannot(tr!("cannot be read: {error}", error));
        let (path, folder) = if submission.sources.is_empty() {
            (std::path::absolute(&submission.path).map_err(unreadable)?, None)
        } else {
            let folder = tempfile::tempdir().map_err(unreadable)?;
            let path = folder.path().join(format!("program{}", std::env::consts::EXE_SUFFIX));
            let sources = submission.sources.iter().map(std::path::absolute);
            compile(
                &sources.collect::<Result<Vec<_>, _>>().map_err(unreadable)?,
                &path,
                flags,
                cancel,
            )?;
            (path, Some(folder))
        };
        let bytes = crate::files::read_bytes(&path).map_err(|it| GradeError::Cannot(it.message))?;
        let has = |word: &[u8]| memchr::memmem::find(&bytes, word).is_some();
        Ok(Self {
            is_dynamic: has(b"\0.interp\0") || has(b"/libSystem."),
            has_debug_information: has(b"\0.debug_info\0"),
            has_sanitizer: has(b"__asan_init") || has(b"__lsan_init"),
            path,
            _folder: folder,
        })
    }
}

pub fn compiler() -> Result<PathBuf, GradeError> {
    find(&["cc", "gcc", "clang"]).ok_or(GradeError::Cannot(tr!(
        "there is no C compiler; install gcc or clang, or give a program that is already compiled"
    )))
}

fn compile(
    sources: &[PathBuf],
    target: &Path,
    flags: &[&str],
    cancel: &AtomicBool,
) -> Result<(), GradeError> {
    // Warnings are off, so that the first lines of a failure are its errors.
    let process =
        Process::new(&compiler()?, Stream::Both).args(["-g", "-w", "-x", "c"]).args(flags);
    let result =
        process.args(sources).args(["-lm", "-o"]).args([target]).run("", COMPILING, cancel)?;
    if result.end == End::Exited(0) {
        return Ok(());
    }
    let mut log = String::from_utf8_lossy(&result.output).into_owned();
    for folder in sources.iter().filter_map(|source| source.parent()) {
        log = log.replace(&format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR), "");
    }
    Err(GradeError::NoBuild(first_lines(&log)))
}

/// Returns the first lines of a tool's error output, made safe to show.
pub fn first_lines(log: &str) -> String {
    const LONGEST: usize = 200;
    let shown = |line: &str| {
        crate::core::words::printable(
            &line.replace('\t', "    ").chars().take(LONGEST).collect::<String>(),
        )
    };
    log.lines().take(SHOWN_LINES).map(shown).collect::<Vec<_>>().join("\n")
}
