//! Turns checked functions into operations on registers.
//!
//! A variable whose address is never taken lives in a register, and any other in a block.

mod expressions;

use std::collections::HashMap;
use std::ops::Range;

use super::check::Checked;
use super::tree::{Expr, FunctionTree, Label, LocalVariable, Stmt};
use crate::c::address;
use crate::c::arithmetic::Word;
use crate::c::limits::MOST_MEMORY;
use crate::c::machine::{LibraryFunction, QuickOp, too_much_memory};
use crate::c::program::{
    Body, FRAME_SIZE, Function, Home, Local, Loop, Op, Origin, Program, Register, Routine,
    Statement, StatementResult,
};
use crate::c::source::{Refusal, SourceFile, SourceNote, Span};
use crate::c::types::Type;
use crate::language::tr;

pub fn program(files: Vec<SourceFile>, checked: Checked) -> Result<Program, Refusal> {
    let Checked { records, statics, functions, main, warnings } = checked;
    let mut bytes = 0;
    for variable in &statics {
        bytes += variable.size as usize;
        if bytes > MOST_MEMORY {
            return Err(too_much_memory(variable.span));
        }
    }
    let mut program = Program { files, warnings, records, statics, main, ..Program::default() };
    for function in functions {
        let body = match &function.tree {
            Some(tree) => Body::Own(Emitter::routine(&mut program, tree)?),
            None => LibraryFunction::named(&function.name).map_or(Body::Missing, Body::Library),
        };
        program.functions.push(Function { name: function.name, body });
    }
    program.quick_ops = program.ops.iter().copied().map(QuickOp::from).collect();
    program.warnings.sort_by_key(|it| (it.span.file, it.span.start));
    program.warnings.dedup();
    Ok(program)
}

struct Emitter<'a> {
    program: &'a mut Program,
    frame: Vec<Word>,
    locals: Vec<Local>,
    constants: HashMap<Word, Register>,
    /// These registers hold passing results. The current statement has used the first few.
    temporaries: Vec<Register>,
    used_temporaries: usize,
    /// This register holds the old value of the place that is being updated.
    current: Register,
    /// Each label has the index of its operation.
    labels: Vec<usize>,
    step: Option<Statement>,
    /// A function without `return` gives this word.
    no_result: Word,
}

