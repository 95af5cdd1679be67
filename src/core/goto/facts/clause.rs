//! Picks the facts of a board out of a Prolog file.

use std::ops::Range;

use super::conditions::Conditions;
use super::lexer::{Kind, Lexer, Occurrences, Token};
use super::quirks::{Quirk, Quirks};
use super::vocabulary::{Vocabulary, WordSet};
use crate::core::diagnostic::Diagnostic;
use crate::core::goto::Xy;
use crate::core::limits::{MAX_CLAUSE_TOKENS, MAX_SIDE};
use crate::core::words::quoted;
use crate::language::tr;

#[derive(Debug, Clone, Copy)]
pub enum Fact {
    Size(usize, Vocabulary),
    Goto(Xy, WordSet),
}

/// What a file holds beside the facts.
pub struct Skipped {
    pub comments: Occurrences,
    pub clauses: Occurrences,
    pub quirks: Quirks,
}

/// Calls `found` with each ground top-level fact from byte `from` on, and the bytes that it covers.
pub fn scan(
    text: &str,
    from: usize,
    mut found: impl FnMut(Fact, Range<usize>),
) -> Result<Skipped, Diagnostic> {
    let mut lexer = Lexer::new(text, from);
    let (mut clauses, mut quirks) = (Occurrences::default(), Quirks::default());
    let mut conditions = Conditions::default();
    loop {
        let mut rest = &text.as_bytes()[lexer.at..];
        let is_on = conditions.is_on();
        while let Some((fact, after)) = plain_goto(rest).filter(|_| is_on) {
            found(fact, text.len() - rest.len()..text.len() - after.len());
            rest = after.trim_ascii_start();
        }
        lexer.at = text.len() - rest.len();
        let Some(first) = lexer.token()? else { break };
        if first.text == "end_of_file" && is_on && !text[lexer.at..].starts_with('(') {
            lexer.skip(".");
            if !text[lexer.at..].trim().is_empty() {
                clauses.add(first.start);
            }
            break;
        }
        conditions.follow(&lexer, first, &mut quirks);
        if !is_on {
            pass_clause(&mut lexer, first)?;
            clauses.add(first.start);
        } else if let Some(fact) = clause(&mut lexer, first, &mut quirks)? {
            found(fact, first.start..lexer.at);
        } else {
            clauses.add(first.start);
        }
        lexer.skip_layout()?;
    }
    Ok(Skipped { comments: lexer.comments, clauses, quirks })
}

/// Reads `goto(12,34,c).` without the lexer, since a large file holds a million of them. Anything
/// else returns `None` and is left to the lexer.
#[inline]
fn plain_goto(text: &[u8]) -> Option<(Fact, &[u8])> {
    let (x, text) = plain_number(text.strip_prefix(b"goto(")?)?;
    let (y, text) = plain_number(text)?;
    let length = text.iter().position(|byte| !byte.is_ascii_lowercase())?;
    let (word, text) = text.split_at(length);
    let after =
        text.strip_prefix(b").").filter(|it| it.first().is_none_or(u8::is_ascii_whitespace))?;
    Some((Fact::Goto(Xy { x, y }, WordSet::of(word)?), after))
}

/// Reads up to four digits, their comma, and the space that may follow it.
#[inline]
fn plain_number(text: &[u8]) -> Option<(usize, &[u8])> {
    let mut number = 0;
    for (length, &byte) in text.first_chunk::<5>()?.iter().enumerate() {
        if !byte.is_ascii_digit() {
            let rest = &text[length + 1..];
            let rest = rest.strip_prefix(b" ").unwrap_or(rest);
            return (byte == b',' && length > 0).then_some((number, rest));
        }
        number = number * 10 + usize::from(byte - b'0');
    }
    None
}

