//! `scanf` and the other functions that read, as glibc has them.

use std::sync::Arc;

use super::super::{Machine, Moment, Running};
use super::{Arguments, EOF, LibraryFunction, Purpose, Run, STDIN, computes, function};
use crate::c::address::Address;
use crate::c::arithmetic::{self, Word};
use crate::c::format::{Conversion, Piece, pieces};
use crate::c::numbers::{self, is_space};
use crate::c::source::Refusal;
use crate::c::types::Scalar;

const fn reads(name: &'static str, run: Run) -> LibraryFunction {
    function(name, Purpose::Reads, run)
}

pub const ALL: &[LibraryFunction] = &[
    reads("scanf", |machine, it| machine.reading(STDIN, |machine, input| machine.scan(input, it))),
    reads("fscanf", |machine, it| {
        machine.reading(it[0], |machine, input| machine.scan(input, it.after(1)))
    }),
    computes("sscanf", |machine, it| {
        let mut input = Input::new(machine.string(it[0])?.into());
        machine.scan(&mut input, it.after(1))
    }),
    reads("getchar", |machine, _| machine.get_character(STDIN)),
    reads("getc", |machine, it| machine.get_character(it[0])),
    reads("fgetc", |machine, it| machine.get_character(it[0])),
    computes("ungetc", |machine, it| {
        machine.reading(it[1], |machine, input| {
            let length = input.bytes.len();
            let result = input.put_back(it[0]);
            // Putting back another byte than the last one copies the whole input.
            machine.steps += ((input.bytes.len() - length) * length / 16) as u64;
            Ok(result)
        })
    }),
    reads("fgets", |machine, it| {
        let most = (it[1] as i64 - 1).max(0) as usize;
        machine.reading(it[2], |machine, input| {
            let line = input.line(most);
            if line.is_empty() && most > 0 {
                Ok(0)
            } else {
                machine.write_string(it[0], &line).map(|()| it[0])
            }
        })
    }),
    reads("gets", |machine, it| {
        machine.reading(STDIN, |machine, input| match &input.line(usize::MAX)[..] {
            [] => Ok(0),
            [line @ .., b'\n'] | line => machine.write_string(it[0], line).map(|()| it[0]),
        })
    }),
    reads("getline", |machine, it| {
        machine.reading(it[2], |machine, input| machine.get_line(input, it[0], it[1]))
    }),
    reads("fread", |machine, it| {
        machine.reading(it[3], |machine, input| {
            let bytes = input.take(it[1].saturating_mul(it[2]).min(1 << 30) as usize, |_| true);
            machine.write(it[0], &bytes)?;
            Ok((bytes.len() as Word).checked_div(it[1]).unwrap_or(0))
        })
    }),
    computes("feof", |machine, it| machine.reading(it[0], |_, input| Ok(input.has_met_end.into()))),
];

#[derive(Debug, Clone, Default)]
pub struct Input {
    bytes: Arc<[u8]>,
    /// This many bytes have been taken.
    pub taken: usize,
    /// This many bytes have been looked at, and the end counts as one.
    pub seen: usize,
    has_met_end: bool,
    /// This is the first time that `scanf` did not find what it expected, where the input now is.
    pub mismatch: Option<Mismatch>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mismatch {
    pub at: Moment,
    /// This is the literal text that was expected, or `None` for a number.
    pub expected: Option<String>,
}

impl Input {
    pub fn new(bytes: Arc<[u8]>) -> Self {
        Self { bytes, ..Self::default() }
    }

    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.taken..]
    }

    fn peek(&mut self) -> Option<u8> {
        self.seen = self.seen.max(self.taken + 1);
        self.has_met_end |= self.unread().is_empty();
        self.unread().first().copied()
    }

    fn take(&mut self, most: usize, mut belongs: impl FnMut(u8) -> bool) -> Vec<u8> {
        let start = self.taken;
        while self.taken - start < most && self.peek().is_some_and(&mut belongs) {
            self.taken += 1;
        }
        self.bytes[start..self.taken].to_vec()
    }

    fn line(&mut self, most: usize) -> Vec<u8> {
        let mut line = self.take(most, |byte| byte != b'\n');
        line.extend(self.take((most - line.len()).min(1), |_| true));
        line
    }

    fn put_back(&mut self, character: Word) -> Word {
        if character == EOF {
            return EOF;
        }
        let byte = character as u8;
        if self.bytes[..self.taken].last() == Some(&byte) {
            self.taken -= 1;
        } else {
            self.bytes = [&self.bytes[..self.taken], &[byte], self.unread()].concat().into();
        }
        self.has_met_end = false;
        byte.into()
    }

    /// glibc takes a sign even when no digit follows it.
    fn number(&mut self, conversion: &Conversion) -> Option<Word> {
        let unread = self.unread();
        let text = &unread[..conversion.width.unwrap_or(usize::MAX).min(unread.len())];
        let scalar = conversion.scalar();
        let (word, length) = match conversion.letter {
            b'd' | b'u' => numbers::integer(text, 10, conversion.letter == b'd'),
            b'i' => numbers::integer(text, 0, true),
            b'o' => numbers::integer(text, 8, false),
            b'x' | b'X' | b'p' => numbers::integer(text, 16, false),
            _ => {
                let (number, length) = numbers::float(text);
                (arithmetic::float(scalar, number), length)
            }
        };
        let is_whole_width = length == text.len() && conversion.width == Some(length);
        self.taken += length.max(usize::from(matches!(text.first(), Some(b'-' | b'+'))));
        if !is_whole_width {
            self.peek();
        }
        (length > 0).then_some(arithmetic::wrap(scalar, word))
    }
}

