//! Unary and binary operators, assignments, and `?:`.

use lang_c::ast::{
    BinaryOperator, BinaryOperatorExpression, ConditionalExpression, Expression, UnaryOperator,
    UnaryOperatorExpression,
};

use super::super::tree::{Expr, ExprKind, Indexing};
use super::{Checker, Checking};
use crate::c::arithmetic::{self, Comparison, Operator, Word};
use crate::c::source::{Refusal, Span};
use crate::c::types::{Length, Type};
use crate::language::tr;

impl Checker<'_> {
    pub(super) fn unary(&mut self, node: &UnaryOperatorExpression, span: Span) -> Checking<Expr> {
        use UnaryOperator as Unary;
        let int = |word: Word| Expr::constant(word, Type::INT, span);
        let operator = &node.operator.node;
        if *operator == Unary::Negate {
            return Ok(Expr::choose(self.condition(&node.operand)?, int(0), int(1), span));
        }
        let mut operand = self.expression(&node.operand)?;
        match operator {
            Unary::Address => {
                if !operand.is_place() {
                    let message = tr!("{code} has no address.", code = self.quote(operand.span));
                    return Err(Refusal::invalid(span, message));
                }
                operand.allow_one_past_end();
                return Ok(Expr { span, ..self.address_of(operand) });
            }
            Unary::PreIncrement => return self.update(operand, Operator::Add, int(1), false, span),
            Unary::PostIncrement => return self.update(operand, Operator::Add, int(1), true, span),
            Unary::PreDecrement => {
                return self.update(operand, Operator::Subtract, int(1), false, span);
            }
            Unary::PostDecrement => {
                return self.update(operand, Operator::Subtract, int(1), true, span);
            }
            _ => {}
        }
        let value = self.read(operand)?;
        match (operator, &value.ty) {
            (Unary::Indirection, _) => self.dereference(value, span),
            (Unary::Complement, _) => self.operate(Operator::Xor, value, int(Word::MAX), span),
            (Unary::Minus, &Type::Number(scalar)) => {
                // Only subtracting from minus zero turns the sign of every float.
                let zero = if scalar.is_float() { arithmetic::float(scalar, -0.0) } else { 0 };
                self.operate(
                    Operator::Subtract,
                    Expr::constant(zero, value.ty.clone(), span),
                    value,
                    span,
                )
            }
            (_, &Type::Number(scalar)) => Ok(value.converted(Type::Number(scalar.promoted()))),
            _ => Err(self.wrong_type(&value, &Type::INT)),
        }
    }

    pub(super) fn binary(&mut self, node: &BinaryOperatorExpression, span: Span) -> Checking<Expr> {
        use BinaryOperator as Binary;
        let kind = &node.operator.node;
        if matches!(kind, Binary::LogicalAnd | Binary::LogicalOr) {
            let int = |word: Word| Expr::constant(word, Type::INT, span);
            let left = self.condition(&node.lhs)?;
            let right = Expr::choose(self.condition(&node.rhs)?, int(1), int(0), span);
            let (then, otherwise) =
                if *kind == Binary::LogicalAnd { (right, int(0)) } else { (int(1), right) };
            return Ok(Expr::choose(left, then, otherwise, span));
        }
        let left = self.expression(&node.lhs)?;
        let right = self.value(&node.rhs)?;
        match (kind, operator_of(kind)) {
            (Binary::Index, _) => self.subscript(left, right, span),
            (_, Some((operator, true))) => self.update(left, operator, right, false, span),
            (_, Some((operator, false))) => {
                let is_string = |it: &Expression| matches!(it, Expression::StringLiteral(_));
                if matches!(operator, Operator::Compare(_))
                    && (is_string(&node.lhs.node) || is_string(&node.rhs.node))
                {
                    self.warn(
                        span,
                        tr!("This compares addresses. To compare strings, use `strcmp`."),
                    );
                }
                let left = self.read(left)?;
                self.operate(operator, left, right, span)
            }
            (_, None) => {
                self.check_writable(&left)?;
                let right = self.assignable(right, &left.ty)?;
                Ok(Expr::assign(left, right, span))
            }
        }
    }

    fn check_writable(&self, place: &Expr) -> Checking<()> {
        let code = self.quote(place.span);
        let message = match place.ty {
            Type::Array(..) => {
                tr!("{code} is an array, which cannot be assigned. Copy its items.", code)
            }
            _ if self.is_const(place) => tr!("{code} is `const`, so it cannot be changed.", code),
            _ if !place.is_place() => tr!("{code} is no variable, so it cannot be changed.", code),
            _ => return self.size_of(&place.ty, place.span).map(drop),
        };
        Err(Refusal::invalid(place.span, message))
    }

    pub(super) fn update(
        &mut self,
        place: Expr,
        operator: Operator,
        operand: Expr,
        gives_old_value: bool,
        span: Span,
    ) -> Checking<Expr> {
        self.check_writable(&place)?;
        let ty = place.ty.clone();
        let current = Expr::new(ExprKind::Current, ty.clone(), place.span);
        let value = self.operate(operator, current, operand, span)?;
        let parts = [place, self.assignable(value, &ty)?].into();
        Ok(Expr::new(ExprKind::Update { parts, gives_old_value }, ty, span))
    }

    fn subscript(&mut self, array: Expr, index: Expr, span: Span) -> Checking<Expr> {
        // An array of one item at the end of a struct is an old way to write a flexible one.
        let length = match (&array.ty, &array.kind) {
            (Type::Array(_, Length::Fixed(1)), ExprKind::Member(..)) => None,
            (Type::Array(_, length), _) => self.length_expression(*length, span),
            _ => None,
        };
        let base = self.read(array)?;
        let (base, index) = if index.ty.target().is_some() { (index, base) } else { (base, index) };
        if base.ty.target().is_none() {
            return self.dereference(base, span);
        }
        let address = self.offset(base, index, 1, length, span)?;
        self.dereference(address, span)
    }

    /// Returns how far apart the items are that a pointer points to.
    fn stride(&self, pointer: &Expr) -> Checking<Expr> {
        let item = pointer.ty.target().filter(|it| **it != Type::Void).unwrap_or(&Type::CHAR);
        self.size_expression(item, pointer.span)
    }

    fn offset(
        &self,
        base: Expr,
        index: Expr,
        sign: i64,
        length: Option<Expr>,
        span: Span,
    ) -> Checking<Expr> {
        if !index.ty.is_integer() {
            return Err(self.wrong_type(&index, &Type::INT));
        }
        let ty = base.ty.clone();
        let sign = Expr::constant(sign as Word, Type::LONG, span);
        let stride = match self.stride(&base)? {
            stride if sign.as_constant() == Some(1) => stride,
            stride => Expr::binary(Operator::Multiply, stride, sign, span),
        };
        if let [Some(base), Some(index), Some(stride)] =
            [&base, &index, &stride].map(Expr::as_constant)
            && (self.is_in_static_initializer || length.is_none())
        {
            return Ok(Expr::constant(base.wrapping_add(index.wrapping_mul(stride)), ty, span));
        }
        Ok(Expr::new(ExprKind::Index(Indexing { base, index, stride, length }.into()), ty, span))
    }

    fn operate(
        &mut self,
        operator: Operator,
        left: Expr,
        right: Expr,
        span: Span,
    ) -> Checking<Expr> {
        match (operator, &left.ty, &right.ty) {
            (_, &Type::Number(one), &Type::Number(other)) => {
                let is_shift = matches!(operator, Operator::ShiftLeft | Operator::ShiftRight);
                let takes_floats = matches!(
                    operator,
                    Operator::Add
                        | Operator::Subtract
                        | Operator::Multiply
                        | Operator::Divide
                        | Operator::Compare(_)
                );
                if !takes_floats && one.max(other).is_float() {
                    return Err(
                        self.wrong_type(if one.is_float() { &left } else { &right }, &Type::INT)
                    );
                }
                let ty = Type::Number(if is_shift { one } else { one.max(other) }.promoted());
                Ok(Expr::binary(operator, left.converted(ty.clone()), right.converted(ty), span))
            }
            (Operator::Add, Type::Pointer(_), _) => self.offset(left, right, 1, None, span),
            (Operator::Add, _, Type::Pointer(_)) => self.offset(right, left, 1, None, span),
            (Operator::Subtract, Type::Pointer(one), Type::Pointer(other)) => {
                if !one.ty.is_compatible(&other.ty) {
                    return Err(self.wrong_type(&right, &left.ty));
                }
                let stride = self.stride(&left)?;
                let [left, right] = [left, right].map(|it| it.converted(Type::LONG));
                Ok(Expr::binary(
                    Operator::Divide,
                    Expr::binary(operator, left, right, span),
                    stride,
                    span,
                ))
            }
            (Operator::Subtract, Type::Pointer(_), _) => self.offset(left, right, -1, None, span),
            (Operator::Compare(_), Type::Pointer(_), _) => {
                let right = self.assignable(right, &left.ty)?;
                Ok(Expr::binary(operator, left, right, span))
            }
            (Operator::Compare(_), _, Type::Pointer(_)) => {
                let left = self.assignable(left, &right.ty)?;
                Ok(Expr::binary(operator, left, right, span))
            }
            (_, Type::Number(_), _) => Err(self.wrong_type(&right, &Type::INT)),
            _ => Err(self.wrong_type(&left, &Type::INT)),
        }
    }

    pub(super) fn conditional(
        &mut self,
        node: &ConditionalExpression,
        span: Span,
    ) -> Checking<Expr> {
        let condition = self.condition(&node.condition)?;
        let then = self.value(&node.then_expression)?;
        let otherwise = self.value(&node.else_expression)?;
        let ty = match (&then.ty, &otherwise.ty) {
            (Type::Number(one), Type::Number(other)) => Type::Number(one.max(other).promoted()),
            (Type::Void, _) | (_, Type::Void) => {
                let [then, otherwise] = [then, otherwise].map(|it| it.converted(Type::Void));
                return Ok(Expr::choose(condition, then, otherwise, span));
            }
            (_, Type::Pointer(_)) if then.ty.is_integer() || then.as_constant() == Some(0) => {
                otherwise.ty.clone()
            }
            _ => then.ty.clone(),
        };
        let then = self.assignable(then, &ty)?;
        let otherwise = self.assignable(otherwise, &ty)?;
        Ok(Expr::choose(condition, then, otherwise, span))
    }
}

