//! Defines and expands macros.

use std::collections::HashMap;
use std::rc::Rc;

use super::lexer::{self, Kind, Token};
use super::{invalid, unsupported};
use crate::c::limits::{MOST_NESTING, MOST_PARTS, MOST_TOKENS};
use crate::c::source::{Refusal, SourceFile, Span};
use crate::language::{quoted, tr};

struct Macro {
    /// This is `None` for a macro that is used without parentheses.
    parameters: Option<Vec<Rc<str>>>,
    is_variadic: bool,
    body: Vec<Token>,
}

pub struct Macros<'a> {
    files: &'a [SourceFile],
    table: HashMap<Rc<str>, Rc<Macro>>,
    /// This counts the work done, so that a macro that doubles itself is stopped early.
    spent: &'a mut usize,
}

impl<'a> Macros<'a> {
    pub fn new(files: &'a [SourceFile], spent: &'a mut usize) -> Self {
        Self { files, table: HashMap::new(), spent }
    }

    pub fn is_defined(&self, name: &str) -> bool {
        self.table.contains_key(name)
    }

    pub fn undefine(&mut self, name: &str) {
        self.table.remove(name);
    }

    /// `rest` is what follows the macro's name.
    pub fn define(&mut self, name: &Token, mut rest: &[Token]) -> Result<(), Refusal> {
        let mut parameters = None;
        let mut is_variadic = false;
        if rest.first().is_some_and(|it| it.is("(") && !it.follows_space) {
            let unclosed = || Refusal::invalid(name.span, tr!("A `)` is missing on this line."));
            let close = rest.iter().position(|it| it.is(")")).ok_or_else(unclosed)?;
            if close > 2 * MOST_PARTS {
                return Err(super::too_large(name.span));
            }
            let lists = rest[1..close].split(|it| it.is(",")).filter_map(<[Token]>::first);
            let name =
                |it: &Token| if it.is("...") { "__VA_ARGS__".into() } else { it.text.clone() };
            parameters = Some(lists.map(name).collect());
            is_variadic = rest[close - 1].is("...");
            rest = &rest[close + 1..];
        }
        let body = rest.to_vec();
        self.table.insert(name.text.clone(), Rc::new(Macro { parameters, is_variadic, body }));
        Ok(())
    }

    pub fn spend(&mut self, tokens: usize, span: Span) -> Result<(), Refusal> {
        *self.spent += tokens;
        if *self.spent > MOST_TOKENS {
            let feature = tr!("a program that grows to over {most} tokens", most = MOST_TOKENS);
            return unsupported(span, feature);
        }
        Ok(())
    }

    pub fn expand(&mut self, mut waiting: Vec<Token>, depth: usize) -> Result<Vec<Token>, Refusal> {
        let mut done = Vec::new();
        waiting.reverse();
        while let Some(token) = waiting.pop() {
            self.spend(1, token.span)?;
            let is_called = waiting.last().is_some_and(|it| it.is("("));
            let found = self.table.get(&token.text).filter(|it| {
                (it.parameters.is_none() || is_called) && !token.hidden.contains(&token.text)
            });
            let Some(found) = found.cloned() else {
                done.push(self.built_in(token));
                continue;
            };
            if depth + token.hidden.len() > MOST_NESTING {
                return Err(super::too_deep(token.span));
            }
            let (arguments, span) = match &found.parameters {
                Some(names) => arguments(&token, names.len(), found.is_variadic, &mut waiting)?,
                None => (Vec::new(), token.span),
            };
            let mut body = self.substitute(&found, &arguments, span, depth)?;
            let hidden: Rc<[_]> = token.hidden.iter().chain([&token.text]).cloned().collect();
            for it in &mut body {
                // A name that has once been left alone is never expanded later.
                let stays_hidden = it.hidden.contains(&it.text) && !hidden.contains(&it.text);
                it.hidden = if stays_hidden {
                    hidden.iter().chain([&it.text]).cloned().collect()
                } else {
                    hidden.clone()
                };
            }
            if let Some(first) = body.first_mut() {
                first.follows_space = token.follows_space;
            }
            waiting.extend(body.into_iter().rev());
        }
        Ok(done)
    }

