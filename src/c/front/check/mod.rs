//! Checks the parser's tree by the rules of C, and turns each function into a [`FunctionTree`].
//!
//! What gcc refuses is refused here, and what it only warns of is accepted with a warning.

mod calls;
mod declarations;
mod declarators;
mod expressions;
mod initializers;
mod literals;
mod operators;
mod specifiers;
mod statements;

use std::collections::HashMap;
use std::sync::Arc;

use lang_c::ast::{ExternalDeclaration, Identifier};
use lang_c::span::Node;

use super::invalid;
use super::lexer::{Kind, Token};
use super::parser::{TokenMap, parse};
use super::preprocessor::preprocess;
use super::tree::{Expr, FunctionTree, LocalVariable};
use crate::c::Static;
use crate::c::machine::LibraryFunction;
use crate::c::source::{Refusal, SourceFile, SourceNote, Span};
use crate::c::types::{Qualified, Record, Signature, Type};
use crate::language::{Text, quoted, tr};

type Checking<T> = Result<T, Refusal>;

/// All the files of a program, checked and linked.
#[derive(Default)]
pub struct Checked {
    pub records: Vec<Record>,
    pub statics: Vec<Static>,
    pub functions: Vec<CheckedFunction>,
    pub main: usize,
    pub warnings: Vec<SourceNote>,
}

#[derive(Default)]
pub struct CheckedFunction {
    pub name: String,
    pub tree: Option<FunctionTree>,
    first_use: Option<Span>,
    /// The program itself declares it, so it is not expected in a library.
    is_promised: bool,
}

#[derive(Clone)]
enum Symbol {
    Local(usize),
    Static(usize, Qualified),
    Function { index: usize, signature: Arc<Signature>, is_implicit: bool },
    Enumerator(i32),
    Typedef(Qualified),
}

#[derive(Default)]
struct Scope {
    symbols: HashMap<String, Symbol>,
    tags: HashMap<String, Type>,
    span: Span,
}

/// How far the program has got with one static variable.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Definition {
    Declared,
    Used,
    Defined,
    Initialised,
}

#[derive(Default)]
pub struct Checker<'a> {
    files: &'a [SourceFile],
    program: Checked,
    definitions: Vec<Definition>,
    /// These are the functions and variables that every file can reach.
    externals: HashMap<String, Symbol>,
    /// Each string literal is one static variable.
    literals: HashMap<Vec<u8>, usize>,
    spent_tokens: usize,
    /// The static variables that have an initializer take this many bytes.
    initialised_bytes: usize,
    tokens: TokenMap,
    scopes: Vec<Scope>,
    function: statements::FunctionState,
    /// These assignments give variable-length arrays their lengths, and must be run first.
    lengths: Vec<Expr>,
    is_in_prototype: bool,
    is_in_static_initializer: bool,
}

/// Evaluates the condition of an `#if`, in which every name has become a number.
pub fn is_true(files: &[SourceFile], at: &Token, condition: Vec<Token>) -> Option<bool> {
    let made = |text: &str| text.split(' ').map(|it| at.with(Kind::Word, it)).collect::<Vec<_>>();
    let tokens = [made("_Bool truth = ("), condition, made(") ;")].concat();
    let mut checker = Checker::new(files);
    checker.unit(&tokens).ok()?;
    Some(checker.program.statics.last()?.initial == [1])
}

impl<'a> Checker<'a> {
    pub fn new(files: &'a [SourceFile]) -> Self {
        let mut checker = Self { files, ..Self::default() };
        // The library finds `errno` as the first static variable.
        let span = Span { file: Span::STANDARD_FILE, ..Span::default() };
        let errno = checker.new_static("errno", &Type::INT, span, Definition::Defined);
        checker.externals.insert("errno".into(), Symbol::Static(errno, Type::INT.into()));
        checker
    }

    pub fn file(&mut self, index: u16, bytes: &[u8]) -> Checking<()> {
        let tokens = preprocess(self.files, index, bytes, &mut self.spent_tokens)?;
        self.unit(&tokens)
    }

    fn unit(&mut self, tokens: &[Token]) -> Checking<()> {
        let unit;
        (unit, self.tokens) = parse(tokens)?;
        self.scopes = vec![Scope::default()];
        let list = Symbol::Typedef(Type::CHAR.pointer().into());
        self.declare("__builtin_va_list", Span::default(), list)?;
        for declaration in &unit.0 {
            match &declaration.node {
                ExternalDeclaration::Declaration(it) => self.declaration(it)?,
                ExternalDeclaration::StaticAssert(it) => self.static_assert(it)?,
                ExternalDeclaration::FunctionDefinition(it) => self.function_definition(it)?,
            }
        }
        Ok(())
    }

