//! Carries out `#include`, `#define` and `#if`. It reads only the program's own files and the
//! standard headers, which are part of gridsmith.

use std::collections::HashSet;

use super::headers;
use super::lexer::{self, Kind, Token};
use super::macros::Macros;
use super::{invalid, unsupported};
use crate::c::limits::MOST_NESTING;
use crate::c::source::{Refusal, SourceFile, Span, path_beside};
use crate::language::{quoted, tr};

struct Preprocessor<'a> {
    files: &'a [SourceFile],
    macros: Macros<'a>,
    done: Vec<Token>,
    /// These files said `#pragma once`.
    once: HashSet<u16>,
    included_headers: HashSet<String>,
    depth: usize,
}

/// An `#if` whose `#endif` has not come yet.
struct Conditional {
    span: Span,
    is_active: bool,
    /// No later branch may be taken.
    is_settled: bool,
}

/// `spent` counts the tokens that have been handled, in this file and in earlier ones.
pub fn preprocess(
    files: &[SourceFile],
    file: u16,
    bytes: &[u8],
    spent: &mut usize,
) -> Result<Vec<Token>, Refusal> {
    let mut preprocessor = Preprocessor {
        files,
        macros: Macros::new(files, spent),
        done: Vec::new(),
        once: HashSet::new(),
        included_headers: HashSet::new(),
        depth: 0,
    };
    preprocessor.file(Span::STANDARD_FILE, headers::PREDEFINED.as_bytes())?;
    preprocessor.file(file, bytes)?;
    Ok(preprocessor.done)
}

