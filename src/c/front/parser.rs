//! Hands tokens to the `lang-c` parser, and leads from its tree back to them.

use lang_c::ast::TranslationUnit;
use lang_c::driver::{Config, parse_preprocessed};

use super::lexer::{Kind, Token};
use super::nesting;
use super::syntax_errors::{stray, syntax_error};
use super::unsupported;
use crate::c::source::{Refusal, Span};

/// Leads from offsets in the text that was parsed back to the tokens.
#[derive(Default)]
pub struct TokenMap {
    tokens: Vec<Token>,
    offsets: Vec<usize>,
}

impl TokenMap {
    /// Returns the token that is `distance` after the first one of a node.
    pub fn near_start(&self, span: lang_c::span::Span, distance: isize) -> Option<&Token> {
        let first = self.offsets.partition_point(|&it| it < span.start);
        self.tokens.get(first.checked_add_signed(distance)?)
    }

    pub fn within(&self, span: lang_c::span::Span) -> &[Token] {
        let [first, after] =
            [span.start, span.end].map(|at| self.offsets.partition_point(|&it| it < at));
        self.tokens.get(first..after).unwrap_or_default()
    }

    pub fn last_span(&self, span: lang_c::span::Span) -> Span {
        self.within(span).last().map(|it| it.span).unwrap_or_default()
    }

    pub fn span(&self, span: lang_c::span::Span) -> Span {
        let first = self.near_start(span, 0).map(|it| it.span).unwrap_or_default();
        self.within(span).last().map_or(first, |last| first.to(last.span))
    }

    /// Returns whether an assignment in a condition has brackets of its own, which say that it is meant.
    pub fn is_doubly_bracketed(&self, left: lang_c::span::Span, right: lang_c::span::Span) -> bool {
        let whole = lang_c::span::Span::span(left.start, right.end);
        let is = |distance: isize, text: &str| {
            self.near_start(whole, distance).is_some_and(|it| it.is(text))
        };
        is(-1, "(") && !is(-2, "if") && !is(-2, "while")
    }
}

pub fn parse(tokens: &[Token]) -> Result<(TranslationUnit, TokenMap), Refusal> {
    let mut map = TokenMap { tokens: with_implied_tokens(tokens), offsets: Vec::new() };
    nesting::check(&map.tokens)?;
    let mut text = String::new();
    for token in &map.tokens {
        map.offsets.push(text.len());
        match token.kind {
            Kind::Stray => return Err(stray(token)),
            // The checker reads literals from the tokens, as the parser knows too few escapes.
            Kind::Literal if token.text.starts_with('"') => text.push_str("\"\""),
            Kind::Literal => text.push_str("'c'"),
            _ if token.is("#") || token.is("##") => return Err(stray(token)),
            _ if token.is("_Generic") => {
                return unsupported(token.span, "`_Generic`");
            }
            _ if token.text.is_ascii() && !token.text.contains('$') => text.push_str(&token.text),
            _ => text.extend(token.text.bytes().map(|byte| format!("_{byte:x}"))),
        }
        text.push(' ');
    }
    match parse_preprocessed(&Config::with_gcc(), text) {
        Ok(parse) => Ok((parse.unit, map)),
        Err(error) => {
            // The offset lies inside a token, or just after one that was a whole word.
            let at = map.offsets.partition_point(|&it| it <= error.offset).saturating_sub(1);
            let is_at_end = error.offset >= error.source.len();
            Err(syntax_error(&map.tokens, at + usize::from(is_at_end), &error.expected))
        }
    }
}

/// Adds what gcc lets a student leave out: the `int` of `main()`, and the `;` between a label and a
/// declaration or a closing brace.
fn with_implied_tokens(tokens: &[Token]) -> Vec<Token> {
    let mut result: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut depth = 0;
    let mut is_in_case = false;
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).map_or("", |it| &it.text);
        let begins = result.last().is_none_or(|it| it.is(";") || it.is("}") || it.is("static"));
        let is_before_pointer = tokens.get(index + 2).is_some_and(|it| it.is("*"));
        if depth == 0 && begins && next == "(" && !is_before_pointer && token.is_name() {
            result.push(token.with(Kind::Word, "int"));
        }
        depth += i32::from(token.is("{")) - i32::from(token.is("}"));
        let follows_name = matches!(&tokens[..index], [.., end, name]
            if end.is_any(&[";", "{", "}"]) && name.is_name());
        let ends_label = token.is(":") && (is_in_case || follows_name || next == "}");
        is_in_case = token.is("case")
            || token.is("default")
            || (is_in_case && !token.is(":") && !token.is("?"));
        result.push(token.clone());
        if ends_label {
            result.push(token.with(Kind::Punctuator, ";"));
        }
    }
    result
}
