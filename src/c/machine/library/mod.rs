//! The standard library. It reaches nothing outside the machine: there are no files, no variables
//! of the environment, no other processes and no clock.

mod heap;
mod input;
mod mathematics;
mod output;
mod process;
mod strings;

use super::{Machine, Running};
use crate::c::address::Address;
use crate::c::arithmetic::Word;
use crate::c::types::Scalar;
pub use input::{Input, Mismatch};

/// A call takes as long as this many steps, so that a loop of calls is stopped as soon as any other.
const STEPS_PER_CALL: u64 = 20;

const EOF: Word = Word::MAX;
const STDIN: Word = 1;
const STDOUT: Word = 2;
const STDERR: Word = 3;

/// What the library remembers between calls.
#[derive(Debug, Clone, Default)]
pub struct State {
    /// `strtok` goes on from here.
    rest_of_tokens: Address,
    /// This is the name that `setlocale` gives, once it has been asked.
    locale: Address,
    /// These are the last 34 numbers of `rand`'s sequence, or none before the first.
    random: Vec<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Reads,
    Prints,
    /// The function frees memory or ends the program.
    CleansUp,
    Computes,
}

type Run = fn(&mut Machine, Arguments) -> Running<Word>;

#[derive(Debug)]
pub struct LibraryFunction {
    name: &'static str,
    pub purpose: Purpose,
    run: Run,
}

const fn function(name: &'static str, purpose: Purpose, run: Run) -> LibraryFunction {
    LibraryFunction { name, purpose, run }
}

const fn computes(name: &'static str, run: Run) -> LibraryFunction {
    function(name, Purpose::Computes, run)
}

/// The words that a call passes. Indexing past the last gives 0.
#[derive(Clone, Copy)]
pub struct Arguments<'a>(&'a [(Word, Scalar)]);

impl std::ops::Index<usize> for Arguments<'_> {
    type Output = Word;

    fn index(&self, index: usize) -> &Word {
        self.0.get(index).map_or(&0, |it| &it.0)
    }
}

impl Arguments<'_> {
    fn after(self, count: usize) -> Self {
        Self(self.0.get(count..).unwrap_or_default())
    }
}

impl LibraryFunction {
    pub fn named(name: &str) -> Option<&'static Self> {
        let tables =
            [heap::ALL, input::ALL, mathematics::ALL, output::ALL, process::ALL, strings::ALL];
        tables.into_iter().flatten().find(|it| it.name == name)
    }

    pub(super) fn call(
        &self,
        machine: &mut Machine,
        words: &mut [(Word, Scalar)],
    ) -> Running<Word> {
        machine.steps += STEPS_PER_CALL;
        for (word, scalar) in words.iter_mut() {
            // An unset pointer would crash a real run.
            *word = if *scalar == Scalar::U64 && self.purpose != Purpose::Computes {
                machine.followed(*word)?
            } else {
                machine.used(*word)
            };
        }
        (self.run)(machine, Arguments(words))
    }
}

fn int(number: impl Into<i64>) -> Word {
    number.into() as Word
}
