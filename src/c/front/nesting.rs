//! Refuses source that would overflow gridsmith's own stack, or keep the parser busy for long.
//!
//! The parser has no limits of its own, so the depth of its tree is estimated from the tokens.

use super::lexer::{Kind, Token};
use crate::c::limits::{MOST_NESTING, MOST_TOKENS};
use crate::c::source::Refusal;

/// The parser and the checker recurse about this many times as deep for a bracket as for an
/// operator.
const BRACKET_WEIGHT: usize = 4;
/// The parser reads a type in parentheses up to this often, and so a type within it that often again.
const ATTEMPTS: usize = 3;
const MOST_WORK: usize = 4 * MOST_TOKENS;

/// What has been seen inside one pair of brackets.
#[derive(Default)]
struct Level {
    /// This counts the operators, keywords and brackets of the current statement or argument.
    chain: usize,
    /// A comma does not end this much of the chain, which reaches to the last `if`, loop or `?`.
    held: usize,
    /// This is the depth of the deepest brackets within the chain.
    inner: usize,
    deepest: usize,
    /// This many `do`s still wait for their `while`.
    open_dos: usize,
    is_in_parentheses: bool,
    /// This counts the brackets around it that may be part of a type in parentheses.
    types: u32,
}

pub fn check(tokens: &[Token]) -> Result<(), Refusal> {
    let mut outer: Vec<Level> = Vec::new();
    let mut level = Level::default();
    let mut depth_around = 0;
    let mut work = 0usize;
    for (index, token) in tokens.iter().enumerate() {
        match &*token.text {
            "(" | "[" | "{" => {
                level.chain += 1;
                depth_around += level.chain + BRACKET_WEIGHT;
                let is_type = level.is_in_parentheses && may_open_type(&tokens[..=index]);
                let inside = Level {
                    is_in_parentheses: level.is_in_parentheses || token.is("("),
                    types: level.types + u32::from(is_type),
                    ..Level::default()
                };
                outer.push(std::mem::replace(&mut level, inside));
            }
            ")" | "]" | "}" => {
                let deepest = level.deepest + BRACKET_WEIGHT;
                level = outer.pop().unwrap_or_default();
                depth_around = depth_around.saturating_sub(level.chain + BRACKET_WEIGHT);
                level.inner = level.inner.max(deepest);
            }
            "if" | "for" | "while" | "switch" => level.held = level.chain + 1,
            "do" | "?" | ":" => {
                level.chain += 1;
                level.held = level.chain;
                level.open_dos += usize::from(token.is("do"));
            }
            "sizeof" | "__extension__" => level.chain += 1,
            "," => level = Level { chain: level.held, inner: 0, ..level },
            ";" => {}
            _ => level.chain += usize::from(token.kind == Kind::Punctuator),
        }
        level.deepest = level.deepest.max(level.chain + level.inner);
        // Each level of the tree may copy all that is below it.
        let copies = 1 + depth_around / BRACKET_WEIGHT;
        work = work.saturating_add(ATTEMPTS.saturating_pow(level.types).saturating_mul(copies));
        if depth_around + level.deepest > MOST_NESTING * BRACKET_WEIGHT || work > MOST_WORK {
            return Err(super::too_deep(token.span));
        }
        match tokens.get(index + 1) {
            Some(next) if !token.is_any(&[";", "}"]) || (token.is("}") && is_operator(next)) => {}
            Some(next) if next.is("else") || (next.is("while") && level.open_dos > 0) => {
                level.open_dos -= usize::from(next.is("while"));
                level.chain = level.held;
            }
            _ => level = Level { chain: 0, held: 0, inner: 0, open_dos: 0, ..level },
        }
    }
    Ok(())
}

/// After a closing brace, an operator shows that an expression goes on.
fn is_operator(token: &Token) -> bool {
    token.kind == Kind::Punctuator && !token.is("{")
}

/// Returns whether the last token, an opening bracket, could belong to a type.
fn may_open_type(tokens: &[Token]) -> bool {
    match tokens {
        [.., before, bracket] if bracket.is("(") => {
            before.is("typeof") || before.text.starts_with('_')
        }
        [.., before, bracket] if bracket.is("{") => before.kind == Kind::Word,
        _ => true,
    }
}
