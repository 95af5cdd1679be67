//! Declarations of variables, types and functions.

use std::sync::Arc;

use lang_c::ast::{
    Declaration, DerivedDeclarator, FunctionDefinition, Identifier, Initializer, StaticAssert,
};
use lang_c::span::Node;

use super::super::tree::Stmt;
use super::super::{invalid, too_large, unsupported};
use super::declarators::Declared;
use super::specifiers::Storage;
use super::{CheckedFunction, Checker, Checking, Definition, Symbol, twice};
use crate::c::limits::MOST_PARTS;
use crate::c::source::{Refusal, Span};
use crate::c::types::{Length, Scalar, Signature, Type};
use crate::language::{quoted, tr};

impl Checker<'_> {
    pub(super) fn static_assert(&mut self, node: &Node<StaticAssert>) -> Checking<()> {
        if self.integer_constant(&node.node.expression)? == 0 {
            return invalid(self.span(node), tr!("This static assertion is false."));
        }
        Ok(())
    }

    pub(super) fn declaration(&mut self, node: &Node<Declaration>) -> Checking<()> {
        let (base, storage) = self.declaration_specifiers(&node.node.specifiers)?;
        for (index, each) in node.node.declarators.iter().enumerate() {
            let declared = self.declarator(base.clone(), Some(&each.node.declarator))?;
            let initializer = each.node.initializer.as_ref();
            let start = if index == 0 { self.span(node) } else { self.span(each) };
            let step = Span { end: self.span(each).end.max(start.start), ..start };
            if !self.is_at_file_scope() {
                let does_work = initializer.is_some() || !self.lengths.is_empty();
                self.push(Stmt::Step((does_work && storage == Storage::Plain).then_some(step)));
                self.push_lengths();
            }
            match (&declared.ty.ty, storage) {
                (_, Storage::Typedef) => self.typedef(declared)?,
                (Type::Function(signature), _) => {
                    self.declare_function(&declared, signature, storage)?;
                }
                (_, Storage::Plain) if !self.is_at_file_scope() => {
                    self.local_variable(declared, initializer)?;
                }
                _ => self.static_variable(declared, initializer, storage)?,
            }
        }
        Ok(())
    }

    fn typedef(&mut self, declared: Declared) -> Checking<()> {
        if let Type::Record(index) = declared.ty.ty
            && matches!(&*self.program.records[index].name, "struct" | "union")
        {
            self.program.records[index].name.clone_from(&declared.name);
        }
        match self.scope().symbols.get(&declared.name) {
            Some(Symbol::Typedef(known)) if *known == declared.ty => Ok(()),
            _ => self.declare(&declared.name, declared.span, Symbol::Typedef(declared.ty)),
        }
    }

    fn local_variable(
        &mut self,
        declared: Declared,
        initializer: Option<&Node<Initializer>>,
    ) -> Checking<()> {
        let Declared { name, span, ty, .. } = declared;
        let local = self.new_local(&name, ty.clone(), span);
        self.declare(&name, span, Symbol::Local(local))?;
        let Some(initializer) = initializer else {
            let size =
                Some(self.size_expression(&ty.ty, span)?).filter(|it| it.as_constant().is_none());
            self.push(Stmt::Declare { local, size });
            return Ok(());
        };
        for assignment in self.initialise_local(local, initializer)? {
            self.push(Stmt::Evaluate(assignment));
        }
        Ok(())
    }

    fn static_variable(
        &mut self,
        declared: Declared,
        initializer: Option<&Node<Initializer>>,
        storage: Storage,
    ) -> Checking<()> {
        let Declared { name, span, mut ty, .. } = declared;
        let is_linked = self.is_at_file_scope() || storage == Storage::Extern;
        let in_file = if is_linked { self.scopes[0].symbols.get(&name) } else { None };
        let elsewhere = if storage == Storage::Static { None } else { self.externals.get(&name) };
        let index = match (in_file, elsewhere) {
            (Some(Symbol::Static(index, known)), _) if known.ty.is_compatible(&ty.ty) => {
                if matches!(ty.ty, Type::Array(_, Length::Unknown)) {
                    ty = known.clone();
                }
                *index
            }
            (None, Some(Symbol::Static(index, _))) => *index,
            (None, None) => self.new_static(&name, &ty.ty, span, Definition::Declared),
            _ => return Err(conflict(&name, span)),
        };
        let symbol = Symbol::Static(index, ty.clone());
        if storage != Storage::Static && !self.scopes[0].symbols.contains_key(&name) {
            self.externals.insert(name.clone(), symbol.clone());
        }
        if self.scope().symbols.insert(name.clone(), symbol).is_some() && !is_linked {
            return Err(twice(&name, span));
        }
        let definition = match initializer {
            Some(_) if self.definitions[index] == Definition::Initialised => {
                return Err(twice(&name, span));
            }
            Some(initializer) => {
                ty.ty = self.initialise_static(index, &ty.ty, initializer)?;
                self.scope().symbols.insert(name, Symbol::Static(index, ty.clone()));
                Definition::Initialised
            }
            None if storage == Storage::Extern => return Ok(()),
            None => Definition::Defined,
        };
        let size = match &ty.ty {
            // A global `int a[];` has one item, unless another declaration gives it more.
            Type::Array(item, Length::Unknown) if is_linked => self.size_of(item, span)?,
            whole => self.size_of(whole, span)?,
        };
        let variable = &mut self.program.statics[index];
        variable.size = variable.size.max(size);
        variable.ty = ty.ty;
        variable.span = span;
        self.definitions[index] = self.definitions[index].max(definition);
        Ok(())
    }

    pub(super) fn declare_function(
        &mut self,
        declared: &Declared,
        signature: &Arc<Signature>,
        storage: Storage,
    ) -> Checking<usize> {
        let Declared { name, span, .. } = declared;
        let mut signature = signature.clone();
        let index = match (self.scopes[0].symbols.get(name), self.externals.get(name)) {
            (Some(Symbol::Function { index, signature: known, is_implicit }), _) => {
                // gcc lets a function that was called too early turn out to be `void`.
                let is_excused = *is_implicit && signature.returns == Type::Void;
                if !is_excused && !may_redeclare(known, &signature) {
                    return Err(conflict(name, *span));
                }
                if signature.parameters.is_none() && !is_implicit {
                    signature = known.clone();
                }
                *index
            }
            (Some(_), _) => return Err(conflict(name, *span)),
            (None, Some(Symbol::Function { index, .. })) if storage != Storage::Static => *index,
            (None, _) => {
                let function = CheckedFunction { name: name.clone(), ..CheckedFunction::default() };
                self.program.functions.push(function);
                self.program.functions.len() - 1
            }
        };
        self.program.functions[index].is_promised |= !span.is_standard();
        let symbol = Symbol::Function { index, signature, is_implicit: false };
        if storage != Storage::Static && !self.scopes[0].symbols.contains_key(name) {
            self.externals.insert(name.clone(), symbol.clone());
        }
        self.scope().symbols.insert(name.clone(), symbol);
        Ok(index)
    }

    pub(super) fn function_definition(&mut self, node: &Node<FunctionDefinition>) -> Checking<()> {
        let definition = &node.node;
        let (base, storage) = self.declaration_specifiers(&definition.specifiers)?;
        let declared = self.declarator(base, Some(&definition.declarator))?;
        let Type::Function(signature) = &declared.ty.ty else {
            let after = self.quote(declared.span);
            let message = tr!("A `{sign}` is missing after {after}.", sign = "()", after);
            return invalid(declared.span, message);
        };
        let index = self.declare_function(&declared, signature, storage)?;
        if self.program.functions[index].tree.is_some() {
            return Err(twice(&declared.name, declared.span));
        }
        let span = self.span(node);
        self.begin_function(&declared, signature, span)?;
        self.in_scope(span, |checker| {
            let parameters = match declared.outermost {
                Some(DerivedDeclarator::Function(list)) => checker.parameters(&list.node)?.len(),
                Some(DerivedDeclarator::KRFunction(names)) => {
                    checker.old_style_parameters(names, &definition.declarations)?
                }
                _ => 0,
            };
            checker.function_body(parameters, &definition.statement)
        })?;
        self.program.functions[index].tree = Some(self.end_function()?);
        Ok(())
    }

    /// In `f(a, b) char *b; {...}`, a parameter that is not declared is an `int`.
    fn old_style_parameters(
        &mut self,
        names: &[Node<Identifier>],
        declarations: &[Node<Declaration>],
    ) -> Checking<usize> {
        if let Some(name) = names.get(MOST_PARTS) {
            return Err(too_large(self.span(name)));
        }
        let mut typed = Vec::new();
        for declaration in declarations {
            let (base, _) = self.declaration_specifiers(&declaration.node.specifiers)?;
            for each in &declaration.node.declarators {
                typed.push(self.declarator(base.clone(), Some(&each.node.declarator))?);
            }
        }
        for name in names {
            let span = self.span(name);
            let name = self.name(name);
            let declared = typed.iter().find(|it| it.name == name);
            let ty = declared.map_or(Type::INT.into(), |it| it.ty.clone());
            if is_widened(&ty.ty) {
                return unsupported(span, tr!("this old style of parameter"));
            }
            let slot = self.new_local("", Type::INT.into(), span);
            self.parameter(slot, Declared { name, span, ty, outermost: None })?;
        }
        Ok(names.len())
    }
}

/// This is stricter than [`Type::is_compatible`], which only decides on warnings.
fn may_redeclare(old: &Arc<Signature>, new: &Arc<Signature>) -> bool {
    let points_to_const = |ty: &Type| matches!(ty, Type::Pointer(target) if target.is_const);

    let parameters_agree = match (&old.parameters, &new.parameters) {
        (Some(old), Some(new)) => {
            old.iter().map(points_to_const).eq(new.iter().map(points_to_const))
        }
        (None, Some(new)) => !new.iter().any(is_widened),
        (_, None) => true,
    };
    parameters_agree && Type::Function(old.clone()).is_compatible(&Type::Function(new.clone()))
}

/// Returns whether a call without a prototype would pass a wider type than this one.
fn is_widened(ty: &Type) -> bool {
    ty.scalar().is_some_and(|it| it == Scalar::F32 || it.size() < 4)
}

fn conflict(name: &str, span: Span) -> Refusal {
    let message = tr!("{name} was declared or used with another type before.", name = quoted(name));
    Refusal::invalid(span, message)
}
