use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::outcome::{describe, file_name};
use super::{Answer, Failure, Outcome, Output, examples, input, report};
use crate::core::diagnostic::{Diagnostic, Severity};
use crate::core::level::pack::in_level;
use crate::core::level::{AnyLevel, Content, Kind};
use crate::core::words::printable_json;
use crate::files::Format;
use crate::language::{Text, tr};

#[derive(clap::Args)]
#[command(after_help = examples(&["gridsmith check levels/snake/*.json"]))]
pub struct Command {
    #[arg(help = tr!("Levels in any format; `-` is standard input"))]
    #[arg(value_name = tr!("FILE"), default_value = "-")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: input::ImportFlags,
    #[arg(help = tr!("Print one line of JSON a file"))]
    #[arg(long)]
    json: bool,
}

/// A file that cannot be read has no kind, format or name, and one problem.
#[derive(Serialize)]
struct FileJson<'a> {
    file: &'a str,
    /// This is present only for a level of a pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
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

/// One level, or a file that cannot be read.
struct Checked<'a> {
    path: &'a Path,
    /// This is the level's index, if it is in a pack.
    index: Option<usize>,
    level: Option<(&'a AnyLevel, Format)>,
    problems: Vec<Diagnostic>,
}

pub fn run(command: &Command, out: &mut Output) -> Outcome {
    let (mut any_unreadable, mut any_broken) = (false, false);
    for path in &command.files {
        match input::import(path, &command.reading.choices()) {
            Ok(mut imported) => {
                let is_pack = matches!(imported.content, Content::Pack(_));
                if is_pack {
                    let unknown = imported.content.header().unknown.warnings("");
                    input::report_all(path, &unknown.collect::<Vec<_>>());
                }
                for (index, level) in imported.content.levels().iter().enumerate() {
                    let problems =
                        [level.problems(), std::mem::take(&mut imported.warnings)].concat();
                    any_broken |= problems.iter().any(Diagnostic::is_error);
                    let chosen = input::LEVEL_NUMBER.get().map(|number| number - 1);
                    let index = if is_pack { Some(index) } else { chosen };
                    let checked =
                        Checked { path, index, level: Some((level, imported.format)), problems };
                    if command.json { checked.write_json(out) } else { checked.write_text(out) }?;
                }
            }
            Err(problem) => {
                any_unreadable = true;
                report(path, &problem);
                if command.json {
                    Checked { path, index: None, level: None, problems: vec![problem] }
                        .write_json(out)?;
                }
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

impl Checked<'_> {
    fn write_text(self, out: &mut impl Write) -> io::Result<()> {
        if let Some((level, _)) = self.level
            && self.problems.is_empty()
        {
            let (file, kind) = (file_name(self.path), level.kind().name());
            let line = match self.index.map(|index| Text::verbatim(index + 1)) {
                Some(number) => {
                    tr!("{file}: level {number}: ok, a {kind} level", file, number, kind)
                }
                None => tr!("{file}: ok, a {kind} level", file, kind),
            };
            writeln!(out, "{line}")?;
        }
        for problem in self.problems {
            let problem = match self.index {
                Some(index) => in_level(index, problem),
                None => problem,
            };
            writeln!(out, "{}", describe(self.path, &problem))?;
        }
        Ok(())
    }

    fn write_json(self, out: &mut impl Write) -> io::Result<()> {
        let file = FileJson {
            file: &self.path.to_string_lossy(),
            level: self.index.map(|index| index + 1),
            kind: self.level.map(|(level, _)| level.kind()),
            format: self.level.map(|(_, format)| format),
            name: self.level.map(|(level, _)| level.name()).filter(|name| !name.is_empty()),
            ok: !self.problems.iter().any(Diagnostic::is_error),
            problems: self.problems.iter().map(ProblemJson::new).collect(),
        };
        writeln!(out, "{}", printable_json(&serde_json::to_string(&file)?))
    }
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
