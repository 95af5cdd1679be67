//! The operations for expressions. Where C leaves the order open, it is gcc's on x86-64.

use super::super::tree::{Expr, ExprKind, Indexing, Label};
use super::Emitter;
use crate::c::arithmetic::{Comparison, Operator, Word};
use crate::c::program::{Argument, Home, Op, Operand, Register, StatementResult};
use crate::c::source::Span;
use crate::c::types::{Scalar, Type};

#[derive(Clone, Copy)]
enum Place {
    Register(Register),
    Memory { address: Register, offset: u32 },
}

impl Emitter<'_> {
    /// Emits an expression statement.
    pub(super) fn evaluate(&mut self, expr: &Expr) {
        match &expr.kind {
            ExprKind::Update { parts, .. } => {
                let kind = ExprKind::Update { parts: parts.clone(), gives_old_value: false };
                self.shown_value(&Expr::new(kind, expr.ty.clone(), expr.span));
            }
            ExprKind::Sequence(parts) => parts.iter().for_each(|part| self.evaluate(part)),
            ExprKind::Call(_) => {
                self.value(expr);
            }
            _ => {
                self.shown_value(expr);
            }
        }
    }

    /// Emits a value that is shown as the result of its step.
    pub(super) fn shown_value(&mut self, expr: &Expr) -> Register {
        let register = self.value(expr);
        let is_plain = match &expr.kind {
            ExprKind::Assign(parts) => parts[1].as_constant().is_some(),
            _ => expr.as_constant().is_some(),
        };
        let operand = self.operand(register, expr);
        if let Some(step) = &mut self.step {
            step.result = match operand {
                Some(operand) if !is_plain => StatementResult::Value(operand),
                _ => StatementResult::Nothing,
            };
        }
        register
    }

    fn operand(&self, register: Register, expr: &Expr) -> Option<Operand> {
        let op = self.program.ops.len();
        expr.ty.scalar().map(|_| Operand { op, register, ty: expr.ty.clone(), span: expr.span })
    }

    pub(super) fn value(&mut self, expr: &Expr) -> Register {
        self.compute(expr, None)
    }

    /// Returns the register that holds the value, which is `wish` if that saves a move.
    fn compute(&mut self, expr: &Expr, wish: Option<Register>) -> Register {
        let span = expr.span;
        let register = match &expr.kind {
            ExprKind::Constant(word) => self.constant(*word),
            ExprKind::Current => self.current,
            ExprKind::Computed(register) => *register,
            ExprKind::Local(_) | ExprKind::Deref(_) | ExprKind::Member(..) => self.address(expr),
            ExprKind::Address(place) => self.address(place),
            ExprKind::Read(place) => {
                let place = self.place_of(place);
                self.load(place, expr, wish)
            }
            ExprKind::Index(indexing) => self.index(indexing, wish, span),
            ExprKind::Convert(inner) => self.convert(inner, &expr.ty, wish),
            ExprKind::Binary(operator, sides) => {
                let [left, right] = self.sides(*operator, sides);
                let (operator, scalar) = (*operator, sides[0].scalar());
                self.produce(wish, span, |to| Op::Binary { operator, scalar, to, left, right })
            }
            ExprKind::Choose(parts) => self.choose(parts, span),
            ExprKind::Assign(parts) => self.assign(parts, span),
            ExprKind::Update { parts, gives_old_value } => {
                self.update(parts, *gives_old_value, span)
            }
            ExprKind::Clear(place) => {
                let address = self.address(place);
                self.push(Op::Clear { address, size: self.size_of(place) }, span);
                address
            }
            ExprKind::Sequence(parts) => parts.iter().fold(0, |_, part| self.value(part)),
            ExprKind::Call(parts) => self.call(parts, wish, span),
        };
        if matches!(expr.kind, ExprKind::Read(_) | ExprKind::Call(_))
            && let Some(operand) = self.operand(register, expr)
            && let Some(step) = &mut self.step
        {
            step.operands.push(operand);
        }
        register
    }

    /// Emits an operation that puts its result in `wish`, or else in a new register, and returns that.
    fn produce(
        &mut self,
        wish: Option<Register>,
        span: Span,
        op: impl FnOnce(Register) -> Op,
    ) -> Register {
        let to = wish.unwrap_or_else(|| self.temporary());
        self.push(op(to), span);
        to
    }

    fn place_of(&mut self, expr: &Expr) -> Place {
        let address = match &expr.kind {
            ExprKind::Local(local) => match self.locals[*local].home {
                Home::Register => return Place::Register(*local as Register),
                Home::Block(_) | Home::VariableBlock => *local as Register,
            },
            ExprKind::Member(whole, within) => {
                return match self.place_of(whole) {
                    Place::Memory { address, offset } => {
                        Place::Memory { address, offset: offset.wrapping_add(*within) }
                    }
                    register @ Place::Register(_) => register,
                };
            }
            ExprKind::Deref(pointer) => self.value(pointer),
            _ => self.value(expr),
        };
        Place::Memory { address, offset: 0 }
    }

    fn address(&mut self, place: &Expr) -> Register {
        let found = self.place_of(place);
        self.address_of(found, place.span)
    }

    fn address_of(&mut self, place: Place, span: Span) -> Register {
        match place {
            Place::Register(address) | Place::Memory { address, offset: 0 } => address,
            Place::Memory { address: left, offset } => {
                let right = self.constant(offset.into());
                let (operator, scalar) = (Operator::Add, Scalar::U64);
                self.produce(None, span, |to| Op::Binary { operator, scalar, to, left, right })
            }
        }
    }

    fn load(&mut self, place: Place, expr: &Expr, wish: Option<Register>) -> Register {
        let (Place::Memory { address, offset }, Some(scalar)) = (place, expr.ty.scalar()) else {
            return self.address_of(place, expr.span);
        };
        self.produce(wish, expr.span, |to| Op::Load { scalar, to, address, offset })
    }

    fn store(&mut self, place: Place, expr: &Expr, from: Register, span: Span) {
        let op = match (place, expr.ty.scalar()) {
            (Place::Register(to), _) if to == from => return,
            (Place::Register(to), _) => return self.push(Op::Move { to, from }, span),
            (Place::Memory { address, offset }, Some(scalar)) => {
                Op::Store { scalar, address, offset, from }
            }
            (_, None) => {
                Op::Copy { to: self.address_of(place, span), from, size: self.size_of(expr) }
            }
        };
        self.push(op, expr.span);
    }

    fn assign(&mut self, [target, value]: &[Expr; 2], span: Span) -> Register {
        // gcc finds the place first only if the value is a bare call.
        let is_in_register = matches!(target.kind, ExprKind::Local(_));
        let is_call = matches!(value.kind, ExprKind::Call(_));
        let early = (is_in_register || is_call).then(|| self.place_of(target));
        let wish = if let Some(Place::Register(register)) = early { Some(register) } else { None };
        let before = self.program.ops.len();
        let from = self.compute(value, wish);
        // Even `x = x` is a step that can be stood on.
        if wish == Some(from) && self.program.ops.len() == before {
            self.push(Op::Move { to: from, from }, span);
        }
        let place = early.unwrap_or_else(|| self.place_of(target));
        self.store(place, target, from, span);
        from
    }

    fn update(&mut self, parts: &[Expr; 2], gives_old_value: bool, span: Span) -> Register {
        let [target, value] = parts;
        // A call on the right may change the place, so it comes before the place is read.
        let mut value = value.clone();
        let operand = right_operand(&mut value).filter(|it| has_call(it));
        if let Some(operand) = operand {
            let register = self.value(operand);
            operand.kind = ExprKind::Computed(register);
        }
        let place = self.place_of(target);
        let mut old = self.load(place, target, None);
        let wish = if let Place::Register(register) = place { Some(register) } else { None };
        if gives_old_value && wish.is_some() {
            old = self.produce(None, span, |to| Op::Move { to, from: old });
        }
        let outer = std::mem::replace(&mut self.current, old);
        let new = self.compute(&value, wish);
        self.current = outer;
        self.store(place, target, new, span);
        if gives_old_value { old } else { new }
    }

    fn index(&mut self, indexing: &Indexing, wish: Option<Register>, span: Span) -> Register {
        let [base, index, stride] =
            [&indexing.base, &indexing.index, &indexing.stride].map(|it| self.value(it));
        let length = match &indexing.length {
            Some(length) => self.value(length),
            None => self.constant(0),
        };
        self.produce(wish, span, |to| Op::Index { to, base, index, stride, length })
    }

    fn convert(&mut self, inner: &Expr, ty: &Type, wish: Option<Register>) -> Register {
        let source = inner.scalar();
        let Some(scalar) = ty.scalar().filter(|&it| changes_word(source, it)) else {
            let register = self.compute(inner, wish);
            if let (ExprKind::Call(_), Some(item)) = (&inner.kind, ty.target()) {
                self.program.allocated_types.insert(self.program.ops.len() - 1, item.clone());
            }
            return register;
        };
        let from = self.value(inner);
        self.produce(wish, inner.span, |to| Op::Convert { source, scalar, to, from })
    }

    /// gcc reads a plain variable last, if the operator lets it swap the sides.
    fn sides(&mut self, operator: Operator, [left, right]: &[Expr; 2]) -> [Register; 2] {
        use Operator::{Add, And, Compare, Multiply, Or, Xor};
        let is_variable = match &left.kind {
            ExprKind::Read(place) => match &place.kind {
                ExprKind::Deref(pointer) => pointer.as_constant().is_some(),
                kind => matches!(kind, ExprKind::Local(_)),
            },
            _ => false,
        };
        let can_swap = matches!(operator, Add | Multiply | And | Or | Xor | Compare(_));
        if is_variable && can_swap && has_call(right) {
            let right = self.value(right);
            return [self.value(left), right];
        }
        [self.value(left), self.value(right)]
    }

    fn choose(&mut self, [condition, then, otherwise]: &[Expr; 3], span: Span) -> Register {
        let [second, end] = [(); 2].map(|()| self.new_label());
        let to = self.temporary();
        self.branch(condition, false, second);
        let from = self.value(then);
        self.push(Op::Move { to, from }, then.span);
        self.jump(end, span);
        self.place(second);
        let from = self.value(otherwise);
        self.push(Op::Move { to, from }, otherwise.span);
        self.place(end);
        to
    }

    /// Jumps to a label if the condition is `when`, and otherwise goes on.
    pub(super) fn branch(&mut self, condition: &Expr, when: bool, to: Label) {
        let is = |word: Word| (word != 0) == when;
        let (comparison, [left, right]) = match &condition.kind {
            ExprKind::Constant(word) if is(*word) => return self.jump(to, condition.span),
            ExprKind::Constant(_) => return,
            ExprKind::Choose(parts) => return self.branch_on_choice(parts, when, to),
            ExprKind::Binary(operator @ Operator::Compare(comparison), sides)
                if sides[0].scalar() <= Scalar::I64 || sides[0].ty.target().is_some() =>
            {
                (*comparison, self.sides(*operator, sides))
            }
            _ => (Comparison::NotEqual, [self.value(condition), self.constant(0)]),
        };
        let comparison = if when { comparison } else { comparison.negated() };
        self.push(Op::JumpIf { comparison, left, right, target: to as u32 }, condition.span);
    }

    fn branch_on_choice(&mut self, parts: &[Expr; 3], when: bool, to: Label) {
        let [condition, then, otherwise] = parts;
        let end = self.new_label();
        let destination = |word: Word| if (word != 0) == when { to } else { end };
        match (then.as_constant().map(destination), otherwise.as_constant().map(destination)) {
            (Some(one), Some(other)) if one != other => self.branch(condition, one == to, to),
            (Some(label), _) => {
                self.branch(condition, true, label);
                self.branch(otherwise, when, to);
            }
            (_, Some(label)) => {
                self.branch(condition, false, label);
                self.branch(then, when, to);
            }
            (None, None) => {
                let second = self.new_label();
                self.branch(condition, false, second);
                self.branch(then, when, to);
                self.jump(end, condition.span);
                self.place(second);
                self.branch(otherwise, when, to);
            }
        }
        self.place(end);
    }

    /// gcc evaluates the arguments from the last to the first.
    fn call(&mut self, parts: &[Expr], wish: Option<Register>, span: Span) -> Register {
        let function = self.value(&parts[0]);
        let argument = |it: &Expr| Argument { register: self.value(it), scalar: it.scalar() };
        let mut arguments: Vec<_> = parts[1..].iter().rev().map(argument).collect();
        arguments.reverse();
        self.program.arguments.push(arguments);
        let arguments = self.program.arguments.len() as u32 - 1;
        self.produce(wish, span, |to| Op::Call { to, function, arguments })
    }
}

/// Returns whether a conversion has any work to do, given how words hold numbers.
fn changes_word(from: Scalar, to: Scalar) -> bool {
    match to {
        _ if from == to => false,
        Scalar::F64 => from != Scalar::F32,
        Scalar::I64 | Scalar::U64 => from.is_float(),
        Scalar::I32 => from > Scalar::I32,
        _ => true,
    }
}

/// Finds the `y` in the value that `x += y` assigns.
fn right_operand(value: &mut Expr) -> Option<&mut Expr> {
    match &mut value.kind {
        ExprKind::Convert(inner) => right_operand(inner),
        ExprKind::Binary(_, sides) => Some(&mut sides[1]),
        _ => None,
    }
}

fn has_call(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Call(_) => true,
        ExprKind::Convert(inner) => has_call(inner),
        ExprKind::Binary(_, sides) => sides.iter().any(has_call),
        ExprKind::Choose(parts) => parts.iter().any(has_call),
        _ => false,
    }
}
