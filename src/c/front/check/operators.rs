//! Unary and binary operators, assignments, and `?:`.

use lang_c::ast::{
    BinaryOperator, BinaryOperatorExpression, ConditionalExpression, Expression, UnaryOperator,
    UnaryOperatorExpression,
};

use super::super::invalid;
use super::super::tree::{Expr, ExprKind, Indexing};
use super::{Checker, Checking};
use crate::c::arithmetic::{self, Comparison, Operator, Word};
use crate::c::source::Span;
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
        if *operator == Unary::Address {
            if !operand.is_place() {
                return invalid(
                    span,
                    tr!("{code} has no address.", code = self.quote(operand.span)),
                );
            }
            operand.allow_one_past_end();
            return Ok(Expr { span, ..self.address_of(operand) });
        }
        let gives_old_value = matches!(operator, Unary::PostIncrement | Unary::PostDecrement);
        if matches!(operator, Unary::PreIncrement | Unary::PostIncrement) {
            return self.update(operand, Operator::Add, int(1), gives_old_value, span);
        }
        if matches!(operator, Unary::PreDecrement | Unary::PostDecrement) {
            return self.update(operand, Operator::Subtract, int(1), gives_old_value, span);
        }
        let value = self.read(operand)?;
        match (operator, &value.ty) {
            (Unary::Indirection, _) => self.dereference(value, span),
            (Unary::Complement, _) => self.operate(Operator::Xor, value, int(Word::MAX), span),
            (Unary::Minus, &Type::Number(scalar)) => {
                // Only subtracting from minus zero turns the sign of every float.
                let zero = if scalar.is_float() { arithmetic::float(scalar, -0.0) } else { 0 };
                let zero = Expr::constant(zero, value.ty.clone(), span);
                self.operate(Operator::Subtract, zero, value, span)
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
        // Apart from a comparison, an operator whose sign ends with `=` assigns its result.
        let sign = self.tokens.near_start(node.operator.span, 0);
        let assigns = sign.is_some_and(|it| it.text.ends_with('='));
        match (kind, operator_of(kind)) {
            (Binary::Index, _) => self.subscript(left, right, span),
            (_, Some(operator)) if assigns && !matches!(operator, Operator::Compare(_)) => {
                self.update(left, operator, right, false, span)
            }
            (_, Some(operator)) => {
                let is_string = |it: &Expression| matches!(it, Expression::StringLiteral(_));
                let has_string = is_string(&node.lhs.node) || is_string(&node.rhs.node);
                if has_string && matches!(operator, Operator::Compare(_)) {
                    let message = tr!("This compares addresses. To compare strings, use `strcmp`.");
                    self.warn(span, message);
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
        invalid(place.span, message)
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
                use Operator::{And, Or, Remainder, ShiftLeft, ShiftRight, Xor};
                let is_shift = matches!(operator, ShiftLeft | ShiftRight);
                let needs_integers = is_shift || matches!(operator, Remainder | And | Or | Xor);
                if needs_integers && one.max(other).is_float() {
                    let float = if one.is_float() { &left } else { &right };
                    return Err(self.wrong_type(float, &Type::INT));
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
                let bytes = Expr::binary(operator, left, right, span);
                Ok(Expr::binary(Operator::Divide, bytes, stride, span))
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

/// Returns what an operator computes, whether or not it also assigns the result.
fn operator_of(operator: &BinaryOperator) -> Option<Operator> {
    use BinaryOperator as Binary;
    Some(match operator {
        Binary::Plus | Binary::AssignPlus => Operator::Add,
        Binary::Minus | Binary::AssignMinus => Operator::Subtract,
        Binary::Multiply | Binary::AssignMultiply => Operator::Multiply,
        Binary::Divide | Binary::AssignDivide => Operator::Divide,
        Binary::Modulo | Binary::AssignModulo => Operator::Remainder,
        Binary::ShiftLeft | Binary::AssignShiftLeft => Operator::ShiftLeft,
        Binary::ShiftRight | Binary::AssignShiftRight => Operator::ShiftRight,
        Binary::BitwiseAnd | Binary::AssignBitwiseAnd => Operator::And,
        Binary::BitwiseOr | Binary::AssignBitwiseOr => Operator::Or,
        Binary::BitwiseXor | Binary::AssignBitwiseXor => Operator::Xor,
        Binary::Equals => Operator::Compare(Comparison::Equal),
        Binary::NotEquals => Operator::Compare(Comparison::NotEqual),
        Binary::Less => Operator::Compare(Comparison::Less),
        Binary::LessOrEqual => Operator::Compare(Comparison::LessOrEqual),
        Binary::Greater => Operator::Compare(Comparison::Greater),
        Binary::GreaterOrEqual => Operator::Compare(Comparison::GreaterOrEqual),
        Binary::Index | Binary::Assign | Binary::LogicalAnd | Binary::LogicalOr => return None,
    })
}
