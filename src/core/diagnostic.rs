//! One problem with a level, as the problems list, the canvas and the command line all show it.

use super::position::Position;
use crate::language::Text;

/// How much a problem matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The level cannot be read or run.
    Error,
    /// The level runs, but perhaps not as its author meant.
    Warning,
}

/// A stretch of one line of text. Lines and columns count from 1, columns in characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub line: usize,
    pub column: usize,
    /// The length counts characters, and is 0 if only the line is known.
    pub len: usize,
}

impl Span {
    pub const fn line(line: usize) -> Self {
        Self { line, column: 1, len: 0 }
    }

    /// Finds the span of the bytes `range` in `text`. It scans all the text before them.
    pub fn of(text: &str, range: std::ops::Range<usize>) -> Self {
        let before = &text[..range.start];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self {
            line: memchr::memchr_iter(b'\n', before.as_bytes()).count() + 1,
            column: before[line_start..].chars().count() + 1,
            len: text[range].chars().take_while(|&character| character != '\n').count(),
        }
    }

    /// Finds the span of `part`, which must be a slice of `text`.
    pub fn of_part(text: &str, part: &str) -> Self {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        Self::of(text, start..start + part.len())
    }
}

/// A problem with its cause and its place. It displays its cause in English.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", message.english())]
pub struct Diagnostic {
    pub(crate) severity: Severity,
    pub(crate) code: &'static str,
    /// The message starts in lower case, has no full stop, and uses the game's own coordinates.
    pub(crate) message: Text,
    pub(crate) span: Option<Span>,
    /// The first is the one to jump to.
    pub(crate) cells: Vec<Position>,
}

impl Diagnostic {
    /// Returns whether this is an error or a warning.
    #[must_use]
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// Returns the kind of problem, such as `start-on-barrier`. Codes stay the same between
    /// releases.
    #[must_use]
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Returns the line of the text that holds the problem, counted from 1.
    #[must_use]
    pub fn line(&self) -> Option<usize> {
        self.span.map(|span| span.line)
    }

    /// Returns the cells concerned, as row and column counted from 0 at the top left.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        self.cells.iter().map(|at| (at.row, at.col))
    }

    pub(crate) fn error(code: &'static str, message: Text) -> Self {
        Self { severity: Severity::Error, code, message, span: None, cells: Vec::new() }
    }

    pub(crate) fn warning(code: &'static str, message: Text) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    pub(crate) fn at_span(self, span: Span) -> Self {
        Self { span: Some(span), ..self }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        self.at_span(Span::line(line))
    }

    pub(crate) fn at_cells(self, cells: impl IntoIterator<Item = Position>) -> Self {
        Self { cells: cells.into_iter().collect(), ..self }
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_counts_characters_from_one() {
        assert_eq!(Span::of("a\né xy\nz", 5..7), Span { line: 2, column: 3, len: 2 });
    }
}
