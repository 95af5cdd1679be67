//! What can go wrong in a run, and the sentences that say so.

use super::memory::{Block, Owner};
use super::{Ending, Machine, Moment, Running, Stop};
use crate::c::address::{self, Address};
use crate::c::arithmetic::Word;
use crate::c::program::Origin;
use crate::c::source::{Clue, Span};
use crate::c::types::Type;
use crate::language::{Text, quoted, tr};

/// A real run would hardly survive an access that is further than this from its block.
const SLACK: i64 = 1024;
const MOST_FAULTS: usize = 30;
/// Beyond this many places that read unset memory, a fault is told without its cause.
const MOST_ORIGINS: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum FaultKind {
    NullPointer,
    UseAfterFree,
    BadFree,
    OutOfBounds,
    Uninitialised,
    DivisionByZero,
    StackOverflow,
    EndlessLoop,
    /// No pointer leads to the block when the program ends.
    Leak,
    /// A variable still leads to the block when the program ends.
    NeverFreed,
}

impl FaultKind {
    pub fn code(self) -> &'static str {
        match self {
            Self::NullPointer => "null-pointer",
            Self::UseAfterFree => "use-after-free",
            Self::BadFree => "bad-free",
            Self::OutOfBounds => "out-of-bounds",
            Self::Uninitialised => "uninitialised",
            Self::DivisionByZero => "division-by-zero",
            Self::StackOverflow => "stack-overflow",
            Self::EndlessLoop => "endless-loop",
            Self::Leak => "leak",
            Self::NeverFreed => "never-freed",
        }
    }

    /// Returns whether what a program does after this fault differs from one system to another.
    pub fn depends_on_system(self) -> bool {
        use FaultKind::{BadFree, OutOfBounds, StackOverflow, Uninitialised, UseAfterFree};
        matches!(self, UseAfterFree | BadFree | OutOfBounds | Uninitialised | StackOverflow)
    }

    /// Returns whether the program goes round without end, in a loop or in its calls.
    pub fn is_stuck(self) -> bool {
        matches!(self, Self::EndlessLoop | Self::StackOverflow)
    }

    pub fn is_left_at_end(self) -> bool {
        matches!(self, Self::Leak | Self::NeverFreed)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub at: Moment,
    pub span: Span,
    pub message: Text,
    /// This is the earlier place that made the fault possible, such as the `free`.
    pub cause: Option<Clue>,
    /// This is the pointer that was followed, or the block that was left.
    pub address: Address,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

impl Machine {
    /// Records a fault at the current operation. `describe` gets that operation's quoted code.
    pub(super) fn report(
        &mut self,
        kind: FaultKind,
        address: Address,
        describe: impl FnOnce(String) -> Text,
    ) {
        self.report_at(self.here(), kind, address, |_, code| (describe(code), None));
    }

    /// Records a fault with its cause, unless its line already has one of that kind.
    pub(super) fn report_at(
        &mut self,
        at: Moment,
        kind: FaultKind,
        address: Address,
        explain: impl FnOnce(&Self, String) -> (Text, Option<Clue>),
    ) {
        let span = self.span_of(at);
        let is_known = |it: &Fault| it.kind == kind && it.span.place() == span.place();
        let is_full = self.faults.len() >= MOST_FAULTS && kind.depends_on_system();
        if !is_full && !self.faults.iter().any(is_known) {
            let (message, cause) = explain(self, self.program.quote(span));
            self.faults.push(Fault { kind, at, span, message, cause, address });
        }
    }

    pub(super) fn crash<T>(&mut self) -> Running<T> {
        self.end(Ending::Crashed)
    }

    pub(super) fn end<T>(&mut self, ending: Ending) -> Running<T> {
        self.ending = Some(ending);
        Err(Stop)
    }

    pub(super) fn span_of(&self, moment: Moment) -> Span {
        self.program.spans[moment.op as usize]
    }

    pub(super) fn cause(&self, moment: Moment, message: Text) -> Clue {
        Clue { span: self.span_of(moment), step: Some(moment.step as usize), message }
    }

    /// Returns a word whose value matters. An unset one is a fault, and counts as 0.
    pub(super) fn used(&mut self, word: Word) -> Word {
        if !address::is_unset(word) {
            return word;
        }
        self.report_at(self.here(), FaultKind::Uninitialised, 0, |machine, code| {
            machine.explain_unset(word, &code)
        });
        0
    }

    fn explain_unset(&self, word: Word, code: &str) -> (Text, Option<Clue>) {
        let used = |what: &str| tr!("{what} is used before it has a value.", what);
        let mut origins = self.program.origins.iter().chain(&self.origins);
        match origins.nth(address::origin_of(word)) {
            Some(&Origin::Variable(span)) => {
                let name = self.program.quote(span);
                let message = tr!("{name} is declared here without a value.", name);
                (used(&name), Some(Clue { span, step: None, message }))
            }
            Some(&Origin::MissingReturn(span)) => {
                let message =
                    tr!("{name} ended without a `return`.", name = self.program.quote(span));
                (message.clone(), Some(Clue { span, step: None, message }))
            }
            Some(&Origin::Memory { read, made, step }) => {
                let read = self.program.quote(read);
                let message = tr!(
                    "The memory that {read} reads is made here, and that part is never set.",
                    read
                );
                (used(&read), Some(Clue { span: made, step, message }))
            }
            None => (used(code), None),
        }
    }

    /// Returns a pointer that is about to be followed. An unset one ends the run.
    pub(super) fn followed(&mut self, word: Word) -> Running<Address> {
        if self.used(word) == word { Ok(word) } else { self.crash() }
    }

    pub(super) fn unset_word_at(&mut self, address: Address) -> Word {
        if let Some(&word) = self.memory.unset_words.get(&address) {
            return word;
        }
        let read = self.span_of(self.here());
        let (made, step) = self.memory.block(address).map_or((read, None), |it| self.birth(it));
        let is_same = |it: &Origin| matches!(*it, Origin::Memory { read: one, made: other, .. } if (one, other) == (read, made));
        let index = self.origins.iter().position(is_same).unwrap_or(self.origins.len());
        if index >= MOST_ORIGINS {
            return address::unset(usize::MAX);
        }
        let origin = Origin::Memory { read, made, step };
        match self.origins.get_mut(index) {
            Some(known) => *known = origin,
            None => self.origins.push(origin),
        }
        address::unset(self.program.origins.len() + index)
    }

    /// Returns where a block was declared or allocated, and the step if it was allocated.
    pub fn birth(&self, block: &Block) -> (Span, Option<usize>) {
        match block.owner {
            Owner::Static(index) => (self.program.statics[index].span, None),
            Owner::Local { function, local } => {
                let routine = self.program.routine(function as usize);
                (routine.map_or(Span::default(), |it| it.locals[local as usize].name_span), None)
            }
            Owner::Heap | Owner::Nobody => {
                (self.span_of(block.made), Some(block.made.step as usize))
            }
        }
    }

    /// Reports an access that no living block covers, and ends the run if a real one would end.
    pub(super) fn invalid_access(
        &mut self,
        address: Address,
        length: usize,
        access: Access,
    ) -> Running<()> {
        let Some(block) = self.memory.block(address) else {
            let stale = self.memory.blocks.get(address::index_of(address));
            let was_local = stale.is_some_and(|it| matches!(it.owner, Owner::Local { .. }));
            match address {
                ..4096 => self.report_null_pointer(address),
                _ if was_local => {
                    self.report(FaultKind::UseAfterFree, address, |it| dead_local(&it));
                }
                _ => self.report(FaultKind::OutOfBounds, address, |code| {
                    tr!("{code} follows a pointer that holds no valid address.", code)
                }),
            }
            return self.crash();
        };
        let start = i64::from(address::offset_of(address));
        let end = start + length as i64;
        let size = i64::from(block.size);
        let is_inside = start >= 0 && end <= size;
        if block.ended.is_some() {
            self.report_at(self.here(), FaultKind::UseAfterFree, address, |machine, code| {
                machine.use_after_end(address, &code)
            });
        } else if is_inside && access == Access::Write {
            self.report(FaultKind::OutOfBounds, address, |code| {
                tr!("{code} writes into a string literal, which cannot be changed.", code)
            });
            return self.crash();
        } else {
            self.report_at(self.here(), FaultKind::OutOfBounds, address, |machine, code| {
                let message = if start < 0 {
                    tr!("{code} reaches before the start of its block.", code)
                } else {
                    tr!(
                        "{code} needs {end} bytes of a block that has {n}."
                            | "{code} needs {end} bytes of a block that has only {n}." % size,
                        code,
                        end
                    )
                };
                (message, machine.size_cause(address))
            });
        }
        if start < -SLACK || end > size + SLACK { self.crash() } else { Ok(()) }
    }

    pub(super) fn report_null_pointer(&mut self, address: Address) {
        self.report(FaultKind::NullPointer, address, |code| {
            tr!("{code} follows a NULL pointer.", code)
        });
    }

    fn use_after_end(&self, address: Address, code: &str) -> (Text, Option<Clue>) {
        let block = self.memory.block(address);
        if let Some(&Block { owner: Owner::Heap, ended: Some(ended), .. }) = block {
            let cause = tr!("The memory is freed here, but a pointer to it is used later.");
            let message = tr!("{code} uses memory that has been freed.", code);
            return (message, Some(self.cause(ended, cause)));
        }
        let cause = block.map(|it| self.birth(it).0).map(|span| {
            let name = self.program.quote(span);
            let message = tr!("{name} lives only until its function returns.", name);
            Clue { span, step: None, message }
        });
        (dead_local(code), cause)
    }

    pub(super) fn size_cause(&self, address: Address) -> Option<Clue> {
        let block = self.memory.block(address)?;
        let (span, step) = self.birth(block);
        let records = &self.program.records;
        let needs =
            self.allocated_type(block).and_then(|ty| Some((ty.name(records), ty.size(records)?)));
        let message = match needs.filter(|(_, size)| *size > block.size) {
            Some((ty, size)) => tr!(
                "This asks for {n} byte, but one {ty} takes {size}."
                    | "This asks for {n} bytes, but one {ty} takes {size}." % block.size,
                ty = quoted(&ty),
                size
            ),
            None => tr!("The block gets its {n} byte here."
                | "The block gets its {n} bytes here." % block.size),
        };
        Some(Clue { span, step, message })
    }

    /// Returns the type that a block from `malloc` was asked for, if the source says.
    pub fn allocated_type(&self, block: &Block) -> Option<&Type> {
        if block.owner != Owner::Heap {
            return None;
        }
        self.program.allocated_types.get(&(block.made.op as usize)).filter(|it| **it != Type::Void)
    }

    /// Returns whether a block from `malloc` is too small for even one of what it is used as.
    pub fn is_too_small(&self, block: &Block) -> bool {
        let size = self.allocated_type(block).and_then(|ty| ty.size(&self.program.records));
        size.is_some_and(|size| size > block.size)
    }
}

fn dead_local(code: &str) -> Text {
    tr!("{code} uses a local variable of a function that has returned.", code)
}
