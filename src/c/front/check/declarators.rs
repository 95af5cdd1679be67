//! The part of a declaration around its name, such as `*rows[10]` or `(*order)(int, int)`.

use std::sync::Arc;

use lang_c::ast::{
    ArraySize, Declarator, DeclaratorKind, DerivedDeclarator, Ellipsis, FunctionDeclarator,
    PointerQualifier, TypeName, TypeQualifier,
};
use lang_c::span::Node;

use super::super::tree::Expr;
use super::super::{invalid, too_deep};
use super::{Checker, Checking, Symbol};
use crate::c::arithmetic::Operator;
use crate::c::limits::MOST_NESTING;
use crate::c::source::Span;
use crate::c::types::{Length, Qualified, Signature, Type};
use crate::language::tr;

pub struct Declared<'a> {
    /// This is empty if the declarator names nothing.
    pub name: String,
    pub span: Span,
    pub ty: Qualified,
    /// This is the part that made the type what it is, such as a function's parameter list.
    pub outermost: Option<&'a DerivedDeclarator>,
}

impl Checker<'_> {
    pub(super) fn type_name(&mut self, name: &Node<TypeName>) -> Checking<Qualified> {
        let base = self.specifiers(&name.node.specifiers)?;
        Ok(self.declarator(base, name.node.declarator.as_ref())?.ty)
    }

    pub(super) fn declarator<'a>(
        &mut self,
        ty: Qualified,
        mut next: Option<&'a Node<Declarator>>,
    ) -> Checking<Declared<'a>> {
        let mut declared =
            Declared { name: String::new(), span: Span::default(), ty, outermost: None };
        while let Some(declarator) = next.take() {
            declared.span = self.span(declarator);
            self.extensions(&declarator.node.extensions)?;
            let derived = &declarator.node.derived;
            let is_pointer = |it: &&Node<_>| matches!(it.node, DerivedDeclarator::Pointer(_));
            let (pointers, suffixes) =
                derived.split_at(derived.iter().take_while(is_pointer).count());
            for part in pointers.iter().chain(suffixes.iter().rev()) {
                declared.ty = self.derive(declared.ty, part)?;
                declared.outermost = Some(&part.node);
                if declared.ty.ty.depth() > MOST_NESTING {
                    return Err(too_deep(declared.span));
                }
            }
            match &declarator.node.kind.node {
                DeclaratorKind::Abstract => {}
                DeclaratorKind::Declarator(inner) => next = Some(inner),
                DeclaratorKind::Identifier(name) => {
                    declared.name = self.name(name);
                    declared.span = self.span(name);
                }
            }
        }
        Ok(declared)
    }

    fn derive(&mut self, inner: Qualified, part: &Node<DerivedDeclarator>) -> Checking<Qualified> {
        let span = self.span(part);
        let (parameters, is_variadic) = match &part.node {
            DerivedDeclarator::Pointer(qualifiers) | DerivedDeclarator::Block(qualifiers) => {
                let is_const = qualifiers.iter().any(|it| match &it.node {
                    PointerQualifier::TypeQualifier(it) => it.node == TypeQualifier::Const,
                    PointerQualifier::Extension(_) => false,
                });
                return Ok(Qualified { ty: inner.pointer(), is_const });
            }
            DerivedDeclarator::Array(array) => {
                if !self.is_in_prototype || !matches!(inner.ty, Type::Array(..)) {
                    self.size_expression(&inner.ty, span)?;
                }
                let length = self.length(&array.node.size)?;
                return Ok(Qualified { ty: Type::Array(inner.ty.into(), length), ..inner });
            }
            DerivedDeclarator::KRFunction(_) => (None, false),
            DerivedDeclarator::Function(function) => {
                let was_in_prototype = std::mem::replace(&mut self.is_in_prototype, true);
                let locals = self.function.tree.locals.len();
                let types = self.in_scope(span, |checker| checker.parameters(&function.node))?;
                self.function.tree.locals.truncate(locals);
                self.is_in_prototype = was_in_prototype;
                (Some(types), function.node.ellipsis == Ellipsis::Some)
            }
        };
        if matches!(inner.ty, Type::Array(..) | Type::Function(_)) {
            return invalid(span, tr!("A function cannot return an array or a function."));
        }
        let signature = Signature { returns: inner.ty, parameters, is_variadic };
        Ok(Type::Function(Arc::new(signature)).into())
    }

    fn length(&mut self, size: &ArraySize) -> Checking<Length> {
        let (ArraySize::VariableExpression(node) | ArraySize::StaticExpression(node)) = size else {
            return Ok(Length::Unknown);
        };
        let length = self.integer(node)?.converted(Type::LONG);
        let span = length.span;
        if let Some(word) = length.as_constant() {
            let Ok(length) = u32::try_from(word) else {
                return invalid(span, tr!("The length of this array is negative or too large."));
            };
            return Ok(Length::Fixed(length));
        }
        if self.is_in_prototype {
            return Ok(Length::Unknown);
        }
        if self.is_at_file_scope() {
            return Err(self.not_constant(span));
        }
        let local = self.new_local("", Type::LONG.into(), span);
        self.lengths.push(Expr::assign(self.local(local, span), length, span));
        Ok(Length::Variable(local))
    }

    /// Declares the parameters as local variables, and returns their types.
    pub(super) fn parameters(&mut self, function: &FunctionDeclarator) -> Checking<Vec<Type>> {
        // They must be the first locals, before the hidden lengths that their own types need.
        let slots: Vec<_> = (function.parameters.iter())
            .map(|it| self.new_local("", Type::INT.into(), self.span(it)))
            .collect();
        let mut types = Vec::new();
        for (parameter, slot) in function.parameters.iter().zip(slots) {
            let (base, _) = self.declaration_specifiers(&parameter.node.specifiers)?;
            let declared = self.declarator(base, parameter.node.declarator.as_ref())?;
            let is_bare_void = declared.ty.ty == Type::Void && declared.name.is_empty();
            if is_bare_void && function.parameters.len() == 1 {
                self.function.tree.locals.truncate(slot);
                break;
            }
            types.push(self.parameter(slot, declared)?);
        }
        Ok(types)
    }

    pub(super) fn parameter(&mut self, slot: usize, declared: Declared) -> Checking<Type> {
        let Qualified { ty, is_const } = match declared.ty.ty {
            Type::Array(item, _) => {
                Qualified { ty: (*item).clone(), ..declared.ty }.pointer().into()
            }
            Type::Function(_) => declared.ty.pointer().into(),
            _ => declared.ty,
        };
        if !declared.name.is_empty() {
            self.declare(&declared.name, declared.span, Symbol::Local(slot))?;
        }
        let local = &mut self.function.tree.locals[slot];
        local.name = declared.name;
        local.ty = ty.clone();
        local.is_const = is_const;
        Ok(ty)
    }

    pub(super) fn length_expression(&self, length: Length, span: Span) -> Option<Expr> {
        match length {
            Length::Fixed(length) => Some(Expr::constant(length.into(), Type::LONG, span)),
            Length::Unknown => None,
            Length::Variable(local) => {
                Some(Expr { ty: Type::LONG, ..self.local(local, Span::default()).read() })
            }
        }
    }

    /// Returns the size of a type as a `long`, which a variable-length array computes in the run.
    pub(super) fn size_expression(&self, ty: &Type, span: Span) -> Checking<Expr> {
        if let Type::Array(item, length) = ty
            && let Some(length) = self.length_expression(*length, span)
        {
            let size =
                Expr::binary(Operator::Multiply, length, self.size_expression(item, span)?, span);
            if size.as_constant().is_none() {
                return Ok(size);
            }
        }
        Ok(Expr::constant(self.size_of(ty, span)?.into(), Type::LONG, span))
    }
}
