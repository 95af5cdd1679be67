//! Calls, and the warnings about the formats of `printf` and `scanf`.

use std::sync::Arc;

use lang_c::ast::{CallExpression, Expression};

use super::super::tree::{Expr, ExprKind};
use super::super::{headers, invalid, wrong_count};
use super::declarators::Declared;
use super::specifiers::Storage;
use super::{Checker, Checking, Symbol};
use crate::c::format::{Conversion, Piece, pieces};
use crate::c::source::Span;
use crate::c::types::{Scalar, Signature, Type};
use crate::language::{quoted, tr};

impl Checker<'_> {
    pub(super) fn call(&mut self, node: &CallExpression, span: Span) -> Checking<Expr> {
        let mut name = String::new();
        if let Expression::Identifier(identifier) = &node.callee.node {
            name = self.name(identifier);
            if self.lookup(&name).is_none() {
                self.declare_implicitly(&name, self.span(identifier))?;
            }
        }
        let callee = self.value(&node.callee)?;
        let code = self.quote(callee.span);
        let Some(Type::Function(signature)) = callee.ty.target().cloned() else {
            return invalid(span, tr!("{code} is not a function.", code));
        };
        let parameters = signature.parameters.as_deref().unwrap_or_default();
        let is_open = signature.is_variadic || signature.parameters.is_none();
        let given = node.arguments.len();
        if given < parameters.len() || (given > parameters.len() && !is_open) {
            return invalid(span, wrong_count(&code, parameters.len(), given));
        }
        let mut parts = vec![callee];
        if let Type::Record(_) = signature.returns {
            self.size_of(&signature.returns, span)?;
            let result = self.new_local("", signature.returns.clone().into(), span);
            parts.push(self.address_of(self.local(result, span)));
        }
        for (index, argument) in node.arguments.iter().enumerate() {
            let value = self.value(argument)?;
            let ty = match (parameters.get(index), &value.ty) {
                (None, Type::Number(Scalar::F32)) => Type::Number(Scalar::F64),
                (None, Type::Number(scalar)) => Type::Number(scalar.promoted()),
                (Some(ty), _) | (None, ty) => ty.clone(),
            };
            parts.push(self.assignable(value, &ty)?);
        }
        if signature.is_variadic
            && let Some([format, others @ ..]) = parts.get(parameters.len()..)
        {
            self.check_format(&name, format, others);
        }
        // A function that was never declared is taken to return an `int`, which cuts a pointer short.
        let is_implicit =
            matches!(self.lookup(&name), Some(Symbol::Function { is_implicit: true, .. }));
        let ty = if is_implicit { Type::LONG } else { signature.returns.clone() };
        Ok(Expr::new(ExprKind::Call(parts), ty, span).converted(signature.returns.clone()))
    }

    fn declare_implicitly(&mut self, name: &str, span: Span) -> Checking<()> {
        if let Some(refusal) = headers::lacking(name, span) {
            return Err(refusal);
        }
        let header = headers::declaring(name);
        let known = header.and_then(|(_, text)| {
            let mut other = Checker::new(&[]);
            other.file(Span::STANDARD_FILE, text.as_bytes()).ok()?;
            match other.lookup(name)? {
                Symbol::Function { signature, .. } => Some(signature.clone()),
                _ => None,
            }
        });
        let is_implicit = known.is_none();
        let guess = Signature { returns: Type::INT, parameters: None, is_variadic: false };
        let signature = known.map_or(Arc::new(guess), |it| Arc::new(it.without_records()));
        let warning = match header {
            Some((header, _)) => header.map(|header| {
                tr!("{name} is used without `#include <{header}>`.", name = quoted(name), header)
            }),
            None => Some(tr!("{name} is called before it is declared.", name = quoted(name))),
        };
        if let Some(warning) = warning {
            self.warn(span, warning);
        }
        let declared = Declared {
            name: name.into(),
            span: Span { file: Span::STANDARD_FILE, ..span },
            ty: Type::Function(signature.clone()).into(),
            outermost: None,
        };
        let index = self.declare_function(&declared, &signature, Storage::Plain)?;
        self.scope().symbols.remove(name);
        let symbol = Symbol::Function { index, signature, is_implicit };
        self.scopes[0].symbols.insert(name.into(), symbol);
        Ok(())
    }

    fn check_format(&mut self, function: &str, format: &Expr, arguments: &[Expr]) {
        let reads = ["scanf", "fscanf", "sscanf"].contains(&function);
        let prints = ["printf", "fprintf", "sprintf", "snprintf"].contains(&function);
        let literal = format.as_constant().and_then(|at| self.static_at(at));
        let Some(literal) = literal.filter(|it| it.is_read_only) else { return };
        if !reads && !prints {
            return;
        }
        let text = literal.initial.clone();
        let mut arguments = arguments.iter();
        for piece in pieces(&text[..text.len() - 1]) {
            let Piece::Conversion(conversion) = piece else { continue };
            if conversion.letter == b'%' || (reads && conversion.has_star) {
                continue;
            }
            let stars =
                usize::from(conversion.has_star) + usize::from(conversion.has_star_precision);
            let Some(argument) = arguments.nth(stars) else {
                let message =
                    tr!("No argument is given for {conversion}.", conversion = conversion.quote());
                return self.warn(format.span, message);
            };
            self.check_conversion(&conversion, argument, reads);
        }
        if let Some(extra) = arguments.next() {
            let code = self.quote(extra.span);
            self.warn(extra.span, tr!("The format has no place for {code}.", code));
        }
    }

    fn check_conversion(&mut self, conversion: &Conversion, argument: &Expr, reads: bool) {
        let is_like = |ty: &Type, wanted: Scalar| match ty {
            Type::Number(it) => it.size() == wanted.size() && it.is_float() == wanted.is_float(),
            _ => false,
        };
        let scalar = conversion.scalar();
        let code = self.quote(argument.span);
        let wanted = match argument.ty.target() {
            Some(_) if conversion.letter == b'p' => return,
            None if reads => {
                let message = tr!("`scanf` needs an address. Write `&` before {code}.", code);
                return self.warn(argument.span, message);
            }
            target if reads || b"sn".contains(&conversion.letter) => {
                if target.is_some_and(|it| *it == Type::Void || is_like(it, scalar)) {
                    return;
                }
                Type::Number(scalar).pointer()
            }
            _ => {
                let passed = if scalar.is_float() { Scalar::F64 } else { scalar.promoted() };
                if is_like(&argument.ty, passed) {
                    return;
                }
                Type::Number(passed)
            }
        };
        let message = tr!(
            "{conversion} needs {wanted}, but {code} has the type {found}.",
            conversion = conversion.quote(),
            wanted = self.type_name_of(&wanted),
            code,
            found = self.type_name_of(&argument.ty)
        );
        self.warn(argument.span, message);
    }
}

impl Signature {
    /// A header that was checked apart has its own records, so its `FILE *` becomes `void *` here.
    fn without_records(&self) -> Self {
        let plain = |ty: &Type| match ty.target() {
            Some(Type::Record(_)) => Type::Void.pointer(),
            _ => ty.clone(),
        };
        Self {
            returns: plain(&self.returns),
            parameters: self.parameters.as_ref().map(|types| types.iter().map(plain).collect()),
            is_variadic: self.is_variadic,
        }
    }
}
