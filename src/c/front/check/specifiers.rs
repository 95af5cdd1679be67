//! The words that begin a declaration, such as `static unsigned long` or a whole `struct`.

use lang_c::ast::{
    DeclarationSpecifier, EnumType, Extension, FunctionSpecifier, SpecifierQualifier,
    StorageClassSpecifier, StructDeclaration, StructField, StructKind, StructType, TypeOf,
    TypeQualifier, TypeSpecifier,
};
use lang_c::span::Node;

use super::super::{invalid, too_deep, too_large, unsupported};
use super::{Checker, Checking, Symbol, twice};
use crate::c::limits::{MOST_NESTING, MOST_PARTS};
use crate::c::source::{Refusal, Span};
use crate::c::types::{Field, Length, Qualified, Record, Scalar, Type};
use crate::language::tr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    Plain,
    Typedef,
    Extern,
    Static,
}

impl Checker<'_> {
    pub(super) fn declaration_specifiers(
        &mut self,
        specifiers: &[Node<DeclarationSpecifier>],
    ) -> Checking<(Qualified, Storage)> {
        let mut words = Vec::new();
        let mut is_const = false;
        let mut storage = Storage::Plain;
        for specifier in specifiers {
            match &specifier.node {
                DeclarationSpecifier::TypeSpecifier(word) => words.push(word),
                DeclarationSpecifier::TypeQualifier(it) => {
                    is_const |= it.node == TypeQualifier::Const;
                }
                DeclarationSpecifier::StorageClass(class) => match class.node {
                    StorageClassSpecifier::Typedef => storage = Storage::Typedef,
                    StorageClassSpecifier::Extern => storage = Storage::Extern,
                    StorageClassSpecifier::Static => storage = Storage::Static,
                    _ => {}
                },
                DeclarationSpecifier::Function(it) => {
                    // Each file that includes an inline function gets its own copy.
                    if it.node == FunctionSpecifier::Inline && storage == Storage::Plain {
                        storage = Storage::Static;
                    }
                }
                DeclarationSpecifier::Extension(extensions) => self.extensions(extensions)?,
                DeclarationSpecifier::Alignment(it) => {
                    return unsupported(self.span(it), "`_Alignas`");
                }
            }
        }
        Ok((self.base_type(&words, is_const)?, storage))
    }

    pub(super) fn specifiers(&mut self, list: &[Node<SpecifierQualifier>]) -> Checking<Qualified> {
        let mut words = Vec::new();
        let mut is_const = false;
        for specifier in list {
            match &specifier.node {
                SpecifierQualifier::TypeSpecifier(word) => words.push(word),
                SpecifierQualifier::TypeQualifier(it) => {
                    is_const |= it.node == TypeQualifier::Const;
                }
                SpecifierQualifier::Extension(extensions) => self.extensions(extensions)?,
            }
        }
        self.base_type(&words, is_const)
    }

    /// Only the attributes that change nothing in a run are accepted.
    pub(super) fn extensions(&self, extensions: &[Node<Extension>]) -> Checking<()> {
        const HARMLESS: [&str; 6] = ["unused", "noreturn", "format", "nonnull", "pure", "noinline"];
        let is_harmless = |extension: &Extension| match extension {
            Extension::Attribute(it) => HARMLESS.contains(&it.name.node.trim_matches('_')),
            _ => false,
        };
        match extensions.iter().find(|it| !is_harmless(&it.node)) {
            Some(other) => unsupported(self.span(other), self.quote(self.span(other))),
            None => Ok(()),
        }
    }

    fn base_type(&mut self, words: &[&Node<TypeSpecifier>], is_const: bool) -> Checking<Qualified> {
        use TypeSpecifier as Word;
        let has = |word: Word| words.iter().any(|it| it.node == word);
        let mut named = Vec::new();
        for word in words {
            let span = self.span(word);
            named.push(match &word.node {
                Word::Signed | Word::Unsigned | Word::Short | Word::Long => continue,
                Word::Double if has(Word::Long) => {
                    return unsupported(span, "`long double`");
                }
                Word::Void => Type::Void.into(),
                Word::Bool => Type::Number(Scalar::Bool).into(),
                Word::Char => Type::CHAR.into(),
                Word::Int => Type::INT.into(),
                Word::Float => Type::Number(Scalar::F32).into(),
                Word::Double => Type::Number(Scalar::F64).into(),
                Word::Struct(it) => self.record(it)?.into(),
                Word::Enum(it) => self.enumeration(it)?.into(),
                Word::TypeOf(it) => match &it.node {
                    TypeOf::Expression(it) => self.expression(it)?.ty.into(),
                    TypeOf::Type(it) => self.type_name(it)?,
                },
                Word::TypedefName(name) => {
                    let Some(Symbol::Typedef(ty)) = self.lookup(&self.name(name)) else {
                        let message =
                            tr!("{name} is not the name of a type.", name = self.quote(span));
                        return invalid(span, message);
                    };
                    ty.clone()
                }
                _ => return unsupported(span, self.quote(span)),
            });
            if named.len() > 1 {
                let message = tr!(
                    "Two types stand in one declaration. A `;` may be missing before this one."
                );
                return invalid(span, message);
            }
        }
        let mut base: Qualified = named.pop().unwrap_or(Type::INT.into());
        let has_length = has(Word::Short) || has(Word::Long);
        let has_sign = has(Word::Signed) || has(Word::Unsigned);
        if base.ty != Type::INT && (has_length || (has_sign && base.ty != Type::CHAR)) {
            return invalid(self.span(words[0]), tr!("These words do not make a type."));
        }
        let (signed, unsigned) = match base.ty {
            _ if has(Word::Short) => (Scalar::I16, Scalar::U16),
            _ if has(Word::Long) => (Scalar::I64, Scalar::U64),
            Type::Number(Scalar::I8) => (Scalar::I8, Scalar::U8),
            _ => (Scalar::I32, Scalar::U32),
        };
        if base.ty == Type::INT || base.ty == Type::CHAR {
            base.ty = Type::Number(if has(Word::Unsigned) { unsigned } else { signed });
        }
        base.is_const |= is_const;
        Ok(base)
    }

    fn record(&mut self, node: &Node<StructType>) -> Checking<Type> {
        let span = self.span(node);
        let is_union = node.node.kind.node == StructKind::Union;
        let keyword = if is_union { "union" } else { "struct" };
        let tag = node.node.identifier.as_ref().map(|it| format!("{keyword} {}", self.name(it)));
        // A definition belongs to the innermost scope, and a mention may mean any.
        let reach = if node.node.declarations.is_some() { 1 } else { usize::MAX };
        let mut scopes = self.scopes.iter().rev().take(reach);
        let known = scopes.find_map(|scope| scope.tags.get(tag.as_ref()?));
        let index = if let Some(&Type::Record(index)) = known {
            index
        } else {
            let index = self.program.records.len();
            let name = tag.clone().unwrap_or_else(|| keyword.into());
            self.program.records.push(Record { name, is_union, ..Record::default() });
            self.declare_tag(tag, Type::Record(index));
            index
        };
        let Some(declarations) = &node.node.declarations else { return Ok(Type::Record(index)) };
        let mut record = Record { alignment: 1, ..self.program.records[index].clone() };
        for declaration in declarations {
            match &declaration.node {
                StructDeclaration::Field(field) => self.fields(field, &mut record)?,
                StructDeclaration::StaticAssert(it) => self.static_assert(it)?,
            }
        }
        if self.program.records[index].is_complete {
            return Err(twice(&record.name, span));
        }
        record.size = record.size.next_multiple_of(record.alignment);
        self.program.records[index] = Record { is_complete: true, ..record };
        Ok(Type::Record(index))
    }

    fn declare_tag(&mut self, tag: Option<String>, ty: Type) {
        if let Some(tag) = tag {
            self.scope().tags.insert(tag, ty);
        }
    }

    fn fields(&mut self, field: &Node<StructField>, record: &mut Record) -> Checking<()> {
        let base = self.specifiers(&field.node.specifiers)?;
        if let (Type::Record(inner), []) = (&base.ty, &field.node.declarators[..])
            && matches!(&*self.program.records[*inner].name, "struct" | "union")
        {
            self.add_field(record, String::new(), base.clone(), self.span(field))?;
        }
        for declarator in &field.node.declarators {
            let span = self.span(declarator);
            if declarator.node.bit_width.is_some() {
                return unsupported(span, tr!("bit-fields"));
            }
            let declared = self.declarator(base.clone(), declarator.node.declarator.as_ref())?;
            if record.fields.iter().any(|it| it.name == declared.name) {
                return Err(twice(&declared.name, span));
            }
            self.add_field(record, declared.name, declared.ty, span)?;
        }
        Ok(())
    }

    fn add_field(
        &self,
        record: &mut Record,
        name: String,
        ty: Qualified,
        span: Span,
    ) -> Checking<()> {
        let Qualified { ty, is_const } = ty;
        let records = &self.program.records;
        let is_flexible = matches!(ty, Type::Array(_, Length::Unknown));
        let size = if is_flexible { 0 } else { self.size_of(&ty, span)? };
        let alignment = ty.alignment(records);
        let offset = if record.is_union { 0 } else { record.size.next_multiple_of(alignment) };
        let end = offset.checked_add(size).filter(|&end| end < 1 << 31);
        record.size = record.size.max(end.ok_or_else(|| self.unknown_size(&ty, span))?);
        record.alignment = record.alignment.max(alignment);
        record.depth = record.depth.max(1 + ty.nesting(records));
        if record.depth > MOST_NESTING {
            return Err(too_deep(span));
        }
        if record.fields.len() >= MOST_PARTS {
            return Err(too_large(span));
        }
        record.fields.push(Field { name, ty, is_const, offset });
        Ok(())
    }

    /// As in gcc, an enum without negative values is unsigned.
    fn enumeration(&mut self, node: &Node<EnumType>) -> Checking<Type> {
        let tag = node.node.identifier.as_ref().map(|it| format!("enum {}", self.name(it)));
        let mut ty = Type::Number(Scalar::U32);
        if node.node.enumerators.is_empty() {
            let known = self.scopes.iter().rev().find_map(|scope| scope.tags.get(tag.as_ref()?));
            return Ok(known.cloned().unwrap_or(ty));
        }
        let mut next = 0;
        for enumerator in &node.node.enumerators {
            let span = self.span(enumerator);
            if let Some(value) = &enumerator.node.expression {
                next = self.integer_constant(value)?;
            }
            let value = i32::try_from(next).map_err(|_| {
                Refusal::unsupported(span, tr!("an enum that does not fit an `int`"))
            })?;
            if value < 0 {
                ty = Type::INT;
            }
            self.declare(&self.name(&enumerator.node.identifier), span, Symbol::Enumerator(value))?;
            next += 1;
        }
        self.declare_tag(tag, ty.clone());
        Ok(ty)
    }
}
