//! Runs a [`Program`], and checks every step. A run depends on nothing but the program and its
//! input, so a copy of the machine is a checkpoint.
//!
//! The machine goes on after a fault that a real run would survive: freed memory is read as it was,
//! unset memory as 0, and each block has some slack around it.

mod access;
mod execute;
mod faults;
mod leaks;
mod library;
mod memory;
mod quick;
#[cfg(test)]
mod tests;
mod view;
mod watchdog;

use std::sync::Arc;

use super::address::Address;
use super::arithmetic::Word;
use super::limits::{Limits, MOST_MEMORY};
use super::program::{Body, Op, Origin, Program, Register};
use super::source::{Refusal, SourceNote, Span};
use super::types::Scalar;
use crate::language::tr;
pub use faults::{Fault, FaultKind};
pub use library::{Input, LibraryFunction, Mismatch, Purpose};
pub use memory::Block;
use memory::Memory;
pub use quick::QuickOp;
pub use view::{Object, Variable};

/// The run has ended, and `Machine::ending` says how.
pub struct Stop;
type Running<T> = Result<T, Stop>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// The last fault ended the run.
    Crashed,
    /// The program called `abort`, or an `assert` failed.
    Aborted(SourceNote),
    /// The last fault is the endless loop. That is proved if the run came back to the same state.
    Stuck {
        is_proved: bool,
    },
    /// The program printed more than its limit, while it was in this loop.
    Flooded(Moment),
    /// The machine cannot go on, and that is no fault of the program.
    Refused(SourceNote),
}

/// A point in a run: an operation of the program's own source, and the step that it is part of.
/// Steps are counted only in a [`Replay`](super::Replay), and are 0 elsewhere.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Moment {
    pub op: u32,
    pub step: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Location {
    /// The index counts through the frames of all calls.
    Register(usize),
    Memory(Address),
}

/// One read or write by an operation.
#[derive(Debug, Clone, Copy)]
pub struct Touch {
    pub location: Location,
    pub size: u32,
    pub is_write: bool,
}

/// A call that has not returned.
#[derive(Debug, Clone, Copy)]
struct Call {
    function: usize,
    base: usize,
    /// This is the operation that made the call.
    from: usize,
    /// This is the step that the call is at.
    step: u32,
    to: Register,
    /// The caller had this many blocks of local variables, and this much of the stack.
    blocks: usize,
    stack_bytes: u64,
}

#[derive(Debug, Clone)]
pub struct Machine {
    program: Arc<Program>,
    limits: Limits,
    op: usize,
    /// The frames of all calls stand one after another. The current one is from `base` to `top`.
    registers: Vec<Word>,
    base: usize,
    top: usize,
    calls: Vec<Call>,
    memory: Memory,
    local_blocks: Vec<Address>,
    stack_bytes: u64,
    /// This list of a call's arguments is kept, to save allocating one each time.
    passed: Vec<(Word, Scalar)>,
    /// These follow on from the program's own origins.
    origins: Vec<Origin>,
    library: library::State,
    /// The reads and writes of the last operation are listed, if somebody asked for them.
    touches: Option<Vec<Touch>>,
    steps: u64,
    progress_at: u64,
    next_check: u64,
    next_proof: u64,
    /// This is the most steps that have passed before something was read or printed.
    pub longest_quiet: u64,
    pub input: Input,
    pub output: Vec<u8>,
    pub error_output: Vec<u8>,
    pub faults: Vec<Fault>,
    pub ending: Option<Ending>,
}

