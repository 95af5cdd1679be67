//! Splits a file into the tokens of the preprocessor.

use std::fmt::Write;
use std::rc::Rc;

use crate::c::source::{Refusal, Span};
use crate::language::tr;

const PUNCTUATORS: [&str; 23] = [
    "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=",
    "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    /// A string or a character. Its bytes outside ASCII are spelt as octal escapes.
    Literal,
    Punctuator,
    /// This is an error only where it is not skipped.
    Stray,
}

#[derive(Debug, Clone)]
pub struct Token {
    pub kind: Kind,
    pub text: Rc<str>,
    pub span: Span,
    pub starts_line: bool,
    pub follows_space: bool,
    /// The token came out of these macros, which therefore do not expand it again.
    pub hidden: Rc<[Rc<str>]>,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        &*self.text == text
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.contains(&&*self.text)
    }

    /// Returns whether a program could have given this name to something of its own.
    pub fn is_name(&self) -> bool {
        const KEYWORDS: &str = "auto break case char const continue default do double else enum \
            extern float for goto if inline int long register restrict return short signed sizeof \
            static struct switch typedef union unsigned void volatile while";
        let is_reserved = self.text.starts_with('_') || KEYWORDS.split(' ').any(|it| self.is(it));
        self.kind == Kind::Word && !is_reserved
    }

    /// Makes another token at this one's place.
    pub fn with(&self, kind: Kind, text: &str) -> Self {
        Self { kind, text: text.into(), ..self.clone() }
    }
}

pub fn tokens(file: u16, raw: &[u8]) -> Result<Vec<Token>, Refusal> {
    let (bytes, places) = joined_lines(raw);
    let hidden: Rc<[Rc<str>]> = Rc::new([]);
    let mut tokens = Vec::new();
    let mut at = if bytes.starts_with(b"\xEF\xBB\xBF") { 3 } else { 0 };
    let mut starts_line = true;
    let mut follows_space = false;
    while let rest @ [first, ..] = &bytes[at..] {
        let (start, line) = places[at];
        let span = |length: usize| Span { file, line, start, end: places[at + length - 1].0 + 1 };
        let blank = match rest {
            [b'/', b'/', ..] => memchr::memchr(b'\n', rest).unwrap_or(rest.len()),
            [b'/', b'*', inside @ ..] => {
                let unclosed = tr!("This comment is never closed with `*/`.");
                4 + memchr::memmem::find(inside, b"*/")
                    .ok_or_else(|| Refusal::invalid(span(2), unclosed))?
            }
            _ => usize::from(first.is_ascii_whitespace() || *first == 0x0B),
        };
        if blank > 0 {
            starts_line |= *first == b'\n';
            follows_space = true;
            at += blank;
            continue;
        }
        let (kind, length) = next_token(rest);
        let text = spelling(kind, &rest[..length]);
        let hidden = hidden.clone();
        tokens.push(Token { kind, text, span: span(length), starts_line, follows_space, hidden });
        starts_line = false;
        follows_space = false;
        at += length;
    }
    Ok(tokens)
}

/// Ends each line with `\n`, and joins those that end with a backslash. Each byte that remains
/// keeps its offset and its line.
fn joined_lines(raw: &[u8]) -> (Vec<u8>, Vec<(u32, u32)>) {
    let line_end = |at: usize| match raw[at..] {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    };
    let mut bytes = Vec::new();
    let mut places = Vec::new();
    let mut line = 1;
    let mut at = 0;
    while at < raw.len() {
        let splice = if raw[at] == b'\\' { line_end(at + 1) } else { 0 };
        let end = line_end(at);
        if splice == 0 {
            bytes.push(if end > 0 { b'\n' } else { raw[at] });
            places.push((at as u32, line));
        }
        line += u32::from(splice + end > 0);
        at += end.max(1) + splice;
    }
    (bytes, places)
}

fn next_token(rest: &[u8]) -> (Kind, usize) {
    match rest {
        [quote @ (b'"' | b'\''), ..] => {
            let mut at = 1;
            while let Some(byte) = rest.get(at).filter(|&&byte| byte != b'\n') {
                if byte == quote {
                    return (Kind::Literal, at + 1);
                }
                at += if *byte == b'\\' { 2 } else { 1 };
            }
            (Kind::Stray, at.min(rest.len()))
        }
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
            let goes_on = |pair: &&[u8]| {
                pair[1].is_ascii_alphanumeric()
                    || matches!(pair, [_, b'.' | b'_'] | [b'e' | b'E' | b'p' | b'P', b'+' | b'-'])
            };
            (Kind::Number, 1 + rest.windows(2).take_while(goes_on).count())
        }
        [first, ..] if b"[](){}.&*+-~!/%<>^|?:;=,#".contains(first) => {
            let long = PUNCTUATORS.iter().find(|it| rest.starts_with(it.as_bytes()));
            (Kind::Punctuator, long.map_or(1, |it| it.len()))
        }
        _ => {
            let character_at = |at: usize| {
                let bytes = &rest[at..rest.len().min(at + 4)];
                bytes.utf8_chunks().next()?.valid().chars().next()
            };
            // gcc takes `$` for a letter.
            let is_letter = |it: &char| it.is_alphanumeric() || matches!(it, '_' | '$');
            let mut length = 0;
            while let Some(letter) = character_at(length).filter(is_letter) {
                length += letter.len_utf8();
            }
            match length {
                0 => (Kind::Stray, character_at(0).map_or(1, char::len_utf8)),
                _ => (Kind::Word, length),
            }
        }
    }
}

fn spelling(kind: Kind, bytes: &[u8]) -> Rc<str> {
    if kind != Kind::Literal {
        return String::from_utf8_lossy(bytes).into();
    }
    let mut text = String::new();
    for &byte in bytes {
        if byte.is_ascii() && !byte.is_ascii_control() {
            text.push(char::from(byte));
        } else {
            let _ = write!(text, "\\{byte:03o}");
        }
    }
    text.into()
}

/// Returns the bytes that a string or character literal stands for.
pub fn unescape(literal: &str) -> Vec<u8> {
    let mut rest = literal.as_bytes().get(1..literal.len() - 1).unwrap_or_default();
    let mut bytes = Vec::new();
    while let Some(&byte) = rest.split_off_first() {
        match rest {
            [b'u', digits @ ..] if byte == b'\\' => {
                rest = digits;
                let character = char::from_u32(take_number(&mut rest, 16, 4)).unwrap_or('?');
                bytes.extend(character.to_string().bytes());
            }
            [_, ..] if byte == b'\\' => bytes.push(take_escape(&mut rest)),
            _ => bytes.push(byte),
        }
    }
    bytes
}

/// Takes what follows a backslash, and returns the byte that it stands for.
fn take_escape(rest: &mut &[u8]) -> u8 {
    let letter = rest[0];
    if matches!(letter, b'0'..=b'7') {
        return take_number(rest, 8, 3) as u8;
    }
    *rest = &rest[1..];
    match letter {
        b'x' => take_number(rest, 16, usize::MAX) as u8,
        b'a' => 7,
        b'b' => 8,
        b't' => 9,
        b'n' => 10,
        b'v' => 11,
        b'f' => 12,
        b'r' => 13,
        b'e' => 27,
        other => other,
    }
}

fn take_number(rest: &mut &[u8], radix: u32, most_digits: usize) -> u32 {
    let mut number = 0u32;
    for digit in rest.iter().take(most_digits).map_while(|&it| char::from(it).to_digit(radix)) {
        number = number.wrapping_mul(radix).wrapping_add(digit);
        *rest = &rest[1..];
    }
    number
}
