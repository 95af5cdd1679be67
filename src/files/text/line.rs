//! What one line looks like by itself.

use crate::files::drawing::{is_usual, is_wall};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Blank,
    /// A line of `-` or `=`, or the fence of a code block.
    Ruler,
    Comment,
    Words,
    /// Numbers alone, such as a size or a level's number.
    Numbers,
    /// With a wall, a dot or an `@`.
    Maze,
    Symbols,
}

#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub look: Look,
    /// In cells, without white space at its end.
    pub width: usize,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        let body = text.trim();
        let is_all = |signs: &str| body.chars().all(|it| signs.contains(it));
        let look = if body.is_empty() {
            Look::Blank
        } else if is_comment(body) {
            Look::Comment
        } else if has_word(body) {
            Look::Words
        } else if body.len() >= 3 && (is_all("-") || is_all("=") || is_all("`")) {
            Look::Ruler
        } else if body.chars().any(is_usual) {
            Look::Maze
        } else if is_all("0123456789 \t,x") && !is_all("x ") {
            Look::Numbers
        } else {
            Look::Symbols
        };
        Self { text, look, width: cells(text.trim_end()).count() }
    }

    pub fn is_walled(&self) -> bool {
        let body = self.text.trim();
        body.starts_with(is_wall) && body.ends_with(is_wall)
    }

    pub fn has_digit(&self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_digit())
    }

    /// Whether at least half of it, from its first symbol to its last, is `wanted`.
    pub fn is_mostly(&self, wanted: fn(char) -> bool) -> bool {
        let body = self.text.trim();
        2 * body.chars().filter(|&it| wanted(it)).count() >= cells(body).count()
    }
}

/// A line's characters, without the mark that asks for an emoji's coloured form.
pub fn cells(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&it| it != '\u{FE0F}')
}

pub fn is_prose(line: &str) -> bool {
    is_comment(line.trim_start()) || has_word(line)
}

fn is_comment(body: &str) -> bool {
    body.starts_with(';') || body.starts_with("//")
}

/// Three different letters in a row, or two small ones between spaces. Mazes repeat their letters,
/// and no word has the same one three times running.
fn has_word(text: &str) -> bool {
    let is_small_word = |word: &str| matches!(word.as_bytes(), [one @ b'a'..=b'z', other @ b'a'..=b'z'] if one != other);
    let has_three = |run: &str| {
        let mut letters = run.chars();
        let first = letters.next();
        let second = letters.find(|&it| Some(it) != first);
        let is_long = run.chars().nth(24).is_some();
        let repeats = || run.as_bytes().chunk_by(u8::eq).any(|same| same.len() > 2);
        letters.any(|it| Some(it) != first && Some(it) != second)
            && !(run.is_ascii() && (is_long || repeats()))
    };
    text.contains(char::is_alphabetic)
        && (text.split(|it: char| !it.is_alphabetic()).any(has_three)
            || text.split(' ').any(is_small_word))
}

/// A title without the signs that set it off.
pub fn title(line: &str) -> &str {
    let title = line.trim_matches(|it: char| it.is_whitespace() || ";#%/=-*,".contains(it));
    &title[..title.floor_char_boundary(200)]
}

/// The value in a line such as `Title: Pen` or `name=Pen`.
pub fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (found, value) = line.split_once([':', '='])?;
    title(found).eq_ignore_ascii_case(key).then(|| value.trim())
}
