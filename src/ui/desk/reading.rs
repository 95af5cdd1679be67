//! From a file or pasted text to levels. All of it runs off the UI thread.

use std::path::PathBuf;

use super::open_file::{Home, file_name};
use crate::core::diagnostic::Diagnostic;
use crate::core::digest::Digest;
use crate::core::level::{Content, Kind};
use crate::files::{self, Choices, Format, ImportError, Imported, Origin};
use crate::language::{Text, tr};
use crate::ui::background::Failure;
use crate::ui::platform::disk;

#[derive(Debug, Clone)]
pub enum Source {
    File(PathBuf),
    /// A pipe or the like, which is no place to save to.
    Stream(PathBuf),
    /// It comes with the game that it is meant for, should it fit several.
    Pasted(String, Kind),
}

#[derive(Debug, Clone)]
pub struct Read {
    pub content: Content,
    /// What an import could not carry over.
    pub notes: Vec<Diagnostic>,
    pub format: Format,
    /// The share code itself, if it holds a game that somebody played and not only a level.
    pub recorded_game: Option<String>,
    pub home: Option<Home>,
}

impl Source {
    pub fn name(&self) -> Text {
        match self {
            Self::File(path) | Self::Stream(path) => Text::verbatim(file_name(path)),
            Self::Pasted(..) => tr!("the pasted text"),
        }
    }

    pub async fn read(self) -> Result<Read, ImportError> {
        match &self {
            Self::Pasted(text, kind) => {
                Ok(Read::of(text.as_bytes(), files::import_pasted(text, *kind)?, None))
            }
            _ => self.read_bytes(&self.bytes().await?, Choices::default()),
        }
    }

    pub async fn bytes(&self) -> Result<Vec<u8>, Diagnostic> {
        match self {
            Self::File(path) | Self::Stream(path) => disk::read(path).await,
            Self::Pasted(text, _) => Ok(text.clone().into()),
        }
    }

    /// Reads bytes that came from here. A file may have changed since, and a pipe is empty.
    pub fn read_bytes(&self, bytes: &[u8], choices: Choices) -> Result<Read, ImportError> {
        match self {
            Self::File(path) => Read::of_file(path.clone(), bytes, choices),
            _ => Ok(Read::of(bytes, files::import_to_edit(bytes, &choices)?, None)),
        }
    }
}

impl Read {
    pub fn of_file(path: PathBuf, bytes: &[u8], choices: Choices) -> Result<Self, ImportError> {
        let imported = files::import_to_edit(bytes, &choices)?;
        let (identity, format) = (disk::identity(&path), imported.format);
        let origin = Origin { path, format, choices, content: Some(Digest::of(bytes)) };
        Ok(Self::of(bytes, imported, Some(Home { origin, identity })))
    }

    fn of(bytes: &[u8], imported: Imported, home: Option<Home>) -> Self {
        let Imported { content, format, warnings: notes } = imported;
        let code = (format == Format::ShareCode).then(|| files::decode(bytes).0.into_owned());
        let recorded_game = code.filter(|code| files::replay::find(code).is_some());
        Self { content, notes, format, recorded_game, home }
    }
}

impl From<Failure> for ImportError {
    fn from(failure: Failure) -> Self {
        Diagnostic::error("cannot-read", Text::from(failure)).into()
    }
}

/// A problem as a sentence that starts with its place.
pub fn placed(problem: &Diagnostic) -> Text {
    let cause = &problem.message;
    match problem.span {
        Some(span) if span.len > 0 => {
            let [line, column] = [span.line, span.column].map(Text::verbatim);
            tr!("Line {line}, column {column}: {cause}.", line, column, cause)
        }
        Some(span) => tr!("Line {line}: {cause}.", line = Text::verbatim(span.line), cause),
        None => tr!("{cause}.", cause).capitalised(),
    }
}