    fn built_in(&self, token: Token) -> Token {
        match &*token.text {
            "__LINE__" => token.with(Kind::Number, &token.span.line.to_string()),
            "__FILE__" => {
                let name = self.files.get(usize::from(token.span.file)).map_or("", |it| &it.name);
                token.with(Kind::Literal, &format!("\"{}\"", name.as_bytes().escape_ascii()))
            }
            _ => token,
        }
    }

    fn substitute(
        &mut self,
        found: &Macro,
        arguments: &[Vec<Token>],
        span: Span,
        depth: usize,
    ) -> Result<Vec<Token>, Refusal> {
        let argument = |token: &Token| {
            let index = found.parameters.as_ref()?.iter().position(|name| token.is(name))?;
            arguments.get(index)
        };
        let mut result: Vec<Token> = Vec::new();
        // Nothing is pasted onto an argument that is empty.
        let mut can_paste = false;
        let mut pastes = false;
        let mut body = found.body.iter().peekable();
        while let Some(token) = body.next() {
            let token = Token { span, ..token.clone() };
            if token.is("##") {
                pastes = true;
                continue;
            }
            let next = body.peek();
            let mut piece = match (argument(&token), next.and_then(|it| argument(it))) {
                (None, Some(tokens)) if token.is("#") => {
                    body.next();
                    vec![token.with(Kind::Literal, &stringify(tokens))]
                }
                (Some(tokens), _) if pastes || next.is_some_and(|it| it.is("##")) => tokens.clone(),
                (Some(tokens), _) => {
                    self.spend(tokens.len(), span)?;
                    self.expand(tokens.clone(), depth + 1)?
                }
                (None, _) => vec![token.clone()],
            };
            let parameters = found.parameters.as_ref().map_or(0, Vec::len);
            let length: usize = piece.iter().map(|it| 1 + it.text.len() / 4).sum();
            self.spend(length.max(1) + parameters / 8, span)?;
            if let Some(first) = piece.first_mut() {
                first.follows_space = token.follows_space;
            }
            let is_empty = piece.is_empty();
            match result.pop_if(|_| pastes && can_paste) {
                // gcc drops the comma of `, ## __VA_ARGS__` if no argument follows it.
                Some(comma) if comma.is(",") => result.extend((!is_empty).then_some(comma)),
                Some(left) if !is_empty => piece[0] = paste(&left, &piece[0], span)?,
                left => result.extend(left),
            }
            result.append(&mut piece);
            can_paste = !is_empty || (pastes && can_paste);
            pastes = false;
        }
        Ok(result)
    }
}

/// Takes a macro's arguments, and returns them with the span of the whole use.
fn arguments(
    name: &Token,
    count: usize,
    is_variadic: bool,
    waiting: &mut Vec<Token>,
) -> Result<(Vec<Vec<Token>>, Span), Refusal> {
    let mut arguments = Vec::new();
    let mut current = Vec::new();
    let mut depth = 0;
    waiting.pop();
    while let Some(token) = waiting.pop() {
        if depth == 0 && token.is(")") {
            if count > 0 || !current.is_empty() {
                arguments.push(current);
            }
            if is_variadic && arguments.len() + 1 == count {
                arguments.push(Vec::new());
            }
            if arguments.len() != count {
                let message = super::wrong_count(&quoted(&name.text), count, arguments.len());
                return invalid(name.span, message);
            }
            return Ok((arguments, name.span.to(token.span)));
        }
        depth += i32::from(token.is("(")) - i32::from(token.is(")"));
        if depth == 0 && token.is(",") && !(is_variadic && arguments.len() + 1 == count) {
            arguments.push(std::mem::take(&mut current));
        } else {
            current.push(token);
        }
    }
    invalid(name.span, tr!("A `)` is missing on this line."))
}

fn stringify(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.follows_space && !text.is_empty() {
            text.push(' ');
        }
        text.push_str(&token.text);
    }
    format!("\"{}\"", text.as_bytes().escape_ascii())
}

fn paste(left: &Token, right: &Token, span: Span) -> Result<Token, Refusal> {
    let text = format!("{}{}", left.text, right.text);
    match lexer::tokens(span.file, text.as_bytes()).as_deref() {
        Ok([one]) => Ok(Token { span, ..left.with(one.kind, &text) }),
        _ => invalid(span, tr!("`##` makes {text}, which is not one token.", text = quoted(&text))),
    }
}