    pub fn link(self) -> Checking<Checked> {
        let undefined = |span, name: &str| {
            let message = tr!(
                "{name} is declared, but never defined. If it is in another file, give that too.",
                name = quoted(name)
            );
            invalid(span, message)
        };
        for function in &self.program.functions {
            let Some(span) = function.first_use else { continue };
            if function.tree.is_some() || LibraryFunction::named(&function.name).is_some() {
                continue;
            }
            if function.is_promised {
                return undefined(span, &function.name);
            }
            let message = tr!(
                "{name} is defined neither in the program nor in the library of gridsmith's C machine.",
                name = quoted(&function.name)
            );
            return Err(Refusal::Unsupported(SourceNote { span, message }));
        }
        for (variable, definition) in self.program.statics.iter().zip(&self.definitions) {
            if *definition == Definition::Used {
                return undefined(variable.span, &variable.name);
            }
        }
        if let Some(&Symbol::Function { index, .. }) = self.externals.get("main")
            && self.program.functions[index].tree.is_some()
        {
            return Ok(Checked { main: index, ..self.program });
        }
        invalid(Span { line: 1, ..Span::default() }, tr!("The program has no function `main`."))
    }

    fn span<T>(&self, node: &Node<T>) -> Span {
        self.tokens.span(node.span)
    }

    /// The parser saw a name with accents or `$` in disguise, so the name comes from its token.
    fn name(&self, identifier: &Node<Identifier>) -> String {
        let token = self.tokens.near_start(identifier.span, 0);
        token.map(|it| it.text.to_string()).unwrap_or_default()
    }

    fn quote(&self, span: Span) -> String {
        span.quote(self.files)
    }

    fn type_name_of(&self, ty: &Type) -> String {
        quoted(&ty.name(&self.program.records))
    }

    fn warn(&mut self, span: Span, message: Text) {
        let note = SourceNote { span, message };
        let is_new = self.program.warnings.last() != Some(&note);
        if is_new && !span.is_standard() {
            self.program.warnings.push(note);
        }
    }

    fn lookup(&self, name: &str) -> Option<&Symbol> {
        self.scopes.iter().rev().find_map(|scope| scope.symbols.get(name))
    }

    fn scope(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("the file's scope is always there")
    }

    fn is_at_file_scope(&self) -> bool {
        self.scopes.len() == 1
    }

    fn in_scope<T>(&mut self, span: Span, work: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.push(Scope { span, ..Scope::default() });
        let result = work(self);
        self.scopes.pop();
        result
    }

    /// Adds a name that may stand only once in its scope.
    fn declare(&mut self, name: &str, span: Span, symbol: Symbol) -> Checking<()> {
        match self.scope().symbols.insert(name.into(), symbol) {
            Some(_) => Err(twice(name, span)),
            None => Ok(()),
        }
    }

    fn new_static(&mut self, name: &str, ty: &Type, span: Span, definition: Definition) -> usize {
        self.definitions.push(definition);
        self.program.statics.push(Static {
            name: name.into(),
            ty: ty.clone(),
            span,
            initial: Vec::new(),
            size: ty.size(&self.program.records).unwrap_or(0),
            is_read_only: false,
        });
        self.definitions.len() - 1
    }

    /// A variable with an empty name is hidden from the program and from the student.
    fn new_local(&mut self, name: &str, ty: Qualified, name_span: Span) -> usize {
        let scope = Span { end: self.scope().span.end, ..name_span };
        let locals = &mut self.function.tree.locals;
        locals.push(LocalVariable {
            name: name.into(),
            ty: ty.ty,
            is_const: ty.is_const,
            name_span,
            scope,
            is_addressed: false,
            is_used: name.is_empty(),
        });
        locals.len() - 1
    }

    fn size_of(&self, ty: &Type, span: Span) -> Checking<u32> {
        ty.size(&self.program.records).ok_or_else(|| self.unknown_size(ty, span))
    }

    fn unknown_size(&self, ty: &Type, span: Span) -> Refusal {
        let name = self.type_name_of(ty);
        Refusal::invalid(span, tr!("The size of {name} is not known here, or is too large.", name))
    }
}

fn twice(name: &str, span: Span) -> Refusal {
    Refusal::invalid(span, tr!("{name} is defined twice.", name = quoted(name)))
}
