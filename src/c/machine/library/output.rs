//! `printf` and the other functions that print, as glibc has them.

use super::super::faults::Access;
use super::super::{Ending, FaultKind, Machine, Running, too_much_memory};
use super::{
    Arguments, EOF, LibraryFunction, Purpose, Run, STDERR, STDIN, STDOUT, computes, function,
};
use crate::c::address::Address;
use crate::c::arithmetic::{self, Word};
use crate::c::format::{Conversion, Piece, pieces};
use crate::c::limits::MOST_MEMORY;
use crate::c::numbers;
use crate::c::source::Refusal;
use crate::c::types::Scalar;
use crate::language::tr;

/// Rust formats no more decimals than this, and no real width is larger.
const WIDEST: usize = 60_000;
/// Messages on standard error are dropped beyond this.
const MOST_ERROR_BYTES: usize = 1 << 20;

const fn prints(name: &'static str, run: Run) -> LibraryFunction {
    function(name, Purpose::Prints, run)
}

pub const ALL: &[LibraryFunction] = &[
    prints("printf", |machine, it| machine.print(STDOUT, it[0], Values::Given(it.after(1)))),
    prints("fprintf", |machine, it| machine.print(it[0], it[1], Values::Given(it.after(2)))),
    prints("vprintf", |machine, it| machine.print(STDOUT, it[0], Values::List(it[1]))),
    prints("vfprintf", |machine, it| machine.print(it[0], it[1], Values::List(it[2]))),
    computes("sprintf", |machine, it| {
        machine.print_into(it[0], Word::MAX, it[1], Values::Given(it.after(2)))
    }),
    computes("snprintf", |machine, it| {
        machine.print_into(it[0], it[1], it[2], Values::Given(it.after(3)))
    }),
    computes("vsprintf", |machine, it| {
        machine.print_into(it[0], Word::MAX, it[1], Values::List(it[2]))
    }),
    computes("vsnprintf", |machine, it| {
        machine.print_into(it[0], it[1], it[2], Values::List(it[3]))
    }),
    prints("puts", |machine, it| {
        let mut line = machine.string(it[0])?;
        line.push(b'\n');
        machine.emit(STDOUT, &line)
    }),
    prints("fputs", |machine, it| {
        let text = machine.string(it[0])?;
        machine.emit(it[1], &text).map(|count| if count == EOF { EOF } else { 1 })
    }),
    prints("putchar", |machine, it| machine.put_character(STDOUT, it[0])),
    prints("putc", |machine, it| machine.put_character(it[1], it[0])),
    prints("fputc", |machine, it| machine.put_character(it[1], it[0])),
    prints("fwrite", |machine, it| {
        let bytes = machine.read(it[0], it[1].saturating_mul(it[2]))?;
        machine.emit(it[3], &bytes).map(|_| it[2])
    }),
    prints("perror", |machine, it| {
        let text = machine.string(it[0])?;
        machine.emit(STDERR, &[&text[..], b"\n"].concat())
    }),
    function("err", Purpose::CleansUp, fail),
    function("errx", Purpose::CleansUp, fail),
];

fn fail(machine: &mut Machine, arguments: Arguments) -> Running<Word> {
    if arguments[1] != 0 {
        machine.print(STDERR, arguments[1], Values::Given(arguments.after(2)))?;
    }
    machine.emit(STDERR, b"\n")?;
    machine.exit(arguments[0])
}

/// Where `printf` takes its values from.
enum Values<'a> {
    Given(Arguments<'a>),
    /// This is a `va_list`.
    List(Address),
}

impl Machine {
    pub(super) fn check_stream(&mut self, stream: Word) -> Running<()> {
        if (STDIN..=STDERR).contains(&stream) {
            return Ok(());
        }
        self.invalid_access(if stream == 0 { 0 } else { 4096 }, 1, Access::Read)
    }

    fn emit(&mut self, stream: Word, bytes: &[u8]) -> Running<Word> {
        self.check_stream(stream)?;
        self.steps += bytes.len() as u64 / 16;
        match stream {
            STDOUT if !bytes.is_empty() => {
                self.output.extend(bytes);
                self.note_progress();
            }
            STDERR if self.error_output.len() < MOST_ERROR_BYTES => self.error_output.extend(bytes),
            STDIN => return Ok(EOF),
            _ => {}
        }
        if self.output.len() > self.limits.output_bytes {
            self.output.truncate(self.limits.output_bytes);
            return self.end(Ending::Flooded(self.current_loop().0));
        }
        Ok(bytes.len() as Word)
    }

    fn put_character(&mut self, stream: Word, character: Word) -> Running<Word> {
        self.emit(stream, &[character as u8]).map(|_| character & 0xFF)
    }

    fn print(&mut self, stream: Word, format: Address, values: Values) -> Running<Word> {
        let text = self.format(format, values)?;
        self.emit(stream, &text)
    }

