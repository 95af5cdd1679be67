//! The files of a program, and places in them.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::language::{Text, quoted};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// These are the files to compile or load. The one that starts the program comes first.
    pub units: Vec<SourceFile>,
    /// These are the files that those include. One that is not where its `#include` says goes by
    /// its name alone, as it would with a Makefile's `-I`.
    pub included: Vec<SourceFile>,
}

impl Source {
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub fn of_one_file(name: &str, text: &str) -> Self {
        let file = SourceFile { name: name.into(), bytes: text.as_bytes().into() };
        Self { units: vec![file], included: Vec::new() }
    }
    /// Returns all the files, in the order that a [`Span`] counts them in.
    pub fn files(&self) -> Vec<SourceFile> {
        [&self.units[..], &self.included].concat()
    }
}

/// One file of a program. Its bytes need not be UTF-8.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// This is the path from the program's folder, with `/` between its parts. It never leads outside.
    pub name: String,
    pub bytes: Arc<[u8]>,
}

/// Returns the name that a relative path leads to from the folder of `file`.
pub fn path_beside(file: &str, path: &str) -> String {
    let mut parts: Vec<_> = file.split('/').collect();
    parts.pop();
    for part in path.split('/').filter(|&part| part != ".") {
        if part != ".." || parts.pop().is_none() {
            parts.push(part);
        }
    }
    parts.join("/")
}

/// A stretch of bytes in one file. What a macro expands to has the span of the macro's use.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    /// This is an index into the program's files, unless the span [is standard](Self::is_standard).
    pub file: u16,
    /// This is the line of the first byte. Lines count from 1.
    pub line: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// All the standard headers have this file number.
    pub const STANDARD_FILE: u16 = u16::MAX;

    /// Returns whether the span lies in a standard header, which the student never sees.
    pub fn is_standard(self) -> bool {
        self.file == Self::STANDARD_FILE
    }

    /// Returns the span that covers both, or this one if they are in different files.
    pub fn to(self, last: Self) -> Self {
        if last.file != self.file {
            return self;
        }
        let (start, end) = (self.start.min(last.start), self.end.max(last.end));
        Self { line: self.line.min(last.line), start, end, ..self }
    }

    pub fn contains(self, inner: Self) -> bool {
        self.file == inner.file && self.start <= inner.start && inner.end <= self.end
    }

    /// Returns the file and the line, which is how far apart a person tells places.
    pub fn place(self) -> (u16, u32) {
        (self.file, self.line)
    }

    pub fn text(self, files: &[SourceFile]) -> Cow<'_, str> {
        let file = files.get(usize::from(self.file));
        let bytes = file.and_then(|it| it.bytes.get(self.start as usize..self.end as usize));
        String::from_utf8_lossy(bytes.unwrap_or_default())
    }

    /// Returns the text on one line and in backticks, for a sentence.
    pub fn quote(self, files: &[SourceFile]) -> String {
        // Only the start is shown, and a span may be as long as its file.
        let start = Self { end: self.end.min(self.start.saturating_add(500)), ..self };
        quoted(&start.text(files).split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

/// A sentence about one place in the source.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceNote {
    pub span: Span,
    pub message: Text,
}

/// A place that has to do with a fault, and a sentence that says how.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub span: Span,
    /// This is a step of the [`Replay`](super::Replay), if the place is one that runs.
    pub step: Option<usize>,
    pub message: Text,
}

/// Why the machine cannot run a program.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The source is not C, as far as the machine can tell.
    Invalid(SourceNote),
    /// The source may be good C, which needs more than the machine has.
    Unsupported(SourceNote),
}

impl Refusal {
    pub fn invalid(span: Span, message: Text) -> Self {
        Self::Invalid(SourceNote { span, message })
    }

    /// `feature` is a noun, such as "bit-fields".
    pub fn unsupported(span: Span, feature: impl crate::language::Argument) -> Self {
        let message = crate::language::tr!(
            "gridsmith's C machine does not support {feature}. That is no fault of the program.",
            feature
        );
        Self::Unsupported(SourceNote { span, message })
    }

    pub fn note(&self) -> &SourceNote {
        let (Self::Invalid(note) | Self::Unsupported(note)) = self;
        note
    }
}
