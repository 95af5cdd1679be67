//! The small changes that are tried on a statement. Each stands for a slip that people make: another
//! comparison, operator, number, variable or field, a statement too many, or two in the wrong order.

use std::ops::Range;

use crate::c::address;
use crate::c::arithmetic::{Comparison, Operator, Word};
use crate::c::program::{Home, Local, Op, Program, Register, Routine, Statement, Static};
use crate::c::types::Scalar;

/// Each operation at one of these indices gives way to another.
pub type Edit = Vec<(usize, Op)>;

const COMPARISONS: [Comparison; 6] = {
    use Comparison::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
    [Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual]
};
const ARITHMETIC: [Operator; 5] =
    [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide, Operator::Remainder];
/// Only fields this near a struct's start are tried.
const LARGEST_OFFSET: u32 = 40;
const MOST_RIVALS: usize = 12;

/// The program gains the constants and lists of arguments that the changes need.
pub fn edits(program: &mut Program, statement: usize) -> Vec<Edit> {
    let ops = program.statements[statement].ops.clone();
    let Some((_, routine)) = program.function_of(ops.start) else { return Vec::new() };
    let routine = routine.clone();
    let skip = vec![(ops.start, Op::Jump { target: ops.end as u32 })];
    let mut edits = Vec::from_iter((ops.end < routine.ops.end).then_some(skip));
    edits.extend(swap_with_next(program, &routine, statement));
    for index in ops {
        let op = program.ops[index];
        let mut others = variants(op, index);
        if let Op::Call { to, function, arguments } = op {
            let lists = other_arguments(program, &routine, arguments);
            others.extend(lists.map(|arguments| Op::Call { to, function, arguments }));
        }
        for slot in 0..registers(&mut { op }).len() {
            let register = *registers(&mut { op })[slot];
            for rival in rivals(program, &routine, register) {
                let mut other = op;
                *registers(&mut other)[slot] = rival;
                others.push(other);
            }
        }
        others.retain(|&other| other != op);
        edits.extend(others.into_iter().map(|other| vec![(index, other)]));
    }
    edits
}

/// There is no room for a `break` between two statements, so the program gains a detour: a copy of
/// the statement's last operation, and then the jump.
pub fn break_after(program: &mut Program, statement: usize) -> Option<Edit> {
    let Statement { ops, span, .. } = &program.statements[statement];
    let is_clause = program.loops.iter().any(|it| it.head.contains(*span));
    let last = ops.end - 1;
    let (op, span) = (program.ops[last], program.spans[last]);
    if is_clause || matches!(op, Op::Jump { .. } | Op::JumpIf { .. } | Op::Return { .. }) {
        return None;
    }
    let target = program.break_target(last)? as u32;
    let detour = Op::Jump { target: program.ops.len() as u32 };
    program.push(op, span);
    program.push(Op::Jump { target }, span);
    Some(vec![(last, detour)])
}

fn registers(op: &mut Op) -> Vec<&mut Register> {
    match op {
        Op::Move { to, from } | Op::Convert { to, from, .. } | Op::Copy { to, from, .. } => {
            vec![to, from]
        }
        Op::Binary { to, left, right, .. } => vec![to, left, right],
        Op::Index { to, base, index, .. } => vec![to, base, index],
        Op::Load { to, address, .. } => vec![to, address],
        Op::Store { address, from, .. } => vec![address, from],
        Op::JumpIf { left, right, .. } => vec![left, right],
        Op::Call { to, .. } => vec![to],
        Op::Return { from } => vec![from],
        Op::Clear { .. } | Op::Declare { .. } | Op::Jump { .. } => Vec::new(),
    }
}

