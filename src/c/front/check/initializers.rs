//! Initializers, with their designators and the braces that C lets a program leave out.

use lang_c::ast::{Designator, Expression, Initializer, InitializerListItem};
use lang_c::span::Node;

use super::super::tree::{Expr, ExprKind};
use super::super::{invalid, unsupported};
use super::{Checker, Checking};
use crate::c::arithmetic::{self, Word};
use crate::c::limits::MOST_MEMORY;
use crate::c::machine::too_much_memory;
use crate::c::source::{Refusal, Span};
use crate::c::types::{Length, Scalar, Type};
use crate::language::tr;

/// The values of an initializer, each with its offset.
type Parts = Vec<(u32, Expr)>;

/// A place within an array or a struct that is being filled.
struct Cursor {
    ty: Type,
    offset: u32,
    index: u32,
}

impl Checker<'_> {
    /// Returns the assignments that give a local variable its first value.
    pub(super) fn initialise_local(
        &mut self,
        local: usize,
        initializer: &Node<Initializer>,
    ) -> Checking<Vec<Expr>> {
        let variable = &self.function.tree.locals[local];
        let name = variable.name_span;
        let ty = variable.ty.clone();
        let (ty, parts) = self.flatten(&ty, initializer)?;
        self.function.tree.locals[local].ty = ty.clone();
        let whole = self.local(local, name);
        let span = name.to(self.span(initializer));
        if let [(0, value)] = &parts[..]
            && value.ty == ty
        {
            return Ok(vec![Expr::assign(whole, value.clone(), span)]);
        }
        self.function.tree.locals[local].is_addressed = true;
        let assignments = parts.into_iter().map(|(offset, value)| {
            let part =
                Expr::new(ExprKind::Member(whole.clone().into(), offset), value.ty.clone(), name);
            Expr::assign(part, value, span)
        });
        let clear = Expr::new(ExprKind::Clear(whole.clone().into()), Type::Void, span);
        Ok([clear].into_iter().chain(assignments).collect())
    }

    /// Returns the variable's type, in which an array may have got its length.
    pub(super) fn initialise_static(
        &mut self,
        index: usize,
        ty: &Type,
        initializer: &Node<Initializer>,
    ) -> Checking<Type> {
        let was_static = std::mem::replace(&mut self.is_in_static_initializer, true);
        let (ty, parts) = self.flatten(ty, initializer)?;
        self.is_in_static_initializer = was_static;
        let span = self.span(initializer);
        let size = self.size_of(&ty, span)?;
        self.initialised_bytes += size as usize;
        if self.initialised_bytes > MOST_MEMORY {
            return Err(too_much_memory(span));
        }
        let mut bytes = Vec::new();
        for (offset, value) in parts {
            if let Some(literal) = self.static_literal(&value) {
                bytes.resize(bytes.len().max(offset as usize + literal.len()), 0);
                bytes[offset as usize..][..literal.len()].copy_from_slice(literal);
                continue;
            }
            let word = value.as_constant().ok_or_else(|| self.not_constant(value.span))?;
            let range = offset as usize..(offset + value.scalar().size()) as usize;
            bytes.resize(bytes.len().max(range.end), 0);
            bytes[range.clone()]
                .copy_from_slice(&arithmetic::to_memory(value.scalar(), word)[..range.len()]);
        }
        self.program.statics[index].size = size;
        self.program.statics[index].initial = bytes;
        Ok(ty)
    }

    /// gcc lets a compound literal, such as `(Point){1, 2}`, give a static struct its first value.
    fn static_literal(&self, value: &Expr) -> Option<&[u8]> {
        let (ExprKind::Read(place), Type::Record(_)) = (&value.kind, &value.ty) else {
            return None;
        };
        let variable = self.static_at(place.constant_address()?)?;
        (variable.name.is_empty() && variable.ty == value.ty).then_some(&variable.initial)
    }

    fn flatten(&mut self, ty: &Type, initializer: &Node<Initializer>) -> Checking<(Type, Parts)> {
        let span = self.span(initializer);
        if let Type::Array(_, Length::Variable(_)) = ty {
            let message = tr!("An array whose length is a variable cannot have an initializer.");
            return invalid(span, message);
        }
        let mut parts = Parts::new();
        let count = self.fill(ty, 0, initializer, &mut parts)?;
        let ty = match ty {
            Type::Array(item, Length::Unknown) => Type::Array(item.clone(), Length::Fixed(count)),
            _ => ty.clone(),
        };
        if self.size_of(&ty, span)? as usize > MOST_MEMORY {
            return Err(too_much_memory(span));
        }
        Ok((ty, parts))
    }

    /// Returns how many items of an array were filled.
    fn fill(
        &mut self,
        ty: &Type,
        offset: u32,
        initializer: &Node<Initializer>,
        parts: &mut Parts,
    ) -> Checking<u32> {
        let items = match &initializer.node {
            Initializer::List(items) => items,
            Initializer::Expression(node) if is_string_for(ty, node) => {
                return Ok(self.fill_string(ty, offset, node, parts));
            }
            Initializer::Expression(node) => {
                let value = self.value(node)?;
                parts.push((offset, self.assignable(value, ty)?));
                return Ok(1);
            }
        };
        let first = items.first().map(|it| &it.node.initializer);
        match first.map(|it| (it, &it.node)) {
            Some((first, Initializer::Expression(node))) if is_string_for(ty, node) => {
                self.fill(ty, offset, first, parts)
            }
            Some((first, _)) if ty.scalar().is_some() => self.fill(ty, offset, first, parts),
            _ => self.fill_list(Cursor { ty: ty.clone(), offset, index: 0 }, items, parts),
        }
    }

    fn fill_string(
        &self,
        ty: &Type,
        offset: u32,
        node: &Node<Expression>,
        parts: &mut Parts,
    ) -> u32 {
        let bytes = self.string_bytes(node.span);
        let room = if let Type::Array(_, Length::Fixed(room)) = ty { *room } else { u32::MAX };
        let character =
            |byte: &u8| Expr::constant(*byte as i8 as Word, Type::CHAR, self.span(node));
        parts.extend((offset..offset.saturating_add(room)).zip(bytes.iter().map(character)));
        bytes.len() as u32
    }

    fn fill_list(
        &mut self,
        outermost: Cursor,
        items: &[Node<InitializerListItem>],
        parts: &mut Parts,
    ) -> Checking<u32> {
        let mut path = vec![outermost];
        let mut count = 0;
        for item in items {
            let span = self.span(item);
            self.designate(&mut path, &item.node.designation)?;
            while path.len() > 1 && self.item_at(&path).is_none() {
                path.pop();
                self.advance(&mut path);
            }
            let Some((mut ty, mut offset)) = self.item_at(&path) else {
                self.warn(span, tr!("There are more values here than the variable holds."));
                continue;
            };
            match &item.node.initializer.node {
                Initializer::List(_) => {
                    self.fill(&ty, offset, &item.node.initializer, parts)?;
                }
                Initializer::Expression(node) => {
                    let value = self.value(node)?;
                    while ty.scalar().is_none() && ty != value.ty && !is_string_for(&ty, node) {
                        path.push(Cursor { ty, offset, index: 0 });
                        (ty, offset) = self.item_at(&path).ok_or_else(|| misplaced(span))?;
                    }
                    if is_string_for(&ty, node) {
                        self.fill_string(&ty, offset, node, parts);
                    } else {
                        parts.push((offset, self.assignable(value, &ty)?));
                    }
                }
            }
            count = count.max(path[0].index + 1);
            self.advance(&mut path);
        }
        Ok(count)
    }

    fn designate(
        &mut self,
        path: &mut Vec<Cursor>,
        designators: &[Node<Designator>],
    ) -> Checking<()> {
        for (number, designator) in designators.iter().enumerate() {
            let span = self.span(designator);
            if number == 0 {
                path.truncate(1);
            } else {
                self.enter(path, span)?;
            }
            let indices = match (&designator.node, &path[path.len() - 1].ty) {
                (Designator::Index(index), Type::Array(..)) => {
                    let index = self.integer_constant(index)?;
                    vec![u32::try_from(index).map_err(|_| misplaced(span))?]
                }
                (Designator::Member(name), ty) => self.field(ty, &self.name(name), span)?.1,
                (Designator::Range(_), _) => {
                    return unsupported(span, self.quote(span));
                }
                _ => return Err(misplaced(span)),
            };
            for (depth, index) in indices.into_iter().enumerate() {
                if depth > 0 {
                    self.enter(path, span)?;
                }
                path.last_mut().expect("the outermost cursor stays").index = index;
            }
            self.item_at(path).ok_or_else(|| misplaced(span))?;
        }
        Ok(())
    }

    /// Goes into the item that the innermost cursor is at.
    fn enter(&self, path: &mut Vec<Cursor>, span: Span) -> Checking<()> {
        let (ty, offset) = self.item_at(path).ok_or_else(|| misplaced(span))?;
        path.push(Cursor { ty, offset, index: 0 });
        Ok(())
    }

    /// Returns the type and offset of what the innermost cursor is at, unless it is past the end.
    fn item_at(&self, path: &[Cursor]) -> Option<(Type, u32)> {
        let Cursor { ty, offset, index } = path.last()?;
        let (ty, within) = match ty {
            Type::Array(_, Length::Fixed(length)) if index >= length => return None,
            Type::Array(_, Length::Unknown) if path.len() > 1 => return None,
            Type::Array(item, _) => {
                (&**item, item.size(&self.program.records)?.checked_mul(*index)?)
            }
            Type::Record(record) => {
                let field = self.program.records[*record].fields.get(*index as usize)?;
                let is_flexible = matches!(field.ty, Type::Array(_, Length::Unknown));
                if is_flexible {
                    return None;
                }
                (&field.ty, field.offset)
            }
            _ => return None,
        };
        Some((ty.clone(), offset.checked_add(within).filter(|&it| it < 1 << 31)?))
    }

    fn advance(&self, path: &mut [Cursor]) {
        let Some(cursor) = path.last_mut() else { return };
        cursor.index = match cursor.ty {
            Type::Record(record) if self.program.records[record].is_union => u32::MAX - 1,
            _ => cursor.index.saturating_add(1).min(u32::MAX - 1),
        };
    }
}

fn is_string_for(ty: &Type, node: &Node<Expression>) -> bool {
    matches!(node.node, Expression::StringLiteral(_))
        && matches!(ty, Type::Array(item, _) if matches!(**item, Type::Number(Scalar::I8 | Scalar::U8)))
}

fn misplaced(span: Span) -> Refusal {
    Refusal::invalid(span, tr!("The variable has no place for this value."))
}