/// Why `scanf` stopped before the end of its format.
enum Failure {
    InputEnded,
    Expected(Option<String>),
}

impl Machine {
    fn reading(
        &mut self,
        stream: Word,
        read: impl FnOnce(&mut Self, &mut Input) -> Running<Word>,
    ) -> Running<Word> {
        if stream != STDIN {
            return self.check_stream(stream).map(|()| EOF);
        }
        let mut input = std::mem::take(&mut self.input);
        let Input { taken, seen, .. } = input;
        let earlier = input.mismatch.take();
        let result = read(self, &mut input);
        if input.taken == taken && earlier.is_some() {
            input.mismatch = earlier;
        }
        if input.seen > seen {
            self.note_progress();
        }
        self.input = input;
        result
    }

    fn get_character(&mut self, stream: Word) -> Running<Word> {
        self.reading(stream, |_, input| {
            Ok(input.take(1, |_| true).first().map_or(EOF, |&it| it.into()))
        })
    }

    fn get_line(&mut self, input: &mut Input, buffer: Address, capacity: Address) -> Running<Word> {
        let line = input.line(usize::MAX);
        let start = self.load(buffer, Scalar::U64)?;
        let mut start = self.followed(start)?;
        let room = if start == 0 { 0 } else { self.load(capacity, Scalar::U64)? };
        if self.used(room) <= line.len() as Word {
            let size = (line.len() as Word + 1).max(120);
            start = self.realloc(start, size)?;
            self.store(buffer, Scalar::U64, start)?;
            self.store(capacity, Scalar::U64, size)?;
        }
        if line.is_empty() {
            Ok(EOF)
        } else {
            self.write_string(start, &line).map(|()| line.len() as Word)
        }
    }

    /// The first argument is the format.
    fn scan(&mut self, input: &mut Input, arguments: Arguments) -> Running<Word> {
        let format = self.string(arguments[0])?;
        let start = input.taken;
        let mut assigned = 0;
        let mut next = 1;
        for piece in pieces(&format) {
            let failure = match piece {
                Piece::Literal(text) => match_literal(input, text),
                Piece::Conversion(it) if it.letter == b'%' => match_literal(input, b" %"),
                Piece::Conversion(it) => {
                    let target = (!it.has_star).then_some(arguments[next]);
                    let failure = self.convert(input, &it, target, start)?;
                    next += usize::from(!it.has_star);
                    assigned += Word::from(failure.is_none() && !it.has_star && it.letter != b'n');
                    failure
                }
            };
            match failure {
                None => {}
                Some(Failure::InputEnded) if assigned == 0 => return Ok(EOF),
                Some(Failure::InputEnded) => break,
                Some(Failure::Expected(expected)) => {
                    input.mismatch = Some(Mismatch { at: self.here(), expected });
                    break;
                }
            }
        }
        Ok(assigned)
    }

    fn convert(
        &mut self,
        input: &mut Input,
        it: &Conversion,
        target: Option<Address>,
        start: usize,
    ) -> Running<Option<Failure>> {
        if !b"cn[".contains(&it.letter) {
            input.take(usize::MAX, is_space);
        }
        if it.letter != b'n' && input.peek().is_none() {
            return Ok(Some(Failure::InputEnded));
        }
        let most = it.width.unwrap_or(usize::MAX);
        let number =
            |word| arithmetic::to_memory(it.scalar(), word)[..it.scalar().size() as usize].to_vec();
        let text = |bytes: Vec<u8>| (!bytes.is_empty()).then(|| [bytes, vec![0]].concat());
        let bytes = match it.letter {
            b'n' => Some(number((input.taken - start) as Word)),
            b'c' => Some(input.take(it.width.unwrap_or(1), |_| true)),
            b's' => text(input.take(most, |byte| !is_space(byte))),
            b'[' => {
                let bytes = input.take(most, |byte| is_in_set(it.set, byte));
                self.steps += (bytes.len() * it.set.len() / 16) as u64;
                text(bytes)
            }
            b'd' | b'u' | b'i' | b'o' | b'x' | b'X' | b'p' => input.number(it).map(number),
            _ if it.is_float() && it.length != b"L" => input.number(it).map(number),
            _ => return self.refuse(|span| Refusal::unsupported(span, it.quote())),
        };
        let Some(bytes) = bytes else {
            let set = (it.letter == b'[').then(|| String::from_utf8_lossy(it.text).into());
            return Ok(Some(Failure::Expected(set)));
        };
        if let Some(target) = target {
            self.write(target, &bytes)?;
        }
        Ok(None)
    }
}

fn match_literal(input: &mut Input, text: &[u8]) -> Option<Failure> {
    for (index, &byte) in text.iter().enumerate() {
        if is_space(byte) {
            input.take(usize::MAX, is_space);
        } else if input.peek().is_none() {
            return Some(Failure::InputEnded);
        } else if input.take(1, |it| it == byte).is_empty() {
            let word = text[index..].split(|&it| is_space(it)).next().unwrap_or_default();
            return Some(Failure::Expected(Some(String::from_utf8_lossy(word).into())));
        }
    }
    None
}

fn is_in_set(set: &[u8], byte: u8) -> bool {
    let members = set.strip_prefix(b"^").unwrap_or(set);
    let is_in_range = members.windows(3).any(|it| it[1] == b'-' && (it[0]..=it[2]).contains(&byte));
    let is_named = if byte == b'-' {
        members.starts_with(b"-") || members.ends_with(b"-")
    } else {
        members.contains(&byte)
    };
    (is_in_range || is_named) == (members.len() == set.len())
}