/// Returns the operations that differ from one in something other than a register.
fn variants(op: Op, index: usize) -> Vec<Op> {
    let offsets = |scalar: Scalar| (0..=LARGEST_OFFSET).step_by(scalar.size().max(2) as usize);
    match op {
        Op::JumpIf { left, right, target, .. } => {
            let others =
                COMPARISONS.map(|comparison| Op::JumpIf { comparison, left, right, target });
            let always = [target, index as u32 + 1].map(|target| Op::Jump { target });
            [&others[..], &always].concat()
        }
        Op::Binary { operator, scalar, to, left, right } => {
            let operators = match operator {
                Operator::Compare(_) => COMPARISONS.map(Operator::Compare).to_vec(),
                _ => ARITHMETIC.to_vec(),
            };
            let with = |operator| Op::Binary { operator, scalar, to, left, right };
            operators
                .into_iter()
                .map(with)
                .chain([left, right].map(|from| Op::Move { to, from }))
                .collect()
        }
        Op::Load { scalar, to, address, .. } => {
            let stays = (scalar == Scalar::U64).then_some(Op::Move { to, from: address });
            let others = offsets(scalar).map(|offset| Op::Load { scalar, to, address, offset });
            others.chain(stays).collect()
        }
        Op::Store { scalar, address, from, .. } => {
            offsets(scalar).map(|offset| Op::Store { scalar, address, offset, from }).collect()
        }
        _ => Vec::new(),
    }
}

/// Returns what might have been meant in place of a variable or a constant.
fn rivals(program: &mut Program, routine: &Routine, register: Register) -> Vec<Register> {
    if let Some(own) = routine.locals.get(usize::from(register)) {
        let is_alike = |it: &Local| {
            it.ty == own.ty && (it.home == Home::Register) == (own.home == Home::Register)
        };
        let alike = (0..).zip(&routine.locals).filter(|it| it.0 != register && is_alike(it.1));
        return alike.map(|it| it.0).take(MOST_RIVALS).collect();
    }
    if !routine.constants.contains(&register) {
        return Vec::new();
    }
    let word = routine.frame[usize::from(register)];
    let variable = address::index_of(word).checked_sub(1).and_then(|it| program.statics.get(it));
    let words: Vec<Word> = match variable {
        Some(own) => {
            let is_alike = |it: &Static| it.ty == own.ty && it.is_read_only == own.is_read_only;
            let alike = program.statics.iter().enumerate().filter(|it| is_alike(it.1));
            alike.map(|(index, _)| address::of_static(index)).take(MOST_RIVALS).collect()
        }
        None if b"#*_wasd".contains(&(word.min(255) as u8)) => b"#*_wasd".map(Word::from).to_vec(),
        None => vec![word.wrapping_add(1), word.wrapping_sub(1), word.wrapping_neg(), 0],
    };
    let others = words.into_iter().filter(|&it| it != word);
    others.filter_map(|it| program.constant(routine.ops.start, it)).collect()
}

/// Returns lists of arguments with one of them changed, or two of them swapped.
fn other_arguments(program: &mut Program, routine: &Routine, arguments: u32) -> Range<u32> {
    let first = program.arguments.len() as u32;
    let own = program.arguments[arguments as usize].clone();
    for (index, argument) in own.iter().enumerate() {
        for rival in rivals(program, routine, argument.register) {
            let mut changed = own.clone();
            changed[index].register = rival;
            program.arguments.push(changed);
        }
        if own.get(index + 1).is_some_and(|next| next.scalar == argument.scalar) {
            let mut changed = own.clone();
            changed.swap(index, index + 1);
            program.arguments.push(changed);
        }
    }
    first..program.arguments.len() as u32
}

fn swap_with_next(program: &Program, routine: &Routine, statement: usize) -> Option<Edit> {
    let one = program.statements[statement].ops.clone();
    let other = program.statements.get(statement + 1)?.ops.clone();
    if one.end != other.start || other.end >= routine.ops.end {
        return None;
    }
    let jumps = |op: &Op| matches!(op, Op::JumpIf { .. });
    let swapped = [&program.ops[other], &program.ops[one.clone()]].concat();
    (!swapped.iter().any(jumps)).then(|| (one.start..).zip(swapped).collect())
}
