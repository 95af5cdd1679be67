//! A file of C as coloured letters in columns, with its long lines wrapped.

use std::ops::Range;

use crate::art::{Colour, Palette};
use crate::c::{SourceFile, loose_pieces};
use crate::core::words::printable;

const TAB: usize = 4;
const KEYWORDS: &str = "break case continue default do else for goto if return sizeof switch while";
const TYPES: &str = "bool char const double enum extern float inline int long short signed size_t \
                     static struct typedef union unsigned void volatile";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Keyword,
    Type,
    Call,
    Constant,
    Quoted,
    Comment,
}

impl Ink {
    pub fn colour(self, palette: &Palette) -> Colour {
        match self {
            Self::Plain => palette.text,
            Self::Keyword => palette.purple,
            Self::Type => palette.teal.mix(palette.text, 0.25),
            Self::Call => palette.accent,
            Self::Constant => palette.orange.mix(palette.text, 0.25),
            Self::Quoted => palette.success,
            Self::Comment => palette.text_weak,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Letter {
    pub character: char,
    /// It comes from this byte of the file.
    pub offset: u32,
    pub ink: Ink,
}

/// A line, or one part of a long one.
pub struct Row {
    /// Lines count from 1.
    pub line: u32,
    pub letters: Range<usize>,
    pub indent: usize,
}

pub struct Listing {
    pub name: String,
    lines: Vec<Vec<Letter>>,
}

impl Listing {
    pub fn new(file: &SourceFile) -> Self {
        // A byte-order mark would count as the start of a word.
        let bytes = file.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&file.bytes);
        let mut offset = file.bytes.len() - bytes.len();
        let inks = [vec![Ink::Plain; offset], inks(bytes)].concat();
        let mut lines = vec![Vec::new()];
        for chunk in bytes.utf8_chunks() {
            let valid = chunk.valid().chars().map(|it| (it, it.len_utf8()));
            for (character, length) in valid.chain(chunk.invalid().iter().map(|_| ('\u{fffd}', 1)))
            {
                let letter =
                    |character| Letter { character, offset: offset as u32, ink: inks[offset] };
                let line = lines.last_mut().expect("there is a first line");
                match character {
                    '\n' => lines.push(Vec::new()),
                    '\r' | '\u{feff}' => {}
                    '\t' => line.resize((line.len() / TAB + 1) * TAB, letter(' ')),
                    ' '..='~' => line.push(letter(character)),
                    _ => line.extend(printable(&character.to_string()).chars().map(letter)),
                }
                offset += length;
            }
        }
        lines.pop_if(|it| it.is_empty());
        Self { name: printable(&file.name), lines }
    }

    /// A line that the file does not have is empty.
    pub fn letters(&self, line: u32) -> &[Letter] {
        self.lines.get((line as usize).wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }

    pub fn text(&self, line: u32) -> String {
        self.letters(line).iter().map(|it| it.character).collect::<String>().trim().into()
    }

    /// Returns the number that a line of an earlier version has here. It goes by the nearest line
    /// that is still there, so a line that was itself changed stays among its neighbours.
    pub fn line_like(&self, earlier: &Self, line: u32) -> u32 {
        const REACH: u32 = 20;
        let texts: Vec<_> = (1..=self.lines.len() as u32).map(|it| self.text(it)).collect();
        let around = (0..=REACH).flat_map(|far| [line.saturating_sub(far), line + far]);
        let found = around.filter(|&it| earlier.text(it).len() > 2).find_map(|anchor| {
            let text = earlier.text(anchor);
            let same = (1..).zip(&texts).filter(|it| *it.1 == text).map(|it| it.0);
            Some((same.min_by_key(|it: &u32| it.abs_diff(anchor))? + line).saturating_sub(anchor))
        });
        found.unwrap_or(line).max(1)
    }

    /// Wraps the lines at spaces, and indents what follows on.
    pub fn rows(&self, columns: usize) -> Vec<Row> {
        let columns = columns.max(16);
        let mut rows = Vec::new();
        for (line, letters) in (1..).zip(&self.lines) {
            let margin = letters.iter().take_while(|it| it.character == ' ').count();
            let end = letters.iter().rposition(|it| it.character != ' ').map_or(0, |it| it + 1);
            let (mut start, mut indent) = (0, 0);
            while end - start > columns - indent {
                let room = start + (columns - indent) / 2..start + columns - indent;
                let spaces = || room.clone().filter(|&it| letters[it].character == ' ');
                let after =
                    |signs: &str| spaces().rfind(|&it| signs.contains(letters[it - 1].character));
                let space = after(";{").or(after(",)")).or(spaces().next_back());
                let cut = space.map_or(room.end, |it| it + 1);
                rows.push(Row { line, letters: start..cut, indent });
                start = cut;
                indent = (margin + TAB).min(columns / 2);
            }
            rows.push(Row { line, letters: start..end, indent });
        }
        rows
    }
}

/// Gives each byte its ink.
fn inks(bytes: &[u8]) -> Vec<Ink> {
    let mut inks = Vec::with_capacity(bytes.len());
    for piece in loose_pieces(bytes) {
        let (before, after) = (&bytes[..inks.len()], &bytes[inks.len() + piece.len()..]);
        let is_among = |list: &str| list.split(' ').any(|it| it.as_bytes() == piece);
        let ink = match piece {
            [b'/', b'/' | b'*', ..] => Ink::Comment,
            [b'"' | b'\'', ..] => Ink::Quoted,
            [b'0'..=b'9', ..] => Ink::Constant,
            [b'#'] => Ink::Keyword,
            _ if !piece[0].is_ascii_alphabetic() && piece[0] != b'_' => Ink::Plain,
            _ if before.ends_with(b"#") || is_among(KEYWORDS) => Ink::Keyword,
            _ if is_among(TYPES) => Ink::Type,
            _ if after.trim_ascii_start().starts_with(b"(") => Ink::Call,
            [_, _, ..] if !piece.iter().any(u8::is_ascii_lowercase) => Ink::Constant,
            _ => Ink::Plain,
        };
        inks.resize(inks.len() + piece.len(), ink);
    }
    inks
}

#[cfg(test)]
mod tests {
    use super::*;

    fn listing(bytes: &[u8]) -> Listing {
        Listing::new(&SourceFile { name: "a.c".into(), bytes: bytes.into() })
    }

    #[test]
    fn comments_and_strings_hide_what_is_in_them() {
        use Ink::{Comment, Constant, Keyword, Quoted};
        let listing = listing(b"/* \" n\xe3o\r\n*/if\t\"\\\"//\"1 // if\n\"open");
        let runs = |line| {
            let letters = listing.letters(line).iter().filter(|it| it.character != ' ');
            let mut inks: Vec<_> = letters.map(|it| it.ink).collect();
            inks.dedup();
            inks
        };
        assert_eq!(listing.text(1), "/* \" n\u{fffd}o");
        assert_eq!(runs(2), [Comment, Keyword, Quoted, Constant, Comment]);
        assert_eq!(runs(3), [Quoted]);
    }

    #[test]
    fn wrapping_loses_no_letter_and_keeps_to_the_width() {
        let line = format!("\t\t{} {}", "call(a, b); ".repeat(9), "x".repeat(90));
        let listing = listing(line.as_bytes());
        for columns in 16..70 {
            let rows = listing.rows(columns);
            assert!(rows.iter().all(|it| it.indent + it.letters.len() <= columns));
            assert!(rows.iter().flat_map(|it| it.letters.clone()).eq(0..listing.letters(1).len()));
        }
    }

    #[test]
    fn a_line_is_found_again_after_an_edit() {
        let old = listing(b"one;\ntwo;\nthree;\n");
        let new = listing(b"new;\nnewer;\none;\nmended;\nthree;\n");
        assert_eq!([1, 2, 3].map(|line| new.line_like(&old, line)), [3, 4, 5]);
    }
}
