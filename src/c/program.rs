//! A compiled program: operations on registers, and what ties them to the source.

use std::collections::HashMap;
use std::ops::Range;

use super::arithmetic::{Comparison, Operator, Word};
use super::machine::{LibraryFunction, Purpose, QuickOp};
use super::source::{Refusal, Source, SourceFile, SourceNote, Span};
use super::types::{Record, Scalar, Type};

/// The index of a word in a call's frame. It holds a variable, a constant or a passing result.
pub type Register = u16;

/// A frame has at most this many registers.
pub const FRAME_SIZE: usize = 4096;

/// A struct is handled by its address. `target` is the index of another operation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Op {
    Move {
        to: Register,
        from: Register,
    },
    Binary {
        operator: Operator,
        scalar: Scalar,
        to: Register,
        left: Register,
        right: Register,
    },
    Convert {
        source: Scalar,
        scalar: Scalar,
        to: Register,
        from: Register,
    },
    /// Computes the address of an item. A `length` of 0 means that the array's length is unknown.
    Index {
        to: Register,
        base: Register,
        index: Register,
        stride: Register,
        length: Register,
    },
    Load {
        scalar: Scalar,
        to: Register,
        address: Register,
        offset: u32,
    },
    Store {
        scalar: Scalar,
        address: Register,
        offset: u32,
        from: Register,
    },
    Copy {
        to: Register,
        from: Register,
        size: u32,
    },
    Clear {
        address: Register,
        size: u32,
    },
    /// Makes a local variable unset. One of variable length also gets a new block of `size` bytes.
    Declare {
        local: u16,
        size: Option<Register>,
    },
    Jump {
        target: u32,
    },
    /// Compares two words as signed numbers.
    JumpIf {
        comparison: Comparison,
        left: Register,
        right: Register,
        target: u32,
    },
    /// `arguments` is an index into [`Program::arguments`].
    Call {
        to: Register,
        function: Register,
        arguments: u32,
    },
    Return {
        from: Register,
    },
}

#[derive(Debug, Clone, Copy)]
pub struct Argument {
    pub register: Register,
    pub scalar: Scalar,
}

#[derive(Debug, Clone)]
pub struct Function {
    pub name: String,
    pub body: Body,
}

#[derive(Debug, Clone)]
pub enum Body {
    Own(Routine),
    Library(&'static LibraryFunction),
    /// The function is declared and never called.
    Missing,
}

/// A function that is written in C.
#[derive(Debug, Clone)]
pub struct Routine {
    pub ops: Range<usize>,
    /// A call's registers start as a copy of this. The arguments then go into the first ones.
    pub frame: Vec<Word>,
    /// These registers are never written.
    pub constants: Vec<Register>,
    pub parameters: usize,
    /// This local gets the address of the arguments after the parameters.
    pub variable_arguments: Option<usize>,
    /// Each local has the register of its own index.
    pub locals: Vec<Local>,
    /// These locals get a block when the function is called.
    pub locals_in_blocks: Vec<usize>,
    /// A call takes about this much of a real stack.
    pub stack_bytes: u32,
}

#[derive(Debug, Clone)]
pub struct Local {
    /// This is empty for a variable that the source does not name.
    pub name: String,
    pub ty: Type,
    pub name_span: Span,
    /// The variable can be seen from its name to the end of this span.
    pub scope: Span,
    pub home: Home,
    /// The variable holds this word until it is set.
    pub unset: Word,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Register,
    /// The register holds the address of a block of this size.
    Block(u32),
    /// The register holds the address of a block whose size is known only in a run.
    VariableBlock,
}

/// A global or `static` variable, or a string literal.
#[derive(Debug, Clone)]
pub struct Static {
    /// This is empty for a literal.
    pub name: String,
    pub ty: Type,
    pub span: Span,
    /// The bytes after these are 0.
    pub initial: Vec<u8>,
    pub size: u32,
    pub is_read_only: bool,
}

/// One step of a run: a simple statement, a condition, or one clause of a `for`.
#[derive(Debug, Clone)]
pub struct Statement {
    pub span: Span,
    pub ops: Range<usize>,
    pub operands: Vec<Operand>,
    pub result: StatementResult,
}

/// Just before operation `op`, a register holds the value of some source text.
#[derive(Debug, Clone)]
pub struct Operand {
    pub op: usize,
    pub register: Register,
    pub ty: Type,
    pub span: Span,
}

#[derive(Debug, Clone)]
pub enum StatementResult {
    Nothing,
    Value(Operand),
    /// The condition was `falls_through_when` if the run goes on just after the statement.
    Branch {
        falls_through_when: bool,
    },
}

#[derive(Debug, Clone)]
pub struct Loop {
    /// This covers the keyword and the condition.
    pub head: Span,
    pub ops: Range<usize>,
}

/// Where an unset value came from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    Variable(Span),
    /// The function with this name ended without `return`.
    MissingReturn(Span),
    /// An expression read it from a block that was made at another place.
    Memory {
        read: Span,
        made: Span,
        step: Option<usize>,
    },
}

