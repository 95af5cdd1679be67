//! Hands tokens to the `lang-c` parser, and turns its complaint into one sentence.

use std::collections::HashSet;

use lang_c::ast::TranslationUnit;
use lang_c::driver::{Config, parse_preprocessed};

use super::lexer::{Kind, Token};
use crate::c::limits::MOST_NESTING;
use crate::c::source::{Refusal, Span};
use crate::language::{quoted, tr};

/// The parser and the checker recurse about this many times as deep for a bracket as for an
/// operator.
const BRACKET_WEIGHT: usize = 4;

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
    check_nesting(tokens)?;
    let mut map = TokenMap { tokens: with_implied_tokens(tokens), offsets: Vec::new() };
    let mut text = String::new();
    for token in &map.tokens {
        map.offsets.push(text.len());
        match token.kind {
            Kind::Stray => return Err(stray(token)),
            // The checker reads literals from the tokens, as the parser knows too few escapes.
            Kind::Literal if token.text.starts_with('"') => text.push_str("\"\""),
            Kind::Literal => text.push_str("'c'"),
            _ if token.is("#") || token.is("##") => return Err(stray(token)),
            _ if token.text.is_ascii() => text.push_str(&token.text),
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

fn stray(token: &Token) -> Refusal {
    let message = if token.is("\"") || token.is("'") {
        tr!("This quote is not closed on its line.")
    } else {
        tr!("{character} is no part of C.", character = quoted(&token.text))
    };
    Refusal::invalid(token.span, message)
}

fn syntax_error(tokens: &[Token], at: usize, expected: &HashSet<&str>) -> Refusal {
    let before = tokens[..at].last();
    let Some(token) = tokens.get(at) else {
        let message = if expected.contains("}") {
            tr!("The file ends while a brace is still open.")
        } else {
            tr!("The file ends in the middle of a declaration.")
        };
        return Refusal::invalid(before.map(|it| it.span).unwrap_or_default(), message);
    };
    let found = quoted(&token.text);
    let unexpected = Refusal::invalid(token.span, tr!("{found} was not expected here.", found));
    let Some(before) = before else { return unexpected };
    let after = quoted(&before.text);
    let missing = |sign| {
        Refusal::invalid(before.span, tr!("A `{sign}` is missing after {after}.", sign, after))
    };
    let is_on_next_line = token.span.place() != before.span.place();
    let is_name = |it: &Token| it.kind == Kind::Word && !is_keyword(&it.text);
    let begins = at < 2 || [";", "{", "}", "(", ","].contains(&&*tokens[at - 2].text);
    if token.kind == Kind::Literal && ["L", "u", "U", "u8"].contains(&&*before.text) {
        Refusal::unsupported(token.span, tr!("wide characters"))
    } else if is_name(before) && is_name(token) && begins && !is_on_next_line {
        Refusal::invalid(before.span, tr!("{name} is not the name of a type.", name = after))
    } else if is_name(token)
        && tokens.get(at + 1).is_some_and(|it| is_name(it) || it.is("*"))
        && [";", "{", "}", "(", ","].contains(&&*before.text)
    {
        Refusal::invalid(token.span, tr!("{name} is not the name of a type.", name = found))
    } else if expected.contains(";")
        && (is_on_next_line || token.kind == Kind::Word || token.is("}"))
    {
        missing(";")
    } else if let Some(sign) = [")", "]"].into_iter().find(|it| expected.contains(it))
        && (is_on_next_line || [";", "{", ")"].contains(&&*token.text))
    {
        missing(sign)
    } else {
        unexpected
    }
}

fn is_keyword(word: &str) -> bool {
    const KEYWORDS: &str = "auto break case char const continue default do double else enum extern \
        float for goto if inline int long register restrict return short signed sizeof static struct \
        switch typedef union unsigned void volatile while";
    word.starts_with('_') || KEYWORDS.split(' ').any(|it| it == word)
}

/// Adds what gcc lets a student leave out: the `int` of `main()`, and the `;` between a `case` and
/// a declaration or a closing brace.
fn with_implied_tokens(tokens: &[Token]) -> Vec<Token> {
    let mut result: Vec<Token> = Vec::with_capacity(tokens.len());
    let mut depth = 0;
    let mut is_in_case = false;
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).map_or("", |it| &it.text);
        let begins = result.last().is_none_or(|it| it.is(";") || it.is("}") || it.is("static"));
        if depth == 0
            && begins
            && token.kind == Kind::Word
            && next == "("
            && !is_keyword(&token.text)
        {
            let is_type = tokens.get(index + 2).is_some_and(|it| it.is("*"));
            result.extend((!is_type).then(|| token.with(Kind::Word, "int")));
        }
        depth += i32::from(token.is("{")) - i32::from(token.is("}"));
        let ends_label = token.is(":") && (is_in_case || next == "}");
        is_in_case = token.is("case")
            || token.is("default")
            || (is_in_case && !token.is(":") && !token.is("?"));
        let semicolon = ends_label.then(|| token.with(Kind::Punctuator, ";"));
        result.push(token.clone());
        result.extend(semicolon);
    }
    result
}

/// Refuses source whose tree would be deep enough to overflow gridsmith's own stack.
fn check_nesting(tokens: &[Token]) -> Result<(), Refusal> {
    /// What has been seen inside one pair of brackets.
    #[derive(Default)]
    struct Level {
        /// The operators and keywords of the current statement or argument.
        chain: usize,
        /// The depth of the deepest brackets within that.
        inner: usize,
        deepest: usize,
    }
    let mut outer: Vec<Level> = Vec::new();
    let mut level = Level::default();
    let mut around = 0;
    for (index, token) in tokens.iter().enumerate() {
        let goes_on = tokens.get(index + 1).is_some_and(|it| it.is("else"));
        match &*token.text {
            "(" | "[" | "{" => {
                level.chain += 1;
                around += level.chain + BRACKET_WEIGHT;
                outer.push(std::mem::take(&mut level));
            }
            ")" | "]" | "}" => {
                let deepest = level.deepest + BRACKET_WEIGHT;
                level = outer.pop().unwrap_or_default();
                around = around.saturating_sub(level.chain + BRACKET_WEIGHT);
                level.inner = level.inner.max(deepest);
            }
            "do" | "sizeof" => level.chain += 1,
            ";" | "," => {}
            _ => level.chain += usize::from(token.kind == Kind::Punctuator),
        }
        level.deepest = level.deepest.max(level.chain + level.inner);
        if around + level.deepest > MOST_NESTING * BRACKET_WEIGHT {
            return Err(super::too_deep(token.span));
        }
        if [";", ",", "}"].contains(&&*token.text) && !goes_on {
            level = Level { deepest: level.deepest, ..Level::default() };
        }
    }
    Ok(())
}
