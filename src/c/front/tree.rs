//! A function after checking: every name is resolved, every conversion is written out, and loops
//! have become jumps.

use crate::c::address;
use crate::c::arithmetic::{self, Operator, Word};
use crate::c::source::Span;
use crate::c::types::{Qualified, Scalar, Type};

#[derive(Debug, Clone)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Type,
    pub span: Span,
}

/// `Local`, `Deref` and `Member` are places. All the others are values.
#[derive(Debug, Clone)]
pub enum ExprKind {
    Local(usize),
    Deref(Box<Expr>),
    /// The place at this offset within another place, or within a struct's value.
    Member(Box<Expr>, u32),
    Constant(Word),
    Read(Box<Expr>),
    Address(Box<Expr>),
    Index(Box<Indexing>),
    Convert(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    /// The condition, and the two values. `&&` and `||` are written this way too.
    Choose(Box<[Expr; 3]>),
    /// The place and the value.
    Assign(Box<[Expr; 2]>),
    /// Assigns a value that is computed from `Current`, as `+=` and `++` do.
    Update {
        parts: Box<[Expr; 2]>,
        gives_old_value: bool,
    },
    Current,
    /// This part has been evaluated ahead of its turn, into a register.
    Computed(crate::c::program::Register),
    /// Fills a place with zeros.
    Clear(Box<Expr>),
    Sequence(Vec<Expr>),
    /// The first is the function's address, and the others are its arguments.
    Call(Vec<Expr>),
}

#[derive(Debug, Clone)]
pub struct Indexing {
    pub base: Expr,
    pub index: Expr,
    pub stride: Expr,
    pub length: Option<Expr>,
}

pub type Label = usize;

#[derive(Debug)]
pub enum Stmt {
    Evaluate(Expr),
    /// Jumps if the condition is `when`.
    Branch {
        condition: Expr,
        when: bool,
        to: Label,
    },
    Jump(Label),
    Label(Label),
    Declare {
        local: usize,
        size: Option<Expr>,
    },
    Return(Option<Expr>),
    /// The statements up to the next `Step` or `Label` are one step. With `None` they are no step.
    Step(Option<Span>),
}

#[derive(Debug, Clone)]
pub struct LocalVariable {
    pub name: String,
    pub ty: Type,
    pub name_span: Span,
    pub scope: Span,
    pub is_const: bool,
    pub is_addressed: bool,
    pub is_used: bool,
}

#[derive(Debug, Default)]
pub struct FunctionTree {
    pub name_span: Span,
    /// The parameters are the first of these.
    pub locals: Vec<LocalVariable>,
    pub parameters: usize,
    /// This local gets the address of the arguments after the parameters.
    pub variable_arguments: Option<usize>,
    pub returns_value: bool,
    pub statements: Vec<Stmt>,
    pub labels: usize,
    /// Each loop has its head, and the labels at its start and after its end.
    pub loops: Vec<(Span, Label, Label)>,
    pub switches: Vec<(Label, Label)>,
}

impl Expr {
    pub fn new(kind: ExprKind, ty: Type, span: Span) -> Self {
        Self { kind, ty, span }
    }

    pub fn constant(word: Word, ty: Type, span: Span) -> Self {
        Self::new(ExprKind::Constant(word), ty, span)
    }

    pub fn of_static(index: usize, ty: Qualified, span: Span) -> Self {
        let address = Self::constant(address::of_static(index), ty.clone().pointer(), span);
        Self::new(ExprKind::Deref(address.into()), ty.ty, span)
    }

    /// Reads what a place holds.
    pub fn read(self) -> Self {
        let (ty, span) = (self.ty.clone(), self.span);
        Self::new(ExprKind::Read(self.into()), ty, span)
    }

    pub fn as_constant(&self) -> Option<Word> {
        match self.kind {
            ExprKind::Constant(word) => Some(word),
            _ => None,
        }
    }

    pub fn is_place(&self) -> bool {
        match &self.kind {
            ExprKind::Member(whole, _) => whole.is_place(),
            kind => matches!(kind, ExprKind::Local(_) | ExprKind::Deref(_)),
        }
    }

    /// Drops the check of a place's index, since the address just past an array's end is a legal one.
    /// In `&rows[n][0]`, that holds for the row too.
    pub fn allow_one_past_end(&mut self) {
        if let ExprKind::Deref(pointer) = &mut self.kind
            && let ExprKind::Index(indexing) = &mut pointer.kind
        {
            indexing.length = None;
            if indexing.index.as_constant() == Some(0)
                && let ExprKind::Address(row) = &mut indexing.base.kind
            {
                row.allow_one_past_end();
            }
        }
    }

    /// Returns the address of a place, if it is known before the run.
    pub fn constant_address(&self) -> Option<Word> {
        match &self.kind {
            ExprKind::Deref(pointer) => pointer.as_constant(),
            ExprKind::Member(whole, offset) => {
                Some(whole.constant_address()?.wrapping_add(Word::from(*offset)))
            }
            _ => None,
        }
    }

    /// Structs and arrays are handled by their addresses.
    pub fn scalar(&self) -> Scalar {
        self.ty.scalar().unwrap_or(Scalar::U64)
    }

    pub fn converted(self, ty: Type) -> Self {
        let span = self.span;
        match (self.as_constant(), ty.scalar()) {
            _ if self.ty == ty => self,
            (Some(word), Some(to)) => {
                Self::constant(arithmetic::convert(self.scalar(), to, word), ty, span)
            }
            _ => Self::new(ExprKind::Convert(self.into()), ty, span),
        }
    }

    /// Applies an operator to operands that have already been converted.
    pub fn binary(operator: Operator, left: Self, right: Self, span: Span) -> Self {
        let ty = if matches!(operator, Operator::Compare(_)) { Type::INT } else { left.ty.clone() };
        let words = left.as_constant().zip(right.as_constant());
        match words.and_then(|(one, other)| arithmetic::apply(operator, left.scalar(), one, other))
        {
            Some(word) => Self::constant(word, ty, span),
            None => Self::new(ExprKind::Binary(operator, [left, right].into()), ty, span),
        }
    }

    /// `condition` is a whole number or a pointer.
    pub fn choose(condition: Self, then: Self, otherwise: Self, span: Span) -> Self {
        let ty = then.ty.clone();
        match condition.as_constant() {
            Some(word) => Self { span, ..if word == 0 { otherwise } else { then } },
            None => Self::new(ExprKind::Choose([condition, then, otherwise].into()), ty, span),
        }
    }

    pub fn assign(place: Self, value: Self, span: Span) -> Self {
        let ty = place.ty.clone();
        Self::new(ExprKind::Assign([place, value].into()), ty, span)
    }

    /// Evaluates `first` for its effects, and then this.
    pub fn after(self, mut first: Vec<Self>) -> Self {
        if first.is_empty() {
            return self;
        }
        let ty = self.ty.clone();
        let span = self.span;
        first.push(self);
        Self::new(ExprKind::Sequence(first), ty, span)
    }
}
