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

#[derive(Serialize, Deserialize)]
struct Record<Json> {
    version: u64,
    origin: Option<Origin>,
    #[serde(default)]
    kind: WorkKind,
    key: Option<u64>,
    changed_at: Option<Timestamp>,
    content: Json,
}

#[derive(Deserialize)]
struct RecordOfVersion1<'a> {
    origin: Option<PathBuf>,
    #[serde(borrow)]
    level: &'a RawValue,
}

impl Work {
    pub fn to_json(&self) -> String {
        let content = RawValue::from_string(self.content.to_json()).expect("it is JSON");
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
        let damaged = |error: serde_json::Error| {
            tr!("it is damaged at line {line}", line = Text::verbatim(error.line()))
        };
        let record: Record<&RawValue> = match serde_json::from_str(text).map_err(damaged)? {
            Versioned { version: 1 } => {
                let RecordOfVersion1 { origin, level } =
                    serde_json::from_str(text).map_err(damaged)?;
                let origin = origin.map(|path| Origin {
                    path,
                    format: Format::Level,
                    choices: Choices::default(),
                    content: None,
                });
                let kind = WorkKind::Unsaved;
                Record {
                    version: VERSION,
                    origin,
                    kind,
                    key: None,
                    changed_at: None,
                    content: level,
                }
            }
            Versioned { version: VERSION } => serde_json::from_str(text).map_err(damaged)?,
            Versioned { .. } => return Err(tr!("a later release of gridsmith wrote it")),
        };
        let content = Content::from_json_to_edit(record.content.get()).map_err(|it| it.message)?;
        let Record { origin, kind, key, changed_at, .. } = record;
        Ok(Self { content, origin, kind, key, changed_at })
    }
}
