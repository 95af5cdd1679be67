//! From the bytes of a file in any format to levels, or to a question about them.

use std::borrow::Cow;

use super::drawing::Drawing;
use super::format::Input;
use super::readers::{self, Found};
use super::{Choices, Format, decode, pixels};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::Content;
use crate::language::tr;

#[derive(Debug, Clone, PartialEq)]
pub struct Imported {
    pub content: Content,
    pub format: Format,
    /// These say what the level could not carry over from the file.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Debug)]
pub enum ImportError {
    Unreadable(Diagnostic),
    /// The file does not settle the board. The diagnostic is the question as a terminal asks it.
    Question(Diagnostic, Box<Preview>),
}

impl From<Diagnostic> for ImportError {
    fn from(problem: Diagnostic) -> Self {
        Self::Unreadable(problem)
    }
}

/// All that the window needs to ask about a file, and to show what each answer makes of it.
#[derive(Debug)]
pub struct Preview {
    pub bytes: Vec<u8>,
    pub format: Format,
    pub drawing: Drawing,
    pub choices: Choices,
}

impl Preview {
    /// Opens a file for the preview, even if it leaves no doubt.
    pub fn open(bytes: &[u8], choices: Choices) -> Result<Self, Diagnostic> {
        match read(bytes, &choices)? {
            (format, Found::Drawing(drawing)) => {
                Ok(Self { bytes: bytes.to_vec(), format, drawing, choices })
            }
            (format, Found::Levels(..)) => Err(no_drawing(format)),
        }
    }
}

pub fn import(bytes: &[u8], choices: &Choices) -> Result<Imported, ImportError> {
    let imported = import_to_edit(bytes, choices)?;
    let Some(mut refusal) = imported.content.refusal() else { return Ok(imported) };
    if imported.format != Format::Script {
        // The span counts lines of the script, and not of the JSON file.
        refusal.span = None;
    }
    Err(refusal.into())
}

/// Like [`import`], but whatever the editor can hold is taken, so that it can be mended.
pub fn import_to_edit(bytes: &[u8], choices: &Choices) -> Result<Imported, ImportError> {
    let (format, found) = read(bytes, choices)?;
    let (content, warnings) = match found {
        Found::Levels(..)
            if choices.crop.is_some() || choices.size.is_some() || choices.is_arena =>
        {
            return Err(no_drawing(format).into());
        }
        Found::Levels(content, warnings) => (content, warnings),
        Found::Drawing(drawing) => {
            let reading = drawing.read(choices)?;
            if let Some(question) = reading.question(&drawing, choices) {
                let (bytes, choices) = (bytes.to_vec(), choices.clone());
                let preview = Preview { bytes, format, drawing, choices };
                return Err(ImportError::Question(question, Box::new(preview)));
            }
            reading.levels(&drawing, choices)?
        }
    };
    Ok(Imported { content, format, warnings })
}

fn read(bytes: &[u8], choices: &Choices) -> Result<(Format, Found), Diagnostic> {
    let (written, replaced) =
        if bytes.starts_with(pixels::SIGNATURE) { Default::default() } else { as_text(bytes)? };
    let text = with_line_feeds(&written);
    let (format, mut found) = readers::read(&Input::new(bytes, &text), choices)?;
    match &mut found {
        Found::Levels(_, warnings) => warnings.extend(replaced),
        Found::Drawing(drawing) => drawing.warnings.extend(replaced),
    }
    Ok((format, found))
}

fn as_text(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<Diagnostic>), Diagnostic> {
    let has = |part: &str| memchr::memmem::find(bytes, part.as_bytes()).is_some();
    if bytes.starts_with(b"PK") && (has("xl/workbook") || has("opendocument.spreadsheet")) {
        let message = tr!("this is a spreadsheet's own file; save the sheet as CSV, and open that");
        return Err(Diagnostic::error("not-text", message));
    }
    // Noise decodes slowly, and its first bytes give it away.
    refuse_binary(&decode(&bytes[..bytes.len().min(4096)]).0)?;
    let decoded = decode(bytes);
    refuse_binary(&decoded.0).map(|()| decoded)
}

fn no_drawing(format: Format) -> Diagnostic {
    let message = tr!(
        "a file in the format `{format}` is read whole; only a maze can be cropped or made an arena",
        format = format.name()
    );
    Diagnostic::error("not-a-maze", message)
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