/// Reads the rest of the clause that starts with `first`, and returns it if it is a fact.
fn clause<'a>(
    lexer: &mut Lexer<'a>,
    mut first: Token<'a>,
    quirks: &mut Quirks,
) -> Result<Option<Fact>, Diagnostic> {
    // `user:goto(…)` is the same as `goto(…)`, since `user` is the default module.
    if first.text == "user"
        && let Some(mut after) = lexer.past(&[":"])
        && let Some(name) = after.token()?
    {
        (*lexer, first) = (after, name);
    }
    if let Some((term, after)) = Term::read(lexer, first) {
        let end = after.at;
        let mut after = after.past(&[":-", "true", "."]).map_or(after, |mut rule| {
            rule.at -= 1;
            rule
        });
        after.skip_layout()?;
        if after.skip(".") {
            *lexer = after;
            let fact = term.fact(lexer)?;
            if let Some(quirk) = fact.and_then(|_| term.quirk(first, lexer)) {
                quirks.add(quirk, first.start);
            }
            return Ok(fact);
        }
        if !after.token()?.is_some_and(is_neck) {
            let fact = quoted(&lexer.text[first.start..end]);
            let message = tr!("{fact} needs a full stop after it", fact);
            return Err(lexer.error("bad-prolog", first.start..end, message));
        }
    }
    skip_clause(lexer, first).map(|()| None)
}

/// Skips a clause that conditional loading has switched off.
fn pass_clause<'a>(lexer: &mut Lexer<'a>, mut last: Token<'a>) -> Result<(), Diagnostic> {
    while last.kind != Kind::FullStop
        && let Some(next) = lexer.token()?
    {
        last = next;
    }
    Ok(())
}

/// Skips a clause of the user's program, and fails if it would swallow a fact.
fn skip_clause<'a>(lexer: &mut Lexer<'a>, first: Token<'a>) -> Result<(), Diagnostic> {
    let (mut last, mut is_rule, mut is_ground) = (first, false, true);
    let mut tokens = 0;
    while last.kind != Kind::FullStop {
        tokens += 1;
        if tokens > MAX_CLAUSE_TOKENS {
            let limit = MAX_CLAUSE_TOKENS;
            let message = tr!("this clause passes the limit of {limit} words and signs", limit);
            return Err(lexer.error("too-large", first.range(), message));
        }
        is_rule |= is_neck(last);
        is_ground &= last.kind != Kind::Variable;
        let Some(token) = lexer.token()? else {
            let message = tr!("the file ends before this clause has its full stop");
            return Err(lexer.error("bad-prolog", first.range(), message));
        };
        let is_goal = is_rule && (last.kind == Kind::Signs || matches!(last.text, "," | ";" | "|"));
        // Examples are `other:size(2).` and `:- initialization size(2).`
        let is_operand = (last.kind == Kind::Signs && last.start > first.start || is_rule)
            && !lexer.text[last.start..token.start].contains('\n');
        if !is_goal
            && !is_operand
            && Term::read(lexer, token).is_some_and(|(_, mut after)| after.skip("."))
        {
            let message = tr!(
                "this text has no full stop, and would swallow the fact after it; a comment starts with `%`"
            );
            return Err(lexer.error("bad-prolog", first.start..last.range().end, message));
        }
        last = token;
    }
    if first.text == "goto" && is_ground && !is_rule {
        let range = first.start..lexer.at;
        let fact = quoted(&lexer.text[range.clone()]);
        let message = tr!("{fact} is not of the form `goto(X,Y,Direction).`", fact);
        return Err(lexer.error("bad-fact", range, message));
    }
    Ok(())
}

fn is_neck(token: Token<'_>) -> bool {
    token.kind == Kind::Signs
        && [":-", "?-", "-->", "=>"].iter().any(|neck| token.text.starts_with(neck))
}

