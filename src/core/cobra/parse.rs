//! From a script's text to its instructions, with every error that shows without running it.

use std::iter::Peekable;
use std::num::IntErrorKind;

use super::{Action, Instruction, Program};
use crate::core::diagnostic::{Diagnostic, Span};
use crate::core::direction::Direction;
use crate::core::limits::{MAX_INSTRUCTIONS, MAX_SIDE};
use crate::core::position::{Position, Size};
use crate::core::words::quoted;
use crate::language::{Text, tr};

/// Parsing stops after this many errors, since such a text is hardly a script.
const MAX_ERRORS: usize = 50;

#[derive(Debug)]
pub struct Parsed {
    /// The instructions before the first error.
    pub program: Option<Program>,
    pub errors: Vec<Diagnostic>,
    pub is_too_long: bool,
}

/// The word that starts an instruction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    Matriz,
    Cobra,
    Fruta,
    Move(Direction),
}

impl Keyword {
    pub fn of(word: &str) -> Option<Self> {
        if let [letter] = *word.as_bytes() {
            return Direction::from_wasd(letter.into()).map(Self::Move);
        }
        let named = [("FRUTA", Self::Fruta), ("COBRA", Self::Cobra), ("MATRIZ", Self::Matriz)];
        named.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, it)| it)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub offset: usize,
    line: usize,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

pub struct Words<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1 }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        for space in self.text[self.offset..].chars().take_while(|it| it.is_whitespace()) {
            self.offset += space.len_utf8();
            self.line += usize::from(space == '\n');
        }
        let Self { offset, line, .. } = *self;
        let rest = &self.text[offset..];
        let text = &rest[..rest.find(char::is_whitespace).unwrap_or(rest.len())];
        self.offset += text.len();
        (!text.is_empty()).then_some(Word { text, offset, line })
    }
}

pub fn parse(text: &str) -> Parsed {
    if let Some(refusal) = too_long(text) {
        return Parsed { program: None, errors: vec![refusal], is_too_long: true };
    }
    let words = Words::new(text).peekable();
    let mut parser = Parser { text, words, size: None, seen: OpeningStage::Nothing };
    let (mut instructions, mut errors) = (Vec::new(), Vec::new());
    while let Some(word) = parser.words.next() {
        match parser.action(word) {
            Ok(action) if errors.is_empty() => {
                instructions.push(Instruction::new(action, word.line, word.offset));
            }
            Ok(_) => {}
            Err(_) if errors.len() == MAX_ERRORS => {
                let message =
                    tr!("after {count} errors, the rest is not checked", count = MAX_ERRORS);
                errors.push(Diagnostic::error("too-many-errors", message).at_line(word.line));
                break;
            }
            Err(error) => {
                errors.push(error);
                parser.skip_after(word);
            }
        }
    }
    if instructions.is_empty() && errors.is_empty() {
        let message = tr!("the script is empty; it starts with `MATRIZ rows columns`");
        errors.push(Diagnostic::error("missing-matriz", message).at_line(1));
    }
    Parsed { program: Program::new(instructions), errors, is_too_long: false }
}

/// Checks the length before anything is allocated. An instruction takes at least two bytes.
fn too_long(text: &str) -> Option<Diagnostic> {
    if text.len() <= 2 * MAX_INSTRUCTIONS {
        return None;
    }
    let mut keywords = Words::new(text).filter(|word| Keyword::of(word.text).is_some());
    let first_too_many = keywords.nth(MAX_INSTRUCTIONS)?;
    Some(Diagnostic::error("too-large", too_long_message()).at_line(first_too_many.line))
}

pub(super) fn too_long_message() -> Text {
    let limit = MAX_INSTRUCTIONS;
    tr!("the script is too long; the limit is {limit} instructions", limit)
}

/// How much of the opening was read. A missing part counts as read once it has been reported.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum OpeningStage {
    Nothing,
    Board,
    Snake,
}

struct Parser<'a> {
    text: &'a str,
    words: Peekable<Words<'a>>,
    size: Option<Size>,
    seen: OpeningStage,
}

impl<'a> Parser<'a> {
    fn action(&mut self, word: Word<'a>) -> Result<Action, Diagnostic> {
        let Some(keyword) = Keyword::of(word.text) else {
            if self.seen == OpeningStage::Nothing && word.text.parse::<usize>().is_ok() {
                self.seen = OpeningStage::Board;
                let message = tr!(
                    "`MATRIZ` is missing before the board's size, as in the assignment's 2022 \
                     edition, whose output differs too"
                );
                return Err(self.error(word, "missing-matriz", message));
            }
            return Err(self.error(word, "unknown-instruction", why_unknown(word.text)));
        };
        let before = self.seen;
        self.seen = match keyword {
            Keyword::Matriz | Keyword::Fruta if before != OpeningStage::Snake => {
                OpeningStage::Board
            }
            _ => OpeningStage::Snake,
        };
        let (code, message) = match (keyword, before) {
            (Keyword::Move(direction), OpeningStage::Snake) => return Ok(Action::Move(direction)),
            (Keyword::Fruta, OpeningStage::Board | OpeningStage::Snake) => {
                return self.cell(word).map(Action::Fruit);
            }
            (Keyword::Cobra, OpeningStage::Board) => return self.cell(word).map(Action::Snake),
            (Keyword::Matriz, OpeningStage::Nothing) => return self.board(word).map(Action::Board),
            (_, OpeningStage::Nothing) => {
                ("missing-matriz", tr!("a script starts with `MATRIZ rows columns`"))
            }
            (Keyword::Matriz, _) => ("misplaced-matriz", tr!("`MATRIZ` stands once, at the start")),
            (Keyword::Cobra, _) => ("misplaced-cobra", tr!("`COBRA` stands once, before any move")),
            (Keyword::Move(_), _) => {
                ("missing-cobra", tr!("there is no snake to move; `COBRA row column` comes first"))
            }
        };
        Err(self.error(word, code, message))
    }

