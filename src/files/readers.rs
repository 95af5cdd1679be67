//! The table of readers. Each says whether a file is its own, and their order does not matter: the
//! strongest sign wins, and the user is asked about a tie.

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

/// How surely something in a file shows its format, from the strongest sign to the weakest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    /// The file starts as only this format does, or has its keys.
    Signature,
    /// A statement of the format stands somewhere in the file.
    Statement,
    /// Lines of the file are laid out as a board is.
    Layout,
    /// The file has one of the format's words. That reader can at least name what is wrong with it.
    Hint,
}

#[allow(clippy::large_enum_variant, reason = "a file gives only one")]
pub enum Found {
    Levels(Content, Vec<Diagnostic>),
    Drawing(Drawing),
}

type Test = fn(&Input) -> bool;

pub struct Reader {
    pub format: Format,
    signs: &'static [(Sign, Test)],
    pub read: fn(&Input, &Choices) -> Result<Found, Diagnostic>,
}

static READERS: [Reader; Format::ALL.len()] = [
    Reader {
        format: Format::Level,
        signs: &[(Sign::Signature, |it| it.is_level()), (Sign::Hint, |it| it.may_be_level())],
        read: |it, _| level(it),
    },
    Reader {
        format: Format::ShareCode,
        signs: &[
            (Sign::Signature, starts_with_code),
            (Sign::Hint, |it| share_code::find(it.head).is_some()),
        ],
        read: |it, _| shared(it.text),
    },
    Reader {
        format: Format::Page,
        signs: &[(Sign::Signature, |it| page::code_in(it.text).is_some())],
        read: |it, _| shared(page::pack_in(it.text)?),
    },
    Reader {
        format: Format::Script,
        signs: &[
            (Sign::Signature, |it| it.starts_as_script()),
            (Sign::Statement, |it| it.holds_instruction() && !facts::are_in(it.head)),
            (Sign::Hint, |it| it.may_be_script()),
        ],
        read: |it, _| Ok(Found::Levels(Script::read(it.text)?.into(), Vec::new())),
    },
    Reader {
        format: Format::Facts,
        signs: &[(Sign::Statement, |it| !it.starts_as_json() && facts::are_in(it.head))],
        read: |it, _| {
            let (board, mut warnings) = facts::read(it.text)?;
            warnings.extend(facts::endless_comment(&decode(it.bytes).0));
            Ok(Found::Levels(board.into(), warnings))
        },
    },
    Reader {
        format: Format::GoogleSnake,
        signs: &[
            (Sign::Statement, |it| !it.starts_as_json() && google_snake::is_in(it.head)),
            (Sign::Hint, |it| google_snake::may_be_in(it.head)),
        ],
        read: |it, _| google_snake::read(it.text).map(Found::Drawing),
    },
    Reader {
        format: Format::TiledJson,
        signs: &[(Sign::Signature, |it| it.is_tiled_json())],
        read: |it, choices| tiled::read_json(it.text, choices).map(Found::Drawing),
    },
    Reader {
        format: Format::TiledXml,
        signs: &[(Sign::Signature, |it| it.has_root(&["map", "tileset", "template"]))],
        read: |it, choices| tiled::read_xml(it.text, choices).map(Found::Drawing),
    },
    Reader {
        format: Format::Ldtk,
        signs: &[(Sign::Signature, |it| it.is_ldtk())],
        read: |it, choices| ldtk::read(it.text, choices).map(Found::Drawing),
    },
    Reader {
        format: Format::SokobanXml,
        signs: &[(Sign::Signature, |it| it.has_root(&["SokobanLevels"]))],
        read: |it, _| sokoban::read_xml(it.text).map(Found::Drawing),
    },
    Reader {
        format: Format::RunLength,
        signs: &[(Sign::Statement, |it| sokoban::has_run_lengths(it.head))],
        read: |it, _| sokoban::read_run_lengths(it.text).map(Found::Drawing),
    },
    Reader {
        format: Format::Picture,
        signs: &[(Sign::Signature, |it| it.is_picture())],
        read: |it, _| pixels::read(it.bytes).map(Found::Drawing),
    },
    Reader {
        format: Format::Table,
        signs: &[(Sign::Layout, |it| it.holds_table())],
        read: |it, _| {
            it.table().clone()?.map_or_else(|| text::as_table(it.text), Ok).map(Found::Drawing)
        },
    },
    Reader {
        format: Format::TextGrid,
        signs: &[(Sign::Layout, |it| it.holds_characters())],
        read: |it, _| it.characters().clone().map(Found::Drawing),
    },
];

/// Finds the reader that the user has named, or else the one whose sign is the strongest.
pub fn reader_of(input: &Input, choices: &Choices) -> Result<&'static Reader, Diagnostic> {
    let named = |format| READERS.iter().find(|it| it.format == format).expect("each has a reader");
    if let Some(format) = choices.from {
        return Ok(named(format));
    }
    match claimants(input, &[Sign::Signature, Sign::Statement, Sign::Layout, Sign::Hint])[..] {
        [only] => Ok(named(only)),
        // Whoever crops a text has seen a board in it.
        [] if choices.crop.is_some() => Ok(named(Format::TextGrid)),
        [] => Err(unknown_format(input.text)),
        ref several => {
            let formats = Text::join(several.iter().map(|it| quoted(it.name())), ", ");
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
    let by = |sign: &Sign| -> Vec<_> {
        let claims = |it: &&Reader| it.signs.iter().any(|(own, test)| own == sign && test(input));
        READERS.iter().filter(claims).map(|reader| reader.format).collect()
    };
    signs.iter().map(by).find(|formats| !formats.is_empty()).unwrap_or_default()
}

impl Format {
    /// Returns a format whose words `text` has. Mazes in plain text have none.
    pub fn recognised_in(text: &str) -> Option<Self> {
        let input = Input::new(text.as_bytes(), text);
        claimants(&input, &[Sign::Signature, Sign::Statement, Sign::Hint]).pop()
    }
}

fn level(input: &Input) -> Result<Found, Diagnostic> {
    if !input.starts_as_json() {
        let message = tr!(
            "the file has a level in it, but nothing may stand before a level's first brace, not even a comment"
        );
        let line = Span::of_part(input.text, input.head).line;
        return Err(Diagnostic::error("bad-json", message).at_line(line));
    }
    Ok(Found::Levels(Content::from_json_to_edit(input.text)?, Vec::new()))
}

/// A level's note and a Prolog comment may quote a code, and a page has a reader of its own.
fn starts_with_code(input: &Input) -> bool {
    let has_code = |line: &str| !line.starts_with('%') && share_code::find(line).is_some();
    input.head.lines().take(3).any(has_code)
        && !input.starts_as_json()
        && page::code_in(input.text).is_none()
}

fn shared(text: &str) -> Result<Found, Diagnostic> {
    let json = share_code::read(share_code::find(text).unwrap_or_default())?;
    let map = replay::read(&json).map(|replay| Ok(replay?.map.into()));
    let content = map.unwrap_or_else(|| Content::from_json_to_edit(&json));
    Ok(Found::Levels(content.map_err(|problem| Diagnostic { span: None, ..problem })?, Vec::new()))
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