impl Emitter<'_> {
    fn routine(program: &mut Program, tree: &FunctionTree) -> Result<Routine, Refusal> {
        let start = program.ops.len();
        let locals = locals(program, tree);
        let no_result = if tree.returns_value { address::unset(program.origins.len()) } else { 0 };
        program.origins.push(Origin::MissingReturn(tree.name_span));
        let mut emitter = Emitter {
            program,
            frame: locals.iter().map(|local| local.unset).collect(),
            locals,
            constants: HashMap::new(),
            temporaries: Vec::new(),
            used_temporaries: 0,
            current: 0,
            labels: vec![0; tree.labels],
            step: None,
            no_result,
        };
        for statement in tree.statements.iter().chain([&Stmt::Return(None), &Stmt::Step(None)]) {
            emitter.statement(statement, tree.name_span);
            if emitter.frame.len() > FRAME_SIZE {
                return Err(super::too_large(tree.name_span));
            }
        }
        let Emitter { program, frame, locals, labels, constants, .. } = emitter;
        let mut constants: Vec<_> = constants.into_values().collect();
        constants.sort_unstable();
        for op in &mut program.ops[start..] {
            if let Op::Jump { target } | Op::JumpIf { target, .. } = op {
                *target = labels[*target as usize] as u32;
            }
        }
        let ops_between = |start: Label, end: Label| labels[start]..labels[end];
        for &(head, start, end) in &tree.loops {
            program.loops.push(Loop { head, ops: ops_between(start, end) });
        }
        program.switches.extend(tree.switches.iter().map(|it| ops_between(it.0, it.1)));
        let ops = start..program.ops.len();
        if tree.returns_value && reaches_end(program, &ops) {
            let name = program.quote(tree.name_span);
            let message = tr!("{name} can reach its end without a `return`.", name);
            program.warnings.push(SourceNote { span: tree.name_span, message });
        }
        let sizes = locals.iter().map(|local| local.ty.size(&program.records).unwrap_or(8));
        let stack_bytes =
            sizes.fold(16, u32::saturating_add).clamp(32, 1 << 31).next_multiple_of(16);
        let FunctionTree { parameters, variable_arguments, .. } = *tree;
        let locals_in_blocks =
            (0..locals.len()).filter(|&it| matches!(locals[it].home, Home::Block(_))).collect();
        Ok(Routine {
            ops,
            frame,
            constants,
            parameters,
            variable_arguments,
            locals,
            locals_in_blocks,
            stack_bytes,
        })
    }

    fn statement(&mut self, statement: &Stmt, function: Span) {
        self.used_temporaries = 0;
        let span = self.step.as_ref().map_or(function, |step| step.span);
        match statement {
            Stmt::Step(span) => self.begin_step(*span),
            Stmt::Label(label) => {
                self.begin_step(None);
                self.place(*label);
            }
            Stmt::Jump(label) => self.jump(*label, span),
            Stmt::Evaluate(expr) => self.evaluate(expr),
            Stmt::Branch { condition, when, to } => {
                self.branch(condition, *when, *to);
                if let Some(step @ Statement { result: StatementResult::Nothing, .. }) =
                    &mut self.step
                {
                    step.result = StatementResult::Branch { falls_through_when: !when };
                }
            }
            Stmt::Declare { local, size } => {
                let size = size.as_ref().map(|it| self.value(it));
                let span = self.locals[*local].name_span;
                self.push(Op::Declare { local: *local as u16, size }, span);
            }
            Stmt::Return(value) => {
                let from = match value {
                    Some(value) => self.shown_value(value),
                    None => self.constant(self.no_result),
                };
                self.push(Op::Return { from }, span);
            }
        }
    }

    fn begin_step(&mut self, span: Option<Span>) {
        let here = self.program.ops.len();
        if let Some(mut step) = self.step.take().filter(|step| step.ops.start < here) {
            step.ops.end = here;
            self.program.statements.push(step);
        }
        self.step = span.filter(|span| !span.is_standard()).map(|span| Statement {
            span,
            ops: here..here,
            operands: Vec::new(),
            result: StatementResult::Nothing,
        });
    }

    fn push(&mut self, op: Op, span: Span) {
        // A hidden variable has no text, so its operations belong to their statement.
        let statement = self.step.as_ref().filter(|_| span == Span::default());
        self.program.spans.push(statement.map_or(span, |it| it.span));
        self.program.ops.push(op);
    }

    fn new_label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() - 1
    }

    fn place(&mut self, label: Label) {
        self.labels[label] = self.program.ops.len();
    }

    /// Until the function is whole, a jump's target is its label.
    fn jump(&mut self, label: Label, span: Span) {
        self.push(Op::Jump { target: label as u32 }, span);
    }

    fn constant(&mut self, word: Word) -> Register {
        *self.constants.entry(word).or_insert_with(|| {
            self.frame.push(word);
            (self.frame.len() - 1) as Register
        })
    }

    fn temporary(&mut self) -> Register {
        if self.used_temporaries == self.temporaries.len() {
            self.temporaries.push(self.frame.len() as Register);
            self.frame.push(0);
        }
        self.used_temporaries += 1;
        self.temporaries[self.used_temporaries - 1]
    }

    fn size_of(&self, expr: &Expr) -> u32 {
        expr.ty.size(&self.program.records).unwrap_or(0)
    }
}

fn locals(program: &mut Program, tree: &FunctionTree) -> Vec<Local> {
    let local = |it: &LocalVariable| {
        let home = match it.ty.size(&program.records) {
            _ if !it.is_addressed && it.ty.scalar().is_some() => Home::Register,
            None if matches!(it.ty, Type::Array(..)) => Home::VariableBlock,
            size => Home::Block(size.unwrap_or(0)),
        };
        program.origins.push(Origin::Variable(it.name_span));
        Local {
            name: it.name.clone(),
            ty: it.ty.clone(),
            name_span: it.name_span,
            scope: it.scope,
            home,
            unset: address::unset(program.origins.len() - 1),
        }
    };
    tree.locals.iter().map(local).collect()
}

/// Returns whether a run can get to a function's last operation without calling `exit`.
fn reaches_end(program: &Program, ops: &Range<usize>) -> bool {
    let mut is_reached = vec![false; ops.len()];
    let mut waiting = vec![ops.start];
    while let Some(op) = waiting.pop() {
        let leaves = matches!(program.ops[op], Op::Call { .. }) && {
            let call = program.quote(program.spans[op]);
            let name = call.split(['`', '(', ' ']).nth(1).unwrap_or_default();
            ["exit", "abort", "err", "errx"].contains(&name)
        };
        if !std::mem::replace(&mut is_reached[op - ops.start], true) && !leaves {
            waiting.extend(program.successors(op));
        }
    }
    is_reached[ops.len() - 1]
}
