//! `gridsmith check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::outcome::{describe, file_name};
use super::{Answer, Failure, Outcome, Output, examples, input, report};
use crate::core::diagnostic::{Diagnostic, Severity};
use crate::core::level::Kind;
use crate::files::{Format, Imported};
use crate::language::tr;

#[derive(clap::Args)]
#[command(after_help = examples(&["gridsmith check levels/snake/*.json"]))]
pub struct Command {
    #[arg(help = tr!("Levels in any format; `-` is standard input"))]
    #[arg(value_name = tr!("FILE"), default_value = "-")]
    files: Vec<PathBuf>,
    #[arg(help = tr!("The tile layer to read from Tiled maps"))]
    #[arg(long, value_name = tr!("NAME"))]
    layer: Option<String>,
    #[arg(help = tr!("Print one line of JSON a file"))]
    #[arg(long)]
    json: bool,
}

/// A file that cannot be read has no kind, format or name, and one problem.
#[derive(Serialize)]
struct FileJson<'a> {
    file: &'a str,
    kind: Option<Kind>,
    format: Option<Format>,
    name: Option<&'a str>,
    ok: bool,
    problems: Vec<ProblemJson<'a>>,
}

#[derive(Serialize)]
struct ProblemJson<'a> {
    severity: Severity,
    code: &'a str,
    message: String,
    line: Option<usize>,
    column: Option<usize>,
    cells: Vec<(usize, usize)>,
}

pub fn run(command: &Command, out: &mut Output) -> Outcome {
    let (mut any_unreadable, mut any_broken) = (false, false);
    for path in &command.files {
        let imported = input::import(path, command.layer.as_deref());
        let problems = match &imported {
            Ok(imported) => [imported.level.problems(), imported.warnings.clone()].concat(),
            Err(problem) => {
                report(path, problem);
                vec![problem.clone()]
            }
        };
        any_unreadable |= imported.is_err();
        any_broken |= problems.iter().any(Diagnostic::is_error);
        if command.json {
            write_json(out, path, imported.as_ref().ok(), &problems)?;
        } else if let Ok(imported) = &imported {
            for problem in &problems {
                writeln!(out, "{}", describe(path, problem))?;
            }
            if problems.is_empty() {
                let (file, kind) = (file_name(path), imported.level.kind().name());
                writeln!(out, "{}", tr!("{file}: ok, a {kind} level", file, kind))?;
            }
        }
        out.flush()?;
    }
    match (any_unreadable, any_broken) {
        (true, _) => Err(Failure::AlreadyReported),
        (false, true) => Ok(Answer::No),
        (false, false) => Ok(Answer::Done),
    }
}

fn write_json(
    out: &mut impl Write,
    path: &Path,
    imported: Option<&Imported>,
    problems: &[Diagnostic],
) -> io::Result<()> {
    let file = FileJson {
        file: &path.to_string_lossy(),
        kind: imported.map(|imported| imported.level.kind()),
        format: imported.map(|imported| imported.format),
        name: imported.map(|imported| imported.level.name()).filter(|name| !name.is_empty()),
        ok: !problems.iter().any(Diagnostic::is_error),
        problems: problems.iter().map(ProblemJson::new).collect(),
    };
    writeln!(out, "{}", serde_json::to_string(&file)?)
}

impl<'a> ProblemJson<'a> {
    fn new(problem: &'a Diagnostic) -> Self {
        Self {
            severity: problem.severity,
            code: problem.code,
            message: problem.message.to_string(),
            line: problem.line(),
            column: problem.span.filter(|span| span.len > 0).map(|span| span.column),
            cells: problem.cells().collect(),
        }
    }
}
