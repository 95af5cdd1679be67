//! The files that commands read. `-` is standard input.

use std::path::Path;

use super::{Failure, report};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::GameLevel;
use crate::files::{self, ImportError, Imported};
use crate::language::tr;

pub fn read_text(path: &Path) -> Result<String, Failure> {
    bytes(path).and_then(|bytes| files::decode(&bytes)).map_err(unreadable(path))
}

/// A level in any format. What its import could not carry over is reported.
pub fn read_level<L: GameLevel>(path: &Path) -> Result<L, Failure> {
    let imported = import(path, None).map_err(unreadable(path))?;
    let level = L::try_from(imported.level).map_err(unreadable(path))?;
    report_all(path, &imported.warnings);
    Ok(level)
}

/// A level that breaks no rule. Its problems are reported.
pub fn read_runnable<L: GameLevel>(path: &Path) -> Result<L, Failure> {
    let level: L = read_level(path)?;
    refuse_errors(path, &level).map(|()| level)
}

/// Reports a level's problems, and fails if one is an error.
pub fn refuse_errors(path: &Path, level: &impl GameLevel) -> Result<(), Failure> {
    let problems = level.problems();
    report_all(path, &problems);
    if problems.iter().any(Diagnostic::is_error) { Err(Failure::BrokenRule) } else { Ok(()) }
}

/// A level of any game, with nothing reported yet.
pub fn import(path: &Path, layer: Option<&str>) -> Result<Imported, Diagnostic> {
    files::import(&files::decode_borrowing(&bytes(path)?)?, layer).map_err(|error| match error {
        ImportError::Unreadable(problem) => problem,
        ImportError::ChooseLayer(paths) => {
            let message = tr!(
                "choose one of the map's tile layers with `--layer NAME`, which `check` and \
                 `convert` take: {layers}",
                layers = files::listed_layers(&paths)
            );
            Diagnostic::error("choose-layer", message)
        }
    })
}

pub fn report_all(path: &Path, problems: &[Diagnostic]) {
    for problem in problems {
        report(path, problem);
    }
}

pub fn unreadable(path: &Path) -> impl Fn(Diagnostic) -> Failure {
    move |problem| Failure::Unreadable(path.to_owned(), problem)
}

fn bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    if path == Path::new("-") {
        files::read_stream(std::io::stdin().lock(), 0)
    } else {
        files::read_bytes(path)
    }
}
