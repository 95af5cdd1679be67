//! The types of C, with the sizes of x86-64 Linux on every system.

use std::sync::Arc;

/// A number as the machine holds it. `long long` is `long`, and a pointer is a `U64`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scalar {
    Bool,
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

impl Scalar {
    pub fn size(self) -> u32 {
        match self {
            Self::Bool | Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
        }
    }

    pub fn is_float(self) -> bool {
        self >= Self::F32
    }

    /// Returns the type in which C computes with this one. Of two such types the greater wins.
    pub fn promoted(self) -> Self {
        self.max(Self::I32)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::I8 => "char",
            Self::U8 => "unsigned char",
            Self::I16 => "short",
            Self::U16 => "unsigned short",
            Self::I32 => "int",
            Self::U32 => "unsigned",
            Self::I64 => "long",
            Self::U64 => "unsigned long",
            Self::F32 => "float",
            Self::F64 => "double",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type {
    Void,
    Number(Scalar),
    Pointer(Arc<Qualified>),
    Array(Arc<Type>, Length),
    /// A struct or a union, by its index among the program's records.
    Record(usize),
    Function(Arc<Signature>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Qualified {
    pub ty: Type,
    pub is_const: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Fixed(u32),
    Unknown,
    /// The hidden local variable with this index holds the length.
    Variable(usize),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Signature {
    pub returns: Type,
    /// This is `None` for `f()`, which says nothing of the parameters.
    pub parameters: Option<Vec<Type>>,
    pub is_variadic: bool,
}

/// A struct or a union.
#[derive(Debug, Clone, Default)]
pub struct Record {
    /// This is `struct node`, or the first `typedef` name of a struct without a tag.
    pub name: String,
    pub is_union: bool,
    pub is_complete: bool,
    pub fields: Vec<Field>,
    pub size: u32,
    pub alignment: u32,
    /// This counts the levels of structs and arrays within it.
    pub depth: usize,
}

#[derive(Debug, Clone)]
pub struct Field {
    /// This is empty for a struct or union whose own fields belong to the outer one.
    pub name: String,
    pub ty: Type,
    pub is_const: bool,
    pub offset: u32,
}

impl Type {
    pub const CHAR: Self = Self::Number(Scalar::I8);
    pub const INT: Self = Self::Number(Scalar::I32);
    pub const LONG: Self = Self::Number(Scalar::I64);
    pub const SIZE: Self = Self::Number(Scalar::U64);

    pub fn pointer(self) -> Self {
        Qualified { ty: self, is_const: false }.pointer()
    }

    /// Returns how a number or a pointer is held.
    pub fn scalar(&self) -> Option<Scalar> {
        match self {
            Self::Number(scalar) => Some(*scalar),
            Self::Pointer(_) => Some(Scalar::U64),
            _ => None,
        }
    }

    pub fn is_integer(&self) -> bool {
        matches!(self, Self::Number(scalar) if !scalar.is_float())
    }

    /// Returns the type that a pointer points to.
    pub fn target(&self) -> Option<&Self> {
        match self {
            Self::Pointer(target) => Some(&target.ty),
            _ => None,
        }
    }

    /// Returns `None` if the size is unknown, is known only in a run, or is over 2 GB.
    pub fn size(&self, records: &[Record]) -> Option<u32> {
        match self {
            Self::Array(item, Length::Fixed(length)) => {
                item.size(records)?.checked_mul(*length).filter(|&size| size < 1 << 31)
            }
            Self::Record(index) => records[*index].is_complete.then_some(records[*index].size),
            _ => self.scalar().map(Scalar::size),
        }
    }

    pub fn alignment(&self, records: &[Record]) -> u32 {
        match self {
            Self::Array(item, _) => item.alignment(records),
            Self::Record(index) => records[*index].alignment.max(1),
            _ => self.scalar().map_or(1, Scalar::size),
        }
    }

    /// Counts the levels of structs and arrays that a value of this type holds.
    pub fn nesting(&self, records: &[Record]) -> usize {
        match self {
            Self::Array(item, _) => 1 + item.nesting(records),
            Self::Record(index) => records[*index].depth,
            _ => 0,
        }
    }

    /// Counts the pointers, arrays and functions that the type is made of.
    pub fn depth(&self) -> usize {
        match self {
            Self::Pointer(target) => 1 + target.ty.depth(),
            Self::Array(item, _) => 1 + item.depth(),
            Self::Function(it) => {
                let parameters = it.parameters.iter().flatten().map(Self::depth);
                1 + it.returns.depth() + parameters.sum::<usize>()
            }
            _ => 0,
        }
    }

    /// Returns whether both may describe one thing. `const` and unknown parts make no difference.
    pub fn is_compatible(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Pointer(one), Self::Pointer(other)) => one.ty.is_compatible(&other.ty),
            (Self::Array(_, Length::Fixed(one)), Self::Array(_, Length::Fixed(other)))
                if one != other =>
            {
                false
            }
            (Self::Array(one, _), Self::Array(other, _)) => one.is_compatible(other),
            (Self::Function(one), Self::Function(other)) => {
                let lists = one.parameters.as_ref().zip(other.parameters.as_ref());
                one.returns.is_compatible(&other.returns)
                    && lists.is_none_or(|(ones, others)| {
                        ones.len() == others.len()
                            && ones.iter().zip(others).all(|(one, other)| one.is_compatible(other))
                    })
            }
            _ => self == other,
        }
    }

    /// Spells the type much as C does.
    pub fn name(&self, records: &[Record]) -> String {
        match self {
            Self::Void => "void".into(),
            Self::Number(scalar) => scalar.name().into(),
            Self::Pointer(target) => format!("{} *", target.ty.name(records)).replace("* *", "**"),
            Self::Array(item, _) => format!("{}[]", item.name(records)),
            Self::Record(index) => records[*index].name.clone(),
            Self::Function(signature) => format!("{}()", signature.returns.name(records)),
        }
    }
}

impl Qualified {
    pub fn pointer(self) -> Type {
        Type::Pointer(Arc::new(self))
    }
}

impl From<Type> for Qualified {
    fn from(ty: Type) -> Self {
        Self { ty, is_const: false }
    }
}