    fn print_into(
        &mut self,
        buffer: Address,
        room: Word,
        format: Address,
        values: Values,
    ) -> Running<Word> {
        let text = self.format(format, values)?;
        if room > 0 {
            self.write_string(buffer, &text[..(room - 1).min(text.len() as Word) as usize])?;
        }
        Ok(text.len() as Word)
    }

    fn format(&mut self, format: Address, mut values: Values) -> Running<Vec<u8>> {
        let format = self.string(format)?;
        // gcc turns this call into one of `puts`, which does not survive NULL.
        if format == b"%s\n" && matches!(values, Values::Given(Arguments([(0, _)]))) {
            self.string(0)?;
        }
        let mut text = Vec::with_capacity(format.len() + 16);
        for piece in pieces(&format) {
            if text.len() > MOST_MEMORY {
                return self.refuse(too_much_memory);
            }
            match piece {
                Piece::Literal(literal) => text.extend(literal),
                Piece::Conversion(it) if it.letter == b'%' => text.push(b'%'),
                // glibc prints a stray `%`, as in "100%\n", as it stands.
                Piece::Conversion(it) if matches!(it.text, b"%\n" | b"%!" | b"%)" | b"%,") => {
                    text.extend(it.text);
                }
                // A board is printed this way cell by cell, so it is worth a short cut.
                Piece::Conversion(it) if it.text == b"%c" => {
                    text.push(self.next_value(&mut values, &it, false)? as u8);
                }
                Piece::Conversion(it) => self.format_one(&it, &mut values, &mut text)?,
            }
        }
        Ok(text)
    }

    fn next_value(
        &mut self,
        values: &mut Values,
        conversion: &Conversion,
        wants_float: bool,
    ) -> Running<Word> {
        let given = match values {
            Values::List(next) => {
                let word = self.load(*next, Scalar::U64)?;
                *next = next.wrapping_add(8);
                return Ok(self.used(word));
            }
            Values::Given(given) => given.0.split_off_first(),
        };
        match given.filter(|(_, scalar)| scalar.is_float() == wants_float) {
            // An `int` fills only half of its register, and the other half is 0.
            Some(&(word, Scalar::I32)) => Ok(arithmetic::wrap(Scalar::U32, word)),
            Some(&(word, _)) => Ok(word),
            None => {
                self.report(FaultKind::Uninitialised, 0, |code| {
                    let conversion = conversion.quote();
                    tr!("{code} has no value of the right type for {conversion}.", code, conversion)
                });
                Ok(0)
            }
        }
    }

    fn format_one(
        &mut self,
        it: &Conversion,
        values: &mut Values,
        text: &mut Vec<u8>,
    ) -> Running<()> {
        let has = |flag: u8| it.flags.contains(&flag);
        let mut star = |is_there: bool| -> Running<Option<i32>> {
            Ok(if is_there { Some(self.next_value(values, it, false)? as i32) } else { None })
        };
        let star_width = star(it.has_star)?;
        let width = star_width.map(|it| it.unsigned_abs() as usize).or(it.width).unwrap_or(0);
        let precision =
            star(it.has_star_precision)?.map_or(it.precision, |it| usize::try_from(it).ok());
        let is_known = b"diuoxXcspfFeEgG".contains(&it.letter) && it.length != b"L";
        if !is_known || width > WIDEST || (precision > Some(WIDEST) && it.letter != b's') {
            return self.refuse(|span| Refusal::unsupported(span, it.quote()));
        }
        let word = self.next_value(values, it, it.is_float())?;
        let (prefix, mut body, can_pad_with_zeros) = match it.letter {
            b'c' => ("", vec![word as u8], false),
            b's' if word == 0 => {
                // glibc prints a word for a NULL string, where other libraries crash.
                self.report_null_pointer(0);
                ("", b"(null)".to_vec(), false)
            }
            b's' => ("", self.bounded_string(word, precision.unwrap_or(usize::MAX))?, false),
            b'p' if word == 0 => ("", b"(nil)".to_vec(), false),
            b'p' => ("0x", format!("{word:x}").into(), false),
            _ if it.is_float() => {
                let number = f64::from_bits(word);
                let digits = numbers::float_text(it, number, precision);
                // Finding the digits of a real number is slow.
                self.steps += 4 * digits.len() as u64;
                (it.sign(number.is_sign_negative()), digits.into(), number.is_finite())
            }
            _ => {
                let (prefix, digits) = numbers::integer_text(it, word, precision);
                (prefix, digits.into(), precision.is_none())
            }
        };
        if it.letter.is_ascii_uppercase() {
            body.make_ascii_uppercase();
        }
        let gap = width.saturating_sub(prefix.len() + body.len());
        let [before, zeros, after] = if has(b'-') || star_width.is_some_and(i32::is_negative) {
            [0, 0, gap]
        } else if has(b'0') && can_pad_with_zeros {
            [0, gap, 0]
        } else {
            [gap, 0, 0]
        };
        self.steps += gap as u64 / 16;
        text.resize(text.len() + before, b' ');
        text.extend(prefix.bytes());
        text.resize(text.len() + zeros, b'0');
        text.extend(body);
        text.resize(text.len() + after, b' ');
        Ok(())
    }
}
