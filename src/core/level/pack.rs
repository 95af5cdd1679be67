//! A pack: levels of any games, in playing order, in one file.

use std::fmt::Write;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::additions::Credits;
use super::{AnyLevel, Header, UnknownKeys, json};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::limits::MAX_PACK_LEVELS;
use crate::language::{Text, tr};

const VERSION: u64 = 1;

/// The packs that come with the program.
pub const FIRST_STEPS: &str = include_str!("../../../levels/packs/first-steps.json");
pub const THINK_TWICE: &str = include_str!("../../../levels/packs/think-twice.json");

#[derive(Debug, Clone, PartialEq)]
pub struct Pack {
    pub header: Header,
    /// A pack has at least one level, and at most [`MAX_PACK_LEVELS`].
    pub levels: Vec<AnyLevel>,
}

/// What one file holds.
#[derive(Debug, Clone, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is one for each open file")]
pub enum Content {
    Level(AnyLevel),
    Pack(Pack),
}

#[derive(Deserialize)]
struct Envelope<'a> {
    name: Option<String>,
    #[serde(borrow)]
    levels: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct Rest {
    #[serde(rename = "levels")]
    _levels: IgnoredAny,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

impl Pack {
    pub fn new(header: Header, levels: Vec<AnyLevel>) -> Result<Self, Diagnostic> {
        check_count(levels.len()).map(|()| Self { header, levels })
    }

    /// Takes whatever the editor can hold, as [`AnyLevel::from_json_to_edit`] does.
    pub fn from_json_to_edit(text: &str) -> Result<Self, Diagnostic> {
        let json::Versioned { version } = json::parse(text)?;
        if version != VERSION {
            let message = tr!(
                "the pack has version {version}, and this gridsmith reads version {known}",
                version = Text::verbatim(version),
                known = VERSION,
            );
            return Err(Diagnostic::error("unknown-version", message));
        }
        let Envelope { name, levels } = json::parse(text)?;
        check_count(levels.len())?;
        let Rest { mut unknown, .. } = json::parse_keeping_unknown(text)?;
        unknown.forget(&["kind", "version", "name"]);
        let mut header =
            Header { name: name.unwrap_or_default().into(), unknown, ..Header::default() };
        json::parse::<Credits>(text)?.put_into(&mut header);
        let read = |(index, level): (usize, &RawValue)| {
            AnyLevel::from_json_to_edit(level.get()).map_err(|problem| {
                let span = placed_in(text, level.get(), problem.span);
                in_level(index, problem).at_span(span)
            })
        };
        let levels = levels.into_iter().enumerate().map(read).collect::<Result<_, _>>()?;
        Ok(Self { header, levels })
    }

    /// Each level is written as in a file of its own, so an edit of one cell changes one line.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Head<'a> {
            kind: &'static str,
            version: u64,
            name: &'a str,
            #[serde(flatten)]
            credits: Credits,
            #[serde(flatten)]
            unknown: &'a UnknownKeys,
        }
        let Header { name, unknown, .. } = &self.header;
        let credits = Credits::of(&self.header);
        let head = Head { kind: "pack", version: VERSION, name, credits, unknown };
        let mut text = serde_json::to_string_pretty(&head).expect("a pack has only text keys");
        text.truncate(text.len() - "\n}".len());
        text.push_str(",\n  \"levels\": [");
        for (index, level) in self.levels.iter().enumerate() {
            text.push_str(if index == 0 { "" } else { "," });
            for line in level.to_json().lines() {
                let _ = write!(text, "\n    {line}");
            }
        }
        text + "\n  ]\n}\n"
    }
}

impl Content {
    pub fn from_json_to_edit(text: &str) -> Result<Self, Diagnostic> {
        match AnyLevel::from_json_to_edit(text) {
            Err(refusal) if refusal.code == json::IS_A_PACK => {
                Pack::from_json_to_edit(text).map(Self::Pack)
            }
            level => level.map(Self::Level),
        }
    }

    pub fn to_json(&self) -> String {
        match self {
            Self::Level(level) => level.to_json(),
            Self::Pack(pack) => pack.to_json(),
        }
    }

    /// The slice is never empty.
    pub fn levels(&self) -> &[AnyLevel] {
        match self {
            Self::Level(level) => std::slice::from_ref(level),
            Self::Pack(pack) => &pack.levels,
        }
    }

    pub fn header(&self) -> &Header {
        match self {
            Self::Level(level) => level.header(),
            Self::Pack(pack) => &pack.header,
        }
    }

    pub fn header_mut(&mut self) -> &mut Header {
        match self {
            Self::Level(level) => level.header_mut(),
            Self::Pack(pack) => &mut pack.header,
        }
    }

    /// In a pack, each problem names its level.
    pub fn problems(&self) -> Vec<Diagnostic> {
        let Self::Pack(pack) = self else { return self.levels()[0].problems() };
        let levels = pack.levels.iter().enumerate();
        let own = levels.flat_map(|(index, level)| {
            level.problems().into_iter().map(move |it| in_level(index, it))
        });
        pack.header.unknown.warnings("").chain(own).collect()
    }

    /// Returns the error if it can be opened only in the editor.
    pub fn refusal(&self) -> Option<Diagnostic> {
        let Self::Pack(pack) = self else { return self.levels()[0].refusal() };
        let mut levels = pack.levels.iter().enumerate();
        levels.find_map(|(index, level)| Some(in_level(index, level.refusal()?)))
    }
}

impl<L: Into<AnyLevel>> From<L> for Content {
    fn from(level: L) -> Self {
        Self::Level(level.into())
    }
}

pub fn check_count(levels: usize) -> Result<(), Diagnostic> {
    match levels {
        0 => Err(Diagnostic::error("empty-pack", tr!("a pack holds at least one level"))),
        1..=MAX_PACK_LEVELS => Ok(()),
        _ => {
            let limit = MAX_PACK_LEVELS;
            let message = tr!("the pack has {levels} levels; the limit is {limit}", levels, limit);
            Err(Diagnostic::error("too-large", message))
        }
    }
}

/// Turns a problem of the level at `index` into a problem of its pack.
pub fn in_level(index: usize, problem: Diagnostic) -> Diagnostic {
    let cause = match problem.code {
        json::IS_A_PACK => tr!("a pack cannot hold another pack"),
        _ => problem.message,
    };
    let message = tr!("level {number}: {cause}", number = Text::verbatim(index + 1), cause);
    // The span is dropped, since it counts lines of the script and not of the pack.
    Diagnostic { message, span: None, ..problem }
}

/// Converts a span in `part`, or else its start, to a span in the whole `text`.
fn placed_in(text: &str, part: &str, span: Option<Span>) -> Span {
    let start = Span::of_part(text, part);
    span.map_or(Span::line(start.line), |span| Span {
        line: start.line + span.line - 1,
        column: span.column + if span.line == 1 { start.column - 1 } else { 0 },
        ..span
    })
}