    fn board(&mut self, keyword: Word<'a>) -> Result<Size, Diagnostic> {
        let mut next_side = || {
            let (word, number) = self.number(keyword)?;
            if number > MAX_SIDE as i64 {
                let (side, limit) = (quoted(word.text), MAX_SIDE);
                let message =
                    tr!("a side of {side} is too long; the limit is {limit} cells", side, limit);
                return Err(self.error(word, "too-large", message));
            }
            if number < 1 {
                return Err(self.error(word, "empty-board", tr!("a side has at least 1 cell")));
            }
            Ok(number as usize)
        };
        let size = Size::new(next_side()?, next_side()?);
        self.size = Some(size);
        Ok(size)
    }

    fn cell(&mut self, keyword: Word<'a>) -> Result<Position, Diagnostic> {
        let size = self.size;
        let mut coordinate = |count: Option<usize>, off_board: fn(String, Text) -> Text| {
            let (word, number) = self.number(keyword)?;
            match count {
                Some(count) if !(0..count as i64).contains(&number) => {
                    let message = off_board(quoted(word.text), Text::verbatim(count - 1));
                    Err(self.error(word, "off-board", message))
                }
                _ => Ok(number as usize),
            }
        };
        let row = coordinate(size.map(|size| size.rows), |given, last| {
            tr!("row {given} is off the board, whose rows are 0 to {last}", given, last)
        })?;
        let col = coordinate(size.map(|size| size.cols), |given, last| {
            tr!("column {given} is off the board, whose columns are 0 to {last}", given, last)
        })?;
        Ok(Position::new(row, col))
    }

    /// A number too large to hold is read as the largest, which every caller refuses.
    fn number(&mut self, keyword: Word<'a>) -> Result<(Word<'a>, i64), Diagnostic> {
        let needs = || {
            let word = quoted(keyword.text);
            match Keyword::of(keyword.text) {
                Some(Keyword::Matriz) => {
                    tr!("{word} needs two numbers, the rows and the columns", word)
                }
                _ => tr!("{word} needs two numbers, a row and a column", word),
            }
        };
        let Some(word) = self.words.next_if(|word| Keyword::of(word.text).is_none()) else {
            return Err(self.error(keyword, "missing-number", needs()));
        };
        match word.text.parse::<i64>() {
            Ok(number) => Ok((word, number)),
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok((word, i64::MAX)),
            Err(_) => {
                let (given, hint) = (quoted(word.text), needs());
                let message = tr!("{word} is no whole number; {hint}", word = given, hint);
                Err(self.error(word, "bad-number", message))
            }
        }
    }

    /// Skips the rest of a faulty instruction, so that one typo gives one error. After an unknown
    /// word it skips the whole line, which is often a comment.
    fn skip_after(&mut self, faulty: Word<'a>) {
        let unknown = Keyword::of(faulty.text).is_none();
        let belongs =
            |word: &Word| word.line == faulty.line && (unknown || Keyword::of(word.text).is_none());
        while self.words.next_if(belongs).is_some() {}
    }

    fn error(&self, word: Word, code: &'static str, message: Text) -> Diagnostic {
        let before = self.text[..word.offset].chars().rev().take_while(|&it| it != '\n');
        let (column, len) = (before.count() + 1, word.text.chars().count());
        Diagnostic::error(code, message).at_span(Span { line: word.line, column, len })
    }
}

fn why_unknown(word: &str) -> Text {
    let hint = if ["#", "//", "/*", "%", ";", "--"].iter().any(|mark| word.starts_with(mark)) {
        tr!("a script has no comments, since students' programs must read it too")
    } else if word.chars().all(|letter| Direction::from_wasd(letter).is_some()) {
        tr!("put a space or a new line between moves")
    } else if word.parse::<i64>().is_ok() {
        tr!("`MATRIZ`, `COBRA` and `FRUTA` take two numbers, and a move takes none")
    } else {
        tr!("there are `MATRIZ`, `COBRA`, `FRUTA`, `w`, `a`, `s` and `d`")
    };
    tr!("{word} is no instruction; {hint}", word = quoted(word), hint)
}