impl Machine {
    pub fn new(program: &Arc<Program>, input: Arc<[u8]>, limits: Limits) -> Self {
        let main = program.routine(program.main).expect("a linked program has `main`");
        let mut machine = Self {
            program: program.clone(),
            limits,
            op: main.ops.start,
            registers: Vec::new(),
            base: 0,
            top: 0,
            calls: Vec::new(),
            memory: Memory::new(&program.statics),
            local_blocks: Vec::new(),
            stack_bytes: 0,
            passed: Vec::new(),
            origins: Vec::new(),
            library: library::State::default(),
            touches: None,
            steps: 0,
            progress_at: 0,
            next_check: watchdog::CHECK_INTERVAL,
            next_proof: watchdog::CHECK_INTERVAL / 2,
            longest_quiet: 0,
            input: Input::new(input),
            output: Vec::new(),
            error_output: Vec::new(),
            faults: Vec::new(),
            ending: None,
        };
        // `argv` holds an empty name and NULL, and the name is the NULL's own first byte.
        let argv = machine.memory.allocate(16, memory::Owner::Static(0), Moment::default(), true);
        let arguments = [(1, Scalar::I32), (argv, Scalar::U64), (argv + 8, Scalar::U64)];
        let _ = machine
            .store(argv, Scalar::U64, argv + 8)
            .and_then(|()| machine.enter(program.main, main, &arguments, 0));
        machine
    }

    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// Runs to the end.
    pub fn run(&mut self) -> &Ending {
        self.run_until(|_| false);
        self.ending.as_ref().expect("only the end stops it")
    }

    /// Runs until `stops` says so, or to the end. It is asked at least before every call. Returns
    /// whether it stopped the run.
    pub fn run_until(&mut self, mut stops: impl FnMut(&Self) -> bool) -> bool {
        let program = self.program.clone();
        while self.ending.is_none() {
            self.run_quick_ops();
            if stops(self) {
                return true;
            }
            self.step_in(&program);
        }
        false
    }

    /// Carries out one operation, and returns whether the run goes on.
    pub fn step(&mut self) -> bool {
        self.ending.is_none() && self.step_in(&self.program.clone())
    }

    /// This is `step` for a caller that holds the program, and so need not count a reference.
    pub(super) fn step_in(&mut self, program: &Arc<Program>) -> bool {
        self.steps += 1;
        if let Some(touches) = &mut self.touches {
            touches.clear();
        }
        self.execute(program).is_ok()
            && (self.steps < self.next_check || self.check_limits().is_ok())
    }

    /// Counts the operations so far. It is the same however the machine was run.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn next_op(&self) -> usize {
        self.op
    }

    pub fn depth(&self) -> usize {
        self.calls.len()
    }

    /// Returns the library function that the next operation calls, if it calls one.
    pub fn next_library_call(&self) -> Option<&'static LibraryFunction> {
        let Op::Call { function, .. } = self.program.ops[self.op] else { return None };
        match self.program.function_at(self.register(function))?.body {
            Body::Library(function) => Some(function),
            Body::Own(_) | Body::Missing => None,
        }
    }

    pub fn register(&self, register: Register) -> Word {
        self.registers[self.base + usize::from(register)]
    }

    pub(super) fn register_at(&self, index: usize) -> Word {
        self.registers[index]
    }

    pub(super) fn location_of(&self, register: Register) -> Location {
        Location::Register(self.base + usize::from(register))
    }

    /// Within a library function that is written in C, this is the program's own call of it.
    pub fn here(&self) -> Moment {
        let mut ops = [self.op].into_iter().chain(self.calls.iter().rev().map(|call| call.from));
        let op = ops.find(|&op| !self.program.spans[op].is_standard()).unwrap_or(self.op);
        Moment { op: op as u32, step: self.calls.last().map_or(0, |call| call.step) }
    }

    pub(super) fn begin_step(&mut self, step: u32) {
        if let Some(call) = self.calls.last_mut() {
            call.step = step;
        }
    }

    pub(super) fn list_touches(&mut self) {
        self.touches = Some(Vec::new());
    }

    pub(super) fn touches(&self) -> &[Touch] {
        self.touches.as_deref().unwrap_or_default()
    }

    /// Estimates the bytes that a copy of the machine takes.
    pub fn weight(&self) -> usize {
        2 * self.memory.used
            + 8 * self.registers.len()
            + size_of_val(&self.calls[..])
            + self.output.len()
    }

    fn refuse<T>(&mut self, refusal: impl FnOnce(Span) -> Refusal) -> Running<T> {
        let note = refusal(self.span_of(self.here())).note().clone();
        self.end(Ending::Refused(note))
    }
}

pub fn too_much_memory(span: Span) -> Refusal {
    Refusal::unsupported(span, tr!("over {most} MB of memory", most = MOST_MEMORY >> 20))
}