impl Preprocessor<'_> {
    fn file(&mut self, file: u16, bytes: &[u8]) -> Result<(), Refusal> {
        let tokens = lexer::tokens(file, bytes)?;
        let mut open: Vec<Conditional> = Vec::new();
        let mut text = Vec::new();
        for line in tokens.chunk_by(|_, next| !next.starts_line) {
            self.macros.spend(line.len(), line[0].span)?;
            let is_active = open.last().is_none_or(|it| it.is_active);
            if !line[0].is("#") {
                if is_active {
                    text.extend_from_slice(line);
                }
                continue;
            }
            self.done.extend(self.macros.expand(std::mem::take(&mut text), 0)?);
            let [_, name, rest @ ..] = line else { continue };
            let stray = || {
                let message = tr!("{name} has no `#if` before it.", name = quoted(&name.text));
                Refusal::invalid(name.span, message)
            };
            match &*name.text {
                "if" | "ifdef" | "ifndef" => {
                    let holds = is_active && self.condition(name, rest)?;
                    let is_settled = holds || !is_active;
                    open.push(Conditional { span: name.span, is_active: holds, is_settled });
                }
                "elif" | "else" => {
                    let last = open.last_mut().ok_or_else(stray)?;
                    last.is_active =
                        !last.is_settled && (name.is("else") || self.condition(name, rest)?);
                    last.is_settled |= last.is_active;
                }
                "endif" => {
                    open.pop().ok_or_else(stray)?;
                }
                _ if is_active => self.directive(name, rest)?,
                _ => {}
            }
        }
        self.done.extend(self.macros.expand(text, 0)?);
        match open.last() {
            Some(it) => invalid(it.span, tr!("This condition has no `#endif`.")),
            None => Ok(()),
        }
    }

    fn directive(&mut self, name: &Token, rest: &[Token]) -> Result<(), Refusal> {
        match (&*name.text, rest) {
            ("define", [word, body @ ..]) if word.kind == Kind::Word => {
                self.macros.define(word, body)?;
            }
            ("undef", [word, ..]) => self.macros.undefine(&word.text),
            ("include", _) if names_a_file(rest) => self.include(name.span, rest)?,
            ("include", [first, ..]) if self.macros.is_defined(&first.text) => {
                return unsupported(name.span, tr!("a macro in an `#include`"));
            }
            ("pragma", [word, ..]) if word.is("once") => {
                self.once.insert(name.span.file);
            }
            ("pragma", [word, ..]) if word.is("pack") => {
                return unsupported(name.span, "`#pragma pack`");
            }
            ("line", _) => return unsupported(name.span, "`#line`"),
            ("pragma" | "warning", _) => {}
            ("error", _) => {
                return invalid(name.span, tr!("The program stops its own build with `#error`."));
            }
            _ => return Err(unreadable(name)),
        }
        Ok(())
    }

    fn condition(&mut self, name: &Token, mut rest: &[Token]) -> Result<bool, Refusal> {
        if name.is("ifdef") || name.is("ifndef") {
            let word = rest.first().ok_or_else(|| unreadable(name))?;
            return Ok(self.macros.is_defined(&word.text) == name.is("ifdef"));
        }
        let mut tokens = Vec::new();
        while let Some(token) = rest.split_off_first() {
            let (word, after) = match rest {
                [open, word, _, after @ ..] if token.is("defined") && open.is("(") => (word, after),
                [word, after @ ..] if token.is("defined") => (word, after),
                _ => {
                    tokens.push(token.clone());
                    continue;
                }
            };
            rest = after;
            let digit = if self.macros.is_defined(&word.text) { "1" } else { "0" };
            tokens.push(token.with(Kind::Number, digit));
        }
        let number = |it: Token| match it.kind {
            Kind::Word => it.with(Kind::Number, "0L"),
            Kind::Number if !it.text.contains(['l', 'L']) => {
                it.with(Kind::Number, &format!("{}L", it.text))
            }
            _ => it,
        };
        let tokens = self.macros.expand(tokens, 0)?.into_iter().map(number).collect();
        super::check::is_true(self.files, name, tokens).ok_or_else(|| unreadable(name))
    }

    fn include(&mut self, span: Span, rest: &[Token]) -> Result<(), Refusal> {
        let is_own = rest[0].kind == Kind::Literal;
        let name = if is_own {
            // A backslash is no escape here, unless the lexer wrote it for a byte outside ASCII.
            let text = rest[0].span.text(self.files);
            text.trim_matches('"').to_owned()
        } else {
            rest[1..].iter().take_while(|it| !it.is(">")).map(|it| &*it.text).collect()
        };
        if self.depth > MOST_NESTING {
            let message = tr!("The files include each other without end. Add an `#ifndef` guard.");
            return invalid(span, message);
        }
        let standard = headers::text(&name);
        let own = self.find(span, &name).filter(|_| is_own || standard.is_none());
        self.depth += 1;
        match (own, standard) {
            (Some(file), _) if self.once.contains(&file) => {}
            (Some(file), _) => {
                let bytes = &self.files[usize::from(file)].bytes;
                self.macros.spend(bytes.len() / 8, span)?;
                self.file(file, bytes)?;
            }
            (None, Some(_)) if !self.included_headers.insert(name.clone()) => {}
            (None, Some(text)) => self.file(Span::STANDARD_FILE, text.as_bytes())?,
            (None, None) if is_own => {
                let message = tr!(
                    "{name} is not one of the program's files. Give it together with the others.",
                    name = quoted(&name)
                );
                return invalid(span, message);
            }
            (None, None) => {
                return unsupported(span, tr!("the header {name}", name = quoted(&name)));
            }
        }
        self.depth -= 1;
        Ok(())
    }

    /// Looks beside the including file, and then in any folder of the program, since the flags
    /// that the student builds with are not known.
    fn find(&self, from: Span, name: &str) -> Option<u16> {
        let including = &self.files.get(usize::from(from.file))?.name;
        let beside = path_beside(including, name);
        let index = self.files.iter().position(|it| it.name == beside).or_else(|| {
            self.files.iter().position(|it| it.name.rsplit('/').next() == name.rsplit('/').next())
        });
        index.map(|index| index as u16)
    }
}

/// Returns whether the tokens begin with `"name"` or `<name>`.
fn names_a_file(tokens: &[Token]) -> bool {
    let Some(first) = tokens.first() else { return false };
    let is_quoted = first.kind == Kind::Literal && first.text.starts_with('"');
    is_quoted || (first.is("<") && tokens.iter().any(|it| it.is(">")))
}

fn unreadable(name: &Token) -> Refusal {
    let directive = quoted(&format!("#{}", name.text));
    Refusal::invalid(name.span, tr!("This {directive} line cannot be understood.", directive))
}
