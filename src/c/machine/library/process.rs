//! Ending the program, and the functions that would reach outside it.

use super::super::{Ending, Machine, Running};
use super::{LibraryFunction, Purpose, STDIN, computes, function};
use crate::c::address;
use crate::c::arithmetic::Word;
use crate::c::source::{Refusal, SourceNote};
use crate::c::types::Scalar;
use crate::language::{Text, quoted, tr};

/// The clock stands still, so that every run is the same.
const TIME: Word = 1_700_000_000;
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
        let command = String::from_utf8_lossy(&machine.string(it[0])?).to_lowercase();
        if CONSOLE_COMMANDS.contains(&command.split([' ', '>']).next().unwrap_or_default()) {
            return Ok(0);
        }
        machine.refuse(|span| Refusal::unsupported(span, tr!("running other programs")))
    }),
    computes("fopen", |machine, it| {
        match (&machine.string(it[0])?[..], &machine.string(it[1])?[..]) {
            (b"/dev/stdin", [b'r', ..]) => Ok(STDIN),
            (_, [b'r', ..]) => {
                machine.store(address::of_static(0), Scalar::I32, NO_SUCH_FILE).map(|()| 0)
            }
            _ => machine.refuse(|span| Refusal::unsupported(span, tr!("writing files"))),
        }
    }),
    computes("time", |machine, it| {
        if it[0] != 0 {
            machine.store(it[0], Scalar::I64, TIME)?;
        }
        Ok(TIME)
    }),
    computes("clock", |machine, _| Ok(machine.steps / 1000)),
    computes("fclose", |machine, it| machine.check_stream(it[0]).map(|()| 0)),
    computes("getenv", |_, _| Ok(0)),
    computes("setlocale", |_, _| Ok(0)),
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

    fn abort(&mut self, message: Text) -> Running<Word> {
        self.end(Ending::Aborted(SourceNote { span: self.span_of(self.here()), message }))
    }
}