/// `size/1`, `tamanho/1` or `goto/3`, with arguments of one token each.
#[derive(Clone, Copy)]
enum Term<'a> {
    Size(Vocabulary, Token<'a>),
    Goto([Token<'a>; 3]),
}

impl<'a> Term<'a> {
    /// Reads the term that starts with `name`, and returns it with a lexer placed after it.
    fn read(lexer: &Lexer<'a>, name: Token<'a>) -> Option<(Self, Lexer<'a>)> {
        let is = |word: &str| name.word().eq_ignore_ascii_case(word);
        let sized =
            [Vocabulary::Portuguese, Vocabulary::English].into_iter().find(|it| is(it.size_word()));
        if sized.is_none() && !is("goto") {
            return None;
        }
        let mut after = lexer.clone();
        after.token().ok()?.filter(|token| token.text == "(")?;
        let mut argument = |closer: &str| {
            let mut token = after.token().ok()??;
            if token.text == "-" {
                after.token().ok()?.filter(|number| number.kind == Kind::Number)?;
                token =
                    Token { kind: Kind::Number, text: &after.text[token.start..after.at], ..token };
            }
            (after.token().ok()??.text == closer).then_some(token)
        };
        let term = match sized {
            Some(vocabulary) => Self::Size(vocabulary, argument(")")?),
            None => Self::Goto([argument(",")?, argument(",")?, argument(")")?]),
        };
        Some((term, after))
    }

    /// Says why Prolog would not load this fact as meant. `after` is placed past its full stop.
    fn quirk(self, name: Token<'_>, after: &Lexer<'_>) -> Option<Quirk> {
        let is_atom = |token: Token<'_>| {
            !token.text.starts_with(['"', '`']) && !token.text.contains(char::is_uppercase)
        };
        if !is_atom(name) {
            Some(Quirk::Name)
        } else if !after.text[name.range().end..].starts_with('(') {
            Some(Quirk::Space)
        } else if matches!(self, Self::Goto([.., word]) if !is_atom(word)) {
            Some(Quirk::Direction)
        } else {
            (!after.is_before_layout()).then_some(Quirk::FullStop)
        }
    }

    /// Returns `None` for a term with variables, which belongs to a program.
    fn fact(self, lexer: &Lexer<'_>) -> Result<Option<Fact>, Diagnostic> {
        let is_variable = |token: Token<'_>| token.kind == Kind::Variable;
        let number = |token: Token<'_>| {
            token.text.parse::<usize>().map_err(|_| {
                let (word, limit) = (quoted(token.text), MAX_SIDE);
                let message =
                    tr!("{word} is not a whole number from 1 to the limit of {limit}", word, limit);
                lexer.error("bad-fact", token.range(), message)
            })
        };
        match self {
            Self::Size(_, side) if is_variable(side) => Ok(None),
            Self::Size(vocabulary, side) => Ok(Some(Fact::Size(number(side)?, vocabulary))),
            Self::Goto([x, y, word])
                if is_variable(x) || is_variable(y) || word.text.starts_with('_') =>
            {
                Ok(None)
            }
            Self::Goto([x, y, word]) => {
                if x.text.starts_with('-') || y.text.starts_with('-') {
                    let square = quoted(&format!("({},{})", x.text, y.text));
                    let message =
                        tr!("the square {square} is off the board, which starts at (1,1)", square);
                    return Err(lexer.error("off-board", x.start..y.range().end, message));
                }
                let xy = Xy { x: number(x)?, y: number(y)? };
                Ok(Some(Fact::Goto(xy, direction(word, lexer)?)))
            }
        }
    }
}

/// Reads the last argument of `goto/3`.
fn direction(token: Token<'_>, lexer: &Lexer<'_>) -> Result<WordSet, Diagnostic> {
    if token.kind == Kind::Variable {
        let message = tr!(
            "{word} starts with a capital, which makes it a variable in Prolog; \
             write the direction in lower case",
            word = quoted(token.text)
        );
        return Err(lexer.error("variable-direction", token.range(), message));
    }
    WordSet::of(token.word().to_ascii_lowercase().as_bytes()).ok_or_else(|| {
        let message = tr!(
            "{word} is no direction; use c, b, e, d or f with `tamanho`, \
             and up, down, left, right or final with `size`",
            word = quoted(token.text)
        );
        lexer.error("unknown-direction", token.range(), message)
    })
}
