//! A statement with its values written in, as in `j = (0 - 1 + 3) % 3 → 2`.

use std::ops::Range;

use super::Replay;
use crate::c::address::Address;
use crate::c::machine::{Location, Machine};
use crate::c::program::{Op, Operand, Statement, StatementResult};
use crate::c::source::Span;
use crate::c::types::Type;

/// The calls in a statement are followed for this many operations, to learn their results.
const MOST_OPS: usize = 300_000;

#[derive(Debug, Default)]
pub struct Inline {
    pub text: String,
    pub values: Vec<InlineValue>,
    /// This is the value that is assigned or returned, or whether the condition holds.
    pub result: Option<InlineResult>,
}

#[derive(Debug)]
pub struct InlineValue {
    /// These bytes of the text are the value.
    pub range: Range<usize>,
    /// The value was read from here. That of a call was not read from anywhere.
    pub source: Option<(Location, Type)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum InlineResult {
    Value(String),
    Truth(bool),
}

/// An operand, as it was met in the run.
struct Seen {
    span: Span,
    text: String,
    source: Option<(Location, Type)>,
}

impl Replay {
    /// `machine` is the one at `step`. `pointer` may name a pointer's target, such as a node.
    pub fn inline(
        &self,
        step: usize,
        machine: &Machine,
        pointer: &dyn Fn(Address) -> Option<String>,
    ) -> Inline {
        let is_next = |it: &&Statement| it.ops.start == machine.next_op() && step < self.len();
        let Some(statement) = self.statement(step).filter(is_next) else {
            return Inline::default();
        };
        let (mut seen, result) = self.watch(statement, machine.clone(), pointer);
        // Only the outermost operands are replaced. A call that is the whole statement keeps its
        // name, since its value is the result.
        seen.retain(|it| {
            statement.span.contains(it.span) && (it.span != statement.span || it.source.is_some())
        });
        seen.sort_by_key(|it| (it.span.start, std::cmp::Reverse(it.span.end)));
        let mut inline = Inline { result, ..Inline::default() };
        let mut at = statement.span.start;
        let source = |start, end| {
            let text = Span { start, end, ..statement.span }.text(&self.program.files);
            let mut letters: Vec<_> = text.replace(['\n', '\r', '\t'], " ").chars().collect();
            letters.dedup_by(|one, other| [*one, *other] == [' '; 2]);
            String::from_iter(letters)
        };
        for operand in seen {
            if operand.span.start >= at {
                inline.text.push_str(&source(at, operand.span.start));
                let start = inline.text.len();
                inline.text.push_str(&operand.text);
                let range = start..inline.text.len();
                inline.values.push(InlineValue { range, source: operand.source });
                at = operand.span.end;
            }
        }
        inline.text.push_str(&source(at, statement.span.end));
        inline
    }

    fn watch(
        &self,
        statement: &Statement,
        mut machine: Machine,
        pointer: &dyn Fn(Address) -> Option<String>,
    ) -> (Vec<Seen>, Option<InlineResult>) {
        let depth = machine.depth();
        let spell = |machine: &Machine, it: &Operand| {
            machine.spell(machine.register(it.register), &it.ty, pointer)
        };
        let mut seen = Vec::new();
        let mut result = None;
        let mut loaded = None;
        for count in 0..MOST_OPS {
            let op = machine.next_op();
            if machine.depth() == depth {
                let has_looped = op == statement.ops.start && count > 0;
                let has_left = has_looped || !statement.ops.contains(&op);
                for operand in statement.operands.iter().filter(|it| it.op == op && !has_looped) {
                    let source = match self.program.ops[op.saturating_sub(1)] {
                        Op::Load { to, .. } if to == operand.register && count > 0 => loaded,
                        Op::Call { to, .. } if to == operand.register && count > 0 => None,
                        _ => Some(machine.location_of(operand.register)),
                    };
                    let source = source.map(|location| (location, operand.ty.clone()));
                    // The name of a pointer to any other struct says more than its address does.
                    let word = machine.register(operand.register);
                    let is_vague = matches!(operand.ty.target(), Some(Type::Record(_)))
                        && machine.block(word).is_some()
                        && pointer(word).is_none();
                    if !is_vague {
                        let text = spell(&machine, operand);
                        seen.push(Seen { span: operand.span, text, source });
                    }
                }
                match &statement.result {
                    StatementResult::Value(it) if it.op == op => {
                        result = Some(InlineResult::Value(spell(&machine, it)));
                    }
                    StatementResult::Branch { falls_through_when } if has_left => {
                        let has_fallen_through = op == statement.ops.end;
                        result =
                            Some(InlineResult::Truth(has_fallen_through == *falls_through_when));
                    }
                    _ => {}
                }
                if has_left {
                    break;
                }
                if let Op::Load { address, offset, .. } = self.program.ops[op] {
                    let address = machine.register(address).wrapping_add(offset.into());
                    loaded = Some(Location::Memory(address));
                }
            }
            if !machine.step_in(&self.program) || machine.depth() < depth {
                break;
            }
        }
        (seen, result)
    }
}
