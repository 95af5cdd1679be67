//! Turns the parser's complaint, a place and the tokens that it expected, into one sentence.

use std::collections::HashSet;

use super::headers;
use super::lexer::{Kind, Token};
use crate::c::source::Refusal;
use crate::language::{quoted, tr};

const STATEMENT_WORDS: &[&str] = &["return", "if", "else", "for", "while", "do", "switch", "break"];
/// A declaration can begin after these.
const BOUNDARIES: &[&str] = &[";", "{", "}", "(", ","];

pub fn stray(token: &Token) -> Refusal {
    let message = if token.text.starts_with(['"', '\'']) {
        tr!("This quote is not closed on its line.")
    } else {
        tr!("{character} is no part of C.", character = quoted(&token.text))
    };
    Refusal::invalid(token.span, message)
}

/// `at` is the index of the token at which the parser gave up.
pub fn syntax_error(tokens: &[Token], at: usize, expected: &HashSet<&str>) -> Refusal {
    let (read, unread) = tokens.split_at(at.min(tokens.len()));
    let Some(token) = unread.first() else {
        let message = if expected.contains("}") {
            tr!("The file ends while a brace is still open.")
        } else {
            tr!("The file ends in the middle of a declaration.")
        };
        return Refusal::invalid(read.last().map(|it| it.span).unwrap_or_default(), message);
    };
    misplaced(read, token)
        .or_else(|| function_head(read, unread))
        .or_else(|| unknown_type(read, unread))
        .or_else(|| missing_sign(read.last()?, token, expected))
        .unwrap_or_else(|| {
            let found = quoted(&token.text);
            Refusal::invalid(token.span, tr!("{found} was not expected here.", found))
        })
}

fn open_braces(tokens: &[Token]) -> isize {
    tokens.iter().map(|it| isize::from(it.is("{")) - isize::from(it.is("}"))).sum()
}

fn missing(sign: &str, after: &Token) -> Refusal {
    let message = tr!("A `{sign}` is missing after {after}.", sign, after = quoted(&after.text));
    Refusal::invalid(after.span, message)
}

fn misplaced(read: &[Token], token: &Token) -> Option<Refusal> {
    let before = read.last()?;
    if token.kind == Kind::Literal && before.is_any(&["L", "u", "U", "u8"]) {
        return Some(Refusal::unsupported(token.span, tr!("wide characters")));
    }
    if before.is("?") && token.is(":") {
        return Some(Refusal::unsupported(token.span, "`?:`"));
    }
    if before.is(";") && token.is("{") && open_braces(read) == 0 {
        let message = tr!("This `;` cuts a function off from its body. Remove it.");
        return Some(Refusal::invalid(before.span, message));
    }
    if !before.is_any(&[";", "}"]) || !token.is_any(STATEMENT_WORDS) {
        return None;
    }
    let message = if open_braces(read) == 0 {
        tr!(
            "{found} stands outside any function. There may be one brace too many before it.",
            found = quoted(&token.text)
        )
    } else if token.is("else") {
        tr!("This `else` has no `if` just before it.")
    } else {
        return None;
    };
    Some(Refusal::invalid(token.span, message))
}

/// Explains a function that begins where none can.
fn function_head(read: &[Token], unread: &[Token]) -> Option<Refusal> {
    let start = read.iter().rposition(|it| it.is_any(&[";", "{", "}"])).map_or(0, |it| it + 1);
    let [head @ .., name] = &read[start..][..read[start..].iter().rposition(|it| it.is("("))?]
    else {
        return None;
    };
    let has_type = head.last().is_some_and(|it| it.kind == Kind::Word || it.is("*"));
    let is_statement = head.iter().any(|it| it.is_any(STATEMENT_WORDS));
    if !unread[0].is("{") || !read.last()?.is(")") || !name.is_name() || !has_type || is_statement {
        return None;
    }
    Some(if open_braces(read) == 0 {
        missing(";", head.iter().rfind(|it| it.is(")"))?)
    } else if open_braces(read) + open_braces(unread) == 0 {
        Refusal::unsupported(name.span, tr!("a function inside another"))
    } else {
        let message =
            tr!("A function begins here, inside another. A brace may be missing before it.");
        Refusal::invalid(name.span, message)
    })
}

/// Finds a name that stands where a declaration has its type. The parser stops at it or after it.
fn unknown_type(read: &[Token], unread: &[Token]) -> Option<Refusal> {
    let is_type = |earlier: &[Token], name: &Token, next: &Token| {
        earlier.last().is_none_or(|it| it.is_any(BOUNDARIES))
            && name.is_name()
            && (next.is_name() || next.is("*"))
            && name.span.place() == next.span.place()
    };
    let name = match (read, unread) {
        ([earlier @ .., name], [next, ..]) if is_type(earlier, name, next) => name,
        (_, [name, next, ..]) if is_type(read, name, next) => name,
        _ => return None,
    };
    let message = tr!("{name} is not the name of a type.", name = quoted(&name.text));
    Some(headers::lacking(&name.text, name.span).unwrap_or(Refusal::invalid(name.span, message)))
}

fn missing_sign(before: &Token, token: &Token, expected: &HashSet<&str>) -> Option<Refusal> {
    let is_on_next_line = token.span.place() != before.span.place();
    let lacks_semicolon = match &*before.text {
        ";" | "{" => false,
        // The parser takes what follows a struct as more words of the same declaration.
        "}" => token.kind == Kind::Word,
        _ => {
            expected.contains(";") && (is_on_next_line || token.kind == Kind::Word || token.is("}"))
        }
    };
    if lacks_semicolon {
        return Some(missing(";", before));
    }
    if before.is_any(&["if", "for", "while", "switch"]) {
        return Some(missing("(", before));
    }
    if before.kind == Kind::Literal && token.is_name() && expected.contains(",") {
        return Some(missing(",", before));
    }
    let bracket = [")", "]"].into_iter().find(|it| expected.contains(it))?;
    (is_on_next_line || token.is_any(&[";", "{", ")"])).then(|| missing(bracket, before))
}
