//! Ending the program, and the functions that would reach outside it.

use super::super::memory::Owner;
use super::super::{Ending, Machine, Running};
use super::{LibraryFunction, Purpose, STDIN, computes, function};
use crate::c::address::{self, Address};
use crate::c::arithmetic::Word;
use crate::c::source::{Refusal, SourceNote};
use crate::c::types::Scalar;
use crate::language::{Text, quoted, tr};

/// The clock starts here and counts steps, so that every run is the same.
const START_TIME: Word = 1_700_000_000;
const STEPS_PER_MICROSECOND: u64 = 100;
/// This is `ENOENT`.
const NO_SUCH_FILE: Word = 2;
/// These commands only tend a console, so leaving them out changes no result.
const CONSOLE_COMMANDS: [&str; 6] = ["pause", "cls", "clear", "color", "chcp", "title"];

pub const ALL: &[LibraryFunction] = &[
    function("exit", Purpose::CleansUp, |machine, it| machine.exit(it[0])),
    computes("abort", |machine, _| machine.abort(tr!("The program calls `abort`."))),
    computes("__assertion_failed", |machine, it| {
        let condition = quoted(&String::from_utf8_lossy(&machine.string(it[0])?));
        machine.abort(tr!("The assertion {condition} is false.", condition))
    }),
    computes("system", |machine, it| {
        if it[0] == 0 {
            return Ok(1);
        }
        let command = String::from_utf8_lossy(&machine.string(it[0])?).to_lowercase();
        if CONSOLE_COMMANDS.contains(&command.split([' ', '>']).next().unwrap_or_default()) {
            return Ok(0);
        }
        machine.refuse(|span| Refusal::unsupported(span, tr!("running other programs")))
    }),
    computes("fopen", |machine, it| {
        match (&machine.string(it[0])?[..], &machine.string(it[1])?[..]) {
            (b"/dev/stdin", [b'r', ..]) => Ok(STDIN),
            (_, [b'r', ..]) => machine.set_errno(NO_SUCH_FILE).map(|()| 0),
            _ => machine.refuse(|span| Refusal::unsupported(span, tr!("writing files"))),
        }
    }),
    computes("time", |machine, it| {
        let time = START_TIME + machine.steps / STEPS_PER_MICROSECOND / 1_000_000;
        if it[0] != 0 {
            machine.store(it[0], Scalar::I64, time)?;
        }
        Ok(time)
    }),
    computes("clock", |machine, _| Ok(machine.steps / STEPS_PER_MICROSECOND)),
    computes("fclose", |machine, it| machine.check_stream(it[0]).map(|()| 0)),
    computes("getenv", |_, _| Ok(0)),
    computes("setlocale", |machine, it| machine.set_locale(it[1])),
    computes("fflush", |_, _| Ok(0)),
    computes("ferror", |_, _| Ok(0)),
    computes("setbuf", |_, _| Ok(0)),
    computes("setvbuf", |_, _| Ok(0)),
    computes("sleep", |_, _| Ok(0)),
    computes("usleep", |_, _| Ok(0)),
];

impl Machine {
    pub(super) fn exit(&mut self, status: Word) -> Running<Word> {
        self.report_leaks();
        self.end(Ending::Exited(status as i32))
    }

    pub(super) fn set_errno(&mut self, code: Word) -> Running<()> {
        self.store(address::of_static(0), Scalar::I32, code)
    }

    /// There is only the locale "C", as on a system that has no other installed.
    fn set_locale(&mut self, name: Address) -> Running<Address> {
        if name != 0 && !matches!(&self.string(name)?[..], b"" | b"C" | b"POSIX") {
            return Ok(0);
        }
        if self.library.locale == 0 {
            self.library.locale = self.allocate(2, Owner::Static(0), true)?;
            self.write(self.library.locale, b"C")?;
        }
        Ok(self.library.locale)
    }

    fn abort(&mut self, message: Text) -> Running<Word> {
        self.end(Ending::Aborted(SourceNote { span: self.span_of(self.here()), message }))
    }
}
