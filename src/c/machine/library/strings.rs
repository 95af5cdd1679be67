//! `string.h`, `ctype.h`, and numbers in strings.

use super::super::{Machine, Running};
use super::{LibraryFunction, computes, int};
use crate::c::address::Address;
use crate::c::arithmetic::{self, Word};
use crate::c::numbers::{self, is_space};
use crate::c::types::Scalar;

/// This is `ERANGE`.
const OUT_OF_RANGE: Word = 34;

/// Declares a test of `ctype.h`. glibc answers with the class's bit, and not with 1.
macro_rules! class {
    ($name:literal, $bit:literal, $test:expr) => {
        computes($name, |_, it| {
            Ok(if u8::try_from(it[0]).is_ok_and(|byte| $test(&byte)) { $bit } else { 0 })
        })
    };
}

pub const ALL: &[LibraryFunction] = &[
    computes("strlen", |machine, it| Ok(machine.string(it[0])?.len() as Word)),
    computes("strcpy", |machine, it| {
        let text = machine.string(it[1])?;
        machine.write_string(it[0], &text).map(|()| it[0])
    }),
    computes("strncpy", |machine, it| {
        let text = machine.bounded_string(it[1], most(it[2]))?;
        machine.fill(it[0], 0, it[2])?;
        machine.write(it[0], &text).map(|()| it[0])
    }),
    computes("strcat", |machine, it| machine.append(it[0], it[1], Word::MAX)),
    computes("strncat", |machine, it| machine.append(it[0], it[1], it[2])),
    computes("strdup", |machine, it| {
        let text = machine.string(it[0])?;
        let copy = machine.malloc(text.len() as Word + 1, false)?;
        machine.write_string(copy, &text).map(|()| copy)
    }),
    computes("strcmp", |machine, it| machine.compare(it[0], it[1], Word::MAX, Compared::Strings)),
    computes("strncmp", |machine, it| machine.compare(it[0], it[1], it[2], Compared::Strings)),
    computes("strcasecmp", |machine, it| {
        machine.compare(it[0], it[1], Word::MAX, Compared::StringsWithoutCase)
    }),
    computes("strchr", |machine, it| {
        // What follows the character may be unset, so it is not read.
        let wanted = it[1] as u8;
        let end = machine.memory.find(it[0], [wanted, 0], usize::MAX).unwrap_or(0);
        let text = machine.read(it[0], end as Word + 1)?;
        Ok(if text.last() == Some(&wanted) { it[0] + end as Word } else { 0 })
    }),
    computes("strrchr", |machine, it| {
        Ok(within(it[0], memchr::memrchr(it[1] as u8, &[machine.string(it[0])?, vec![0]].concat())))
    }),
    computes("strstr", |machine, it| {
        Ok(within(it[0], memchr::memmem::find(&machine.string(it[0])?, &machine.string(it[1])?)))
    }),
    computes("strpbrk", |machine, it| {
        let end = it[0] + machine.run_length(it[0], it[1], false)?;
        Ok(if machine.bounded_string(end, 1)?.is_empty() { 0 } else { end })
    }),
    computes("strspn", |machine, it| machine.run_length(it[0], it[1], true)),
    computes("strcspn", |machine, it| machine.run_length(it[0], it[1], false)),
    computes("strtok", |machine, it| machine.next_token(it[0], it[1])),
    computes("memset", |machine, it| machine.fill(it[0], it[1] as u8, it[2]).map(|()| it[0])),
    computes("memcpy", |machine, it| machine.copy(it[0], it[1], it[2]).map(|()| it[0])),
    computes("memmove", |machine, it| machine.copy(it[0], it[1], it[2]).map(|()| it[0])),
    computes("__copy", |machine, it| machine.copy(it[0], it[1], it[2]).map(|()| 0)),
    computes("memcmp", |machine, it| machine.compare(it[0], it[1], it[2], Compared::Bytes)),
    computes("memchr", |machine, it| {
        let found = machine.memory.find(it[0], [it[1] as u8; 2], most(it[2]));
        machine.read(it[0], found.map_or(it[2], |offset| offset as Word + 1))?;
        Ok(within(it[0], found))
    }),
    computes("atoi", |machine, it| {
        machine.integer(it[0], 0, 10, true).map(|it| arithmetic::wrap(Scalar::I32, it))
    }),
    computes("atol", |machine, it| machine.integer(it[0], 0, 10, true)),
    computes("atoll", |machine, it| machine.integer(it[0], 0, 10, true)),
    computes("strtol", |machine, it| machine.integer(it[0], it[1], it[2], true)),
    computes("strtoll", |machine, it| machine.integer(it[0], it[1], it[2], true)),
    computes("strtoul", |machine, it| machine.integer(it[0], it[1], it[2], false)),
    computes("atof", |machine, it| machine.number(it[0], 0, float)),
    computes("strtod", |machine, it| machine.number(it[0], it[1], float)),
    computes("toupper", |_, it| Ok(change_case(it[0], u8::to_ascii_uppercase))),
    computes("tolower", |_, it| Ok(change_case(it[0], u8::to_ascii_lowercase))),
    class!("isblank", 1, |it| b" \t".contains(it)),
    class!("iscntrl", 2, u8::is_ascii_control),
    class!("ispunct", 4, u8::is_ascii_punctuation),
    class!("isalnum", 8, u8::is_ascii_alphanumeric),
    class!("isupper", 256, u8::is_ascii_uppercase),
    class!("islower", 512, u8::is_ascii_lowercase),
    class!("isalpha", 1024, u8::is_ascii_alphabetic),
    class!("isdigit", 2048, u8::is_ascii_digit),
    class!("isxdigit", 4096, u8::is_ascii_hexdigit),
    class!("isspace", 8192, |it: &u8| is_space(*it)),
    class!("isprint", 16384, |it| (b' '..=b'~').contains(it)),
    class!("isgraph", 32768, u8::is_ascii_graphic),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Compared {
    Bytes,
    Strings,
    StringsWithoutCase,
}

/// glibc takes a negative `char` as its byte, unless it equals `EOF`.
fn change_case(character: Word, change: fn(&u8) -> u8) -> Word {
    match character as i64 {
        -128..=-2 | 0..=255 => change(&(character as u8)).into(),
        _ => character,
    }
}

fn most(length: Word) -> usize {
    usize::try_from(length).unwrap_or(usize::MAX)
}

fn within(start: Address, offset: Option<usize>) -> Address {
    offset.map_or(0, |offset| start + offset as Word)
}

fn float(text: &[u8]) -> (Word, usize) {
    let (number, length) = numbers::float(text);
    (number.to_bits(), length)
}

impl Machine {
    fn append(&mut self, to: Address, from: Address, length: Word) -> Running<Address> {
        let end = to.wrapping_add(self.string(to)?.len() as Word);
        let text = self.bounded_string(from, most(length))?;
        self.write_string(end, &text).map(|()| to)
    }

    /// Reads no further than the first difference, since what follows it may be unset.
    fn compare(
        &mut self,
        one: Address,
        other: Address,
        length: Word,
        what: Compared,
    ) -> Running<Word> {
        let byte = |start: Address, offset: Word| {
            let byte = self.memory.byte(start.wrapping_add(offset)).0;
            if what == Compared::StringsWithoutCase { byte.to_ascii_lowercase() } else { byte }
        };
        // Comparing further than this is a fault, which `read` reports.
        let reach = self.memory.block(one).map_or(0, |it| Word::from(it.size)) + 4096;
        let mut count = 0;
        let mut difference = 0;
        while count < length.min(reach) && difference == 0 {
            let own = byte(one, count);
            difference = i32::from(own) - i32::from(byte(other, count));
            count += 1;
            if own == 0 && what != Compared::Bytes {
                break;
            }
        }
        self.steps += count / 2;
        self.read(one, count)?;
        self.read(other, count)?;
        Ok(int(difference))
    }

    /// Counts the first bytes of a string that are in a set, or that are not.
    fn run_length(&mut self, text: Address, set: Address, are_members: bool) -> Running<Word> {
        let mut is_member = [false; 256];
        for byte in self.string(set)? {
            is_member[usize::from(byte)] = true;
        }
        let counts = |byte: &&u8| is_member[usize::from(**byte)] == are_members;
        Ok(self.string(text)?.iter().take_while(counts).count() as Word)
    }

    fn next_token(&mut self, text: Address, separators: Address) -> Running<Address> {
        let from = if text == 0 { self.library.rest_of_tokens } else { text };
        let start = from.wrapping_add(self.run_length(from, separators, true)?);
        let end = start + self.run_length(start, separators, false)?;
        self.library.rest_of_tokens = end;
        if !self.bounded_string(end, 1)?.is_empty() {
            self.write(end, &[0])?;
            self.library.rest_of_tokens += 1;
        }
        Ok(if end == start { 0 } else { start })
    }

    fn integer(
        &mut self,
        text: Address,
        end: Address,
        radix: Word,
        is_signed: bool,
    ) -> Running<Word> {
        let word =
            self.number(text, end, |text| numbers::integer(text, radix as u32, is_signed))?;
        let is_extreme =
            if is_signed { matches!(word as i64, i64::MIN | i64::MAX) } else { word == Word::MAX };
        if is_extreme {
            let text = self.string(text)?;
            if numbers::overflows(text.trim_ascii_start(), radix as u32, is_signed) {
                self.set_errno(OUT_OF_RANGE)?;
            }
        }
        Ok(word)
    }

    /// Stores the address after the number at `end`, unless that is NULL.
    fn number(
        &mut self,
        start: Address,
        end: Address,
        read: impl Fn(&[u8]) -> (Word, usize),
    ) -> Running<Word> {
        let bytes = (0..).map(|offset| self.memory.byte(start.wrapping_add(offset)).0);
        let text: Vec<_> = bytes.take_while(|&byte| byte != 0).collect();
        self.steps += text.len() as u64 / 2;
        let spaces = text.iter().take_while(|&&byte| is_space(byte)).count();
        let (word, length) = read(&text[spaces..]);
        self.read(start, (spaces + length + 1) as Word)?;
        if end != 0 {
            let taken = if length == 0 { 0 } else { spaces + length };
            self.store(end, Scalar::U64, start + taken as Word)?;
        }
        Ok(word)
    }
}
