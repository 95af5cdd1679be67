//! Names, fields and casts, and the conversions that every expression needs.

use lang_c::ast::{
    self, CastExpression, Expression, Identifier, Initializer, MemberExpression, MemberOperator,
    VaArgExpression,
};
use lang_c::span::Node;

use super::super::tree::{Expr, ExprKind};
use super::super::{headers, invalid, unsupported};
use super::{Checker, Checking, Definition, Symbol};
use crate::c::arithmetic::{self, Comparison, Operator, Word};
use crate::c::source::{Refusal, Span};
use crate::c::types::{Field, Qualified, Scalar, Type};
use crate::c::{Static, address};
use crate::language::{quoted, tr};

impl Checker<'_> {
    /// Checks an expression whose result may be a place, an array or a function.
    pub(super) fn expression(&mut self, node: &Node<Expression>) -> Checking<Expr> {
        let span = self.span(node);
        match &node.node {
            Expression::Identifier(name) => self.identifier(name),
            Expression::Constant(it) => self.constant(it),
            Expression::StringLiteral(_) => Ok(self.string(self.string_bytes(node.span), span)),
            Expression::Member(it) => self.member(&it.node, span),
            Expression::Call(it) => self.call(&it.node, span),
            Expression::UnaryOperator(it) => self.unary(&it.node, span),
            Expression::BinaryOperator(it) => self.binary(&it.node, span),
            Expression::Conditional(it) => self.conditional(&it.node, span),
            Expression::Cast(it) => self.cast(&it.node),
            Expression::CompoundLiteral(it) => self.compound_literal(it),
            Expression::VaArg(it) => self.next_argument(&it.node, span),
            Expression::SizeOfTy(_) | Expression::SizeOfVal(_) => self.size(&node.node, span),
            Expression::Comma(parts) => {
                let mut values: Vec<_> =
                    parts.iter().map(|it| self.value(it)).collect::<Checking<_>>()?;
                let last = values.pop().expect("a comma has two sides");
                Ok(Expr { span, ..last.after(values) })
            }
            _ => unsupported(span, self.quote(span)),
        }
    }

    pub(super) fn value(&mut self, node: &Node<Expression>) -> Checking<Expr> {
        let mut place = self.expression(node)?;
        // A row gives only its address.
        if matches!(place.ty, Type::Array(..)) {
            place.allow_one_past_end();
        }
        self.read(place)
    }

    /// Turns a place into what it holds, and an array or a function into its address.
    pub(super) fn read(&mut self, place: Expr) -> Checking<Expr> {
        let span = place.span;
        match (&place.kind, &place.ty) {
            (_, Type::Array(item, _)) => {
                let item = Qualified { ty: (**item).clone(), is_const: self.is_const(&place) };
                Ok(Expr { ty: item.pointer(), ..self.address_of(place) })
            }
            (_, Type::Function(_)) => Ok(self.address_of(place)),
            (ExprKind::Local(_) | ExprKind::Deref(_) | ExprKind::Member(..), ty) => {
                self.size_of(ty, span)?;
                Ok(match self.known_value(&place) {
                    Some(word) => Expr::constant(word, place.ty, span),
                    None => place.read(),
                })
            }
            _ => Ok(place),
        }
    }

    /// gcc lets one `const` variable give another static variable its first value.
    fn known_value(&self, place: &Expr) -> Option<Word> {
        if !self.is_in_static_initializer || !self.is_const(place) {
            return None;
        }
        let at = place.constant_address()?;
        let variable = self.static_at(at)?;
        let scalar = place.ty.scalar()?;
        let known = variable.initial.get(usize::try_from(address::offset_of(at)).ok()?..)?;
        let bytes = std::array::from_fn(|index| known.get(index).copied().unwrap_or(0));
        Some(arithmetic::from_memory(scalar, bytes))
    }

    /// Returns the static variable that an address lies in.
    pub(super) fn static_at(&self, at: Word) -> Option<&Static> {
        self.program.statics.get(address::index_of(at).checked_sub(1)?)
    }

    pub(super) fn address_of(&mut self, place: Expr) -> Expr {
        let span = place.span;
        let ty = Qualified { ty: place.ty.clone(), is_const: self.is_const(&place) }.pointer();
        if let ExprKind::Local(local) = place.kind {
            self.function.tree.locals[local].is_addressed = true;
        }
        match place.constant_address() {
            Some(word) => Expr::constant(word, ty, span),
            None => Expr::new(ExprKind::Address(place.into()), ty, span),
        }
    }

    pub(super) fn is_const(&self, place: &Expr) -> bool {
        match &place.kind {
            ExprKind::Local(local) => self.function.tree.locals[*local].is_const,
            ExprKind::Deref(pointer) => matches!(&pointer.ty, Type::Pointer(it) if it.is_const),
            ExprKind::Member(whole, _) => self.is_const(whole),
            _ => false,
        }
    }

    pub(super) fn integer(&mut self, node: &Node<Expression>) -> Checking<Expr> {
        let value = self.value(node)?;
        if !value.ty.is_integer() {
            let message = tr!("{code} must be a whole number here.", code = self.quote(value.span));
            return invalid(value.span, message);
        }
        Ok(value)
    }

    pub(super) fn integer_constant(&mut self, node: &Node<Expression>) -> Checking<i64> {
        let value = self.integer(node)?;
        Ok(value.as_constant().ok_or_else(|| self.not_constant(value.span))? as i64)
    }

    pub(super) fn not_constant(&self, span: Span) -> Refusal {
        Refusal::invalid(span, tr!("{code} must be a constant here.", code = self.quote(span)))
    }

    /// Returns a whole number or a pointer that is 0 exactly when the condition is false.
    pub(super) fn condition(&mut self, node: &Node<Expression>) -> Checking<Expr> {
        let value = self.value(node)?;
        let span = value.span;
        match value.ty.scalar() {
            Some(scalar) if scalar.is_float() => {
                let zero = Expr::constant(0, value.ty.clone(), span);
                Ok(Expr::binary(Operator::Compare(Comparison::NotEqual), value, zero, span))
            }
            Some(_) => Ok(value),
            None => Err(self.wrong_type(&value, &Type::INT)),
        }
    }

    /// Converts a value as an assignment does.
    pub(super) fn assignable(&mut self, value: Expr, ty: &Type) -> Checking<Expr> {
        let is_suspect = match (&value.ty, ty) {
            (Type::Number(_), Type::Number(_)) | (Type::Pointer(_), Type::Number(Scalar::Bool)) => {
                false
            }
            (Type::Record(one), Type::Record(other)) if one == other => false,
            (Type::Pointer(from), Type::Pointer(to)) => {
                let records = &self.program.records;
                let differ_in_sign = from.ty.is_integer()
                    && to.ty.is_integer()
                    && from.ty.size(records) == to.ty.size(records);
                from.ty != Type::Void
                    && to.ty != Type::Void
                    && !differ_in_sign
                    && !from.ty.is_compatible(&to.ty)
            }
            (Type::Number(_), Type::Pointer(_)) if value.ty.is_integer() => {
                value.as_constant() != Some(0)
            }
            (Type::Pointer(_), Type::Number(_)) if ty.is_integer() => true,
            _ => return Err(self.wrong_type(&value, ty)),
        };
        if is_suspect {
            let message = self.wrong_type(&value, ty).note().message.clone();
            self.warn(value.span, message);
        }
        Ok(value.converted(ty.clone()))
    }

    pub(super) fn wrong_type(&self, value: &Expr, wanted: &Type) -> Refusal {
        let message = tr!(
            "{code} has the type {found}, where {wanted} is needed.",
            code = self.quote(value.span),
            found = self.type_name_of(&value.ty),
            wanted = self.type_name_of(wanted)
        );
        Refusal::invalid(value.span, message)
    }

    pub(super) fn local(&self, local: usize, span: Span) -> Expr {
        Expr::new(ExprKind::Local(local), self.function.tree.locals[local].ty.clone(), span)
    }

    pub(super) fn identifier(&mut self, node: &Node<Identifier>) -> Checking<Expr> {
        let span = self.span(node);
        let name = self.name(node);
        match self.lookup(&name).cloned() {
            Some(Symbol::Local(local)) => {
                self.function.tree.locals[local].is_used = true;
                Ok(self.local(local, span))
            }
            Some(Symbol::Static(index, ty)) => {
                self.definitions[index] = self.definitions[index].max(Definition::Used);
                Ok(Expr::of_static(index, ty, span))
            }
            Some(Symbol::Function { index, signature, .. }) => {
                self.program.functions[index].first_use.get_or_insert(span);
                let ty = Type::Function(signature);
                let pointer =
                    Expr::constant(address::of_function(index), ty.clone().pointer(), span);
                Ok(Expr::new(ExprKind::Deref(pointer.into()), ty, span))
            }
            Some(Symbol::Enumerator(value)) => {
                Ok(Expr::constant(i64::from(value) as Word, Type::INT, span))
            }
            _ if ["__func__", "__FUNCTION__"].contains(&&*name) => {
                Ok(self.string([self.function.name.as_bytes(), &[0]].concat(), span))
            }
            _ => Err(headers::lacking(&name, span).unwrap_or_else(|| {
                Refusal::invalid(span, tr!("{name} is not declared.", name = quoted(&name)))
            })),
        }
    }

    fn member(&mut self, node: &MemberExpression, span: Span) -> Checking<Expr> {
        let mut whole = self.expression(&node.expression)?;
        let code = self.quote(whole.span);
        let is_pointer = matches!(whole.ty, Type::Pointer(_) | Type::Array(..));
        match (&node.operator.node, is_pointer) {
            (MemberOperator::Indirect, true) => {
                let pointer = self.read(whole)?;
                whole = self.dereference(pointer, span)?;
            }
            (MemberOperator::Indirect, false) if matches!(whole.ty, Type::Record(_)) => {
                let message = tr!("{code} is no pointer, so write `.` in place of `->`.", code);
                return invalid(span, message);
            }
            (MemberOperator::Direct, true) => {
                let message = tr!("{code} is a pointer, so write `->` in place of `.`.", code);
                return invalid(span, message);
            }
            _ => {}
        }
        let (field, _) = self.field(&whole.ty, &self.name(&node.identifier), span)?;
        let place = Expr::new(ExprKind::Member(whole.into(), field.offset), field.ty.clone(), span);
        if !field.is_const || !place.is_place() {
            return Ok(place);
        }
        // Only a pointer's type can say that a place is `const`.
        let ty = Qualified { ty: field.ty, is_const: true }.pointer();
        let address = Expr { ty, ..self.address_of(place) };
        self.dereference(address, span)
    }

    /// Finds a field, also in unnamed inner structs, and the indices that lead to it.
    pub(super) fn field(&self, ty: &Type, name: &str, span: Span) -> Checking<(Field, Vec<u32>)> {
        self.find_field(ty, name).ok_or_else(|| {
            let message =
                tr!("{ty} has no field {name}.", ty = self.type_name_of(ty), name = quoted(name));
            Refusal::invalid(span, message)
        })
    }

    fn find_field(&self, ty: &Type, name: &str) -> Option<(Field, Vec<u32>)> {
        let Type::Record(record) = ty else { return None };
        self.program.records[*record].fields.iter().zip(0..).find_map(|(field, index)| {
            if !field.name.is_empty() {
                return (field.name == name).then(|| (field.clone(), vec![index]));
            }
            let (mut inner, mut path) = self.find_field(&field.ty, name)?;
            inner.offset += field.offset;
            path.insert(0, index);
            Some((inner, path))
        })
    }

    pub(super) fn dereference(&self, pointer: Expr, span: Span) -> Checking<Expr> {
        let Some(ty) = pointer.ty.target().cloned() else {
            let message =
                tr!("{code} is neither a pointer nor an array.", code = self.quote(pointer.span));
            return invalid(span, message);
        };
        Ok(Expr::new(ExprKind::Deref(pointer.into()), ty, span))
    }

    fn size(&mut self, node: &Expression, span: Span) -> Checking<Expr> {
        let earlier = self.lengths.len();
        let ty = match node {
            Expression::SizeOfTy(it) => self.type_name(&it.node.0)?.ty,
            Expression::SizeOfVal(it) => self.expression(&it.node.0)?.ty,
            _ => Type::Void,
        };
        let ty = if ty == Type::Void { Type::CHAR } else { ty };
        let size = self.size_expression(&ty, span)?.converted(Type::SIZE);
        Ok(size.after(self.lengths.split_off(earlier)))
    }

    fn cast(&mut self, node: &CastExpression) -> Checking<Expr> {
        let earlier = self.lengths.len();
        let ty = self.type_name(&node.type_name)?.ty;
        let lengths = self.lengths.split_off(earlier);
        let value = self.value(&node.expression)?;
        let is_float = |ty: &Type| ty.scalar().is_some_and(Scalar::is_float);
        let has_pointer = ty.target().or(value.ty.target()).is_some();
        let are_scalars = ty.scalar().and(value.ty.scalar()).is_some();
        let is_allowed = are_scalars && !(has_pointer && (is_float(&ty) || is_float(&value.ty)));
        if !is_allowed && ty != Type::Void && ty != value.ty {
            return Err(self.wrong_type(&value, &ty));
        }
        Ok(value.converted(ty).after(lengths))
    }

    fn compound_literal(&mut self, node: &Node<ast::CompoundLiteral>) -> Checking<Expr> {
        let span = self.span(node);
        let mut ty = self.type_name(&node.node.type_name)?;
        let initializer =
            Node::new(Initializer::List(node.node.initializer_list.clone()), node.span);
        if self.is_at_file_scope() || self.is_in_static_initializer {
            let index = self.new_static("", &ty.ty, span, Definition::Initialised);
            ty.ty = self.initialise_static(index, &ty.ty, &initializer)?;
            return Ok(Expr::of_static(index, ty, span));
        }
        let local = self.new_local("", ty, span);
        let assignments = self.initialise_local(local, &initializer)?;
        let address = self.address_of(self.local(local, span));
        self.dereference(address.after(assignments), span)
    }

    /// A `va_list` points into a block that holds one word for each argument.
    fn next_argument(&mut self, node: &VaArgExpression, span: Span) -> Checking<Expr> {
        let ty = self.type_name(&node.type_name)?.ty;
        let list = self.expression(&node.va_list)?;
        if ty.scalar().is_none() {
            return unsupported(span, tr!("a struct among variable arguments"));
        }
        let word = Expr::constant(8, Type::LONG, span);
        let slot = self.update(list, Operator::Add, word, true, span)?.converted(ty.pointer());
        let place = self.dereference(slot, span)?;
        self.read(place)
    }
}