#[derive(Debug, Clone, Default)]
pub struct Program {
    pub files: Vec<SourceFile>,
    pub warnings: Vec<SourceNote>,
    pub records: Vec<Record>,
    pub statics: Vec<Static>,
    pub functions: Vec<Function>,
    pub main: usize,
    pub ops: Vec<Op>,
    /// The same operations, in the form that runs fastest.
    pub(super) quick_ops: Vec<QuickOp>,
    /// Each operation carries out this source text.
    pub spans: Vec<Span>,
    pub arguments: Vec<Vec<Argument>>,
    /// These are in the order of their operations.
    pub statements: Vec<Statement>,
    pub loops: Vec<Loop>,
    pub switches: Vec<Range<usize>>,
    pub origins: Vec<Origin>,
    /// The result of each of these calls is used as a pointer to this type.
    pub allocated_types: HashMap<usize, Type>,
}

impl Program {
    pub fn compile(source: &Source) -> Result<Self, Refusal> {
        super::front::compile(source)
    }

    pub fn quote(&self, span: Span) -> String {
        span.quote(&self.files)
    }

    pub fn routine(&self, function: usize) -> Option<&Routine> {
        match &self.functions.get(function)?.body {
            Body::Own(routine) => Some(routine),
            Body::Library(_) | Body::Missing => None,
        }
    }

    /// Each file has its own copy of a struct, which may be incomplete. This finds the first
    /// complete one of that name.
    pub fn definition_of(&self, record: usize) -> &Record {
        let own = &self.records[record];
        let is_same = |it: &&Record| {
            it.is_complete
                && it.name == own.name
                && (!own.is_complete || it.fields.len() == own.fields.len() && it.size == own.size)
        };
        let is_named = !matches!(&*own.name, "struct" | "union");
        if is_named { self.records.iter().find(is_same).unwrap_or(own) } else { own }
    }

    /// Returns the function that an operation belongs to.
    pub fn function_of(&self, op: usize) -> Option<(&str, &Routine)> {
        self.functions.iter().find_map(|function| match &function.body {
            Body::Own(routine) if routine.ops.contains(&op) => Some((&*function.name, routine)),
            _ => None,
        })
    }

    /// Returns what an operation calls, unless it calls through a pointer or is no call.
    pub fn callee(&self, op: usize) -> Option<&Body> {
        let Op::Call { function, .. } = self.ops[op] else { return None };
        let word = self.function_of(op)?.1.frame[usize::from(function)];
        Some(&self.function_at(word)?.body)
    }

    /// Returns the index of the statement that an operation belongs to.
    pub fn statement_of(&self, op: usize) -> Option<usize> {
        let index = self.statements.partition_point(|it| it.ops.end <= op);
        self.statements.get(index)?.ops.contains(&op).then_some(index)
    }

    /// Returns the functions that are written in C.
    pub fn routines(&self) -> impl Iterator<Item = &Routine> {
        (0..self.functions.len()).filter_map(|it| self.routine(it))
    }

    /// Returns the function that a pointer points to.
    pub fn function_at(&self, pointer: Word) -> Option<&Function> {
        self.functions.get(super::address::function_at(pointer)?)
    }

    /// Returns whether the program has any call that reads its input.
    pub fn reads_input(&self) -> bool {
        let words = self.routines().flat_map(|it| &it.frame);
        let mut called = words.filter_map(|&word| self.function_at(word));
        called.any(|it| matches!(it.body, Body::Library(it) if it.purpose == Purpose::Reads))
    }

    /// Returns the operations that can follow one, within its function.
    pub fn successors(&self, op: usize) -> impl Iterator<Item = usize> {
        let (next, target) = match self.ops[op] {
            Op::Return { .. } => (None, None),
            Op::Jump { target } => (None, Some(target as usize)),
            Op::JumpIf { target, .. } => (Some(op + 1), Some(target as usize)),
            _ => (Some(op + 1), None),
        };
        next.into_iter().chain(target)
    }

    /// Returns a register that holds a constant in the function of an operation, if there is room.
    pub fn constant(&mut self, op: usize, word: Word) -> Option<Register> {
        let routine = self.functions.iter_mut().find_map(|function| match &mut function.body {
            Body::Own(routine) if routine.ops.contains(&op) => Some(routine),
            _ => None,
        })?;
        let known =
            routine.constants.iter().copied().find(|&it| routine.frame[usize::from(it)] == word);
        if known.is_some() || routine.frame.len() == FRAME_SIZE {
            return known;
        }
        routine.constants.push(routine.frame.len() as Register);
        routine.frame.push(word);
        routine.constants.last().copied()
    }

    /// Swaps each operation with the one at its index, so a second call undoes the first.
    pub fn swap_ops(&mut self, others: &mut [(usize, Op)]) {
        for (index, op) in others {
            self.quick_ops[*index] = QuickOp::from(*op);
            std::mem::swap(&mut self.ops[*index], op);
        }
    }

    /// Adds an operation after all others.
    pub fn push(&mut self, op: Op, span: Span) {
        self.ops.push(op);
        self.quick_ops.push(op.into());
        self.spans.push(span);
    }

    /// Returns where a `break` at an operation would lead.
    pub fn break_target(&self, op: usize) -> Option<usize> {
        let blocks = self.loops.iter().map(|it| &it.ops).chain(&self.switches);
        blocks.filter(|it| it.contains(&op)).map(|it| it.end).min()
    }
}
