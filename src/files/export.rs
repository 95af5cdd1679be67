//! From a level to the bytes of a file.

use super::{Choices, Format, ImportError, import_to_edit, picture, read, share_code, text, tiled};
use crate::art::snake::Track;
use crate::art::{self, BoardArt, Palette};
use crate::core::diagnostic::Diagnostic;
use crate::core::direction::Direction;
use crate::core::goto::facts::{self, Vocabulary};
use crate::core::goto::{self, Board};
use crate::core::grid::Grid;
use crate::core::level::{AnyLevel, Content};
use crate::core::limits::MAX_FILE_BYTES;
use crate::core::position::Position;
use crate::core::progress::unwatched;
use crate::core::snake::circuit::{self, Verdict};
use crate::core::snake::{Map, Tile};
use crate::language::{Text, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Export {
    /// Our own JSON.
    Level,
    /// The same as one line.
    Code,
    Script,
    Facts(Vocabulary),
    TextGrid,
    /// It needs the picture that [`Self::companion`] gives.
    TiledJson,
    TiledXml,
    /// The overlays are a goto board's path and a Snake map's circuit.
    Png {
        overlays: bool,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Exported {
    pub bytes: Vec<u8>,
    /// What the level holds and the file does not.
    pub warnings: Vec<Diagnostic>,
}

impl Export {
    /// Without its dot.
    pub const fn ending(self) -> &'static str {
        match self {
            Self::Level => "json",
            Self::Script => "cobra",
            Self::Facts(_) => "pl",
            Self::Code | Self::TextGrid => "txt",
            Self::TiledJson => "tmj",
            Self::TiledXml => "tmx",
            Self::Png { .. } => "png",
        }
    }

    /// The name and the bytes of a file that belongs beside the export.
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
        (_, Export::Png { overlays }) => return png(level, overlays),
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

/// The bytes of a save, which are tried: they must open as the same levels again.
pub fn to_save(content: &Content, format: Format) -> Result<Vec<u8>, Diagnostic> {
    let changed = || Diagnostic::error("wrong-format", tr!("it would be read as something else"));
    let format = if format == Format::Script { Export::Script } else { Export::Level };
    let bytes = export_content(content, format)?.bytes;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(read::too_large());
    }
    let reopened = import_to_edit(&bytes, Choices::NONE);
    match reopened {
        Ok(reopened) if format == Export::Level || reopened.level == *content => Ok(bytes),
        Err(ImportError::Unreadable(problem)) => Err(problem),
        _ => Err(changed()),
    }
}

fn png(level: &AnyLevel, overlays: bool) -> Result<Exported, Diagnostic> {
    let palette = &Palette::LIGHT;
    let mut warnings = Vec::new();
    let bytes = match level {
        AnyLevel::Snake(map) => {
            let tracks = answer(overlays, &mut warnings, || full_circuit(map));
            picture::png(map, palette, &|pen, palette| {
                for (at, track) in tracks.iter().flat_map(Grid::iter) {
                    track.draw_at(pen, palette, art::centre(at));
                }
                if tracks.is_some() {
                    map.draw_markers(pen, palette);
                }
            })
        }
        AnyLevel::Goto(board) => {
            let path = answer(overlays, &mut warnings, || path(board)).unwrap_or_default();
            picture::png(board, palette, &|pen, palette| {
                if !path.is_empty() {
                    art::goto::draw_path(pen, board, &path, palette);
                }
            })
        }
        AnyLevel::Bomber(arena) => {
            answer::<()>(overlays, &mut warnings, || {
                Err(tr!("a Bomberman level has none to draw"))
            });
            picture::png(arena, palette, &|_, _| {})
        }
        AnyLevel::Cobra(script) => {
            answer::<()>(overlays, &mut warnings, || Err(tr!("a COBRA script has none to draw")));
            let no_board =
                || Diagnostic::error("missing-matriz", tr!("the script has no board to draw"));
            picture::png(&art::cobra::picture(script).ok_or_else(no_board)?, palette, &|_, _| {})
        }
    };
    Ok(Exported { bytes, warnings })
}

/// The answer to draw, if one is wanted. Where there is none, a warning says why.
fn answer<T>(
    is_wanted: bool,
    warnings: &mut Vec<Diagnostic>,
    find: impl FnOnce() -> Result<T, Text>,
) -> Option<T> {
    let warning =
        |cause| Diagnostic::warning("no-answer", tr!("no answer is drawn: {cause}", cause));
    is_wanted.then(find)?.map_err(|cause| warnings.push(warning(cause))).ok()
}

fn full_circuit(map: &Map) -> Result<Grid<Track>, Text> {
    let proof = circuit::prove(map, &mut unwatched).map_err(|problem| problem.message)?;
    if proof.verdict == Verdict::Found { Ok(Track::of(&proof, map)) } else { Err(proof.reason) }
}

fn path(board: &Board) -> Result<Vec<Position>, Text> {
    let solution = goto::solve(board).map_err(|problem| problem.message)?;
    solution.path().map(<[_]>::to_vec).ok_or(tr!("the board has no path"))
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

/// The settings that would not come back from a text grid.
fn changed_settings(map: &Map) -> Vec<Text> {
    let plain = Map::new(map.grid.clone(), map.start);
    let settings = [
        (map.borders != plain.borders, tr!("the solid borders")),
        (map.start_length != plain.start_length, tr!("the start length")),
        (map.tick_ms != plain.tick_ms, tr!("the speed")),
        (map.fruit != plain.fruit, tr!("the fruit settings")),
        (map.goal.is_some(), tr!("the goal")),
        (!map.course.is_empty(), tr!("the course")),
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
    let endings = match level {
        AnyLevel::Snake(_) => ".json, .txt, .tmj, .tmx",
        AnyLevel::Cobra(_) => ".json, .cobra, .in, .txt",
        AnyLevel::Goto(_) => ".json, .pl",
        AnyLevel::Bomber(_) => ".json",
    };
    let (kind, ending) = (level.kind().name(), format.ending());
    let message = tr!(
        "a {kind} level cannot be written as .{ending}, only as {endings} or .png",
        kind,
        ending,
        endings
    );
    Diagnostic::error("wrong-format", message)
}
