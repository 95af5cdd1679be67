//! Levels that no file holds as they are, with the file that they belong to, and the text in which they are kept.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Choices, Format};
use crate::core::digest::Digest;
use crate::core::level::Content;
use crate::language::{Text, tr};

const VERSION: u64 = 2;

/// The file that levels were read from or saved to.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub path: PathBuf,
    pub format: Format,
    #[serde(flatten)]
    pub choices: Choices,
    /// This is the digest of the file at that time, if it is known.
    pub content: Option<Digest>,
}

/// Whole seconds since the start of 1970, in UTC.
pub type Timestamp = i64;

/// Why work is kept.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WorkKind {
    /// It would be lost otherwise.
    #[default]
    Unsaved,
    /// It was open, and is as it came: a pasted share code, or a new level with nothing on it.
    Unchanged,
    /// It was open, and is a level or a pack that comes with the program.
    Example,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Work {
    pub content: Content,
    pub origin: Option<Origin>,
    pub kind: WorkKind,
    /// The number by which the settings name it, if it was on screen and has no path.
    pub key: Option<u64>,
    /// When it was last edited.
    pub changed_at: Option<Timestamp>,
}

/// Version 1 has only a path as the origin, and calls the content `level`.
#[derive(Serialize, Deserialize)]
struct Record<'a, O> {
    version: u64,
    origin: Option<O>,
    #[serde(default)]
    kind: WorkKind,
    key: Option<u64>,
    changed_at: Option<Timestamp>,
    #[serde(borrow, alias = "level")]
    content: &'a RawValue,
}

impl Work {
    pub fn to_json(&self) -> String {
        let content = &RawValue::from_string(self.content.to_json()).expect("it is JSON");
        // JSON cannot hold a path that is not Unicode.
        let origin = self.origin.clone().filter(|origin| origin.path.to_str().is_some());
        let Self { kind, key, changed_at, .. } = *self;
        let record = Record { version: VERSION, origin, kind, key, changed_at, content };
        serde_json::to_string(&record).expect("a record has only text keys")
    }

    /// The error is the cause, as a clause.
    pub fn from_json(text: &str) -> Result<Self, Text> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        match parse(text)? {
            Versioned { version: 1 } => Self::from_record(parse(text)?, |path| Origin {
                path,
                format: Format::Level,
                choices: Choices::default(),
                content: None,
            }),
            Versioned { version: VERSION } => Self::from_record(parse(text)?, |origin| origin),
            Versioned { .. } => Err(tr!("a later release of gridsmith wrote it")),
        }
    }

    fn from_record<O>(record: Record<O>, to_origin: fn(O) -> Origin) -> Result<Self, Text> {
        let Record { origin, kind, key, changed_at, content, .. } = record;
        let content = Content::from_json_to_edit(content.get()).map_err(|it| it.message)?;
        Ok(Self { content, origin: origin.map(to_origin), kind, key, changed_at })
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Text> {
    serde_json::from_str(text)
        .map_err(|error| tr!("it is damaged at line {line}", line = Text::verbatim(error.line())))
}
