//! Which format a file has, and the reader for each. The strongest sign in the file wins, and the
//! user is asked about a tie. Only a file with no signature or statement is searched for a maze.

use super::drawing::Drawing;
use super::format::Input;
use super::{
    Choices, Format, decode, google_snake, ldtk, page, pixels, replay, share_code, sokoban, text,
    tiled,
};
use crate::core::cobra::Script;
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::goto::facts;
use crate::core::level::Content;
use crate::core::words::quoted;
use crate::language::{Text, tr};
use Sign::{Hint, Signature, Statement};

/// How surely something in a file shows its format, from the strongest sign to the weakest.
#[derive(Clone, Copy)]
enum Sign {
    /// The file starts as only this format does, or has its keys.
    Signature,
    /// A statement of the format stands somewhere in the file.
    Statement,
    /// The file has one of the format's words. That reader can at least name what is wrong with it.
    Hint,
}

#[allow(clippy::large_enum_variant, reason = "a file gives only one")]
pub enum Found {
    Levels(Content, Vec<Diagnostic>),
    Drawing(Drawing),
}

fn has_sign(input: &Input, format: Format, sign: Sign) -> bool {
    let head = input.head;
    match (format, sign) {
        (Format::Level, Signature) => input.is_level(),
        (Format::Level, Hint) => input.may_be_level(),
        (Format::ShareCode, Signature) => starts_with_code(input),
        (Format::ShareCode, Hint) => share_code::find(head).is_some(),
        (Format::Page, Signature) => page::code_in(input.text).is_some(),
        (Format::Script, Signature) => input.starts_as_script(),
        (Format::Script, Statement) => input.holds_instruction() && !facts::are_in(head),
        (Format::Script, Hint) => input.may_be_script(),
        (Format::Facts, Statement) => !input.starts_as_json() && facts::are_in(head),
        (Format::GoogleSnake, Statement) => !input.starts_as_json() && google_snake::is_in(head),
        (Format::GoogleSnake, Hint) => google_snake::may_be_in(head),
        (Format::TiledJson, Signature) => input.is_tiled_json(),
        (Format::TiledXml, Signature) => input.has_root(&["map", "tileset", "template"]),
        (Format::Ldtk, Signature) => input.is_ldtk(),
        (Format::SokobanXml, Signature) => input.has_root(&["SokobanLevels"]),
        (Format::RunLength, Statement) => sokoban::has_run_lengths(head),
        (Format::Picture, Signature) => input.bytes.starts_with(pixels::SIGNATURE),
        _ => false,
    }
}

fn read_as(format: Format, input: &Input, choices: &Choices) -> Result<Found, Diagnostic> {
    let Input { bytes, text, .. } = *input;
    let levels = |content| Found::Levels(content, Vec::new());
    Ok(match format {
        Format::Level => levels(level(input)?),
        Format::ShareCode => levels(shared(text)?),
        Format::Page => levels(shared(page::pack_in(text)?)?),
        Format::Script => levels(Script::read(text)?.into()),
        Format::Facts => {
            let (board, mut warnings) = facts::read(text)?;
            warnings.extend(facts::endless_comment(&decode(bytes).0));
            Found::Levels(board.into(), warnings)
        }
        Format::GoogleSnake => Found::Drawing(google_snake::read(text)?),
        Format::TiledJson => Found::Drawing(tiled::read_json(text, choices)?),
        Format::TiledXml => Found::Drawing(tiled::read_xml(text, choices)?),
        Format::Ldtk => Found::Drawing(ldtk::read(text, choices)?),
        Format::SokobanXml => Found::Drawing(sokoban::read_xml(text)?),
        Format::RunLength => Found::Drawing(sokoban::read_run_lengths(text)?),
        Format::Picture => Found::Drawing(pixels::read(bytes)?),
        Format::Table => Found::Drawing(text::read_table(text)?),
        Format::TextGrid => Found::Drawing(text::read_characters(text)?),
    })
}

/// Reads the file in the format that the user has named, or else in the one that it shows.
pub fn read(input: &Input, choices: &Choices) -> Result<(Format, Found), Diagnostic> {
    let mut formats = match choices.from {
        Some(format) => vec![format],
        None => claimants(input, &[Signature, Statement]),
    };
    if formats.is_empty() {
        if let Some(table) = text::find_table(input.text)? {
            return Ok((Format::Table, Found::Drawing(table)));
        }
        let grid = text::read_characters(input.text)?;
        if !grid.shows_board() {
            formats = claimants(input, &[Hint]);
        }
        // Whoever crops a text has seen a board in it.
        if formats.is_empty() && (grid.shows_board() || choices.crop.is_some()) {
            return Ok((Format::TextGrid, Found::Drawing(grid)));
        }
    }
    match formats[..] {
        [] => Err(unknown_format(input.text)),
        [format] => Ok((format, read_as(format, input, choices)?)),
        _ => {
            let formats = Text::join(formats.iter().map(|it| quoted(it.name())), ", ");
            let message = tr!(
                "the file has signs of several formats: {formats}; `check` and `convert` take one \
                 as `--from FORMAT`",
                formats
            );
            Err(Diagnostic::error("choose-format", message))
        }
    }
}

/// Returns the formats that claim the file by the first of `signs` that any of them finds.
fn claimants(input: &Input, signs: &[Sign]) -> Vec<Format> {
    let by = |&sign| Format::ALL.into_iter().filter(|&it| has_sign(input, it, sign)).collect();
    signs.iter().map(by).find(|formats: &Vec<_>| !formats.is_empty()).unwrap_or_default()
}

impl Format {
    /// Returns a format whose words `text` has. Mazes in plain text have none.
    pub fn recognised_in(text: &str) -> Option<Self> {
        claimants(&Input::new(text.as_bytes(), text), &[Signature, Statement, Hint]).pop()
    }
}

fn level(input: &Input) -> Result<Content, Diagnostic> {
    if !input.starts_as_json() {
        let message = tr!(
            "the file has a level in it, but nothing may stand before a level's first brace, not even a comment"
        );
        let line = Span::of_part(input.text, input.head).line;
        return Err(Diagnostic::error("bad-json", message).at_line(line));
    }
    Content::from_json_to_edit(input.text)
}

/// A level's note and a Prolog comment may quote a code, and a page has a reader of its own.
fn starts_with_code(input: &Input) -> bool {
    let has_code = |line: &str| !line.starts_with('%') && share_code::find(line).is_some();
    input.head.lines().take(3).any(has_code)
        && !input.starts_as_json()
        && page::code_in(input.text).is_none()
}

fn shared(text: &str) -> Result<Content, Diagnostic> {
    let json = share_code::read(share_code::find(text).unwrap_or_default())?;
    let map = replay::read(&json).map(|replay| Ok(replay?.map.into()));
    let content = map.unwrap_or_else(|| Content::from_json_to_edit(&json));
    content.map_err(|problem| Diagnostic { span: None, ..problem })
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