/// Returns what an operator computes, and whether it also assigns the result.
fn operator_of(operator: &BinaryOperator) -> Option<(Operator, bool)> {
    use BinaryOperator as Binary;
    let compare = |comparison| (Operator::Compare(comparison), false);
    Some(match operator {
        Binary::Plus => (Operator::Add, false),
        Binary::Minus => (Operator::Subtract, false),
        Binary::Multiply => (Operator::Multiply, false),
        Binary::Divide => (Operator::Divide, false),
        Binary::Modulo => (Operator::Remainder, false),
        Binary::ShiftLeft => (Operator::ShiftLeft, false),
        Binary::ShiftRight => (Operator::ShiftRight, false),
        Binary::BitwiseAnd => (Operator::And, false),
        Binary::BitwiseOr => (Operator::Or, false),
        Binary::BitwiseXor => (Operator::Xor, false),
        Binary::AssignPlus => (Operator::Add, true),
        Binary::AssignMinus => (Operator::Subtract, true),
        Binary::AssignMultiply => (Operator::Multiply, true),
        Binary::AssignDivide => (Operator::Divide, true),
        Binary::AssignModulo => (Operator::Remainder, true),
        Binary::AssignShiftLeft => (Operator::ShiftLeft, true),
        Binary::AssignShiftRight => (Operator::ShiftRight, true),
        Binary::AssignBitwiseAnd => (Operator::And, true),
        Binary::AssignBitwiseOr => (Operator::Or, true),
        Binary::AssignBitwiseXor => (Operator::Xor, true),
        Binary::Equals => compare(Comparison::Equal),
        Binary::NotEquals => compare(Comparison::NotEqual),
        Binary::Less => compare(Comparison::Less),
        Binary::LessOrEqual => compare(Comparison::LessOrEqual),
        Binary::Greater => compare(Comparison::Greater),
        Binary::GreaterOrEqual => compare(Comparison::GreaterOrEqual),
        Binary::Index | Binary::Assign | Binary::LogicalAnd | Binary::LogicalOr => return None,
    })
}
