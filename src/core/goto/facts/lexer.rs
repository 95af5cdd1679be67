//! As much of Prolog's syntax as it takes to tell where a clause ends.

use std::ops::Range;

use crate::core::diagnostic::{Diagnostic, Span};
use crate::language::{Text, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Name,
    Variable,
    Number,
    Quoted,
    /// A run of signs, such as `:-`.
    Signs,
    /// A bracket, a comma or any other character that stands alone.
    Single,
    /// The end of a clause.
    FullStop,
}

#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl<'a> Token<'a> {
    pub fn range(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Returns the text without its quotes.
    pub fn word(self) -> &'a str {
        if self.kind == Kind::Quoted { &self.text[1..self.text.len() - 1] } else { self.text }
    }
}

/// How many of something a file holds, and the byte at which the first starts.
#[derive(Debug, Clone, Copy, Default)]
pub struct Occurrences {
    pub count: usize,
    pub first: usize,
}

impl Occurrences {
    pub fn add(&mut self, start: usize) {
        if self.count == 0 {
            self.first = start;
        }
        self.count += 1;
    }
}

#[derive(Clone)]
pub struct Lexer<'a> {
    pub text: &'a str,
    /// The next byte to read.
    pub at: usize,
    pub comments: Occurrences,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, comments: Occurrences::default() }
    }

    pub fn error(&self, code: &'static str, range: Range<usize>, message: Text) -> Diagnostic {
        Diagnostic::error(code, message).at_span(Span::of(self.text, range))
    }

    /// Reads the next token, or `None` at the end of the text.
    pub fn token(&mut self) -> Result<Option<Token<'a>>, Diagnostic> {
        self.skip_layout()?;
        let start = self.at;
        let Some(first) = self.rest().chars().next() else { return Ok(None) };
        self.at += first.len_utf8();
        let kind = match first {
            '\'' | '"' | '`' => self.quoted(first as u8)?,
            '0'..='9' => self.number(first),
            '.' if self.is_before_layout() => Kind::FullStop,
            _ if is_letter(first) => {
                self.skip_while(is_letter);
                if first == '_' || first.is_uppercase() { Kind::Variable } else { Kind::Name }
            }
            _ if is_sign(first) => {
                self.skip_while(is_sign);
                Kind::Signs
            }
            _ => Kind::Single,
        };
        Ok(Some(Token { kind, text: &self.text[start..self.at], start }))
    }

    /// Returns whether white space, a comment or the end follows. Only then is a dot a full stop.
    pub fn is_before_layout(&self) -> bool {
        self.rest().chars().next().is_none_or(|next| next.is_whitespace() || next == '%')
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        self.at = self.text.len() - self.rest().trim_start_matches(wanted).len();
    }

    pub fn skip_layout(&mut self) -> Result<(), Diagnostic> {
        loop {
            self.skip_while(char::is_whitespace);
            let (start, rest) = (self.at, self.rest().as_bytes());
            self.at += match rest {
                [b'%', ..] => line_length(rest),
                [b'#', b'!', ..] if start == 0 => line_length(rest),
                [b'/', b'*', inside @ ..] => {
                    2 + comment_length(inside).map_err(|cause| self.bad_opening(start, cause))?
                }
                _ => return Ok(()),
            };
            self.comments.add(start);
        }
    }

    /// Reads on from an opening quote. A doubled quote needs no care: it reads as two tokens.
    fn quoted(&mut self, quote: u8) -> Result<Kind, Diagnostic> {
        let start = self.at - 1;
        while let Some(found) = memchr::memchr2(quote, b'\\', self.rest().as_bytes()) {
            self.at += found + 1;
            if self.text.as_bytes()[self.at - 1] == quote {
                return Ok(Kind::Quoted);
            }
            self.skip_escape();
        }
        Err(self.bad_opening(start, tr!("this quote is never closed")))
    }

    /// Reads on from a backslash. A character's code, as in `\x41\`, may end in another.
    fn skip_escape(&mut self) {
        if self.skip_character().is_some_and(|first| first == 'x' || first.is_ascii_digit()) {
            self.skip_while(|digit| digit.is_ascii_hexdigit());
            self.skip("\\");
        }
    }

    fn number(&mut self, first: char) -> Kind {
        // `0'.` is the code of a character, and neither opens a quote nor ends a clause.
        if first == '0' && self.skip("'") {
            match self.skip_character() {
                Some('\\') => self.skip_escape(),
                Some('\'') => _ = self.skip("'"),
                _ => {}
            }
            return Kind::Number;
        }
        self.skip_while(is_letter);
        // The number goes on with a fraction, or with digits in a radix such as `16'ff`.
        if let [b'.', b'0'..=b'9', ..] | [b'\'', b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z', ..] =
            self.rest().as_bytes()
        {
            self.at += 1;
            self.skip_while(is_letter);
        }
        Kind::Number
    }

    /// Returns a lexer placed after these tokens, if they come next.
    pub fn past(&self, tokens: &[&str]) -> Option<Self> {
        let mut after = self.clone();
        let is_next =
            |text: &&str| after.token().is_ok_and(|it| it.is_some_and(|it| it.text == *text));
        tokens.iter().all(is_next).then_some(after)
    }

    /// Skips `text` if it comes next, and returns whether it did.
    pub fn skip(&mut self, text: &str) -> bool {
        let found = self.rest().starts_with(text);
        self.at += if found { text.len() } else { 0 };
        found
    }

    fn skip_character(&mut self) -> Option<char> {
        self.rest().chars().next().inspect(|character| self.at += character.len_utf8())
    }

    fn bad_opening(&self, start: usize, message: Text) -> Diagnostic {
        self.error("bad-prolog", start..start + 1, message)
    }
}

/// Measures a comment from after its `/*` to after its `*/`. In SWI-Prolog, comments nest.
fn comment_length(inside: &[u8]) -> Result<usize, Text> {
    let (mut depth, mut has_end) = (1_usize, false);
    for (at, pair) in inside.windows(2).enumerate() {
        match pair {
            b"/*" => depth += 1,
            b"*/" if depth == 1 => return Ok(at + 2),
            b"*/" => (depth, has_end) = (depth - 1, true),
            _ => {}
        }
    }
    Err(if has_end {
        tr!("this comment is never closed, since each `/*` within it needs a `*/` of its own")
    } else {
        tr!("this comment is never closed")
    })
}

pub fn line_length(text: &[u8]) -> usize {
    memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

fn is_letter(character: char) -> bool {
    character == '_' || character.is_alphanumeric()
}

fn is_sign(character: char) -> bool {
    "+-*/\\^<>=~:.?@#&$".contains(character)
}
