//! Numbers, characters and strings as they are written in the source.

use lang_c::ast::{self, Constant, FloatBase, FloatFormat, IntegerBase, IntegerSize};
use lang_c::span::Node;

use super::super::invalid;
use super::super::lexer::unescape;
use super::super::tree::Expr;
use super::{Checker, Checking, Definition};
use crate::c::arithmetic::{self, Word};
use crate::c::numbers;
use crate::c::source::{Refusal, Span};
use crate::c::types::{Length, Scalar, Type};
use crate::language::tr;

impl Checker<'_> {
    pub(super) fn constant(&self, node: &Node<Constant>) -> Checking<Expr> {
        let span = self.span(node);
        let refusal = || Refusal::unsupported(span, self.quote(span));
        let (word, scalar) = match &node.node {
            Constant::Integer(it) => integer_constant(it).ok_or_else(refusal)?,
            Constant::Float(it) => {
                let scalar = match it.suffix.format {
                    FloatFormat::Float if !it.suffix.imaginary => Scalar::F32,
                    FloatFormat::Double if !it.suffix.imaginary => Scalar::F64,
                    _ => return Err(refusal()),
                };
                let prefix = if it.base == FloatBase::Hexadecimal { "0x" } else { "" };
                let (number, _) = numbers::float(format!("{prefix}{}", it.number).as_bytes());
                (arithmetic::float(scalar, number), scalar)
            }
            Constant::Character(_) => {
                let token = self.tokens.near_start(node.span, 0).ok_or_else(refusal)?;
                let word = match unescape(&token.text)[..] {
                    [] => return invalid(span, tr!("There is no character between these quotes.")),
                    [byte] => byte as i8 as Word,
                    ref bytes => bytes.iter().fold(0, |sum, &byte| sum << 8 | Word::from(byte)),
                };
                (arithmetic::wrap(Scalar::I32, word), Scalar::I32)
            }
        };
        Ok(Expr::constant(word, Type::Number(scalar), span))
    }

    /// Returns the bytes of adjacent string literals, with the final 0.
    pub(super) fn string_bytes(&self, span: lang_c::span::Span) -> Vec<u8> {
        let literals = self.tokens.within(span).iter().filter(|it| it.text.starts_with('"'));
        literals.flat_map(|it| unescape(&it.text)).chain([0]).collect()
    }

    pub(super) fn string(&mut self, bytes: Vec<u8>, span: Span) -> Expr {
        let ty = Type::Array(Type::CHAR.into(), Length::Fixed(bytes.len() as u32));
        // gcc keeps equal literals once, and a program may compare their addresses.
        let known = self.literals.get(&bytes).copied();
        let index =
            known.unwrap_or_else(|| self.new_static("", &ty, span, Definition::Initialised));
        self.literals.insert(bytes.clone(), index);
        self.program.statics[index].initial = bytes;
        self.program.statics[index].is_read_only = true;
        Expr::of_static(index, ty.into(), span)
    }
}

/// A constant has the first type that it fits. Only a decimal one never becomes unsigned by itself.
fn integer_constant(constant: &ast::Integer) -> Option<(Word, Scalar)> {
    let radix = match constant.base {
        IntegerBase::Binary => 2,
        IntegerBase::Octal => 8,
        IntegerBase::Decimal => 10,
        IntegerBase::Hexadecimal => 16,
    };
    // The parser leaves no digit in an octal `0`.
    let word = Word::from_str_radix(&format!("0{}", constant.number), radix).ok()?;
    let suffix = &constant.suffix;
    let is_short = suffix.size == IntegerSize::Int;
    let scalar = match word {
        _ if suffix.imaginary => return None,
        ..=0x7FFF_FFFF if is_short && !suffix.unsigned => Scalar::I32,
        ..=0xFFFF_FFFF if is_short && (suffix.unsigned || radix != 10) => Scalar::U32,
        ..=0x7FFF_FFFF_FFFF_FFFF if !suffix.unsigned => Scalar::I64,
        _ => Scalar::U64,
    };
    Some((word, scalar))
}
