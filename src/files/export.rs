//! From a level to the bytes of a file.

use super::{Choices, Format, ImportError, import_to_edit, read, share_code, text, tiled};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::goto::facts::{self, Vocabulary};
use crate::core::level::{AnyLevel, Content};
use crate::core::limits::MAX_FILE_BYTES;
use crate::core::snake::{Map, Tile};
use crate::language::{Text, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Export {
    /// This is gridsmith's own JSON.
    Level,
    /// This is the same JSON as a share code of one line.
    Code,
    Script,
    Facts(Vocabulary),
    TextGrid,
    /// It needs the picture that [`Self::companion`] gives.
    TiledJson,
    TiledXml,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Exported {
    pub bytes: Vec<u8>,
    /// These name what the level holds and the file does not.
    pub warnings: Vec<Diagnostic>,
}

impl Export {
    /// Returns the file extension, without its dot.
    pub const fn ending(self) -> &'static str {
        match self {
            Self::Level => "json",
            Self::Script => "cobra",
            Self::Facts(_) => "pl",
            Self::Code | Self::TextGrid => "txt",
            Self::TiledJson => "tmj",
            Self::TiledXml => "tmx",
        }
    }

    /// Returns the name and the bytes of a file that belongs beside the export.
    pub fn companion(self) -> Option<(&'static str, Vec<u8>)> {
        (self == Self::TiledJson).then(|| (tiled::TILE_FILE, tiled::tile_picture()))
    }
}

/// A pack is written whole, which only our own formats can do.
pub fn export_content(content: &Content, format: Export) -> Result<Exported, Diagnostic> {
    let text = match (content, format) {
        (Content::Level(level), _) => return export(level, format),
        (Content::Pack(pack), Export::Level) => pack.to_json(),
        (Content::Pack(pack), Export::Code) => share_code::write(&pack.to_json()) + "\n",
        (Content::Pack(_), _) => {
            let message = tr!(
                "a .{ending} file holds one level; choose one of the pack's with `--level N`",
                ending = format.ending()
            );
            return Err(Diagnostic::error(crate::core::level::json::IS_A_PACK, message));
        }
    };
    Ok(Exported { bytes: text.into_bytes(), warnings: Vec::new() })
}

pub(super) fn export(level: &AnyLevel, format: Export) -> Result<Exported, Diagnostic> {
    let text = match (level, format) {
        (_, Export::Level) => level.to_json(),
        (_, Export::Code) => share_code::write(&level.to_json()) + "\n",
        (AnyLevel::Cobra(script), Export::Script) => script.text().to_owned(),
        (AnyLevel::Goto(board), Export::Facts(vocabulary)) => facts::write(board, vocabulary),
        (AnyLevel::Snake(map), Export::TextGrid) => text::write(map),
        (AnyLevel::Snake(map), Export::TiledJson) => tiled::write_json(map),
        (AnyLevel::Snake(map), Export::TiledXml) => tiled::write_xml(map),
        _ => return Err(impossible(level, format)),
    };
    let mut warnings = Vec::new();
    let lost = left_out(level, format);
    if !lost.is_empty() {
        let message = tr!(
            "a .{ending} file does not hold {things}",
            ending = format.ending(),
            things = Text::join(lost, ", ")
        );
        warnings.push(Diagnostic::warning("not-exported", message));
    }
    warnings.extend(padding(level, format));
    if text.len() > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        let message = tr!("the file is larger than the {limit} MiB that gridsmith can open", limit);
        warnings.push(Diagnostic::warning("too-large", message));
    }
    Ok(Exported { bytes: text.into_bytes(), warnings })
}

/// Returns the bytes to save, after checking that they open as the same levels again.
pub fn to_save(content: &Content, format: Format) -> Result<Vec<u8>, Diagnostic> {
    let format = if format == Format::Script { Export::Script } else { Export::Level };
    let bytes = export_content(content, format)?.bytes;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(read::too_large());
    }
    match import_to_edit(&bytes, Choices::NONE) {
        Ok(reopened) if format == Export::Level || reopened.content == *content => Ok(bytes),
        Err(ImportError::Unreadable(problem)) => Err(problem),
        _ => Err(Diagnostic::error("wrong-format", tr!("it would be read as something else"))),
    }
}

fn left_out(level: &AnyLevel, format: Export) -> Vec<Text> {
    let mut lost = Vec::new();
    if matches!(format, Export::Level | Export::Code) {
        return lost;
    }
    let unknown = (!level.header().unknown.is_empty()).then_some(tr!("the unknown keys"));
    if matches!(format, Export::TiledJson | Export::TiledXml) {
        return unknown.into_iter().collect();
    }
    // Prolog facts carry the name in a comment.
    if !level.name().is_empty() && !matches!(format, Export::Facts(_)) {
        lost.push(tr!("the name"));
    }
    lost.extend((!level.header().author.is_empty()).then_some(tr!("the author")));
    lost.extend((!level.header().note.is_empty()).then_some(tr!("the note")));
    if let AnyLevel::Snake(map) = level {
        if format == Export::TextGrid && map.grid.get(map.start.at) != Some(&Tile::Free) {
            lost.push(tr!("a start that is not on a free cell"));
        } else if format == Export::TextGrid && map.start.heading != Direction::Right {
            lost.push(tr!("the heading"));
        }
        lost.extend(changed_settings(map));
    }
    lost.extend(unknown);
    lost
}

/// Returns the settings that would not come back from a text grid.
fn changed_settings(map: &Map) -> Vec<Text> {
    let plain = Map::new(map.grid.clone(), map.start);
    let settings = [
        (map.borders != plain.borders, tr!("the solid borders")),
        (map.start_length != plain.start_length, tr!("the start length")),
        (map.tick_ms != plain.tick_ms, tr!("the speed")),
        (map.fruit != plain.fruit, tr!("the fruit settings")),
        (map.goal.is_some(), tr!("the goal")),
        (!map.course.is_empty(), tr!("the course")),
        (map.species != plain.species, tr!("the species")),
        (map.turn_based, tr!("the turn-based play")),
    ];
    settings.into_iter().filter_map(|(changed, name)| changed.then_some(name)).collect()
}

/// Prolog facts give one size for both sides.
fn padding(level: &AnyLevel, format: Export) -> Option<Diagnostic> {
    let (AnyLevel::Goto(board), Export::Facts(_)) = (level, format) else { return None };
    let size = board.grid().size();
    let message = tr!(
        "a .pl board is square, so this one of {size} is padded with blanks to {side} by {side}",
        size = size.in_words(),
        side = size.rows.max(size.cols)
    );
    (size.rows != size.cols).then(|| Diagnostic::warning("padded", message))
}

fn impossible(level: &AnyLevel, format: Export) -> Diagnostic {
    let endings = super::games::endings(level.kind());
    let (kind, ending) = (level.kind().name(), format.ending());
    let message = tr!(
        "a {kind} level cannot be written as .{ending}, only as {endings}, .svg, .pdf or .png",
        kind,
        ending,
        endings
    );
    Diagnostic::error("wrong-format", message)
}
