//! From the bytes of a file in any format to levels.

use std::borrow::Cow;

use super::drawing::{Drawing, Preview};
use super::{Choices, Format, decode, google_snake, ldtk, pixels, replay, share_code, text, tiled};
use crate::core::cobra::Script;
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::goto::facts;
use crate::core::level::{AnyLevel, Content};
use crate::core::words::quoted;
use crate::language::tr;

#[derive(Debug, Clone, PartialEq)]
pub struct Imported<L = AnyLevel> {
    pub level: L,
    pub format: Format,
    /// These say what the level could not carry over from the file, and what had to be assumed.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ImportError {
    Unreadable(Diagnostic),
    /// The file has these layers, and one of them must be named.
    ChooseLayer(Vec<String>),
    /// The symbols that are barriers must be named.
    ChooseWalls(Box<Preview>),
}

impl From<Diagnostic> for ImportError {
    fn from(problem: Diagnostic) -> Self {
        Self::Unreadable(problem)
    }
}

/// Content decides the format. A fair guess at the barriers is taken, with a warning.
pub fn import(bytes: &[u8], choices: &Choices) -> Result<Imported<Content>, ImportError> {
    let imported = read(bytes, choices, false)?;
    // The span is dropped, since it counts lines of the script and not of the JSON file.
    let is_placed = imported.format == Format::Script;
    match imported.level.refusal() {
        Some(refusal) => {
            Err(Diagnostic { span: refusal.span.filter(|_| is_placed), ..refusal }.into())
        }
        None => Ok(imported),
    }
}

/// Like [`import`], but whatever the editor can hold is taken, so that it can be mended, and the
/// barriers are never guessed.
pub fn import_to_edit(bytes: &[u8], choices: &Choices) -> Result<Imported<Content>, ImportError> {
    read(bytes, choices, true)
}

fn read(bytes: &[u8], choices: &Choices, can_ask: bool) -> Result<Imported<Content>, ImportError> {
    let drawn = |format, drawing: Drawing| {
        let (level, warnings) = drawing.into_content(choices.walls.as_deref(), can_ask)?;
        Ok::<_, ImportError>(Imported { level, format, warnings })
    };
    if bytes.starts_with(pixels::SIGNATURE) {
        return drawn(Format::Picture, pixels::read(bytes)?);
    }
    // Noise decodes slowly, and its first bytes give it away.
    refuse_binary(&decode(&bytes[..bytes.len().min(4096)]).0)?;
    let (written, replaced) = decode(bytes);
    refuse_binary(&written)?;
    let text = &*with_line_feeds(&written);
    let (format, maze) = match Format::surely_of(text) {
        Some(format) => (format, None),
        None => match text::read(text)? {
            Some((format, drawing)) => (format, Some(drawing)),
            None => (Format::likely_of(text).ok_or_else(|| unknown_format(text))?, None),
        },
    };
    let whole = |level, warnings| Imported { level, format, warnings };
    let mut imported = match (format, maze) {
        (_, Some(drawing)) => drawn(format, drawing)?,
        (Format::GoogleSnake, _) => drawn(format, google_snake::read(text)?)?,
        (Format::TiledJson, _) => drawn(format, tiled::read_json(text, choices)?)?,
        (Format::TiledXml, _) => drawn(format, tiled::read_xml(text, choices)?)?,
        (Format::Ldtk, _) => drawn(format, ldtk::read(text, choices)?)?,
        (Format::Script, _) => whole(Script::read(text)?.into(), Vec::new()),
        (Format::Facts, _) => {
            let (board, mut warnings) = facts::read(text)?;
            warnings.extend(facts::endless_comment(&written));
            whole(board.into(), warnings)
        }
        (Format::ShareCode, _) => {
            let json = share_code::read(share_code::find(text).unwrap_or_default())?;
            let map = replay::read(&json).map(|replay| Ok(replay?.map.into()));
            let content = map.unwrap_or_else(|| Content::from_json_to_edit(&json));
            whole(content.map_err(|problem| Diagnostic { span: None, ..problem })?, Vec::new())
        }
        _ => whole(Content::from_json_to_edit(text)?, Vec::new()),
    };
    imported.warnings.extend(replaced);
    Ok(imported)
}

/// A line ends in LF, CRLF or CR, and one file may mix them.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if memchr::memchr(b'\r', text.as_bytes()).is_none() {
        return text.into();
    }
    let mut bytes = text.as_bytes().to_vec();
    let mut last = 0;
    bytes.retain_mut(|byte| {
        let is_second_half = (std::mem::replace(&mut last, *byte), *byte) == (b'\r', b'\n');
        *byte = if *byte == b'\r' { b'\n' } else { *byte };
        !is_second_half
    });
    String::from_utf8(bytes).expect("only ASCII has changed").into()
}

fn refuse_binary(text: &str) -> Result<(), Diagnostic> {
    if text.contains('\0') {
        let message = tr!(
            "this is a binary file, or UTF-16 without a byte-order mark; gridsmith reads UTF-8 text and PNG pictures"
        );
        return Err(Diagnostic::error("not-text", message));
    }
    Ok(())
}

fn unknown_format(text: &str) -> Diagnostic {
    let Some(first_line) = text.trim_start().lines().next() else {
        return Diagnostic::error("empty-file", tr!("the file is empty"));
    };
    let message = tr!(
        "this file, which starts with {text}, is in no format that gridsmith reads; it reads JSON levels, \
         COBRA scripts, Prolog facts, Google Snake codes, Tiled and LDtk maps, and mazes as text, tables or PNG",
        text = quoted(first_line)
    );
    Diagnostic::error("unknown-format", message).at_span(Span::of_part(text, first_line))
}
