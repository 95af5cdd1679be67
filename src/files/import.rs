//! From text in any format to a level.

use std::borrow::Cow;

use super::{Format, google_snake, replay, share_code, text_grid, tiled};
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
    /// What the file holds and the level does not, and what had to be assumed.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ImportError {
    Unreadable(Diagnostic),
    /// A Tiled map has these tile layers, and one of them must be named.
    ChooseLayer(Vec<String>),
}

impl From<Diagnostic> for ImportError {
    fn from(problem: Diagnostic) -> Self {
        Self::Unreadable(problem)
    }
}

/// Content decides the format. `layer` chooses among the tile layers of a Tiled map.
pub fn import(text: &str, layer: Option<&str>) -> Result<Imported<Content>, ImportError> {
    let imported = import_to_edit(text, layer)?;
    // A line of a script is not that line of the JSON that holds it.
    let is_placed = imported.format == Format::Script;
    match imported.level.refusal() {
        Some(refusal) => {
            Err(Diagnostic { span: refusal.span.filter(|_| is_placed), ..refusal }.into())
        }
        None => Ok(imported),
    }
}

/// Like [`import`], but whatever the editor can hold is taken, so that it can be mended.
pub fn import_to_edit(text: &str, layer: Option<&str>) -> Result<Imported<Content>, ImportError> {
    let text = &*with_line_feeds(text.trim_start_matches('\u{FEFF}'));
    let format = Format::of(text).ok_or_else(|| unknown_format(text))?;
    let of_map = |map: Imported| (map.level.into(), map.warnings);
    let (level, warnings) = match format {
        Format::Level => {
            (Content::from_json_to_edit(text)?, lost_characters(text).into_iter().collect())
        }
        Format::ShareCode => {
            let json = share_code::read(share_code::find(text).unwrap_or_default())?;
            let map = replay::read(&json).map(|replay| Ok(replay?.map.into()));
            let content = map.unwrap_or_else(|| Content::from_json_to_edit(&json));
            (content.map_err(|problem| Diagnostic { span: None, ..problem })?, Vec::new())
        }
        Format::Script => (Script::read(text)?.into(), Vec::new()),
        Format::Facts => facts::read(text).map(|(board, warnings)| (board.into(), warnings))?,
        Format::TextGrid => of_map(text_grid::read(text)?),
        Format::GoogleSnake => of_map(google_snake::read(text)?),
        Format::TiledJson => of_map(tiled::read_json(text, layer)?),
        Format::TiledXml => of_map(tiled::read_xml(text, layer)?),
    };
    Ok(Imported { level, format, warnings })
}

/// The readers know LF and CRLF, and some editors still end a line with CR alone.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    if text.contains('\n') || !text.contains('\r') {
        text.into()
    } else {
        text.replace('\r', "\n").into()
    }
}

fn lost_characters(text: &str) -> Option<Diagnostic> {
    let mark = text.matches('\u{FFFD}').next()?;
    let message = tr!("a character here was not saved as UTF-8, and is read as `\u{FFFD}`");
    Some(Diagnostic::warning("not-utf-8", message).at_span(Span::of_part(text, mark)))
}

fn unknown_format(text: &str) -> Diagnostic {
    let body = text.trim_start();
    let Some(first_line) = body.lines().next() else {
        return Diagnostic::error("empty-file", tr!("the file is empty"));
    };
    let message = tr!(
        "no format that gridsmith reads starts with {text}; it reads JSON levels, COBRA scripts, \
         Prolog facts, text grids of `#`, `.` and `@`, Google Snake codes and Tiled maps",
        text = quoted(first_line)
    );
    Diagnostic::error("unknown-format", message).at_span(Span::of_part(text, first_line))
}
