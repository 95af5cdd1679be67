//! From source files to a [`Program`]: preprocess, parse, check, and emit operations.
//!
//! The parser is the `lang-c` crate. Only `parser` and `check` know of it.

mod check;
mod emit;
mod headers;
mod lexer;
mod macros;
mod nesting;
mod parser;
mod preprocessor;
mod syntax_errors;
mod tree;

use super::limits::{MOST_FILES, MOST_SOURCE_BYTES};
use super::program::Program;
use super::source::{Refusal, Source, Span};
use crate::language::{Argument, Text, tr};

pub fn compile(source: &Source) -> Result<Program, Refusal> {
    let files = source.files();
    let bytes: usize = files.iter().map(|file| file.bytes.len()).sum();
    if files.len() > MOST_FILES || bytes > MOST_SOURCE_BYTES {
        let feature = tr!(
            "a program of over {files} files or {bytes} bytes",
            files = MOST_FILES,
            bytes = MOST_SOURCE_BYTES
        );
        return Err(Refusal::unsupported(Span { line: 1, ..Span::default() }, feature));
    }
    let mut checker = check::Checker::new(&files);
    for (index, file) in (0..).zip(&source.units) {
        checker.file(index, &file.bytes)?;
    }
    let linked = checker.link()?;
    emit::program(files, linked)
}

fn invalid<T>(span: Span, message: Text) -> Result<T, Refusal> {
    Err(Refusal::invalid(span, message))
}

fn unsupported<T>(span: Span, feature: impl Argument) -> Result<T, Refusal> {
    Err(Refusal::unsupported(span, feature))
}

fn too_deep(span: Span) -> Refusal {
    Refusal::unsupported(span, tr!("code that is nested or chained this deeply"))
}

fn too_large(span: Span) -> Refusal {
    Refusal::unsupported(span, tr!("a function, struct or macro as large as this"))
}

fn wrong_count(name: &str, takes: usize, given: usize) -> Text {
    tr!(
        "{name} takes {n} argument, but is given {given}."
            | "{name} takes {n} arguments, but is given {given}." % takes,
        name,
        given
    )
}
